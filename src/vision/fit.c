/* Turns the crossings of a window into a mesh. A smooth surface through them fills gaps and shows up strays,
 * and each crossing is then looked for again where the surface puts it. */
#include "vision/fit.h"
#include "vision/lines.h"

#include <assert.h>

enum { LINES = NN_LARGEST_GRID + 1 };

/* A cell does as well without its sides on the rim, which many apps do not draw. */
static void credit_cells(struct nn_crossing crossings[LINES][LINES], struct nn_outline *outline) {
    int side = outline->mesh.rows;
    for (int cell = 0; cell < side * side; cell++) {
        int row = cell / side, column = cell % side;
        const struct nn_crossing *upper = &crossings[row][column], *lower = &crossings[row + 1][column];
        const float edges[] = {upper[0].evidence[NN_RIGHT] + upper[1].evidence[NN_LEFT],
                               lower[0].evidence[NN_RIGHT] + lower[1].evidence[NN_LEFT],
                               upper[0].evidence[NN_DOWN] + lower[0].evidence[NN_UP],
                               upper[1].evidence[NN_DOWN] + lower[1].evidence[NN_UP]};
        const bool is_inner[] = {row != 0, row != side - 1, column != 0, column != side - 1};
        float all = 0, inner = 0, inner_count = 0;
        for (int edge = 0; edge < 4; edge++) {
            all += edges[edge] / 8;
            inner += is_inner[edge] ? edges[edge] / 2 : 0;
            inner_count += (float)is_inner[edge];
        }
        outline->lined[row][column] = nn_most(all, inner / inner_count);
        outline->evidence += all / (float)(side * side);
    }
}

/* Now that the grid is known, lines that are only a little bolder are enough to show its boxes. */
static void find_boxes(struct nn_crossing crossings[LINES][LINES], struct nn_outline *outline) {
    int side = outline->mesh.rows;
    struct nn_boldness boldness = {.side = side};
    for (int line = 0; line <= side; line++)
        for (int step = 0; step < side; step++) {
            boldness.lines[0][line] += crossings[line][step].contrast[NN_RIGHT] / (float)side;
            boldness.lines[1][line] += crossings[step][line].contrast[NN_DOWN] / (float)side;
        }
    int rows = nn_bold_box_rows(&boldness, 1.15F);
    outline->shows_boxes = rows;
    rows = rows ? rows : nn_default_box_rows(side);
    outline->geometry = nn_one_grid(rows, side / rows);
}

/* The most by which a step differs from the next, as a share of it. A lattice that has strayed into text has to
 * stretch to get there. */
static float crookedness(const struct nn_surface *surface) {
    float most = 0;
    for (int third = 0; third <= 3; third++)
        for (int half = 0; half <= 2; half++) {
            int line = surface->side * third / 3, step = (surface->side - 1) * half / 2;
            nn_spot across = nn_frame_at(surface, line, step).across,
                    down = nn_frame_at(surface, step, line).down;
            most =
                nn_most(most, nn_norm(nn_frame_at(surface, line, step + 1).across - across) / nn_norm(across));
            most = nn_most(most, nn_norm(nn_frame_at(surface, step + 1, line).down - down) / nn_norm(down));
        }
    return most;
}

void nn_fit_outline(const struct nn_pyramid *pyramid, const struct nn_sketch *rough,
                    struct nn_outline *outline) {
    int side = rough->mesh.rows;
    assert(side <= NN_LARGEST_GRID && side == rough->mesh.columns);
    struct nn_surface surface = nn_fit_surface(rough);
    struct nn_crossing crossings[LINES][LINES];
    struct nn_sketch finer = {.mesh = {.rows = side, .columns = side}};
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++) {
            struct nn_frame guess = nn_frame_at(&surface, row, column);
            crossings[row][column] = nn_find_crossing(pyramid, &guess, true, 0);
            finer.mesh.at[row][column] = crossings[row][column].at;
            finer.trust[row][column] = nn_crossing_evidence(&crossings[row][column]);
        }
    surface = nn_fit_surface(&finer);
    *outline = (struct nn_outline){.mesh = {.rows = side, .columns = side}};
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++) {
            struct nn_crossing *crossing = &crossings[row][column];
            struct nn_frame guess = nn_frame_at(&surface, row, column);
            if (nn_norm(crossing->at - guess.origin) >
                (0.05F + 0.12F * finer.trust[row][column]) * nn_pitch(&guess))
                *crossing = nn_find_crossing(pyramid, &guess, false, 0);
            outline->mesh.at[row][column] = crossing->at;
        }
    credit_cells(crossings, outline);
    find_boxes(crossings, outline);
    outline->evidence -= 0.6F * nn_most(crookedness(&surface) - 0.12F, 0);
}
