/* A drawing in the making, and the strokes, shapes and words that all painters use. */
#ifndef NN_DRAW_CANVAS_H
#define NN_DRAW_CANVAS_H

#include "base/text.h"
#include "core/puzzle.h"
#include "draw/drawing.h"

struct nn_xy {
    float x, y;
};

/* Starts as zeros, but for the puzzle. */
struct nn_canvas {
    const nonet_puzzle *puzzle;
    struct nn_drawing drawing;
    struct nn_text caption;
    size_t element_capacity, point_capacity;
    bool out_of_memory; /* Sticky, so that a painter has nothing to check. */

    struct nn_clue_sheet *clues; /* While the clues are being drawn. */
    bool has_cages;              /* Their sums leave less room for candidates. */
    float sum_size;
    /* What each cell shows: the clues and the step have their say before it is drawn. */
    uint8_t digits[NN_MAX_CELLS];
    nn_digits marks[NN_MAX_CELLS], notes[NN_MAX_CELLS];
    nn_digits highlighted[NN_MAX_CELLS], removed[NN_MAX_CELLS], placed[NN_MAX_CELLS];
};

/* Hands over the drawing, in order and with its caption. On failure there is nothing to free. */
nonet_status nn_finish_canvas(struct nn_canvas *canvas, struct nn_drawing *drawing);

static inline struct nn_xy nn_shifted(struct nn_xy point, float x, float y) {
    return (struct nn_xy){point.x + x, point.y + y};
}
float nn_distance(struct nn_xy from, struct nn_xy to);
/* The point so far along the way from one point to another, and so far to the right of it. */
struct nn_xy nn_towards(struct nn_xy from, struct nn_xy to, float along, float aside);

/* Each begins an element, to which the next two add points. */
void nn_begin(struct nn_canvas *canvas, enum nn_part part, enum nn_form form);
void nn_begin_coloured_line(struct nn_canvas *canvas, int rule_index);
void nn_move_to(struct nn_canvas *canvas, struct nn_xy point);
void nn_line_to(struct nn_canvas *canvas, struct nn_xy point);

void nn_paint_line(struct nn_canvas *canvas, enum nn_part part, struct nn_xy from, struct nn_xy to);
/* The head of an arrow that comes from `from`: NN_STROKES for an open one, or NN_LOOPS. */
void nn_paint_head(struct nn_canvas *canvas, enum nn_part part, enum nn_form form, struct nn_xy from,
                   struct nn_xy tip, float length);
/* A rectangle that reaches so far beyond two points, of which the first is the top left one. */
void nn_paint_slab(struct nn_canvas *canvas, enum nn_part part, struct nn_xy first, struct nn_xy last,
                   float reach, float radius);
void nn_paint_disc(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float radius);
/* Its corners are so far from the centre. */
void nn_paint_diamond(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float reach);
void nn_paint_text(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float size,
                   const char *text);
void nn_paint_number(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float size, int number);
/* A digit that the cell holds or may hold, in the puzzle's symbols. */
void nn_paint_digit(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float size, int cell,
                    int digit);
/* Adds the names of some cells to the caption. */
void nn_say_cells(struct nn_canvas *canvas, const int *cells, int count);

#endif
