#include "format/apps/sudokupad/paths.h"

#include <stdlib.h>

int nn_index_on(const struct nn_path *path, int cell) {
    for (int i = 0; i < path->count; i++)
        if (path->cells[i] == cell)
            return i;
    return -1;
}

void nn_reverse_path(struct nn_path *path) {
    bool starts_short = path->starts_short;
    path->starts_short = path->ends_short;
    path->ends_short = starts_short;
    for (int front = 0, back = path->count - 1; front < back; front++, back--) {
        int16_t cell = path->cells[front];
        path->cells[front] = path->cells[back];
        path->cells[back] = cell;
    }
}

bool nn_have_one_style(const struct nn_path *a, const struct nn_path *b) {
    return nn_are_alike(a->stroke->ink, b->stroke->ink) &&
           abs(a->stroke->thickness - b->stroke->thickness) <= 3;
}

void nn_draft_stretch(struct nn_clue_draft *draft, const struct nn_path *path, int first, int last) {
    for (int i = first; i <= last; i++)
        nn_draft_cell(draft, path->cells[i]);
}

/* ---- Tracing ---- */

static int sign_of(int number) { return (number > 0) - (number < 0); }

/* A stroke gives only its corners. Between them it must run straight or diagonally. */
static bool walk_to(const struct nn_geometry *geometry, struct nn_path *path, nonet_place to) {
    nonet_place at = path->count ? nn_place_of(geometry, nn_last_cell(path)) : to;
    int down = to.row - at.row, right = to.column - at.column;
    if (down && right && abs(down) != abs(right))
        return false;
    while (!path->count || at.row != to.row || at.column != to.column) {
        at = (nonet_place){at.row + sign_of(down), at.column + sign_of(right)};
        int cell = nn_cell_at(geometry, at.row, at.column);
        if (cell == NN_NO_CELL || path->count == NN_LONGEST_PATH)
            return false;
        path->cells[path->count++] = (int16_t)cell;
    }
    return true;
}

static bool is_off_middle(struct nn_pad_spot spot) {
    return nn_gap_between(spot, nn_spot_in(nn_place_under(spot))) > 12;
}

/* An end may stop short of the middle of its cell. On a grid line, it would leave the cell in doubt. */
static bool trace(const struct nn_geometry *geometry, struct nn_pad_figure *stroke, struct nn_path *path) {
    *path = (struct nn_path){stroke, .head = stroke->has_head ? stroke : NULL};
    for (int i = 0; i < stroke->point_count; i++) {
        struct nn_pad_spot point = stroke->points[i];
        bool is_in_cell = nn_gap_to_grid_line(point.y) > 3 && nn_gap_to_grid_line(point.x) > 3;
        bool is_end = !i || i + 1 == stroke->point_count;
        if (is_in_cell ? !walk_to(geometry, path, nn_place_under(point)) : is_end)
            return false;
        if (is_end)
            *(i ? &path->ends_short : &path->starts_short) = is_off_middle(point);
    }
    return path->count > 1;
}

/* An arrow may be a plain line with a chevron at one end. */
static void find_head(struct nn_recognition *in, struct nn_path *path) {
    const struct nn_pad_figure *stroke = path->stroke;
    NN_FOR_EACH_FIGURE(chevron, &in->figures) {
        if (path->head || chevron == stroke || !nn_is_chevron(chevron) ||
            !nn_are_alike(chevron->ink, stroke->ink))
            continue;
        if (nn_gap_between(chevron->points[1], stroke->points[stroke->point_count - 1]) <= 15) {
            path->head = chevron;
        } else if (nn_gap_between(chevron->points[1], stroke->points[0]) <= 15) {
            path->head = chevron;
            nn_reverse_path(path);
        }
    }
}

/* ---- Shapes on cells ---- */

static struct nn_pad_figure **table_for(struct nn_paths *paths, const struct nn_pad_figure *shape) {
    if (!shape->is_round)
        return shape->angle % 90 == 45 ? paths->diamonds : NULL;
    return nn_is_blank(shape->fill) ? paths->rings : paths->discs;
}

static bool is_copy(const struct nn_pad_figure *a, const struct nn_pad_figure *b) {
    return a->width == b->width && a->height == b->height && a->fill == b->fill && a->ink == b->ink &&
           !nn_gap_between(a->centre, b->centre);
}

static void place_shape(const struct nn_recognition *in, struct nn_paths *paths, struct nn_pad_figure *shape) {
    enum { LEAST = 35, LONGEST = 4 * NN_SPAN };
    struct nn_pad_figure **table = table_for(paths, shape);
    int breadth = shape->height < shape->width ? shape->height : shape->width;
    if (!table || breadth < LEAST || breadth > NN_SPAN || shape->height > LONGEST || shape->width > LONGEST)
        return;
    int down = (shape->height - breadth) / 2, across = (shape->width - breadth) / 2;
    for (int y = shape->centre.y - down; y <= shape->centre.y + down + 20; y += NN_SPAN)
        for (int x = shape->centre.x - across; x <= shape->centre.x + across + 20; x += NN_SPAN) {
            int cell = nn_cell_under(in, (struct nn_pad_spot){y, x});
            if (cell == NN_NO_CELL || nn_gap_to_grid_line(y) <= 30 || nn_gap_to_grid_line(x) <= 30)
                continue;
            if (!table[cell] || table[cell]->width < shape->width)
                table[cell] = shape;
            else if (is_copy(table[cell], shape)) /* Each line from a bulb may bring its own. */
                shape->is_read = true;
        }
}

struct nn_paths *nn_find_paths(struct nn_recognition *in) {
    size_t strokes = 1;
    NN_FOR_EACH_FIGURE(figure, &in->figures)
    strokes += strokes <= NN_MOST_PATHS && nn_is_unread(figure, NN_STROKE_FIGURE);
    struct nn_paths *paths = calloc(1, sizeof *paths);
    if (!paths || !(paths->at = calloc(2 * strokes, sizeof *paths->at))) {
        free(paths);
        return NULL;
    }
    NN_FOR_EACH_FIGURE(figure, &in->figures) {
        if (nn_is_unread(figure, NN_SHAPE_FIGURE) && nn_is_empty(figure->text))
            place_shape(in, paths, figure);
        if (paths->count < NN_MOST_PATHS && nn_is_unread(figure, NN_STROKE_FIGURE) && !nn_is_chevron(figure) &&
            nn_is_blank(figure->fill) && trace(&in->puzzle->geometry, figure, &paths->at[paths->count]))
            find_head(in, &paths->at[paths->count++]);
    }
    return paths;
}

void nn_paths_free(struct nn_paths *paths) {
    free(paths->at);
    free(paths);
}
