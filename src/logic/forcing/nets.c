/* Arguments from runs. All that a run finds is true if its assumption is, and there are four ways to use that:
 *
 *     contradiction      The run has a candidate both on and off, so the assumption is false.
 *     both ways          A fact follows whether a candidate is on or off, so it is true.
 *     cell or house      A fact follows from each candidate of a set. One of them is true, so the fact is.
 *     cases              The same, for other candidates of which one is true, such as a tridagon's guardians.
 *
 * In a plain run, a candidate turns on only where its set had just two at the start. A dynamic run also counts
 * what it has itself turned off. Nishio is a dynamic run that keeps to one digit. */
#include "logic/forcing/nets.h"
#include "logic/find/templates.h"
#include "logic/forcing/follow.h"
#include "logic/forcing/variants.h"

#include <string.h>

struct proofs {
    enum argument_kind kind;
    int source, count;
    const struct run *runs[9];
    int facts[9];
};

/* Each inner chain counts once for the whole argument. */
static int nested_size(struct level *level, const struct run *run, int fact_count) {
    int size = 0;
    for (int i = 0; i < fact_count; i++) {
        int cause = run->of[level->proof[i]].cause;
        if (is_on(level->proof[i]) || cause < BY_INNER || cause == ASSUMED)
            continue;
        const struct inner *inner = &run->inners.at[cause - BY_INNER];
        bool is_new = inner->size;
        for (size_t j = 0; is_new && j < level->counted.count; j++)
            is_new = level->counted.at[j] != inner->identity;
        if (is_new) {
            APPEND(level->workspace, level->counted, inner->identity);
            size += inner->size;
        }
    }
    return size;
}

static void note_uses(const struct level *level, const struct run *run, int fact_count,
                      struct argument *argument) {
    for (int i = 0; i < fact_count; i++) {
        int fact = level->proof[i];
        argument->identity =
            (argument->identity ^ argument->identity >> 29) * 0x9e3779b97f4a7c15U + (uint64_t)fact + 1;
        if (is_on(fact) && run->of[fact].cause != ASSUMED)
            set_flag(argument->uses, run->of[fact].cause);
    }
}

static void weigh(struct level *level, const struct proofs *proofs, int conclusion) {
    int64_t to_beat = nn_cost_to_beat(level, conclusion);
    int most = to_beat == INT64_MAX ? INT32_MAX : (int)((to_beat - 1 - proofs->kind) / 8), size = 0;
    for (int i = 0; i < proofs->count; i++)
        size += proofs->runs[i]->of[proofs->facts[i]].depth;
    if (size > most || (is_on(conclusion) && !several_bits(marks(level->base, cell_in(conclusion)))))
        return;
    struct argument argument = {.kind = proofs->kind, .source = proofs->source, .conclusion = conclusion};
    level->counted.count = 0;
    for (int i = 0; i < proofs->count; i++) {
        const struct run *run = proofs->runs[i];
        size -= run->of[proofs->facts[i]].depth;
        int fact_count = nn_prove(level, run, proofs->facts[i], most - size);
        size += fact_count + (level->wanted.order > 1 ? nested_size(level, run, fact_count) : 0);
        if (size > most)
            return;
        if (level->depth)
            note_uses(level, run, fact_count, &argument);
    }
    if (proofs->kind == BY_CELL || proofs->kind == BY_HOUSE)
        set_flag(argument.uses, proofs->source);
    argument.size = size;
    argument.cost = (int64_t)size * 8 + proofs->kind;
    nn_adopt(level, &argument);
}

static void try_contradiction(struct level *level, const struct run *run, int assumption) {
    if (run->clash >= 0)
        weigh(level,
              &(struct proofs){BY_CONTRADICTION,
                               assumption,
                               2,
                               {run, run},
                               {on(candidate_in(run->clash)), off(candidate_in(run->clash))}},
              opposite(assumption));
}

/* Weighs each fact that all the runs know. */
static void try_shared(struct level *level, struct proofs *proofs) {
    uint64_t shared[FACT_WORDS], some = 0;
    memcpy(shared, proofs->runs[0]->known, sizeof shared);
    for (int i = 1; i < proofs->count; i++)
        for (int word = 0; word < FACT_WORDS; word++)
            shared[word] &= proofs->runs[i]->known[word];
    for (int word = 0; word < FACT_WORDS; word++)
        some |= shared[word];
    for (int state = 1; some && state >= 0; state--)
        for (int i = 0; i < proofs->runs[0]->counts[state]; i++) {
            int fact = 2 * proofs->runs[0]->order[state][i] + state;
            if (!test_flag(shared, fact))
                continue;
            for (int j = 0; j < proofs->count; j++)
                proofs->facts[j] = fact;
            weigh(level, proofs, fact);
        }
}

static const struct run *run_with(struct level *level, int candidate) {
    if (!level->run_of[candidate]) {
        level->run_of[candidate] = (uint16_t)level->runs.count++;
        nn_follow(level, &level->runs.at[level->run_of[candidate]], on(candidate));
    }
    return &level->runs.at[level->run_of[candidate]];
}

/* A plain run finds nothing but what its links imply. So the runs of a set can share a fact only if they all
 * turn off one candidate, which then turns off the whole set. */
static void sift_sets(struct level *level) {
    struct reach *reach = &level->reach;
    bool is_plain = !(level->wanted.variant & (NISHIO | DYNAMIC)) && !level->workspace->takes_no_shortcuts;
    memset(level->may_share, !is_plain, sizeof level->may_share);
    if (!is_plain)
        return;
    nn_list_links(reach, &level->workspace->grid, level->base, ALL_LINKS, nn_all_digits(9));
    for (int first = 0; first < reach->candidate_count; first += LANES) {
        nn_assume_in_lanes(reach, first);
        nn_hop_to_the_end(reach);
        lanes emptied[SETS];
        memset(emptied, 0xff, sizeof emptied);
        for (int i = 0; i < reach->candidate_count; i++) {
            lanes without = off_in(reach, reach->candidates[i]);
            for (int j = 0; j < 4; j++)
                emptied[reach->grid->sets_of[reach->candidates[i]].set[j]] &= without;
        }
        for (int set = 0; set < SETS; set++)
            level->may_share[set] |= any(emptied[set]);
    }
}

static void try_set(struct level *level, int set) {
    if (!level->may_share[set])
        return;
    struct proofs proofs = {.kind = set < CELLS ? BY_CELL : BY_HOUSE, .source = set};
    EACH_BIT(place, level->base->sets[set])
        proofs.runs[proofs.count++] = run_with(level, level->workspace->grid.members[set][place]);
    try_shared(level, &proofs);
}

static void try_cases(struct level *level) {
    struct proofs proofs = {.kind = BY_CASES, .count = level->case_count};
    for (int i = 0; i < level->case_count; i++)
        proofs.runs[i] = run_with(level, level->cases[i]);
    try_shared(level, &proofs);
}

/* On one digit, only an assumption that no template bears out can fail. */
static bool may_fail(struct level *level, int fact) {
    if (!(level->wanted.variant & NISHIO))
        return true;
    const struct templates *templates = nn_templates(level->workspace, level->base, digit_in(fact));
    return is_on(fact) ? !has(templates->in_some, cell_in(fact)) : has(templates->in_all, cell_in(fact));
}

static void try_candidate(struct level *level, int candidate) {
    unsigned variant = level->wanted.variant;
    if (variant & (NISHIO | DYNAMIC) && may_fail(level, on(candidate)))
        try_contradiction(level, run_with(level, candidate), on(candidate));
    if (variant & (NISHIO | DYNAMIC) && may_fail(level, off(candidate))) {
        nn_follow(level, level->runs.at, off(candidate));
        try_contradiction(level, level->runs.at, off(candidate));
    }
    if (variant & DYNAMIC && !two_bits(marks(level->base, cell_of(candidate))))
        try_shared(level, &(struct proofs){
                              BOTH_WAYS, on(candidate), 2, {run_with(level, candidate), level->runs.at}, {0}});
    const struct candidate_sets *own = &level->workspace->grid.sets_of[candidate];
    for (int i = 1; variant & (FROM_HOUSE | DYNAMIC) && i < 4; i++) {
        nn_digits at = level->base->sets[own->set[i]];
        bool is_first_place = !(at & (own->bit[i] - 1U)); /* So that each set is tried once. */
        if (several_bits(at) && is_first_place)
            try_set(level, own->set[i]);
    }
}

void nn_search_nets(struct level *level) {
    size_t candidates = 0;
    for (int cell = 0; cell < CELLS; cell++)
        candidates += (size_t)bit_count(marks(level->base, cell));
    if (!RESERVE(level->workspace, level->runs, candidates + 1))
        return;
    level->runs.count = 1;
    memset(level->run_of, 0, sizeof level->run_of);
    nn_board_copy(&level->board, level->base);
    /* Runs keep only the boxes, columns and rows up to date. */
    level->board.layout = &level->workspace->classic;

    unsigned variant = level->wanted.variant;
    if (variant & FROM_CASES) {
        try_cases(level);
        return;
    }
    sift_sets(level);
    EACH_CELL(cell, nn_cells_with(level->base, variant & (NISHIO | DYNAMIC) ? 2 : 3, 9)) {
        if (nn_should_halt(level->workspace, 10))
            return;
        EACH_DIGIT(digit, marks(level->base, cell))
            try_candidate(level, candidate_of(cell, digit));
        if (variant & (FROM_CELL | DYNAMIC))
            try_set(level, cell);
    }
}
