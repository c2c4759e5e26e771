/* From an outline to the reading of its cells.
 *
 *     outline -> patches -> lens -> network -> alphabet -> reading
 */
#ifndef NN_VISION_DIGITS_H
#define NN_VISION_DIGITS_H

#include "vision/digit_network.h"
#include "vision/fit.h"
#include "vision/reading.h"

int nn_cells_outside(const struct nn_image *image, const struct nn_outline *outline);
/* Finds which way up a grid is, and reads its cells. One without digits is taken to be upright. A network that
 * is needed and still NULL is made, and the caller frees it. */
nonet_status nn_read_digits(struct nn_network *networks[NN_DIGIT_NETWORKS], const struct nn_image *image,
                            const struct nn_outline *outline, struct nn_reading *reading);

#endif
