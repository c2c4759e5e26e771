/* The cages of a killer. */
#ifndef NN_GENERATE_CAGES_H
#define NN_GENERATE_CAGES_H

#include "generate/generator.h"

/* Covers the trial with cages so that it is a puzzle, and no harder than the order allows; or drops the draft.
 * Only an easy one gets givens here, unless the order is for none. */
void nn_set_cages(struct nn_generator *generator, struct nn_draft *draft);

#endif
