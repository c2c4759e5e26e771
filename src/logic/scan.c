/* Collects what a finder finds. */
#include "logic/scan.h"
#include "base/random.h"
#include "logic/phrases.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- Effects ---- */

static void add_effect(struct scan *scan, struct nn_effect effect) {
    struct deduction *draft = &scan->draft;
    size_t index = draft->effects.count;
    while (index && draft->effects.at[index - 1].cell > effect.cell)
        index--;
    if (index && draft->effects.at[index - 1].cell == effect.cell) {
        draft->effects.at[index - 1].digits |= effect.digits;
    } else if (RESERVE(scan->workspace, draft->effects, draft->effects.count + 1)) {
        for (size_t i = draft->effects.count++; i > index; i--)
            draft->effects.at[i] = draft->effects.at[i - 1];
        draft->effects.at[index] = effect;
    }
}

void nn_fill_in(struct scan *scan, int cell, int digit) {
    assert(marks(scan->board, cell) & nn_digit(digit));
    add_effect(scan, (struct nn_effect){cell, nn_digit(digit), true});
}

void nn_strike(struct scan *scan, int cell, nn_digits digits) {
    if (digits & marks(scan->board, cell))
        add_effect(scan, (struct nn_effect){cell, digits & marks(scan->board, cell), false});
}

void nn_strike_at(struct scan *scan, int house, nn_digits places, nn_digits digits) {
    EACH_BIT(place, places & nn_all_digits(scan->board->digits))
        nn_strike(scan, cell_at(scan->board, house, place), digits);
}

void nn_strike_in(struct scan *scan, cell_set cells, nn_digits digits) {
    EACH_CELL(cell, cells)
        nn_strike(scan, cell, digits);
}

void nn_strike_around(struct scan *scan, const int *cells, int count, int digit) {
    const struct layout *layout = scan->board->layout;
    const struct peer_list *peers = &layout->peer_lists[cells[0]];
    for (const uint16_t *peer = peers->at; peer < peers->at + peers->count; peer++) {
        bool sees_all = marks(scan->board, *peer) & nn_digit(digit);
        for (int i = 1; sees_all && i < count; i++)
            sees_all = sees(layout, *peer, cells[i]);
        if (sees_all)
            nn_strike(scan, *peer, nn_digit(digit));
    }
}

/* ---- Keeping them ---- */

static bool same_effects(const struct deduction *a, const struct deduction *b) {
    bool same = a->hash == b->hash && a->effects.count == b->effects.count;
    for (size_t i = 0; same && i < a->effects.count; i++)
        same = a->effects.at[i].cell == b->effects.at[i].cell &&
               a->effects.at[i].digits == b->effects.at[i].digits &&
               a->effects.at[i].places == b->effects.at[i].places;
    return same;
}

/* The index of the deduction that has the draft's effects, or else the next free one. */
static size_t find_alike(struct scan *scan) {
    struct deduction *draft = &scan->draft;
    draft->hash = 0;
    for (size_t i = 0; i < draft->effects.count; i++) {
        uint64_t state =
            draft->hash + ((uint64_t)draft->effects.at[i].cell << 32) + draft->effects.at[i].digits;
        draft->hash = nn_random(&state);
    }
    for (size_t next = scan->buckets[draft->hash % BUCKETS]; next; next = scan->found.at[next - 1].next_alike)
        if (same_effects(draft, &scan->found.at[next - 1]))
            return next - 1;
    return scan->found.count;
}

static bool has_most_merit(struct scan *scan) {
    struct deduction *draft = &scan->draft, *best = scan->found.at;
    scan->slot = 0;
    draft->merit = scan->appraiser.merit_of(scan->appraiser.context, draft);
    if (!scan->found.count)
        return draft->merit > scan->appraiser.to_beat;
    return draft->merit == best->merit ? draft->cost < best->cost : draft->merit > best->merit;
}

static bool has_least_cost(struct scan *scan) {
    scan->slot = scan->keeps_all ? find_alike(scan) : 0;
    return scan->slot == scan->found.count || scan->draft.cost < scan->found.at[scan->slot].cost;
}

bool nn_qualifies(struct scan *scan, int64_t cost) {
    if (!scan->draft.effects.count)
        return false;
    scan->draft.cost = cost;
    if (scan->appraiser.merit_of ? has_most_merit(scan) : has_least_cost(scan))
        return true;
    scan->draft.effects.count = 0;
    return false;
}

bool nn_submit(struct scan *scan) {
    assert(scan->draft.effects.count && scan->slot <= scan->found.count);
    if (!RESERVE(scan->workspace, scan->found, scan->slot + 1))
        return true;
    struct deduction *slot = &scan->found.at[scan->slot];
    size_t next_alike = slot->next_alike; /* A better instance takes over the old one's place in its bucket. */
    if (scan->slot == scan->found.count) {
        next_alike = scan->buckets[scan->draft.hash % BUCKETS];
        scan->buckets[scan->draft.hash % BUCKETS] = ++scan->found.count;
    }
    nn_deduction_swap(slot, &scan->draft);
    slot->serial = scan->slot;
    slot->next_alike = next_alike;
    nn_deduction_clear(&scan->draft);
    return halted(scan->workspace) || (!scan->keeps_all && !slot->cost);
}

static int by_cost(const void *first, const void *second) {
    const struct deduction *a = first, *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return a->serial < b->serial ? -1 : 1;
}

bool nn_scan(struct scan *scan, const struct board *board, const struct nn_pattern *pattern) {
    return nn_scan_news(scan, board, pattern, ALL_IS_NEW);
}

bool nn_scan_news(struct scan *scan, const struct board *board, const struct nn_pattern *pattern,
                  struct news news) {
    scan->news = news;
    scan->board = board;
    scan->order = pattern->order;
    scan->variant = pattern->variant;
    scan->found.count = 0;
    nn_deduction_clear(&scan->draft);
    if (scan->keeps_all)
        memset(scan->buckets, 0, sizeof scan->buckets);
    pattern->find(scan);
    if (scan->found.count > 1)
        qsort(scan->found.at, scan->found.count, sizeof *scan->found.at, by_cost);
    if (halted(scan->workspace))
        scan->found.count = 0;
    return scan->found.count;
}

void nn_scan_free(struct scan *scan) {
    nn_deduction_free(&scan->draft);
    for (size_t i = 0; i < scan->found.capacity; i++)
        nn_deduction_free(&scan->found.at[i]);
    free(scan->found.at);
}

/* ---- Premises and figures ---- */

void nn_rely(struct scan *scan, int set, nn_digits spared) {
    assert(set >= 0 && set < set_count(scan->board));
    if (scan->wants_premises)
        APPEND(scan->workspace, scan->draft.premises, (struct premise){set, spared});
}

void nn_rely_on_cells(struct scan *scan, cell_set cells, nn_digits spared) {
    EACH_CELL(cell, cells)
        nn_rely(scan, cell, spared);
}

void nn_show(struct scan *scan, int cell, nn_digits digits, nonet_role role) {
    if (scan->wants_words)
        APPEND(scan->workspace, scan->draft.highlights, (nonet_highlight){cell, digits, role});
}

void nn_show_at(struct scan *scan, int house, nn_digits places, nn_digits digits, nonet_role role) {
    EACH_BIT(place, scan->wants_words ? places : 0)
        nn_show(scan, cell_at(scan->board, house, place), digits, role);
}

void nn_show_in(struct scan *scan, cell_set cells, nn_digits digits, nonet_role role) {
    EACH_CELL(cell, cells)
        nn_show(scan, cell, digits, role);
}

void nn_show_house(struct scan *scan, int house) {
    if (!scan->wants_words)
        return;
    for (size_t i = 0; i < scan->draft.houses.count; i++)
        if (scan->draft.houses.at[i] == house)
            return;
    APPEND(scan->workspace, scan->draft.houses, house);
    nn_show_clue(scan, scan->board->layout->houses[house].unit->clue);
}

void nn_show_clue(struct scan *scan, int clue) {
    if (!scan->wants_words || clue == NN_NO_CLUE)
        return;
    for (size_t i = 0; i < scan->draft.clues.count; i++)
        if (scan->draft.clues.at[i] == clue)
            return;
    APPEND(scan->workspace, scan->draft.clues, clue);
}

static bool has_both(const struct nn_model *model, const struct nn_constraint *constraint, int cell,
                     int other) {
    int count = 0;
    for (int i = 0; i < constraint->cell_count; i++)
        count += nn_cells_of(model, constraint)[i] == cell || nn_cells_of(model, constraint)[i] == other;
    return count == 2;
}

int nn_show_sight(struct scan *scan, int cell, int other) {
    const struct layout *layout = scan->board->layout;
    assert(sees(layout, cell, other));
    int house = nn_common_house(layout, cell, other);
    if (!scan->wants_words || (house >= 0 && layout->houses[house].kind != FURTHER))
        return NN_NO_CLUE;
    const struct nn_constraint *constraint = layout->model.constraints;
    while (!has_both(&layout->model, constraint, cell, other) || !nn_all_differ(&layout->model, constraint))
        constraint++;
    nn_show_clue(scan, constraint->clue);
    return constraint->clue;
}

void nn_show_link(struct scan *scan, int from_cell, int from_digit, int to_cell, int to_digit, bool is_strong) {
    if (scan->wants_words)
        APPEND(scan->workspace, scan->draft.links,
               (nonet_link){from_cell, from_digit, to_cell, to_digit, is_strong});
}

void nn_tell(struct scan *scan, const char *format, ...) {
    if (!scan->wants_words)
        return;
    va_list arguments;
    va_start(arguments, format);
    nn_vwrite_words(scan->workspace, &scan->draft.why, format, arguments);
    va_end(arguments);
}

void nn_tell_new_line(struct scan *scan) {
    words *why = &scan->draft.why;
    if (why->count && why->at[why->count - 1] == ' ')
        why->at[why->count - 1] = '\n';
}

void nn_tell_numbered_line(struct scan *scan, int number) {
    nn_tell_new_line(scan);
    nn_tell(scan, "[%n] ", number);
}
