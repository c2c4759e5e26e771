/* A lattice may run on into a frame, a heading or the next puzzle. This picks the grid out of it. */
#include "vision/window.h"

#include <assert.h>
#include <stdlib.h>

enum { LEAST_FRAGMENT = 16 }; /* Cells. */

struct window {
    int top, left, span;
};

struct stretch {
    float evidence, contrast; /* Means along a line. */
    float faintest;           /* The least mean contrast of three steps, which is the side of a box. */
};

static const struct nn_crossing *crossing_at(const struct nn_lattice *lattice, int row, int column) {
    static const struct nn_crossing none;
    bool inside = row >= 0 && row < NN_LATTICE && column >= 0 && column < NN_LATTICE;
    return inside && lattice->nodes[row][column].weight > 0 ? &lattice->nodes[row][column].crossing : &none;
}

/* `count` steps from a crossing, to the right or downward. */
static struct stretch stretch_of(const struct nn_lattice *lattice, int row, int column, bool downward,
                                 int count) {
    struct stretch sum = {0, 0, INFINITY};
    float side = 0;
    int arm = downward ? NN_DOWN : NN_RIGHT;
    for (int i = 0; i < count; i++) {
        const struct nn_crossing *from = crossing_at(lattice, row, column);
        if (downward)
            row++;
        else
            column++;
        const struct nn_crossing *to = crossing_at(lattice, row, column);
        sum.evidence += nn_most(from->evidence[arm], to->evidence[arm + 1]);
        float contrast = nn_most(from->contrast[arm], to->contrast[arm + 1]);
        sum.contrast += contrast;
        side = (i % 3 ? side : 0) + contrast;
        if (i % 3 == 2)
            sum.faintest = nn_least(sum.faintest, side);
    }
    return (struct stretch){sum.evidence / (float)count, sum.contrast / (float)count, sum.faintest / 3};
}

static struct stretch line_of(const struct nn_lattice *lattice, struct window window, bool downward,
                              int index) {
    return stretch_of(lattice, window.top + (downward ? 0 : index), window.left + (downward ? index : 0),
                      downward, window.span);
}

struct merit {
    float evidence, inner; /* Of all the lines, and of all but the outer ones. */
    float boxes;           /* How many times bolder than the rest the lines between boxes are, at the least. */
    float border;          /* The same for the mean of the outer lines. */
};

static struct merit merit_of(const struct nn_lattice *lattice, struct window window) {
    struct merit merit = {.boxes = window.span == 9 ? 2 : 0};
    for (int downward = 0; downward < 2; downward++) {
        float contrasts[10] = {0}, thin = 0.5F;
        for (int i = 0; i <= window.span; i++) {
            struct stretch line = line_of(lattice, window, downward, i);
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

/* Whether a whole further row or column of cells lies beside the window. */
static bool goes_on(const struct nn_lattice *lattice, struct window window) {
    for (int side = 0; side < 4; side++) {
        bool downward = side & 1, after = side & 2;
        int beyond = after ? window.span : -1;
        float rungs = 0;
        for (int i = 0; i <= window.span; i++)
            rungs += stretch_of(lattice, window.top + (downward ? beyond : i),
                                window.left + (downward ? i : beyond), downward, 1)
                         .evidence;
        if (rungs > 0.75F * (float)(window.span + 1) &&
            line_of(lattice, window, !downward, beyond + after).evidence > 0.6F)
            return true;
    }
    return false;
}

/* A crossing that was found at the scale of a box may be well off at that of a cell. */
static void sharpen_boxes(const struct nn_pyramid *pyramid, struct nn_lattice *lattice, struct window window) {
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

static void outline_window(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice,
                           struct window window, struct nn_outline *outline) {
    struct nn_mesh rough = {.rows = 9, .columns = 9};
    float trust[100];
    for (int i = 0; i < 100; i++) {
        int row = i / 10 * window.span, column = i % 10 * window.span; /* In ninths of a step. */
        const struct nn_crossing *crossing =
            crossing_at(lattice, window.top + row / 9, window.left + column / 9);
        trust[i] = row % 9 || column % 9 ? 0 : nn_crossing_evidence(crossing);
        rough.at[i / 10][i % 10] = trust[i] > 0 ? crossing->at
                                                : nn_predict(lattice, (float)window.top + (float)row / 9,
                                                             (float)window.left + (float)column / 9)
                                                      .origin;
    }
    nn_fit_outline(pyramid, &rough, trust, outline);
    outline->only_boxes = window.span != 9 && outline->evidence < 0.75F;
    if (outline->only_boxes) /* With no line to find, a search would settle on the strokes of digits. */
        outline->mesh = rough;
}

static int found_within(const struct nn_lattice *lattice, struct window window) {
    int count = 0;
    for (int i = 0; i < lattice->count; i++)
        count += ((unsigned)(lattice->found[i].row - window.top) <= (unsigned)window.span) &
                 ((unsigned)(lattice->found[i].column - window.left) <= (unsigned)window.span);
    return count;
}

enum nn_window nn_pick_window(const struct nn_pyramid *pyramid, struct nn_lattice *lattice, int span,
                              struct nn_outline *outline) {
    assert(span == 9 || span == 3);
    int least = span == 9 ? 45 : 4;
    if (lattice->count < least)
        return NN_NO_WINDOW;
    /* A window that has far fewer crossings than another need not be weighed. */
    for (int top = NN_SEED_AT - span - 2; top <= NN_SEED_AT + 3; top++)
        for (int left = NN_SEED_AT - span - 2; left <= NN_SEED_AT + 3; left++) {
            int share = found_within(lattice, (struct window){top, left, span}) * 4 / 5;
            least = share > least ? share : least;
        }
    struct window best = {0};
    struct merit merit = {0};
    float highest = -1;
    /* Windows that miss the seed compete too, lest a seed beside a grid shift it. */
    for (int top = NN_SEED_AT - span - 2; top <= NN_SEED_AT + 3; top++)
        for (int left = NN_SEED_AT - span - 2; left <= NN_SEED_AT + 3; left++) {
            struct window window = {top, left, span};
            if (found_within(lattice, window) < least)
                continue;
            struct merit its = merit_of(lattice, window);
            float score = its.evidence + (span == 9 ? 0.1F * nn_most(its.boxes, 1) + 0.02F * its.border : 0);
            if (score > highest) {
                highest = score;
                best = window;
                merit = its;
            }
        }
    bool holds_seed = abs(2 * (NN_SEED_AT - best.top) + 1 - span) < span &&
                      abs(2 * (NN_SEED_AT - best.left) + 1 - span) < span;
    /* Some apps draw only the four lines between the boxes. */
    if (span == 9 ? merit.evidence < 0.55F : merit.inner < 0.7F)
        return NN_NO_WINDOW;
    /* On squared paper or in a spreadsheet, only the boxes tell a Sudoku from its surroundings. */
    if (merit.boxes < 1.3F && goes_on(lattice, best))
        return span == 9 ? NN_LARGER_GRID : NN_NO_WINDOW;
    if (!holds_seed)
        return NN_NO_WINDOW;
    if (span != 9)
        sharpen_boxes(pyramid, lattice, best);
    outline_window(pyramid, lattice, best, outline);
    return span == 9 && outline->evidence < 0.5F ? NN_NO_WINDOW : NN_GRID;
}

/* ---- Part of a grid ---- */

static bool is_enclosed(const struct nn_lattice *lattice, int row, int column) {
    if (row < 0 || column < 0 || row >= NN_LATTICE || column >= NN_LATTICE)
        return false;
    for (int side = 0; side < 4; side++)
        if (stretch_of(lattice, row + (side == 2), column + (side == 3), side & 1, 1).evidence < 0.7F)
            return false;
    return true;
}

/* Among the lines between `count` columns of cells (or rows, unless `downward`) that are `length` long. */
static bool has_bold_thirds(const struct nn_lattice *lattice, int top, int left, bool downward, int count,
                            int length) {
    float sums[3] = {0}, lines[3] = {0};
    for (int i = 1; i < count; i++) {
        sums[i % 3] +=
            stretch_of(lattice, top + (downward ? 0 : i), left + (downward ? i : 0), downward, length).contrast;
        lines[i % 3]++;
    }
    for (int i = 0; i < 3; i++)
        sums[i] /= lines[i];
    for (int i = 0; i < 3; i++)
        if (sums[i] > 1.3F * nn_most(sums[(i + 1) % 3], sums[(i + 2) % 3]))
            return true;
    return false;
}

bool nn_is_fragment(const struct nn_lattice *lattice, struct nn_fragment *fragment) {
    /* Only the cells that are joined to the seed count, since a lattice can jump the gap to the next grid. */
    bool is_listed[NN_LATTICE][NN_LATTICE] = {[NN_SEED_AT][NN_SEED_AT] = true};
    uint8_t list[NN_LATTICE * NN_LATTICE][2] = {{NN_SEED_AT, NN_SEED_AT}};
    int cells = 1, top = NN_SEED_AT, left = NN_SEED_AT, bottom = NN_SEED_AT, right = NN_SEED_AT;
    static const int neighbours[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    for (int i = 0; i < 4 * cells; i++) {
        int row = list[i / 4][0] + neighbours[i % 4][0], column = list[i / 4][1] + neighbours[i % 4][1];
        if (!is_enclosed(lattice, row, column) || is_listed[row][column])
            continue;
        is_listed[row][column] = true;
        list[cells][0] = (uint8_t)row;
        list[cells++][1] = (uint8_t)column;
        top = row < top ? row : top;
        left = column < left ? column : left;
        bottom = row > bottom ? row : bottom;
        right = column > right ? column : right;
    }
    int rows = bottom + 1 - top, columns = right + 1 - left;
    if (cells < LEAST_FRAGMENT || 2 * cells < rows * columns)
        return false;
    *fragment = (struct nn_fragment){
        nn_predict(lattice, (float)top + (float)rows / 2, (float)left + (float)columns / 2), cells};
    return columns > rows ? has_bold_thirds(lattice, top, left, true, columns, rows)
                          : has_bold_thirds(lattice, top, left, false, rows, columns);
}
