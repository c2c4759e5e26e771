/* The two networks that look at clues: one at an edge or a crossing, and one at the corner of a cell. */
#ifndef NN_VISION_CLUES_NETWORKS_H
#define NN_VISION_CLUES_NETWORKS_H

#include "vision/image.h"
#include "vision/network.h"
#include "vision/vectors.h"

extern const struct nn_design nn_line_design, nn_sum_design;

/* All scores are logits. */
struct nn_line_scores {
    float border;          /* A cage ends at the edge. */
    float walls[2];        /* The cell before it, and the cell after it, has a cage's line along it. */
    float crossed;         /* A line goes across the edge, from one cell to the other. */
    float sign;            /* A dot, a letter or a circle sits on the edge or the crossing. */
    float falling, rising; /* A line goes through the crossing, from corner to corner. */
};

struct nn_sum_scores {
    float units[10], tens[5];
    float present;
    float turned; /* Or mirrored. */
};

/* The frame is that of nn_edge_frame. */
struct nn_line_scores nn_score_edge(struct nn_network *network, const struct nn_image *image,
                                    struct nn_frame edge);
struct nn_line_scores nn_score_crossing(struct nn_network *network, const struct nn_image *image,
                                        struct nn_frame crossing);
/* Looks at the square that has the frame's origin for its middle and the frame's steps for its sides. The
 * square is held in a `way` as for nn_turned, and `filter` has the share of each colour in its grey. */
struct nn_sum_scores nn_score_sum(struct nn_network *network, const struct nn_image *image,
                                  struct nn_frame square, int way, nn_colour filter);

#define NN_NO_FILTER ((nn_colour){1 / 3.0F, 1 / 3.0F, 1 / 3.0F, 0})

#endif
