/* Compiles a puzzle's geometry and clues into primitives. */
#include "core/model.h"
#include "base/error.h"
#include "core/rules/compile.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static void add_unit(struct nn_model *model, enum nn_unit_kind kind, int number, const int *cells, int count) {
    if (!count || !nn_add_constraint(model, NN_DISTINCT, cells, count, 0))
        return;
    model->constraints[model->count - 1].unit_kind = kind;
    model->constraints[model->count - 1].unit_number = number;
}

static void add_lines(struct nn_model *model, const struct nn_geometry *geometry) {
    int cells[NONET_MAX_SIZE];
    for (int row = 0; row < nn_line_count(geometry); row++) {
        nn_list_row(geometry, row, cells);
        add_unit(model, NN_ROW_UNIT, row, cells, geometry->digits);
    }
    for (int column = 0; column < nn_line_count(geometry); column++) {
        nn_list_column(geometry, column, cells);
        add_unit(model, NN_COLUMN_UNIT, column, cells, geometry->digits);
    }
}

static void add_regions(struct nn_model *model, const nonet_puzzle *puzzle) {
    for (int region = 0; region < nn_box_count(&puzzle->geometry); region++) {
        int cells[NN_MAX_CELLS], count = 0;
        for (int cell = 0; cell < model->cell_count; cell++)
            if (puzzle->cells[cell].region == region)
                cells[count++] = cell;
        add_unit(model, NN_REGION_UNIT, region, cells, count);
    }
}

nonet_status nn_model_build(const nonet_puzzle *puzzle, struct nn_model *model) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    *model = (struct nn_model){
        .digits = geometry->digits, .cell_count = geometry->cell_count, .compiling_clue = NN_NO_CLUE};
    add_lines(model, geometry);
    add_regions(model, puzzle);
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        model->compiling = clue->rule;
        model->compiling_clue = (int)i;
        clue->rule->compile(&(struct nn_rule_use){.model = model,
                                                  .puzzle = puzzle,
                                                  .clue = clue,
                                                  .cells = clue->cells,
                                                  .count = clue->cell_count,
                                                  .value = nn_value_of(puzzle, clue),
                                                  .digits = geometry->digits});
    }
    model->compiling = NULL;
    model->compiling_clue = NN_NO_CLUE;
    if (!model->out_of_memory)
        return NONET_OK;
    nn_model_free(model);
    return NONET_ENOMEM;
}

nonet_status nn_model_of(const nonet_puzzle *puzzle, struct nn_model *model, nonet_error *error) {
    nonet_status status = nn_check_regions(puzzle, error);
    if (status)
        return status;
    return nn_model_build(puzzle, model) ? nn_out_of_memory(error) : NONET_OK;
}

void nn_model_free(struct nn_model *model) {
    free(model->constraints);
    free(model->pool);
    *model = (struct nn_model){0};
}

struct nn_unit_name nn_name_unit(const nonet_puzzle *puzzle, const struct nn_constraint *unit) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    struct nn_unit_name name;
    if (unit->rule) {
        snprintf(name.text, sizeof name.text, "one %s", nn_unit_noun(unit->rule));
        return name;
    }
    if (unit->unit_kind == NN_REGION_UNIT) {
        snprintf(name.text, sizeof name.text, "%s %d", nn_has_jigsaw_regions(puzzle) ? "region" : "box",
                 unit->unit_number + 1);
        return name;
    }
    assert(unit->unit_kind == NN_ROW_UNIT || unit->unit_kind == NN_COLUMN_UNIT);
    bool is_row = unit->unit_kind == NN_ROW_UNIT;
    int grid = unit->unit_number / geometry->digits;
    int line = unit->unit_number % geometry->digits +
               (is_row ? geometry->corners[grid].row : geometry->corners[grid].column);
    if (nn_is_one_grid(geometry))
        snprintf(name.text, sizeof name.text, "%s %d", is_row ? "row" : "column", line + 1);
    else
        snprintf(name.text, sizeof name.text, "%s %d of grid %d", is_row ? "row" : "column", line + 1,
                 grid + 1);
    return name;
}
