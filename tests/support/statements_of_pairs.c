/* Rules that two cells anywhere in the grid may break. Each is asked about both orders. */
#include "support/statements.h"

#include <stdlib.h>

static int squared_distance(struct place a, struct place b) {
    return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
}

static bool neighbours(struct place a, struct place b) { return squared_distance(a, b) == 1; }

/* Counts a place from the corner of one grid. False if it lies outside that grid. */
static bool move_into(const struct nn_geometry *geometry, int grid, struct place *place) {
    place->row -= geometry->corners[grid].row;
    place->column -= geometry->corners[grid].column;
    return place->row >= 0 && place->row < geometry->digits && place->column >= 0 &&
           place->column < geometry->digits;
}

typedef bool togetherness(const struct nn_geometry *geometry, struct place a, struct place b);

/* Whether two equal digits are together in some grid that has both. */
static bool repeats(const nonet_puzzle *puzzle, struct place a, struct place b, togetherness *together) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    for (int grid = 0; a.digit == b.digit && grid < geometry->grid_count; grid++) {
        struct place first = a, second = b;
        if (move_into(geometry, grid, &first) && move_into(geometry, grid, &second) &&
            together(geometry, first, second))
            return true;
    }
    return false;
}

static bool on_one_line(const struct nn_geometry *geometry, struct place a, struct place b) {
    (void)geometry;
    return a.row == b.row || a.column == b.column;
}

bool repeats_in_line(const nonet_puzzle *puzzle, struct place a, struct place b) {
    return repeats(puzzle, a, b, on_one_line);
}

static bool on_falling(const struct nn_geometry *geometry, struct place a, struct place b) {
    (void)geometry;
    return a.row == a.column && b.row == b.column;
}

static bool on_rising(const struct nn_geometry *geometry, struct place a, struct place b) {
    return a.row + a.column == geometry->digits - 1 && b.row + b.column == geometry->digits - 1;
}

static bool break_falling(const struct view *view, struct place a, struct place b) {
    return repeats(view->puzzle, a, b, on_falling);
}

static bool break_rising(const struct view *view, struct place a, struct place b) {
    return repeats(view->puzzle, a, b, on_rising);
}

static bool break_diagonal(const struct view *view, struct place a, struct place b) {
    return break_falling(view, a, b) || break_rising(view, a, b);
}

/* Which run of windows a row or column passes through, or -1. */
static int window_at(int line, int side) {
    return line % (side + 1) && line / (side + 1) < side - 1 ? line / (side + 1) : -1;
}

static bool in_one_window(const struct nn_geometry *geometry, struct place a, struct place b) {
    int side = geometry->box_rows, down = window_at(a.row, side), across = window_at(a.column, side);
    return down >= 0 && across >= 0 && down == window_at(b.row, side) && across == window_at(b.column, side);
}

static bool break_windoku(const struct view *view, struct place a, struct place b) {
    return repeats(view->puzzle, a, b, in_one_window);
}

/* How many cells of its region come before a cell, or -1 if it has no region. */
static int rank_in_region(const nonet_puzzle *puzzle, int cell) {
    int rank = 0, region = puzzle->cells[cell].region;
    while (cell--)
        rank += puzzle->cells[cell].region == region;
    return region == NONET_NO_REGION ? -1 : rank;
}

static bool break_disjoint(const struct view *view, struct place a, struct place b) {
    int rank = a.digit == b.digit ? rank_in_region(view->puzzle, a.cell) : -1;
    return rank >= 0 && rank == rank_in_region(view->puzzle, b.cell);
}

static bool break_antiknight(const struct view *view, struct place a, struct place b) {
    (void)view;
    return a.digit == b.digit && squared_distance(a, b) == 5;
}

static bool break_antiking(const struct view *view, struct place a, struct place b) {
    (void)view;
    return a.digit == b.digit && squared_distance(a, b) <= 2;
}

static bool dotless_neighbours(const nonet_puzzle *puzzle, struct place a, struct place b) {
    return neighbours(a, b) && !joined_by(puzzle, "difference", a.cell, b.cell) &&
           !joined_by(puzzle, "ratio", a.cell, b.cell);
}

static bool break_nonconsecutive(const struct view *view, struct place a, struct place b) {
    return a.digit == b.digit + 1 && dotless_neighbours(view->puzzle, a, b);
}

static bool break_negative_ratio(const struct view *view, struct place a, struct place b) {
    const nonet_puzzle *puzzle = view->puzzle;
    if (!dotless_neighbours(puzzle, a, b))
        return false;
    bool has_dots = false, in_ratio = false;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (named(&puzzle->clues[i], "ratio")) {
            has_dots = true;
            in_ratio |= a.digit == b.digit * value_or(&puzzle->clues[i], 2);
        }
    return has_dots ? in_ratio : a.digit == b.digit * 2;
}

static bool break_negative_xv(const struct view *view, struct place a, struct place b) {
    return neighbours(a, b) && (a.digit + b.digit == 5 || a.digit + b.digit == 10) &&
           !joined_by(view->puzzle, "xv", a.cell, b.cell);
}

static bool faces_unmarked(const struct view *view, struct place a, struct place b) {
    return covers(view->clue, a.cell) && neighbours(a, b) &&
           !joined_by(view->puzzle, view->clue->rule->name, b.cell, b.cell);
}

static bool break_minimum(const struct view *view, struct place a, struct place b) {
    return a.digit >= b.digit && faces_unmarked(view, a, b);
}

static bool break_maximum(const struct view *view, struct place a, struct place b) {
    return a.digit <= b.digit && faces_unmarked(view, a, b);
}

static bool break_column_indexer(const struct view *view, struct place a, struct place b) {
    return b.row == a.row && b.column + 1 == a.digit && b.digit != a.column + 1 && covers(view->clue, a.cell);
}

static bool break_row_indexer(const struct view *view, struct place a, struct place b) {
    return b.column == a.column && b.row + 1 == a.digit && b.digit != a.row + 1 && covers(view->clue, a.cell);
}

/* Whether two opposite corners span a 2x2 square that is full and lacks one of three classes of digits, which
 * take turns after every `width` digits. */
static bool square_lacks_class(const struct view *view, struct place a, struct place b, int width) {
    const struct nn_geometry *geometry = &view->puzzle->geometry;
    if (squared_distance(a, b) != 2)
        return false;
    int cells[] = {a.cell, b.cell, nn_cell_at(geometry, a.row, b.column),
                   nn_cell_at(geometry, b.row, a.column)};
    bool has[3] = {0};
    for (int i = 0; i < 4; i++) {
        if (cells[i] == NN_NO_CELL || !view->grid[cells[i]])
            return false;
        has[(view->grid[cells[i]] - 1) / width % 3] = true;
    }
    return !has[0] || !has[1] || !has[2];
}

static bool break_global_entropy(const struct view *view, struct place a, struct place b) {
    return square_lacks_class(view, a, b, view->puzzle->geometry.digits / 3);
}

static bool break_global_mod(const struct view *view, struct place a, struct place b) {
    return square_lacks_class(view, a, b, 1);
}

const struct statement statements_of_pairs[] = {
    {"diagonal", break_diagonal, NULL},
    {"diagonal-", break_falling, NULL},
    {"diagonal+", break_rising, NULL},
    {"windoku", break_windoku, NULL},
    {"disjoint", break_disjoint, NULL},
    {"antiknight", break_antiknight, NULL},
    {"antiking", break_antiking, NULL},
    {"nonconsecutive", break_nonconsecutive, NULL},
    {"negative-ratio", break_negative_ratio, NULL},
    {"negative-xv", break_negative_xv, NULL},
    {"globalentropy", break_global_entropy, NULL},
    {"globalmod", break_global_mod, NULL},
    {"minimum", break_minimum, NULL},
    {"maximum", break_maximum, NULL},
    {"columnindexer", break_column_indexer, NULL},
    {"rowindexer", break_row_indexer, NULL},
    {NULL, NULL, NULL},
};
