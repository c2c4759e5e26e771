/* The batch kernel's nodes, one to a lane, and the two forms that they take.
 *
 * Between rounds a node is nine 64-bit words, one for each box, and ordinary code pushes, pops and guesses. In
 * a round the words are transposed, so that a vector holds one bit of every lane's node, and logic is
 * branch-free.
 *
 *     bit 9 * triad + digit   the digit (from 0) may lie in that triad
 *     bits 54-60 of box 0     after a round: where to guess, as 16 * chute + digit
 *
 * A puzzle enters, and a solution leaves, as text: sixteen cells to a word, four bits each. Cells 0-7 are the
 * low halves of the bytes and cells 8-15 the high halves, which is what two loads of ASCII give. */
#ifndef NN_KERNEL_PLANES_H
#define NN_KERNEL_PLANES_H

#include "solve/kernel/lanes.h"

enum { CHOICE = 54, CHOICE_BITS = 7, TEXT_WORDS = 6 };

/* The spare vectors keep the boxes out of each other's cache sets. */
enum { BOX_VECTORS = 64 + 7, BOX_WORDS = BOX_VECTORS * WORDS };
typedef union {
    bits plane[9][BOX_VECTORS];
    uint64_t word[9 * BOX_WORDS];
} node_planes;

struct round {
    lane_set active;
    lane_set fresh;  /* Active lanes that hold a puzzle as text. */
    bool wants_text; /* Leave each solved lane's solution as text. */
    unsigned cohort; /* Fewer lanes than this wait for a guess, or for text: each costs the same for one as for
                        all. */
    const struct nn_units *units; /* May be NULL. */
    bits (*allowed)[9];           /* With units: room for each digit of each cell, all ones at first. */
    lane_set dead, solved, stuck; /* The outcome. An active lane in none of these needs another round. */
};

/* What the last pass of a round finds out about each lane. */
struct watch {
    bits dead, changed, unsolved;
};

/* `free` receives the cells of each box in which no digit is placed. It is exact where nothing has changed. */
struct watch FOR_ISA(nn_propagate)(node_planes *nodes, const struct round *round, bits free[9][9]);
/* Writes where to guess into each node. */
void FOR_ISA(nn_choose)(node_planes *nodes, const bits free[9][9]);
/* Sets which digits the units allow in their cells, and returns the lanes in which one of them is broken. */
bits FOR_ISA(nn_apply_units)(const node_planes *nodes, const struct nn_units *units, bits allowed[81][9]);
void FOR_ISA(nn_run_round)(node_planes *nodes, struct round *round);

#endif
