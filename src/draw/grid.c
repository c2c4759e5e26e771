/* The lines between cells, the borders of regions, and the names of rows and columns. */
#include "draw/grid.h"
#include "core/layouts.h"
#include "draw/area.h"
#include "draw/places.h"

#include <stdio.h>

enum { COORDINATE_SIZE = 26, COORDINATE_ROOM = 52, REGION_NUMBER_SIZE = 24 };

/* ---- Lines ---- */

static struct nn_xy point_on(bool upright, int line, int along) {
    return upright ? (struct nn_xy){line * NN_CELL, along * NN_CELL}
                   : (struct nn_xy){along * NN_CELL, line * NN_CELL};
}

/* What parts two cells. NN_PAPER if either is missing: that edge is the outline's, or lies in a gap. */
static enum nn_part part_of_edge(const nonet_puzzle *puzzle, bool upright, int line, int along) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    int before = upright ? nn_cell_at(geometry, along, line - 1) : nn_cell_at(geometry, line - 1, along);
    int after = upright ? nn_cell_at(geometry, along, line) : nn_cell_at(geometry, line, along);
    if (before == NN_NO_CELL || after == NN_NO_CELL)
        return NN_PAPER;
    return puzzle->cells[before].region == puzzle->cells[after].region ? NN_CELL_LINE : NN_BORDER;
}

static void paint_inner_line(struct nn_canvas *canvas, bool upright, int line) {
    int length = upright ? canvas->drawing.rows : canvas->drawing.columns;
    for (int start = 0, end = 0; start < length; start = end) {
        enum nn_part part = part_of_edge(canvas->puzzle, upright, line, start);
        while (end < length && part_of_edge(canvas->puzzle, upright, line, end) == part)
            end++;
        if (part != NN_PAPER)
            nn_paint_line(canvas, part, point_on(upright, line, start), point_on(upright, line, end));
    }
}

static void paint_outline(struct nn_canvas *canvas) {
    const struct nn_geometry *geometry = &canvas->puzzle->geometry;
    if (nn_is_one_grid(geometry)) {
        nn_paint_slab(canvas, NN_BORDER, point_on(false, 0, 0),
                      point_on(false, geometry->height, geometry->width), 0, 0);
        return;
    }
    int cells[NN_MAX_CELLS];
    for (int cell = 0; cell < geometry->cell_count; cell++)
        cells[cell] = cell;
    nn_paint_area(canvas, NN_BORDER, cells, geometry->cell_count, 0);
}

void nn_paint_grid(struct nn_canvas *canvas) {
    const struct nn_geometry *geometry = &canvas->puzzle->geometry;
    int rim = nn_style_of(NN_BORDER)->width / 2;
    canvas->drawing = (struct nn_drawing){.digits = geometry->digits,
                                          .columns = geometry->width,
                                          .rows = geometry->height,
                                          .left = -rim,
                                          .top = -rim,
                                          .right = geometry->width * NN_CELL + rim,
                                          .bottom = geometry->height * NN_CELL + rim};
    for (int line = 1; line < geometry->height || line < geometry->width; line++) {
        paint_inner_line(canvas, false, line);
        paint_inner_line(canvas, true, line);
    }
    paint_outline(canvas);
}

/* ---- Words ---- */

static void paint_name(struct nn_canvas *canvas, char letter, int line, struct nn_xy centre) {
    char name[16];
    snprintf(name, sizeof name, "%c%d", letter, line + 1);
    nn_paint_text(canvas, NN_COORDINATE, centre, COORDINATE_SIZE, name);
}

void nn_paint_coordinates(struct nn_canvas *canvas) {
    struct nn_drawing *drawing = &canvas->drawing;
    drawing->left -= COORDINATE_ROOM;
    drawing->top -= COORDINATE_ROOM;
    for (int line = 0; line < drawing->rows || line < drawing->columns; line++) {
        float middle = (line + 0.5F) * NN_CELL, inset = COORDINATE_ROOM / 2.0F;
        if (line < drawing->rows)
            paint_name(canvas, 'r', line, (struct nn_xy){drawing->left + inset, middle});
        if (line < drawing->columns)
            paint_name(canvas, 'c', line, (struct nn_xy){middle, drawing->top + inset});
    }
}

/* The region's last given, where no pencil mark needs the corner, or else its last cell. */
static int cell_for_number(const nonet_puzzle *puzzle, int region) {
    int best = NN_NO_CELL;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].region == region &&
            (best == NN_NO_CELL || puzzle->cells[cell].given || !puzzle->cells[best].given))
            best = cell;
    return best;
}

void nn_number_regions(struct nn_canvas *canvas) {
    const nonet_puzzle *puzzle = canvas->puzzle;
    bool is_jigsaw = nn_has_jigsaw_regions(puzzle);
    if (!is_jigsaw && nn_is_one_grid(&puzzle->geometry))
        return;
    for (int region = 0; region < nn_box_count(&puzzle->geometry); region++) {
        int cell = cell_for_number(puzzle, region);
        if (cell == NN_NO_CELL)
            continue;
        struct nn_xy centre = nn_shifted(nn_centre_of(canvas, cell), 37, 37);
        nn_paint_slab(canvas, NN_REGION_TAB, nn_shifted(centre, region < 9 ? 0 : -10, 0), centre, 13, 5);
        nn_paint_number(canvas, NN_REGION_NUMBER, nn_shifted(centre, region < 9 ? 0 : -5, 0),
                        REGION_NUMBER_SIZE, region + 1);
    }
    nn_put_format(&canvas->caption, "Each %s has its number on a tab.\n", is_jigsaw ? "region" : "box");
}

/* An outline need not show where each grid lies: a butterfly looks like one large grid. */
static void list_grids(struct nn_canvas *canvas) {
    const struct nn_geometry *geometry = &canvas->puzzle->geometry;
    const struct nn_named_layout *layout = nn_layout_of(geometry);
    nn_put_format(&canvas->caption, "There are %d overlapping %dx%d grids, each a Sudoku of its own: %s",
                  geometry->grid_count, geometry->digits, geometry->digits,
                  layout ? layout->places : "their top left cells are");
    for (int i = 0; !layout && i < geometry->grid_count; i++)
        nn_put_format(&canvas->caption, "%s in row %d, column %d", i ? ";" : "", geometry->corners[i].row + 1,
                      geometry->corners[i].column + 1);
    nn_put(&canvas->caption, ".\n");
}

/* Borders cannot show which pieces make one region, or that an area is none. */
static void write_unclear_region(struct nn_canvas *canvas, int region) {
    int cells[NN_MAX_CELLS], count = 0;
    for (int cell = 0; cell < nn_cell_count(canvas->puzzle); cell++)
        if (canvas->puzzle->cells[cell].region == region)
            cells[count++] = cell;
    if (!count || (region != NONET_NO_REGION && nn_are_joined(canvas, cells, count)))
        return;
    nn_put(&canvas->caption, region == NONET_NO_REGION ? "In no region: " : "One region: ");
    nn_say_cells(canvas, cells, count);
    nn_put(&canvas->caption, ".\n");
}

void nn_explain_grid(struct nn_canvas *canvas) {
    if (!nn_is_one_grid(&canvas->puzzle->geometry))
        list_grids(canvas);
    if (!nn_has_jigsaw_regions(canvas->puzzle))
        return;
    nn_put(&canvas->caption, "No digit repeats in a region with a thick border.\n");
    for (int region = 0; region < nn_box_count(&canvas->puzzle->geometry); region++)
        write_unclear_region(canvas, region);
    write_unclear_region(canvas, NONET_NO_REGION);
}
