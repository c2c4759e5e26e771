/* The bivalue universal grave, or BUG: a board on which every empty cell has two candidates, and every digit
 * two places in each house that lacks it.
 *
 * Take any solution of such a board, and give each empty cell its other candidate. Of a digit's two places in a
 * house, the one that had it loses it and the other gains it, so this is a solution too. A BUG therefore never
 * has just one. If a board would be a BUG but for a few extra candidates, one of the extras is true.
 *
 * From there the types go as for any deadly pattern, with the cells that have extras as the roof. */
#include "logic/find/bug.h"
#include "logic/find/choose.h"

struct bug {
    cell_set cells; /* Those with extras. */
    int first;
    nn_digits extras[CELLS], all_extras;
};

/* Where a digit has other than two places in a house, one of them is an extra, and it must be in a cell that
 * has a candidate to spare. Returns false if that shows that the board is no BUG. */
static bool note_extra(const struct board *board, struct bug *bug, int house, int digit) {
    nn_digits at = places(board, house, digit);
    if (!at || two_bits(at))
        return true;
    int cell = 0, crowded = 0;
    EACH_BIT(place, at)
        if (bit_count(marks(board, cell_at(board, house, place))) > 2) {
            cell = cell_at(board, house, place);
            crowded++;
        }
    if (crowded != 1)
        return crowded > 1; /* Another house may tell which of them it is. */
    if (!bug->all_extras)
        bug->first = cell;
    bug->cells |= only(cell);
    bug->extras[cell] |= nn_digit(digit);
    bug->all_extras |= nn_digit(digit);
    return several_bits(marks(board, cell) & ~bug->extras[cell]);
}

static bool find_extras(const struct board *board, struct bug *bug) {
    static const int first_houses[] = {0, FIRST_ROW, FIRST_COLUMN};
    for (int kind = 0; kind < 3; kind++)
        for (int house = first_houses[kind]; house < first_houses[kind] + 9; house++)
            for (int digit = 1; digit <= 9; digit++)
                if (!note_extra(board, bug, house, digit))
                    return false;
    return bug->all_extras;
}

static bool is_bug(const struct board *board, const struct bug *bug) {
    for (int cell = 0; cell < CELLS; cell++)
        if (!board->filled[cell] && !two_bits(marks(board, cell) & ~bug->extras[cell]))
            return false;
    for (int house = 0; house < HOUSES; house++)
        for (int digit = 1; digit <= 9; digit++) {
            int count = 0;
            EACH_BIT(place, places(board, house, digit))
                count += !(bug->extras[cell_at(board, house, place)] & nn_digit(digit));
            if (count != 0 && count != 2)
                return false;
        }
    return true;
}

static bool qualifies(struct scan *scan, const struct bug *bug, const char *name, int surcharge) {
    if (!nn_qualifies(scan, 0))
        return false;
    scan->draft.name = name;
    scan->draft.surcharge = surcharge;
    scan->draft.focus = bug->first;
    scan->draft.relies_on_all = true;
    nn_tell(scan, "But for");
    EACH_CELL(cell, bug->cells) {
        nn_show(scan, cell, bug->extras[cell], NONET_PART);
        nn_tell(scan, "%s the %D in %c", cell == first_cell(bug->cells) ? "" : " and", bug->extras[cell], cell);
    }
    nn_tell(
        scan,
        ", every empty cell would have two candidates, and every missing digit two places in each unit. Such "
        "a grid never has just one solution, so %s is right. ",
        several(bug->cells) || several_bits(bug->all_extras) ? "one of these" : "that candidate");
    return true;
}

static bool try_type_1(struct scan *scan, const struct bug *bug) {
    nn_strike(scan, bug->first, ~bug->all_extras);
    if (!qualifies(scan, bug, "bug-plus-1", 0))
        return false;
    nn_tell(scan, "So ");
    return nn_submit(scan);
}

static bool try_type_2(struct scan *scan, const struct bug *bug) {
    nn_strike_in(scan, nn_seeing_all(scan->grid, bug->cells), bug->all_extras);
    if (!qualifies(scan, bug, "bug-2", 1))
        return false;
    nn_tell(scan, "A cell that sees them all is ruled out, so ");
    return nn_submit(scan);
}

static bool try_type_4(struct scan *scan, const struct bug *bug) {
    int house = nn_shared_house(scan->grid, bug->cells);
    nn_digits shared = ~bug->all_extras;
    EACH_CELL(cell, bug->cells)
        shared &= marks(scan->board, cell);
    if (house < 0 || !one_bit(shared))
        return false;
    EACH_CELL(cell, bug->cells)
        nn_strike(scan, cell, ~(shared | bug->extras[cell]));
    if (!qualifies(scan, bug, "bug-4", 1))
        return false;
    nn_show_house(scan, house);
    nn_show_in(scan, bug->cells, shared, NONET_COUNTERPART);
    nn_tell(scan, "The other of the two cells must take the %D of %h, so ", shared, house);
    return nn_submit(scan);
}

/* The cells of one house that see all the bug's own. */
struct bug_peers {
    const struct bug *bug;
    int cells[9];
    cell_set all;
};

static bool visit_subset(const struct subset_search *search, uint32_t chosen, nn_digits digits) {
    struct scan *scan = search->scan;
    const struct bug_peers *peers = search->context;
    cell_set cells = NO_CELLS;
    EACH_BIT(i, chosen)
        cells |= only(peers->cells[i]);
    if (!(peers->bug->all_extras & ~digits))
        nn_strike_in(scan, peers->all & ~cells, digits);
    if (!qualifies(scan, peers->bug, "bug-3", search->size))
        return false;
    nn_show_house(scan, search->subject);
    nn_show_in(scan, cells, digits, NONET_COUNTERPART);
    nn_tell(scan, "Together with %C, its cell uses up %D in %h, so ", cells, digits, search->subject);
    return nn_submit(scan);
}

static bool try_type_3(struct scan *scan, const struct bug *bug, int house) {
    if (!within(bug->cells, scan->grid->houses[house]))
        return false;
    struct bug_peers peers = {.bug = bug, .all = scan->grid->houses[house] & ~bug->cells};
    nn_digits items[9];
    int count = 0;
    for (int i = 0; i < PEERS; i++) {
        int cell = scan->grid->peer_list[bug->first][i];
        if (has(peers.all, cell) && marks(scan->board, cell)) {
            items[count] = marks(scan->board, cell);
            peers.cells[count++] = cell;
        }
    }
    for (int size = 2; size <= 6; size++)
        if (nn_choose(&(struct subset_search){scan, items, size, visit_subset, house, &peers}, bit(count) - 1,
                      size - 1, 0, 0))
            return true;
    return false;
}

bool nn_find_bug(struct scan *scan) {
    /* Every type needs a cell that sees all those with extras. */
    if (!any(nn_seeing_all(scan->grid, nn_cells_with(scan->board, 3, 9))))
        return false;
    struct bug bug = {0};
    if (!find_extras(scan->board, &bug) || !is_bug(scan->board, &bug))
        return false;
    if (!several(bug.cells))
        return scan->variant & TYPE(1) && try_type_1(scan, &bug);
    if ((scan->variant & TYPE(2) && one_bit(bug.all_extras) && try_type_2(scan, &bug)) ||
        (scan->variant & TYPE(4) && cell_count(bug.cells) == 2 && try_type_4(scan, &bug)))
        return true;
    for (int i = 0; scan->variant & TYPE(3) && several_bits(bug.all_extras) && i < 3; i++)
        if (try_type_3(scan, &bug, house_of(bug.first, i)))
            return true;
    return false;
}
