#include "format/apps/typed.h"
#include "core/rules/known.h"

#include <stdlib.h>

void nn_draft_ray(struct nn_clue_draft *draft, const nonet_puzzle *puzzle, nonet_place from, nonet_place step) {
    for (int cell = nn_cell_at(&puzzle->geometry, from.row, from.column); cell != NN_NO_CELL;
         cell = nn_cell_beside(&puzzle->geometry, cell, step.row, step.column))
        nn_draft_cell(draft, cell);
}

void nn_draft_square(struct nn_clue_draft *draft, const nonet_puzzle *puzzle, nonet_place top_left) {
    for (int i = 0; i < 4; i++) {
        int cell = nn_cell_at(&puzzle->geometry, top_left.row + i / 2, top_left.column + i % 2);
        if (cell != NN_NO_CELL)
            nn_draft_cell(draft, cell);
    }
}

static int compare_cells(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

void nn_sort_bulb(struct nn_clue_draft *draft, size_t length) {
    if (length <= draft->cell_count && length <= NONET_MAX_CELLS)
        qsort(draft->cells, length, sizeof *draft->cells, compare_cells);
}

bool nn_add_equal_cells(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place,
                        const struct nn_clue_draft *cells) {
    struct nn_clue_draft pair = {.cell_count = 2, .cells = {cells->cells[0]}};
    for (size_t i = 1; i < cells->cell_count; i++) {
        pair.cells[1] = cells->cells[i % NONET_MAX_CELLS];
        if (!nn_add_clue(reader, puzzle, place, "clone", &pair))
            return false;
    }
    return true;
}

bool nn_add_strict_nonconsecutive(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place) {
    int digits = puzzle->geometry.digits;
    struct nn_clue_draft apart = {.cell_count = 2};
    for (int a = 1; a <= digits; a++)
        for (int b = 1; b <= digits; b++)
            if (abs(a - b) != 1)
                nn_draft_value(&apart, nn_pair_value(digits, a, b));
    for (size_t i = 0, count = puzzle->clue_count; i < count; i++) {
        struct nn_clue dot = puzzle->clues[i];
        bool may_be_consecutive = (dot.rule == &nn_difference && nn_value_of(puzzle, &dot) == 1) ||
                                  (dot.rule == &nn_ratio && nn_value_of(puzzle, &dot) == 2);
        if (!may_be_consecutive)
            continue;
        apart.cells[0] = dot.cells[0];
        apart.cells[1] = dot.cells[1];
        if (!nn_add_clue(reader, puzzle, place, "relation", &apart))
            return false;
    }
    return nn_add_named_rule(reader, puzzle, place, "nonconsecutive");
}
