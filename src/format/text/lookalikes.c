#include "format/text/lookalikes.h"
#include "core/layouts.h"
#include "format/text/state.h"

/* ---- Overlapping grids, with something written in their gaps ---- */

struct square {
    int side, given_count;
    uint8_t givens[NONET_MAX_CELLS];
};

static bool could_hold_grids(int side) { return side >= 12 && side % 3 == 0; }

static bool has_many_givens(int side, int given_count) { return given_count >= side + 5; }

/* False if some cell is more than a digit up to 9. */
static bool read_low_digits(const struct nn_tokens *cells, struct square *square) {
    for (int cell = 0; cell < square->side * square->side; cell++) {
        struct nn_token_meaning meant = nn_meaning_of(&cells->at[cell], 9);
        if (meant.kind == NN_LETTER || meant.kind == NN_SET || (meant.kind == NN_NUMBER && meant.value > 9))
            return false;
        square->givens[cell] = (uint8_t)(meant.kind == NN_NUMBER ? meant.value : 0);
        square->given_count += square->givens[cell] != 0;
    }
    return true;
}

/* Whether a digit is twice in one of the rectangles of this shape that tile the square. */
static bool repeats_in(const struct square *square, int height, int width) {
    nn_digits seen[NONET_MAX_CELLS] = {0};
    for (int cell = 0, side = square->side; cell < side * side; cell++) {
        nn_digits *tile = &seen[cell / side / height * side + cell % side / width];
        nn_digits digit = square->givens[cell] ? nn_digit(square->givens[cell]) : 0;
        if (*tile & digit)
            return true;
        *tile |= digit;
    }
    return false;
}

static bool clashes_as_one_grid(const struct square *square) {
    int side = square->side, box_rows = nn_default_box_rows(side);
    return repeats_in(square, 1, side) || repeats_in(square, side, 1) ||
           repeats_in(square, box_rows, side / box_rows);
}

static bool fits_layout(const struct square *square, const struct nn_named_layout *layout) {
    struct nn_geometry geometry = nn_geometry_of_layout(layout);
    for (int cell = 0, side = square->side; cell < side * side; cell++)
        if (square->givens[cell] && nn_cell_at(&geometry, cell / side, cell % side) == NN_NO_CELL)
            return false;
    return geometry.width == square->side && geometry.height == square->side;
}

/* A grid that has one solution shows all its digits but one. So a large one with many givens, none of them
 * above 9, is made of 9x9 grids, unless someone has only begun to set it. */
static bool reject_overlap(nonet_reader *reader, int side) {
    struct square square = {.side = side};
    if (!read_low_digits(reader->cells, &square) || !has_many_givens(side, square.given_count))
        return false;
    const struct nn_named_layout *layout;
    size_t index = 0;
    while ((layout = nn_layout_at(index++)) && !fits_layout(&square, layout)) {
    }
    bool is_plausible = layout && square.given_count >= 2 * side && !repeats_in(&square, 3, 3);
    if (!is_plausible && !clashes_as_one_grid(&square))
        return false;
    struct nn_span place = reader->cells->at[0].span;
    if (layout)
        nn_reject(reader, place, NONET_EUNSUPPORTED,
                  "found a %s, it seems, which is %d overlapping 9x9 grids; if so, give %s as its layout",
                  layout->name, layout->grid_count, layout->name);
    else
        nn_reject(reader, place, NONET_EUNSUPPORTED,
                  "found a %dx%d with clashing givens and none above 9, so it seems to be overlapping 9x9 "
                  "grids, in a layout that is not known",
                  side, side);
    return true;
}

bool nn_may_look_overlapping(const nonet_puzzle *puzzle) {
    int side = puzzle->geometry.digits, given_count = 0;
    if (!could_hold_grids(side))
        return false;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        if (puzzle->cells[cell].given > 9)
            return false;
        given_count += puzzle->cells[cell].given != 0;
    }
    return has_many_givens(side, given_count);
}

bool nn_reject_lookalike(nonet_reader *reader, int side, bool has_stated_boxes) {
    return could_hold_grids(side) && !has_stated_boxes && reject_overlap(reader, side);
}
