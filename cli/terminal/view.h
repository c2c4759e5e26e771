/* Answers for people: grids side by side, and a sentence. */
#ifndef NONET_CLI_VIEW_H
#define NONET_CLI_VIEW_H

#include "base/text.h"
#include "core/puzzle.h"
#include "support/clock.h"
#include "support/verdict.h"

/* Where and how the answer to one puzzle is drawn. */
struct view {
    struct nn_text *out;
    bool has_color, has_unicode;
    int width;

    const nonet_puzzle *puzzle;
    const uint8_t *hard_to_read; /* Optional: not 0 for each cell of a picture that was. */
    const char *source, *title;  /* The title, if there is one, stands in place of the source and the line. */
    uint64_t line;
    int page;       /* Of a PDF file; else 0. */
    double started; /* When the work on it began; 0 if no time is to be shown. */

    unsigned looks_drawn; /* For the key. */
};

/* How a digit is drawn. Those that appear together differ without colour too. */
enum look {
    LOOK_PLAIN,
    LOOK_FOUND,
    LOOK_OPEN,
    LOOK_GIVEN,
    LOOK_ENTRY,
    LOOK_DIFFERS,
    LOOK_IN_DOUBT,
    LOOK_SETTLES,
    LOOK_CONFLICT,
    LOOK_SUSPECT,
    LOOK_NOT_NEEDED,
    LOOK_HARD_TO_READ,
    LOOK_COUNT
};

struct panel {
    struct phrase title;
    uint8_t digits[NN_MAX_CELLS], looks[NN_MAX_CELLS];
    const nn_digits *sets; /* Optional: drawn in place of the digits. */
};

/* The placed digits. */
struct panel panel_of_puzzle(const nonet_puzzle *puzzle);
/* A solution, with the placed digits set apart. */
struct panel panel_of_solution(const nonet_puzzle *puzzle, const uint8_t *solution, const char *title);

/* Names the puzzle: its place, and its rules if it has any. */
void view_heading(struct view *view);
/* Draws as many panels side by side as there is room for, and the rest below. */
void view_panels(struct view *view, const struct panel *panels, int count);
/* Draws a set of digits in each cell, on several lines if they do not fit on one. */
void view_candidates(struct view *view, const nn_digits *candidates);
/* The heading and the puzzle alone. */
void view_puzzle(struct view *view);
/* Ends the view: a key to the looks, the headline in the verdict's colour, the time taken and any detail. */
void view_conclusion(struct view *view, enum verdict verdict, const char *headline, const char *detail);

#endif
