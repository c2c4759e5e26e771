/* Clues on one cell, between two, or on a group. */
#include "draw/area.h"
#include "draw/painter.h"
#include "draw/places.h"

#include <stdio.h>
#include <string.h>

/* Takes the same place in all the cells, or in none if one of them has lost it. */
static bool take(struct nn_canvas *canvas, const int *cells, int count, int place) {
    for (int i = 0; i < count; i++)
        if (canvas->clues->taken[cells[i]] & place)
            return false;
    for (int i = 0; i < count; i++)
        canvas->clues->taken[cells[i]] |= place;
    return true;
}

static int first_cell(const struct nn_clue *clue) {
    int first = clue->cells[0];
    for (int i = 1; i < clue->cell_count; i++)
        first = clue->cells[i] < first ? clue->cells[i] : first;
    return first;
}

/* Tags line up from a cell's top right corner. */
static void paint_tag(struct nn_canvas *canvas, int cell, const char *tag) {
    float shift = 15.0F * (canvas->clues->tag_counts[cell]++ % 4);
    nn_paint_text(canvas, NN_LABEL, nn_shifted(nn_centre_of(canvas, cell), 33 - shift, -33), 19, tag);
}

/* ---- One cell ---- */

static bool paint_marks(struct nn_canvas *canvas, const struct nn_clue *clue) {
    int cell = clue->cells[0];
    nn_digits listed = 0;
    for (int i = 0; i < clue->value_count; i++)
        listed |= nn_digit(clue->values[i]);
    if (canvas->digits[cell])
        return listed & nn_digit(canvas->digits[cell]);
    nn_digits left = canvas->marks[cell] ? canvas->marks[cell] & listed : listed;
    if (left)
        canvas->marks[cell] = left;
    return left;
}

static bool paint_parity(struct nn_canvas *canvas, const struct nn_clue *clue, float reach, float radius) {
    if (!take(canvas, clue->cells, 1, NN_HAS_MIDDLE))
        return false;
    struct nn_xy centre = nn_centre_of(canvas, clue->cells[0]);
    nn_paint_slab(canvas, NN_PARITY, centre, centre, reach, radius);
    return true;
}

static bool paint_odd(struct nn_canvas *canvas, const struct nn_clue *clue) {
    return paint_parity(canvas, clue, 39, 39);
}

static bool paint_even(struct nn_canvas *canvas, const struct nn_clue *clue) {
    return paint_parity(canvas, clue, 37, 0);
}

/* An arrowhead beside each neighbour that the cell is compared with, with its tip so far from the centre. */
static bool paint_extreme(struct nn_canvas *canvas, const struct nn_clue *clue, float tail, float tip) {
    int cell = clue->cells[0];
    struct nn_xy centre = nn_centre_of(canvas, cell);
    nn_paint_area(canvas, NN_SHADE, &cell, 1, 0);
    for (int other = 0; other < nn_cell_count(canvas->puzzle); other++)
        if (nn_squared_distance(canvas, cell, other) == 1 &&
            !nn_has_clue_at(canvas->puzzle, clue->rule, other)) {
            struct nn_xy beside = nn_centre_of(canvas, other);
            nn_paint_head(canvas, NN_SIGN, NN_STROKES, nn_towards(centre, beside, tail, 0),
                          nn_towards(centre, beside, tip, 0), 9);
        }
    return true;
}

static bool paint_minimum(struct nn_canvas *canvas, const struct nn_clue *clue) {
    return paint_extreme(canvas, clue, 42, 33);
}

static bool paint_maximum(struct nn_canvas *canvas, const struct nn_clue *clue) {
    return paint_extreme(canvas, clue, 33, 42);
}

/* ---- Edges and corners ---- */

static bool take_edge(struct nn_canvas *canvas, const struct nn_clue *clue, struct nn_xy *middle) {
    int a = clue->cells[0], b = clue->cells[1], first = first_cell(clue);
    *middle = nn_towards(nn_centre_of(canvas, a), nn_centre_of(canvas, b), NN_CELL / 2.0F, 0);
    return nn_squared_distance(canvas, a, b) == 1 &&
           take(canvas, &first, 1, nn_rows_between(canvas, a, b) ? NN_HAS_LOWER_EDGE : NN_HAS_RIGHT_EDGE);
}

static bool paint_dot(struct nn_canvas *canvas, const struct nn_clue *clue) {
    struct nn_xy middle;
    if (!take_edge(canvas, clue, &middle))
        return false;
    bool is_black = clue->rule->depiction.sign == NN_SHOW_BLACK_DOT;
    int usual = nn_usual_value(canvas->puzzle, clue->rule), value = nn_value_of(canvas->puzzle, clue);
    nn_paint_disc(canvas, is_black ? NN_BLACK_DOT : NN_WHITE_DOT, middle,
                  (value == usual ? 11 : 15) + (is_black ? 2 : 0));
    canvas->clues->shown.values |= value != usual;
    if (value != usual)
        nn_paint_number(canvas, is_black ? NN_BLACK_DOT_LABEL : NN_WHITE_DOT_LABEL, middle,
                        value < 10 ? 23 : 18, value);
    return true;
}

static bool paint_xv(struct nn_canvas *canvas, const struct nn_clue *clue) {
    struct nn_xy middle;
    if (!take_edge(canvas, clue, &middle))
        return false;
    nn_paint_disc(canvas, NN_BACKING, middle, 18);
    nn_paint_text(canvas, NN_LABEL, middle, 32, clue->values[0] == 10 ? "X" : "V");
    return true;
}

static bool paint_inequality(struct nn_canvas *canvas, const struct nn_clue *clue) {
    struct nn_xy middle, greater = nn_centre_of(canvas, clue->cells[0]);
    if (!take_edge(canvas, clue, &middle))
        return false;
    nn_paint_disc(canvas, NN_BACKING, middle, 16);
    nn_paint_head(canvas, NN_SIGN, NN_STROKES, greater, nn_towards(middle, greater, -9, 0), 17);
    return true;
}

static bool paint_quadruple(struct nn_canvas *canvas, const struct nn_clue *clue) {
    int first = first_cell(clue), count = clue->value_count;
    bool is_square = clue->cell_count == 4;
    for (int i = 0; i < clue->cell_count; i++)
        is_square &= nn_squared_distance(canvas, first, clue->cells[i]) <= 2 &&
                     nn_columns_between(canvas, first, clue->cells[i]) >= 0;
    /* The circle would cover the sum of a cage that starts at its corner. */
    if (!is_square || count > 4 ||
        canvas->clues->taken[nn_cell_beside(&canvas->puzzle->geometry, first, 1, 1)] & NN_HAS_SUM ||
        !take(canvas, &first, 1, NN_HAS_LOWER_CORNER))
        return false;
    struct nn_xy corner = nn_shifted(nn_centre_of(canvas, first), NN_CELL / 2.0F, NN_CELL / 2.0F);
    nn_paint_disc(canvas, NN_CIRCLE, corner, 28);
    for (int i = 0; i < count; i++) {
        float x = i % 2 ? 8.5F : -8.5F, y = i < 2 ? -10.5F : 10.5F;
        bool is_alone = i % 2 == 0 && i + 1 == count;
        nn_paint_text(canvas, NN_LABEL, nn_shifted(corner, is_alone ? 0 : x, count > 2 ? y : 0), 23,
                      (char[2]){canvas->puzzle->symbols[clue->values[i] - 1]});
    }
    return true;
}

/* ---- Groups ---- */

static bool paint_windows(struct nn_canvas *canvas, const struct nn_clue *clue) {
    int cells[NONET_MAX_SIZE], last = canvas->puzzle->geometry.digits - 1;
    for (int index = 0; nn_fixed_unit(canvas->puzzle, clue->rule, index, cells); index++) {
        nn_paint_slab(canvas, NN_SHADE, nn_centre_of(canvas, cells[0]), nn_centre_of(canvas, cells[last]),
                      NN_CELL / 2.0F, 0);
        /* The windows of overlapping grids run into each other. */
        if (!nn_is_one_grid(&canvas->puzzle->geometry))
            nn_paint_area(canvas, NN_SHADE_EDGE, cells, last + 1, 6);
    }
    return true;
}

/* What is drawn of a region in pieces is true, but not all. */
static bool paint_region(struct nn_canvas *canvas, const struct nn_clue *clue) {
    nn_paint_area(canvas, NN_SHADE, clue->cells, clue->cell_count, 6);
    nn_paint_area(canvas, NN_SHADE_EDGE, clue->cells, clue->cell_count, 6);
    return nn_are_joined(canvas, clue->cells, clue->cell_count);
}

static void paint_cage_label(struct nn_canvas *canvas, int cell, float inset, const char *label) {
    float size = canvas->sum_size, advance = 0.62F * size, height = size * 19 / 25;
    float width = advance * (float)strlen(label);
    struct nn_xy corner = nn_shifted(nn_centre_of(canvas, cell), inset - 52, inset - 52);
    nn_paint_slab(canvas, NN_BACKING, corner, nn_shifted(corner, width, height), 2, 0);
    nn_paint_text(canvas, NN_LABEL, nn_shifted(corner, width / 2, height / 2 - 0.5F), size, label);
}

/* A cage has no way to show a factor, or a cell that counts twice. */
static bool counts_each_cell_once(const struct nn_clue *clue) {
    for (int i = 0; i < clue->cell_count; i++)
        for (int j = 0; j < i; j++)
            if (clue->cells[i] == clue->cells[j])
                return false;
    return clue->value_count <= 1;
}

/* A cage that overlaps another lies further in. A tag after its number tells it from a killer cage. */
bool nn_paint_cage(struct nn_canvas *canvas, const struct nn_clue *clue) {
    enum { LONGEST_LABEL = 6 };
    const char *tag = clue->rule->depiction.tag;
    int first = first_cell(clue), value = nn_value_of(canvas->puzzle, clue);
    char label[16];
    if (snprintf(label, sizeof label, "%d%.1s", value, tag ? tag : "") > LONGEST_LABEL ||
        !counts_each_cell_once(clue) || !nn_are_joined_at_corners(canvas, clue->cells, clue->cell_count) ||
        canvas->clues->taken[first] & NN_HAS_SUM)
        return false;
    bool is_outer = take(canvas, clue->cells, clue->cell_count, NN_HAS_CAGE);
    if (!is_outer && !take(canvas, clue->cells, clue->cell_count, NN_HAS_INNER_CAGE))
        return false;
    float inset = is_outer ? 9 : 17;
    canvas->clues->taken[first] |= NN_HAS_SUM;
    nn_paint_joined_area(canvas, NN_CAGE, clue->cells, clue->cell_count, inset);
    if (value || tag)
        paint_cage_label(canvas, first, inset, label);
    return true;
}

/* All rings look alike, so only one set of them can be drawn. */
static bool paint_rings(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (canvas->clues->has_rings)
        return false;
    canvas->clues->has_rings = true;
    for (int i = 0; i < clue->cell_count; i++)
        nn_paint_disc(canvas, NN_SIGN, nn_centre_of(canvas, clue->cells[i]), 44);
    return true;
}

/* Only a copy that is moved, and not turned or shuffled, shows which cells belong together. */
static bool paint_clone(struct nn_canvas *canvas, const struct nn_clue *clue) {
    int half = clue->cell_count / 2;
    const int *cells = clue->cells, *copy = cells + half;
    bool is_moved = true;
    for (int i = 0; i < half; i++) {
        is_moved &= nn_rows_between(canvas, cells[i], copy[i]) == nn_rows_between(canvas, *cells, *copy) &&
                    nn_columns_between(canvas, cells[i], copy[i]) == nn_columns_between(canvas, *cells, *copy);
        for (int j = 0; j < half; j++)
            is_moved &= cells[i] != copy[j];
    }
    if (!is_moved || canvas->clues->clone_count == 26 || !take(canvas, cells, 2 * half, NN_HAS_CLONE))
        return false;
    nn_paint_area(canvas, NN_CLONE, cells, half, 5);
    nn_paint_area(canvas, NN_CLONE, copy, half, 5);
    for (int i = 0; i < 2 * half; i++)
        paint_tag(canvas, cells[i], (char[2]){(char)('a' + canvas->clues->clone_count)});
    canvas->clues->clone_count++;
    return true;
}

static bool paint_indexers(struct nn_canvas *canvas, const struct nn_clue *clue) {
    bool is_red = clue->rule->depiction.sign == NN_SHOW_RED_CELLS;
    nn_paint_area(canvas, is_red ? NN_COLUMN_INDEXER : NN_ROW_INDEXER, clue->cells, clue->cell_count, 0);
    for (int i = 0; i < clue->cell_count; i++)
        paint_tag(canvas, clue->cells[i], clue->rule->depiction.tag);
    return true;
}

nn_painter *const nn_cell_painters[NN_SIGN_COUNT] = {
    [NN_SHOW_SMALL_DIGITS] = paint_marks,
    [NN_SHOW_GREY_DISC] = paint_odd,
    [NN_SHOW_GREY_SQUARE] = paint_even,
    [NN_SHOW_INWARD_ARROWHEADS] = paint_minimum,
    [NN_SHOW_OUTWARD_ARROWHEADS] = paint_maximum,
    [NN_SHOW_WHITE_DOT] = paint_dot,
    [NN_SHOW_BLACK_DOT] = paint_dot,
    [NN_SHOW_ROMAN_NUMERAL] = paint_xv,
    [NN_SHOW_INEQUALITY] = paint_inequality,
    [NN_SHOW_CORNER_CIRCLE] = paint_quadruple,
    [NN_SHOW_WINDOWS] = paint_windows,
    [NN_SHOW_SHADED_AREA] = paint_region,
    [NN_SHOW_CAGE] = nn_paint_cage,
    [NN_SHOW_RINGS] = paint_rings,
    [NN_SHOW_TWIN_SHAPES] = paint_clone,
    [NN_SHOW_RED_CELLS] = paint_indexers,
    [NN_SHOW_BLUE_CELLS] = paint_indexers,
};
