/* The sets of digits that can fill a killer cage. */
#ifndef NN_API_COMBINATIONS_H
#define NN_API_COMBINATIONS_H

#include "core/puzzle.h"

/* Strikes from `allowed`, which has a set for each cell, the digits that are in no combination of their cage. A
 * cage that has none is left alone, so that a misread sum empties no cell. */
void nn_narrow_by_cages(const nonet_puzzle *puzzle, nn_digits *allowed);

#endif
