/* The puzzle as the rest of nonet sees it. */
#ifndef NN_CORE_PUZZLE_H
#define NN_CORE_PUZZLE_H

#include "core/digits.h"
#include "core/geometry.h"

#include <nonet/puzzle.h>

struct nn_extras;
struct nn_rule;

struct nn_cell {
    uint8_t given, entry, region;
    nn_digits candidates, notes;
};

/* One use of a rule: a cage, a line, a dot, or a rule of the whole grid. */
struct nn_clue {
    const struct nn_rule *rule;
    int cell_count, value_count;
    int *cells, *values; /* One allocation, which `cells` owns. */
};

struct nonet_puzzle {
    struct nn_geometry geometry;
    char symbols[NONET_MAX_SIZE + 1]; /* How the input wrote each digit: symbols[0] is the digit 1. */
    struct nn_clue *clues;
    size_t clue_count, clue_capacity;
    struct nn_extras *extras; /* See core/extras.h. */
    struct nn_cell cells[];
};

static inline int nn_cell_count(const nonet_puzzle *puzzle) { return puzzle->geometry.cell_count; }

/* The given, else the entry, else 0. */
static inline int nn_placed(const nonet_puzzle *puzzle, int cell) {
    return puzzle->cells[cell].given ? puzzle->cells[cell].given : puzzle->cells[cell].entry;
}

/* The digits that the position leaves to a cell, before any rule is applied. */
static inline nn_digits nn_allowed(const nonet_puzzle *puzzle, int cell) {
    int digit = nn_placed(puzzle, cell);
    return digit ? nn_digit(digit) : puzzle->cells[cell].candidates;
}

/* Leaves a cell nothing but its region and this given, which may be 0. */
static inline void nn_reset_cell(nonet_puzzle *puzzle, int cell, uint8_t given) {
    puzzle->cells[cell] = (struct nn_cell){.given = given,
                                           .region = puzzle->cells[cell].region,
                                           .candidates = nn_all_digits(puzzle->geometry.digits)};
}

/* Whether marks restrict any empty cell. */
bool nn_has_marks(const nonet_puzzle *puzzle);
/* Whether any entry shows. */
bool nn_has_entries(const nonet_puzzle *puzzle);
/* Whether any empty cell has notes. */
bool nn_has_notes(const nonet_puzzle *puzzle);
int nn_count_givens(const nonet_puzzle *puzzle);
/* Whether any clue has cells, as a cage has and a rule of the whole grid has not. */
bool nn_has_clues_on_cells(const nonet_puzzle *puzzle);
/* For asking what the givens do alone. To take back the moves of a player, which spares a Sukaku, see
 * nonet_play. */
void nn_keep_only_givens(nonet_puzzle *puzzle);

/* Appends a copy of a clue that passes nn_check_clue. */
nonet_status nn_append_clue(nonet_puzzle *puzzle, struct nn_clue clue);
/* The others keep their order. */
void nn_remove_clue(nonet_puzzle *puzzle, size_t index);

bool nn_has_jigsaw_regions(const nonet_puzzle *puzzle);
/* No region may have more cells than there are digits. Moving cells one by one must pass through such states,
 * so each public call that uses the regions asks this first. */
nonet_status nn_check_regions(const nonet_puzzle *puzzle, nonet_error *error);
/* Nine by nine, with the usual boxes and no further rule. */
bool nn_is_classic(const nonet_puzzle *puzzle);
/* An empty puzzle whose regions are the geometry's boxes. */
nonet_status nn_puzzle_new(const struct nn_geometry *geometry, nonet_puzzle **out);
/* A copy of the cells and rules alone, to experiment on. It carries nothing, so it is never in doubt. */
nonet_status nn_copy_as_read(const nonet_puzzle *puzzle, nonet_puzzle **out);
/* A classic puzzle from 81 bytes in which all but '1' to '9' are empty cells. */
nonet_status nn_puzzle_from_grid(const char *grid, nonet_puzzle **out);

#endif
