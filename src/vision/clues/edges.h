/* The edges between the cells of one square grid, and the parts into which some of them divide it. */
#ifndef NN_VISION_CLUES_EDGES_H
#define NN_VISION_CLUES_EDGES_H

#include "vision/mesh.h"

#include <stdint.h>

enum {
    NN_CLUED_SIDE = 16, /* Of the largest grid that is searched for clues. */
    NN_CLUED_CELLS = NN_CLUED_SIDE * NN_CLUED_SIDE,
    NN_EDGES = 2 * NN_CLUED_SIDE * (NN_CLUED_SIDE - 1)
};

/* The cell to the left of an edge or above it, and the other. */
struct nn_cell_edge {
    int before, after;
};

/* The upright edges come first, line by line, and then the level ones. So an edge and the next are in line,
 * unless the next is a multiple of the side. */
struct nn_edges {
    int side, count;
    struct nn_cell_edge at[NN_EDGES];
};

/* Parts are numbered in the order of their first cells. */
struct nn_parts {
    int count;
    uint8_t of[NN_CLUED_CELLS];
};

void nn_list_edges(int side, struct nn_edges *edges);
/* Its origin is the middle of the edge, `across` leads from the cell before to the cell after, and `down` runs
 * along the edge. */
struct nn_frame nn_edge_frame(const struct nn_mesh *mesh, struct nn_cell_edge edge);

static inline bool nn_divides(const struct nn_parts *parts, struct nn_cell_edge edge) {
    return parts->of[edge.before] != parts->of[edge.after];
}
/* The parts that the closed edges enclose. */
void nn_enclose(const struct nn_edges *edges, const bool *is_closed, struct nn_parts *parts);
/* Grows parts from single cells. Each edge whose value is below `limit` is opened, the least first, unless the
 * part would then have a load above `most`. A cell's load is 1 if `loads` is NULL. */
void nn_grow_parts(const struct nn_edges *edges, const float *values, float limit, const int *loads, int most,
                   struct nn_parts *parts);

/* As nn_quantile, for a value of each edge, which stay in their places. */
float nn_edge_quantile(const struct nn_edges *edges, const float *values, float share);
/* Puts the indices of the values in order, that of the least first. There are at most NN_EDGES. */
void nn_rank(const float *values, int count, int *order);

#endif
