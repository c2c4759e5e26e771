/* A row of cells belongs to a grid if the lines between its cells show. Those are its rungs. The line beyond it
 * says little: it may be a frame, or the rim of a grid may not be drawn at all.
 *
 *     +---+---+---+
 *     |   |   |   |
 *     +---+---+---+
 *     :   :   :   :   rungs
 */
#include "vision/extent.h"
#include "base/array.h"

/* The least mean evidence of the rungs of a row. */
static const float RUNGS = 0.45F;

/* Grids of 5 and 7 have no boxes, so they are jigsaws. */
static const int sizes[] = {16, 12, 10, 9, 8, 7, 6, 5, 4};

static int length_of(struct nn_extent extent, int axis) { return extent.last[axis] - extent.first[axis]; }

/* A picture repeats its edge beyond itself, so a line that reaches the edge seems to go on. */
static bool is_in_picture(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                          const float place[2]) {
    nn_spot spot = nn_predict(lattice, place[0], place[1]).origin;
    const struct nn_plane *plane = pyramid->levels;
    return spot[0] > 0 && spot[1] > 0 && spot[0] < (float)plane->width && spot[1] < (float)plane->height;
}

/* Of the row of cells that begins at `index` (or the column, if `axis` is 1), as far as the extent reaches. */
static bool has_rungs(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                      struct nn_extent extent, int axis, int index) {
    int other = !axis;
    float sum = 0, middle[2];
    for (int i = extent.first[other]; i <= extent.last[other]; i++)
        sum += nn_stretch_of(lattice, axis ? i : index, axis ? index : i, !axis, 1).evidence;
    middle[axis] = (float)index + 0.5F;
    middle[other] = (float)(extent.first[other] + extent.last[other]) / 2;
    return sum > RUNGS * (float)(length_of(extent, other) + 1) && is_in_picture(pyramid, lattice, middle);
}

struct nn_extent nn_extent_of(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice) {
    struct nn_extent extent = {{NN_SEED_AT, NN_SEED_AT}, {NN_SEED_AT + 1, NN_SEED_AT + 1}};
    for (bool grew = lattice->count >= 9; grew;) {
        grew = false;
        for (int axis = 0; axis < 2; axis++) {
            bool before = has_rungs(pyramid, lattice, extent, axis, extent.first[axis] - 1);
            bool after = has_rungs(pyramid, lattice, extent, axis, extent.last[axis]);
            extent.first[axis] -= before;
            extent.last[axis] += after;
            grew |= before || after;
        }
    }
    /* While it was small, a few strokes of a heading could pass for rungs. */
    for (int axis = 0; axis < 2; axis++) {
        while (extent.first[axis] < NN_SEED_AT &&
               !has_rungs(pyramid, lattice, extent, axis, extent.first[axis]))
            extent.first[axis]++;
        while (extent.last[axis] > NN_SEED_AT + 1 &&
               !has_rungs(pyramid, lattice, extent, axis, extent.last[axis] - 1))
            extent.last[axis]--;
    }
    return extent;
}

bool nn_is_whole_grid(struct nn_extent extent, struct nn_window *window) {
    *window = (struct nn_window){extent.first[0], extent.first[1], length_of(extent, 0)};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (length_of(extent, 0) == sizes[i] && length_of(extent, 1) == sizes[i])
            return true;
    return false;
}

/* The rim must be bold too, or a grid that lies some boxes further on would do as well. */
static bool is_boxed(const struct nn_lattice *lattice, struct nn_window window) {
    struct nn_boldness boldness = {.side = window.span};
    for (int downward = 0; downward < 2; downward++) {
        float *lines = boldness.lines[downward];
        for (int i = 0; i <= window.span; i++)
            lines[i] = nn_line_of(lattice, window, downward, i).contrast;
        if (lines[0] <= lines[1] || lines[window.span] <= lines[window.span - 1])
            return false;
    }
    return nn_bold_box_rows(&boldness, NN_BOLD);
}

bool nn_find_boxed_grid(const struct nn_lattice *lattice, struct nn_extent extent, struct nn_window *window) {
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (int top = NN_SEED_AT + 1 - sizes[i]; top <= NN_SEED_AT; top++)
            for (int left = NN_SEED_AT + 1 - sizes[i]; left <= NN_SEED_AT; left++) {
                *window = (struct nn_window){top, left, sizes[i]};
                if (top >= extent.first[0] && left >= extent.first[1] && top + sizes[i] <= extent.last[0] &&
                    left + sizes[i] <= extent.last[1] && is_boxed(lattice, *window))
                    return true;
            }
    return false;
}

bool nn_needs_room(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice, struct nn_frame *seed) {
    struct nn_extent extent = nn_extent_of(pyramid, lattice);
    bool is_cramped = false;
    for (int axis = 0; axis < 2; axis++)
        is_cramped |= (extent.first[axis] <= 0) != (extent.last[axis] >= NN_LATTICE - 1);
    int row = (extent.first[0] + extent.last[0]) / 2, column = (extent.first[1] + extent.last[1]) / 2;
    *seed = nn_predict(lattice, (float)row, (float)column);
    return is_cramped;
}
