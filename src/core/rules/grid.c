/* Rules of the whole grid. */
#include "base/array.h"
#include "base/error.h"
#include "core/rules/compile.h"

/* ---- Further units. Where grids overlap, each has its own. ---- */

static void compile_fixed_units(const struct nn_rule_use *use) {
    int cells[NONET_MAX_SIZE];
    for (int index = 0; nn_fixed_unit(use->puzzle, use->clue->rule, index, cells); index++)
        nn_add_distinct(use->model, cells, use->digits);
}

/* From the top row down. */
static bool list_diagonal(const struct nn_geometry *geometry, int grid, bool rises, int *cells) {
    if (grid >= geometry->grid_count)
        return false;
    nonet_place corner = geometry->corners[grid];
    for (int i = 0; i < geometry->digits; i++)
        cells[i] = nn_cell_at(geometry, corner.row + i, corner.column + (rises ? geometry->digits - 1 - i : i));
    return true;
}

static bool list_either_diagonal(const struct nn_geometry *geometry, int index, int *cells) {
    return list_diagonal(geometry, index / 2, index % 2, cells);
}

const struct nn_rule nn_diagonals = {
    .name = "diagonal",
    .aliases = "diagonals x sudokux xsudoku diagonalsudoku",
    .summary = "No digit repeats on either long diagonal",
    .sentence = "No digit repeats on either marked diagonal.",
    .wording = "diagonal|x / diagonal norepeat|once|differ|#digits + main blue line 1 2 x",
    .shape = NN_NO_CELLS,
    .compile = compile_fixed_units,
    .is_units = true,
    .list_unit = list_either_diagonal,
    .depiction = {.sign = NN_SHOW_DIAGONALS},
    .ipuz_kind = "diagonalsudoku",
};

static bool list_falling_diagonal(const struct nn_geometry *geometry, int index, int *cells) {
    return list_diagonal(geometry, index, false, cells);
}

const struct nn_rule nn_falling_diagonal = {
    .name = "diagonal-",
    .title = "falling diagonal",
    .unit = "diagonal",
    .summary = "No digit repeats on the diagonal from the top left",
    .sentence = "No digit repeats on the diagonal from the top left.",
    .wording = "diagonal "
               "/ diagonal norepeat|once|differ|#digits + main blue line 1 top left bottom right negative",
    .shape = NN_NO_CELLS,
    .compile = compile_fixed_units,
    .is_units = true,
    .list_unit = list_falling_diagonal,
    .depiction = {.sign = NN_SHOW_DIAGONALS},
    .fpuzzles = {.key = "diagonal-", .layout = NN_AS_FLAG},
    .sudokumaker_type = 10,
};

static bool list_rising_diagonal(const struct nn_geometry *geometry, int index, int *cells) {
    return list_diagonal(geometry, index, true, cells);
}

const struct nn_rule nn_rising_diagonal = {
    .name = "diagonal+",
    .title = "rising diagonal",
    .unit = "diagonal",
    .summary = "No digit repeats on the diagonal from the bottom left",
    .sentence = "No digit repeats on the diagonal from the bottom left.",
    .wording = "diagonal "
               "/ diagonal norepeat|once|differ|#digits + main blue line 1 top left bottom right positive",
    .shape = NN_NO_CELLS,
    .compile = compile_fixed_units,
    .is_units = true,
    .list_unit = list_rising_diagonal,
    .depiction = {.sign = NN_SHOW_DIAGONALS},
    .fpuzzles = {.key = "diagonal+", .layout = NN_AS_FLAG},
    .sudokumaker_type = 11,
};

static nonet_status check_square_boxes(const nonet_puzzle *puzzle, const struct nn_clue *clue,
                                       nonet_error *error) {
    if (puzzle->geometry.box_rows == puzzle->geometry.box_columns)
        return NONET_OK;
    return nn_fail(error, NONET_EUNSUPPORTED, "%s needs square boxes; these are %dx%d", clue->rule->name,
                   puzzle->geometry.box_rows, puzzle->geometry.box_columns);
}

/* Windows are the size of a box, one cell from the edge and from each other. */
static bool list_window(const struct nn_geometry *geometry, int index, int *cells) {
    int side = geometry->box_rows, across = side - 1;
    if (side != geometry->box_columns || index >= geometry->grid_count * across * across)
        return false;
    nonet_place corner = geometry->corners[index / (across * across)];
    int top = corner.row + 1 + index / across % across * (side + 1);
    int left = corner.column + 1 + index % across * (side + 1);
    for (int i = 0; i < geometry->digits; i++)
        cells[i] = nn_cell_at(geometry, top + i / side, left + i % side);
    return true;
}

const struct nn_rule nn_windoku = {
    .name = "windoku",
    .unit = "window",
    .aliases = "hyper hypersudoku nrc",
    .summary = "No digit repeats in the windows between the boxes",
    .sentence = "No digit repeats in a shaded window.",
    .wording = "window / window norepeat|once|#digits + #colour #shape region box square 1 4",
    .shape = NN_NO_CELLS,
    .check = check_square_boxes,
    .compile = compile_fixed_units,
    .is_units = true,
    .list_unit = list_window,
    .depiction = {.sign = NN_SHOW_WINDOWS},
    .ipuz_kind = "hypersudoku",
    .iss_type = "windoku",
};

static void compile_disjoint(const struct nn_rule_use *use) {
    int groups[NONET_MAX_SIZE][NONET_MAX_SIZE], counts[NONET_MAX_SIZE] = {0}, seen[NONET_MAX_SIZE] = {0};
    for (int cell = 0; cell < nn_cell_count(use->puzzle); cell++) {
        int region = use->puzzle->cells[cell].region;
        if (region != NONET_NO_REGION && seen[region] < use->digits) {
            int place = seen[region]++;
            groups[place][counts[place]++] = cell;
        }
    }
    for (int place = 0; place < use->digits; place++)
        nn_add_distinct(use->model, groups[place], counts[place]);
}

/* Overlapping grids have more regions than digits, so no digits could keep this rule. */
static const struct nn_rule disjoint = {
    .name = "disjoint",
    .title = "disjoint groups",
    .unit = "disjoint group",
    .aliases = "disjointgroups",
    .summary = "Cells at the same place in their regions differ",
    .sentence = "Cells at the same place in their boxes or regions hold different digits.",
    .wording = "disjoint + set / position box|region norepeat|differ + same relative disjoint set #shape "
               "/ position box|region same not + relative #shape "
               "/ disjoint box|region norepeat + ?disjoint",
    .noun = "rule of disjoint groups",
    .shape = NN_NO_CELLS,
    .check = nn_check_one_grid,
    .compile = compile_disjoint,
    .is_units = true,
    .fpuzzles = {.key = "disjointgroups", .layout = NN_AS_FLAG},
    .iss_type = "disjointsets",
    .sudokumaker_type = 14,
};

/* ---- Chess moves. They reach from one grid into another. ---- */

static bool differ(int a, int b, int unused) {
    (void)unused;
    return a != b;
}

static void forbid_move(const struct nn_rule_use *use, int down, int right) {
    for (int cell = 0; cell < nn_cell_count(use->puzzle); cell++) {
        int other = nn_cell_beside(&use->puzzle->geometry, cell, down, right);
        if (other != NN_NO_CELL)
            nn_add_pair(use->model, cell, other, differ, 0);
    }
}

static void compile_antiknight(const struct nn_rule_use *use) {
    for (int side = -1; side <= 1; side += 2) {
        forbid_move(use, 1, 2 * side);
        forbid_move(use, 2, side);
    }
}

static const struct nn_rule antiknight = {
    .name = "antiknight",
    .title = "anti-knight",
    .aliases = "anti-knight",
    .summary = "Cells a knight's move apart differ",
    .sentence = "Cells a knight's move apart hold different digits.",
    .wording = "knight + anti "
               "/ knight norepeat|differ + anti chess move apart away 1 see "
               "/ knight same not + anti chess move apart away 1 see "
               "/ knight not see itself + anti may chess move "
               "/ knight norepeat|not 2 1 + same chess move apart away horizontal vertical direction",
    .noun = "anti-knight rule",
    .shape = NN_NO_CELLS,
    .compile = compile_antiknight,
    .fpuzzles = {.key = "antiknight", .layout = NN_AS_FLAG},
    .iss_type = "antiknight",
    .sudokumaker_type = 13,
};

/* A straight move stays in a row or column, except between grids that touch without overlapping. */
static void compile_antiking(const struct nn_rule_use *use) {
    forbid_move(use, 1, -1);
    forbid_move(use, 1, 1);
    if (!nn_is_one_grid(&use->puzzle->geometry)) {
        forbid_move(use, 0, 1);
        forbid_move(use, 1, 0);
    }
}

static const struct nn_rule antiking = {
    .name = "antiking",
    .title = "anti-king",
    .aliases = "anti-king",
    .summary = "Cells a king's move apart differ",
    .sentence = "Cells a king's move apart hold different digits.",
    .wording = "king + anti "
               "/ king norepeat|differ + anti chess move apart away 1 adjacent diagonally "
               "/ king same not + anti chess move apart away 1 "
               "/ diagonally norepeat|differ + adjacent corner orthogonal "
               "/ diagonally adjacent not same|equal|itself "
               "/ not adjacent ?antiking",
    .noun = "anti-king rule",
    .shape = NN_NO_CELLS,
    .compile = compile_antiking,
    .fpuzzles = {.key = "antiking", .layout = NN_AS_FLAG},
    .iss_type = "antiking",
    .sudokumaker_type = 12,
};

static const struct nn_rule *const rules[] = {
    &nn_diagonals, &nn_falling_diagonal, &nn_rising_diagonal, &nn_windoku, &disjoint, &antiknight, &antiking,
};
const struct nn_family nn_grid_rules = {rules, COUNT_OF(rules)};
