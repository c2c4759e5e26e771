/* The strategies of a race. Each has a file of its name, which says what it is good for. */
#ifndef NN_SOLVE_ENGINE_STRATEGIES_H
#define NN_SOLVE_ENGINE_STRATEGIES_H

#include "solve/engine/race.h"

/* The tree searches, of which a race has one. */
extern const struct strategy nn_narrow_search, nn_wide_search;
/* These too can prove that there is no other solution. */
extern const struct strategy nn_guided_search, nn_learning_search;
/* These only find solutions. The first is in narrow.c. */
extern const struct strategy nn_narrow_restarts, nn_tabu_search;

#endif
