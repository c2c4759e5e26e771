/* Draws a puzzle, a solution or a step. */
#ifndef NN_DRAW_DRAW_H
#define NN_DRAW_DRAW_H

#include "draw/drawing.h"
#include "draw/scene.h"

/* On failure there is nothing to free. */
nonet_status nn_draw(const struct nn_puzzle_scene *scene, struct nn_drawing *drawing);

#endif
