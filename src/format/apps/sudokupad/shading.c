/* The cells of one colour are read together: as extra regions, as clones, or each by itself. */
#include "core/rules/known.h"
#include "format/apps/sudokupad/areas.h"
#include "format/apps/sudokupad/pieces.h"

#include <stdlib.h>

bool nn_is_shading(const struct nn_pad_figure *figure) {
    return figure->kind == NN_SHAPE_FIGURE && !figure->is_round && nn_is_empty(figure->text) &&
           figure->height >= 92 && figure->width >= 92 && figure->angle % 90 == 0 && !nn_is_blank(figure->fill);
}

struct shade {
    struct nn_pad_figure *first;
    struct nn_pad_cells cells;
};

static bool has_shade(const struct nn_pad_figure *figure, const struct shade *shade) {
    return nn_is_shading(figure) && figure->fill == shade->first->fill;
}

static bool covers(const struct nn_pad_figure *figure, struct nn_pad_spot spot) {
    return 2 * abs(spot.y - figure->centre.y) < figure->height &&
           2 * abs(spot.x - figure->centre.x) < figure->width;
}

/* Finds its cells. False if later colours hide them all. */
static bool gather(const struct nn_recognition *in, struct shade *shade) {
    bool is_seen = false;
    for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++) {
        struct nn_pad_spot middle = nn_spot_in(nn_place_of(&in->puzzle->geometry, cell));
        bool is_on_top = false;
        NN_FOR_EACH_FIGURE(figure, &in->figures) {
            if (!covers(figure, middle) || !nn_is_shading(figure))
                continue;
            is_on_top = has_shade(figure, shade);
            if (is_on_top)
                nn_put_in_set(&shade->cells, cell);
        }
        is_seen |= is_on_top;
    }
    return is_seen;
}

static void draft_set(struct nn_recognition *in, const struct nn_pad_cells *set) {
    for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++)
        if (set->has[cell])
            nn_draft_cell(&in->draft, cell);
}

/* ---- Extra regions ---- */

static bool take_regions(struct nn_recognition *in, const struct shade *shade, struct nn_rule_choice choice) {
    const struct nn_geometry *geometry = &in->puzzle->geometry;
    struct nn_pad_cells rest = shade->cells, piece;
    choice.rule = &nn_extra_region;
    if (rest.count == geometry->digits) {
        draft_set(in, &rest);
        return nn_take_clue(in, shade->first, choice);
    }
    while (nn_take_piece(geometry, &rest, &piece))
        if (piece.count != geometry->digits)
            return false;
    for (rest = shade->cells; nn_take_piece(geometry, &rest, &piece);) {
        draft_set(in, &piece);
        if (!nn_take_clue(in, shade->first, choice))
            return false;
    }
    return true;
}

/* ---- Clones ---- */

/* Drafts a shape and its copy, if the set is just those two, and the copy of the first cell is `twin`. */
static bool draft_twins(struct nn_recognition *in, struct nn_pad_cells set, int twin) {
    const struct nn_geometry *geometry = &in->puzzle->geometry;
    nonet_place from = nn_place_of(geometry, nn_first_in_set(&set)), to = nn_place_of(geometry, twin);
    int copies[NN_MAX_CELLS], count = 0;
    nn_clear_draft(&in->draft);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (!set.has[cell])
            continue;
        int copy = nn_cell_beside(geometry, cell, to.row - from.row, to.column - from.column);
        if (copy == NN_NO_CELL || !set.has[copy]) {
            nn_clear_draft(&in->draft);
            return false;
        }
        set.has[copy] = false;
        copies[count++] = copy;
        nn_draft_cell(&in->draft, cell);
    }
    for (int i = 0; i < count; i++)
        nn_draft_cell(&in->draft, copies[i]);
    return true;
}

/* Whether there are several pieces, all alike. With a choice, they are taken too. */
static bool pair_pieces(struct nn_recognition *in, const struct shade *shade,
                        const struct nn_rule_choice *choice) {
    struct nn_pad_cells rest = shade->cells, model, piece;
    bool are_alike = nn_take_piece(&in->puzzle->geometry, &rest, &model) && rest.count;
    while (are_alike && nn_take_piece(&in->puzzle->geometry, &rest, &piece)) {
        int twin = nn_first_in_set(&piece);
        for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++)
            if (model.has[cell])
                nn_put_in_set(&piece, cell);
        are_alike = piece.count == 2 * model.count && draft_twins(in, piece, twin) &&
                    (!choice || nn_take_clue(in, shade->first, *choice));
    }
    nn_clear_draft(&in->draft);
    return are_alike;
}

/* Two clones may touch. Then there must be just one way to part them. */
static bool take_clones(struct nn_recognition *in, const struct shade *shade, struct nn_rule_choice choice) {
    if (pair_pieces(in, shade, NULL))
        return pair_pieces(in, shade, &choice);
    int twin = NN_NO_CELL, ways = 0;
    for (int cell = nn_first_in_set(&shade->cells) + 1; cell < nn_cell_count(in->puzzle); cell++)
        if (shade->cells.has[cell] && draft_twins(in, shade->cells, cell)) {
            twin = cell;
            ways++;
        }
    nn_clear_draft(&in->draft);
    return ways == 1 && draft_twins(in, shade->cells, twin) && nn_take_clue(in, shade->first, choice);
}

/* ---- Cells by themselves ---- */

/* Takes the arrowheads in a piece of a fortress. The rule is NULL if there are none, or if they disagree. */
static struct nn_rule_choice read_arrowheads(struct nn_recognition *in, const struct nn_pad_cells *piece) {
    bool points_out = false, points_in = false;
    NN_FOR_EACH_FIGURE(head, &in->figures) {
        int cell = nn_is_chevron(head) ? nn_cell_under(in, head->centre) : NN_NO_CELL;
        if (cell == NN_NO_CELL || !piece->has[cell])
            continue;
        struct nn_pad_spot aim = nn_aim_of(head), middle = nn_spot_in(nn_place_under(head->centre));
        int outwards = aim.y * (head->centre.y - middle.y) + aim.x * (head->centre.x - middle.x);
        *(outwards > 0 ? &points_out : &points_in) = true;
        head->is_read = true;
    }
    if (points_out == points_in)
        return (struct nn_rule_choice){.is_guess = points_out};
    return nn_usual_choice(points_out ? NN_SHOW_OUTWARD_ARROWHEADS : NN_SHOW_INWARD_ARROWHEADS);
}

static bool take_cells(struct nn_recognition *in, const struct shade *shade, struct nn_rule_choice by_text) {
    struct nn_pad_cells rest = shade->cells, piece;
    bool is_whole = true;
    while (nn_take_piece(&in->puzzle->geometry, &rest, &piece)) {
        struct nn_rule_choice choice = read_arrowheads(in, &piece);
        choice = choice.rule ? choice : by_text;
        for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++)
            if (piece.has[cell]) {
                nn_draft_cell(&in->draft, cell);
                is_whole &= nn_take_clue(in, shade->first, choice);
            }
    }
    return is_whole;
}

/* ---- Colours ---- */

static bool take_shade(struct nn_recognition *in, const struct shade *shade, nn_sign_set signs) {
    struct nn_rule_choice choice = nn_choose_rule(in, signs, shade->first->fill);
    if (!choice.rule || choice.rule->shape == NN_ONE_CELL)
        return take_cells(in, shade, choice);
    switch (choice.rule->depiction.sign) {
    case NN_SHOW_SHADED_AREA:
    case NN_SHOW_WINDOWS: return take_regions(in, shade, choice);
    case NN_SHOW_TWIN_SHAPES: return take_clones(in, shade, choice);
    default: draft_set(in, &shade->cells); return nn_take_clue(in, shade->first, choice);
    }
}

void nn_recognise_shading(struct nn_recognition *in) {
    enum { MOST_COLOURS = 32 };
    nn_sign_set signs = NN_SIGN_OF(SHADED_AREA) | NN_SIGN_OF(WINDOWS) | NN_SIGN_OF(TWIN_SHAPES) |
                        NN_SIGN_OF(INWARD_ARROWHEADS) | NN_SIGN_OF(OUTWARD_ARROWHEADS) | NN_SIGN_OF(RED_CELLS) |
                        NN_SIGN_OF(BLUE_CELLS) | NN_SIGN_OF(GREY_DISC) | NN_SIGN_OF(GREY_SQUARE);
    for (size_t i = 0; i < in->puzzle->clue_count; i++)
        if (in->puzzle->clues[i].rule != &nn_extra_region)
            signs &= ~((nn_sign_set)1 << in->puzzle->clues[i].rule->depiction.sign);
    nn_pad_colour tried[MOST_COLOURS];
    int count = 0;
    NN_FOR_EACH_FIGURE(first, &in->figures) {
        bool is_new = nn_is_shading(first) && count < MOST_COLOURS;
        for (int i = 0; i < count; i++)
            is_new &= tried[i] != first->fill;
        if (!is_new)
            continue;
        tried[count++] = first->fill;
        struct shade shade = {.first = first};
        bool is_read = !gather(in, &shade) || take_shade(in, &shade, signs);
        NN_FOR_EACH_FIGURE(figure, &in->figures)
        figure->is_read = has_shade(figure, &shade) ? is_read : figure->is_read;
    }
}
