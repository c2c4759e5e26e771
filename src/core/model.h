/* A puzzle's rules as a few primitives, which is all that a solver needs to know. */
#ifndef NN_CORE_MODEL_H
#define NN_CORE_MODEL_H

#include "core/primitives.h"

/* On failure there is nothing to free. */
nonet_status nn_model_build(const nonet_puzzle *puzzle, struct nn_model *model);
/* The same for a public call, whose puzzle may have regions that are too large. */
nonet_status nn_model_of(const nonet_puzzle *puzzle, struct nn_model *model, nonet_error *error);
void nn_model_free(struct nn_model *model);

struct nn_unit_name {
    char text[48];
};
/* Such as "row 4", to follow the word "in". */
struct nn_unit_name nn_name_unit(const nonet_puzzle *puzzle, const struct nn_constraint *unit);

#endif
