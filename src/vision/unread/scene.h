/* What each search for faint clues looks at. */
#ifndef NN_VISION_UNREAD_SCENE_H
#define NN_VISION_UNREAD_SCENE_H

#include "vision/image.h"
#include "vision/reading.h"

#include <nonet/puzzle.h>

struct nn_scene {
    const struct nn_image *image;
    const struct nn_reading *reading; /* With its looks. */
    const nonet_puzzle *puzzle;       /* That was made of it. */
    unsigned units;                   /* As from nn_find_further_units. Their lines and shades are no news. */
    /* How uneven bare paper is, in levels of grey. It is 0 on a screen, and high where the paper is crumpled or
     * print shows through. A clue must stand out from it. */
    float grain;
    bool is_dark; /* The paper is darker than the lines. */
};

/* The frame at a place in a cell: 0.5 is its middle, and 0 its top left corner. */
static inline struct nn_frame nn_frame_in(const struct nn_reading *reading, int cell, float across,
                                          float down) {
    nonet_place place = nn_place_of(&reading->geometry, cell);
    return nn_mesh_frame(&reading->mesh, (float)place.column + across, (float)place.row + down);
}

#endif
