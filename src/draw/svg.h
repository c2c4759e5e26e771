/* Drawings as SVG. */
#ifndef NN_DRAW_SVG_H
#define NN_DRAW_SVG_H

#include "base/text.h"
#include "draw/draw.h"

/* A whole picture of a puzzle, a solution or a step, in the light theme. */
void nn_put_svg(struct nn_text *text, const struct nn_puzzle_scene *scene);
/* The same, for a caller that has made the drawing, and may have taken its caption away. */
void nn_put_drawing(struct nn_text *text, const struct nn_drawing *drawing, nonet_theme theme);
/* Rules of CSS that give a theme to the pictures in a page. */
void nn_put_svg_theme(struct nn_text *text, nonet_theme theme);

#endif
