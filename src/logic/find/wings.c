/* Wings: patterns of a few cells with few candidates. */
#include "logic/find/wings.h"
#include "base/array.h"
#include "logic/find/chain.h"
#include "logic/find/choose.h"

/* ---- XY-wings and XYZ-wings ---- */

/* A pivot with the candidates xy sees two wings, xz and yz. Whichever digit it takes, it leaves one wing with
 * only z. So a cell that sees both wings cannot be z.
 *
 *     xy *  *  | xz .  .         No * is z.
 *     .  .  .  | .  .  .
 *     .  yz .  | *  *  *
 *
 * In an XYZ-wing the pivot may be z itself, which is a third case, so the cell must see the pivot too. */

static bool try_wing(struct scan *scan, int pivot, int a, int b) {
    const struct board *board = scan->board;
    const cell_set *peers = scan->grid->peers;
    nn_digits own = marks(board, pivot), shared = marks(board, a) & marks(board, b);
    if (!one_bit(shared) || (marks(board, a) | marks(board, b)) != (own | shared) ||
        !!(own & shared) != (scan->order == 3))
        return false;
    nn_strike_in(scan, peers[a] & peers[b] & (own & shared ? peers[pivot] : ALL_CELLS), shared);
    if (!nn_qualifies(scan, 0))
        return false;
    int x = nn_lowest_digit(marks(board, a) & ~shared), y = nn_lowest_digit(marks(board, b) & ~shared),
        z = nn_lowest_digit(shared);
    cell_set cells = only(pivot) | only(a) | only(b);
    scan->draft.focus = pivot;
    nn_rely_on_cells(scan, cells, 0);
    nn_show_in(scan, cells, nn_digit(x) | nn_digit(y), NONET_PART);
    nn_show_in(scan, own & shared ? cells : only(a) | only(b), shared, NONET_COUNTERPART);
    nn_show_link(scan, pivot, x, a, x, false);
    nn_show_link(scan, pivot, y, b, y, false);
    nn_tell(scan, "The cell %c is %O. If it is %d, then %c (%O) is %d; if it is %d, then %c (%O) is %d. ",
            pivot, own, x, a, marks(board, a), z, y, b, marks(board, b), z);
    if (own & shared)
        nn_tell(scan, "So one of the three is %d. A cell that sees them all is ruled out, so ", z);
    else
        nn_tell(scan, "A cell that sees both %c and %c is ruled out either way, so ", a, b);
    return nn_submit(scan);
}

bool nn_find_wing(struct scan *scan) {
    cell_set new_wings = scan->news.cells & nn_cells_with(scan->board, 2, 2);
    cell_set with_news = scan->news.cells | nn_seeing_any(scan->grid, new_wings);
    EACH_CELL(pivot, with_news & nn_cells_with(scan->board, scan->order, scan->order)) {
        int wings[PEERS], count = 0;
        for (int i = 0; i < PEERS; i++) {
            int peer = scan->grid->peer_list[pivot][i];
            nn_digits digits = marks(scan->board, peer);
            /* An XY-wing's wings share one digit with the pivot, and an XYZ-wing's both of theirs. */
            nn_digits shared = digits & marks(scan->board, pivot);
            wings[count] = peer;
            count += (int)two_bits(digits) & (scan->order == 2 ? one_bit(shared) : shared == digits);
        }
        for (int a = 0; a < count; a++)
            for (int b = a + 1; b < count; b++)
                if (try_wing(scan, pivot, wings[a], wings[b]))
                    return true;
    }
    return false;
}

/* ---- WXYZ-wings ---- */

/* A pivot and three cells that it sees have four digits between them. Suppose that for each digit but z, its
 * candidates in these cells all see each other. Then those three digits fill at most three of the cells, and
 * one is z. So a cell that sees every z among them cannot be z.
 *
 *     wxy *  *  | xz yz .         No * is z.
 *     wz  .  .  | *  *  *
 *     .   .  .  | .  .  .
 */

static bool all_see_each_other(const struct grid9 *grid, cell_set cells) {
    EACH_CELL(cell, cells)
        if (!within(cells, grid->peers[cell] | only(cell)))
            return false;
    return true;
}

static bool visit_wings(const struct subset_search *search, uint32_t wings, nn_digits digits) {
    struct scan *scan = search->scan;
    const cell_set *planes = search->context;
    int pivot = search->subject;
    cell_set cells = only(pivot);
    EACH_BIT(wing, wings)
        cells |= only(scan->grid->peer_list[pivot][wing]);
    nn_digits spread = 0;
    EACH_DIGIT(digit, digits)
        spread |= all_see_each_other(scan->grid, cells & planes[digit]) ? 0 : nn_digit(digit);
    if (!one_bit(spread))
        return false;
    cell_set with_z = cells & planes[nn_lowest_digit(spread)];
    nn_strike_in(scan, nn_seeing_all(scan->grid, with_z), spread);
    if (!nn_qualifies(scan, cell_count(with_z)))
        return false;
    scan->draft.focus = pivot;
    nn_rely_on_cells(scan, cells, 0);
    nn_show_in(scan, cells, digits & ~spread, NONET_PART);
    nn_show_in(scan, with_z, spread, NONET_COUNTERPART);
    nn_tell(scan,
            "The four cells %C can hold only %D. Each of %D fills at most one of them, as its places there see "
            "each other. So %E is %D. A cell that sees %s is ruled out, so ",
            cells, digits, digits & ~spread, with_z, spread, cell_count(with_z) == 2 ? "both" : "them all");
    return nn_submit(scan);
}

bool nn_find_wxyz_wing(struct scan *scan) {
    cell_set planes[DIGIT_SLOTS], small = nn_cells_with(scan->board, 2, 4);
    nn_digit_planes(scan->board, planes);
    EACH_CELL(pivot, small) {
        nn_digits items[PEERS];
        uint32_t usable = 0;
        for (int i = 0; i < PEERS; i++) {
            int peer = scan->grid->peer_list[pivot][i];
            items[i] = marks(scan->board, peer);
            usable |= has(small, peer) ? bit(i) : 0;
        }
        struct subset_search search = {scan, items, 4, visit_wings, pivot, planes};
        if (nn_choose(&search, usable, 3, 0, marks(scan->board, pivot)))
            return true;
    }
    return false;
}

/* ---- W-wings ---- */

/* Two cells have the same candidates xy, and some house has two places for x, of which each cell sees one. If
 * both cells were x, that house would have no x. So one of them is y, and a cell that sees both cannot be y.
 *
 *     xy .  .  | *  .  .         Row 4 has x only at the two o.
 *     .  .  .  | .  .  .         No * is y.
 *     .  .  .  | .  .  .
 *     ---------+---------
 *     o  .  .  | o  .  .
 *     *  .  .  | xy .  .
 */

static bool try_w_wing(struct scan *scan, int a, int b, int digit, int house) {
    const cell_set *peers = scan->grid->peers;
    cell_set link = nn_cells_at(scan->board, house, places(scan->board, house, digit));
    cell_set near = link & peers[a], far = link & ~near;
    if (!any(near) || !any(far) || !within(far, peers[b]) || any(link & (only(a) | only(b))))
        return false;
    int other = nn_lowest_digit(marks(scan->board, a) & ~nn_digit(digit));
    nn_strike_in(scan, peers[a] & peers[b], nn_digit(other));
    if (!nn_qualifies(scan, 0))
        return false;
    const struct node nodes[] = {node_at(a, other, -1),       node_at(a, digit, -1),
                                 {near, digit, -1, NO_CELLS}, {far, digit, house, NO_CELLS},
                                 node_at(b, digit, -1),       node_at(b, other, -1)};
    nn_show_chain(scan, (struct chain){.nodes = nodes, .length = COUNT_OF(nodes)});
    nn_tell(
        scan,
        "The cells %c and %c can each be only %O. If both were %d, %h would have no place left for %d, so at "
        "least one of them is %d. A cell that sees both is ruled out, so ",
        a, b, marks(scan->board, a), digit, house, digit, other);
    return nn_submit(scan);
}

static bool try_twins(struct scan *scan, int a, int b) {
    EACH_DIGIT(digit, marks(scan->board, a))
        for (int house = 0; house < HOUSES; house++)
            if (two_bits(places(scan->board, house, digit)) && try_w_wing(scan, a, b, digit, house))
                return true;
    return false;
}

bool nn_find_w_wing(struct scan *scan) {
    cell_set pairs = nn_cells_with(scan->board, 2, 2);
    EACH_CELL(a, pairs) {
        pairs &= ~only(a);
        EACH_CELL(b, pairs & ~scan->grid->peers[a])
            if (marks(scan->board, a) == marks(scan->board, b) && try_twins(scan, a, b))
                return true;
    }
    return false;
}
