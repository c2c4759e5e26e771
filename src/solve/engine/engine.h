/* The general engine: a set of digits for each cell, and propagators that allocate nothing during the search.
 *
 * A changed cell at once strikes its digit from its peers and narrows the cells that a pair relates to it. It
 * also wakes the larger propagators over it, which then run cheapest first. */
#ifndef NN_ENGINE_INTERNAL_H
#define NN_ENGINE_INTERNAL_H

#include "core/peers.h"

#include <string.h>

/* Four sets of digits at a time. */
typedef nn_digits quad __attribute__((vector_size(16), aligned(4), may_alias));
enum { QUAD = 4 };

/* Above this size, matchings pay for themselves. */
enum { LARGEST_SMALL_GRID = 9 };

static inline nn_digits quad_union(quad x) { return x[0] | x[1] | x[2] | x[3]; }

struct nn_engine;
struct propagator;
/* Narrows some of its cells, and returns false on a contradiction. When all are filled, it must judge them. */
typedef bool propagate_function(struct nn_engine *engine, const struct propagator *propagator);

struct span {
    int first, count;
};

/* Cells outside a group that all see the same cells of it. They lose any digit that the group must hold and has
 * in no other cell: pointing and claiming, for any shape. */
struct claims {
    int count, quads;      /* The number of such claims, singly and in fours. */
    const quad *unseen;    /* [cell of the group][claim]: all ones if the claim's cells do not see it. */
    const struct span *of; /* [claim]: its cells, in `cells`. */
    const uint16_t *cells;
    int made; /* Where in a node each claim keeps the digits that it has struck. */
};

struct term {
    int cell, weight;
    bool ends_group; /* A group is a run of peers of one weight. */
};

struct propagator {
    propagate_function *run;
    bool implied;
    int count;
    const int32_t *cells, *data;
    struct claims claims;
    const struct term *terms;
    const quad *sets;
    int set_quads;
    int cost; /* Of one run, in about nanoseconds. */
};

/* One direction of a pair. */
enum { CHUNK_BITS = 9, CHUNK = 1 << CHUNK_BITS };
struct arc {
    int cell;
    const nn_digits *support; /* [chunk of the source's digits][its value]: what `cell` may then take. */
};

/* What the arc's cell may take when its source has this digit. */
static inline nn_digits nn_support_of(const struct arc *arc, int digit) {
    return arc->support[(digit - 1) / CHUNK_BITS * CHUNK + (1 << (digit - 1) % CHUNK_BITS)];
}

struct cell {
    const uint16_t *peers;
    const struct arc *arcs;
    const uint64_t *wakes; /* A bit for each propagator. */
    int peer_count, arc_count;
};

struct nn_engine {
    const struct nn_model *model;
    int digit_count, cell_count;
    bool is_large_and_plain; /* Above 9x9, with only units. */
    struct block *memory;

    struct cell *cells;
    struct propagator *propagators; /* Cheapest first. */
    int propagator_count, wake_words;

    /* A node is the cells' digits, then what the claims have struck. This is the one in use. */
    nn_digits *digits;
    size_t node_size;

    bool skips_claims; /* Those of houses, while a strategy that has something stronger has its turn. */
    uint64_t *awake;
    uint16_t *changed; /* Cells whose change is yet to be passed on. */
    uint8_t *is_changed;
    int changed_count;
    uint8_t *reached; /* Room for the states of any automaton. */

    uint64_t work; /* The cost of every run so far. */
    const struct propagator
        *failed; /* The cause of the last contradiction; NULL if it was a cell left empty. */

    /* How often each cell has had a part in a contradiction, with recent ones counting for more. */
    float *scores, bump;
    uint8_t digit_counts[CHUNK]; /* Not every processor has an instruction for this. */
};

static inline int nn_count_digits(const struct nn_engine *engine, nn_digits digits) {
    int count = engine->digit_counts[digits % CHUNK];
    for (int chunk = 1; chunk * CHUNK_BITS < engine->digit_count; chunk++)
        count += engine->digit_counts[(digits >> chunk * CHUNK_BITS) % CHUNK];
    return count;
}

/* A bit for each kind of constraint that the rules state. */
static inline unsigned nn_stated_kinds(const struct nn_model *model) {
    unsigned kinds = 0;
    for (size_t i = 0; i < model->count; i++)
        kinds |= (unsigned)!model->constraints[i].implied << model->constraints[i].kind;
    return kinds;
}

/* Whether the cells' peers and arcs say all that the rules do. */
static inline bool nn_has_only_pairs(const struct nn_model *model) {
    return !(nn_stated_kinds(model) & ~(1U << NN_DISTINCT | 1U << NN_DIGITS | 1U << NN_PAIR));
}

/* Narrows a cell to these digits. It has no branch, which could not be predicted. An emptied cell is noticed
 * when its change is passed on. */
static inline void nn_narrow(struct nn_engine *engine, int cell, nn_digits digits) {
    nn_digits before = engine->digits[cell];
    int news = (int)((before & ~digits) != 0) & (int)!engine->is_changed[cell];
    engine->digits[cell] = before & digits;
    engine->is_changed[cell] |= (uint8_t)news;
    engine->changed[engine->changed_count] = (uint16_t)cell;
    engine->changed_count += news;
}

/* Goes on in a copy of the node in use, which lies just after it. */
static inline void nn_push_node(struct nn_engine *engine) {
    engine->digits =
        memcpy(engine->digits + engine->node_size, engine->digits, engine->node_size * sizeof(nn_digits));
}

#endif
