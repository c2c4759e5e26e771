/* The logic that the batch kernel and the single kernel share, on the type `bits` of each.
 *
 * A triad is the three cells that a box shares with a row or a column. A node of the search says, for each
 * digit and box, in which of the six triads the digit may still lie. Candidates are not stored. A
 * digit may be in a cell where one of its rows crosses one of its columns, unless another digit is placed
 * there:
 *
 *               columns  1 0 1
 *              rows  1   x . x
 *                    1   x . x        A digit with one row and one column left is placed.
 *                    0   . . .
 *
 * Every function works on each bit position apart. In the batch kernel a position is one puzzle, and in the
 * single kernel it is one digit in one box.
 *
 * Each rule removes at least as much from a smaller node, and each contradiction persists. So the order in
 * which rules fire cannot change where they end, and the two kernels reach the same nodes by different
 * schedules. */
#ifndef NN_KERNEL_TRIADS_H
#define NN_KERNEL_TRIADS_H

#include "solve/kernel/gates.h"

/* The next two of three, going round. */
#define OTHERS(array, i) (array)[((i) + 1) % 3], (array)[((i) + 2) % 3]

NN_INLINE bits either_other(const bits three[3], int i) { return three[(i + 1) % 3] | three[(i + 2) % 3]; }

NN_INLINE bits both_others(const bits three[3], int i) { return three[(i + 1) % 3] & three[(i + 2) % 3]; }

NN_INLINE bits is_open(const bits lines[3]) { return two_of(lines[0], lines[1], lines[2]); }

/* The triads that hold any of these cells of a box. */
NN_INLINE void triads_of(const bits cells[9], bits triads[TRIADS]) {
    UNROLLED(i, 3) {
        triads[ROWS + i] = any_of(cells[3 * i], cells[3 * i + 1], cells[3 * i + 2]);
        triads[COLUMNS + i] = any_of(cells[i], cells[i + 3], cells[i + 6]);
    }
}

/* The cells of a box along one of its triads. */
NN_INLINE int cell_of(int triad, int nth) {
    return triad < COLUMNS ? 3 * triad + nth : 3 * nth + triad - COLUMNS;
}

/* Whether any of the lines `across` meets a triad in one of these cells. */
NN_INLINE bits meets(const bits across[3], int triad, const bits cells[9]) {
    return or_both(or_both(across[0] & cells[cell_of(triad, 0)], across[1], cells[cell_of(triad, 1)]),
                   across[2], cells[cell_of(triad, 2)]);
}

/* ---- Where to guess ----
 *
 * A guess ties a digit to one of its triads in a chute. The best digit and chute has two triads at most in each
 * box, so that either answer settles the whole chute, and crosses the most cells that are already taken:
 *
 *               columns  1 0 1
 *              rows  1   x . #        Either row places the digit, and so also decides its column. The guess
 *                    1   # . x        turns a corner from the band into the stack.
 *                    0   . . .
 *
 * A box with all three lines across counts one less. Ties go to the first chute, then to the lowest digit.
 *
 * A node is loose if one of its bands and one of its stacks are settled, and even the best guess has a weak
 * score. Such a guess seldom fails, or reaches as far as a parallel chute. So if one of those is open, its
 * lowest open digit is guessed as well, without waiting for the outcome. */

enum { SCORE_BITS = 4, WEAK_SCORE = 10 };

/* One digit in one box of a chute. */
struct standing {
    bits open, wide; /* It has at least two triads; it has all three. */
    bits weight[2];  /* In binary. */
};

NN_INLINE struct standing standing_of(const bits triads[TRIADS], int direction, const bits taken[9]) {
    const bits *lines = triads + direction, *across = triads + COLUMNS - direction;
    bits clear[3]; /* The lines across that meet no taken cell. The weight is two, less their number. */
    UNROLLED(i, 3)
        clear[i] = across[i] & ~meets(lines, COLUMNS - direction + i, taken);
    bits one = any_of(clear[0], clear[1], clear[2]), two = several_of(clear[0], clear[1], clear[2]);
    bits may_turn = is_open(across);
    return (struct standing){.open = is_open(lines),
                             .wide = all_of(lines[0], lines[1], lines[2]),
                             .weight = {both_but(may_turn, one, two), may_turn & ~one}};
}

/* Scores a digit in a chute, in binary, and returns whether anything is left to guess there. */
NN_INLINE bits score_chute(const struct standing box[3], bits score[SCORE_BITS]) {
    bits carry = two_of(box[0].weight[0], box[1].weight[0], box[2].weight[0]);
    bits twos = odd_of(box[0].weight[1], box[1].weight[1], box[2].weight[1]);
    score[0] = odd_of(box[0].weight[0], box[1].weight[0], box[2].weight[0]);
    score[1] = twos ^ carry;
    score[2] = or_both(two_of(box[0].weight[1], box[1].weight[1], box[2].weight[1]), twos, carry);
    score[3] = ~any_of(box[0].wide, box[1].wide, box[2].wide);
    return box[0].open | box[1].open; /* A digit is never open in just one box of a chute. */
}

#endif
