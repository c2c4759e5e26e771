/* The lines that were found in a picture, and a label for what was read in each cell. */
#include "draw/reading.h"
#include "core/puzzle.h"
#include "draw/canvas.h"

#include <stdlib.h>

static struct nn_xy crossing_at(const struct nn_seen_grid *grid, int row, int column) {
    struct nn_point point = grid->crossings[row * (grid->puzzle->geometry.width + 1) + column];
    return (struct nn_xy){point.x, point.y};
}

static void paint_lines(struct nn_canvas *canvas, const struct nn_seen_grid *grid) {
    const struct nn_geometry *geometry = &grid->puzzle->geometry;
    for (int row = 0; row <= geometry->height; row++) {
        nn_begin(canvas, row % geometry->box_rows ? NN_SEEN_LINE : NN_SEEN_BORDER, NN_STROKES);
        nn_move_to(canvas, crossing_at(grid, row, 0));
        for (int column = 1; column <= geometry->width; column++)
            nn_line_to(canvas, crossing_at(grid, row, column));
    }
    for (int column = 0; column <= geometry->width; column++) {
        nn_begin(canvas, column % geometry->box_columns ? NN_SEEN_LINE : NN_SEEN_BORDER, NN_STROKES);
        nn_move_to(canvas, crossing_at(grid, 0, column));
        for (int row = 1; row <= geometry->height; row++)
            nn_line_to(canvas, crossing_at(grid, row, column));
    }
}

/* A disc in the cell's top left corner, which leaves the digit itself in view. */
static void paint_label(struct nn_canvas *canvas, const struct nn_seen_grid *grid, int cell) {
    const nonet_puzzle *puzzle = grid->puzzle;
    int digit = nn_placed(puzzle, cell);
    if (!digit && !grid->is_doubtful[cell])
        return;
    nonet_place place = nn_place_of(&puzzle->geometry, cell);
    struct nn_xy corner = crossing_at(grid, place.row, place.column);
    struct nn_xy opposite = crossing_at(grid, place.row + 1, place.column + 1);
    float diagonal = nn_distance(corner, opposite), radius = 0.135F * diagonal;
    struct nn_xy centre = nn_towards(corner, opposite, 0.18F * diagonal, 0);
    enum nn_part part = puzzle->cells[cell].given ? NN_SEEN_GIVEN : NN_SEEN_ENTRY;
    nn_paint_disc(canvas, grid->is_doubtful[cell] ? NN_SEEN_DOUBT : part, centre, radius);
    const char text[] = {digit ? puzzle->symbols[digit - 1] : '-', '\0'};
    nn_paint_text(canvas, NN_SEEN_DIGIT, centre, 1.7F * radius, text);
}

nonet_status nn_draw_reading(const struct nn_seen_grid *grids, size_t count, struct nn_drawing *drawing) {
    *drawing = (struct nn_drawing){0};
    struct nn_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return NONET_ENOMEM;
    for (const struct nn_seen_grid *grid = grids; grid < grids + count; grid++) {
        paint_lines(canvas, grid);
        for (int cell = 0; cell < nn_cell_count(grid->puzzle); cell++)
            paint_label(canvas, grid, cell);
    }
    nonet_status status = nn_finish_canvas(canvas, drawing);
    free(canvas);
    return status;
}
