/* From a conflict to the clause that is learnt from it. */
#ifndef NN_SOLVE_LEARN_ANALYSIS_H
#define NN_SOLVE_LEARN_ANALYSIS_H

#include "solve/learn/formula.h"
#include "solve/learn/order.h"

/* Each array has room for every variable. */
struct analysis {
    bool has_only_units; /* Every variable is then a candidate, and every pair says that two exclude each other.
                          */
    literal *clause;
    uint32_t size;
    uint8_t *marks; /* All 0 between conflicts. */
    uint32_t *marked, marked_count;
    struct level_use {
        uint32_t conflict, count; /* The last conflict whose clause had literals of this level, and how many. */
    } * levels;
};

/* Makes a clause whose first literal is its only one of the last level, and whose second is of the latest other
 * level. Returns how many levels it spans. The variables that took part rise in the order. */
uint32_t nn_analyse(struct analysis *analysis, struct formula *formula, struct order *order, reason conflict);

#endif
