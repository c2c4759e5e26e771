/* Pointing and claiming. Suppose that one house, the base, has a digit only in the cells that it shares with a
 * second house, the cover. The base needs the digit, so it is in one of those cells. That is then the cover's
 * one copy too, and the rest of the cover cannot have it.
 *
 *     5 . 5 | x x x | x x x      The box has its 5 in the top row,
 *     . . . |       |            so no x is 5.
 *     . . . |       |
 *
 * This is called claiming if the base is a row or a column, and otherwise pointing. */
#include "logic/find/intersections.h"

static void tell_intersection(struct scan *scan, const struct crossing *crossing, int digit) {
    nn_rely(scan, set_of(scan->board, crossing->base, digit), crossing->in_base);
    nn_show_house(scan, crossing->base);
    nn_show_house(scan, crossing->cover);
    nn_show_at(scan, crossing->base, crossing->in_base, nn_digit(digit), NONET_PART);
    if (scan->is_brief)
        nn_tell(scan, "%h has its %d in %h", crossing->base, digit, crossing->cover);
    else
        nn_tell(scan, "In %h, every place left for %d lies in %h. That uses up the %d of %h", crossing->base,
                digit, crossing->cover, digit, crossing->cover);
}

static bool try_removal(struct scan *scan, const struct crossing *crossing, int digit) {
    nn_strike_at(scan, crossing->cover, ~crossing->in_cover, nn_digit(digit));
    if (!nn_qualifies(scan, 0))
        return false;
    tell_intersection(scan, crossing, digit);
    nn_tell(scan, ", so ");
    return nn_submit(scan);
}

static bool try_direct(struct scan *scan, const struct crossing *crossing, int digit) {
    const struct board *board = scan->board;
    for (size_t i = 0; i < board->layout->crossing_count; i++) {
        const struct crossing *other = &board->layout->crossings[i];
        if (other->cover != crossing->cover || other == crossing ||
            kind_of(board, other->base) != kind_of(board, crossing->base))
            continue;
        nn_digits all = places(board, other->base, digit), outside = all & ~other->in_base;
        /* Further units of one kind may overlap, and then the pattern need not clear the other's cells. */
        if (all == outside || !one_bit(outside) || other->in_cover & crossing->in_cover)
            continue;
        nn_fill_in(scan, cell_at(board, other->base, first_bit(outside)), digit);
        if (!nn_qualifies(scan, 0))
            continue;
        tell_intersection(scan, crossing, digit);
        nn_rely(scan, set_of(board, other->base, digit), other->in_base);
        nn_show_house(scan, other->base);
        nn_tell(scan, " and leaves one place for it in %h, so ", other->base);
        if (nn_submit(scan))
            return true;
    }
    return false;
}

/* The digits that the base has only in the crossing, and the cover elsewhere too. Few are, so the loop has no
 * branch. */
static nn_digits locked_digits(const struct board *board, const struct crossing *crossing) {
    const nn_digits *base = places_of_all(board, crossing->base),
                    *cover = places_of_all(board, crossing->cover);
    nn_digits locked = 0;
    for (int i = 0; i < board->digits; i++) {
        bool is_confined = !(base[i] & ~crossing->in_base), removes = cover[i] & ~crossing->in_cover;
        locked |= (nn_digits)(is_confined & removes) << i;
    }
    return locked;
}

/* ---- The same for all the crossings of a 9x9 with the usual boxes ---- */

/* For the columns and then the rows. Each has nine bits for each box that it crosses. */
struct locks {
    uint32_t pointing[HOUSES - FIRST_COLUMN], claiming[HOUSES - FIRST_COLUMN];
};

static inline void find_locks_in_band(const nn_digits *cells, int across, int along, uint32_t *pointing,
                                      uint32_t *claiming) {
    uint32_t once[3] = {0}, twice[3] = {0};
    for (int line = 0; line < 3; line++)
        for (int i = 0; i < 3; i++) {
            const nn_digits *cell = cells + line * across + i * along;
            uint32_t thirds = cell[0] | cell[3 * along] << 9 | cell[6 * along] << 18;
            twice[line] |= once[line] & thirds;
            once[line] |= thirds;
        }
    for (int line = 0; line < 3; line++) {
        uint32_t in_box = once[(line + 1) % 3] | once[(line + 2) % 3];
        uint32_t in_line = once[line] << 9 | once[line] << 18 | once[line] >> 9 | once[line] >> 18;
        pointing[line] = twice[line] & ~in_box & in_line;
        claiming[line] = twice[line] & ~in_line & in_box;
    }
}

/* Returns whether there are any of the wanted kinds. */
static bool find_locks(const struct scan *scan, struct locks *locks) {
    for (int line = 0; line < 9; line += 3) {
        find_locks_in_band(scan->board->sets + line, 1, 9, locks->pointing + line, locks->claiming + line);
        find_locks_in_band(scan->board->sets + 9 * line, 9, 1, locks->pointing + 9 + line,
                           locks->claiming + 9 + line);
    }
    uint32_t pointing = 0, claiming = 0;
    for (int line = 0; line < HOUSES - FIRST_COLUMN; line++) {
        pointing |= locks->pointing[line];
        claiming |= locks->claiming[line];
    }
    return (scan->variant & POINTING && pointing) || (scan->variant & CLAIMING && claiming);
}

static nn_digits look_up(const struct locks *locks, const struct crossing *crossing) {
    if (crossing->base < FIRST_COLUMN)
        return locks->pointing[crossing->cover - FIRST_COLUMN] >> 3 * first_bit(crossing->in_cover) &
               nn_all_digits(9);
    return locks->claiming[crossing->base - FIRST_COLUMN] >> 3 * first_bit(crossing->in_base) &
           nn_all_digits(9);
}

bool nn_find_intersection(struct scan *scan) {
    const struct board *board = scan->board;
    struct locks locks;
    bool has_locks = board->layout->scope != NN_ANY_UNITS && board->layout->house_count == HOUSES &&
                     !scan->workspace->takes_no_shortcuts;
    if (has_locks && !find_locks(scan, &locks))
        return false;
    for (size_t i = 0; i < board->layout->crossing_count; i++) {
        const struct crossing *crossing = &board->layout->crossings[i];
        enum house_kind kind = kind_of(board, crossing->base);
        if (!(scan->variant & (kind == ROW || kind == COLUMN ? CLAIMING : POINTING)))
            continue;
        EACH_DIGIT(digit, has_locks ? look_up(&locks, crossing) : locked_digits(board, crossing)) {
            if (!several_bits(places(board, crossing->base, digit)))
                continue;
            if (scan->variant & DIRECT ? try_direct(scan, crossing, digit) : try_removal(scan, crossing, digit))
                return true;
        }
    }
    return false;
}
