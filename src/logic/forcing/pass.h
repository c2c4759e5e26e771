/* One pass of the search for cycles and plain chains: what they cost, and so how long they may be. */
#ifndef NN_LOGIC_FORCING_PASS_H
#define NN_LOGIC_FORCING_PASS_H

#include "logic/forcing/level.h"

struct pass_kind {
    enum argument_kind kind;
    struct link_kinds links;
    unsigned cycle, chain; /* The variants that it finds. */
};

struct pass {
    struct level *level;
    const struct pass_kind *of;
    int64_t promised;                   /* The cost of a chain that is known to exist, or INT64_MAX. */
    int most_for_cycle, most_for_chain; /* The largest sizes that could still win; 0 if none is wanted. */
};

/* Tenths above 6.5. */
int nn_cycle_surcharge(enum argument_kind kind, bool is_cycle, int size);
int64_t nn_cycle_cost(enum argument_kind kind, bool is_cycle, int size);

struct pass nn_begin_pass(struct level *level, const struct pass_kind *of);
/* After the level has adopted an argument. */
void nn_set_bounds(struct pass *pass);
/* A chain of this size is known to exist, so nothing that costs more can win. */
void nn_promise_chain(struct pass *pass, int size);

static inline bool is_source(const struct pass *pass, int candidate) {
    nn_digits digits = marks(pass->level->base, cell_of(candidate));
    return pass->of->kind == ON_PAIRS ? two_bits(digits) : several_bits(digits);
}

#endif
