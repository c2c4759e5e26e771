/* The outlines of all the grids in an image.
 *
 *     image -> pyramid -> seeds -> lattice -> window -> outline, of one grid or of several that overlap
 */
#ifndef NN_VISION_FIND_H
#define NN_VISION_FIND_H

#include "vision/fit.h"
#include "vision/fragment.h"

enum { NN_MOST_OUTLINES = 64 };

struct nn_outlines {
    struct nn_outline items[NN_MOST_OUTLINES];
    int count;
    struct nn_fragment fragments[NN_MOST_OUTLINES]; /* Some may be parts of the outlines. */
    int fragment_count;
    bool saw_larger_grid, gave_up;
};

void nn_add_fragment(struct nn_outlines *outlines, struct nn_fragment new);
nonet_status nn_find_outlines(const struct nn_image *image, struct nn_outlines *outlines);

#endif
