/* The loops that the finders of this folder share. */
#ifndef NN_LOGIC_CLUES_VISIT_H
#define NN_LOGIC_CLUES_VISIT_H

#include "logic/clues/memory.h"

/* Returns true to end the scan. */
typedef bool condition_visitor(struct scan *scan, const struct condition *condition);

enum { PRIMITIVES = 1, WHOLE_CLUES = 2, DERIVED_SUMS = 4, OF_ONE_HOUSE = 8 /* Limits the derived sums. */ };

/* Visits the conditions of these kinds that have an empty cell, and no more of them than a nonzero `most`. */
bool nn_visit_conditions(struct scan *scan, unsigned kinds, int most, condition_visitor *visit);

/* The ways to narrow a condition, and two other tests whose outcomes are remembered likewise. */
enum narrowing {
    PLAINLY,
    BY_COMBINATIONS,
    BY_LEAST_SUM,
    BY_GREATEST_SUM,
    BY_SEARCH,
    HAS_SOLE_COMBINATION,
    WITHOUT_DIGIT /* The digit is added to this, so it stays last. */
};

/* Gives the draft the effects of narrowing the condition in this way, and returns whether there are any. */
bool nn_narrows(struct scan *scan, const struct condition *condition, enum narrowing narrowing);
/* Whether the condition fails unless one of its empty cells takes the digit. */
bool nn_requires(struct scan *scan, const struct condition *condition, int digit);
/* Lists the condition's empty cells that may take the digit, and returns how many there are. */
int nn_list_places(const struct board *board, const struct condition *condition, int digit, int *cells);

#endif
