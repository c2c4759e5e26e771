/* The law of leftovers. Some rows hold each digit as often as the same number of regions do. Take away the
 * cells that they share, and what is left of the rows has the same digits as what is left of the regions.
 *
 *     a a a b       The first row and the region a share three cells.
 *     a b b b       So the b in the first row has the same digit as the a in the second.
 */
#include "logic/clues/find_leftovers.h"
#include "logic/clues/areas.h"
#include "logic/clues/tell.h"

enum { MOST_LEFTOVERS = 8 };

struct side {
    struct area area;
    int count, cells[MOST_LEFTOVERS];
    nn_digits candidates;
    int placed[1 + NONET_MAX_SIZE]; /* How often it has each digit already. */
};

/* The regions, as many as there are lines, that share the most cells with them; or 0. */
static uint32_t nearest_regions(const struct board *board, struct area lines) {
    int shared[32] = {0};
    EACH_BIT(line, lines.houses)
        for (int place = 0; place < board->digits; place++) {
            int region = region_of(board->layout, cell_at(board, lines.first + line, place));
            if (region >= 0)
                shared[region]++;
        }
    uint32_t regions = 0;
    for (int left = bit_count(lines.houses); left; left--) {
        int best = 0;
        for (int region = 1; region < board->digits; region++)
            best = shared[region] > shared[best] ? region : best;
        if (!shared[best])
            return 0;
        shared[best] = 0;
        regions |= bit(best);
    }
    return regions;
}

static bool lies_in(const struct layout *layout, int cell, struct area area) {
    const struct memberships *memberships = &layout->memberships[cell];
    for (int i = 0; i < memberships->count; i++) {
        int house = memberships->at[i].house - area.first;
        if (house >= 0 && house < 32 && area.houses & bit(house))
            return true;
    }
    return false;
}

/* False if there are too many. */
static bool list_leftovers(const struct board *board, struct side *side, struct area other) {
    EACH_BIT(house, side->area.houses)
        for (int place = 0; place < board->digits; place++) {
            int cell = cell_at(board, side->area.first + house, place);
            if (lies_in(board->layout, cell, other))
                continue;
            if (side->count == MOST_LEFTOVERS)
                return false;
            side->cells[side->count++] = cell;
            side->candidates |= marks(board, cell);
            side->placed[board->filled[cell]]++;
        }
    return true;
}

static bool qualifies(struct scan *scan, const struct side *own, const struct side *other) {
    if (!nn_qualifies(scan, scan->for_rating ? 0 : own->count))
        return false;
    const struct side *sides[] = {own, other};
    for (int i = 0; i < 2; i++) {
        EACH_BIT(house, sides[i]->area.houses)
            nn_show_house(scan, sides[i]->area.first + house);
        for (const int *cell = sides[i]->cells; cell < sides[i]->cells + own->count; cell++) {
            nn_show(scan, *cell, allowed_in(scan->board, *cell), i ? NONET_COUNTERPART : NONET_PART);
            if (!scan->board->filled[*cell])
                nn_rely(scan, *cell, 0);
        }
    }
    scan->draft.focus_count = bit_count(own->area.houses);
    scan->draft.ending = BY_THE_SHORTER;
    bool is_one = own->count == 1;
    nn_tell(scan, "%L %s the same digits as %L. Leave out the cells that they share: %A %s %A. ",
            own->area.first, own->area.houses, several_bits(own->area.houses) ? "hold" : "holds",
            other->area.first, other->area.houses, own->cells, own->count,
            is_one ? "has the same digit as" : "have the same digits as", other->cells, other->count);
    return true;
}

/* A digit that the other side can take no more of. */
static bool try_missing_digits(struct scan *scan, const struct side *own, const struct side *other) {
    nn_digits missing = 0, repeated = 0;
    EACH_DIGIT(digit, own->candidates & ~other->candidates)
        if (own->placed[digit] >= other->placed[digit]) {
            missing |= nn_digit(digit);
            repeated |= own->placed[digit];
        }
    for (int i = 0; i < own->count; i++)
        nn_strike(scan, own->cells[i], missing);
    if (!qualifies(scan, own, other))
        return false;
    nn_tell(scan, "The latter can take no %s%O, so ", repeated ? "further " : "", missing);
    return nn_submit(scan);
}

/* A digit that the other side has, and this one still needs. */
static bool try_needed_digit(struct scan *scan, const struct side *own, const struct side *other, int digit) {
    int cells[MOST_LEFTOVERS], count = 0;
    for (int i = 0; i < own->count; i++)
        if (marks(scan->board, own->cells[i]) & nn_digit(digit))
            cells[count++] = own->cells[i];
    if (count == 1)
        nn_fill_in(scan, cells[0], digit);
    else if (count)
        nn_strike_around(scan, cells, count, digit);
    if (!qualifies(scan, own, other))
        return false;
    nn_show_sights_around(scan, cells, count, digit);
    if (count == 1)
        nn_tell(scan, "The %d of the latter has one place in the former, so ", digit);
    else
        nn_tell(scan, "The %d of the latter must also be in %X. A cell that sees them all is ruled out, so ",
                digit, cells, count);
    return nn_submit(scan);
}

static bool try_lines(struct scan *scan, struct area lines) {
    const struct board *board = scan->board;
    struct side sides[] = {{.area = lines}, {.area = {0, nearest_regions(board, lines)}}};
    if (!sides[1].area.houses || !list_leftovers(board, &sides[0], sides[1].area) ||
        !list_leftovers(board, &sides[1], lines) || (scan->order && sides[0].count > scan->order))
        return false;
    for (int i = 0; i < 2; i++) {
        EACH_DIGIT(digit, sides[i].candidates)
            if (sides[!i].placed[digit] > sides[i].placed[digit] &&
                try_needed_digit(scan, &sides[i], &sides[!i], digit))
                return true;
        if (try_missing_digits(scan, &sides[i], &sides[!i]))
            return true;
    }
    return false;
}

bool nn_find_leftovers(struct scan *scan) {
    const struct layout *layout = scan->board->layout;
    if (!layout->is_jigsaw || layout->grid_count > 1)
        return false;
    for (int length = 1; length < layout->digits; length++)
        for (int line = 0; line + length <= layout->digits; line++)
            if (try_lines(scan, (struct area){layout->first[ROW] + line, nn_all_digits(length)}) ||
                try_lines(scan, (struct area){layout->first[COLUMN] + line, nn_all_digits(length)}))
                return true;
    return false;
}
