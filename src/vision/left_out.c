/* Weighs each fragment against the grids that were read. */
#include "vision/left_out.h"
#include "core/puzzle.h"

enum { LEAST_SIDE = 6 }; /* Fewer cells are too often a keypad or a table. */

static bool is_about_one(float ratio) { return ratio > 0.75F && ratio < 1.33F; }

static int side_of(const struct nn_fragment *fragment) {
    return fragment->rows > fragment->columns ? fragment->rows : fragment->columns;
}

/* The lines of squared paper, or of a spreadsheet, run on around a grid. */
static bool touches(const struct nn_fragment *fragment, const struct nn_mesh *mesh) {
    const struct nn_frame *middle = &fragment->middle;
    nn_spot way = nn_mesh_centre(mesh) - middle->origin;
    float area = fabsf(nn_cross(middle->across, middle->down));
    return nn_mesh_holds(mesh, middle->origin) ||
           (2 * fabsf(nn_cross(way, middle->down)) < area * (float)fragment->columns &&
            2 * fabsf(nn_cross(way, middle->across)) < area * (float)fragment->rows);
}

/* Whether it would be taken for a puzzle, beside that grid. */
static bool is_peer(const struct nn_fragment *fragment, const struct nn_grid *grid, size_t count,
                    bool is_photo) {
    float scale = nn_pitch(&fragment->middle) / nn_mesh_pitch(&grid->mesh);
    int side = side_of(fragment), digits = grid->puzzle->geometry.digits;
    bool has_like_cells = is_about_one(scale);
    /* A picture of one puzzle often takes in the edge of its neighbour, and nobody misses that. */
    int least = has_like_cells && digits > side ? digits : side;
    if (count == 1 && 2 * fragment->cells <= least * least)
        return false;
    float width = scale * (float)side / (float)digits;
    if (!fragment->has_boxes)
        return side >= LEAST_SIDE && is_about_one(width);
    /* A photo takes in whatever stands near its puzzle, but on a drawn page a small grid is meant too. */
    return has_like_cells || width > (is_photo ? 0.75F : 0.3F);
}

static bool is_left_out(const struct nn_fragment *fragment, const struct nn_grid *grids, size_t count,
                        bool is_photo) {
    int side = side_of(fragment);
    if (!count)
        return fragment->has_boxes && side >= LEAST_SIDE && 2 * fragment->cells > side * side;
    bool has_peer = fragment->is_whole && fragment->has_boxes;
    for (const struct nn_grid *grid = grids; grid < grids + count; grid++) {
        if (touches(fragment, &grid->mesh))
            return false;
        has_peer |= is_peer(fragment, grid, count, is_photo);
    }
    return has_peer;
}

const struct nn_fragment *nn_find_left_out(const struct nn_outlines *outlines, const struct nn_grid *grids,
                                           size_t count, bool is_photo) {
    const struct nn_fragment *found = NULL;
    for (const struct nn_fragment *fragment = outlines->fragments;
         fragment < outlines->fragments + outlines->fragment_count; fragment++)
        if ((!found || fragment->is_whole) && is_left_out(fragment, grids, count, is_photo))
            found = fragment;
    return found;
}
