#include "format/apps/sudokupad/figures.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FIGURES = 4096, MOST_POINTS = 2048 };

const char *const nn_figure_lists[] = {"cages", "underlays", "lines", "arrows", "overlays", NULL};

int nn_gap_between(struct nn_pad_spot a, struct nn_pad_spot b) {
    int down = abs(a.y - b.y), across = abs(a.x - b.x);
    return down > across ? down : across;
}

int nn_gap_to_grid_line(int length) { return NN_HALF_SPAN - abs(abs(length) % NN_SPAN - NN_HALF_SPAN); }

/* ---- Numbers ---- */

/* A hundred times a decimal number. Only a tiny one is ever written with an exponent. */
static int take_hundredths(struct nn_span *text) {
    enum { FARTHEST = 9999 };
    int sign = nn_take_prefix(text, "-") ? -1 : 1, whole = nn_take_number(text), thousandths = 0;
    if (nn_take_prefix(text, "."))
        for (int worth = 100; nn_is_digit(nn_peek(*text)); worth /= 10)
            thousandths += worth * (nn_take(text) - '0');
    whole = whole < 0 ? 0 : whole < FARTHEST ? whole : FARTHEST;
    return nn_starts_with(*text, "e-") ? 0 : sign * (100 * whole + (thousandths + 5) / 10);
}

static int hundredths_of(const struct nn_value *value) {
    struct nn_span text = nn_text_of(value);
    return take_hundredths(&text);
}

static bool is_pair(const struct nn_value *value) {
    return nn_has_type(value, NN_ARRAY) && value->count == 2 && value->extent == 3;
}

bool nn_read_pair(const struct nn_value *value, nonet_place *place) {
    *place = is_pair(value) ? (nonet_place){nn_number_of(value + 1), nn_number_of(value + 2)}
                            : (nonet_place){-1, -1};
    return place->row >= 0 && place->column >= 0;
}

static struct nn_pad_spot on_puzzle(const struct nn_figures *figures, int y, int x) {
    return (struct nn_pad_spot){y - figures->origin.row * NN_SPAN, x - figures->origin.column * NN_SPAN};
}

static struct nn_pad_spot spot_of(const struct nn_figures *figures, const struct nn_value *pair) {
    return on_puzzle(figures, hundredths_of(pair + 1), hundredths_of(pair + 2));
}

/* ---- Figures. One that is damaged gets no points and no size, so that nothing reads it. ---- */

static nn_pad_colour colour_under(const struct nn_value *object, const char *keys) {
    return nn_parse_colour(nn_text_of(nn_member(object, keys)));
}

static bool read_points(const struct nn_figures *figures, struct nn_pad_figure *figure,
                        const struct nn_value *list, int shift) {
    if (!nn_has_type(list, NN_ARRAY) || !list->count || list->count > MOST_POINTS)
        return true;
    NN_FOR_EACH(pair, list)
        if (!is_pair(pair))
            return true;
    figure->points = calloc((size_t)list->count, sizeof *figure->points);
    if (!figure->points)
        return false;
    NN_FOR_EACH(pair, list) {
        struct nn_pad_spot spot = spot_of(figures, pair);
        figure->points[figure->point_count++] = (struct nn_pad_spot){spot.y + shift, spot.x + shift};
    }
    figure->centre = figure->points[0];
    return true;
}

static void measure(struct nn_pad_figure *stroke) {
    struct nn_pad_spot low = stroke->centre, high = low;
    for (int i = 0; i < stroke->point_count; i++) {
        struct nn_pad_spot point = stroke->points[i];
        low = (struct nn_pad_spot){point.y < low.y ? point.y : low.y, point.x < low.x ? point.x : low.x};
        high = (struct nn_pad_spot){point.y > high.y ? point.y : high.y, point.x > high.x ? point.x : high.x};
    }
    stroke->centre = (struct nn_pad_spot){(low.y + high.y) / 2, (low.x + high.x) / 2};
    stroke->height = high.y - low.y;
    stroke->width = high.x - low.x;
}

/* How many points lie on the ellipse that fills the stroke's rectangle, and how many in its corners. */
static void count_on_rim(const struct nn_pad_figure *stroke, int *on_ellipse, int *in_corners) {
    *on_ellipse = *in_corners = 0;
    for (int i = 0; i < stroke->point_count; i++) {
        int y = 200 * (stroke->points[i].y - stroke->centre.y) / stroke->height;
        int x = 200 * (stroke->points[i].x - stroke->centre.x) / stroke->width;
        *on_ellipse += abs(y * y + x * x - 10000) < 2500;
        *in_corners += abs(y) > 90 && abs(x) > 90;
    }
}

/* Some programs draw a circle or a square as a closed line, and the bulb of an arrow as a very thick one. */
static void find_shape(struct nn_pad_figure *stroke) {
    int count = stroke->point_count, on_ellipse, in_corners;
    if (count > 1 && stroke->thickness > 60 && (!stroke->height || !stroke->width)) {
        stroke->kind = NN_SHAPE_FIGURE;
        stroke->is_round = true;
        stroke->height += stroke->thickness;
        stroke->width += stroke->thickness;
    }
    if (count < 5 || nn_gap_between(stroke->points[0], stroke->points[count - 1]) > 3 || !stroke->height ||
        !stroke->width || stroke->height >= NN_SPAN - 4 || stroke->width >= NN_SPAN - 4)
        return;
    count_on_rim(stroke, &on_ellipse, &in_corners);
    bool is_diamond = on_ellipse == 5 && count == 5;
    stroke->is_round = on_ellipse == count && count > 8;
    stroke->angle = is_diamond ? 45 : 0;
    if (stroke->is_round || is_diamond || in_corners == count)
        stroke->kind = NN_SHAPE_FIGURE;
}

/* A circle from Penpa+ is two arcs: "M81.9 64a14.1 14.1 1 0 0 28.2 0l0 0a14.1 14.1 1 0 0 -28.2 0z". */
static void read_path(const struct nn_figures *figures, struct nn_pad_figure *figure, struct nn_span path) {
    nn_skip(&path, "M");
    int left = take_hundredths(&path) / NN_PIXELS;
    nn_skip(&path, " ");
    int middle = take_hundredths(&path) / NN_PIXELS;
    bool is_circle = nn_count_of(path, 'a') == 2 && !nn_count_of(path, 'M') && nn_take_prefix(&path, "a");
    int radius = is_circle ? take_hundredths(&path) / NN_PIXELS : 0;
    figure->centre = on_puzzle(figures, middle, left + radius);
    figure->height = figure->width = 2 * radius;
    figure->is_round = is_circle;
    figure->kind = is_circle ? NN_SHAPE_FIGURE : NN_STROKE_FIGURE;
}

static bool read_stroke(const struct nn_figures *figures, struct nn_pad_figure *stroke) {
    const struct nn_value *object = stroke->source, *path = nn_member(object, "d");
    stroke->kind = NN_STROKE_FIGURE;
    stroke->ink = colour_under(object, "color stroke");
    stroke->fill = colour_under(object, "fill");
    stroke->thickness = hundredths_of(nn_member(object, "thickness")) / NN_PIXELS;
    stroke->has_head = !strcmp(stroke->list, "arrows");
    if (path) {
        read_path(figures, stroke, nn_text_of(path));
        return true;
    }
    if (!read_points(figures, stroke, nn_member(object, "waypoints"), 0))
        return false;
    measure(stroke);
    find_shape(stroke);
    return true;
}

static void read_shape(const struct nn_figures *figures, struct nn_pad_figure *shape) {
    const struct nn_value *object = shape->source, *centre = nn_member(object, "center");
    shape->kind = is_pair(centre) ? NN_SHAPE_FIGURE : NN_STROKE_FIGURE;
    shape->ink = colour_under(object, "bordercolor");
    shape->fill = colour_under(object, "backgroundcolor");
    shape->text = nn_trim(nn_text_of(nn_filled_member(object, "text")), NN_SPACES);
    if (!is_pair(centre))
        return;
    shape->centre = spot_of(figures, centre);
    shape->height = abs(hundredths_of(nn_member(object, "height")));
    shape->width = abs(hundredths_of(nn_member(object, "width")));
    shape->angle = (hundredths_of(nn_member(object, "angle")) / 100 % 360 + 360) % 360;
    shape->is_round = nn_filled_member(object, "rounded");
}

static bool read_figure(const struct nn_figures *figures, struct nn_pad_figure *figure) {
    if (!strcmp(figure->list, "cages")) {
        figure->text = nn_trim(nn_text_of(nn_filled_member(figure->source, "value")), NN_SPACES);
        return read_points(figures, figure, nn_member(figure->source, "cells"), NN_HALF_SPAN);
    }
    if (strstr(figure->list, "lays"))
        read_shape(figures, figure);
    else if (!read_stroke(figures, figure))
        return false;
    /* White on white only covers other things. */
    figure->is_read = nn_is_blank(figure->ink) && nn_is_blank(figure->fill) && nn_is_empty(figure->text);
    return true;
}

/* ---- Lists ---- */

static struct nn_pad_figure *add_figure(const struct nn_json_reading *in, struct nn_figures *figures,
                                        const char *list, const struct nn_value *source) {
    if (figures->count == MOST_FIGURES) {
        nn_fault(in, source, NONET_ELIMIT, "this puzzle is past the limit of %d lines and shapes",
                 MOST_FIGURES);
        return NULL;
    }
    struct nn_pad_figure *all = nn_grow(figures->at, &figures->capacity, figures->count + 1, sizeof *all);
    if (!nn_succeeded(in, all ? NONET_OK : NONET_ENOMEM))
        return NULL;
    figures->at = all;
    all[figures->count] =
        (struct nn_pad_figure){.source = source, .list = list, .ink = NN_BLANK, .fill = NN_BLANK};
    return &all[figures->count++];
}

struct nn_span nn_remark_in_cage(const struct nn_value *cage, struct nn_span *text) {
    *text = nn_text_of(nn_member(cage, "value"));
    struct nn_span name = nn_take_until(text, ": ");
    bool has_colon = name.end != text->at && *name.end == ':';
    nn_skip(text, " ");
    return has_colon && !nn_filled_member(cage, "cells") ? name : (struct nn_span){0};
}

bool nn_read_figures(const struct nn_json_reading *in, const struct nn_value *object,
                     struct nn_figures *figures) {
    for (const char *const *key = nn_figure_lists; *key; key++) {
        const struct nn_value *list = nn_filled_member(object, *key);
        struct nn_span remark;
        if (list && !nn_expect(in, list, NN_ARRAY))
            return false;
        NN_FOR_EACH(element, list) {
            if (!nn_is_filled(element) || nn_remark_in_cage(element, &remark).at ||
                nn_is_word(nn_member(element, "class"), NN_OWN_CLASS))
                continue;
            struct nn_pad_figure *figure =
                nn_expect(in, element, NN_OBJECT) ? add_figure(in, figures, *key, element) : NULL;
            if (!figure || !nn_succeeded(in, read_figure(figures, figure) ? NONET_OK : NONET_ENOMEM))
                return false;
        }
    }
    return true;
}

bool nn_add_label(const struct nn_json_reading *in, struct nn_figures *figures, const struct nn_value *text,
                  nonet_place place) {
    struct nn_pad_figure *label = add_figure(in, figures, "cells", text);
    if (label) {
        label->kind = NN_SHAPE_FIGURE;
        label->centre = nn_spot_in(place);
        label->text = nn_text_of(text);
    }
    return label;
}

void nn_figures_free(struct nn_figures *figures) {
    NN_FOR_EACH_FIGURE(figure, figures)
    free(figure->points);
    free(figures->at);
}
