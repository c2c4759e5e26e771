/* A lattice may run on into a frame, a heading or the next puzzle. This picks the grid out of it. */
#include "vision/window.h"
#include "vision/extent.h"

#include <stdlib.h>

struct merit {
    float evidence, inner; /* Of all the lines, and of all but the outer ones. */
    float boxes;           /* How many times bolder than the rest the lines between boxes are, at the least. */
    float border;          /* The same for the mean of the outer lines. */
};

static struct merit merit_of(const struct nn_lattice *lattice, struct nn_window window) {
    struct merit merit = {.boxes = window.span == 9 ? 2 : 0};
    for (int downward = 0; downward < 2; downward++) {
        float contrasts[10] = {0}, thin = 0.5F;
        for (int i = 0; i <= window.span; i++) {
            struct nn_stretch line = nn_line_of(lattice, window, downward, i);
            merit.evidence += line.evidence / (float)(2 * window.span + 2);
            merit.inner += i % window.span ? line.evidence / (float)(2 * window.span - 2) : 0;
            contrasts[i] = line.faintest;
            thin += i % 3 ? line.contrast / 6 : 0;
        }
        merit.boxes = nn_least(merit.boxes, nn_least(contrasts[3], contrasts[6]) / thin);
        merit.border += (nn_least(contrasts[0] / thin, 2) + nn_least(contrasts[9] / thin, 2)) / 4;
    }
    return merit;
}

/* Whether a whole further row or column of cells lies beside the window. Two thirds of one lie beside the
 * middle of a samurai. */
static bool goes_on(const struct nn_lattice *lattice, struct nn_window window) {
    for (int side = 0; side < 4; side++) {
        bool downward = side & 1, after = side & 2;
        int beyond = after ? window.span : -1;
        float rungs = 0;
        for (int i = 0; i <= window.span; i++)
            rungs += nn_stretch_of(lattice, window.top + (downward ? beyond : i),
                                   window.left + (downward ? i : beyond), downward, 1)
                         .evidence;
        if (rungs > 0.75F * (float)(window.span + 1) &&
            nn_line_of(lattice, window, !downward, beyond + after).evidence > 0.72F)
            return true;
    }
    return false;
}

/* A crossing that was found at the scale of a box may be well off at that of a cell. */
static void sharpen_boxes(const struct nn_pyramid *pyramid, struct nn_lattice *lattice,
                          struct nn_window window) {
    for (int row = window.top; row <= window.top + 3; row++)
        for (int column = window.left; column <= window.left + 3; column++) {
            struct nn_node *node = &lattice->nodes[row][column];
            if (node->weight == 0)
                continue;
            struct nn_frame near = nn_predict(lattice, (float)row, (float)column);
            struct nn_crossing crossing = nn_find_crossing(
                pyramid, &(struct nn_frame){node->crossing.at, near.across / 3, near.down / 3}, true, 0);
            node->crossing.at = crossing.at;
            node->weight *= nn_crossing_evidence(&crossing) + 1e-3F;
        }
}

/* A step of the lattice is so many cells down and across: one, unless its steps are boxes. */
static void outline_window(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                           struct nn_window window, nonet_place step, struct nn_outline *outline) {
    int side = window.span * step.row;
    struct nn_sketch sketch = {.mesh = {.rows = side, .columns = side}};
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++) {
            const struct nn_crossing *crossing =
                nn_crossing_at(lattice, window.top + row / step.row, window.left + column / step.column);
            float trust = sketch.trust[row][column] =
                row % step.row || column % step.column ? 0 : nn_crossing_evidence(crossing);
            float down = (float)window.top + (float)row / (float)step.row;
            float across = (float)window.left + (float)column / (float)step.column;
            sketch.mesh.at[row][column] = trust > 0 ? crossing->at : nn_predict(lattice, down, across).origin;
        }
    nn_fit_outline(pyramid, &sketch, outline);
    outline->only_boxes = step.row > 1 && outline->evidence < 0.75F;
    /* With no line to find, a search would settle on the strokes of digits. */
    if (outline->only_boxes && outline->evidence < 0.6F)
        outline->mesh = sketch.mesh;
}

static int found_within(const struct nn_lattice *lattice, struct nn_window window) {
    int count = 0;
    for (int i = 0; i < lattice->count; i++)
        count += ((unsigned)(lattice->found[i].row - window.top) <= (unsigned)window.span) &
                 ((unsigned)(lattice->found[i].column - window.left) <= (unsigned)window.span);
    return count;
}

static bool holds_seed(struct nn_window window) {
    return abs(2 * (NN_SEED_AT - window.top) + 1 - window.span) < window.span &&
           abs(2 * (NN_SEED_AT - window.left) + 1 - window.span) < window.span;
}

/* The likeliest place near the seed for nine cells or three boxes. The merit is 0 if there is none. */
static struct merit best_window(const struct nn_lattice *lattice, int span, struct nn_window *best) {
    struct merit merit = {0};
    int least = span == 9 ? 45 : 4;
    if (lattice->count < least)
        return merit;
    /* A window that has far fewer crossings than another need not be weighed. */
    for (int top = NN_SEED_AT - span - 2; top <= NN_SEED_AT + 3; top++)
        for (int left = NN_SEED_AT - span - 2; left <= NN_SEED_AT + 3; left++) {
            int share = found_within(lattice, (struct nn_window){top, left, span}) * 4 / 5;
            least = share > least ? share : least;
        }
    float highest = -1;
    /* Windows that miss the seed compete too, lest a seed beside a grid shift it. They lose a near tie, as
     * between the grids of a samurai. */
    for (int top = NN_SEED_AT - span - 2; top <= NN_SEED_AT + 3; top++)
        for (int left = NN_SEED_AT - span - 2; left <= NN_SEED_AT + 3; left++) {
            struct nn_window window = {top, left, span};
            if (found_within(lattice, window) < least)
                continue;
            struct merit its = merit_of(lattice, window);
            float score = its.evidence + (span == 9 ? 0.1F * nn_most(its.boxes, 1) + 0.02F * its.border : 0) +
                          (holds_seed(window) ? 0.02F : 0);
            if (score > highest) {
                highest = score;
                *best = window;
                merit = its;
            }
        }
    return merit;
}

static enum nn_finding take_window(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                                   struct nn_window window, struct nn_outline *outline) {
    if (!holds_seed(window))
        return NN_NO_GRID;
    outline_window(pyramid, lattice, window, (nonet_place){1, 1}, outline);
    return outline->evidence < 0.5F ? NN_NO_GRID : NN_GRID;
}

enum nn_finding nn_pick_cells(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                              struct nn_outline *outline) {
    struct nn_window nine = {0}, other;
    struct merit merit = best_window(lattice, 9, &nine);
    bool has_nine = merit.evidence >= 0.55F;
    if (has_nine && merit.boxes >= NN_BOLD)
        return take_window(pyramid, lattice, nine, outline);
    struct nn_extent extent = nn_extent_of(pyramid, lattice);
    if (nn_is_whole_grid(extent, &other))
        return take_window(pyramid, lattice, other, outline);
    if (has_nine && !goes_on(lattice, nine))
        return take_window(pyramid, lattice, nine, outline);
    /* On squared paper or in a spreadsheet, only the boxes tell a Sudoku from its surroundings. */
    if (nn_find_boxed_grid(lattice, extent, &other))
        return take_window(pyramid, lattice, other, outline);
    return has_nine ? NN_LARGER_GRID : NN_NO_GRID;
}

enum nn_finding nn_pick_boxes(const struct nn_pyramid *pyramid, struct nn_lattice *lattice,
                              struct nn_outline *outline) {
    struct nn_extent extent = nn_extent_of(pyramid, lattice);
    struct nn_window window = {extent.first[0], extent.first[1], extent.last[0] - extent.first[0]};
    int across = extent.last[1] - extent.first[1];
    float shape =
        nn_norm(lattice->seed.across) * (float)across / (nn_norm(lattice->seed.down) * (float)window.span);
    /* The boxes of a 4x4 or a 6x6 grid. */
    if (window.span > 1 && across > 1 && window.span * across <= 6 && shape > 0.85F && shape < 1.18F) {
        outline_window(pyramid, lattice, window, (nonet_place){across, window.span}, outline);
        return NN_GRID;
    }
    /* Some apps draw only the four lines between the boxes. */
    if (best_window(lattice, 3, &window).inner < 0.7F || goes_on(lattice, window) || !holds_seed(window))
        return NN_NO_GRID;
    sharpen_boxes(pyramid, lattice, window);
    outline_window(pyramid, lattice, window, (nonet_place){3, 3}, outline);
    return NN_GRID;
}
