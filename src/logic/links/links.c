/* Works out the rivals of every candidate. */
#include "logic/links/links.h"
#include "base/array.h"
#include "logic/clues/narrow.h"
#include "logic/clues/tell.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINKING_CELLS = 5 }; /* In a clue with more empty cells, a link is too hard to see. */

void nn_links_free(struct links *links) {
    if (!links)
        return;
    void *lists[] = {links->candidates.at, links->rows.at,   links->groups.at,    links->strong.at,
                     links->stops.at,      links->stamps.at, links->spare_rows.at};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    free(links);
}

uint64_t *nn_spare_rows(struct scan *scan, int count) {
    struct links *links = scan->workspace->links;
    size_t length = (size_t)count * (size_t)links->words;
    if (!RESERVE(scan->workspace, links->spare_rows, length))
        return NULL;
    return memset(links->spare_rows.at, 0, length * sizeof *links->spare_rows.at);
}

static void link_peers(struct links *links, const struct board *board, int number) {
    struct candidate own = links->candidates.at[number];
    uint64_t *row = rivals_of(links, number);
    EACH_DIGIT(digit, marks(board, own.cell) & ~nn_digit(own.digit))
        put_in(row, number_of(links, own.cell, digit));
    const struct peer_list *peers = &board->layout->peer_lists[own.cell];
    for (const uint16_t *peer = peers->at; peer < peers->at + peers->count; peer++)
        if (marks(board, *peer) & nn_digit(own.digit))
            put_in(row, number_of(links, *peer, own.digit));
}

static bool can_link(const struct board *board, const struct condition *condition) {
    int empty = count_empty(board, condition);
    return empty >= 2 && empty <= MOST_LINKING_CELLS;
}

/* Narrows the clue memory's board as the candidate would. The caller undoes that. */
static void suppose(struct scan *scan, const struct condition *condition, struct candidate candidate) {
    nn_digits *allowed = scan->workspace->clues->allowed;
    allowed[candidate.cell] = nn_digit(candidate.digit);
    if (!nn_narrow_primitive(scan->workspace, condition, allowed))
        nn_undo_narrowing(scan, condition->cells, condition->cell_count, allowed);
}

static void link_through(struct scan *scan, const struct condition *condition, struct candidate own) {
    struct links *links = scan->workspace->links;
    nn_digits *allowed = scan->workspace->clues->allowed;
    int number = number_of(links, own.cell, own.digit);
    suppose(scan, condition, own);
    for (const int32_t *cell = condition->cells; cell < condition->cells + condition->cell_count; cell++)
        EACH_DIGIT(digit, marks(scan->board, *cell) & ~allowed[*cell]) {
            put_in(rivals_of(links, number), number_of(links, *cell, digit));
            put_in(rivals_of(links, number_of(links, *cell, digit)), number);
        }
    nn_undo_narrowing(scan, condition->cells, condition->cell_count, allowed);
}

static bool build(struct scan *scan, struct links *links) {
    const struct board *board = scan->board;
    links->candidates.count = 0;
    for (int cell = 0; cell < board->cell_count; cell++) {
        links->marks[cell] = marks(board, cell);
        links->filled[cell] = board->filled[cell];
        links->first_of_cell[cell] = (int)links->candidates.count;
        EACH_DIGIT(digit, marks(board, cell))
            APPEND(scan->workspace, links->candidates, (struct candidate){cell, digit});
    }
    links->count = (int)links->candidates.count;
    links->words = links->count / 64 + 1;
    size_t size = (size_t)links->count * (size_t)links->words;
    if (scan->workspace->out_of_memory || !RESERVE(scan->workspace, links->rows, size + 1))
        return false;
    memset(links->rows.at, 0, size * sizeof *links->rows.at);
    for (int number = 0; number < links->count; number++)
        link_peers(links, board, number);
    const struct conditions *conditions = &board->layout->conditions;
    for (const struct condition *own = conditions->at;
         own && own < conditions->at + conditions->primitive_count; own++)
        for (int i = can_link(board, own) ? own->cell_count : 0; i--;)
            EACH_DIGIT(digit, marks(board, own->cells[i]))
                link_through(scan, own, (struct candidate){own->cells[i], digit});
    nn_should_halt(scan->workspace, links->count / 4);
    return !scan->workspace->out_of_memory;
}

static bool are_for(const struct links *links, const struct board *board) {
    size_t cell_count = (size_t)board->cell_count;
    return links->layout == board->layout && links->serial == board->layout->serial &&
           !memcmp(links->marks, board->sets, cell_count * sizeof *links->marks) &&
           !memcmp(links->filled, board->filled, cell_count);
}

struct links *nn_links_of(struct scan *scan) {
    struct workspace *workspace = scan->workspace;
    if (!workspace->links)
        workspace->links = nn_allocate(workspace, sizeof *workspace->links);
    struct links *links = workspace->links;
    if (!links || !nn_clue_memory(scan))
        return NULL;
    if (!are_for(links, scan->board)) {
        links->layout = build(scan, links) ? scan->board->layout : NULL;
        links->serial = scan->board->layout->serial;
    }
    return links->layout ? links : NULL;
}

void nn_strike_common(struct scan *scan, const uint64_t *row, const uint64_t *other) {
    const struct links *links = scan->workspace->links;
    for (int word = 0; word < links->words; word++)
        for (uint64_t left = row[word] & other[word]; left; left &= left - 1) {
            struct candidate candidate = links->candidates.at[64 * word + __builtin_ctzll(left)];
            nn_strike(scan, candidate.cell, nn_digit(candidate.digit));
        }
}

/* ---- Why two candidates are rivals ---- */

static bool rules_out(struct scan *scan, const struct condition *condition, struct candidate own,
                      struct candidate other) {
    nn_digits *allowed = scan->workspace->clues->allowed;
    int cells_inside = 0;
    for (int i = 0; i < condition->cell_count; i++)
        cells_inside += condition->cells[i] == own.cell || condition->cells[i] == other.cell;
    if (cells_inside < 2 || !can_link(scan->board, condition))
        return false;
    suppose(scan, condition, own);
    bool is_gone = !(allowed[other.cell] & nn_digit(other.digit));
    nn_undo_narrowing(scan, condition->cells, condition->cell_count, allowed);
    return is_gone;
}

int nn_show_rivalry(struct scan *scan, int number, int other) {
    const struct layout *layout = scan->board->layout;
    struct candidate a = scan->workspace->links->candidates.at[number],
                     b = scan->workspace->links->candidates.at[other];
    if (a.cell == b.cell || !(scan->wants_words || scan->wants_premises))
        return NN_NO_CLUE;
    if (a.digit == b.digit && sees(layout, a.cell, b.cell))
        return nn_show_sight(scan, a.cell, b.cell);
    for (int i = 0; i < layout->conditions.primitive_count; i++) {
        const struct condition *condition = &layout->conditions.at[i];
        if (!rules_out(scan, condition, a, b) && !rules_out(scan, condition, b, a))
            continue;
        if (count_empty(scan->board, condition) > 2)
            nn_use_condition(scan, condition);
        nn_show_clue(scan, condition->clue);
        return condition->clue;
    }
    assert(halted(scan->workspace));
    return NN_NO_CLUE;
}

int nn_show_rivalry_with_effects(struct scan *scan, int number) {
    const struct links *links = scan->workspace->links;
    int named = NN_NO_CLUE;
    for (size_t i = 0; i < scan->draft.effects.count; i++) {
        struct nn_effect effect = scan->draft.effects.at[i];
        EACH_DIGIT(digit, effect.places ? 0 : effect.digits) {
            int other = number_of(links, effect.cell, digit);
            if (is_in(rivals_of(links, number), other))
                named = first_clue(named, nn_show_rivalry(scan, number, other));
        }
    }
    return named;
}

void nn_tell_means(struct scan *scan, int clue) {
    if (clue != NN_NO_CLUE)
        nn_tell(scan, "given %K, ", clue);
}
