/* Singles. Every cell holds a digit, and every house holds every digit. So when a cell has one candidate left
 * (a naked single), or a digit one place in a house (a hidden single), that candidate is true. A full house is
 * both at once, and is the easiest to see. */
#include "logic/find/singles.h"

static bool keep_single(struct scan *scan, int house, int cell, int digit, const char *why) {
    nn_show_house(scan, house);
    nn_show(scan, cell, nn_digit(digit), NONET_PART);
    nn_tell(scan, why, house, digit);
    return nn_submit(scan);
}

static bool try_full_house(struct scan *scan, int house) {
    int place = 0;
    while (scan->board->filled[cell_at(scan->board, house, place)])
        place++;
    int cell = cell_at(scan->board, house, place);
    if (!marks(scan->board, cell))
        return false;
    int digit = nn_lowest_digit(marks(scan->board, cell));
    nn_fill_in(scan, cell, digit);
    return nn_qualifies(scan, 0) &&
           keep_single(scan, house, cell, digit, "%h has one empty cell and lacks only %d, so ");
}

bool nn_find_full_house(struct scan *scan) {
    const uint8_t *open = scan->board->open;
    for (int house = 0, count = scan->board->layout->house_count; house < count; house++)
        if (open[house] == 1 && try_full_house(scan, house))
            return true;
    return false;
}

static bool try_hidden_single(struct scan *scan, int set) {
    const struct board *board = scan->board;
    int house = house_of_set(board, set), digit = digit_of_set(board, set);
    int cell = cell_at(board, house, first_bit(board->sets[set]));
    nn_fill_in(scan, cell, digit);
    if (!nn_qualifies(scan, 0))
        return false;
    scan->draft.surcharge = kind_of(board, house) == BOX ? 0 : 3; /* It rates 1.2 in a box, and else 1.5. */
    nn_rely(scan, set, 0);
    return keep_single(scan, house, cell, digit, "%h has only one place left for %d, so ");
}

bool nn_find_hidden_single(struct scan *scan) {
    const struct board *board = scan->board;
    for (int set = board->cell_count, end = set_count(board); set < end; set++)
        if (one_bit(board->sets[set]) && try_hidden_single(scan, set))
            return true;
    return false;
}

bool nn_find_naked_single(struct scan *scan) {
    for (int cell = 0; cell < scan->board->cell_count; cell++) {
        nn_digits digits = marks(scan->board, cell);
        if (!one_bit(digits))
            continue;
        nn_fill_in(scan, cell, nn_lowest_digit(digits));
        if (!nn_qualifies(scan, 0))
            continue;
        scan->draft.focus = cell;
        nn_rely(scan, cell, 0);
        nn_show(scan, cell, digits, NONET_PART);
        nn_tell(scan, "Every digit but %D is ruled out of %c, so ", digits, cell);
        if (nn_submit(scan))
            return true;
    }
    return false;
}
