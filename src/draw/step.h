/* A step on the grid. */
#ifndef NN_DRAW_STEP_H
#define NN_DRAW_STEP_H

#include "draw/canvas.h"
#include "draw/scene.h"

/* Call it after the cells' digits and marks are known, and before they are drawn. */
void nn_paint_step(struct nn_canvas *canvas, const struct nn_puzzle_scene *scene);

#endif
