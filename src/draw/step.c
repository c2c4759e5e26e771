/* A step on the grid. Whatever differs in colour differs in shape too. */
#include "draw/step.h"
#include "draw/area.h"
#include "draw/places.h"

#include <math.h>

/* ---- The pattern ---- */

static void paint_unit(struct nn_canvas *canvas, const struct nn_model *model,
                       const struct nn_constraint *unit) {
    nn_paint_area(canvas, NN_PATTERN_UNIT, nn_cells_of(model, unit), unit->cell_count, 0);
}

/* A disc for a part, a square for a counterpart and a diamond for a fin. */
static void paint_badge(struct nn_canvas *canvas, nonet_role role, struct nn_xy centre, float radius) {
    if (role == NONET_PART) {
        nn_paint_disc(canvas, NN_HIGHLIGHT, centre, radius);
    } else if (role == NONET_COUNTERPART) {
        nn_paint_slab(canvas, NN_SECOND_HIGHLIGHT, centre, centre, 0.9F * radius, 0.15F * radius);
    } else {
        nn_paint_diamond(canvas, NN_FIN_HIGHLIGHT, centre, 1.25F * radius);
    }
}

static void paint_highlight(struct nn_canvas *canvas, nonet_highlight highlight) {
    int cell = highlight.cell;
    if (canvas->digits[cell]) {
        if (highlight.digits & nn_digit(canvas->digits[cell]) && !canvas->placed[cell])
            paint_badge(canvas, highlight.role, nn_centre_of(canvas, cell), 38);
        return;
    }
    canvas->highlighted[cell] |= highlight.digits;
    for (nn_digits left = highlight.digits; left; left &= left - 1)
        paint_badge(canvas, highlight.role, nn_spot_of(canvas, cell, nn_lowest_digit(left)),
                    0.95F * nn_spot_radius(canvas));
}

static bool is_on_grid(const struct nn_canvas *canvas, struct nn_xy point) {
    return point.x >= 0 && point.x <= (float)(canvas->drawing.columns * NN_CELL) && point.y >= 0 &&
           point.y <= (float)(canvas->drawing.rows * NN_CELL);
}

/* A link bows to its left, so that it misses the candidates in line with its ends, and the link that returns.
 * A short one bows far, since its ends may touch. It takes the other side to stay on the grid, or within a cell
 * to keep clear of the middle. */
static struct nn_xy pull_of(const struct nn_canvas *canvas, const nonet_link *link, struct nn_xy from,
                            struct nn_xy to) {
    float radius = nn_spot_radius(canvas), length = nn_distance(from, to);
    float bow = length < 6 * radius ? 3.2F * radius : fminf(radius + 0.12F * length, 70);
    struct nn_xy left = nn_towards(from, to, length / 2, -bow), right = nn_towards(from, to, length / 2, bow);
    if (link->from_cell != link->to_cell)
        return is_on_grid(canvas, left) ? left : right;
    struct nn_xy centre = nn_centre_of(canvas, link->from_cell);
    return nn_distance(centre, right) > nn_distance(centre, left) + 1 ? right : left;
}

static void paint_link(struct nn_canvas *canvas, const nonet_link *link) {
    struct nn_xy from = nn_spot_of(canvas, link->from_cell, link->from_digit);
    struct nn_xy to = nn_spot_of(canvas, link->to_cell, link->to_digit), pull = pull_of(canvas, link, from, to);
    float radius = nn_spot_radius(canvas);
    float head = fmaxf(radius, 10);
    nn_begin(canvas, link->is_strong ? NN_STRONG_LINK : NN_WEAK_LINK, NN_CURVE);
    nn_move_to(canvas, nn_towards(from, pull, radius, 0));
    nn_line_to(canvas, pull);
    nn_line_to(canvas, nn_towards(to, pull, radius + 0.8F * head, 0));
    nn_paint_head(canvas, NN_LINK_HEAD, NN_LOOPS, pull, nn_towards(to, pull, radius, 0), head);
    canvas->highlighted[link->from_cell] |= nn_digit(link->from_digit);
    canvas->highlighted[link->to_cell] |= nn_digit(link->to_digit);
}

/* A path may name a cell twice, which an area may not. */
static void paint_clue(struct nn_canvas *canvas, const struct nn_clue *clue) {
    bool is_listed[NN_MAX_CELLS] = {false};
    int cells[NN_MAX_CELLS], count = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        if (!is_listed[clue->cells[i]])
            cells[count++] = clue->cells[i];
        is_listed[clue->cells[i]] = true;
    }
    if (count)
        nn_paint_area(canvas, NN_PATTERN_CELL, cells, count, 3);
}

static void paint_figure(struct nn_canvas *canvas, const struct nn_model *model,
                         const struct nn_figure *figure) {
    for (int i = 0; i < figure->clue_count; i++)
        paint_clue(canvas, &canvas->puzzle->clues[figure->clues[i]]);
    for (int i = 0; i < figure->unit_count; i++)
        paint_unit(canvas, model, figure->units[i]);
    for (int i = 0; i < figure->highlight_count; i++)
        paint_highlight(canvas, figure->highlights[i]);
    for (int i = 0; i < figure->link_count; i++)
        paint_link(canvas, &figure->links[i]);
}

/* For a step without a figure: its digits, wherever its cells still have them. */
static void highlight_digits(struct nn_canvas *canvas, const struct nn_step *step) {
    for (int i = 0; i < step->cell_count; i++) {
        int cell = step->cells[i];
        nn_digits held = canvas->digits[cell] ? nn_digit(canvas->digits[cell]) : canvas->marks[cell];
        paint_highlight(canvas,
                        (nonet_highlight){cell, step->digits & held & ~canvas->removed[cell], NONET_PART});
    }
}

/* ---- The effects ---- */

/* Whether the step points at candidates of a cell that it fills, which then cannot give way to one digit. */
static bool needs_candidates(const struct nn_canvas *canvas, const struct nn_figure *figure, int cell) {
    bool needs = canvas->removed[cell];
    for (int i = 0; figure && i < figure->highlight_count; i++)
        needs |= figure->highlights[i].cell == cell && figure->highlights[i].digits & ~canvas->placed[cell];
    for (int i = 0; figure && i < figure->link_count; i++)
        needs |= figure->links[i].from_cell == cell || figure->links[i].to_cell == cell;
    return needs;
}

static void paint_placement(struct nn_canvas *canvas, const struct nn_figure *figure, int cell, int digit) {
    bool is_small = needs_candidates(canvas, figure, cell);
    canvas->digits[cell] = (uint8_t)(is_small ? 0 : digit);
    nn_paint_area(canvas, NN_PLACED_CELL, &cell, 1, 0);
    if (is_small)
        nn_paint_disc(canvas, NN_PLACED_RING, nn_spot_of(canvas, cell, digit), nn_spot_radius(canvas));
    else
        nn_paint_disc(canvas, NN_PLACED_RING, nn_centre_of(canvas, cell), 39);
}

static void paint_strike(struct nn_canvas *canvas, struct nn_xy centre, float reach) {
    nn_paint_line(canvas, NN_STRIKE, nn_shifted(centre, -reach, -reach), nn_shifted(centre, reach, reach));
}

/* A wrong entry is crossed out where the player wrote it. */
static void paint_removals(struct nn_canvas *canvas, int cell) {
    int entry = canvas->puzzle->cells[cell].entry;
    if (entry && canvas->removed[cell] == nn_digit(entry)) {
        struct nn_xy centre = nn_centre_of(canvas, cell);
        canvas->digits[cell] = (uint8_t)entry;
        paint_strike(canvas, centre, 34);
        nn_paint_line(canvas, NN_STRIKE, nn_shifted(centre, -34, 34), nn_shifted(centre, 34, -34));
        return;
    }
    canvas->digits[cell] = 0;
    for (nn_digits left = canvas->removed[cell]; left; left &= left - 1)
        paint_strike(canvas, nn_spot_of(canvas, cell, nn_lowest_digit(left)), 0.7F * nn_spot_radius(canvas));
}

static void paint_effects(struct nn_canvas *canvas, const struct nn_step *step) {
    for (int i = 0; i < step->effect_count; i++)
        (step->effects[i].places ? canvas->placed : canvas->removed)[step->effects[i].cell] |=
            step->effects[i].digits;
    for (int cell = 0; cell < nn_cell_count(canvas->puzzle); cell++) {
        if (canvas->placed[cell])
            paint_placement(canvas, step->figure, cell, nn_lowest_digit(canvas->placed[cell]));
        if (canvas->removed[cell])
            paint_removals(canvas, cell);
    }
}

void nn_paint_step(struct nn_canvas *canvas, const struct nn_puzzle_scene *scene) {
    const struct nn_step *step = scene->step;
    const struct nn_figure *figure = step->figure;
    paint_effects(canvas, step);
    if (step->unit && !(figure && figure->unit_count))
        paint_unit(canvas, scene->position->model, step->unit);
    for (int i = 0; i < step->cell_count; i++)
        if (!canvas->placed[step->cells[i]])
            nn_paint_area(canvas, NN_PATTERN_CELL, (const int[]){step->cells[i]}, 1, 3);
    if (figure)
        paint_figure(canvas, scene->position->model, figure);
    else
        highlight_digits(canvas, step);

    if (!scene->omits_sentence) {
        nn_put(&canvas->caption, step->text ? nn_lines_of(step) : nn_word_step(step, scene->position).text);
        nn_put(&canvas->caption, "\n");
    }
    if (figure && figure->link_count)
        nn_put(&canvas->caption, "Solid arrow: if one end is false, the other is true.\n"
                                 "Dashed arrow: if one end is true, the other is false.\n");
}
