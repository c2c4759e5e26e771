/* The puzzle object: its cells, its geometry and its list of clues. */
#include "core/puzzle.h"
#include "base/array.h"
#include "base/error.h"
#include "core/extras.h"
#include "core/rules/descriptor.h"

#include <stdlib.h>
#include <string.h>

static size_t bytes_for(const struct nn_geometry *geometry) {
    return sizeof(nonet_puzzle) + (size_t)geometry->cell_count * sizeof(struct nn_cell);
}

bool nn_has_marks(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!nn_placed(puzzle, cell) &&
            puzzle->cells[cell].candidates != nn_all_digits(puzzle->geometry.digits))
            return true;
    return false;
}

bool nn_has_notes(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].notes && !nn_placed(puzzle, cell))
            return true;
    return false;
}

bool nn_has_entries(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].entry && !puzzle->cells[cell].given)
            return true;
    return false;
}

int nn_count_givens(const nonet_puzzle *puzzle) {
    int givens = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        givens += puzzle->cells[cell].given != 0;
    return givens;
}

bool nn_has_clues_on_cells(const nonet_puzzle *puzzle) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].cell_count)
            return true;
    return false;
}

void nn_keep_only_givens(nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        nn_reset_cell(puzzle, cell, puzzle->cells[cell].given);
}

static bool leaves_boxes_of_one_grid(const nonet_puzzle *puzzle) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    const struct nn_cell *cell = puzzle->cells;
    int differences = 0;
    for (int top = 0; top < geometry->height; top += geometry->box_rows)
        for (int row = 0; row < geometry->box_rows; row++)
            for (int box = top; box < top + geometry->box_rows; box++)
                for (int column = 0; column < geometry->box_columns; column++)
                    differences |= cell++->region ^ box;
    return differences;
}

/* Every call on a classic puzzle asks this, so its loops have bounds that the compiler knows. */
static bool leaves_classic_boxes(const nonet_puzzle *puzzle) {
    int differences = 0;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            differences |= puzzle->cells[9 * row + column].region ^ (row / 3 * 3 + column / 3);
    return differences;
}

bool nn_has_jigsaw_regions(const nonet_puzzle *puzzle) {
    if (nn_is_nine_by_nine(&puzzle->geometry))
        return leaves_classic_boxes(puzzle);
    /* The divisions in nn_box_of would cost as much as solving an easy puzzle. */
    if (nn_is_one_grid(&puzzle->geometry))
        return leaves_boxes_of_one_grid(puzzle);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].region != nn_box_of(&puzzle->geometry, cell))
            return true;
    return false;
}

nonet_status nn_check_regions(const nonet_puzzle *puzzle, nonet_error *error) {
    if (!nn_has_jigsaw_regions(puzzle))
        return NONET_OK;
    const struct nn_geometry *geometry = &puzzle->geometry;
    int counts[NONET_NO_REGION + 1] = {0};
    for (int cell = 0; cell < geometry->cell_count; cell++)
        counts[puzzle->cells[cell].region]++;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int region = puzzle->cells[cell].region;
        if (region != NONET_NO_REGION && counts[region] > geometry->digits)
            return nn_fail(error, NONET_EINVAL, "the region of %s has %d cells, but there are only %d digits",
                           nn_name_cell(geometry, cell).text, counts[region], geometry->digits);
    }
    return NONET_OK;
}

bool nn_is_classic(const nonet_puzzle *puzzle) {
    return nn_is_nine_by_nine(&puzzle->geometry) && !puzzle->clue_count && !nn_has_jigsaw_regions(puzzle);
}

nonet_status nn_puzzle_new(const struct nn_geometry *geometry, nonet_puzzle **out) {
    nonet_puzzle *puzzle = *out = malloc(bytes_for(geometry));
    if (!puzzle)
        return NONET_ENOMEM;
    *puzzle = (nonet_puzzle){.geometry = *geometry};
    memcpy(puzzle->symbols, NONET_STANDARD_SYMBOLS, (size_t)geometry->digits);
    /* Each run of so many cells lies in one box. */
    for (int first = 0; first < geometry->cell_count; first += geometry->box_columns) {
        struct nn_cell empty = {.region = (uint8_t)nn_box_of(geometry, first),
                                .candidates = nn_all_digits(geometry->digits)};
        for (int cell = first; cell < first + geometry->box_columns; cell++)
            puzzle->cells[cell] = empty;
    }
    return NONET_OK;
}

nonet_status nonet_puzzle_new(int box_rows, int box_columns, nonet_puzzle **out) {
    *out = NULL;
    if (!nn_is_box(box_rows, box_columns))
        return NONET_EINVAL;
    struct nn_geometry geometry = nn_one_grid(box_rows, box_columns);
    return nn_puzzle_new(&geometry, out);
}

nonet_status nonet_puzzle_new_overlapping(int box_rows, int box_columns, const nonet_place *corners,
                                          size_t count, nonet_puzzle **out, nonet_error *error) {
    *out = NULL;
    struct nn_geometry geometry;
    nonet_status status = nn_overlap_grids(&geometry, box_rows, box_columns, corners, count, error);
    if (status)
        return status;
    return nn_puzzle_new(&geometry, out) ? nn_out_of_memory(error) : NONET_OK;
}

nonet_status nn_puzzle_from_grid(const char *grid, nonet_puzzle **out) {
    nonet_status status = nonet_puzzle_new(3, 3, out);
    for (int cell = 0; !status && cell < 81; cell++)
        (*out)->cells[cell].given = grid[cell] >= '1' && grid[cell] <= '9' ? (uint8_t)(grid[cell] - '0') : 0;
    return status;
}

nonet_status nn_append_clue(nonet_puzzle *puzzle, struct nn_clue clue) {
    struct nn_clue *clues =
        nn_grow(puzzle->clues, &puzzle->clue_capacity, puzzle->clue_count + 1, sizeof *clues);
    if (!clues)
        return NONET_ENOMEM;
    puzzle->clues = clues;
    int *numbers = malloc(((size_t)clue.cell_count + clue.value_count + 1) * sizeof *numbers);
    if (!numbers)
        return NONET_ENOMEM;
    for (int i = 0; i < clue.cell_count; i++)
        numbers[i] = clue.cells[i];
    for (int i = 0; i < clue.value_count; i++)
        numbers[clue.cell_count + i] = clue.values[i];
    clue.cells = numbers;
    clue.values = numbers + clue.cell_count;
    clues[puzzle->clue_count++] = clue;
    return NONET_OK;
}

void nn_remove_clue(nonet_puzzle *puzzle, size_t index) {
    free(puzzle->clues[index].cells);
    memmove(puzzle->clues + index, puzzle->clues + index + 1,
            (--puzzle->clue_count - index) * sizeof *puzzle->clues);
}

nonet_status nn_copy_as_read(const nonet_puzzle *puzzle, nonet_puzzle **out) {
    *out = NULL;
    nonet_puzzle *copy = malloc(bytes_for(&puzzle->geometry));
    if (!copy)
        return NONET_ENOMEM;
    memcpy(copy, puzzle, bytes_for(&puzzle->geometry));
    copy->extras = NULL;
    copy->clues = NULL;
    copy->clue_count = copy->clue_capacity = 0;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (nn_append_clue(copy, puzzle->clues[i])) {
            nonet_puzzle_free(copy);
            return NONET_ENOMEM;
        }
    *out = copy;
    return NONET_OK;
}

nonet_status nonet_puzzle_copy(const nonet_puzzle *puzzle, nonet_puzzle **out) {
    nonet_status status = nn_copy_as_read(puzzle, out);
    if (!status)
        status = nn_copy_extras(puzzle, *out);
    if (status) {
        nonet_puzzle_free(*out);
        *out = NULL;
    }
    return status;
}

void nonet_puzzle_free(nonet_puzzle *puzzle) {
    if (!puzzle)
        return;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        free(puzzle->clues[i].cells);
    free(puzzle->clues);
    nn_free_extras(puzzle->extras);
    free(puzzle);
}

int nonet_puzzle_size(const nonet_puzzle *puzzle) { return puzzle->geometry.digits; }

int nonet_puzzle_cell_count(const nonet_puzzle *puzzle) { return puzzle->geometry.cell_count; }

int nonet_puzzle_width(const nonet_puzzle *puzzle) { return puzzle->geometry.width; }

int nonet_puzzle_height(const nonet_puzzle *puzzle) { return puzzle->geometry.height; }

int nonet_puzzle_cell_at(const nonet_puzzle *puzzle, int row, int column) {
    return nn_cell_at(&puzzle->geometry, row, column);
}

void nonet_puzzle_box(const nonet_puzzle *puzzle, int *box_rows, int *box_columns) {
    *box_rows = puzzle->geometry.box_rows;
    *box_columns = puzzle->geometry.box_columns;
}

uint32_t nonet_puzzle_get(const nonet_puzzle *puzzle, nonet_layer layer, int cell) {
    if (cell < 0 || cell >= nn_cell_count(puzzle))
        return 0;
    const struct nn_cell *at = &puzzle->cells[cell];
    switch (layer) {
    case NONET_GIVEN: return at->given;
    case NONET_ENTRY: return at->entry;
    case NONET_CANDIDATES: return at->candidates;
    case NONET_NOTES: return at->notes;
    case NONET_REGION: return at->region;
    case NONET_STORED_SOLUTION: return nn_stored_solution(puzzle) ? nn_stored_solution(puzzle)[cell] : 0;
    }
    return 0;
}

static bool fits_layer(nonet_layer layer, uint32_t value, const struct nn_geometry *geometry) {
    switch (layer) {
    case NONET_GIVEN:
    case NONET_STORED_SOLUTION:
    case NONET_ENTRY: return value <= (uint32_t)geometry->digits;
    case NONET_CANDIDATES:
    case NONET_NOTES: return value <= nn_all_digits(geometry->digits);
    case NONET_REGION: return value < (uint32_t)nn_box_count(geometry) || value == NONET_NO_REGION;
    }
    return false;
}

nonet_status nonet_puzzle_set(nonet_puzzle *puzzle, nonet_layer layer, int cell, uint32_t value) {
    if (cell < 0 || cell >= nn_cell_count(puzzle) || !fits_layer(layer, value, &puzzle->geometry))
        return NONET_EINVAL;
    struct nn_cell *at = &puzzle->cells[cell];
    switch (layer) {
    case NONET_GIVEN: at->given = (uint8_t)value; break;
    case NONET_ENTRY: at->entry = (uint8_t)value; break;
    case NONET_CANDIDATES: at->candidates = value; break;
    case NONET_NOTES: at->notes = value; break;
    case NONET_REGION: at->region = (uint8_t)value; break;
    case NONET_STORED_SOLUTION: return nn_store_solution_digit(puzzle, cell, (uint8_t)value);
    }
    return NONET_OK;
}

const char *nonet_puzzle_rule(const nonet_puzzle *puzzle, size_t index, const int **cells, size_t *cell_count,
                              const int **values, size_t *value_count) {
    struct nn_clue clue = index < puzzle->clue_count ? puzzle->clues[index] : (struct nn_clue){0};
    if (cells)
        *cells = clue.cells;
    if (cell_count)
        *cell_count = (size_t)clue.cell_count;
    if (values)
        *values = clue.values;
    if (value_count)
        *value_count = (size_t)clue.value_count;
    return clue.rule ? clue.rule->name : NULL;
}
