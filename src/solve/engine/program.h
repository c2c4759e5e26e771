/* The steps that a sweep runs, made from the engine's propagators. */
#ifndef NN_SOLVE_ENGINE_PROGRAM_H
#define NN_SOLVE_ENGINE_PROGRAM_H

#include "solve/engine/sweep.h"

/* Gives a sweep its steps and peers, in the engine's memory. It has its sizes and `first_bit` already.
 * NONET_ELIMIT if a constraint has no circuit. */
nonet_status nn_write_program(struct nn_engine *engine, const nn_digits *root, struct nn_sweep *sweep);

#endif
