#include "format/apps/sudokupad/marks.h"

#include <stdlib.h>

enum { SLACK = 14 };

/* 0 for the middle of a cell, 1 for the middle of an edge, 2 for a corner, and -1 for anywhere else. */
static int grid_lines_through(struct nn_pad_spot spot) {
    int gaps[] = {nn_gap_to_grid_line(spot.y), nn_gap_to_grid_line(spot.x)}, lines = 0;
    for (int i = 0; i < 2; i++) {
        if (gaps[i] > SLACK && gaps[i] < NN_HALF_SPAN - SLACK)
            return -1;
        lines += gaps[i] <= SLACK;
    }
    return lines;
}

static bool is_upright_edge(struct nn_pad_spot spot) { return nn_gap_to_grid_line(spot.x) <= SLACK; }

/* Drafts the cells that touch the spot, in reading order. One that is missing makes the clue fail. */
static void draft_cells_around(struct nn_recognition *in, struct nn_pad_spot spot) {
    nonet_place first = nn_place_under((struct nn_pad_spot){spot.y - 2 * SLACK, spot.x - 2 * SLACK});
    nonet_place last = nn_place_under((struct nn_pad_spot){spot.y + 2 * SLACK, spot.x + 2 * SLACK});
    for (int row = first.row; row <= last.row; row++)
        for (int column = first.column; column <= last.column; column++)
            nn_draft_cell(&in->draft, nn_cell_at(&in->puzzle->geometry, row, column));
}

static bool take_mark(struct nn_recognition *in, struct nn_pad_figure *figure, struct nn_rule_choice choice) {
    draft_cells_around(in, figure->centre);
    return nn_take_clue(in, figure, choice);
}

/* ---- Letters and signs on edges ---- */

/* The sign points at the lower digit. */
static bool take_inequality(struct nn_recognition *in, struct nn_pad_figure *sign, struct nn_pad_spot aim) {
    bool is_upright = is_upright_edge(sign->centre);
    if ((abs(aim.x) > abs(aim.y)) != is_upright)
        return false;
    int step = (is_upright ? aim.x : aim.y) > 0 ? NN_HALF_SPAN : -NN_HALF_SPAN;
    for (int side = -step, i = 0; i < 2; i++, side = step) {
        struct nn_pad_spot spot = {sign->centre.y + (is_upright ? 0 : side),
                                   sign->centre.x + (is_upright ? side : 0)};
        nn_draft_cell(&in->draft, nn_cell_under(in, spot));
    }
    return nn_take_clue(in, sign, nn_usual_choice(NN_SHOW_INEQUALITY));
}

/* Where a character such as ">" points, or nowhere. */
static struct nn_pad_spot aim_of_character(const struct nn_pad_figure *label) {
    static const char *const clockwise[] = {"> ＞ ›", "v ∨ ˅ ⌄", "< ＜ ‹", "^ ∧ ˄ ⌃"};
    static const struct nn_pad_spot aims[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (int i = 0; i < 4 && label->angle % 90 == 0; i++)
        if (nn_is_one_of(label->text, clockwise[i]))
            return aims[(i + label->angle / 90) % 4];
    return (struct nn_pad_spot){0, 0};
}

static bool take_letter(struct nn_recognition *in, struct nn_pad_figure *label) {
    struct nn_pad_spot aim = aim_of_character(label);
    bool compares = nn_choose_rule(in, NN_SIGN_OF(INEQUALITY), NN_BLANK).rule;
    bool adds = nn_choose_rule(in, NN_SIGN_OF(ROMAN_NUMERAL), NN_BLANK).rule;
    bool is_five = nn_is_one_of(label->text, "v") && (!compares || (adds && *label->text.at == 'V'));
    if (!is_five && !nn_is_one_of(label->text, "x"))
        return (aim.y || aim.x) && take_inequality(in, label, aim);
    nn_draft_value(&in->draft, is_five ? 5 : 10);
    return take_mark(in, label, nn_usual_choice(NN_SHOW_ROMAN_NUMERAL));
}

/* ---- Dots ---- */

/* Black and white need no explaining, unless the text knows only the other kind of dot. */
static struct nn_rule_choice choose_dot(const struct nn_recognition *in, nn_pad_colour fill) {
    bool is_black = nn_is_dark(fill), is_plain = is_black || nn_is_blank(fill);
    enum nn_sign usual = is_black ? NN_SHOW_BLACK_DOT : NN_SHOW_WHITE_DOT;
    struct nn_rule_choice any = nn_choose_rule(in, NN_SIGN_OF(WHITE_DOT) | NN_SIGN_OF(BLACK_DOT), fill);
    struct nn_rule_choice own = nn_choose_rule(in, (nn_sign_set)1 << usual, fill);
    if (!is_plain || (!own.rule && any.rule && !any.is_guess))
        return any;
    return nn_choose_or_usual(in, (nn_sign_set)1 << usual, fill, usual);
}

static void take_dot(struct nn_recognition *in, struct nn_pad_figure *dot) {
    struct nn_pad_figure *label = nn_is_empty(dot->text) ? nn_label_near(in, dot->centre, SLACK) : dot;
    if (label && nn_number_in(label->text) < 0)
        return;
    if (label)
        nn_draft_value(&in->draft, nn_number_in(label->text));
    if (take_mark(in, dot, choose_dot(in, dot->fill)) && label)
        label->is_read = true;
}

/* ---- Corners and cells ---- */

/* The digits are the circle's own text, or labels within it. */
static void take_quadruple(struct nn_recognition *in, struct nn_pad_figure *circle) {
    struct nn_pad_figure *labels[NONET_MAX_SIZE];
    int count = 0;
    bool are_digits = true;
    NN_FOR_EACH_FIGURE(label, &in->figures)
    if (nn_is_label(label) && nn_gap_between(label->centre, circle->centre) < 25 && count < NONET_MAX_SIZE) {
        are_digits &= nn_draft_digits(in, label->text);
        labels[count++] = label;
    }
    if (!count || !are_digits)
        nn_clear_draft(&in->draft);
    else if (take_mark(in, circle, nn_usual_choice(NN_SHOW_CORNER_CIRCLE)))
        while (count)
            labels[--count]->is_read = true;
}

/* A grey disc is odd by custom, but it may as well be an ornament, so that is only a guess. */
static struct nn_rule_choice choose_for_cell(const struct nn_recognition *in,
                                             const struct nn_pad_figure *shape) {
    nn_sign_set signs = shape->is_round ? NN_SIGN_OF(GREY_DISC) | NN_SIGN_OF(RINGS) : NN_SIGN_OF(GREY_SQUARE);
    struct nn_rule_choice choice = nn_choose_rule(in, signs, nn_colour_of(shape));
    if (shape->is_round && nn_is_blank(shape->fill) && nn_choose_rule(in, NN_SIGN_OF(RINGS), shape->ink).rule)
        choice = nn_choose_rule(in, NN_SIGN_OF(RINGS), shape->ink);
    if (!choice.rule && !in->legend.count && !nn_is_blank(shape->fill) &&
        nn_misfit(shape->fill, "grey", 0) != NN_MISNAMED) {
        choice = nn_usual_choice(shape->is_round ? NN_SHOW_GREY_DISC : NN_SHOW_GREY_SQUARE);
        choice.is_guess = true;
    }
    return choice;
}

static bool is_in_cell(const struct nn_pad_figure *shape) {
    return shape->kind == NN_SHAPE_FIGURE && nn_is_empty(shape->text) &&
           grid_lines_through(shape->centre) == 0 && shape->width >= 40 &&
           shape->width < (shape->is_round ? NN_SPAN : 92) && abs(shape->width - shape->height) < 10 &&
           (shape->is_round || shape->angle % 90 == 0);
}

/* All the shapes of one colour make one clue, as counting circles do. */
static void take_group(struct nn_recognition *in, struct nn_pad_figure *first, struct nn_rule_choice choice) {
    bool is_drafted[NN_MAX_CELLS] = {0};
    NN_FOR_EACH_FIGURE(shape, &in->figures) {
        int cell = nn_cell_under(in, shape->centre);
        if (cell == NN_NO_CELL || !is_in_cell(shape) || !shape->is_round || nn_is_blank(nn_colour_of(shape)) ||
            !nn_are_alike(nn_colour_of(shape), nn_colour_of(first)))
            continue;
        /* The text may or may not count the bulbs of arrows. */
        choice.is_guess |= shape->is_read;
        shape->is_read = true;
        if (!is_drafted[cell])
            nn_draft_cell(&in->draft, cell);
        is_drafted[cell] = true;
    }
    first->is_read = nn_take_clue(in, first, choice);
}

static void take_shape(struct nn_recognition *in, struct nn_pad_figure *shape) {
    int lines = grid_lines_through(shape->centre);
    bool is_small_circle = shape->is_round && shape->width > 10 && shape->width < NN_SPAN &&
                           !(nn_is_blank(shape->ink) && nn_is_blank(shape->fill));
    if (lines == 1 && is_small_circle) {
        take_dot(in, shape);
    } else if (lines == 2 && is_small_circle) {
        take_quadruple(in, shape);
    } else if (is_in_cell(shape)) {
        struct nn_rule_choice choice = choose_for_cell(in, shape);
        if (choice.rule && choice.rule->shape == NN_GROUP)
            take_group(in, shape, choice);
        else
            take_mark(in, shape, choice);
    }
}

void nn_recognise_marks(struct nn_recognition *in) {
    /* Letters come first, since they may stand on what looks like a dot. */
    NN_FOR_EACH_FIGURE(figure, &in->figures) {
        if (grid_lines_through(figure->centre) != 1)
            continue;
        /* The arrowheads of a fortress lie beside an edge, and not across it. */
        bool is_across =
            nn_gap_to_grid_line(is_upright_edge(figure->centre) ? figure->centre.x : figure->centre.y) <= 4;
        if (nn_is_chevron(figure) ? is_across && take_inequality(in, figure, nn_aim_of(figure))
                                  : nn_is_label(figure) && take_letter(in, figure))
            nn_take_shapes_at(in, figure->centre);
    }
    NN_FOR_EACH_FIGURE(shape, &in->figures)
    if (nn_is_unread(shape, NN_SHAPE_FIGURE))
        take_shape(in, shape);
}
