/* The key that clues stand under says how they are laid out. With N columns:
 *
 *     a cell        is N * row + column
 *     an edge       is 2N * row + k: the left side of column k or, from N on, the bottom of column k - N
 *     a corner      is (N + 1) * row + column, counting the lines of the grid
 *     an outerCell  is a cell of a grid that has one more on every side */
#include "format/apps/sudokumaker/clues.h"
#include "format/apps/typed.h"

struct constraint {
    const struct nn_json_reading *in;
    const struct nn_rule *rule;
    struct nn_clue_draft draft;
};

/* The editor keeps a clue that has been emptied. */
static bool add(struct constraint *constraint, const struct nn_value *place) {
    bool is_sound = !constraint->draft.cell_count ||
                    nn_add_clue_at(constraint->in, place, constraint->rule->name, &constraint->draft);
    nn_clear_draft(&constraint->draft);
    return is_sound;
}

static bool draft_cell(const struct nn_json_reading *in, const struct nn_value *number,
                       struct nn_clue_draft *draft) {
    int cell = nn_number_of(number);
    nn_draft_cell(draft, cell);
    return (cell >= 0 && cell < nn_cell_count(in->puzzle)) ||
           nn_unexpected(in, number, "a cell from 0 to %d", nn_cell_count(in->puzzle) - 1);
}

bool nn_draft_maker_cells(const struct nn_json_reading *in, const struct nn_value *list,
                          struct nn_clue_draft *draft) {
    if (list && !nn_expect(in, list, NN_ARRAY))
        return false;
    NN_FOR_EACH(number, list)
        if (!draft_cell(in, number, draft))
            return false;
    return true;
}

/* A value that is absent, null or empty is left out. */
static bool draft_value(struct constraint *constraint, const struct nn_value *value) {
    if (nn_number_of(value) >= 0)
        nn_draft_value(&constraint->draft, nn_number_of(value));
    return nn_number_of(value) >= 0 || !nn_is_filled(value) || nn_unexpected(constraint->in, value, "a number");
}

/* ---- Cells, cages, lines and arrows ---- */

static bool read_cells(struct constraint *constraint, const struct nn_value *cells) {
    if (constraint->rule->shape != NN_ONE_CELL)
        return nn_draft_maker_cells(constraint->in, cells, &constraint->draft) && add(constraint, cells);
    NN_FOR_EACH(cell, cells)
        if (!draft_cell(constraint->in, cell, &constraint->draft) || !add(constraint, cell))
            return false;
    return true;
}

static bool read_cage(struct constraint *constraint, const struct nn_value *cage) {
    const struct nn_value *sum = nn_member(cage, "value");
    return nn_expect(constraint->in, cage, NN_OBJECT) && (!nn_number_of(sum) || draft_value(constraint, sum)) &&
           read_cells(constraint, nn_member(cage, "cells"));
}

/* Each arrow starts with the cell of the bulb that it leaves from. */
static bool read_arrows(struct constraint *constraint, const struct nn_value *item) {
    struct nn_clue_draft *draft = &constraint->draft;
    NN_FOR_EACH(arrow, nn_member(item, "arrows")) {
        if (!nn_expect(constraint->in, arrow, NN_ARRAY) ||
            !nn_draft_maker_cells(constraint->in, nn_member(item, "bulbcells"), draft))
            return false;
        size_t bulb = draft->cell_count;
        if (!bulb)
            return nn_unexpected(constraint->in, item, "\"bulbCells\"");
        nn_sort_bulb(draft, bulb);
        if (bulb > 1)
            nn_draft_value(draft, (int)bulb);
        NN_FOR_EACH(cell, arrow)
            if (cell != arrow + 1 && !draft_cell(constraint->in, cell, draft))
                return false;
        if (draft->cell_count == bulb)
            nn_clear_draft(draft);
        if (!add(constraint, arrow))
            return false;
    }
    return true;
}

/* ---- Clues on edges, on corners and outside the grid ---- */

bool nn_maker_edge(const nonet_puzzle *puzzle, int edge, int *cells) {
    int side = puzzle->geometry.digits, row = edge / (2 * side), column = edge % side;
    bool is_below = edge % (2 * side) >= side;
    cells[0] = nn_cell_at(&puzzle->geometry, row, is_below ? column : column - 1);
    cells[1] = nn_cell_at(&puzzle->geometry, is_below ? row + 1 : row, column);
    return edge >= 0 && cells[0] != NN_NO_CELL && cells[1] != NN_NO_CELL;
}

static void draft_corner(struct constraint *constraint, int corner) {
    const nonet_puzzle *puzzle = constraint->in->puzzle;
    int lines = puzzle->geometry.digits + 1;
    nn_draft_square(&constraint->draft, puzzle, (nonet_place){corner / lines - 1, corner % lines - 1});
}

/* `diagonal` is 1 for one that rises to the right, -1 for one that falls, and 0 for a row or column. */
static void draft_inwards(struct constraint *constraint, int outer_cell, int diagonal) {
    const nonet_puzzle *puzzle = constraint->in->puzzle;
    int side = puzzle->geometry.digits, row = outer_cell / (side + 2) - 1, column = outer_cell % (side + 2) - 1;
    nonet_place step = {(row < 0) - (row == side), (column < 0) - (column == side)};
    if (diagonal && step.row)
        step.column = -diagonal * step.row;
    else if (diagonal)
        step.row = -diagonal * step.column;
    if (step.row || step.column)
        nn_draft_ray(&constraint->draft, puzzle, (nonet_place){row + step.row, column + step.column}, step);
}

static bool read_placed_clue(struct constraint *constraint, const struct nn_value *clue) {
    struct nn_clue_draft *draft = &constraint->draft;
    int corner = nn_number_of(nn_member(clue, "corner")),
        outer_cell = nn_number_of(nn_member(clue, "outercell"));
    const struct nn_value *diagonal = constraint->rule->shape == NN_LINE ? NULL : nn_member(clue, "diagonal");
    if (!draft_value(constraint, nn_member(clue, "value")))
        return false;
    NN_FOR_EACH(digit, nn_member(clue, "digits"))
        if (!draft_value(constraint, digit))
            return false;
    if (!draft->value_count && (corner >= 0 || outer_cell >= 0)) /* It says nothing yet. */
        return true;
    if (corner >= 0)
        draft_corner(constraint, corner);
    else if (outer_cell >= 0 && (constraint->rule->shape == NN_LINE || nn_is_word(diagonal, "1 -1")))
        draft_inwards(constraint, outer_cell, nn_is_word(diagonal, "1") - nn_is_word(diagonal, "-1"));
    else if (nn_maker_edge(constraint->in->puzzle, nn_number_of(nn_member(clue, "edge")), draft->cells))
        draft->cell_count = 2;
    return draft->cell_count
               ? add(constraint, clue)
               : nn_unexpected(constraint->in, clue, "an edge, a corner or an outer cell of the grid");
}

bool nn_read_maker_clues(const struct nn_json_reading *in, const struct nn_value *object,
                         const struct nn_rule *rule, int line_value) {
    if (nn_is_grid_rule(rule))
        return nn_add_clue_at(in, object, rule->name, NULL);
    const struct nn_value *list = nn_member(object, "cells lines thermometers cages bulbswitharrows clues");
    if (!list)
        return nn_unexpected(in, object, "the clues of this %s", rule->name);
    if (!nn_expect(in, list, NN_ARRAY))
        return false;
    const struct nn_value *key = list - 1;
    struct constraint constraint = {.in = in, .rule = rule};
    if (nn_is_word(key, "cells"))
        return read_cells(&constraint, list);
    bool is_lines = nn_is_word(key, "lines thermometers");
    bool (*read)(struct constraint *, const struct nn_value *) = is_lines                   ? read_cells
                                                                 : nn_is_word(key, "cages") ? read_cage
                                                                 : nn_is_word(key, "clues") ? read_placed_clue
                                                                                            : read_arrows;
    NN_FOR_EACH(item, list) {
        nn_clear_draft(&constraint.draft);
        if (is_lines && line_value >= 0)
            nn_draft_value(&constraint.draft, line_value);
        if (!read(&constraint, item))
            return false;
    }
    return true;
}
