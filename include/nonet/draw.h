/* Pictures as SVG; docs/printing.md describes their classes. Include <nonet/nonet.h> instead of this file. */
#ifndef NONET_DRAW_H
#define NONET_DRAW_H

#include "step.h"

/* NONET_PRINT is NONET_LIGHT, except that a classic puzzle and its solution need only black ink. */
typedef enum { NONET_LIGHT = 0, NONET_DARK = 1, NONET_PRINT = 2 } nonet_theme;

typedef struct {
    size_t size;
    /* A digit or 0 for each cell, such as a solution. It shows where the puzzle leaves the cell empty. */
    const uint8_t *digits;
    /* A set of digits for each cell, in place of the puzzle's own marks. */
    const uint32_t *candidates;
    /* A step, while its callback runs. It has its own digits, candidates and puzzle; `puzzle` may be NULL. */
    const nonet_step *step;
    nonet_theme theme;
    bool has_coordinates;  /* Names the rows and columns. */
    bool omits_sentence;   /* The caller shows the step's text itself. */
    bool omits_candidates; /* Of the step's position. Those that the step is about stay. */
    bool only_nudge;       /* Shades where the step's nudge says to look, and gives nothing else away. */
    /* Numbers the regions of a jigsaw and the boxes of overlapping grids, as sentences name them. A step or
     * coordinates imply it. */
    bool has_region_numbers;
} nonet_draw_options;
#define NONET_DRAW_OPTIONS(...) ((nonet_draw_options){.size = sizeof(nonet_draw_options), __VA_ARGS__})

/* Draws a puzzle with its clues. The caption has the step's sentence, the key to the clues and any rule that
 * cannot be drawn. It stands under the grid, unless `caption` is not NULL; that then receives it as plain text,
 * with a newline after each paragraph. Both texts end with a NUL; release them with nonet_free. */
NONET_API nonet_status nonet_draw(const nonet_puzzle *puzzle, const nonet_draw_options *options, char **svg,
                                  char **caption, nonet_error *error);

/* Rules of CSS that give a theme to all the pictures in a page, whichever they were drawn in. Release *css with
 * nonet_free. */
NONET_API nonet_status nonet_theme_css(nonet_theme theme, char **css);

#endif
