/* Cells that look empty only because light has washed them out. */
#ifndef NN_VISION_GLARE_H
#define NN_VISION_GLARE_H

#include "vision/image.h"
#include "vision/reading.h"

/* Marks them as hidden. It follows nn_measure_looks. */
void nn_find_glare(const struct nn_image *image, struct nn_reading *reading);

#endif
