#include "format/apps/sudokupad/outside.h"
#include "core/rules/rule.h"

#include <stdlib.h>

/* Drafts the cells that are seen from a place, if the first of them is at most so many steps away. */
static bool draft_view(struct nn_recognition *in, nonet_place from, int down, int right, int reach) {
    const struct nn_geometry *geometry = &in->puzzle->geometry;
    for (int step = 0; step <= reach || in->draft.cell_count; step++) {
        int cell = nn_cell_at(geometry, from.row + step * down, from.column + step * right);
        if (cell != NN_NO_CELL)
            nn_draft_cell(&in->draft, cell);
        else if (in->draft.cell_count)
            return true;
    }
    return false;
}

static bool is_outside(const struct nn_recognition *in, const struct nn_pad_figure *figure) {
    return nn_cell_under(in, figure->centre) == NN_NO_CELL;
}

/* ---- Diagonals ---- */

/* From its first point to the farthest, since a head may be part of the stroke. */
static struct nn_pad_spot aim_of_stroke(const struct nn_pad_figure *stroke) {
    struct nn_pad_spot tail = stroke->points[0], tip = tail;
    for (int i = 1; i < stroke->point_count; i++) {
        struct nn_pad_spot at = stroke->points[i];
        if (abs(at.y - tail.y) + abs(at.x - tail.x) > abs(tip.y - tail.y) + abs(tip.x - tail.x))
            tip = at;
    }
    return (struct nn_pad_spot){tip.y - tail.y, tip.x - tail.x};
}

/* A step along the diagonal that the figure points along, or none. */
static nonet_place aim_of_arrow(const struct nn_pad_figure *figure) {
    static const char *const characters[] = {"↖ ⬉ ⇖", "↗ ⬈ ⇗", "↙ ⬋ ⇙", "↘ ⬊ ⇘"};
    for (int i = 0; i < 4 && !figure->angle; i++)
        if (nn_is_one_of(figure->text, characters[i]))
            return (nonet_place){i / 2 * 2 - 1, i % 2 * 2 - 1};
    if (figure->kind != NN_STROKE_FIGURE || figure->point_count < 2 || nn_is_chevron(figure))
        return (nonet_place){0, 0};
    struct nn_pad_spot aim = aim_of_stroke(figure);
    if (!aim.y || abs(aim.y) > NN_SPAN || 3 * abs(abs(aim.y) - abs(aim.x)) > abs(aim.y))
        return (nonet_place){0, 0};
    return (nonet_place){aim.y > 0 ? 1 : -1, aim.x > 0 ? 1 : -1};
}

static void take_little_killer(struct nn_recognition *in, struct nn_pad_figure *arrow, nonet_place aim) {
    /* Slide along the diagonal to the middle of the arrow's row, where the column is beyond doubt. */
    struct nn_pad_spot middle = {nn_spot_in(nn_place_under(arrow->centre)).y, 0};
    middle.x = arrow->centre.x + (middle.y - arrow->centre.y) * aim.row * aim.column;
    struct nn_pad_spot behind = {arrow->centre.y - 30 * aim.row, arrow->centre.x - 30 * aim.column};
    arrow->is_read = true; /* If it is a character, it is not its own number. */
    struct nn_pad_figure *label = nn_label_near(in, behind, 60);
    arrow->is_read = false;
    struct nn_rule_choice choice =
        nn_choose_or_usual(in, NN_SIGN_OF(NUMBER_WITH_ARROW), arrow->ink, NN_SHOW_NUMBER_WITH_ARROW);
    choice.value = label ? nn_number_in(label->text) : choice.value;
    if (choice.value <= 0 || !draft_view(in, nn_place_under(middle), aim.row, aim.column, 2) ||
        !nn_take_clue(in, arrow, choice))
        return;
    if (label)
        label->is_read = true;
    NN_FOR_EACH_FIGURE(head, &in->figures)
    if (nn_is_chevron(head) && nn_gap_between(head->centre, arrow->centre) < 25)
        head->is_read = true;
}

/* ---- Rows and columns ---- */

static bool is_frame(const struct nn_pad_figure *shape) {
    return nn_is_one_of(shape->text, "◯ ○ ⭘ ▢ □ ☐") || !nn_is_blank(shape->ink);
}

/* Finds the sign that a number makes with what is drawn around it. */
static nn_sign_set sign_at(const struct nn_recognition *in, struct nn_pad_spot spot) {
    NN_FOR_EACH_FIGURE(shape, &in->figures)
    if (shape->kind == NN_SHAPE_FIGURE && is_frame(shape) && nn_gap_between(shape->centre, spot) <= 15)
        return shape->is_round || nn_is_one_of(shape->text, "◯ ○ ⭘") ? NN_SIGN_OF(CIRCLED_NUMBER)
                                                                     : NN_SIGN_OF(BOXED_NUMBER);
    return NN_SIGN_OF(PLAIN_NUMBER);
}

static struct nn_rule_choice choose_for_number(const struct nn_recognition *in,
                                               const struct nn_pad_figure *label) {
    nn_pad_colour colour = nn_parse_colour(nn_text_of(nn_member(label->source, "textcolor color")));
    nn_sign_set signs = 0;
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        signs |= (nn_sign_set)(rule->shape == NN_LINE) << rule->depiction.sign;
    struct nn_rule_choice choice = nn_choose_rule(in, signs, colour),
                          by_sign = nn_choose_rule(in, sign_at(in, label->centre), colour);
    /* Where the text has several kinds, the frame is the best guess. */
    if (choice.is_guess && by_sign.rule && !by_sign.is_guess)
        choice.rule = by_sign.rule;
    return choice;
}

static void take_number(struct nn_recognition *in, struct nn_pad_figure *label) {
    static const nonet_place steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    struct nn_rule_choice choice = choose_for_number(in, label);
    if (!choice.rule)
        return;
    /* Only a list of digits may go on in a second place. */
    bool is_list = choice.rule->most_values > 1, is_sound = nn_number_in(label->text) >= 0;
    if (is_list)
        is_sound = nn_draft_digits(in, label->text);
    else
        nn_draft_value(&in->draft, nn_number_in(label->text));
    bool has_view = false;
    for (int i = 0; i < 4 && is_sound && !has_view; i++)
        has_view =
            nn_gap_to_grid_line(steps[i].row ? label->centre.x : label->centre.y) > 25 &&
            draft_view(in, nn_place_under(label->centre), steps[i].row, steps[i].column, is_list ? 3 : 1);
    if (!nn_take_clue(in, label, choice))
        return;
    NN_FOR_EACH_FIGURE(shape, &in->figures)
    if (shape->kind == NN_SHAPE_FIGURE && is_frame(shape) && nn_number_in(shape->text) < 0 &&
        nn_gap_between(shape->centre, label->centre) <= 15)
        shape->is_read = true;
}

void nn_recognise_outside(struct nn_recognition *in) {
    NN_FOR_EACH_FIGURE(figure, &in->figures) {
        nonet_place aim = aim_of_arrow(figure);
        if (!figure->is_read && aim.row && is_outside(in, figure))
            take_little_killer(in, figure, aim);
    }
    NN_FOR_EACH_FIGURE(label, &in->figures)
    if (nn_is_label(label) && is_outside(in, label))
        take_number(in, label);
}
