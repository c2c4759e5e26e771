/* The small numbers in the corners of cells. */
#ifndef NN_VISION_CLUES_SUMS_H
#define NN_VISION_CLUES_SUMS_H

#include "vision/clues/networks.h"
#include "vision/mesh.h"

enum { NN_KILLER_SIDE = 9, NN_KILLER_CELLS = NN_KILLER_SIDE * NN_KILLER_SIDE, NN_MOST_SUM = 45 };

/* A cost is minus the logarithm of a chance. */
struct nn_sum_reading {
    float present; /* A logit. */
    float turned;  /* A chance. */
    float costs[NN_MOST_SUM + 1];
    int likeliest;
};

struct nn_sum_reading nn_sum_reading_of(const struct nn_sum_scores *scores);
static inline bool nn_is_clear_sum(const struct nn_sum_reading *sum) {
    return sum->present > 1.5F && sum->costs[sum->likeliest] < 0.7F;
}

/* Finds the corner in which a grid has about so many sums, and reads that corner of each cell. Returns 0, or
 * the way in which the grid must be held, as for nn_turned, to make them upright. The network has the
 * nn_sum_design. */
int nn_read_sums(struct nn_network *network, const struct nn_image *image, const struct nn_mesh *mesh,
                 int expected, bool is_upright, struct nn_sum_reading sums[NN_KILLER_CELLS]);

#endif
