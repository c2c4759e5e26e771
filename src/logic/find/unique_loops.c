/* Unique loops: deadly patterns of any length. The search walks from cell to cell through houses, among the
 * cells that have both digits of a pair, until it is back at its start. If every house on the way has one odd
 * and one even cell of the walk, then the odd cells could trade digits with the even ones.
 *
 *     o . . | e . . | . . .      Each of three boxes, three rows and three columns has one odd cell o
 *     e . . | . . . | o . .      and one even cell e.
 *     . . . | o . . | e . .
 */
#include "logic/find/unique_loops.h"

struct walk {
    struct deadly deadly;
    int length, roof_count;
    uint32_t touched[2]; /* The houses of the even and of the odd cells. */
    cell_set barred[2];  /* The other cells of those houses. */
    /* The scale also counts the extras of cells that it only looked at, and so misses some loops. */
    nn_digits extras_seen;
};

struct loop_search {
    struct scan *scan;
    int start;
    cell_set cells; /* Those that have both digits. */
    cell_set bare;  /* The cells that have just two candidates. */
    cell_set core;  /* Those of `cells` that could be in a loop. */
};

/* A cell of a loop has a second one in each of its houses. */
static inline bool has_company(const struct grid9 *grid, cell_set cells, int cell) {
    cell_set others = cells & grid->peers[cell];
    return (int)any(others & grid->houses[box_of(cell)]) & any(others & grid->houses[row_of(cell)]) &
           any(others & grid->houses[column_of(cell)]);
}

/* Empty if the start is ruled out. */
static cell_set core_of(const struct grid9 *grid, cell_set cells, int start) {
    for (cell_set before = NO_CELLS; !same(cells, before);) {
        if (!has_company(grid, cells, start))
            return NO_CELLS;
        before = cells;
        EACH_CELL(cell, before)
            cells &= has_company(grid, cells, cell) ? ALL_CELLS : ~only(cell);
    }
    return cells;
}

/* Whether each house that has one cell of the walk could still get its second. */
static bool may_close(const struct loop_search *search, const struct walk *walk) {
    bool is_roof_full = walk->roof_count >= 2 && several_bits(walk->extras_seen), may = true;
    cell_set left = search->core & ~walk->deadly.cells & (is_roof_full ? search->bare : ALL_CELLS);
    for (int parity = 0; parity < 2; parity++)
        EACH_BIT(house, walk->touched[!parity] & ~walk->touched[parity])
            may &= any(left & ~walk->barred[parity] & search->scan->grid->houses[house]);
    return may;
}

static bool walk_on(const struct loop_search *search, struct walk walk, int cell, int came_by) {
    struct scan *scan = search->scan;
    walk.touched[walk.length++ % 2] |= houses_of(cell);
    walk.deadly.cells |= only(cell);
    walk.barred[!(walk.length % 2)] |= scan->grid->peers[cell];
    cell_set open = search->core & ~walk.barred[walk.length % 2];
    nn_digits pair = walk.deadly.digits;
    if (marks(scan->board, cell) != pair) {
        add_to_roof(&walk.deadly, cell, marks(scan->board, cell) & ~pair);
        walk.roof_count++;
    }
    if (!may_close(search, &walk))
        return false;
    for (int way = 0; way < 3; way++) {
        cell_set ahead = way == came_by ? NO_CELLS : search->cells & scan->grid->houses[house_of(cell, way)];
        if (has(ahead, search->start) && walk.length >= scan->order && walk.touched[0] == walk.touched[1])
            return nn_avoid_deadly(scan, &walk.deadly, scan->variant);
        EACH_CELL(next, ahead & ~walk.deadly.cells) {
            nn_digits extras = marks(scan->board, next) & ~pair;
            walk.extras_seen |= extras;
            if (has(open, next) && (!extras || walk.roof_count < 2 || one_bit(walk.extras_seen)) &&
                walk_on(search, walk, next, way))
                return true;
        }
    }
    return false;
}

bool nn_find_unique_loop(struct scan *scan) {
    cell_set planes[DIGIT_SLOTS];
    nn_digit_planes(scan->board, planes);
    cell_set bare = nn_cells_with(scan->board, 2, 2);
    EACH_CELL(start, bare) {
        nn_digits pair = marks(scan->board, start);
        cell_set cells = planes[nn_lowest_digit(pair)] & planes[nn_highest_digit(pair)];
        struct loop_search search = {scan, start, cells, bare, core_of(scan->grid, cells, start)};
        if (any(search.core) && walk_on(&search, (struct walk){.deadly.digits = pair}, start, -1))
            return true;
    }
    return false;
}
