/* Steps from one sum. */
#ifndef NN_LOGIC_CLUES_FIND_SUMS_H
#define NN_LOGIC_CLUES_FIND_SUMS_H

#include "logic/clues/visit.h"

enum { SOLE = 1 };

bool nn_find_last_cell(struct scan *scan);
/* May be SOLE. */
bool nn_find_combinations(struct scan *scan);
bool nn_find_sum_bounds(struct scan *scan);
/* An order of 1 keeps it to areas of one house. */
bool nn_find_leftover_cell(struct scan *scan);
/* The variant is an enum leftover_kind. */
bool nn_find_leftover_sum(struct scan *scan);

#endif
