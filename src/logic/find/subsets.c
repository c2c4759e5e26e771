/* Naked subsets, hidden subsets and plain fish. They are one argument: if n things must each have a partner of
 * their own, and have only n partners between them, then they use all of those up, and nothing else can have
 * one.
 *
 *                  The n things           Their n partners       What loses the partners
 *     naked        cells of a house       digits                 the house's other cells
 *     hidden       digits in a house      cells                  the other digits
 *     fish         rows, for one digit    columns                the other rows
 *
 * The partners of each thing are a bit mask, so all three are a search for n masks with n bits in all.
 */
#include "logic/find/subsets.h"
#include "logic/find/choose.h"
#include "logic/quad.h"

/* Searches among the items that have from 2 to `order` bits. */
static bool search_items(struct scan *scan, const nn_digits *items, int subject, const void *context,
                         bool (*visit)(const struct subset_search *, uint32_t, nn_digits)) {
    uint32_t usable = sets_with(items, scan->board->digits, 2, scan->order);
    if (!several_bits(usable))
        return false;
    struct subset_search search = {scan, items, scan->order, visit, subject, context};
    return nn_choose(&search, usable, scan->order, 0, 0);
}

/* ---- Naked subsets ---- */

/* The crossing with another house that holds all these places and has one of the digits elsewhere. */
static const struct crossing *second_house(const struct board *board, int house, nn_digits at,
                                           nn_digits digits) {
    for (size_t i = 0; i < board->layout->crossing_count; i++) {
        const struct crossing *crossing = &board->layout->crossings[i];
        if (crossing->base == house && !(at & ~crossing->in_base))
            EACH_DIGIT(digit, digits)
                if (places(board, crossing->cover, digit) & ~crossing->in_cover)
                    return crossing;
    }
    return NULL;
}

static bool visit_naked(const struct subset_search *search, uint32_t at, nn_digits digits) {
    struct scan *scan = search->scan;
    int house = search->subject;
    const struct crossing *second =
        scan->variant & LOCKED ? second_house(scan->board, house, at, digits) : NULL;
    if (scan->variant & LOCKED && !second)
        return false;
    nn_strike_at(scan, house, ~at, digits);
    if (second && scan->draft.effects.count)
        nn_strike_at(scan, second->cover, ~second->in_cover, digits);
    if (!nn_qualifies(scan, 0))
        return false;
    EACH_BIT(place, at)
        nn_rely(scan, cell_at(scan->board, house, place), digits);
    nn_show_house(scan, house);
    nn_show_at(scan, house, at, digits, NONET_PART);
    if (scan->is_brief) {
        nn_tell(scan, "%P use up %D, so ", house, at, digits);
        return nn_submit(scan);
    }
    nn_tell(scan, "The %w cells %P can hold only %D, and between them they use up these digits in %h",
            scan->order, house, at, digits, house);
    if (second) {
        nn_show_house(scan, second->cover);
        nn_tell(scan, " and in %h", second->cover);
    }
    nn_tell(scan, ". So ");
    return nn_submit(scan);
}

bool nn_find_naked_subset(struct scan *scan) {
    const struct board *board = scan->board;
    /* With fewer empty cells, the scale leaves it to the smaller hidden subset that the other cells make. */
    int least_open = scan->for_rating ? 2 * scan->order : scan->order + 1;
    nn_digits items[PADDED_SIZE] = {0};
    for (int house = 0; house < board->layout->house_count; house++) {
        if (board->open[house] < least_open || !has_news_of_house(scan->news, house))
            continue;
        for (int place = 0; place < board->digits; place++)
            items[place] = marks(board, cell_at(board, house, place));
        if (search_items(scan, items, house, NULL, visit_naked))
            return true;
    }
    return false;
}

/* ---- Hidden subsets ---- */

static void tell_hidden(struct scan *scan, int house, nn_digits digits, nn_digits at) {
    EACH_DIGIT(digit, digits)
        nn_rely(scan, set_of(scan->board, house, digit), at);
    nn_show_house(scan, house);
    nn_show_at(scan, house, at, digits, NONET_PART);
    if (scan->is_brief)
        nn_tell(scan, "%h needs %P for %D, ", house, house, at, digits);
    else
        nn_tell(scan, "In %h, the digits %D fit only in %P, and so they fill these %w cells. ", house, digits,
                house, at, scan->order);
}

static bool visit_hidden(const struct subset_search *search, uint32_t digits, nn_digits at) {
    struct scan *scan = search->scan;
    nn_strike_at(scan, search->subject, at, ~digits);
    if (!nn_qualifies(scan, 0))
        return false;
    tell_hidden(scan, search->subject, digits, at);
    nn_tell(scan, scan->is_brief ? "so " : "So ");
    return nn_submit(scan);
}

static bool visit_direct(const struct subset_search *search, uint32_t digits, nn_digits at) {
    struct scan *scan = search->scan;
    int house = search->subject;
    for (int digit = 1; digit <= scan->board->digits; digit++) {
        nn_digits all = places(scan->board, house, digit), outside = all & ~at;
        if (outside == all || !one_bit(outside))
            continue;
        nn_fill_in(scan, cell_at(scan->board, house, first_bit(outside)), digit);
        if (!nn_qualifies(scan, 0))
            continue;
        tell_hidden(scan, house, digits, at);
        nn_rely(scan, set_of(scan->board, house, digit), at);
        nn_tell(scan, "That leaves one place there for %d, so ", digit);
        if (nn_submit(scan))
            return true;
    }
    return false;
}

bool nn_find_hidden_subset(struct scan *scan) {
    const struct board *board = scan->board;
    bool direct = scan->variant & DIRECT;
    int least_open = (scan->for_rating && !direct ? 2 * scan->order : scan->order) + 1;
    for (int house = 0; house < board->layout->house_count; house++)
        if (board->open[house] >= least_open && has_news_of_house(scan->news, house) &&
            search_items(scan, places_of_all(board, house), house, NULL, direct ? visit_direct : visit_hidden))
            return true;
    return false;
}

/* ---- Plain fish ---- */

/* A place in a row is a column, and the other way round. In this X-wing, rows 1 and 3 have the digit only in
 * columns 2 and 5. They cannot share a column, so they take one each, and no x can have the digit.
 *
 *     . 5 . | . 5 . | . . .
 *       x   |   x   |
 *     . 5 . | . 5 . | . . .
 *       x   |   x   |
 */

/* The lines of one grid. */
struct fish_lines {
    enum house_kind kind; /* Of the bases. */
    int first_base, first_cover;
};

static bool visit_fish(const struct subset_search *search, uint32_t bases, nn_digits covers) {
    struct scan *scan = search->scan;
    const struct board *board = scan->board;
    const struct fish_lines *lines = search->context;
    enum house_kind kind = lines->kind;
    int digit = search->subject, first_base = lines->first_base, first_cover = lines->first_cover;
    EACH_BIT(cover, covers)
        nn_strike_at(scan, first_cover + cover, places(board, first_cover + cover, digit) & ~bases,
                     nn_digit(digit));
    /* The scale's order: columns before rows, then by the bases, then by the digit. */
    if (!nn_qualifies(scan, (int64_t)(first_base + 1) << 40 | (int64_t)bases << 8 | digit))
        return false;
    EACH_BIT(base, bases) {
        nn_rely(scan, set_of(board, first_base + base, digit), covers);
        nn_show_house(scan, first_base + base);
        nn_show_at(scan, first_base + base, covers, nn_digit(digit), NONET_PART);
    }
    EACH_BIT(cover, covers)
        nn_show_house(scan, first_cover + cover);
    scan->draft.focus_count = scan->order;
    if (scan->is_brief)
        nn_tell(scan, "%L have %d only in %L, so ", first_base, bases, digit, first_cover, covers);
    else
        nn_tell(
            scan,
            "In %L, %d fits only in %L. These %w %s each need their own %d, which uses up the %d of each of "
            "those %s. So ",
            first_base, bases, digit, first_cover, covers, scan->order, kind == ROW ? "rows" : "columns", digit,
            digit, kind == ROW ? "columns" : "rows");
    return nn_submit(scan);
}

static bool search_lines(struct scan *scan, const struct fish_lines *lines) {
    const struct board *board = scan->board;
    int least_missing = scan->for_rating ? 2 * scan->order : scan->order + 1;
    nn_digits items[PADDED_SIZE] = {0};
    EACH_DIGIT(digit, scan->news.digits & nn_all_digits(board->digits)) {
        /* The board counts a digit in all its grids together. */
        if (board->layout->grid_count == 1 && board->digits - board->placed[digit] < least_missing)
            continue;
        for (int line = 0; line < board->digits; line++)
            items[line] = places(board, lines->first_base + line, digit);
        if (search_items(scan, items, digit, lines, visit_fish))
            return true;
    }
    return false;
}

bool nn_find_basic_fish(struct scan *scan) {
    const struct layout *layout = scan->board->layout;
    for (int grid = 0; grid < layout->grid_count; grid++) {
        int column = layout->first[COLUMN] + grid * layout->digits,
            row = layout->first[ROW] + grid * layout->digits;
        if (search_lines(scan, &(struct fish_lines){COLUMN, column, row}) ||
            search_lines(scan, &(struct fish_lines){ROW, row, column}))
            return true;
    }
    return false;
}
