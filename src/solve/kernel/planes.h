/* The batch kernel's nodes, one to a lane, and the two forms that they take.
 *
 * A digit's triads in the three boxes of a chute lie on three different lines, in one of six orders. A node
 * says which orders are left, so that rule never has to be applied, and 324 bits say as much as 486 triads:
 *
 *     order              0 1 2 3 4 5
 *     line in box 0      0 0 1 1 2 2      The digit has a triad while either of the two orders
 *             box 1      1 2 0 2 0 1      that pass through it is left.
 *             box 2      2 1 2 0 1 0
 *
 * Between rounds a node is six 64-bit words, one for each chute, and ordinary code pushes, pops and guesses. In
 * a round the words are transposed into planes: a vector holds one bit of every lane's node, and logic is
 * branch-free.
 *
 *     bit 6 * digit + order   the digit (from 0) may lie in that order
 *     bits 54-60 of chute 0   after a round: the first of those bits for the digit to guess,
 *     bits 61-63              and its chute */
#ifndef NN_KERNEL_PLANES_H
#define NN_KERNEL_PLANES_H

#include "solve/kernel/lanes.h"

enum { CHUTES = 6, ORDERS = 6, NODE_PLANES = 9 * ORDERS, CHOSEN_BIT = NODE_PLANES, CHOSEN_CHUTE = 61 };

/* The spare vectors keep the chutes out of each other's cache sets. */
enum { CHUTE_VECTORS = 64 + 7, CHUTE_WORDS = CHUTE_VECTORS * WORDS };
typedef union {
    bits plane[CHUTES][CHUTE_VECTORS];
    uint64_t word[CHUTES * CHUTE_WORDS];
} node_planes;

NN_INLINE uint64_t *word_of(node_planes *nodes, size_t lane, size_t chute) {
    return nodes->word + lane + chute * CHUTE_WORDS;
}

NN_INLINE int chute_of(int box, int direction) { return direction == ROWS ? box / 3 : 3 + box % 3; }

/* Whether a digit may lie on a line of a chute, in its nth box. */
NN_INLINE bits has_line(const node_planes *nodes, int chute, int nth, int line, int digit) {
    static const uint8_t through[3][3][2] = {
        {{0, 1}, {2, 3}, {4, 5}}, {{2, 4}, {0, 5}, {1, 3}}, {{3, 5}, {1, 4}, {0, 2}}};
    const bits *orders = nodes->plane[chute] + ORDERS * digit;
    return orders[through[nth][line][0]] | orders[through[nth][line][1]];
}

NN_INLINE bits has_triad(const node_planes *nodes, int box, int triad, int digit) {
    if (triad < COLUMNS)
        return has_line(nodes, chute_of(box, ROWS), box % 3, triad, digit);
    return has_line(nodes, chute_of(box, COLUMNS), box / 3, triad - COLUMNS, digit);
}

void FOR_ISA(nn_to_planes)(node_planes *nodes);
void FOR_ISA(nn_to_words)(node_planes *nodes);

/* ---- What is done with planes ---- */

/* Makes a node of each of `count` grids, and returns the lanes of those that are well formed. */
bits FOR_ISA(nn_read_grids)(node_planes *nodes, const char *grids, size_t stride, unsigned count);

struct delivery {
    size_t lane; /* Its node is solved. */
    char *grid;
};
/* Writes them in the order of the list. */
void FOR_ISA(nn_write_grids)(const node_planes *nodes, const struct delivery *deliveries, unsigned count);

/* Guesses and text cost the same for one lane as for all. An opening round leaves fewer lanes than this to the
 * search, which has to pay for both anyway. */
enum { FEW_LANES = LANES / 16 };

struct round {
    const struct nn_units *units; /* May be NULL. */
    bits (*allowed)[9];           /* With units: room for each digit of each cell, all ones at first. */
    bool is_opening, wants_twins;
    lane_set active;
    lane_set dead, solved, stuck; /* The outcome. An active lane in none of these needs another round. */
    /* These two mean something only in the lanes that are stuck. */
    lane_set twinned; /* But for further units, any solution has a twin: a second solution of the same node. */
    lane_set loose;   /* They get a second guess; see triads.h. */
};

/* Propagates, and writes where to guess into the nodes that are stuck. */
void FOR_ISA(nn_run_round)(node_planes *nodes, struct round *round);

/* Writes each node's choice, and the round's `twinned` and `loose`. `taken` has the cells of each box in which
 * a digit is placed. */
void FOR_ISA(nn_choose)(node_planes *nodes, const bits taken[9][9], struct round *round);
/* Sets which digits the units allow in their cells, and returns the lanes in which one of them is broken. */
bits FOR_ISA(nn_apply_units)(const node_planes *nodes, const struct nn_units *units, bits allowed[81][9]);

#endif
