/* Multi-sector locked sets. Take n empty cells, and for each digit some houses that hold all its candidates
 * among them. Call a digit in one of those houses a *link*. Whichever digit a cell takes, it uses up a link,
 * and no link can be used twice. So if there are just n links, the cells use them all, one each. The rest of
 * each house loses its links' digits, and a candidate that would use up two links is false.
 *
 * A naked subset is the case of one house. Two larger shapes are searched for:
 *
 *     . o . | . . . | . o .      In an SK loop, the cells o surround four filled cells #. The links lie in
 *     o # o | . . . | o # o      the rows, boxes and columns of those, which join the cells in a ring.
 *     . o . | . . . | . o .
 *     ------+-------+------      In the general form, the cells are those where four lines cross four or
 *     . o . | . . . | . o .      five others.
 *     o # o | . . . | o # o
 *     . o . | . . . | . o .
 */
#include "logic/find/locked_sets.h"
#include "logic/find/cover.h"

/* Four lines hold all the cells of a block, and four boxes all those of a loop. */
enum { SIDE = 4 };

struct locked_set {
    cell_set cells;
    uint32_t links[DIGIT_SLOTS]; /* The houses of each digit. */
};

/* Finds the fewest links, and returns whether they are as few as the cells. */
static bool is_locked(const struct scan *scan, struct locked_set *set, uint32_t houses) {
    int spare = cell_count(set->cells);
    for (int digit = 1; digit <= 9 && spare >= 0; digit++) {
        cell_set plane = nn_digit_plane(scan->board, digit);
        set->links[digit] = nn_cover(scan->grid, plane & set->cells, houses, SIDE, plane & ~set->cells);
        spare -= bit_count(set->links[digit]);
    }
    return spare == 0;
}

static bool qualifies(struct scan *scan, struct locked_set *set, uint32_t houses) {
    if (!is_locked(scan, set, houses))
        return false;
    for (int digit = 1; digit <= 9; digit++) {
        cell_set once = NO_CELLS, twice = NO_CELLS;
        EACH_BIT(house, set->links[digit]) {
            twice |= once & scan->grid->houses[house];
            once |= scan->grid->houses[house];
        }
        nn_strike_in(scan, (once & ~set->cells) | twice, nn_digit(digit));
    }
    /* Fewer cells first, then more effects. */
    return nn_qualifies(scan, (int64_t)cell_count(set->cells) * CELLS - (int64_t)scan->draft.effects.count);
}

static bool submit(struct scan *scan, const struct locked_set *set) {
    nn_rely_on_cells(scan, set->cells, 0);
    const char *joint = "Their candidates all lie among these: ";
    for (int house = HOUSES - 1; house >= 0; house--) {
        nn_digits digits = 0;
        for (int digit = 1; digit <= 9; digit++)
            digits |= set->links[digit] & bit(house) ? nn_digit(digit) : 0;
        if (!digits)
            continue;
        nn_show_house(scan, house);
        nn_show_in(scan, set->cells & scan->grid->houses[house], digits,
                   kind_of(scan->board, house) == ROW ? NONET_PART : NONET_COUNTERPART);
        nn_tell(scan, "%sthe %D of %h", joint, digits, house);
        joint = "; ";
    }
    int count = cell_count(set->cells);
    scan->draft.focus = first_cell(set->cells);
    nn_tell(scan, ". That is %n digits for %n cells, so the cells use them all up, one each. So ", count,
            count);
    return nn_submit(scan);
}

/* ---- SK loops ---- */

static bool try_loop(struct scan *scan, cell_set corners, cell_set empty) {
    struct locked_set set = {0};
    uint32_t houses = 0;
    EACH_CELL(corner, corners) {
        cell_set in_box = empty & scan->grid->houses[box_of(corner)];
        cell_set across = in_box & scan->grid->houses[row_of(corner)];
        cell_set down = in_box & scan->grid->houses[column_of(corner)];
        if (!any(across) || !any(down))
            return false;
        set.cells |= across | down;
        houses |= houses_of(corner);
    }
    if (!qualifies(scan, &set, houses))
        return false;
    nn_tell(scan, "The empty cells that share a box and a line with %E form a loop. ", corners);
    return submit(scan, &set);
}

bool nn_find_sk_loop(struct scan *scan) {
    cell_set empty = nn_cells_with(scan->board, 1, 9), filled = ALL_CELLS & ~empty;
    EACH_CELL(first, filled)
        EACH_CELL(last, filled) {
            if (last / 27 <= first / 27 || last % 9 / 3 <= first % 9 / 3)
                continue;
            int width = last % 9 - first % 9;
            cell_set corners = only(first) | only(first + width) | only(last - width) | only(last);
            if (within(corners, filled) && try_loop(scan, corners, empty))
                return true;
        }
    return false;
}

/* ---- Where lines cross ---- */

/* Links in boxes are left out of the quick count, and may save this many. */
enum { SAVED_BY_BOXES = 2 };

/* For each k, the digits that occur in more than k of some lines. */
struct tally {
    nn_digits in_more_than[SIDE];
};

static void add_to_tally(struct tally *tally, nn_digits digits) {
    for (int k = SIDE - 1; k > 0; k--)
        tally->in_more_than[k] |= tally->in_more_than[k - 1] & digits;
    tally->in_more_than[0] |= digits;
}

struct block_search {
    struct scan *scan;
    int lines[SIDE];
    int first_cross, fewest_crosses;
    int filled[9]; /* How many of each cross line's four cells are. */
};

struct block {
    uint32_t crosses; /* As places in the lines. */
    int cross_count, filled;
    nn_digits in_line[SIDE];
    struct tally in_crosses;
};

/* The links that it takes if each digit has only lines, or only cross lines. */
static int quick_count(const struct block *block) {
    struct tally in_lines = {0};
    for (int i = 0; i < SIDE; i++)
        add_to_tally(&in_lines, block->in_line[i]);
    int count = 0;
    for (int k = 0; k < SIDE; k++)
        count += bit_count(in_lines.in_more_than[k] & block->in_crosses.in_more_than[k]);
    return count;
}

static bool try_block(const struct block_search *search, const struct block *block) {
    struct scan *scan = search->scan;
    if (quick_count(block) > SIDE * block->cross_count - block->filled + SAVED_BY_BOXES)
        return false;
    struct locked_set set = {0};
    uint32_t lines = 0;
    for (int i = 0; i < SIDE; i++) {
        lines |= bit(search->lines[i]);
        set.cells |= nn_cells_at(scan->board, search->lines[i], block->crosses);
    }
    EACH_CELL(cell, set.cells)
        set.cells &= scan->board->filled[cell] ? ~only(cell) : ALL_CELLS;
    if (!qualifies(scan, &set, ALL_HOUSES))
        return false;
    nn_tell(scan, "Take the empty cells where %H cross %L. ", lines, search->first_cross, block->crosses);
    return submit(scan, &set);
}

static bool add_crosses(const struct block_search *search, const struct block *block, int from) {
    const struct board *board = search->scan->board;
    if (block->cross_count >= search->fewest_crosses && try_block(search, block))
        return true;
    for (int cross = from; cross < 9 && block->cross_count <= SIDE; cross++) {
        if (block->filled + search->filled[cross] > search->scan->order)
            continue;
        struct block wider = *block;
        wider.crosses |= bit(cross);
        wider.cross_count++;
        wider.filled += search->filled[cross];
        nn_digits digits = 0;
        for (int i = 0; i < SIDE; i++) {
            nn_digits own = marks(board, cell_at(board, search->lines[i], cross));
            wider.in_line[i] |= own;
            digits |= own;
        }
        add_to_tally(&wider.in_crosses, digits);
        if (add_crosses(search, &wider, cross + 1))
            return true;
    }
    return false;
}

static bool search_lines(struct block_search search, int first_line, uint32_t lines) {
    const struct board *board = search.scan->board;
    int count = 0;
    EACH_BIT(line, lines) {
        search.lines[count++] = first_line + line;
        for (int cross = 0; cross < 9; cross++)
            search.filled[cross] += board->filled[cell_at(board, first_line + line, cross)] != 0;
    }
    return add_crosses(&search, &(struct block){0}, 0);
}

bool nn_find_multi_sector_set(struct scan *scan) {
    struct block_search rows = {scan, .first_cross = FIRST_COLUMN, .fewest_crosses = SIDE};
    /* A square block has been seen from its rows. */
    struct block_search columns = {scan, .first_cross = FIRST_ROW, .fewest_crosses = SIDE + 1};
    for (uint32_t lines = 0; lines < bit(9); lines++)
        if (bit_count(lines) == SIDE &&
            (search_lines(rows, FIRST_ROW, lines) || search_lines(columns, FIRST_COLUMN, lines)))
            return true;
    return false;
}
