/* The shortest chains on one digit: two strong links, joined by a weak one.
 *
 *     end = joint - joint = end
 *
 * Each strong link is a house with just two places for the digit, so if its joint is false, its end is true.
 * The joints see each other, so at least one of them is false. Then at least one end is true, and a cell that
 * sees both ends loses the digit. A skyscraper and a kite are this on certain houses. Here is a skyscraper:
 *
 *     J . . | E . . | . . .      Rows 1 and 4 each have the digit only at a joint J and an end E.
 *           |   x   |            The joints share column 1. Each x sees both ends.
 *           |   x   |
 *     ------+-------+------
 *     J . . | . E . | . . .
 *           | x     |
 *           | x     |
 */
#include "logic/find/turbot_fish.h"
#include "logic/find/chain.h"

/* A house with two places for the digit, seen from one of them. */
struct strong_link {
    int house, joint, end;
};

struct strong_links {
    int digit, count;
    cell_set plane;
    struct strong_link at[2 * HOUSES];
};

static void find_links(const struct board *board, int digit, struct strong_links *links) {
    links->digit = digit;
    links->count = 0;
    links->plane = nn_digit_plane(board, digit);
    for (int house = HOUSES - 1; house >= 0; house--) {
        nn_digits at = places(board, house, digit);
        if (!two_bits(at))
            continue;
        int a = cell_at(board, house, first_bit(at)), b = cell_at(board, house, first_bit(but_first_bit(at)));
        links->at[links->count++] = (struct strong_link){house, a, b};
        links->at[links->count++] = (struct strong_link){house, b, a};
    }
}

static const struct strong_link *link_at(const struct strong_links *links, int house, int joint) {
    for (const struct strong_link *link = links->at; link < links->at + links->count; link++)
        if (link->house == house && link->joint == joint)
            return link;
    return NULL;
}

/* The line through the joint that crosses the link's own. */
static int line_across(const struct strong_link *link) {
    return link->house >= FIRST_ROW ? column_of(link->joint) : row_of(link->joint);
}

static void show_turbot(struct scan *scan, const struct node *nodes) {
    nn_show_chain(scan, (struct chain){.nodes = nodes, .length = 4});
    scan->draft.focus = -1;
    scan->draft.focus_count = 2;
}

/* ---- Skyscrapers, kites and turbot fish ---- */

static bool has_shape(const struct scan *scan, const struct strong_link *a, const struct strong_link *b) {
    bool lines = a->house >= FIRST_COLUMN && b->house >= FIRST_COLUMN, parallel = a->house / 9 == b->house / 9;
    if (scan->variant & SKYSCRAPER)
        return lines && parallel && line_across(a) == line_across(b);
    return !(scan->variant & KITE) || (lines && !parallel && box_of(a->joint) == box_of(b->joint));
}

static cell_set turbot_targets(const struct scan *scan, const struct strong_links *links,
                               const struct strong_link *a, const struct strong_link *b) {
    const cell_set *peers = scan->grid->peers;
    if (!a || !b || !has(peers[a->joint], b->joint) || a->end == b->end || a->end == b->joint ||
        b->end == a->joint)
        return NO_CELLS;
    return peers[a->end] & peers[b->end] & links->plane & ~only(a->joint) & ~only(b->joint);
}

static void tell_turbot(struct scan *scan, int digit, const struct strong_link *a,
                        const struct strong_link *b) {
    show_turbot(scan, (const struct node[]){node_at(a->end, digit, -1), node_at(a->joint, digit, a->house),
                                            node_at(b->joint, digit, -1), node_at(b->end, digit, b->house)});
    cell_set joints = only(a->joint) | only(b->joint);
    nn_tell(scan,
            "In %h, %d is in %c or %c; in %h, it is in %c or %c. As %C share %h, they cannot both be %d, so at "
            "least one of %c and %c is. ",
            a->house, digit, a->end, a->joint, b->house, b->end, b->joint, joints,
            scan->variant & SKYSCRAPER ? line_across(a) : nn_shared_house(scan->grid, joints), digit, a->end,
            b->end);
}

static bool try_turbot(struct scan *scan, const struct strong_links *links, const struct strong_link *a,
                       const struct strong_link *b) {
    cell_set targets = turbot_targets(scan, links, a, b);
    if (!any(targets) || !has_shape(scan, a, b))
        return false;
    const struct strong_link *c = NULL, *d = NULL;
    if (scan->variant & DUAL) {
        c = link_at(links, line_across(a), a->joint);
        d = link_at(links, line_across(b), b->joint);
        if (within(turbot_targets(scan, links, c, d), targets))
            return false;
        targets |= turbot_targets(scan, links, c, d);
    }
    nn_strike_in(scan, targets, nn_digit(links->digit));
    if (!nn_qualifies(scan, 0))
        return false;
    tell_turbot(scan, links->digit, a, b);
    if (c && d)
        tell_turbot(scan, links->digit, c, d);
    nn_tell(scan, "A cell that sees both is ruled out, so ");
    return nn_submit(scan);
}

bool nn_find_turbot(struct scan *scan) {
    for (int digit = 1; digit <= 9; digit++) {
        struct strong_links links;
        find_links(scan->board, digit, &links);
        for (const struct strong_link *b = links.at; b < links.at + links.count; b++)
            for (const struct strong_link *a = links.at; a < b; a++)
                if (try_turbot(scan, &links, a, b))
                    return true;
    }
    return false;
}

/* ---- Empty rectangles ---- */

/* The second strong link is a box that has the digit only on one row and one column. If the joint is true, it
 * clears that column, so the box has the digit on the row. If not, the end is true. Either way x loses it.
 *
 *     . o . |       |            The box has the digit only at o.
 *     o . o |   x   |            Row 4 has it only at the joint J and the end E.
 *     . o . |       |
 *     ------+-------+------
 *     . J . | . E . | . . .
 */

struct empty_rectangle {
    const struct strong_link *link;
    int box;
    int exit; /* The link's joint looks into the box along one line, and the digit must leave by this other. */
    cell_set target;
};

static struct empty_rectangle rectangle_on(const struct scan *scan, const struct strong_links *links,
                                           const struct strong_link *link, int box) {
    const cell_set *houses = scan->grid->houses;
    struct empty_rectangle found = {.link = link, .box = box};
    cell_set cells = links->plane & houses[box], rest = cells & ~houses[line_across(link)];
    if (!any(rest) || same(rest, cells) || any(houses[box] & houses[link->house]))
        return found;
    found.exit = link->house >= FIRST_ROW ? row_of(first_cell(rest)) : column_of(first_cell(rest));
    int far = line_across(&(struct strong_link){.house = link->house, .joint = link->end});
    if (within(rest, houses[found.exit]) && !within(cells, houses[found.exit]))
        found.target = houses[found.exit] & houses[far] & links->plane & ~houses[box];
    return found;
}

static void tell_empty_rectangle(struct scan *scan, const struct strong_links *links,
                                 const struct empty_rectangle *found) {
    const cell_set *houses = scan->grid->houses;
    const struct strong_link *link = found->link;
    int digit = links->digit, entry = line_across(link);
    cell_set cells = links->plane & houses[found->box];
    show_turbot(scan, (const struct node[]){node_at(link->end, digit, -1),
                                            node_at(link->joint, digit, link->house),
                                            {cells & houses[entry], digit, -1, NO_CELLS},
                                            {cells & ~houses[entry], digit, found->box, NO_CELLS}});
    nn_tell(
        scan,
        "In %h, %d is in %c or %c. If it is in %c, then the %d of %h cannot be in %h, which puts it in %h. ",
        link->house, digit, link->end, link->joint, link->joint, digit, found->box, entry, found->exit);
}

static bool keep_rectangles(struct scan *scan, const struct strong_links *links,
                            const struct empty_rectangle *first, const struct empty_rectangle *second) {
    nn_strike_in(scan, first->target | second->target, nn_digit(links->digit));
    if (!nn_qualifies(scan, 0))
        return false;
    tell_empty_rectangle(scan, links, first);
    if (second != first)
        tell_empty_rectangle(scan, links, second);
    nn_tell(scan, "Either way, ");
    return nn_submit(scan);
}

static bool try_box(struct scan *scan, const struct strong_links *links, int box) {
    struct empty_rectangle found[2 * HOUSES], *end = found;
    for (const struct strong_link *link = links->at;
         link < links->at + links->count && link->house >= FIRST_COLUMN; link++) {
        *end = rectangle_on(scan, links, link, box);
        if (any(end->target))
            end++;
    }
    for (const struct empty_rectangle *a = found; a < end; a++)
        for (const struct empty_rectangle *b = a; b < end; b++)
            if ((scan->variant & DUAL ? !same(a->target, b->target) : a == b) &&
                keep_rectangles(scan, links, a, b))
                return true;
    return false;
}

bool nn_find_empty_rectangle(struct scan *scan) {
    for (int digit = 1; digit <= 9; digit++) {
        struct strong_links links;
        find_links(scan->board, digit, &links);
        for (int box = 0; box < 9; box++)
            if (try_box(scan, &links, box))
                return true;
    }
    return false;
}
