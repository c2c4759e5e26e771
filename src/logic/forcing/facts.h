/* The chains of the rating scale, which also finish any puzzle that the patterns cannot.
 *
 * A *fact* says that a candidate is on (true) or off (false). A *run* is all that follows from assuming one
 * fact. A *proof* is a fact of a run with its ancestors, and an *argument* is the proofs that make one step.
 * Its size, the number of their facts, decides its rating, so each fact must get the derivation that the scale
 * gives it: the order of every loop here matters.
 *
 * When a run comes to rest, a nested level goes on with the steps of inner finders on the run's own board. Each
 * depth of nesting has a `struct level`. */
#ifndef NN_LOGIC_FORCING_FACTS_H
#define NN_LOGIC_FORCING_FACTS_H

#include "logic/grid9.h"

enum { FACTS = 2 * CANDIDATES, DEPTHS = 3, SET_WORDS = (SETS + 63) / 64, FACT_WORDS = (FACTS + 63) / 64 };

static inline int off(int candidate) { return 2 * candidate; }
static inline int on(int candidate) { return 2 * candidate + 1; }
static inline bool is_on(int fact) { return fact & 1; }
static inline int opposite(int fact) { return fact ^ 1; }
static inline int candidate_in(int fact) { return fact / 2; }
static inline int cell_in(int fact) { return cell_of(candidate_in(fact)); }
static inline int digit_in(int fact) { return digit_of(candidate_in(fact)); }

/* The members of its four sets that a candidate excludes, as in the grid's `excludes`. */
static inline uint64_t excluded_among(const struct grid9 *grid, const nn_digits *sets, int candidate) {
    const uint16_t *own = grid->sets_of[candidate].set;
    uint64_t members = sets[own[0]] | (uint64_t)sets[own[1]] << 16 | (uint64_t)sets[own[2]] << 32 |
                       (uint64_t)sets[own[3]] << 48;
    return members & grid->excludes[candidate];
}
/* The first of those, and the set through which it is excluded. */
static inline uint16_t first_excluding_set(const struct grid9 *grid, int candidate, uint64_t excluded) {
    return grid->sets_of[candidate].set[(unsigned)__builtin_ctzll(excluded) / 16];
}
static inline uint16_t first_excluded(const struct grid9 *grid, int candidate, uint64_t excluded) {
    return grid
        ->members[first_excluding_set(grid, candidate, excluded)][(unsigned)__builtin_ctzll(excluded) % 16];
}

static inline bool test_flag(const uint64_t *flags, unsigned index) {
    return flags[index / 64] >> index % 64 & 1;
}
static inline void set_flag(uint64_t *flags, unsigned index) { flags[index / 64] |= (uint64_t)1 << index % 64; }

#endif
