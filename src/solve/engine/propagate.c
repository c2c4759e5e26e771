/* Propagation to a fixed point, and every propagator but those of sums and matchings. */
#include "solve/engine/propagate.h"

#include <string.h>

/* ---- The loop ---- */

static void strike(struct nn_engine *engine, const uint16_t *cells, int count, nn_digits struck) {
    /* Few of the cells have the digit, so find those first. */
    nn_digits *digits = engine->digits;
    uint8_t *is_changed = engine->is_changed;
    uint16_t *changed = engine->changed + engine->changed_count, hit[NN_MAX_CELLS];
    int hits = 0;
    for (int i = 0; i < count; i++) {
        hit[hits] = cells[i];
        hits += (digits[cells[i]] & struck) != 0;
    }
    for (int i = 0; i < hits; i++) {
        int cell = hit[i]; /* NOLINT(clang-analyzer-core.uninitialized.Assign): each hit was stored. */
        digits[cell] &= ~struck;
        *changed = (uint16_t)cell;
        changed += !is_changed[cell];
        is_changed[cell] = true;
    }
    engine->changed_count = (int)(changed - engine->changed);
}

static bool pass_changes_on(struct nn_engine *engine) {
    while (engine->changed_count) {
        int index = engine->changed[--engine->changed_count];
        const struct cell *cell = &engine->cells[index];
        nn_digits digits = engine->digits[index];
        engine->is_changed[index] = false;
        if (!digits)
            return false;
        for (int w = 0; w < engine->wake_words; w++)
            engine->awake[w] |= cell->wakes[w];
        if (!nn_several_digits(digits))
            strike(engine, cell->peers, cell->peer_count, digits);
        for (const struct arc *arc = cell->arcs; arc < cell->arcs + cell->arc_count; arc++) {
            nn_digits support = arc->support[digits % CHUNK];
            for (int chunk = 1; chunk * CHUNK_BITS < engine->digit_count; chunk++)
                support |= arc->support[chunk * CHUNK + (digits >> chunk * CHUNK_BITS) % CHUNK];
            nn_narrow(engine, arc->cell, support);
        }
    }
    return true;
}

/* The next after `*last` that is awake, going round. Starting again from the cheapest would rerun the houses
 * for every change. */
static const struct propagator *next_awake(struct nn_engine *engine, int *last) {
    int word = *last / 64;
    uint64_t awake = engine->awake[word] & ~(uint64_t)1 << *last % 64;
    for (int tried = 0; !awake; tried++) {
        if (tried == engine->wake_words)
            return NULL;
        word = word + 1 < engine->wake_words ? word + 1 : 0;
        awake = engine->awake[word];
    }
    engine->awake[word] ^= awake & -awake;
    *last = 64 * word + __builtin_ctzll(awake);
    return &engine->propagators[*last];
}

bool nn_propagate(struct nn_engine *engine) {
    engine->failed = NULL;
    for (int last = engine->propagator_count - 1; pass_changes_on(engine);) {
        const struct propagator *next;
        do {
            next = next_awake(engine, &last);
            if (!next)
                return true;
            if (engine->skips_claims && next->run == nn_run_house_claims)
                continue;
            engine->work += (uint64_t)next->cost;
            if (!next->run(engine, next))
                engine->failed = next;
        } while (!engine->failed && !engine->changed_count);
        if (engine->failed)
            break;
    }
    while (engine->changed_count)
        engine->is_changed[engine->changed[--engine->changed_count]] = false;
    memset(engine->awake, 0, (size_t)engine->wake_words * sizeof *engine->awake);
    return false;
}

/* ---- Houses ---- */

static inline nn_digits if_single(nn_digits digits) { return digits & -(nn_digits)!nn_several_digits(digits); }

bool nn_run_house(struct nn_engine *engine, const struct propagator *house) {
    nn_digits once = 0, twice = 0, placed = 0;
    for (int i = 0; i < house->count; i++) {
        nn_digits digits = engine->digits[house->cells[i]];
        twice |= once & digits;
        once |= digits;
        placed |= if_single(digits);
    }
    if (once != nn_all_digits(engine->digit_count))
        return false;
    for (nn_digits hidden = once & ~twice & ~placed, i = 0; hidden; i++) {
        nn_digits here = engine->digits[house->cells[i]] & hidden;
        if (!here)
            continue;
        if (nn_several_digits(here))
            return false;
        nn_narrow(engine, house->cells[i], here);
        hidden ^= here;
    }
    return true;
}

/* `required` is the digits that the group must hold; those already placed may be left out. */
static inline void make_claims(struct nn_engine *engine, const struct propagator *group, nn_digits required) {
    const struct claims *claims = &group->claims;
    quad *made = (quad *)(engine->digits + claims->made);
    for (int q = 0; q < claims->quads; q++) {
        quad elsewhere = made[q];
        nn_digits placed = 0;
        for (int i = 0; i < group->count; i++) {
            nn_digits digits = engine->digits[group->cells[i]];
            elsewhere |= claims->unseen[i * claims->quads + q] & digits;
            placed |= if_single(digits);
        }
        quad news = ~elsewhere & (required & ~placed);
        if (!quad_union(news))
            continue;
        made[q] |= news;
        for (int lane = 0; lane < QUAD; lane++) {
            struct span span = claims->of[QUAD * q + lane];
            if (news[lane])
                strike(engine, claims->cells + span.first, span.count, news[lane]);
        }
    }
}

bool nn_run_house_claims(struct nn_engine *engine, const struct propagator *house) {
    make_claims(engine, house, nn_all_digits(engine->digit_count));
    return true;
}

/* ---- Sets of digits ---- */

static inline quad where_single(quad digits) { return (quad)((digits & (digits - 1)) == 0); }

/* Deals four sets out to the cells at once, by naked and hidden singles. Returns the lanes in which that works.
 */
static inline quad deal(quad sets, quad *cells, int count, int rounds) {
    for (int round = 0;; round++) {
        quad once = {0}, twice = {0}, placed = {0}, wrong = {0};
        for (int i = 0; i < count; i++) {
            quad single = cells[i] & where_single(cells[i]);
            wrong |= (quad)(cells[i] == 0) | (placed & single);
            placed |= single;
            twice |= once & cells[i];
            once |= cells[i];
        }
        quad works = (quad)((wrong | (once ^ sets)) == 0);
        if (round == rounds || !quad_union(works))
            return works;
        for (int i = 0; i < count; i++) {
            quad hidden = cells[i] & ~twice;
            quad left = cells[i] & (where_single(cells[i]) | ~placed) & (hidden | (quad)(hidden == 0));
            cells[i] = left & where_single(hidden);
        }
    }
}

bool nn_run_sets(struct nn_engine *engine, const struct propagator *group) {
    int open[NONET_MAX_SIZE + 1], count = 0;
    nn_digits digits[NONET_MAX_SIZE + 1], placed = 0, offered = 0;
    for (int i = 0; i < group->count; i++) {
        open[count] = group->cells[i];
        digits[count] = engine->digits[group->cells[i]];
        placed |= if_single(digits[count]);
        offered |= digits[count];
        count += nn_several_digits(digits[count]);
    }
    quad support[NONET_MAX_SIZE], optional = {0}, any_works = {0};
    for (int i = 0; i < count; i++)
        support[i] = (quad){0};
    for (int q = 0; q < group->set_quads; q++) {
        quad sets = group->sets[q], dealt[NONET_MAX_SIZE];
        quad works = (quad)(((~sets & placed) | (sets & ~offered)) == 0);
        if (!quad_union(works))
            continue;
        sets &= ~placed;
        for (int i = 0; i < count; i++)
            dealt[i] = sets & digits[i];
        works &= deal(sets, dealt, count, count > 2 ? 2 : 1);
        for (int i = 0; i < count; i++)
            support[i] |= dealt[i] & works;
        optional |= ~sets & works;
        any_works |= works;
    }
    if (!quad_union(any_works))
        return false;
    for (int i = 0; i < count; i++)
        nn_narrow(engine, open[i], quad_union(support[i]));
    nn_digits required = ~quad_union(optional);
    if (required)
        make_claims(engine, group, required);
    return true;
}

/* ---- Required digits ---- */

bool nn_run_required(struct nn_engine *engine, const struct propagator *group) {
    int missing = 0, useful = 0;
    nn_digits wanted = 0;
    for (int digit = 1; digit <= engine->digit_count; digit++) {
        int needed = group->data[digit - 1], homes = 0, placed = 0;
        for (int i = 0; needed && i < group->count; i++) {
            homes += (engine->digits[group->cells[i]] & nn_digit(digit)) != 0;
            placed += engine->digits[group->cells[i]] == nn_digit(digit);
        }
        if (homes < needed)
            return false;
        if (placed >= needed)
            continue;
        missing += needed - placed;
        wanted |= nn_digit(digit);
        for (int i = 0; homes == needed && i < group->count; i++)
            if (engine->digits[group->cells[i]] & nn_digit(digit))
                nn_narrow(engine, group->cells[i], nn_digit(digit));
        if (engine->changed_count)
            return true;
    }
    /* If just enough open cells can take the missing digits, they take no others. */
    for (int i = 0; i < group->count; i++)
        useful +=
            nn_several_digits(engine->digits[group->cells[i]]) && engine->digits[group->cells[i]] & wanted;
    for (int i = 0; useful == missing && i < group->count; i++)
        if (nn_several_digits(engine->digits[group->cells[i]]) && engine->digits[group->cells[i]] & wanted)
            nn_narrow(engine, group->cells[i], wanted);
    return useful >= missing;
}

/* ---- Automata ---- */

bool nn_run_automaton(struct nn_engine *engine, const struct propagator *path) {
    enum { FROM_START = 1, TO_END = 2 };
    const int32_t *starts = path->data + 1;
    const struct nn_edge *edges = (const struct nn_edge *)(starts + path->count + 1);
    int states = path->data[0];
    uint8_t *reached = memset(engine->reached, 0, (size_t)states);
    reached[0] = FROM_START;
    for (int i = 0; i < path->count; i++) {
        nn_digits digits = engine->digits[path->cells[i]];
        for (const struct nn_edge *edge = edges + starts[i], *end = edges + starts[i + 1]; edge < end; edge++)
            reached[edge->to] |= reached[edge->from] & (((nn_digits)edge->digits & digits) != 0);
    }
    if (!reached[states - 1])
        return false;
    reached[states - 1] |= TO_END;
    for (int i = path->count; i--;) {
        nn_digits digits = engine->digits[path->cells[i]], support = 0;
        for (const struct nn_edge *edge = edges + starts[i], *end = edges + starts[i + 1]; edge < end; edge++) {
            nn_digits usable = (nn_digits)edge->digits & digits &
                               -(nn_digits)(reached[edge->from] & reached[edge->to] >> 1 & 1);
            reached[edge->from] |= usable ? TO_END : 0;
            support |= usable;
        }
        nn_narrow(engine, path->cells[i], support);
    }
    return true;
}
