/* Solutions that come free with another: the same grid with two digits swapped, or with all of them in reverse
 * order. Many rules cannot tell such digits apart, if no given does. */
#ifndef NN_SOLVE_RENAMING_H
#define NN_SOLVE_RENAMING_H

#include "core/model.h"

/* Gives `found` each renaming of `digits` that keeps the model's rules and stays within `allowed`, a set for
 * each cell, until it returns false. */
void nn_find_renamings(const struct nn_model *model, const nn_digits *allowed, const uint8_t *digits,
                       bool (*found)(void *context, const uint8_t *digits), void *context);

#endif
