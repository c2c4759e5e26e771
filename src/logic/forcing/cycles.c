/* Cycles and plain forcing chains, on a board that stays as it is. They are the rating scale's view of what
 * find/alternating_chains.c argues.
 *
 * A search goes by hops from one candidate that is on to the next. Suppose that a source s is on. If that turns
 * on a candidate which excludes s, then s is false. If it leads back to s, the way is a cycle: either all its
 * facts hold, or all their opposites do, so a candidate that sees a true one in both cases is false. And if
 * supposing that s is off leads to s being on, then s is true. */
#include "logic/forcing/cycles.h"
#include "base/array.h"
#include "base/random.h"
#include "logic/find/templates.h"
#include "logic/forcing/sift.h"
#include "logic/forcing/variants.h"

#include <string.h>

static const struct pass_kind passes[] = {
    {ON_ONE_DIGIT, {.is_strong_in_houses = true}, X_CYCLE, FORCING_X_CHAIN},
    {ON_PAIRS, {.is_weak_in_cells = true, .is_strong_in_cells = true}, Y_CYCLE, 0},
    {MIXED, {true, true, true}, MIXED_CYCLE, FORCING_CHAIN},
};

struct search {
    struct level *level;
    const struct grid9 *grid;
    struct pass pass;
    struct prospect prospects[CANDIDATES];

    nn_digits linked[SETS];       /* The candidates of each set that have a partner. */
    nn_digits leading_back[SETS]; /* Those that are partners of the source. */
    cell_set planes[DIGIT_SLOTS];
    struct hop_range {
        int first, end; /* In the level's `hops`. The end is 0 until they are listed. */
    } hops_of[CANDIDATES];

    uint16_t seen[CANDIDATES], stamp;
    struct visit {
        struct hop hop;
        int16_t from, size; /* The size counts the facts up to this one. */
    } visits[CANDIDATES + 1];
};

/* ---- Hops ---- */

static void list_partners(struct search *search) {
    struct level *level = search->level;
    const struct reach *reach = &level->reach;
    memset(search->linked, 0, sizeof search->linked);
    memset(search->leading_back, 0, sizeof search->leading_back);
    memset(search->hops_of, 0, sizeof search->hops_of);
    level->hops.count = 1; /* So that no list ends at 0. */
    for (int i = 0; i < reach->candidate_count; i++)
        level->partners[reach->candidates[i]].count = 0;
    for (const struct pair_link *link = reach->links; link < reach->links + reach->link_count; link++) {
        struct partners *partners = &level->partners[link->off];
        /* A box and a line may have the same two. A repeat that slips through only costs a hop. */
        if (!partners->count || partners->at[partners->count - 1].on != link->on)
            partners->at[partners->count++] = (struct hop){link->off, link->on, 0, link->set};
        const struct candidate_sets *own = &search->grid->sets_of[link->off];
        for (int j = !search->pass.of->links.is_weak_in_cells; j < 4; j++)
            search->linked[own->set[j]] |= own->bit[j];
    }
}

/* The first set through which two candidates exclude each other, or -1. */
static int shared_set(const struct search *search, int a, int b) {
    for (int i = !search->pass.of->links.is_weak_in_cells; a != b && i < 4; i++)
        if (search->grid->sets_of[a].set[i] == search->grid->sets_of[b].set[i])
            return search->grid->sets_of[a].set[i];
    return -1;
}

static void list_hops(struct search *search, int candidate) {
    struct level *level = search->level;
    if (!RESERVE(level->workspace, level->hops, level->hops.count + 4 * (8 + PEERS) + 1))
        return;
    struct hop *hop = level->hops.at + level->hops.count;
    for (uint64_t left = excluded_among(search->grid, search->linked, candidate); left; left &= left - 1) {
        const struct partners *next = &level->partners[first_excluded(search->grid, candidate, left)];
        for (int i = 0; i < next->count; i++) {
            *hop = next->at[i];
            hop->weak_set = first_excluding_set(search->grid, candidate, left);
            hop += hop->on != candidate;
        }
    }
    search->hops_of[candidate] = (struct hop_range){(int)level->hops.count, (int)(hop - level->hops.at)};
    level->hops.count = (size_t)(hop - level->hops.at);
}

static inline struct hop_range hops_from(struct search *search, int candidate) {
    if (!search->hops_of[candidate].end)
        list_hops(search, candidate);
    return search->hops_of[candidate];
}

/* ---- Arguments ---- */

static void list_cycle_removals(const struct search *search, struct argument *argument) {
    struct level *level = search->level;
    cell_set seen[2][DIGIT_SLOTS] = {0}, targets[DIGIT_SLOTS], all = NO_CELLS, own = NO_CELLS;
    nn_digits digits = 0;
    for (int i = 0; i < argument->size; i++) {
        int fact = level->paths.at[argument->path + 2 * (size_t)i];
        seen[is_on(fact)][digit_in(fact)] |= search->grid->peers[cell_in(fact)];
        own |= only(cell_in(fact));
        digits |= nn_digit(digit_in(fact));
    }
    EACH_DIGIT(digit, digits)
        all |= targets[digit] = seen[0][digit] & seen[1][digit] & search->planes[digit] & ~own;
    argument->removals = level->paths.count;
    EACH_CELL(cell, all)
        EACH_DIGIT(digit, digits)
            if (has(targets[digit], cell))
                APPEND(level->workspace, level->paths, (uint16_t)(candidate_of(cell, digit)));
    argument->removal_count = (int)(level->paths.count - argument->removals);
}

/* Records the way through a visit and one more hop, of which a chain that removes its source takes only half. A
 * path holds each fact and then the set that gave it. */
static void record(struct search *search, int source, int conclusion, int visit, struct hop last) {
    struct level *level = search->level;
    bool is_cycle = conclusion < 0;
    int length = search->visits[visit].size + (is_cycle || is_on(conclusion) ? 2 : 1), size = length - is_cycle;
    struct argument argument = {.cost = nn_cycle_cost(search->pass.of->kind, is_cycle, size),
                                .kind = search->pass.of->kind,
                                .size = size,
                                .source = source,
                                .conclusion = conclusion,
                                .path = level->paths.count,
                                .path_length = length};
    if (argument.cost >= nn_cost_to_beat(level, conclusion) ||
        !RESERVE(level->workspace, level->paths, level->paths.count + 2 * (size_t)length + 2))
        return;
    uint16_t *path = level->paths.at + argument.path;
    for (int end = search->visits[visit].size; end >= 0; end -= 2) {
        const uint16_t links[] = {(uint16_t)off(last.off), last.weak_set, (uint16_t)on(last.on),
                                  last.strong_set};
        memcpy(path + 2 * end, links, sizeof links);
        if (end < 2)
            break;
        last = search->visits[visit].hop;
        visit = search->visits[visit].from;
    }
    path[0] = (uint16_t)source;
    level->paths.count += 2 * (size_t)length;
    if (is_cycle)
        list_cycle_removals(search, &argument);
    if (is_cycle && !argument.removal_count) {
        level->paths.count = argument.path;
        return;
    }
    /* A cycle is also read backwards, which makes its weak links strong. */
    for (int i = 1; i < length; i++) {
        const uint16_t *at = level->paths.at + argument.path + 2 * (size_t)i;
        uint64_t state = argument.identity + at[0];
        argument.identity = nn_random(&state);
        if (is_cycle || is_on(at[0]))
            set_flag(argument.uses, at[1]);
    }
    nn_adopt(level, &argument);
    nn_set_bounds(&search->pass);
}

/* ---- Searches ---- */

static bool passes_through(const struct search *search, int visit, int off_candidate) {
    for (; visit; visit = search->visits[visit].from)
        if (search->visits[visit].hop.off == off_candidate)
            return true;
    return false;
}

/* Appends the visits that one hop from this one reaches for the first time, and returns the new count. */
static inline int expand(struct search *search, int visit, int count) {
    int size = search->visits[visit].size + 2;
    struct hop_range range = hops_from(search, search->visits[visit].hop.on);
    const struct hop *hops = search->level->hops.at;
    for (int i = range.first; i < range.end; i++) {
        /* A branch here would be hard to predict, so each visit is written, and only a new one is kept. */
        search->visits[count] = (struct visit){hops[i], (int16_t)visit, (int16_t)size};
        count += search->seen[hops[i].on] != search->stamp;
        search->seen[hops[i].on] = search->stamp;
    }
    return count;
}

static void mark_partners(struct search *search, int source, bool is_set) {
    const struct partners *partners = &search->level->partners[source];
    for (int i = 0; i < partners->count; i++) {
        const struct candidate_sets *own = &search->grid->sets_of[partners->at[i].on];
        for (int j = 0; j < 4; j++)
            search->leading_back[own->set[j]] = is_set ? search->leading_back[own->set[j]] | own->bit[j] : 0;
    }
}

static void close_cycles(struct search *search, int source, int visit) {
    int candidate = search->visits[visit].hop.on;
    if (!excluded_among(search->grid, search->leading_back, candidate))
        return;
    struct hop_range range = hops_from(search, candidate);
    const struct hop *hops = search->level->hops.at;
    for (int i = range.first; i < range.end; i++)
        if (hops[i].on == source && !passes_through(search, visit, hops[i].off))
            record(search, on(source), -1, visit, hops[i]);
}

static void assume_on(struct search *search, int source, bool may_be_refuted, bool may_cycle) {
    int count = 1, refuting = 0;
    search->visits[0] = (struct visit){{.on = (uint16_t)source}, 0, 1};
    search->seen[source] = ++search->stamp;
    mark_partners(search, source, true);
    for (int visit = 0; visit < count; visit++) {
        int size = search->visits[visit].size + 1;
        int for_chain = may_be_refuted && !refuting ? search->pass.most_for_chain : 0,
            for_cycle = may_cycle ? search->pass.most_for_cycle : 0;
        if (size > for_chain && size > for_cycle)
            break;
        if (size <= for_chain && shared_set(search, search->visits[visit].hop.on, source) >= 0)
            refuting = visit;
        if (visit && size <= for_cycle)
            close_cycles(search, source, visit);
        if (size < for_chain || size < for_cycle)
            count = expand(search, visit, count);
    }
    mark_partners(search, source, false);
    if (refuting) {
        int set = shared_set(search, search->visits[refuting].hop.on, source);
        record(search, on(source), off(source), refuting, (struct hop){(uint16_t)source, 0, (uint16_t)set, 0});
    }
}

static void assume_off(struct search *search, int source, const struct partners *partners) {
    int count = 0;
    search->stamp++;
    for (; count < partners->count; count++) {
        search->visits[count] = (struct visit){partners->at[count], 0, 2};
        search->seen[partners->at[count].on] = search->stamp;
    }
    for (int visit = 0; visit < count && search->visits[visit].size + 2 <= search->pass.most_for_chain;
         visit++) {
        int first_new = count;
        count = expand(search, visit, count);
        for (int i = first_new; search->seen[source] == search->stamp && i < count; i++)
            if (search->visits[i].hop.on == source) {
                record(search, off(source), on(source), visit, search->visits[i].hop);
                return;
            }
    }
}

/* The digits on which a pass can find anything. Inner boards change too often for templates to pay. */
static nn_digits digits_for(const struct search *search) {
    struct level *level = search->level;
    nn_digits digits = nn_all_digits(9);
    for (int digit = 1; search->pass.of->kind == ON_ONE_DIGIT && !level->depth && digit <= 9; digit++) {
        const struct templates *templates = nn_templates(level->workspace, level->base, digit);
        if (same(templates->plane, templates->in_some))
            digits &= ~nn_digit(digit);
    }
    return digits;
}

static void make_pass(struct search *search) {
    struct level *level = search->level;
    const struct reach *reach = &level->reach;
    list_partners(search);
    for (int i = 0; i < reach->candidate_count; i++) {
        int source = reach->candidates[i];
        struct prospect prospect = search->prospects[source];
        bool may_be_refuted = prospect.refutation <= search->pass.most_for_chain;
        bool may_cycle = prospect.comes_round && prospect.with_removal <= search->pass.most_for_cycle;
        if ((may_be_refuted || may_cycle) && is_source(&search->pass, source))
            assume_on(search, source, may_be_refuted, may_cycle);
        if (prospect.is_proved && prospect.with_removal <= search->pass.most_for_chain &&
            is_source(&search->pass, source))
            assume_off(search, source, &level->partners[source]);
    }
}

static void list_links(const struct search *search) {
    nn_list_links(&search->level->reach, search->grid, search->level->base, search->pass.of->links,
                  digits_for(search));
}

/* With all the links and no bounds. Where every argument is kept, this one sifting serves each pass. Otherwise
 * it pays only if links are few, so that most likely there is nothing. */
static bool sift_for_all(struct search *search) {
    search->pass = (struct pass){search->level, &passes[COUNT_OF(passes) - 1], INT64_MAX, FACTS, 0};
    list_links(search);
    const struct reach *reach = &search->level->reach;
    bool has_many_links = 4 * reach->link_count > 3 * reach->candidate_count;
    return (has_many_links && !search->level->keeps_all) || nn_sift_sources(&search->pass, search->prospects);
}

void nn_search_cycles(struct level *level) {
    struct search search; /* It is large, and most searches end before they use it. */
    search.level = level;
    search.grid = &level->workspace->grid;
    if (nn_should_halt(level->workspace, 20) || !sift_for_all(&search))
        return;
    search.stamp = 0;
    memset(search.seen, 0, sizeof search.seen);
    nn_digit_planes(level->base, search.planes);
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        search.pass = nn_begin_pass(level, &passes[i]);
        if (search.pass.most_for_cycle < 4 && search.pass.most_for_chain < 4)
            continue;
        list_links(&search);
        if (level->reach.link_count && (level->keeps_all || nn_sift_sources(&search.pass, search.prospects)))
            make_pass(&search);
    }
}
