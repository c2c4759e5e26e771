/* Tables for the 9x9 grid with the usual boxes, where house h is box h, column h - 9 or row h - 18. The
 * techniques of the scopes NN_NINE and NN_CLASSIC get their speed from them. */
#ifndef NN_LOGIC_GRID9_H
#define NN_LOGIC_GRID9_H

#include "logic/board.h"
#include "logic/cell_set.h"

enum { CELLS = 81, HOUSES = 27, SETS = CELLS + HOUSES * 9, CANDIDATES = CELLS * 9, PEERS = 20 };
enum { FIRST_COLUMN = 9, FIRST_ROW = 18 };
enum { DIGIT_SLOTS = 1 + 9 }; /* The length of an array whose index is a digit. */

static inline int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
static inline int column_of(int cell) { return FIRST_COLUMN + cell % 9; }
static inline int row_of(int cell) { return FIRST_ROW + cell / 9; }
/* The cell's box, row and column, for `index` from 0 to 2. */
static inline int house_of(int cell, int index) {
    if (index == 0)
        return box_of(cell);
    return index == 1 ? row_of(cell) : column_of(cell);
}

/* All three, as a set. */
static inline uint32_t houses_of(int cell) {
    return bit(box_of(cell)) | bit(row_of(cell)) | bit(column_of(cell));
}

/* A candidate is a digit in a cell, as one number below CANDIDATES. */
static inline int candidate_of(int cell, int digit) { return 9 * cell + digit - 1; }
static inline int cell_of(int candidate) { return candidate / 9; }
static inline int digit_of(int candidate) { return candidate % 9 + 1; }

struct grid9 {
    cell_set houses[HOUSES], peers[CELLS];
    uint8_t peer_list[CELLS][PEERS]; /* Those in the box, then the row, then the column. */
    uint16_t members[SETS][9];       /* The candidate for each bit of a set. */
    struct candidate_sets {
        uint16_t set[4], bit[4]; /* Those of its cell, box, row and column, and its bit in each. */
    } sets_of[CANDIDATES];
    /* The candidates that each excludes: 16 bits for each of its sets. One that is in two counts in the box. */
    uint64_t excludes[CANDIDATES];
};

void nn_grid9_build(struct grid9 *grid);
/* The cells in which a digit may go. */
cell_set nn_digit_plane(const struct board *board, int digit);
void nn_digit_planes(const struct board *board, cell_set planes[DIGIT_SLOTS]);
/* The cells that have from `least` to `most` candidates. */
cell_set nn_cells_with(const struct board *board, int least, int most);
cell_set nn_cells_at(const struct board *board, int house, nn_digits places);
nn_digits nn_digits_in(const struct board *board, cell_set cells);
cell_set nn_seeing_all(const struct grid9 *grid, cell_set cells);
cell_set nn_seeing_any(const struct grid9 *grid, cell_set cells);
/* The first of box, row and column that holds all the cells, or -1. */
int nn_shared_house(const struct grid9 *grid, cell_set cells);

#endif
