/* The inside of a nonet_picture. */
#ifndef NN_VISION_PICTURE_H
#define NN_VISION_PICTURE_H

#include "vision/page.h"

struct nonet_picture {
    struct nn_image image;
    int shrink_factor; /* The caller's pixels are so many times as wide and high. */
    struct nn_page page;
};

/* nonet_read_pixels without the copy, for an image of the working size. It takes over the pixels, even if it
 * fails. NONET_END if there is no grid at all. */
nonet_status nn_read_image(struct nn_image image, const nonet_puzzle *rules, nonet_picture **out,
                           nonet_error *error);

#endif
