/* The puzzle object: its cells, its geometry and its list of clues. */
#include "core/core.h"

#include <stdlib.h>
#include <string.h>

/* Enough for a dot on every edge of the largest grid, three times over. */
enum { MAX_CLUES = 4096 };

static size_t bytes_for(int size) {
    return sizeof(nonet_puzzle) + (size_t)size * size * sizeof(struct nn_cell);
}

bool nn_has_marks(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!nn_placed(puzzle, cell) && puzzle->cells[cell].candidates != nn_all_digits(puzzle->size))
            return true;
    return false;
}

bool nn_has_entries(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].entry && !puzzle->cells[cell].given)
            return true;
    return false;
}

void nn_drop_play(nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        nn_reset_cell(puzzle, cell, puzzle->cells[cell].given);
}

bool nn_is_box(int rows, int columns) {
    return rows >= 1 && columns >= 1 && rows <= NONET_MAX_SIZE / columns && rows * columns >= NONET_MIN_SIZE;
}

int nn_default_box_rows(int size) {
    int rows = 1;
    for (int tried = 2; tried * tried <= size; tried++)
        if (size % tried == 0)
            rows = tried;
    return rows;
}

int nn_box_of(const nonet_puzzle *puzzle, int cell) {
    int row = cell / puzzle->size, column = cell % puzzle->size;
    return row - row % puzzle->box_rows + column / puzzle->box_columns;
}

bool nn_has_jigsaw_regions(const nonet_puzzle *puzzle) {
    const struct nn_cell *cell = puzzle->cells;
    int differences = 0;
    /* Loops rather than nn_box_of: its divisions would cost as much as solving an easy puzzle. */
    for (int top = 0; top < puzzle->size; top += puzzle->box_rows)
        for (int row = 0; row < puzzle->box_rows; row++)
            for (int box = top; box < top + puzzle->box_rows; box++)
                for (int column = 0; column < puzzle->box_columns; column++)
                    differences |= cell++->region ^ box;
    return differences;
}

nonet_status nn_check_regions(const nonet_puzzle *puzzle, nonet_error *error) {
    if (!nn_has_jigsaw_regions(puzzle))
        return NONET_OK;
    int size = puzzle->size, counts[NONET_NO_REGION + 1] = {0};
    for (int cell = 0; cell < size * size; cell++)
        counts[puzzle->cells[cell].region]++;
    for (int cell = 0; cell < size * size; cell++) {
        int region = puzzle->cells[cell].region;
        if (region != NONET_NO_REGION && counts[region] > size)
            return nn_fail(error, NONET_EINVAL,
                           "the region of r%dc%d has %d cells, but there are only %d digits", cell / size + 1,
                           cell % size + 1, counts[region], size);
    }
    return NONET_OK;
}

bool nn_is_classic(const nonet_puzzle *puzzle) {
    return puzzle->box_rows == 3 && puzzle->box_columns == 3 && !puzzle->clue_count &&
           !nn_has_jigsaw_regions(puzzle);
}

nonet_status nonet_puzzle_new(int box_rows, int box_columns, nonet_puzzle **out) {
    *out = NULL;
    if (!nn_is_box(box_rows, box_columns))
        return NONET_EINVAL;
    int size = box_rows * box_columns;
    nonet_puzzle *puzzle = malloc(bytes_for(size));
    if (!puzzle)
        return NONET_ENOMEM;
    *puzzle = (nonet_puzzle){.size = size, .box_rows = box_rows, .box_columns = box_columns};
    memcpy(puzzle->symbols, NN_STANDARD_SYMBOLS, (size_t)size);
    for (int cell = 0; cell < size * size; cell++)
        puzzle->cells[cell] =
            (struct nn_cell){.region = (uint8_t)nn_box_of(puzzle, cell), .candidates = nn_all_digits(size)};
    *out = puzzle;
    return NONET_OK;
}

nonet_status nn_puzzle_from_grid(const char *grid, nonet_puzzle **out) {
    nonet_status status = nonet_puzzle_new(3, 3, out);
    for (int cell = 0; !status && cell < 81; cell++)
        (*out)->cells[cell].given = grid[cell] >= '1' && grid[cell] <= '9' ? (uint8_t)(grid[cell] - '0') : 0;
    return status;
}

/* Appends a copy of `clue`, with its own cells and values. */
static nonet_status append_clue(nonet_puzzle *puzzle, struct nn_clue clue) {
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

nonet_status nonet_puzzle_copy(const nonet_puzzle *puzzle, nonet_puzzle **out) {
    *out = NULL;
    nonet_puzzle *copy = malloc(bytes_for(puzzle->size));
    if (!copy)
        return NONET_ENOMEM;
    memcpy(copy, puzzle, bytes_for(puzzle->size));
    copy->clues = NULL;
    copy->clue_count = copy->clue_capacity = 0;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (append_clue(copy, puzzle->clues[i])) {
            nonet_puzzle_free(copy);
            return NONET_ENOMEM;
        }
    *out = copy;
    return NONET_OK;
}

void nonet_puzzle_free(nonet_puzzle *puzzle) {
    if (!puzzle)
        return;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        free(puzzle->clues[i].cells);
    free(puzzle->clues);
    free(puzzle);
}

int nonet_puzzle_size(const nonet_puzzle *puzzle) { return puzzle->size; }

void nonet_puzzle_box(const nonet_puzzle *puzzle, int *box_rows, int *box_columns) {
    *box_rows = puzzle->box_rows;
    *box_columns = puzzle->box_columns;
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
    }
    return 0;
}

static bool fits_layer(nonet_layer layer, uint32_t value, int size) {
    switch (layer) {
    case NONET_GIVEN:
    case NONET_ENTRY: return value <= (uint32_t)size;
    case NONET_CANDIDATES:
    case NONET_NOTES: return value <= nn_all_digits(size);
    case NONET_REGION: return value < (uint32_t)size || value == NONET_NO_REGION;
    }
    return false;
}

nonet_status nonet_puzzle_set(nonet_puzzle *puzzle, nonet_layer layer, int cell, uint32_t value) {
    if (cell < 0 || cell >= nn_cell_count(puzzle) || !fits_layer(layer, value, puzzle->size))
        return NONET_EINVAL;
    struct nn_cell *at = &puzzle->cells[cell];
    switch (layer) {
    case NONET_GIVEN: at->given = (uint8_t)value; break;
    case NONET_ENTRY: at->entry = (uint8_t)value; break;
    case NONET_CANDIDATES: at->candidates = value; break;
    case NONET_NOTES: at->notes = value; break;
    case NONET_REGION: at->region = (uint8_t)value; break;
    }
    return NONET_OK;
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
    if (status || (rule->whole_grid && nn_has_rule(puzzle, name)))
        return status;
    if (puzzle->clue_count >= MAX_CLUES)
        return nn_fail(error, NONET_ELIMIT, "a puzzle may have at most %d clues", MAX_CLUES);
    return append_clue(puzzle, clue) ? nn_out_of_memory(error) : NONET_OK;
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
