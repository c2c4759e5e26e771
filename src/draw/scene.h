/* What a drawing is to show. */
#ifndef NN_DRAW_SCENE_H
#define NN_DRAW_SCENE_H

#include "core/step.h"

/* The em of a cage's sum, where a cell is 100. */
enum { NN_SUM_SIZE = 25, NN_LARGE_SUM_SIZE = 32 };

/* Name a puzzle or a position. All else is optional. */
struct nn_puzzle_scene {
    const nonet_puzzle *puzzle;
    const uint8_t *digits;       /* For the cells that the puzzle leaves empty, such as a solution. */
    const nn_digits *candidates; /* In place of the puzzle's own marks. */
    bool has_large_sums;         /* For paper, where grids are small and no candidates need the room. */

    const struct nn_position *position; /* In place of the three above. */
    const struct nn_step *step;         /* Needs the position, which may be from before the step or after it. */
    bool omits_sentence;                /* The caller shows the step's sentence itself. */
    bool omits_candidates;              /* Those of the position. The puzzle's own marks and the step's stay. */
    bool has_coordinates;               /* "r1" and "c1", to the left and above, beyond any outside clues. */
    bool has_region_numbers;            /* As in nonet_draw_options. */
};

#endif
