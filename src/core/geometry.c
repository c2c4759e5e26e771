/* Between the numbers of cells, their places and their names. */
#include "core/geometry.h"

#include "base/error.h"

#include <assert.h>
#include <stdio.h>

bool nn_is_box(int rows, int columns) {
    return rows >= 1 && columns >= 1 && rows <= NONET_MAX_SIZE / columns && rows * columns >= NONET_MIN_SIZE;
}

int nn_default_box_rows(int digits) {
    int rows = 1;
    for (int tried = 2; tried * tried <= digits; tried++)
        if (digits % tried == 0)
            rows = tried;
    return rows;
}

struct nn_geometry nn_one_grid(int box_rows, int box_columns) {
    assert(nn_is_box(box_rows, box_columns));
    int digits = box_rows * box_columns;
    return (struct nn_geometry){.width = digits,
                                .height = digits,
                                .digits = digits,
                                .cell_count = digits * digits,
                                .box_rows = box_rows,
                                .box_columns = box_columns,
                                .grid_count = 1};
}

static uint64_t columns_before(int column) { return ((uint64_t)1 << column) - 1; }

static nonet_status add_grid(struct nn_geometry *geometry, nonet_place corner, nonet_error *error) {
    int side = geometry->digits, number = geometry->grid_count + 1;
    if (corner.row < 0 || corner.column < 0 || corner.row % geometry->box_rows ||
        corner.column % geometry->box_columns)
        return nn_fail(error, NONET_EINVAL, "grid %d does not start at the corner of a box", number);
    if (corner.row > NN_MAX_SIDE - side || corner.column > NN_MAX_SIDE - side)
        return nn_fail(error, NONET_ELIMIT, "grid %d reaches past row or column %d", number, NN_MAX_SIDE);
    for (int i = 0; i < geometry->grid_count; i++)
        if (geometry->corners[i].row == corner.row && geometry->corners[i].column == corner.column)
            return nn_fail(error, NONET_EINVAL, "grids %d and %d are in the same place", i + 1, number);

    geometry->corners[geometry->grid_count++] = corner;
    for (int row = corner.row; row < corner.row + side; row++)
        geometry->columns_in_row[row] |= columns_before(side) << corner.column;
    if (geometry->height < corner.row + side)
        geometry->height = corner.row + side;
    if (geometry->width < corner.column + side)
        geometry->width = corner.column + side;
    return NONET_OK;
}

nonet_status nn_overlap_grids(struct nn_geometry *geometry, int box_rows, int box_columns,
                              const nonet_place *corners, size_t count, nonet_error *error) {
    if (!nn_is_box(box_rows, box_columns))
        return nn_fail(error, NONET_EINVAL, "a box has from %d to %d cells, not %dx%d", NONET_MIN_SIZE,
                       NONET_MAX_SIZE, box_rows, box_columns);
    if (count > NN_MAX_GRIDS)
        return nn_fail(error, NONET_ELIMIT, "a puzzle may have at most %d grids", NN_MAX_GRIDS);
    *geometry = (struct nn_geometry){
        .digits = box_rows * box_columns, .box_rows = box_rows, .box_columns = box_columns};
    for (size_t i = 0; i < count; i++) {
        nonet_status status = add_grid(geometry, corners[i], error);
        if (status)
            return status;
    }

    uint64_t used_columns = 0;
    for (int row = 0; row < geometry->height; row++) {
        used_columns |= geometry->columns_in_row[row];
        geometry->cell_count += __builtin_popcountll(geometry->columns_in_row[row]);
        geometry->first_in_row[row + 1] = (uint16_t)geometry->cell_count;
    }
    if (!geometry->columns_in_row[0] || !(used_columns & 1))
        return nn_fail(error, NONET_EINVAL, "some grid must touch the top edge, and some grid the left");
    if (geometry->cell_count > NN_MAX_CELLS)
        return nn_fail(error, NONET_ELIMIT, "these grids have %d cells; the limit is %d", geometry->cell_count,
                       NN_MAX_CELLS);
    return NONET_OK;
}

int nn_cell_at(const struct nn_geometry *geometry, int row, int column) {
    if (row < 0 || row >= geometry->height || column < 0 || column >= geometry->width)
        return NN_NO_CELL;
    if (nn_is_one_grid(geometry))
        return row * geometry->width + column;
    uint64_t columns = geometry->columns_in_row[row];
    if (!(columns >> column & 1))
        return NN_NO_CELL;
    return geometry->first_in_row[row] + __builtin_popcountll(columns & columns_before(column));
}

nonet_place nn_place_of(const struct nn_geometry *geometry, int cell) {
    assert(cell >= 0 && cell < geometry->cell_count);
    if (nn_is_one_grid(geometry))
        return (nonet_place){cell / geometry->width, cell % geometry->width};
    int row = 0;
    while (geometry->first_in_row[row + 1] <= cell)
        row++;
    uint64_t columns = geometry->columns_in_row[row];
    for (int passed = geometry->first_in_row[row]; passed < cell; passed++)
        columns &= columns - 1;
    return (nonet_place){row, __builtin_ctzll(columns)};
}

int nn_cell_beside(const struct nn_geometry *geometry, int cell, int down, int right) {
    nonet_place place = nn_place_of(geometry, cell);
    return nn_cell_at(geometry, place.row + down, place.column + right);
}

int nn_box_of(const struct nn_geometry *geometry, int cell) {
    nonet_place place = nn_place_of(geometry, cell);
    int top = place.row - place.row % geometry->box_rows;
    if (nn_is_one_grid(geometry))
        return top + place.column / geometry->box_columns;
    /* Grids lie on box lines, so the rows above this box hold only whole boxes. */
    int boxes_above = geometry->first_in_row[top] / geometry->digits;
    return boxes_above + (cell - geometry->first_in_row[place.row]) / geometry->box_columns;
}

void nn_list_row(const struct nn_geometry *geometry, int number, int *cells) {
    nonet_place corner = geometry->corners[number / geometry->digits];
    int first = nn_cell_at(geometry, corner.row + number % geometry->digits, corner.column);
    for (int i = 0; i < geometry->digits; i++)
        cells[i] = first + i;
}

void nn_list_column(const struct nn_geometry *geometry, int number, int *cells) {
    nonet_place corner = geometry->corners[number / geometry->digits];
    int column = corner.column + number % geometry->digits;
    for (int i = 0; i < geometry->digits; i++)
        cells[i] = nn_cell_at(geometry, corner.row + i, column);
}

static char *put_coordinate(char *at, char letter, int number) {
    *at++ = letter;
    if (number >= 10)
        *at++ = (char)('0' + number / 10);
    *at++ = (char)('0' + number % 10);
    return at;
}

struct nn_cell_name nn_name_cell(const struct nn_geometry *geometry, int cell) {
    nonet_place place = nn_place_of(geometry, cell);
    struct nn_cell_name name = {""};
    put_coordinate(put_coordinate(name.text, 'r', place.row + 1), 'c', place.column + 1);
    return name;
}

struct nn_place_name nn_name_place(nonet_place place) {
    struct nn_place_name name;
    snprintf(name.text, sizeof name.text, "r%dc%d", place.row + 1, place.column + 1);
    return name;
}
