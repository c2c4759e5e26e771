/* The wide form of the general engine, for long searches: 512 nodes at a time, one to each bit of a vector.
 *
 * Every constraint but the houses becomes a circuit, whose inputs say which digit each of its cells may take,
 * and whose last gate says whether the constraint can hold. A pass forwards, and one backwards that marks the
 * inputs on which a true result rests, filter the constraint exactly. */
#ifndef NN_SOLVE_ENGINE_SWEEP_H
#define NN_SOLVE_ENGINE_SWEEP_H

#include "solve/engine/engine.h"

/* The same on every processor, so that the search is too. A narrower kernel takes several turns. */
enum { WIDE_NODES = 512, WIDEST_VECTOR = WIDE_NODES / 8 };

/* Values are numbered: first cell * digit_count + digit - 1 for the inputs, then one that is always true, then
 * the gates. A gate is true if both values of any of its wires are. */
struct wire {
    uint16_t a, b;
};

struct circuit {
    int gate_count, wire_count;
    const uint16_t *fan_in; /* The number of wires of each gate. */
    const struct wire *wires;
    const nn_digits *sets; /* For NN_SETS: the set of digits that each wire of the last gate stands for. */
};

/* Cells, each given as its first bit. */
struct cell_list {
    const uint16_t *bits;
    int count;
};

/* A digit that the group must hold, and has in none of `elsewhere`, is struck from the `losers`. */
struct wide_claim {
    struct cell_list elsewhere, losers;
};

struct step {
    enum {
        HOUSE_STEP,
        CHUTE_STEP, /* The claims within a band or stack of a classic grid, whose cells go line by line. */
        CIRCUIT_STEP
    } kind;
    const int32_t *cells;
    int count;
    struct circuit circuit;
    const struct wide_claim *claims;
    /* For NN_SETS, the cells that each crossing house has outside the group. The set must have any digit that
     * one of these rests lacks. */
    const struct cell_list *rests;
    int claim_count, rest_count;
    bool implied, is_resting; /* An implied step may sit out a round. */
    float merit;              /* Of late, its share of the dead nodes for its share of the cost. */
};

/* A guess in this cell, if it has no more than so many candidates. */
struct bid {
    uint16_t cell, count;
};

/* What has become of a node: the cell to guess in, or one of these. A full grid is a solution only once it has
 * been full throughout a pass. */
enum { DEAD = -1, FILLED = -2, SOLVED = -3 };

/* A node is packed: as many whole cells to a 64-bit word as fit. After those `words` comes one that is the
 * caller's own. */
struct nn_sweep {
    int digit_count, cell_count, words;
    const uint16_t *first_bit; /* Of each cell in a node. */
    struct step *steps;
    int step_count;
    const struct wire *peers; /* Those that no step keeps apart, as pairs of cells. */
    int peer_count;
    struct bid *bids; /* One for each cell and each count from 2, best first. */
    int most_values;  /* In any circuit. */
    void *vectors;    /* Room for 2 * (64 * words + most_values) of the widest. */

    uint64_t *nodes; /* Narrowed in place. */
    int node_count;
    int16_t *outcomes;  /* For each node. */
    unsigned *failures; /* Each step adds the nodes that it was the first to find dead. */
};

static inline size_t nn_node_words(const struct nn_sweep *sweep) { return (size_t)sweep->words + 1; }

#endif
