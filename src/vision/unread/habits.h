/* Which differences between cells are only the habits of an app or a printer.
 *
 * In a classic grid, two cells of a box look alike unless a habit tells them apart: the givens are shaded, the
 * selected row and column are lit, the digits like the selected one are marked. A habit is believed only if it
 * shows in most of the pairs that it would tell apart. What differs after that is a clue, or else the cursor.
 */
#ifndef NN_VISION_UNREAD_HABITS_H
#define NN_VISION_UNREAD_HABITS_H

#include "vision/reading.h"

#include <nonet/puzzle.h>

enum { NN_MOST_PAIRS = NN_READ_CELLS * (NN_LARGEST_GRID - 1) / 2 };

enum nn_likeness { NN_UNTOLD, NN_ALIKE, NN_UNLIKE };

struct nn_pairs {
    int count;
    struct nn_pair {
        uint16_t a, b;
        enum nn_likeness likeness;
    } at[NN_MOST_PAIRS];
    bool has_habit;                /* One was believed. */
    bool is_marked[NN_READ_CELLS]; /* By such a one. */
};

/* The pairs of cells that share a region, and a cage if they have one. Their likeness is for the caller to
 * tell. An app may do anything to an entry or a clash, so those are left out. */
void nn_list_pairs(const nonet_puzzle *puzzle, struct nn_pairs *pairs);
/* Leaves only the pairs that are unlike, and not by habit. */
void nn_drop_habits(const nonet_puzzle *puzzle, struct nn_pairs *pairs);

#endif
