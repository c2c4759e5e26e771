/* Clause learning of our own, so that it is there on every platform, and gives the same answers on each. */
#ifndef NN_SOLVE_LEARN_LEARNER_H
#define NN_SOLVE_LEARN_LEARNER_H

#include <nonet/nonet.h>

/* It asks whether to give up at even steps of work, which is counted in about nanoseconds. */
enum { NN_WORK_BETWEEN_QUESTIONS = 50000 };
extern const nonet_ipasir nn_learner;
/* Right for any clauses, but quicker only where cells must differ and no more. */
extern const nonet_ipasir nn_learner_for_units;

#endif
