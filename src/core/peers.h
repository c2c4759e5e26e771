/* Which cells can never hold the same digit. */
#ifndef NN_PEERS_H
#define NN_PEERS_H

#include "core/model.h"

enum { NN_CELL_WORDS = (NN_MAX_CELLS + 63) / 64 };

typedef struct {
    uint64_t word[NN_CELL_WORDS];
} nn_cell_set;

static inline bool nn_set_has(const nn_cell_set *set, int cell) {
    return set->word[cell / 64] >> cell % 64 & 1;
}
static inline void nn_set_add(nn_cell_set *set, int cell) { set->word[cell / 64] |= (uint64_t)1 << cell % 64; }

/* Whether two cells of a classic grid share a row, a column or a box. A cell shares them with itself. */
static inline bool nn_share_classic_house(int a, int b) {
    return a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3);
}

/* Whether the constraint makes its cells peers. */
bool nn_all_differ(const struct nn_model *model, const struct nn_constraint *constraint);

/* The peers of each cell, which the caller frees, or NULL when out of memory. No cell is its own peer. */
nn_cell_set *nn_find_peers(const struct nn_model *model);
bool nn_all_peers(const nn_cell_set *peers, const int32_t *cells, int count);

/* The digits that each cell sees: those that its peers hold. `placed` has a digit or 0 for each cell. */
void nn_find_seen(const struct nn_model *model, const uint8_t *placed, nn_digits *seen);

#endif
