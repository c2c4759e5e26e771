/* The map from a grid's own coordinates to the pixels of an image. */
#ifndef NN_VISION_MESH_H
#define NN_VISION_MESH_H

#include "core/geometry.h"
#include "vision/vectors.h"

#include <stdbool.h>

enum {
    NN_LARGEST_GRID = 16,
    NN_MESH_SIDE = 21 /* The most cells along a side, which a samurai has. */
};

/* The crossings of a grid's lines, by row and column. Around overlapping grids it covers the gaps too. */
struct nn_mesh {
    int rows, columns; /* Of cells, so there is one more line each way. */
    nn_spot at[NN_MESH_SIDE + 1][NN_MESH_SIDE + 1];
};

/* The place so many cells across and down from the grid's first corner. It may lie outside the grid. */
nn_spot nn_mesh_point(const struct nn_mesh *mesh, float across, float down);
/* The frame at such a place. */
struct nn_frame nn_mesh_frame(const struct nn_mesh *mesh, float across, float down);
/* The mean side of a cell. */
float nn_mesh_pitch(const struct nn_mesh *mesh);
/* The frame of a cell at the middle. */
struct nn_frame nn_middle_of(const struct nn_mesh *mesh);
/* The place in the middle of the whole grid. */
nn_spot nn_mesh_centre(const struct nn_mesh *mesh);
bool nn_mesh_holds(const struct nn_mesh *mesh, nn_spot point);
/* The eight ways to hold a square: bits 0 and 1 count quarter turns, and bit 2 is a mirror. This gives the
 * place, among `side` by `side`, of what appears at a row and column when the square is held in such a way. */
int nn_turned(int way, int side, int row, int column);
/* A square mesh, or the square geometry that goes with it, as it appears when it is held in such a way. */
struct nn_mesh nn_turned_mesh(const struct nn_mesh *mesh, int way);
struct nn_geometry nn_turned_geometry(const struct nn_geometry *geometry, int way);

#endif
