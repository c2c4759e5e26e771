/* Learning from dead ends as a strategy of the race, for grids that have only units. */
#ifndef NN_SOLVE_COVER_SEARCH_H
#define NN_SOLVE_COVER_SEARCH_H

#include "solve/engine/race.h"

extern const struct strategy nn_cover_search;

#endif
