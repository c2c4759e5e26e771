/* The lines, regions and cages that were found in a picture, and a label for what was read in each cell. */
#include "draw/reading.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "core/rules/known.h"
#include "draw/canvas.h"

#include <stdlib.h>

static struct nn_xy crossing_at(const struct nn_seen_grid *grid, int row, int column) {
    struct nn_point point = grid->crossings[row * (grid->puzzle->geometry.width + 1) + column];
    return (struct nn_xy){point.x, point.y};
}

/* The place so far across and down a cell, each from 0 to 1. */
static struct nn_xy place_in(const struct nn_seen_grid *grid, int cell, float across, float down) {
    nonet_place place = nn_place_of(&grid->puzzle->geometry, cell);
    struct nn_xy sum = {0};
    for (int corner = 0; corner < 4; corner++) {
        struct nn_xy point = crossing_at(grid, place.row + corner / 2, place.column + corner % 2);
        float share = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down);
        sum = nn_shifted(sum, point.x * share, point.y * share);
    }
    return sum;
}

/* The step to the neighbour on each side of a cell. */
static const struct side { int down, right; } sides[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

/* A line along one side of a cell, so far inside it. */
static void paint_side(struct nn_canvas *canvas, const struct nn_seen_grid *grid, enum nn_part part, int cell,
                       struct side side, float inset) {
    float x = (float)side.right * (0.5F - inset), y = (float)side.down * (0.5F - inset);
    nn_paint_line(canvas, part, place_in(grid, cell, 0.5F + x - y, 0.5F + y - x),
                  place_in(grid, cell, 0.5F + x + y, 0.5F + y + x));
}

static void paint_lines(struct nn_canvas *canvas, const struct nn_seen_grid *grid, int cell) {
    const nonet_puzzle *puzzle = grid->puzzle;
    for (const struct side *side = sides; side < sides + COUNT_OF(sides); side++) {
        int other = nn_cell_beside(&puzzle->geometry, cell, side->down, side->right);
        bool is_border = other == NN_NO_CELL || puzzle->cells[other].region != puzzle->cells[cell].region;
        if (other < cell) /* Otherwise the neighbour draws it. */
            paint_side(canvas, grid, is_border ? NN_SEEN_BORDER : NN_SEEN_LINE, cell, *side, 0);
    }
}

static bool holds(const struct nn_clue *clue, int cell) {
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] == cell)
            return true;
    return false;
}

/* The sum goes at the top right of the first cell, where it seldom hides the one that was read. */
static void paint_cage(struct nn_canvas *canvas, const struct nn_seen_grid *grid, const struct nn_clue *cage) {
    bool is_doubtful = false;
    for (const int *cell = cage->cells; cell < cage->cells + cage->cell_count; cell++) {
        is_doubtful |= grid->has_doubtful_clue[*cell];
        for (const struct side *side = sides; side < sides + COUNT_OF(sides); side++)
            if (!holds(cage, nn_cell_beside(&grid->puzzle->geometry, *cell, side->down, side->right)))
                paint_side(canvas, grid, NN_SEEN_CAGE, *cell, *side, 0.09F);
    }
    struct nn_xy centre = place_in(grid, cage->cells[0], 0.76F, 0.24F);
    float radius = nn_distance(centre, place_in(grid, cage->cells[0], 0.96F, 0.24F));
    nn_paint_disc(canvas, is_doubtful ? NN_SEEN_DOUBT : NN_SEEN_SUM, centre, radius);
    if (cage->value_count)
        nn_paint_number(canvas, NN_SEEN_DIGIT, centre, 1.3F * radius, cage->values[0]);
}

static void paint_cages(struct nn_canvas *canvas, const struct nn_seen_grid *grid) {
    for (size_t i = 0; i < grid->puzzle->clue_count; i++)
        if (grid->puzzle->clues[i].rule == &nn_killer_cage)
            paint_cage(canvas, grid, &grid->puzzle->clues[i]);
}

/* A disc in a corner of the cell, which leaves the digit itself in view, and any sum. */
static void paint_label(struct nn_canvas *canvas, const struct nn_seen_grid *grid, int cell) {
    const nonet_puzzle *puzzle = grid->puzzle;
    int digit = nn_placed(puzzle, cell);
    if (!digit && !grid->is_doubtful[cell])
        return;
    struct nn_xy centre = place_in(grid, cell, 0.18F, puzzle->clue_count ? 0.82F : 0.18F);
    float radius = 0.135F * nn_distance(place_in(grid, cell, 0, 0), place_in(grid, cell, 1, 1));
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
        for (int cell = 0; cell < nn_cell_count(grid->puzzle); cell++)
            paint_lines(canvas, grid, cell);
        paint_cages(canvas, grid);
        for (int cell = 0; cell < nn_cell_count(grid->puzzle); cell++)
            paint_label(canvas, grid, cell);
    }
    nonet_status status = nn_finish_canvas(canvas, drawing);
    free(canvas);
    return status;
}
