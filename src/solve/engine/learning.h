/* Clause learning as a strategy of the race. */
#ifndef NN_SOLVE_ENGINE_LEARNING_H
#define NN_SOLVE_ENGINE_LEARNING_H

#include "solve/engine/race.h"

extern const struct strategy nn_learning_search;

#endif
