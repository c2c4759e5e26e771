/* The empty grid. */
#ifndef NN_DRAW_GRID_H
#define NN_DRAW_GRID_H

#include "draw/canvas.h"

/* Call it first, since it gives the drawing its size. */
void nn_paint_grid(struct nn_canvas *canvas);
/* Adds to the caption what the lines alone do not tell about the grids and regions. */
void nn_explain_grid(struct nn_canvas *canvas);
/* Where a reader could not count them off: in a jigsaw, and in overlapping grids. */
void nn_number_regions(struct nn_canvas *canvas);
/* Call it last, when the outside clues have taken their room. */
void nn_paint_coordinates(struct nn_canvas *canvas);

#endif
