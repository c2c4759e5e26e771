/* Clues on a group of cells. */
#include "base/array.h"
#include "base/error.h"
#include "core/rules/compile.h"

#include <string.h>

static nonet_status check_unit(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    if (clue->cell_count > puzzle->geometry.digits)
        return nn_fail(error, NONET_EINVAL, "%s has %d cells, but there are only %d different digits",
                       clue->rule->name, clue->cell_count, puzzle->geometry.digits);
    return nn_value_of(puzzle, clue) ? nn_check_sum(puzzle, clue, error) : NONET_OK;
}

static void compile_unit(const struct nn_rule_use *use) {
    nn_add_distinct(use->model, use->cells, use->count);
    if (use->value)
        nn_compile_sum(use);
}

const struct nn_rule nn_extra_region = {
    .name = "extraregion",
    .title = "extra region",
    .summary = "No digit repeats in the cells",
    .sentence = "No digit repeats in a shaded, outlined area.",
    .wording = "extra region "
               "/ #colour|extra|window norepeat|once|#digits + region box square outline #shape 1 2 4 "
               "/ region norepeat|once|#digits + outline 1",
    .noun = "extra region",
    .shape = NN_GROUP,
    .check = check_unit,
    .compile = compile_unit,
    .is_units = true,
    .depiction = {.sign = NN_SHOW_SHADED_AREA},
    .fpuzzles = {.key = "extraregion",
                 .layout = NN_AS_CELLS,
                 .sentence = "No digit repeats in a shaded or outlined extra region."},
    .sudokumaker_type = 305,
};

static enum nn_fit propose_cage(struct nn_proposal *proposal) {
    if (nn_digit_count(nn_proposed_set(proposal)) < proposal->count)
        return NN_MISFIT;
    return nn_fit_with_value(proposal, nn_proposed_sum(proposal, 0, proposal->count));
}

const struct nn_rule nn_killer_cage = {
    .name = "killercage",
    .title = "killer cage",
    .unit = "cage",
    .aliases = "killer cage cages killercages killersudoku sumdoku",
    .summary = "No digit repeats, and they sum to the value",
    .sentence = "Digits in a dashed cage differ, and sum to the number in its corner.",
    .wording = "killer|cage / cage|killer sum|norepeat|differ + small top left corner equal dashed outline "
               "/ cage|dashed|window norepeat|once #digits + region box outline #shape 1",
    .noun = "cage[ of {value}]",
    .shape = NN_GROUP,
    .most_values = 1,
    .check = check_unit,
    .compile = compile_unit,
    .is_units = true,
    .setting = {.propose = propose_cage, .site = NN_IN_CAGES},
    .depiction = {.sign = NN_SHOW_CAGE},
    .fpuzzles = {.key = "killercage", .layout = NN_AS_CELLS},
    .ipuz_kind = "killersudoku",
    .sudokumaker_type = 301,
};

static void compile_quadruple(const struct nn_rule_use *use) {
    int32_t *needed = nn_add_constraint(use->model, NN_REQUIRED, use->cells, use->count, (size_t)use->digits);
    if (!needed)
        return;
    memset(needed, 0, (size_t)use->digits * sizeof *needed);
    for (int i = 0; i < use->clue->value_count; i++)
        needed[use->clue->values[i] - 1]++;
}

static const struct nn_rule quadruple = {
    .name = "quadruple",
    .summary = "The cells hold all the listed digits",
    .sentence = "The digits in a circle all appear in the four cells around it.",
    .wording = "quad "
               "/ circle|quad|intersection surround|adjacent|4 + white small large bare corner dot least "
               "more once time count double anyorder 1 2x2 region",
    .noun = "quadruple",
    .shape = NN_GROUP,
    .most_values = NONET_MAX_SIZE,
    .check = nn_check_digits,
    .compile = compile_quadruple,
    .depiction = {.sign = NN_SHOW_CORNER_CIRCLE},
    .fpuzzles = {.key = "quadruple", .layout = NN_AS_DIGITS},
    .iss_type = "containatleast",
    .sudokumaker_type = 303,
};

static nonet_status check_halves(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    (void)puzzle;
    if (clue->cell_count % 2)
        return nn_fail(error, NONET_EINVAL, "a clone and its copy differ in size");
    return NONET_OK;
}

static void compile_clone(const struct nn_rule_use *use) {
    for (int i = 0, half = use->count / 2; i < half; i++)
        nn_add_pair(use->model, use->cells[i], use->cells[half + i], nn_equal, 0);
}

/* A path, since the order of the cells matters, and a shape may overlap its copy. */
static const struct nn_rule clone = {
    .name = "clone",
    .summary = "Two lists of cells hold the same digits",
    .sentence = "Shapes with the same small letter hold the same digits in the same places.",
    .wording = "clone + region shape #colour #number "
               "/ clone same + region shape #colour #number position relative order mayrepeat "
               "/ region|shape same position + #colour 2 relative part 1 order mayrepeat "
               "/ shape|clone mayrepeat + #colour",
    .noun = "clone",
    .claim = "has the same digits as its copy",
    .shape = NN_PATH,
    .check = check_halves,
    .compile = compile_clone,
    .depiction = {.sign = NN_SHOW_TWIN_SHAPES},
    .fpuzzles = {.key = "clone",
                 .layout = NN_AS_CLONE,
                 .sentence = "Grey cells come in two groups, which hold the same digits in the same order."},
};

/* ---- Indexers. They need a single grid, since a shared cell has a different place in each of its grids. ----
 */

/* The line holds the indexer's place just once, so the implication runs both ways. */
static void add_indexer(const struct nn_rule_use *use, int cell, const int *line, int own_place) {
    for (int place = 1; place <= use->digits; place++)
        if (place != own_place)
            nn_add_pair(use->model, cell, line[place - 1], nn_both_or_neither, 32 * place + own_place);
}

static void compile_column_indexers(const struct nn_rule_use *use) {
    for (int i = 0; i < use->count; i++) {
        nonet_place place = nn_place_of(&use->puzzle->geometry, use->cells[i]);
        int row[NONET_MAX_SIZE];
        nn_list_row(&use->puzzle->geometry, place.row, row);
        add_indexer(use, use->cells[i], row, place.column + 1);
    }
}

static const struct nn_rule column_indexer = {
    .name = "columnindexer",
    .title = "column indexer",
    .summary = "v in row r, column c puts c in column v",
    .sentence = "A digit in a cell marked C says in which column its row holds the number of this column.",
    .wording = "index|159 + column "
               "/ 1 5 9 + index column "
               "/ column row index|position + red #number x n "
               "/ column first|fifth|ninth row + #number ?columnindexer "
               "/ same true column 5 9 + ?columnindexer",
    .noun = "group of column indexers",
    .claim = "says where each row has the number of the marked column",
    .shape = NN_GROUP,
    .check = nn_check_one_grid,
    .compile = compile_column_indexers,
    .depiction = {.sign = NN_SHOW_RED_CELLS, .tag = "C"},
    .fpuzzles = {.key = "columnindexer",
                 .layout = NN_AS_CELLS,
                 .label = "Column Indexer",
                 .colour = "#C77C7C",
                 .sentence =
                     "A digit in a red cell says in which column its row holds the number of this column."},
    .sudokumaker_type = 601,
};

static void compile_row_indexers(const struct nn_rule_use *use) {
    for (int i = 0; i < use->count; i++) {
        nonet_place place = nn_place_of(&use->puzzle->geometry, use->cells[i]);
        int column[NONET_MAX_SIZE];
        nn_list_column(&use->puzzle->geometry, place.column, column);
        add_indexer(use, use->cells[i], column, place.row + 1);
    }
}

static const struct nn_rule row_indexer = {
    .name = "rowindexer",
    .title = "row indexer",
    .summary = "v in row r, column c puts r in row v",
    .sentence = "A digit in a cell marked R says in which row its column holds the number of this row.",
    .wording = "index + row / column row index|position + green #number x n",
    .noun = "group of row indexers",
    .claim = "says where each column has the number of the marked row",
    .shape = NN_GROUP,
    .check = nn_check_one_grid,
    .compile = compile_row_indexers,
    .depiction = {.sign = NN_SHOW_BLUE_CELLS, .tag = "R"},
    .fpuzzles = {.key = "rowindexer",
                 .layout = NN_AS_CELLS,
                 .label = "Row Indexer",
                 .colour = "#7CC77C",
                 .sentence =
                     "A digit in a green cell says in which row its column holds the number of this row."},
    .sudokumaker_type = 600,
};

static const struct nn_rule *const rules[] = {
    &nn_extra_region, &nn_killer_cage, &quadruple, &clone, &column_indexer, &row_indexer,
};
const struct nn_family nn_group_rules = {rules, COUNT_OF(rules)};
