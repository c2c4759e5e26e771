/* How much of each cell the network should see. */
#ifndef NN_VISION_LENS_H
#define NN_VISION_LENS_H

#include "vision/fit.h"
#include "vision/patch.h"

/* From a grid's patches as first cut, the zoom for nn_cut_patch that gives its digits their usual size and
 * shape. It is 1 each way for most grids. `level` is that of nn_ink_level. */
nn_spot nn_choose_lens(const struct nn_outline *outline, const struct nn_patch *patches, int count,
                       float level);

#endif
