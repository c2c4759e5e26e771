/* Local search, which only finds solutions. */
#ifndef NN_SOLVE_ENGINE_TABU_H
#define NN_SOLVE_ENGINE_TABU_H

#include "solve/engine/race.h"

extern const struct strategy nn_tabu_search;

#endif
