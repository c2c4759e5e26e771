/* What lies on and beside the lines of a grid. A few samples of each edge and crossing say where to look, and
 * the network looks at all of them only if it finds something there. So a classic grid costs little. */
#ifndef NN_VISION_CLUES_SURVEY_H
#define NN_VISION_CLUES_SURVEY_H

#include "vision/clues/edges.h"
#include "vision/clues/networks.h"
#include "vision/reading.h"

struct nn_survey {
    struct nn_edges edges;
    float weights[NN_EDGES];     /* Of each edge's line: its contrast times its width. */
    float steps[NN_EDGES];       /* How far the colours of its two cells are apart. */
    nn_colour rims[NN_EDGES][2]; /* The colour just inside the cell before it, and the cell after it. */
    bool has_hairline[2];        /* All along the falling diagonal, and the rising one. */
    bool has_scores;             /* Otherwise the grid looks plain, and the rest is not set. */
    struct nn_line_scores of_edges[NN_EDGES];
    struct nn_line_scores of_crossings[NN_CLUED_CELLS]; /* At each cell's top left; not on the grid's rim. */
};

/* The network has the nn_line_design. */
void nn_survey_grid(struct nn_network *network, const struct nn_image *image, const struct nn_reading *reading,
                    struct nn_survey *survey);

#endif
