/* Puzzles from text, and from a seed. */
#include "base/random.h"
#include "support/support.h"

#include <string.h>

nonet_puzzle *empty_puzzle(int box_rows, int box_columns) {
    nonet_puzzle *puzzle = NULL;
    assert_ok(nonet_puzzle_new(box_rows, box_columns, &puzzle));
    return puzzle;
}

nonet_puzzle *overlapping_puzzle(enum overlapping_layout which, uint8_t *digits) {
    static const struct layout {
        int box_rows, box_columns;
        size_t count;
        nonet_place corners[5];
    } layouts[OVERLAPPING_LAYOUTS] = {
        [TWO_SMALL_GRIDS] = {2, 2, 2, {{0, 0}, {2, 2}}},
        [GRIDS_THAT_TOUCH] = {2, 2, 3, {{0, 0}, {0, 4}, {2, 2}}},
        [TWO_6X6_GRIDS] = {2, 3, 2, {{0, 3}, {4, 0}}},
        [BUTTERFLY] = {3, 3, 4, {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
        [SAMURAI] = {3, 3, 5, {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
    };
    const struct layout *layout = &layouts[which];
    nonet_puzzle *puzzle = NULL;
    assert_ok(nonet_puzzle_new_overlapping(layout->box_rows, layout->box_columns, layout->corners,
                                           layout->count, &puzzle, NULL));
    /* A pattern of shifted rows repeats without end, and is a Sudoku from the corner of any box. */
    int highest = puzzle->geometry.digits;
    for (int cell = 0; digits && cell < nn_cell_count(puzzle); cell++) {
        nonet_place place = nn_place_of(&puzzle->geometry, cell);
        int row = place.row % highest,
            shift = row % layout->box_rows * layout->box_columns + row / layout->box_rows;
        digits[cell] = (uint8_t)((place.column + shift) % highest + 1);
    }
    return puzzle;
}

nonet_puzzle *small_puzzle(const char *rules) {
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    assert_ok(nonet_puzzle_add_rules(puzzle, rules, NULL));
    return puzzle;
}

nonet_puzzle *puzzle_from_text(const char *text) {
    static const char symbols[] = NONET_STANDARD_SYMBOLS;
    int cells = (int)strlen(text), size = NONET_MIN_SIZE;
    while (size * size < cells)
        size++;
    assert_int_equal(size * size, cells);
    nonet_puzzle *puzzle = empty_puzzle(nn_default_box_rows(size), size / nn_default_box_rows(size));
    for (int cell = 0; cell < cells; cell++) {
        const char *symbol = strchr(symbols, text[cell]);
        assert_ok(nonet_puzzle_set(puzzle, NONET_GIVEN, cell, symbol ? (uint32_t)(symbol - symbols + 1) : 0));
    }
    return puzzle;
}

void puzzle_to_text(const nonet_puzzle *puzzle, char *text) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        text[cell] = ("." NONET_STANDARD_SYMBOLS)[puzzle->cells[cell].given];
}

void add_rule(nonet_puzzle *puzzle, const char *name) {
    assert_ok(nonet_puzzle_add_rule(puzzle, name, NULL, 0, NULL, 0, NULL));
}

/* The numbers below `count`, in random order. */
static void random_order(uint64_t *seed, int *order, int count) {
    for (int i = 0; i < count; i++) {
        int other = nn_random_below(seed, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

/* An order of the rows or the columns that keeps those of a band together. */
static void random_lines(uint64_t *seed, int *lines, int bands, int band_size) {
    int band_order[NONET_MAX_SIZE], within[NONET_MAX_SIZE];
    random_order(seed, band_order, bands);
    for (int band = 0; band < bands; band++) {
        random_order(seed, within, band_size);
        for (int i = 0; i < band_size; i++)
            *lines++ = band_order[band] * band_size + within[i];
    }
}

/* Swaps two lines of one band along a closed chain of digits, after which every unit holds what it held. */
static void swap_chain(uint8_t *first, uint8_t *second, int step, int size, int at) {
    for (int missing = first[at * step];;) {
        uint8_t arrived = second[at * step];
        second[at * step] = first[at * step];
        first[at * step] = arrived;
        if (arrived == missing)
            return;
        do
            at = (at + 1) % size;
        while (first[at * step] != arrived);
    }
}

static void swap_random_chain(uint64_t *seed, uint8_t *digits, int size, int band_size, bool rows) {
    int line = nn_random_below(seed, size), other = line - line % band_size + nn_random_below(seed, band_size);
    int apart = rows ? size : 1, step = rows ? 1 : size;
    swap_chain(digits + line * apart, digits + other * apart, step, size, nn_random_below(seed, size));
}

/* A grid of shifted rows, rearranged; the chains then break up its pattern. */
void random_grid(uint64_t *seed, int box_rows, int box_columns, uint8_t *digits) {
    int size = box_rows * box_columns;
    int rows[NONET_MAX_SIZE] = {0}, columns[NONET_MAX_SIZE] = {0}, labels[NONET_MAX_SIZE] = {0};
    random_lines(seed, rows, box_columns, box_rows);
    random_lines(seed, columns, box_rows, box_columns);
    random_order(seed, labels, size);
    for (int cell = 0; cell < size * size; cell++) {
        int row = rows[cell / size], shift = row % box_rows * box_columns + row / box_rows;
        digits[cell] = (uint8_t)(labels[(columns[cell % size] + shift) % size] + 1);
    }
    for (int i = 0; i < 4 * size; i++) {
        swap_random_chain(seed, digits, size, box_rows, true);
        swap_random_chain(seed, digits, size, box_columns, false);
    }
}

nonet_puzzle *random_puzzle(uint64_t *seed, int box_rows, int box_columns, int givens) {
    nonet_puzzle *puzzle = empty_puzzle(box_rows, box_columns);
    uint8_t digits[NONET_MAX_CELLS] = {0};
    int order[NONET_MAX_CELLS] = {0};
    assert_in_range(givens, 0, nn_cell_count(puzzle));
    random_grid(seed, box_rows, box_columns, digits);
    random_order(seed, order, nn_cell_count(puzzle));
    for (int i = 0; i < givens; i++)
        puzzle->cells[order[i]].given = digits[order[i]];
    return puzzle;
}

/* Few grids keep a further rule, so the solver finds one; whether it does keep it is for the referee to say. */
nonet_puzzle *random_variant(uint64_t *seed, int box_rows, int box_columns, const char *rule, int percent) {
    nonet_puzzle *puzzle = empty_puzzle(box_rows, box_columns);
    uint8_t digits[NONET_MAX_CELLS] = {0};
    if (rule) {
        void *solver = NULL;
        nonet_result result = NONET_RESULT;
        add_rule(puzzle, rule);
        make_solver(&solver);
        assert_ok(nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.limit = 1), digits, &result, NULL));
        free_solver(&solver);
    } else {
        random_grid(seed, box_rows, box_columns, digits);
    }
    give_random_cells(seed, puzzle, digits, percent);
    return puzzle;
}

void add_random_givens(uint64_t *seed, nonet_puzzle *puzzle, int count) {
    while (count-- > 0) {
        int cell = nn_random_below(seed, nn_cell_count(puzzle));
        puzzle->cells[cell].given = (uint8_t)(nn_random_below(seed, puzzle->geometry.digits) + 1);
    }
}

void strike_random_candidates(uint64_t *seed, nonet_puzzle *puzzle, int count) {
    while (count-- > 0) {
        int cell = nn_random_below(seed, nn_cell_count(puzzle));
        puzzle->cells[cell].candidates &= ~nn_digit(nn_random_below(seed, puzzle->geometry.digits) + 1);
    }
}
