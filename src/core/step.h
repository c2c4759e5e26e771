/* One step of a solve: what was placed or removed, and why. */
#ifndef NN_STEP_H
#define NN_STEP_H

#include "core/model.h"

#include <nonet/step.h>

/* A solve as it stands between two steps. */
struct nn_position {
    const nonet_puzzle *puzzle;
    const struct nn_model *model;
    int depth;             /* How many guesses it rests on. */
    bool keeps_candidates; /* Else they are only what the puzzle's marks allow. */
    bool guessed[NN_MAX_CELLS];
    uint8_t digits[NN_MAX_CELLS];
    nn_digits candidates[NN_MAX_CELLS]; /* Of a filled cell, just its digit. */
};

enum nn_step_kind {
    NN_START,
    NN_PLACEMENT,
    NN_REMOVAL,
    NN_GUESS,
    NN_DEAD_END,
    NN_BACKTRACK, /* Undoes the latest guess that still stands, and every step since. */
    NN_SOLUTION,
    NN_STEP_KIND_COUNT
};

struct nn_reason {
    enum nn_step_kind kind;
    const char *name;     /* Stable, such as "naked-pair". */
    const char *sentence; /* In which {cells}, {digits} and {unit} stand for the step's own. */
};

struct nn_effect {
    int cell;
    nn_digits digits; /* The one digit that is placed, or those that are removed. */
    bool places;
};

/* A pattern in full, for drawing. */
struct nn_figure {
    const struct nn_constraint *const *units;
    const nonet_highlight *highlights;
    const nonet_link *links;
    int unit_count, highlight_count, link_count;
    /* What the nudge names: this cell, or else the first so many units, or else the first clue, or else the
     * digits of the first effect. */
    const int *focus_cell;
    int focus_unit_count;
    const int *clues; /* Those that the step uses, as indexes into the puzzle's. */
    int clue_count;
};

/* The lists belong to whoever took the step. */
struct nn_step {
    const struct nn_reason *reason;
    /* The pattern that justifies it. Any part may be empty. */
    const struct nn_constraint *unit;
    const int32_t *cells;
    int cell_count;
    nn_digits digits;
    /* Optional, for a pattern that the above and the reason's sentence cannot tell. */
    const struct nn_figure *figure;
    const char *text;

    const struct nn_effect *effects;
    int effect_count;

    /* Optional: the technique's name for display, where to look, and a chain in Eureka notation. */
    const char *title, *nudge, *notation;
    const char *lines;   /* Optional: the text of a long chain, with its line breaks. */
    int steps_to_follow; /* As in nonet_step. */
};

/* Receives a step and the position after it, which last only for the call. Return false to give up. */
typedef bool nn_step_listener(void *context, const struct nn_step *step, const struct nn_position *after);

struct nn_sentence {
    char text[200];
};

/* The step's own text, with any line breaks; NULL if it has none. */
static inline const char *nn_lines_of(const struct nn_step *step) {
    return step->lines ? step->lines : step->text;
}
/* One lower-case word, such as "guess". */
const char *nn_step_kind_name(enum nn_step_kind kind);
/* In the puzzle's symbols. A sentence that would be too long is cut short. */
struct nn_sentence nn_word_step(const struct nn_step *step, const struct nn_position *position);

#endif
