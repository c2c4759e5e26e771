/* The edges between cells, and the parts that they enclose. */
#include "vision/clues/edges.h"
#include "vision/quantile.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void nn_list_edges(int side, struct nn_edges *edges) {
    assert(side <= NN_CLUED_SIDE);
    int half = side * (side - 1);
    edges->side = side;
    edges->count = 2 * half;
    for (int i = 0; i < half; i++) {
        int left = i % side * side + i / side;
        edges->at[i] = (struct nn_cell_edge){left, left + 1};
        edges->at[half + i] = (struct nn_cell_edge){i, i + side};
    }
}

struct nn_frame nn_edge_frame(const struct nn_mesh *mesh, struct nn_cell_edge edge) {
    int row = edge.after / mesh->columns, column = edge.after % mesh->columns;
    if (edge.after == edge.before + 1)
        return nn_mesh_frame(mesh, (float)column, (float)row + 0.5F);
    struct nn_frame frame = nn_mesh_frame(mesh, (float)column + 0.5F, (float)row);
    return (struct nn_frame){frame.origin, frame.down, frame.across};
}

/* ---- Parts. Each cell links to an earlier one of its part, and the first to itself. ---- */

static int first_of(const uint8_t *links, int cell) {
    while (links[cell] != cell)
        cell = links[cell];
    return cell;
}

static void start_links(int side, uint8_t *links) {
    for (int cell = 0; cell < side * side; cell++)
        links[cell] = (uint8_t)cell;
}

/* Takes the first cells of two parts, and returns that of their union. */
static int join(uint8_t *links, int a, int b) { return links[a] = links[b] = (uint8_t)(a < b ? a : b); }

static void number_parts(int side, const uint8_t *links, struct nn_parts *parts) {
    parts->count = 0;
    for (int cell = 0; cell < side * side; cell++)
        parts->of[cell] = links[cell] == cell ? (uint8_t)parts->count++ : parts->of[links[cell]];
}

void nn_enclose(const struct nn_edges *edges, const bool *is_closed, struct nn_parts *parts) {
    uint8_t links[NN_CLUED_CELLS];
    start_links(edges->side, links);
    for (int i = 0; i < edges->count; i++)
        if (!is_closed[i])
            join(links, first_of(links, edges->at[i].before), first_of(links, edges->at[i].after));
    number_parts(edges->side, links, parts);
}

void nn_grow_parts(const struct nn_edges *edges, const float *values, float limit, const int *loads, int most,
                   struct nn_parts *parts) {
    uint8_t links[NN_CLUED_CELLS];
    int order[NN_EDGES], totals[NN_CLUED_CELLS];
    start_links(edges->side, links);
    for (int cell = 0; cell < edges->side * edges->side; cell++)
        totals[cell] = loads ? loads[cell] : 1;
    nn_rank(values, edges->count, order);
    for (int i = 0; i < edges->count && values[order[i]] < limit; i++) {
        int a = first_of(links, edges->at[order[i]].before), b = first_of(links, edges->at[order[i]].after);
        int total = totals[a] + totals[b];
        if (a != b && total <= most)
            totals[join(links, a, b)] = total;
    }
    number_parts(edges->side, links, parts);
}

/* ---- Order ---- */

struct ranked {
    float value;
    int index;
};

static int compare_ranked(const void *first, const void *second) {
    const struct ranked *a = first, *b = second;
    return a->value < b->value ? -1 : a->value > b->value ? 1 : a->index - b->index;
}

void nn_rank(const float *values, int count, int *order) {
    assert(count <= NN_EDGES);
    struct ranked all[NN_EDGES];
    for (int i = 0; i < count; i++)
        all[i] = (struct ranked){values[i], i};
    qsort(all, (size_t)count, sizeof *all, compare_ranked);
    for (int i = 0; i < count; i++)
        order[i] = all[i].index;
}

float nn_edge_quantile(const struct nn_edges *edges, const float *values, float share) {
    float copy[NN_EDGES];
    return nn_quantile(memcpy(copy, values, (size_t)edges->count * sizeof *copy), edges->count, share);
}
