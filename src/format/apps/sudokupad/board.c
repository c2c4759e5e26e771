#include "format/apps/sudokupad/board.h"
#include "base/array.h"

#include <string.h>

enum { MOST_SIDE = NN_MAX_SIDE + 4, MOST_REGIONS = 250 };

/* ---- Regions ---- */

struct region {
    int size;
    nonet_place first, last; /* Corners of the rectangle around it. */
};

struct regions {
    int count;
    struct region at[MOST_REGIONS];
    uint8_t of[MOST_SIDE][MOST_SIDE]; /* NONET_NO_REGION for none. */
};

static void extend(struct region *region, nonet_place place) {
    if (!region->size++)
        region->first = region->last = place;
    region->first.row = place.row < region->first.row ? place.row : region->first.row;
    region->first.column = place.column < region->first.column ? place.column : region->first.column;
    region->last.row = place.row > region->last.row ? place.row : region->last.row;
    region->last.column = place.column > region->last.column ? place.column : region->last.column;
}

static int height_of(const struct region *region) { return region->last.row - region->first.row + 1; }
static int width_of(const struct region *region) { return region->last.column - region->first.column + 1; }

static bool is_free(const struct regions *regions, const struct nn_pad_board *board,
                    const struct nn_value *cells) {
    nonet_place place;
    NN_FOR_EACH(pair, cells)
        if (!nn_read_pair(pair, &place) || place.row >= board->rows || place.column >= board->columns ||
            regions->of[place.row][place.column] != NONET_NO_REGION)
            return false;
    return nn_has_type(cells, NN_ARRAY) && regions->count < MOST_REGIONS;
}

/* False if the cells are not on the board, or belong to another region. */
static bool add_region(struct regions *regions, const struct nn_pad_board *board,
                       const struct nn_value *cells) {
    nonet_place place;
    if (!is_free(regions, board, cells))
        return false;
    NN_FOR_EACH(pair, cells) {
        nn_read_pair(pair, &place);
        regions->of[place.row][place.column] = (uint8_t)regions->count;
        extend(&regions->at[regions->count], place);
    }
    regions->count += cells->count > 0;
    return true;
}

/* A jigsaw from SudokuMaker has hidden cages in place of regions. */
static bool read_regions(const struct nn_json_reading *in, const struct nn_value *object,
                         const struct nn_pad_board *board, struct regions *regions) {
    memset(regions->of, NONET_NO_REGION, sizeof regions->of);
    NN_FOR_EACH(cells, nn_member(object, "regions"))
        if (nn_is_filled(cells) && !add_region(regions, board, cells))
            return nn_fault(in, cells, NONET_EUNSUPPORTED, "a region leaves the board, or overlaps another");
    if (regions->count)
        return true;
    NN_FOR_EACH(cage, nn_member(object, "cages"))
        if (nn_filled_member(cage, "hidden") && nn_filled_member(cage, "unique") &&
            !nn_is_word(nn_member(cage, "type"), "rowcol"))
            add_region(regions, board, nn_member(cage, "cells"));
    return true;
}

/* ---- Where the puzzle lies ---- */

/* One of the size that the most cells' regions have. The cells of a frame may be in regions of other sizes. */
static const struct region *typical_region(const struct regions *regions) {
    const struct region *typical = NULL;
    int most = 0;
    for (const struct region *region = regions->at; region < regions->at + regions->count; region++) {
        int cells = 0;
        for (int i = 0; i < regions->count; i++)
            cells += regions->at[i].size == region->size ? region->size : 0;
        if (cells > most && region->size >= NONET_MIN_SIZE && region->size <= NONET_MAX_SIZE) {
            typical = region;
            most = cells;
        }
    }
    return typical;
}

static struct region span_of_regions(const struct regions *regions, int size) {
    struct region span = {0};
    for (int i = 0; i < regions->count; i++)
        if (regions->at[i].size == size) {
            extend(&span, regions->at[i].first);
            extend(&span, regions->at[i].last);
        }
    return span;
}

static bool has_box_at(const struct regions *regions, const struct region *box, int row, int column) {
    if (regions->of[row][column] == NONET_NO_REGION)
        return false;
    const struct region *region = &regions->at[regions->of[row][column]];
    return region->size == box->size && region->first.row == row && region->first.column == column &&
           height_of(region) == height_of(box) && width_of(region) == width_of(box);
}

static bool has_grid_at(const struct regions *regions, const struct region *box, int top, int left) {
    for (int row = top; row < top + box->size; row += height_of(box))
        for (int column = left; column < left + box->size; column += width_of(box))
            if (!has_box_at(regions, box, row, column))
                return false;
    return true;
}

/* Each square of boxes is a grid, and together they must take all the boxes. */
static bool find_grids(const struct regions *regions, const struct region *box, const struct region *span,
                       struct nn_geometry *geometry) {
    nonet_place corners[NN_MAX_GRIDS + 1];
    size_t count = 0;
    if (height_of(box) * width_of(box) != box->size)
        return false;
    for (int row = 0; row + box->size <= height_of(span); row++)
        for (int column = 0; column + box->size <= width_of(span); column++)
            if (count < COUNT_OF(corners) &&
                has_grid_at(regions, box, span->first.row + row, span->first.column + column))
                corners[count++] = (nonet_place){row, column};
    int boxes = span->size / 2;
    return count > 1 && !nn_overlap_grids(geometry, height_of(box), width_of(box), corners, count, NULL) &&
           nn_box_count(geometry) == boxes;
}

static bool is_grid(int height, int width) {
    return height == width && height >= NONET_MIN_SIZE && height <= NONET_MAX_SIZE;
}

static bool find_geometry(const struct regions *regions, struct nn_pad_board *board,
                          struct nn_geometry *geometry) {
    const struct region *typical = typical_region(regions);
    struct region span = span_of_regions(regions, typical ? typical->size : 0);
    int digits = board->rows;
    if (typical && is_grid(height_of(&span), width_of(&span)) && height_of(&span) == typical->size) {
        board->origin = span.first;
        digits = typical->size;
    } else if (typical && find_grids(regions, typical, &span, geometry)) {
        board->origin = span.first;
        return true;
    } else if (!is_grid(board->rows, board->columns)) {
        return false;
    }
    *geometry = nn_one_grid(nn_default_box_rows(digits), digits / nn_default_box_rows(digits));
    return true;
}

static bool read_own_geometry(const struct nn_value *own, const struct nn_pad_board *board,
                              struct nn_geometry *geometry) {
    nonet_place box, corners[NN_MAX_GRIDS];
    size_t count = 0;
    NN_FOR_EACH(corner, nn_member(own, "grids"))
        if (count == NN_MAX_GRIDS || !nn_read_pair(corner, &corners[count++]))
            return false;
    return nn_read_pair(nn_member(own, "box"), &box) &&
           !nn_overlap_grids(geometry, box.row, box.column, corners, count, NULL) &&
           geometry->height == board->rows && geometry->width == board->columns;
}

static bool set_regions(const struct nn_json_reading *in, const struct nn_value *object,
                        const struct regions *regions, nonet_place origin) {
    uint8_t numbers[NONET_NO_REGION + 1];
    int count = 0;
    memset(numbers, NONET_NO_REGION, sizeof numbers);
    for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++) {
        nonet_place place = nn_place_of(&in->puzzle->geometry, cell);
        uint8_t region = regions->of[origin.row + place.row][origin.column + place.column];
        if (region != NONET_NO_REGION && numbers[region] == NONET_NO_REGION)
            numbers[region] = (uint8_t)count++;
        in->puzzle->cells[cell].region = numbers[region];
    }
    if (count > nn_box_count(&in->puzzle->geometry) || nn_check_regions(in->puzzle, NULL))
        return nn_fault(in, object, NONET_EUNSUPPORTED,
                        "the regions of this board are too many or too large for %d digits",
                        in->puzzle->geometry.digits);
    return !nn_settle_regions(in->puzzle, NULL);
}

static bool measure_board(const struct nn_json_reading *in, const struct nn_value *rows,
                          struct nn_pad_board *board) {
    *board = (struct nn_pad_board){.rows = rows->count, .columns = rows[1].count};
    if (board->rows > MOST_SIDE || board->columns > MOST_SIDE)
        return nn_fault(in, rows, NONET_ELIMIT, "found a board of %dx%d cells; the limit is %d each way",
                        board->rows, board->columns, MOST_SIDE);
    NN_FOR_EACH(row, rows)
        if (row->type != NN_ARRAY || row->count != board->columns)
            return nn_unexpected(in, row, "a row of %d cells", board->columns);
    return true;
}

bool nn_read_board(struct nn_json_reading *in, const struct nn_value *object, const struct nn_value *own,
                   struct nn_pad_board *board) {
    struct regions regions = {0};
    struct nn_geometry geometry;
    if (!measure_board(in, nn_member(object, "cells"), board) || !read_regions(in, object, board, &regions))
        return false;
    if (!(own ? read_own_geometry(own, board, &geometry) : find_geometry(&regions, board, &geometry)))
        return nn_fault(in, object, NONET_EUNSUPPORTED,
                        "found a board of %dx%d cells whose regions make neither one grid nor overlapping ones",
                        board->rows, board->columns);
    if (nn_is_one_grid(&geometry))
        in->puzzle = nn_new_puzzle(in->reader, nn_text_of(object), geometry.digits, geometry.box_columns);
    else
        nn_succeeded(in, nn_puzzle_new(&geometry, &in->puzzle));
    board->lacks_regions = !regions.count && !own;
    return in->puzzle && (board->lacks_regions || set_regions(in, object, &regions, board->origin));
}

/* ---- Digits ---- */

/* 0 if the text is not a digit of the puzzle. A is 10. */
static int digit_in(const nonet_puzzle *puzzle, struct nn_span text) {
    int digit = nn_length(text) == 1 && nn_is_letter(*text.at) ? nn_lower(nn_take(&text)) - 'a' + 10
                                                               : nn_take_number(&text);
    return nn_is_empty(text) && digit >= 1 && digit <= puzzle->geometry.digits ? digit : 0;
}

static bool read_cell(const struct nn_json_reading *in, const struct nn_value *object, nonet_place place,
                      struct nn_figures *figures) {
    const struct nn_value *value = nn_filled_member(object, "value");
    const struct nn_value *marks = nn_filled_member(object, "pencilmarks centremarks candidates");
    int cell = nn_cell_at(&in->puzzle->geometry, place.row, place.column);
    int digit = digit_in(in->puzzle, nn_text_of(value));
    if (cell != NN_NO_CELL && digit) {
        in->puzzle->cells[cell].given = (uint8_t)digit;
        return true;
    }
    return nn_expect(in, object, NN_OBJECT) &&
           ((!value && !marks) || nn_add_label(in, figures, value ? value : marks, place));
}

bool nn_read_givens(const struct nn_json_reading *in, const struct nn_value *object,
                    struct nn_figures *figures) {
    nonet_place place = {-figures->origin.row, 0};
    NN_FOR_EACH(row, nn_member(object, "cells")) {
        place.column = -figures->origin.column;
        NN_FOR_EACH(cell, row) {
            if (!read_cell(in, cell, place, figures))
                return false;
            place.column++;
        }
        place.row++;
    }
    return true;
}

bool nn_parse_solution(const nonet_puzzle *puzzle, const struct nn_pad_board *board, struct nn_span text,
                       uint8_t *digits) {
    bool covers_board = nn_length(text) == (size_t)board->rows * (size_t)board->columns;
    if (!covers_board && nn_length(text) != (size_t)nn_cell_count(puzzle))
        return false;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        nonet_place place = nn_place_of(&puzzle->geometry, cell);
        int on_board = (board->origin.row + place.row) * board->columns + board->origin.column + place.column;
        const char *symbol = text.at + (covers_board ? on_board : cell);
        digits[cell] = (uint8_t)digit_in(puzzle, nn_span_of(symbol, 1));
        if (!digits[cell] && !nn_is_in(*symbol, "?."))
            return false;
    }
    return true;
}
