#include "format/apps/sudokupad/lines.h"
#include "core/rules/known.h"
#include "format/apps/sudokupad/bulbs.h"

#include <stdlib.h>

/* ---- Strokes along the grid ---- */

static int region_under(const struct nn_recognition *in, struct nn_pad_spot spot) {
    int cell = nn_cell_under(in, spot);
    return cell == NN_NO_CELL ? -1 : in->puzzle->cells[cell].region;
}

/* A hair may lie on any grid line. Anything thicker inside a region is a wall, and may be a clue. */
static bool follows_border(const struct nn_recognition *in, struct nn_pad_spot from, struct nn_pad_spot to,
                           bool is_hair) {
    bool is_level = abs(from.y - to.y) <= 5 && nn_gap_to_grid_line(from.y) <= 5;
    if (!is_level && (abs(from.x - to.x) > 5 || nn_gap_to_grid_line(from.x) > 5))
        return false;
    int length = nn_gap_between(from, to), down = is_level ? NN_HALF_SPAN : 0, across = NN_HALF_SPAN - down;
    struct nn_pad_spot start = from.y + from.x < to.y + to.x ? from : to;
    for (int along = NN_HALF_SPAN; !is_hair && along < length && along < NN_MAX_SIDE * NN_SPAN;
         along += NN_SPAN) {
        struct nn_pad_spot at = {start.y + (is_level ? 0 : along), start.x + (is_level ? along : 0)};
        int region = region_under(in, (struct nn_pad_spot){at.y - down, at.x - across});
        if (region >= 0 && region == region_under(in, (struct nn_pad_spot){at.y + down, at.x + across}))
            return false;
    }
    return length <= NN_MAX_SIDE * NN_SPAN;
}

static bool is_border(const struct nn_recognition *in, const struct nn_pad_figure *stroke) {
    bool is_hair = stroke->thickness <= 2 && nn_is_dark(stroke->ink);
    for (int i = 1; i < stroke->point_count; i++)
        if (!follows_border(in, stroke->points[i - 1], stroke->points[i], is_hair))
            return false;
    return stroke->point_count > 1 && nn_is_blank(stroke->fill) && !stroke->has_head;
}

/* The rule for the long diagonal that the stroke runs along from corner to corner, or NULL. */
static const struct nn_rule *diagonal_under(const struct nn_geometry *geometry,
                                            const struct nn_pad_figure *stroke) {
    int side = geometry->digits * NN_SPAN;
    bool falls = true, rises = true;
    for (int i = 0; i < stroke->point_count; i++) {
        falls &= abs(stroke->points[i].y - stroke->points[i].x) <= 5;
        rises &= abs(stroke->points[i].y + stroke->points[i].x - side) <= 5;
    }
    if (!nn_is_one_grid(geometry) || abs(stroke->height - side) > 40 || stroke->has_head)
        return NULL;
    return falls ? &nn_falling_diagonal : rises ? &nn_rising_diagonal : NULL;
}

/* A diagonal may also guide the eye along a little killer. */
static void take_diagonal(struct nn_recognition *in, struct nn_pad_figure *stroke, const struct nn_rule *rule) {
    struct nn_rule_choice choice = nn_choose_rule(in, NN_SIGN_OF(DIAGONALS), stroke->ink);
    if (choice.rule || !nn_choose_rule(in, NN_SIGN_OF(NUMBER_WITH_ARROW), stroke->ink).rule)
        nn_take_clue(in, stroke, (struct nn_rule_choice){rule, .value = -1});
}

/* ---- Lines that are drawn in pieces ---- */

static bool has_end_shape(const struct nn_paths *paths, int cell) {
    return paths->rings[cell] || paths->discs[cell] || paths->diamonds[cell];
}

static bool is_partner(const struct nn_path *path, const struct nn_path *other) {
    return other != path && nn_is_unread_path(other) && !other->head && nn_have_one_style(path, other);
}

/* Whether an end of the path lies in the middle of the cell. */
static bool reaches(const struct nn_path *path, int cell) {
    return (path->cells[0] == cell && !path->starts_short) || (nn_last_cell(path) == cell && !path->ends_short);
}

/* The only other line of its style in the path's last cell, if it ends there too. */
static struct nn_path *find_sequel(struct nn_paths *paths, const struct nn_path *path) {
    struct nn_path *sequel = NULL;
    int cell = nn_last_cell(path);
    for (struct nn_path *other = paths->at; other < paths->at + paths->count; other++) {
        if (!is_partner(path, other) || !reaches(other, cell))
            continue;
        if (sequel)
            return NULL;
        sequel = other;
    }
    return cell == path->cells[0] || path->ends_short || has_end_shape(paths, cell) ? NULL : sequel;
}

static void extend(struct nn_paths *paths, struct nn_path *path) {
    for (struct nn_path *sequel; (sequel = find_sequel(paths, path));) {
        if (sequel->cells[0] != nn_last_cell(path))
            nn_reverse_path(sequel);
        /* A copy of the line, such as its outline, would lead back along it. */
        if (path->count + sequel->count > NN_LONGEST_PATH || sequel->cells[1] == path->cells[path->count - 2])
            return;
        for (int i = 1; i < sequel->count; i++)
            path->cells[path->count++] = sequel->cells[i];
        path->ends_short = sequel->ends_short;
        sequel->count = 0;
        sequel->stroke->is_read = true;
    }
}

static void join_pieces(struct nn_paths *paths) {
    for (struct nn_path *path = paths->at; path < paths->at + paths->count; path++)
        for (int end = 0; end < 2 && nn_is_unread_path(path) && !path->head; end++) {
            extend(paths, path);
            nn_reverse_path(path);
        }
}

/* ---- Lines between two shapes ---- */

static void take_ends(struct nn_recognition *in, int first, int last) {
    nn_take_shapes_at(in, nn_spot_in(nn_place_of(&in->puzzle->geometry, first)));
    nn_take_shapes_at(in, nn_spot_in(nn_place_of(&in->puzzle->geometry, last)));
}

/* A further shape on the way ends one clue and starts the next. */
static void take_between(struct nn_recognition *in, const struct nn_path *path,
                         struct nn_pad_figure *const *shapes, nn_sign_set signs) {
    if (!nn_is_unread_path(path) || path->head || !shapes[path->cells[0]] || !shapes[nn_last_cell(path)])
        return;
    struct nn_rule_choice choice = nn_choose_rule(in, signs, path->stroke->ink);
    if (!choice.is_by_colour && nn_choose_rule(in, NN_SIGN_OF(COLOURED_LINE), path->stroke->ink).is_by_colour)
        return;
    bool is_whole = true;
    for (int first = 0, last = 1; last < path->count; last++) {
        if (!shapes[path->cells[last]])
            continue;
        nn_draft_stretch(&in->draft, path, first, last);
        if (nn_take_clue(in, path->stroke, choice))
            take_ends(in, path->cells[first], path->cells[last]);
        else
            is_whole = false;
        first = last;
    }
    path->stroke->is_read = is_whole;
}

/* ---- Lines that only their colour explains ---- */

static bool ends_on(const struct nn_path *path, const struct nn_path *other) {
    return (!path->starts_short && nn_index_on(other, path->cells[0]) >= 0) ||
           (!path->ends_short && nn_index_on(other, nn_last_cell(path)) >= 0);
}

static bool forks_from(const struct nn_path *path, const struct nn_path *other) {
    return is_partner(path, other) && (ends_on(path, other) || ends_on(other, path));
}

/* Drafts each cell of the line and of all its branches once, and takes the branches. */
static void draft_set(struct nn_clue_draft *draft, struct nn_paths *paths, struct nn_path *path,
                      bool *is_drafted) {
    for (int i = 0; i < path->count; i++) {
        if (!is_drafted[path->cells[i]])
            nn_draft_cell(draft, path->cells[i]);
        is_drafted[path->cells[i]] = true;
    }
    for (struct nn_path *other = paths->at; other < paths->at + paths->count; other++)
        if (draft->cell_count <= NONET_MAX_SIZE && forks_from(path, other)) {
            path->stroke->is_read = other->stroke->is_read = true;
            draft_set(draft, paths, other, is_drafted);
        }
}

/* A loop is cut where it changes region, so that no piece falls in two. */
static void draft_by_regions(struct nn_recognition *in, const struct nn_path *loop) {
    const struct nn_cell *cells = in->puzzle->cells;
    int start = 1;
    while (start + 1 < loop->count && cells[loop->cells[start]].region == cells[loop->cells[0]].region)
        start++;
    nn_draft_stretch(&in->draft, loop, start, loop->count - 1);
    nn_draft_stretch(&in->draft, loop, 1, start - 1);
}

static void take_coloured_line(struct nn_recognition *in, struct nn_paths *paths, struct nn_path *path) {
    struct nn_rule_choice choice = nn_choose_rule(in, NN_SIGN_OF(COLOURED_LINE), path->stroke->ink);
    if (!choice.rule)
        return;
    enum nn_course course = choice.rule->depiction.course;
    if (course == NN_AS_A_SET)
        draft_set(&in->draft, paths, path, (bool[NN_MAX_CELLS]){0});
    else if (course == NN_REGION_BY_REGION && path->cells[0] == nn_last_cell(path))
        draft_by_regions(in, path);
    else
        nn_draft_stretch(&in->draft, path, 0, path->count - 1);
    /* Setters differ on what a fork means, unless only neighbours matter. */
    for (int i = 0; course != NN_AS_A_SET && course != NN_PAIR_BY_PAIR && i < paths->count; i++)
        choice.is_guess |= forks_from(path, &paths->at[i]);
    path->stroke->is_read = nn_take_clue(in, path->stroke, choice);
    /* A spot of the line's colour often marks the middle of a zipper. */
    struct nn_pad_figure *spot = paths->discs[path->cells[path->count / 2]];
    if (path->stroke->is_read && spot && spot->width < 60 && nn_are_alike(spot->fill, path->stroke->ink))
        spot->is_read = true;
}

void nn_recognise_lines(struct nn_recognition *in) {
    NN_FOR_EACH_FIGURE(stroke, &in->figures) {
        if (!nn_is_unread(stroke, NN_STROKE_FIGURE))
            continue;
        const struct nn_rule *diagonal = diagonal_under(&in->puzzle->geometry, stroke);
        if (diagonal)
            take_diagonal(in, stroke, diagonal);
        else
            stroke->is_read = is_border(in, stroke);
    }
    struct nn_paths *paths = nn_find_paths(in);
    in->out_of_memory |= !paths;
    if (!paths)
        return;
    nn_recognise_arrows(in, paths);
    nn_sign_set between_circles = NN_SIGN_OF(LINE_BETWEEN_CIRCLES) | NN_SIGN_OF(DOUBLE_ARROW);
    /* Between two grey discs, a line is a thermometer only if the text offers nothing better. */
    for (int i = 0; i < paths->count; i++)
        take_between(in, &paths->at[i], paths->discs, between_circles);
    nn_recognise_thermometers(in, paths);
    join_pieces(paths);
    for (struct nn_path *path = paths->at; path < paths->at + paths->count; path++) {
        take_between(in, path, paths->rings, between_circles);
        take_between(in, path, paths->diamonds, NN_SIGN_OF(LINE_BETWEEN_DIAMONDS));
        if (nn_is_unread_path(path) && !path->head)
            take_coloured_line(in, paths, path);
    }
    nn_paths_free(paths);
}
