/* The clues that marks.h is too coarse for: faint lines and signs, shapes round digits, and colours. They
 * are looked for once the givens are known, since what an app does to a cell depends on that. */
#ifndef NN_VISION_UNREAD_FAINT_H
#define NN_VISION_UNREAD_FAINT_H

#include "vision/unread/marks.h"

/* The reading has its looks, and the puzzle was made of it. `units` is as from nn_find_further_units. With
 * `knows_colours`, the colours of cells are taken to stand for some rule that the puzzle has. */
struct nn_mark nn_find_faint_mark(const struct nn_image *image, const struct nn_reading *reading,
                                  const nonet_puzzle *puzzle, unsigned units, bool knows_colours);

#endif
