/* A cell as ink on paper. */
#ifndef NN_VISION_PATCH_H
#define NN_VISION_PATCH_H

#include "vision/digit_network.h"
#include "vision/image.h"
#include "vision/mesh.h"

/* A cell and a little of its neighbours. */
struct nn_patch {
    float ink[NN_PATCH * NN_PATCH]; /* How far each pixel is from the paper, towards the ink. */
    float peak, light;              /* Of the ink; and the brighter of ink and paper. */
    nn_colour paper;
};

/* `shift` moves the patch, in cells, and a `zoom` above 1 takes in more, across and down. */
void nn_cut_patch(const struct nn_image *image, const struct nn_mesh *mesh, nonet_place cell, nn_spot shift,
                  nn_spot zoom, struct nn_patch *patch);
/* How many cells have ink at their middle, at a glance. */
int nn_inked_cells(const struct nn_image *image, const struct nn_mesh *mesh);
/* The contrast of a grid's digits, against which fainter marks are judged. */
float nn_ink_level(const struct nn_patch *patches, int count);
void nn_patch_to_input(const struct nn_patch *patch, float level, int way, float *input);

#endif
