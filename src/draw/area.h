/* Groups of cells as shapes. */
#ifndef NN_DRAW_AREA_H
#define NN_DRAW_AREA_H

#include "draw/canvas.h"

/* The outline of some cells, so far inside their edges. */
void nn_paint_area(struct nn_canvas *canvas, enum nn_part part, const int *cells, int count, float inset);
/* The same, with a neck at each corner where one piece touches another. */
void nn_paint_joined_area(struct nn_canvas *canvas, enum nn_part part, const int *cells, int count,
                          float inset);
/* Whether each of the cells can be reached from the others through shared edges. */
bool nn_are_joined(const struct nn_canvas *canvas, const int *cells, int count);
/* The same, through shared edges or corners. */
bool nn_are_joined_at_corners(const struct nn_canvas *canvas, const int *cells, int count);

#endif
