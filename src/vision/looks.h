/* How the cells look, apart from which digits they show: the ink and its weight. */
#ifndef NN_VISION_LOOKS_H
#define NN_VISION_LOOKS_H

#include "vision/image.h"
#include "vision/reading.h"

/* For a reading that has its digits and papers. It sets `pitch` and `is_photo`, and each digit's `colour`,
 * `stroke` and `height`. It marks a blot as hidden, and makes a note of a 5 that is too small. With `has_clues`
 * it leaves out the top of each cell, where a sum may stand. */
void nn_measure_looks(const struct nn_image *image, bool has_clues, struct nn_reading *reading);

#endif
