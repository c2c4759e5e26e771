/* From a reading to a puzzle, with all that should be said about it.
 *
 *     reading -> digits that fit (choose.h) -> givens and entries (givens/split.h) -> doubts (doubts.h)
 */
#ifndef NN_VISION_GRID_H
#define NN_VISION_GRID_H

#include "vision/doubts.h"
#include "vision/reading.h"

struct nn_grid {
    nonet_puzzle *puzzle;
    struct nn_mesh mesh; /* In the picture's image, and upright: at[0][0] is the corner of r1c1. */
    float confidence[NN_READ_CELLS];
    struct nn_doubts doubts;
    nonet_error warnings[9];
    size_t warning_count;
};

/* Whether `rules`, which is as in nonet_pixels, is of the reading's size. */
bool nn_rules_fit(const nonet_puzzle *rules, const struct nn_reading *reading);
/* A puzzle of the reading's size without digits, under `rules`. NONET_EUNSUPPORTED if that size lacks one of
 * them. */
nonet_status nn_empty_puzzle(const struct nn_reading *reading, const nonet_puzzle *rules, nonet_puzzle **out);
/* `rules` is as above. The grid starts as zeroes, and its puzzle must be freed even after a failure.
 */
nonet_status nn_make_grid(nonet_solver *solver, const struct nn_reading *reading, const nonet_puzzle *rules,
                          struct nn_grid *grid);
void nn_warn_of_grid(struct nn_grid *grid, const char *message);

#endif
