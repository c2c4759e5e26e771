/* All that follows from one assumption, and the proof of any fact in it. */
#include "logic/forcing/follow.h"
#include "logic/forcing/variants.h"

#include <string.h>

/* ---- Propagation. Both directions return false at a contradiction. ---- */

struct propagation {
    const struct grid9 *grid;
    struct run *run;
    nn_digits *sets;
    int first_set; /* 1 leaves out the cell, and so stays on one digit. */
    bool is_dynamic;
};

/* A candidate's two facts are neighbouring bits, so one look tells whether either is known. */
enum { KNOWN_OFF = 1, KNOWN_ON = 2 };
static inline unsigned known_of(const struct run *run, unsigned fact) {
    return (run->known[fact / 64] >> (fact % 64 & ~1U)) & (KNOWN_OFF | KNOWN_ON);
}

static inline bool derive(struct run *run, unsigned fact, struct derivation derivation) {
    unsigned known = known_of(run, fact);
    if (known == (is_on((int)fact) ? KNOWN_ON : KNOWN_OFF))
        return true;
    run->of[fact] = derivation;
    if (known) {
        run->clash = (int)fact;
        return false;
    }
    set_flag(run->known, fact);
    run->order[fact & 1][run->counts[fact & 1]++] = (uint16_t)(fact / 2);
    return true;
}

/* Whether a fact is new is hard to predict, so each is written, and only a new one is kept. The candidate's
 * sets can force nothing more. They are emptied, which spares follow_off from finding it again in each. */
static inline bool follow_on(struct propagation state, int candidate) {
    struct run *run = state.run;
    struct derivation derivation = {(uint16_t)candidate, run->of[on(candidate)].depth + 1};
    uint64_t excluded = excluded_among(state.grid, state.sets, candidate) & UINT64_MAX << 16 * state.first_set;
    for (int i = state.first_set; i < 4; i++)
        state.sets[state.grid->sets_of[candidate].set[i]] = 0;
    int count = run->counts[0];
    for (; excluded; excluded &= excluded - 1) {
        uint16_t other = first_excluded(state.grid, candidate, excluded);
        unsigned fact = (unsigned)off(other), known = known_of(run, fact);
        if (known & KNOWN_ON)
            break;
        set_flag(run->known, fact);
        run->of[known * (FACTS - fact) + fact] = derivation; /* If it was known, to the spare place. */
        run->order[0][count] = other;
        count += (int)(known ^ KNOWN_OFF);
    }
    run->counts[0] = count;
    return !excluded || derive(run, (unsigned)off(first_excluded(state.grid, candidate, excluded)), derivation);
}

static inline bool follow_off(struct propagation state, int candidate) {
    const struct candidate_sets *own = &state.grid->sets_of[candidate];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        uint16_t set = own->set[i];
        nn_digits rest = state.sets[set] & ~(nn_digits)own->bit[i];
        if (state.is_dynamic)
            state.sets[set] = rest;
        if (one_bit(rest) && i >= state.first_set &&
            !derive(state.run, on(state.grid->members[set][first_bit(rest)]),
                    (struct derivation){set, state.run->of[off(candidate)].depth + 1}))
            return false;
    }
    return true;
}

/* Inner steps need a true board, where a candidate that is on is alone in its sets. */
static void refill_sets(struct propagation state) {
    for (int nth = 0; nth < state.run->counts[1]; nth++) {
        const struct candidate_sets *own = &state.grid->sets_of[state.run->order[1][nth]];
        for (int i = 0; i < 4; i++)
            state.sets[own->set[i]] = own->bit[i];
    }
}

void nn_follow(struct level *level, struct run *run, int assumption) {
    unsigned variant = level->wanted.variant;
    struct propagation state = {&level->workspace->grid, run, level->board.sets, variant & NISHIO ? 1 : 0,
                                variant & (NISHIO | DYNAMIC)};
    memcpy(state.sets, level->base->sets, SETS * sizeof *state.sets);
    memset(run->known, 0, sizeof run->known);
    run->counts[0] = run->counts[1] = 0;
    run->inners.count = run->premises.count = 0;
    run->clash = -1;
    derive(run, assumption, (struct derivation){ASSUMED, 1});
    for (int ons = 0, offs = 0;;) {
        if (ons < run->counts[1]) {
            if (!follow_on(state, run->order[1][ons++]))
                return;
        } else if (offs < run->counts[0]) {
            if (!follow_off(state, run->order[0][offs++]))
                return;
        } else {
            if (level->wanted.order && !nn_should_halt(level->workspace, 10)) {
                refill_sets(state);
                level->take_inner_steps(level, run);
            }
            if (offs == run->counts[0])
                return;
        }
    }
}

/* ---- Proofs ---- */

/* Writes the fact in any case, and counts it only if it is new, which saves a branch. */
static inline int add_to_proof(struct level *level, int count, int fact) {
    level->proof[count] = (uint16_t)fact;
    count += level->stamps[fact] != level->stamp;
    level->stamps[fact] = level->stamp;
    return count;
}

int nn_prove(struct level *level, const struct run *run, int fact, int most) {
    const struct grid9 *grid = &level->workspace->grid;
    if (!++level->stamp) {
        memset(level->stamps, 0, sizeof level->stamps);
        level->stamp++;
    }
    int count = add_to_proof(level, 0, fact);
    for (int next = 0; next < count && count <= most; next++) {
        int own = level->proof[next], cause = run->of[own].cause;
        if (cause == ASSUMED)
            continue;
        if (is_on(own)) {
            EACH_BIT(place, level->base->sets[cause])
                if (grid->members[cause][place] != candidate_in(own))
                    count = add_to_proof(level, count, off(grid->members[cause][place]));
        } else if (cause < BY_INNER) {
            count = add_to_proof(level, count, on(cause));
        } else {
            const struct inner *inner = &run->inners.at[cause - BY_INNER];
            for (int i = 0; i < inner->premise_count; i++)
                count = add_to_proof(level, count, off(run->premises.at[inner->premises + (size_t)i]));
        }
    }
    return count;
}
