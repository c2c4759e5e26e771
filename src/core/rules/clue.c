/* A clue is checked against its rule and the puzzle before it joins them. */
#include "base/error.h"
#include "core/rules/rule.h"

static bool runs_along(const struct nn_clue *clue, const int *line) {
    bool forwards = true, backwards = true;
    for (int i = 0; i < clue->cell_count; i++) {
        forwards &= clue->cells[i] == line[i];
        backwards &= clue->cells[i] == line[clue->cell_count - 1 - i];
    }
    return forwards || backwards;
}

static bool is_whole_line(const struct nn_geometry *geometry, const struct nn_clue *clue) {
    if (clue->cell_count != geometry->digits)
        return false;
    for (int number = 0; number < nn_line_count(geometry); number++) {
        int row[NONET_MAX_SIZE], column[NONET_MAX_SIZE];
        nn_list_row(geometry, number, row);
        nn_list_column(geometry, number, column);
        if (runs_along(clue, row) || runs_along(clue, column))
            return true;
    }
    return false;
}

/* What the clue should have had, or NULL if it has. */
static const char *missing_shape(const struct nn_geometry *geometry, const struct nn_clue *clue) {
    switch (clue->rule->shape) {
    case NN_NO_CELLS: return clue->cell_count ? "no cells, as it applies to the whole grid" : NULL;
    case NN_ONE_CELL: return clue->cell_count != 1 ? "one cell" : NULL;
    case NN_TWO_CELLS: return clue->cell_count != 2 ? "two cells" : NULL;
    case NN_LINE: return !is_whole_line(geometry, clue) ? "a whole row or column, in order" : NULL;
    default: return !clue->cell_count ? "at least one cell" : NULL;
    }
}

nonet_status nn_check_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    const struct nn_rule *rule = clue->rule;
    bool seen[NN_MAX_CELLS] = {0};
    for (int i = 0; i < clue->cell_count; i++) {
        int cell = clue->cells[i];
        if (cell < 0 || cell >= nn_cell_count(puzzle))
            return nn_fail(error, NONET_EINVAL, "%s has a cell outside the grid", rule->name);
        if (seen[cell] && rule->shape != NN_PATH)
            return nn_fail(error, NONET_EINVAL, "%s names %s twice", rule->name,
                           nn_name_cell(&puzzle->geometry, cell).text);
        seen[cell] = true;
    }
    const char *shape = missing_shape(&puzzle->geometry, clue);
    if (shape)
        return nn_fail(error, NONET_EINVAL, "%s takes %s", rule->name, shape);
    if (clue->value_count > rule->most_values)
        return nn_fail(error, NONET_EINVAL, "%s has too many values; it takes %d", rule->name,
                       rule->most_values);
    return rule->check ? rule->check(puzzle, clue, error) : NONET_OK;
}

nonet_status nonet_puzzle_add_rule(nonet_puzzle *puzzle, const char *name, const int *cells, size_t cell_count,
                                   const int *values, size_t value_count, nonet_error *error) {
    const struct nn_rule *rule = nn_find_rule(name);
    if (!rule)
        return nn_fail(error, NONET_EUNSUPPORTED, "there is no rule named '%.60s'", name);
    if (cell_count > NONET_MAX_CELLS || value_count > NONET_MAX_CELLS)
        return nn_fail(error, NONET_EINVAL, "%s has more than %d cells or values", name, NONET_MAX_CELLS);

    struct nn_clue clue = {rule, (int)cell_count, (int)value_count, (int *)cells, (int *)values};
    nonet_status status = nn_check_clue(puzzle, &clue, error);
    if (status || (nn_is_grid_rule(rule) && nn_uses_rule(puzzle, rule)))
        return status;
    if (puzzle->clue_count >= NN_MAX_CLUES)
        return nn_fail(error, NONET_ELIMIT, "a puzzle may have at most %d clues", NN_MAX_CLUES);
    return nn_append_clue(puzzle, clue) ? nn_out_of_memory(error) : NONET_OK;
}
