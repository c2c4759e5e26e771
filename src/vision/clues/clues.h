/* What a grid shows besides its digits.
 *
 *                        +-> regions, diagonals and windows (regions.h)
 *     survey of edges ---+-> sums (sums.h) -> likely cages (cages.h) -> cages that fit (killer.h)
 *                        +-> clues that are not read (unread/marks.h)
 */
#ifndef NN_VISION_CLUES_CLUES_H
#define NN_VISION_CLUES_CLUES_H

#include "vision/clues/doubts.h"
#include "vision/unread/marks.h"

#include <nonet/solve.h>

struct nn_clues {
    nonet_puzzle *puzzle; /* Without digits. The caller frees it, even after a failure. */
    bool make_a_puzzle;   /* They show that this is a Sudoku, however few its digits. */
    struct nn_clue_doubts doubts;
    struct nn_mark unread;
    unsigned units; /* As from nn_find_further_units. */
    bool has_uneven_regions;
    int excess; /* Of the sums over the total of the grid. */
};

/* `rules` and the status are as for nn_empty_puzzle. The clues start as zeroes. A grid whose sums are not
 * upright has its reading turned. */
nonet_status nn_read_clues(nonet_solver *solver, const struct nn_image *image, const nonet_puzzle *rules,
                           struct nn_reading *reading, struct nn_clues *clues);
/* Looks again, and closer, if no unread clue is known yet. By now the reading has its looks, and `puzzle` its
 * givens and entries. */
void nn_notice_faint_clues(const struct nn_image *image, const nonet_puzzle *rules,
                           const struct nn_reading *reading, const nonet_puzzle *puzzle,
                           struct nn_clues *clues);

#endif
