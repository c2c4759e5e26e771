/* Tridagons. Four boxes form a rectangle, and each has three cells on a diagonal, which may wrap round.
 *
 *     a . . | b . .      Suppose that all twelve cells take the digits 1, 2 and 3. Read from the top, each
 *     . a . | . b .      diagonal runs forwards (123, 231 or 312) or backwards. Two boxes side by side differ
 *     . . a | . . b      in every row, so one is a rotation of the other, and they run the same way. Read
 *     ------+------      from the left, the same goes for two boxes of a stack.
 *     c . . | . . d
 *     . c . | . d .      A falling diagonal runs the same way in both readings, and a rising one does not.
 *     . . c | d . .      The way round the boxes must bring back the first direction, so an even number rise.
 *
 * With one or three rising, as here, some cell takes another digit. Those other candidates are the *guardians*.
 * If they share a cell, it loses the three digits; if they share a digit, a cell that sees them all loses that.
 * Otherwise forcing chains can go on from each guardian. */
#include "logic/find/tridagon.h"

#include <assert.h>

enum { DIAGONALS = 6, FIRST_RISING = 3 };

/* As places in a box. */
static const uint8_t diagonal_places[DIAGONALS][3] = {{0, 4, 8}, {1, 5, 6}, {2, 3, 7},
                                                      {2, 4, 6}, {1, 3, 8}, {0, 5, 7}};

/* ---- The search ---- */

struct search {
    struct scan *scan;
    tridagon_visitor *visit;
    nn_digits digits;
    struct diagonals {
        int count;
        struct diagonal {
            cell_set cells;
            int guardian_count;
            bool rises;
        } at[DIAGONALS];
    } of_box[9];
};

/* Those in which each cell has at least two of the digits. With fewer, plain chains do as well. */
static void list_diagonals(struct search *search, int box) {
    const struct board *board = search->scan->board;
    struct diagonals *list = &search->of_box[box];
    list->count = 0;
    EACH_DIGIT(digit, search->digits)
        if (!places(board, box, digit))
            return;
    for (int i = 0; i < DIAGONALS; i++) {
        struct diagonal diagonal = {.rises = i >= FIRST_RISING};
        int length = 0;
        for (; length < 3; length++) {
            int cell = cell_at(board, box, diagonal_places[i][length]);
            if (!several_bits(marks(board, cell) & search->digits))
                break;
            diagonal.cells |= only(cell);
            diagonal.guardian_count += bit_count(marks(board, cell) & ~search->digits);
        }
        if (length == 3)
            list->at[list->count++] = diagonal;
    }
}

static bool visit_whole(const struct search *search, struct tridagon tridagon) {
    int count = 0;
    EACH_CELL(cell, tridagon.cells)
        EACH_DIGIT(digit, marks(search->scan->board, cell) & ~tridagon.digits)
            tridagon.guardians[count++] = (uint16_t)candidate_of(cell, digit);
    assert(count == tridagon.guardian_count);
    return count && search->visit(search->scan, &tridagon);
}

static bool add_diagonals(const struct search *search, const struct tridagon *tridagon, uint32_t boxes_left) {
    if (!boxes_left)
        return tridagon->rising_count % 2 && visit_whole(search, *tridagon);
    const struct diagonals *list = &search->of_box[first_bit(boxes_left)];
    for (const struct diagonal *diagonal = list->at; diagonal < list->at + list->count; diagonal++) {
        struct tridagon larger = *tridagon;
        larger.cells |= diagonal->cells;
        larger.rising_count += diagonal->rises;
        larger.guardian_count += diagonal->guardian_count;
        if (larger.guardian_count <= MOST_GUARDIANS &&
            add_diagonals(search, &larger, but_first_bit(boxes_left)))
            return true;
    }
    return false;
}

static bool search_digits(struct search *search) {
    for (int box = 0; box < 9; box++)
        list_diagonals(search, box);
    /* A rectangle of boxes is what one box leaves when its band and its stack are taken away. */
    for (int outside = 0; outside < 9; outside++) {
        uint32_t band = 07U << outside / 3 * 3, stack = 0111U << outside % 3, boxes = 0777 & ~band & ~stack;
        if (add_diagonals(search, &(struct tridagon){.digits = search->digits, .boxes = boxes}, boxes))
            return true;
    }
    return false;
}

bool nn_each_tridagon(struct scan *scan, tridagon_visitor *visit) {
    struct search search = {.scan = scan, .visit = visit};
    for (search.digits = 0; search.digits < bit(9); search.digits++)
        if (bit_count(search.digits) == 3 && search_digits(&search))
            return true;
    return false;
}

/* ---- What follows at once ---- */

void nn_tell_tridagon(struct scan *scan, const struct tridagon *tridagon) {
    nn_rely_on_cells(scan, tridagon->cells, tridagon->digits);
    nn_show_in(scan, tridagon->cells, tridagon->digits, NONET_PART);
    nn_show_in(scan, tridagon->cells, ~tridagon->digits, NONET_FIN);
    scan->draft.focus_count = 4;
    nn_tell(scan, "Four boxes each have three cells on a diagonal, which may wrap round");
    EACH_BIT(box, tridagon->boxes) {
        nn_show_house(scan, box);
        nn_tell(scan, "%s %C", box == first_bit(tridagon->boxes) ? ":" : ";",
                tridagon->cells & scan->grid->houses[box]);
    }
    nn_tell(scan,
            ". If they held only %D, neighbouring boxes would have these digits in the same cyclic order along "
            "their shared lines. A rising diagonal reverses the order between rows and columns, and %s, so the "
            "orders cannot agree all the way round. ",
            tridagon->digits, tridagon->rising_count == 1 ? "just one rises" : "three rise");
}

static bool try_guardians(struct scan *scan, const struct tridagon *tridagon) {
    cell_set cells = NO_CELLS;
    nn_digits digits = 0;
    for (int i = 0; i < tridagon->guardian_count; i++) {
        cells |= only(cell_of(tridagon->guardians[i]));
        digits |= nn_digit(digit_of(tridagon->guardians[i]));
    }
    if (!several(cells))
        nn_strike_in(scan, cells, tridagon->digits);
    else if (one_bit(digits))
        nn_strike_in(scan, nn_seeing_all(scan->grid, cells), digits);
    if (!nn_qualifies(scan, tridagon->guardian_count))
        return false;
    nn_tell_tridagon(scan, tridagon);
    if (several(cells))
        nn_tell(scan, "So %E must be %D. A cell that sees them all is ruled out, so ", cells, digits);
    else
        nn_tell(scan, "Only %C can be anything else, so ", cells);
    return nn_submit(scan);
}

bool nn_find_tridagon(struct scan *scan) { return nn_each_tridagon(scan, try_guardians); }
