/* Where a puzzle's cells are: one square grid, or several that share boxes.
 *
 * Only the cells that exist have numbers, row by row, so whatever loops over cells needs to know nothing of the
 * shape. Two 4x4 grids with corners (0, 0) and (2, 2) are 6 wide and 6 high, and have 28 cells:
 *
 *      0  1  2  3
 *      4  5  6  7
 *      8  9 10 11 12 13
 *     14 15 16 17 18 19
 *           20 21 22 23
 *           24 25 26 27
 *
 * Regions and further units can differ from puzzle to puzzle, so the whole list of units is the model's. */
#ifndef NN_CORE_GEOMETRY_H
#define NN_CORE_GEOMETRY_H

#include <nonet/puzzle.h>

/* Room for the largest layouts in print: a shogun is 45 wide, and a sumo has 13 grids and 909 cells. */
enum { NN_MAX_SIDE = 45, NN_MAX_GRIDS = 13, NN_MAX_CELLS = NONET_MAX_OVERLAPPING_CELLS };
enum { NN_NO_CELL = -1 };

struct nn_geometry {
    int width, height; /* Of the rectangle around all the grids. */
    int digits;        /* Also the side of each grid. */
    int cell_count;
    int box_rows, box_columns;
    int grid_count;
    nonet_place corners[NN_MAX_GRIDS];
    /* Filled only for several grids: a bit for each column that has a cell in the row, and its first cell. */
    uint64_t columns_in_row[NN_MAX_SIDE];
    uint16_t first_in_row[NN_MAX_SIDE + 1];
};

/* Whether some grid has boxes of this shape. */
bool nn_is_box(int rows, int columns);
/* The usual box for so many digits is as near a square as can be, and wider than it is high. */
int nn_default_box_rows(int digits);

/* The box must pass nn_is_box. */
struct nn_geometry nn_one_grid(int box_rows, int box_columns);
/* As nonet_puzzle_new_overlapping. */
nonet_status nn_overlap_grids(struct nn_geometry *geometry, int box_rows, int box_columns,
                              const nonet_place *corners, size_t count, nonet_error *error);

static inline bool nn_is_one_grid(const struct nn_geometry *geometry) { return geometry->grid_count == 1; }
/* One grid with the boxes of classic Sudoku. */
static inline bool nn_is_nine_by_nine(const struct nn_geometry *geometry) {
    return nn_is_one_grid(geometry) && geometry->box_rows == 3 && geometry->box_columns == 3;
}

/* NN_NO_CELL outside the rectangle, and in a gap between grids. */
int nn_cell_at(const struct nn_geometry *geometry, int row, int column);
nonet_place nn_place_of(const struct nn_geometry *geometry, int cell);
/* The cell so far from another, or NN_NO_CELL. */
int nn_cell_beside(const struct nn_geometry *geometry, int cell, int down, int right);

/* Boxes are numbered as cells are, and one that grids share counts once. */
static inline int nn_box_count(const struct nn_geometry *geometry) {
    return geometry->cell_count / geometry->digits;
}
int nn_box_of(const struct nn_geometry *geometry, int cell);

/* Each grid has its own rows and columns, which are numbered grid by grid. Each has a cell for each digit. */
static inline int nn_line_count(const struct nn_geometry *geometry) {
    return geometry->grid_count * geometry->digits;
}
void nn_list_row(const struct nn_geometry *geometry, int number, int *cells);
void nn_list_column(const struct nn_geometry *geometry, int number, int *cells);

struct nn_cell_name {
    char text[8];
};
/* Such as "r4c12". */
struct nn_cell_name nn_name_cell(const struct nn_geometry *geometry, int cell);

struct nn_place_name {
    char text[32];
};
/* The same for any place, even one far outside the grid. */
struct nn_place_name nn_name_place(nonet_place place);

#endif
