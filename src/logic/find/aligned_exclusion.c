/* Aligned exclusion. Take two or three cells, and list the ways to fill them. A cell that sees them all, an
 * excluder, cannot have any of their digits, so a way that uses all its candidates is impossible. The true way
 * is among those that are left, and so a candidate that is in none of them is false.
 *
 *     The cells are 12 and 345, and see the excluders 13 and 23.
 *     The ways 1 3 and 2 3 would each empty an excluder, so the second cell is not 3.
 */
#include "logic/find/aligned_exclusion.h"

#include <string.h>

struct alignment {
    int cells[3]; /* A pair has its second cell twice. */
    nn_digits excluders[PEERS];
    int excluder_count;
};

/* The digits that would empty an excluder, once these are used. */
static inline nn_digits last_digits(const struct alignment *alignment, nn_digits used) {
    nn_digits last = 0;
    for (int i = 0; i < alignment->excluder_count; i++) {
        nn_digits left = alignment->excluders[i] & ~used;
        last |= left * !several_bits(left);
    }
    return last;
}

/* All digits if two of the cells see each other, and else none. */
static nn_digits must_differ(const struct scan *scan, const struct alignment *alignment, int one, int other) {
    return -(nn_digits)has(scan->grid->peers[alignment->cells[one]], alignment->cells[other]);
}

static void strike_unused(struct scan *scan, const struct alignment *alignment) {
    const int *cells = alignment->cells;
    nn_digits a_b = must_differ(scan, alignment, 0, 1), a_c = must_differ(scan, alignment, 0, 2),
              b_c = must_differ(scan, alignment, 1, 2), used[3] = {0};
    EACH_DIGIT(first, marks(scan->board, cells[0])) {
        nn_digits a = nn_digit(first),
                  seconds = marks(scan->board, cells[1]) & ~(a & a_b) & ~last_digits(alignment, a);
        if (scan->order == 2) {
            used[0] |= a * (seconds != 0);
            used[1] |= seconds;
            continue;
        }
        EACH_DIGIT(second, seconds) {
            nn_digits b = nn_digit(second);
            nn_digits thirds =
                marks(scan->board, cells[2]) & ~(a & a_c) & ~(b & b_c) & ~last_digits(alignment, a | b);
            used[0] |= a * (thirds != 0);
            used[1] |= b * (thirds != 0);
            used[2] |= thirds;
        }
    }
    for (int i = 0; i < scan->order; i++)
        if (used[i] != marks(scan->board, cells[i]))
            nn_strike(scan, cells[i], ~used[i]);
}

static void tell_exclusion(struct scan *scan, cell_set cells, cell_set excluders) {
    scan->draft.focus = first_cell(cells);
    nn_rely_on_cells(scan, cells | excluders, 0);
    nn_show_in(scan, cells, nn_all_digits(9), NONET_PART);
    nn_show_in(scan, excluders, nn_all_digits(9), NONET_COUNTERPART);
    nn_tell(scan,
            "List the ways to fill %C. Cross out those that repeat a digit in a unit, and those that leave "
            "nothing for a cell they all see:",
            cells);
    EACH_CELL(cell, excluders)
        nn_tell(scan, "%s %c (%O)", cell == first_cell(excluders) ? "" : ",", cell, marks(scan->board, cell));
    nn_tell(scan, ". The ways that remain show that ");
}

/* A digit that no excluder has is a way out for its cell, whatever the others are, unless they have it too. A
 * cell without one can be left with nothing. But if it is the only such cell, that must be the work of one
 * digit, through excluders that have two. */
static bool may_exclude(const struct scan *scan, const struct alignment *alignment) {
    nn_digits of_any = 0, of_pairs = 0;
    for (int i = 0; i < alignment->excluder_count; i++) {
        of_any |= alignment->excluders[i];
        of_pairs |= alignment->excluders[i] * two_bits(alignment->excluders[i]);
    }
    nn_digits ways_out = 0, shared = 0;
    int trapped = 0;
    for (int i = 0; i < scan->order; i++) {
        nn_digits own = marks(scan->board, alignment->cells[i]);
        trapped += !(own & ~of_any) + !(own & ~of_pairs);
        shared |= ways_out & own;
        ways_out |= own & ~of_any;
    }
    return (trapped > 1) | (shared && scan->order == 3);
}

static bool try_exclusion(struct scan *scan, int a, int b, int c, cell_set common) {
    struct alignment alignment;
    alignment.excluder_count = 0;
    nn_digits digits = marks(scan->board, a) | marks(scan->board, b) | marks(scan->board, c);
    EACH_CELL(cell, common) {
        alignment.excluders[alignment.excluder_count] = marks(scan->board, cell);
        alignment.excluder_count += !(marks(scan->board, cell) & ~digits);
    }
    memcpy(alignment.cells, (const int[]){a, b, c}, sizeof alignment.cells);
    if (!alignment.excluder_count || !may_exclude(scan, &alignment))
        return false;
    strike_unused(scan, &alignment);
    if (!nn_qualifies(scan, 0))
        return false;
    cell_set excluders = NO_CELLS;
    EACH_CELL(cell, common)
        excluders |= marks(scan->board, cell) & ~digits ? NO_CELLS : only(cell);
    tell_exclusion(scan, only(a) | only(b) | only(c), excluders);
    return nn_submit(scan);
}

static cell_set seeing_several(const struct grid9 *grid, cell_set cells) {
    cell_set once = NO_CELLS, twice = NO_CELLS;
    EACH_CELL(cell, cells) {
        twice |= once & grid->peers[cell];
        once |= grid->peers[cell];
    }
    return twice;
}

/* The last cells that would give an alignment some news: in one of its cells, or in an excluder. To lose an
 * excluder cannot help. */
static cell_set with_news(const struct scan *scan, cell_set chosen, cell_set excluders) {
    cell_set changed = scan->news.cells;
    return any(chosen & changed) ? ALL_CELLS : changed | nn_seeing_any(scan->grid, excluders & changed);
}

/* The third cell is an excluder of one of the first two. They come in the order of those two's peers. */
static bool try_thirds(struct scan *scan, int a, int b, cell_set excluders) {
    const struct grid9 *grid = scan->grid;
    cell_set chosen = only(a) | only(b), common = excluders & grid->peers[a] & grid->peers[b];
    cell_set thirds = excluders & (grid->peers[a] | grid->peers[b]) & ~chosen & with_news(scan, chosen, common);
    if (any(thirds))
        thirds &= seeing_several(grid, common);
    for (int i = 0; any(thirds); i++) {
        cell_set in_house = thirds & grid->houses[house_of(i < 3 ? a : b, i % 3)];
        EACH_CELL(c, in_house)
            if (try_exclusion(scan, a, b, c, common & grid->peers[c]))
                return true;
        thirds &= ~in_house;
    }
    return false;
}

bool nn_find_exclusion(struct scan *scan) {
    cell_set excluders = nn_cells_with(scan->board, 2, scan->order), earlier = NO_CELLS;
    bool is_pair = scan->order == 2;
    EACH_CELL(b, nn_cells_with(scan->board, 2, 9)) {
        cell_set own = excluders & scan->grid->peers[b], firsts = earlier & seeing_several(scan->grid, own);
        EACH_CELL(a, is_pair ? firsts & with_news(scan, only(b), own) : firsts)
            if (is_pair ? try_exclusion(scan, a, b, b, own & scan->grid->peers[a])
                        : try_thirds(scan, a, b, excluders))
                return true;
        earlier |= only(b);
    }
    return false;
}
