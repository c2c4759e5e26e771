/* Clues that run along a path of cells. */
#include "draw/painter.h"
#include "draw/places.h"

#include <stdio.h>

enum { BULB = 40 };

static bool paint_diagonals(struct nn_canvas *canvas, const struct nn_clue *clue) {
    int cells[NONET_MAX_SIZE], last = canvas->puzzle->geometry.digits - 1;
    for (int index = 0; nn_fixed_unit(canvas->puzzle, clue->rule, index, cells); index++) {
        bool falls = nn_columns_between(canvas, cells[0], cells[last]) > 0;
        struct nn_xy left = nn_centre_of(canvas, cells[falls ? 0 : last]);
        struct nn_xy right = nn_centre_of(canvas, cells[falls ? last : 0]);
        float half = NN_CELL / 2.0F, drop = falls ? half : -half;
        nn_paint_line(canvas, NN_DIAGONAL, nn_shifted(left, -half, -drop), nn_shifted(right, half, drop));
    }
    return true;
}

/* ---- Paths ---- */

static bool touch(const struct nn_canvas *canvas, int a, int b) {
    return a != b && nn_squared_distance(canvas, a, b) <= 2;
}

/* A line that jumps would seem to hold the cells that it passes over. */
static bool is_walk(const struct nn_canvas *canvas, const int *cells, int count) {
    for (int i = 1; i < count; i++)
        if (!touch(canvas, cells[i - 1], cells[i]))
            return false;
    return true;
}

static bool is_line(const struct nn_canvas *canvas, const struct nn_clue *clue) {
    return clue->cell_count > 1 && is_walk(canvas, clue->cells, clue->cell_count);
}

/* So far from the centre of one cell, on the way to another. */
static struct nn_xy leaving(const struct nn_canvas *canvas, int cell, int next, float distance) {
    return nn_towards(nn_centre_of(canvas, cell), nn_centre_of(canvas, next), distance, 0);
}

/* From a point, through the centres of some cells, to another point. */
static void trace_walk(struct nn_canvas *canvas, struct nn_xy from, const int *cells, int count,
                       struct nn_xy to) {
    nn_move_to(canvas, from);
    for (int i = 0; i < count; i++)
        nn_line_to(canvas, nn_centre_of(canvas, cells[i]));
    nn_line_to(canvas, to);
}

/* The clue's line, less a length at each end. */
static void paint_path(struct nn_canvas *canvas, enum nn_part part, const struct nn_clue *clue, float trim) {
    const int *first = clue->cells, *last = first + clue->cell_count - 1;
    if (part == NN_COLOURED_LINE)
        nn_begin_coloured_line(canvas, canvas->clues->rule_index);
    else
        nn_begin(canvas, part, NN_STROKES);
    trace_walk(canvas, leaving(canvas, *first, first[1], trim), first + 1, clue->cell_count - 2,
               leaving(canvas, *last, last[-1], trim));
}

/* So far along the line. It has the rule's tag if there are other colours, and the value if that is not the
 * usual one. */
static void paint_label(struct nn_canvas *canvas, const struct nn_clue *clue, float distance) {
    const char *tag = clue->rule->depiction.tag;
    struct nn_labels_shown *shown = &canvas->clues->shown;
    int value = nn_value_of(canvas->puzzle, clue);
    char label[16];
    int length = snprintf(label, sizeof label, "%.1s", shown->tags && tag ? tag : "");
    if (value != nn_usual_value(canvas->puzzle, clue->rule)) {
        snprintf(label + length, sizeof label - 1, "%d", value);
        shown->values = true;
    }
    if (*label)
        nn_paint_text(canvas, NN_LABEL, leaving(canvas, clue->cells[0], clue->cells[1], distance), 19, label);
}

static bool paint_coloured_line(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (!is_line(canvas, clue))
        return false;
    paint_path(canvas, NN_COLOURED_LINE, clue, 0);
    paint_label(canvas, clue, 36);
    return true;
}

static bool paint_dashed_line(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (is_line(canvas, clue))
        paint_path(canvas, NN_DASHED_LINE, clue, 0);
    return false;
}

static bool paint_cage_with_line(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (!is_line(canvas, clue) || !nn_paint_cage(canvas, clue))
        return false;
    paint_path(canvas, NN_BETWEEN, clue, 0);
    return true;
}

/* Returns where the line starts: at a corner of the diamond, or in the middle of a side. */
static struct nn_xy paint_diamond(struct nn_canvas *canvas, int cell, int next) {
    const float reach = 45;
    nn_paint_diamond(canvas, NN_BETWEEN, nn_centre_of(canvas, cell), reach);
    return leaving(canvas, cell, next, nn_squared_distance(canvas, cell, next) == 1 ? reach : 0.71F * reach);
}

static bool paint_between_diamonds(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (!is_line(canvas, clue))
        return false;
    const int *first = clue->cells, *last = first + clue->cell_count - 1;
    struct nn_xy from = paint_diamond(canvas, *first, first[1]), to = paint_diamond(canvas, *last, last[-1]);
    nn_begin(canvas, NN_BETWEEN, NN_STROKES);
    trace_walk(canvas, from, first + 1, clue->cell_count - 2, to);
    paint_label(canvas, clue, 62);
    return true;
}

static bool paint_thermometer(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (!is_line(canvas, clue))
        return false;
    paint_path(canvas, NN_THERMOMETER, clue, 0);
    nn_paint_disc(canvas, NN_THERMOMETER, nn_centre_of(canvas, clue->cells[0]),
                  BULB - 2 - (float)nn_style_of(NN_THERMOMETER)->width / 2);
    /* The bulb would merge with the shape of an odd or even cell. */
    return !(canvas->clues->taken[clue->cells[0]] & NN_HAS_MIDDLE);
}

static bool paint_slow_thermometer(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (!paint_thermometer(canvas, clue))
        return false;
    paint_path(canvas, NN_SLOW_CORE, clue, 0);
    return true;
}

static bool paint_between_circles(struct nn_canvas *canvas, const struct nn_clue *clue, enum nn_part part) {
    if (!is_line(canvas, clue))
        return false;
    paint_path(canvas, part, clue, BULB);
    nn_paint_disc(canvas, part, nn_centre_of(canvas, clue->cells[0]), BULB);
    nn_paint_disc(canvas, part, nn_centre_of(canvas, clue->cells[clue->cell_count - 1]), BULB);
    return true;
}

static bool paint_between(struct nn_canvas *canvas, const struct nn_clue *clue) {
    return paint_between_circles(canvas, clue, NN_BETWEEN);
}

static bool paint_double_arrow(struct nn_canvas *canvas, const struct nn_clue *clue) {
    if (!paint_between_circles(canvas, clue, NN_ARROW))
        return false;
    const int *last = clue->cells + clue->cell_count - 1;
    const int ends[2][2] = {{clue->cells[0], clue->cells[1]}, {*last, last[-1]}};
    for (int i = 0; i < 2; i++)
        nn_paint_head(canvas, NN_ARROW, NN_STROKES, nn_centre_of(canvas, ends[i][1]),
                      leaving(canvas, ends[i][0], ends[i][1], BULB + 2), 18);
    return true;
}

/* A bulb of several cells is a number, so it must read to the right or downwards. */
static bool is_legible_bulb(const struct nn_canvas *canvas, const int *cells, int count) {
    for (int i = 1; i < count; i++)
        if (nn_squared_distance(canvas, cells[i - 1], cells[i]) != 1 || cells[i] < cells[i - 1] ||
            nn_rows_between(canvas, cells[i - 1], cells[i]) != nn_rows_between(canvas, cells[0], cells[1]))
            return false;
    return true;
}

static bool paint_arrow(struct nn_canvas *canvas, const struct nn_clue *clue) {
    int bulb = nn_value_of(canvas->puzzle, clue), length = clue->cell_count - bulb, root = clue->cells[0];
    const int *shaft = clue->cells + bulb;
    for (int i = 1; i < bulb; i++)
        if (nn_squared_distance(canvas, clue->cells[i], *shaft) < nn_squared_distance(canvas, root, *shaft))
            root = clue->cells[i];
    if (!is_legible_bulb(canvas, clue->cells, bulb) || !touch(canvas, root, *shaft) ||
        !is_walk(canvas, shaft, length))
        return false;
    int before_tip = length > 1 ? shaft[length - 2] : root;
    struct nn_xy tip = leaving(canvas, shaft[length - 1], before_tip, -32);
    nn_paint_slab(canvas, NN_ARROW, nn_centre_of(canvas, clue->cells[0]), nn_centre_of(canvas, shaft[-1]), BULB,
                  BULB);
    nn_begin(canvas, NN_ARROW, NN_STROKES);
    trace_walk(canvas, leaving(canvas, root, *shaft, BULB), shaft, length - 1, tip);
    nn_paint_head(canvas, NN_ARROW, NN_STROKES, nn_centre_of(canvas, before_tip), tip, 18);
    return true;
}

nn_painter *const nn_line_painters[NN_SIGN_COUNT] = {
    [NN_SHOW_DIAGONALS] = paint_diagonals,          [NN_SHOW_COLOURED_LINE] = paint_coloured_line,
    [NN_SHOW_THERMOMETER] = paint_thermometer,      [NN_SHOW_DOTTED_THERMOMETER] = paint_slow_thermometer,
    [NN_SHOW_LINE_BETWEEN_CIRCLES] = paint_between, [NN_SHOW_LINE_BETWEEN_DIAMONDS] = paint_between_diamonds,
    [NN_SHOW_DASHED_LINE] = paint_dashed_line,      [NN_SHOW_CAGE_WITH_LINE] = paint_cage_with_line,
    [NN_SHOW_DOUBLE_ARROW] = paint_double_arrow,    [NN_SHOW_ARROW] = paint_arrow,
};
