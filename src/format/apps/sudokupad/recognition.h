/* What the recognisers of clues share. Each goes through the figures that are still unread, asks the legend
 * what their sign means in their colour, and takes those that it can. */
#ifndef NN_FORMAT_APPS_SUDOKUPAD_RECOGNITION_H
#define NN_FORMAT_APPS_SUDOKUPAD_RECOGNITION_H

#include "format/apps/sudokupad/figures.h"
#include "format/prose/legend.h"

struct nn_recognition {
    nonet_puzzle *puzzle;
    struct nn_figures figures;
    struct nn_legend legend;
    struct nn_clue_draft draft;
    const struct nn_rule *grid_guess; /* A rule of the whole grid that was taken without a sure reason. */
    bool out_of_memory;
};

/* ---- What a sign means ---- */

typedef uint64_t nn_sign_set;
#define NN_SIGN_OF(sign) ((nn_sign_set)1 << NN_SHOW_##sign)

struct nn_rule_choice {
    const struct nn_rule *rule; /* NULL if the text gives the sign no meaning. */
    int value;                  /* The one in the text, or -1. */
    bool is_guess;
    bool is_by_colour;
};

/* The likeliest of the rules that the text mentions and that are drawn with one of these signs. */
struct nn_rule_choice nn_choose_rule(const struct nn_recognition *in, nn_sign_set signs, nn_pad_colour colour);
/* For a sign that needs no explaining, such as a thermometer: `usual` holds unless the text says otherwise. */
struct nn_rule_choice nn_choose_or_usual(const struct nn_recognition *in, nn_sign_set signs,
                                         nn_pad_colour colour, enum nn_sign usual);
/* The first rule that is drawn so, as a sure choice. */
struct nn_rule_choice nn_usual_choice(enum nn_sign sign);

/* ---- Taking figures ---- */

/* Adds the draft as a clue, and clears it. If the clue is sound, the figure is read. */
bool nn_take_clue(struct nn_recognition *in, struct nn_pad_figure *figure, struct nn_rule_choice choice);
/* Reads the shapes without words that lie on a spot, such as the circle around a number. */
void nn_take_shapes_at(struct nn_recognition *in, struct nn_pad_spot spot);

int nn_cell_under(const struct nn_recognition *in, struct nn_pad_spot spot);
static inline bool nn_is_unread(const struct nn_pad_figure *figure, enum nn_figure_kind kind) {
    return figure->kind == kind && !figure->is_read;
}
static inline bool nn_is_label(const struct nn_pad_figure *figure) {
    return nn_is_unread(figure, NN_SHAPE_FIGURE) && !nn_is_empty(figure->text);
}
/* Its fill, or else its outline. */
static inline nn_pad_colour nn_colour_of(const struct nn_pad_figure *shape) {
    return nn_is_blank(shape->fill) ? shape->ink : shape->fill;
}
/* A small stroke like "<". Its tip is its second point. */
bool nn_is_chevron(const struct nn_pad_figure *figure);
/* Where a chevron points, as a step of any length. */
struct nn_pad_spot nn_aim_of(const struct nn_pad_figure *chevron);
/* The nearest unread label within reach, or NULL. */
struct nn_pad_figure *nn_label_near(struct nn_recognition *in, struct nn_pad_spot spot, int reach);
/* -1 unless the text is a whole number. */
int nn_number_in(struct nn_span text);
/* Drafts each digit of a text such as "1 2\n34" as a value. False if it has anything else. */
bool nn_draft_digits(struct nn_recognition *in, struct nn_span text);

#endif
