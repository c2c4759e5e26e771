/* The part of a lattice that is a grid. */
#ifndef NN_VISION_WINDOW_H
#define NN_VISION_WINDOW_H

#include "vision/fit.h"
#include "vision/lattice.h"

enum nn_finding { NN_NO_GRID, NN_LARGER_GRID, NN_GRID };

/* Picks a grid of any size out of a lattice whose steps are cells. */
enum nn_finding nn_pick_cells(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                              struct nn_outline *outline);
/* Picks a 9x9 or 6x6 grid out of a lattice whose steps are boxes. */
enum nn_finding nn_pick_boxes(const struct nn_pyramid *pyramid, struct nn_lattice *lattice,
                              struct nn_outline *outline);

#endif
