/* Lays an engine's houses, cages and sums out for pricing, which prices.h explains. */
#ifndef NN_SOLVE_ENGINE_RELAXATION_H
#define NN_SOLVE_ENGINE_RELAXATION_H

#include "solve/engine/prices.h"

/* In the engine's memory. False if that runs out. */
bool nn_relax(struct nn_engine *engine, struct nn_pricing *pricing);
/* The work of one step for all the lanes. */
uint64_t nn_step_cost(const struct nn_pricing *pricing);

#endif
