/* The junior exocet. Two *base* cells B share a box and a line, and have up to four digits between them. Two
 * *targets* T lie in the other boxes of the band, off that line. Three *cross lines* run through the targets
 * and through the cell beside the base.
 *
 *     B B . | . . . | . . .      The companions c have no base digit.
 *     . . . | T m m | c . .      For each base digit, two houses hold all the cells S that have it,
 *     . . . | c . . | T m m      whether as a candidate or placed.
 *     ------+-------+------
 *     . . S | S . . | S . .
 *     . . S | S . . | S . .      and so on, to the last line
 *
 * Take a digit that is true in the base. The cross lines hold it three times, but at most twice among the S. So
 * one copy is in the band, where it cannot see the base and is not in a companion: it is in a target. The base
 * has two digits, so the targets hold just those, one each.
 *
 * A target's digit then has two lines of the band, and in the other target's box it must take the third. It is
 * not on that box's cross line, which leaves two *mirror* cells m.
 *
 * A digit that is sure to be in the base is in just one target. So it is twice among the S, once in each of its
 * two houses, and the rest of those houses lose it. */
#include "logic/find/exocet.h"
#include "logic/find/cover.h"

struct exocet {
    int (*line_of)(int cell), (*cross_of)(int cell);
    cell_set base, band;
    nn_digits digits;
    int targets[2];
    uint32_t crosses, covers[DIGIT_SLOTS];
};

/* As candidates, or placed. */
static nn_digits digits_at(const struct board *board, cell_set cells) {
    nn_digits digits = 0;
    EACH_CELL(cell, cells)
        digits |= allowed_in(board, cell);
    return digits;
}

static cell_set outer_cells(const struct scan *scan, const struct exocet *exocet) {
    cell_set cells = NO_CELLS;
    EACH_BIT(cross, exocet->crosses)
        cells |= scan->grid->houses[cross];
    return cells & ~exocet->band;
}

static bool find_covers(const struct scan *scan, struct exocet *exocet) {
    cell_set outer = outer_cells(scan, exocet);
    EACH_DIGIT(digit, exocet->digits) {
        cell_set having = NO_CELLS;
        EACH_CELL(cell, outer)
            having |= allowed_in(scan->board, cell) & nn_digit(digit) ? only(cell) : NO_CELLS;
        exocet->covers[digit] = nn_cover(scan->grid, having, ALL_HOUSES, 2, NO_CELLS);
        if (!any(having) || exocet->covers[digit] == NO_COVER)
            return false;
    }
    return true;
}

static cell_set mirror_of(const struct scan *scan, const struct exocet *exocet, int index) {
    const cell_set *houses = scan->grid->houses;
    int target = exocet->targets[index], other = exocet->targets[!index];
    return houses[box_of(other)] & ~houses[exocet->line_of(first_cell(exocet->base))] &
           ~houses[exocet->line_of(target)] & ~houses[exocet->cross_of(other)];
}

static void tell_pattern(struct scan *scan, const struct exocet *exocet) {
    cell_set targets = only(exocet->targets[0]) | only(exocet->targets[1]);
    scan->draft.focus = first_cell(exocet->base);
    nn_rely_on_cells(scan, exocet->base, 0);
    nn_rely_on_cells(scan, targets, ~exocet->digits);
    nn_show_in(scan, exocet->base | targets, exocet->digits, NONET_PART);
    nn_show_in(scan, outer_cells(scan, exocet), exocet->digits, NONET_COUNTERPART);
    EACH_BIT(cross, exocet->crosses) {
        nn_show_house(scan, cross);
        EACH_DIGIT(digit, exocet->digits)
            nn_rely(scan, set_of(scan->board, cross, digit), 0);
    }
    uint32_t lines = 0;
    EACH_CELL(cell, exocet->band)
        lines |= bit(exocet->line_of(cell));
    nn_tell(
        scan,
        "The base cells %C take two of %D. %H need three of each digit, but have room for at most two outside "
        "%H",
        exocet->base, exocet->digits, exocet->crosses, lines);
    EACH_DIGIT(digit, exocet->digits)
        nn_tell(scan, "%s the %d only in %H", digit == nn_lowest_digit(exocet->digits) ? ":" : ";", digit,
                exocet->covers[digit]);
    nn_tell(scan,
            ". The third copy of a base cell's digit cannot see that cell, which leaves only %C. These two "
            "targets therefore hold the same digits as the base. ",
            targets);
}

/* The base's box or line, if that has the digit only in the base; else -1. */
static int house_that_confines(const struct scan *scan, const struct exocet *exocet, int digit) {
    int cell = first_cell(exocet->base);
    EACH_BIT(house, bit(box_of(cell)) | bit(exocet->line_of(cell)))
        if (within(nn_cells_at(scan->board, house, places(scan->board, house, digit)), exocet->base))
            return house;
    return -1;
}

/* Returns those of the sure digits that go from any cell. */
static nn_digits strike_sure_digits(struct scan *scan, const struct exocet *exocet) {
    nn_digits struck = 0;
    EACH_DIGIT(digit, exocet->digits) {
        if (house_that_confines(scan, exocet, digit) < 0)
            continue;
        cell_set cells = scan->grid->peers[exocet->targets[0]] & scan->grid->peers[exocet->targets[1]];
        EACH_BIT(house, exocet->covers[digit])
            cells |= scan->grid->houses[house] & ~outer_cells(scan, exocet);
        nn_strike_in(scan, cells, nn_digit(digit));
        struck |= nn_digits_in(scan->board, cells) & nn_digit(digit);
    }
    return struck;
}

static void tell_sure_digit(struct scan *scan, const struct exocet *exocet, int digit) {
    int house = house_that_confines(scan, exocet, digit);
    nn_rely(scan, set_of(scan->board, house, digit), 0);
    nn_tell(scan,
            "%h has its %d in the base, so one target is %d, and the other two copies use up the %d of %H. ",
            house, digit, digit, digit, exocet->covers[digit]);
}

static bool try_exocet(struct scan *scan, struct exocet *exocet) {
    if (!find_covers(scan, exocet))
        return false;
    nn_digits unmirrored[2], in_targets = 0;
    for (int i = 0; i < 2; i++) {
        nn_digits own = marks(scan->board, exocet->targets[i]) & exocet->digits;
        unmirrored[i] = own & ~digits_at(scan->board, mirror_of(scan, exocet, i));
        nn_strike(scan, exocet->targets[i], ~own | unmirrored[i]);
        in_targets |= own & ~unmirrored[i];
    }
    nn_strike_in(scan, exocet->base, ~in_targets);
    nn_digits sure = strike_sure_digits(scan, exocet);
    if (!nn_qualifies(scan, bit_count(exocet->digits)))
        return false;
    tell_pattern(scan, exocet);
    for (int i = 0; i < 2; i++) {
        cell_set mirror = mirror_of(scan, exocet, i);
        if (!unmirrored[i])
            continue;
        nn_rely_on_cells(scan, mirror, ~unmirrored[i]);
        nn_show_in(scan, mirror, exocet->digits, NONET_FIN);
        nn_tell(scan, "%h then has room for the digit of %c only in %E. ", box_of(first_cell(mirror)),
                exocet->targets[i], mirror);
    }
    EACH_DIGIT(digit, sure)
        tell_sure_digit(scan, exocet, digit);
    nn_tell(scan, "So ");
    return nn_submit(scan);
}

/* `beside` is the third cell that the base's box shares with its line. */
static bool try_base(struct scan *scan, struct exocet *exocet, int beside) {
    const cell_set *houses = scan->grid->houses;
    cell_set off_line = exocet->band & ~houses[exocet->line_of(beside)] & ~houses[box_of(beside)];
    cell_set targets = NO_CELLS;
    EACH_CELL(cell, off_line) {
        cell_set companion = off_line & houses[exocet->cross_of(cell)] & ~only(cell);
        if (marks(scan->board, cell) & exocet->digits && !(digits_at(scan->board, companion) & exocet->digits))
            targets |= only(cell);
    }
    EACH_CELL(first, targets) {
        targets &= ~only(first);
        EACH_CELL(second, targets & ~houses[box_of(first)]) {
            exocet->targets[0] = first;
            exocet->targets[1] = second;
            exocet->crosses =
                bit(exocet->cross_of(beside)) | bit(exocet->cross_of(first)) | bit(exocet->cross_of(second));
            if (try_exocet(scan, exocet))
                return true;
        }
    }
    return false;
}

static bool search_lines(struct scan *scan, struct exocet exocet) {
    const cell_set *houses = scan->grid->houses;
    cell_set empty = nn_cells_with(scan->board, 1, 9);
    for (int beside = 0; beside < CELLS; beside++) {
        int line = exocet.line_of(beside), first_line = line - line % 3;
        exocet.base = houses[line] & houses[box_of(beside)] & ~only(beside);
        exocet.band = houses[first_line] | houses[first_line + 1] | houses[first_line + 2];
        exocet.digits = nn_digits_in(scan->board, exocet.base);
        int count = bit_count(exocet.digits);
        if (within(exocet.base, empty) && count >= 2 && count <= 4 && try_base(scan, &exocet, beside))
            return true;
    }
    return false;
}

bool nn_find_exocet(struct scan *scan) {
    return search_lines(scan, (struct exocet){.line_of = row_of, .cross_of = column_of}) ||
           search_lines(scan, (struct exocet){.line_of = column_of, .cross_of = row_of});
}
