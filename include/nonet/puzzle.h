/* One puzzle type for every size and rule set. Include <nonet/nonet.h> instead of this file.
 *
 * Cells are numbered row by row from 0. Digits run from 1 to the size, and 0 is an empty cell. In a set of
 * digits, bit 0 stands for the digit 1. */
#ifndef NONET_PUZZLE_H
#define NONET_PUZZLE_H

#include "base.h"

enum { NONET_MIN_SIZE = 4, NONET_MAX_SIZE = 25, NONET_MAX_CELLS = NONET_MAX_SIZE * NONET_MAX_SIZE };
/* NONET_MAX_CELLS is the most in one grid, and this the most in several that overlap. */
enum { NONET_MAX_OVERLAPPING_CELLS = 960 };

typedef struct nonet_puzzle nonet_puzzle;

/* What a cell holds. Givens, entries and candidates together are the position, which is what gets solved. */
typedef enum {
    NONET_GIVEN = 0,          /* The setter's digit, or 0. */
    NONET_ENTRY = 1,          /* The player's digit, or 0. A given hides it. */
    NONET_CANDIDATES = 2,     /* The set of digits that the cell may take while it is empty; at first, all. */
    NONET_NOTES = 3,          /* A set of loose pencil marks, which restrict nothing; at first, none. */
    NONET_REGION = 4,         /* The cell's region, from 0, or NONET_NO_REGION; at first, its box. */
    NONET_STORED_SOLUTION = 5 /* The answer that came with the puzzle, right or wrong, or 0. */
} nonet_layer;
enum { NONET_NO_REGION = 255 };

/* An empty grid whose boxes have this shape: 3 and 3 for classic Sudoku. NONET_EINVAL unless the product is
 * from NONET_MIN_SIZE to NONET_MAX_SIZE. */
NONET_API nonet_status nonet_puzzle_new(int box_rows, int box_columns, nonet_puzzle **out);

/* A row and a column, each from 0. */
typedef struct {
    int row, column;
} nonet_place;

/* Empty grids that share boxes, as in a samurai. Each has its own rows and columns. `corners` has the top left
 * cell of each, which is the corner of a box; some grid touches row 0, and some column 0. Only the cells that
 * exist are numbered. NONET_ELIMIT above 13 grids, 45 rows or columns, or NONET_MAX_OVERLAPPING_CELLS. */
NONET_API nonet_status nonet_puzzle_new_overlapping(int box_rows, int box_columns, const nonet_place *corners,
                                                    size_t count, nonet_puzzle **out, nonet_error *error);
NONET_API nonet_status nonet_puzzle_copy(const nonet_puzzle *puzzle, nonet_puzzle **out);
/* Accepts NULL. */
NONET_API void nonet_puzzle_free(nonet_puzzle *puzzle);

/* The highest digit, which is also the number of cells in a row of one grid. */
NONET_API int nonet_puzzle_size(const nonet_puzzle *puzzle);
/* The length of an array that has a place for each cell. In one grid it is the square of the size. */
NONET_API int nonet_puzzle_cell_count(const nonet_puzzle *puzzle);
/* The columns and rows of the rectangle around all the grids. */
NONET_API int nonet_puzzle_width(const nonet_puzzle *puzzle);
NONET_API int nonet_puzzle_height(const nonet_puzzle *puzzle);
/* The cell at a row and column from 0, or -1 where there is none. */
NONET_API int nonet_puzzle_cell_at(const nonet_puzzle *puzzle, int row, int column);
/* Such as "r4c12", or "" for a cell that does not exist. */
typedef struct {
    char text[8];
} nonet_cell_name;
NONET_API nonet_cell_name nonet_puzzle_cell_name(const nonet_puzzle *puzzle, int cell);
#define NONET_STANDARD_SYMBOLS "123456789ABCDEFGHIJKLMNOP"
/* How the digits are written, from 1 up: "123456789" for classic Sudoku. It lasts as long as the puzzle. */
NONET_API const char *nonet_puzzle_symbols(const nonet_puzzle *puzzle);
/* NONET_EINVAL unless there is a different printable ASCII character for each digit, other than a space, a
 * double quote and a backslash. NULL stands for the standard ones. */
NONET_API nonet_status nonet_puzzle_set_symbols(nonet_puzzle *puzzle, const char *symbols, nonet_error *error);
/* The shape that the puzzle was made with, even if cells have since moved to other regions. */
NONET_API void nonet_puzzle_box(const nonet_puzzle *puzzle, int *box_rows, int *box_columns);
/* Gives 0 for a cell or layer that does not exist. */
NONET_API uint32_t nonet_puzzle_get(const nonet_puzzle *puzzle, nonet_layer layer, int cell);
/* NONET_EINVAL for a cell, layer or value that does not exist. A digit that breaks the rules is taken. So is
 * a region with more cells than there are digits, but until it is mended, a call that would solve, write or
 * otherwise use the regions is NONET_EINVAL. */
NONET_API nonet_status nonet_puzzle_set(nonet_puzzle *puzzle, nonet_layer layer, int cell, uint32_t value);

/* Adds a rule by name; docs/variants.md gives the cells and values of each. A rule of the whole grid, such as
 * "diagonal", takes no cells or values, and adding it again changes nothing. The arrays are copied, and an
 * empty one may be NULL. NONET_EUNSUPPORTED is a rule that this release or this size lacks, and NONET_ELIMIT a
 * puzzle that has 4,096 already. On failure the puzzle is as it was. */
NONET_API nonet_status nonet_puzzle_add_rule(nonet_puzzle *puzzle, const char *name, const int *cells,
                                             size_t cell_count, const int *values, size_t value_count,
                                             nonet_error *error);
/* The names of the rules in the order in which they were added, then NULL. The other four may each be NULL.
 * They receive what nonet_puzzle_add_rule took, in arrays that last as long as the puzzle, or until a call of
 * edit.h changes that rule. */
NONET_API const char *nonet_puzzle_rule(const nonet_puzzle *puzzle, size_t index, const int **cells,
                                        size_t *cell_count, const int **values, size_t *value_count);

#endif
