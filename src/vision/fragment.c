/* Measures the cells of a lattice that gave no grid, so that a grid is not left out in silence. */
#include "vision/fragment.h"
#include "vision/lines.h"

enum { LEAST_FRAGMENT = 16, LONGEST_BOX = 5 }; /* Cells. */

static bool is_enclosed(const struct nn_lattice *lattice, int row, int column) {
    if (row < 0 || column < 0 || row >= NN_LATTICE || column >= NN_LATTICE)
        return false;
    for (int side = 0; side < 4; side++)
        if (nn_stretch_of(lattice, row + (side == 2), column + (side == 3), side & 1, 1).evidence < 0.7F)
            return false;
    return true;
}

/* Whether one line in every `period` is bolder than the others. */
static bool has_period(const float *contrasts, int count, int period) {
    float sums[LONGEST_BOX] = {0}, lines[LONGEST_BOX] = {0};
    for (int i = 0; i < count; i++) {
        sums[i % period] += contrasts[i];
        lines[i % period]++;
    }
    float boldest = 0, next = 0;
    for (int i = 0; i < period; i++) {
        next = nn_most(next, nn_least(boldest, sums[i] / lines[i]));
        boldest = nn_most(boldest, sums[i] / lines[i]);
    }
    return boldest > NN_BOLD * next;
}

/* Among the lines between `count` columns of cells (or rows, unless `downward`) that are `length` long. */
static bool has_boxes(const struct nn_lattice *lattice, int top, int left, bool downward, int count,
                      int length) {
    float contrasts[NN_LATTICE];
    for (int i = 1; i < count; i++)
        contrasts[i - 1] =
            nn_stretch_of(lattice, top + (downward ? 0 : i), left + (downward ? i : 0), downward, length)
                .contrast;
    for (int period = 2; period <= LONGEST_BOX; period++)
        if ((period == 3 ? period : 2 * period) < count && has_period(contrasts, count - 1, period))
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
        .middle = nn_predict(lattice, (float)top + (float)rows / 2, (float)left + (float)columns / 2),
        .rows = rows,
        .columns = columns,
        .cells = cells,
        .has_boxes = columns > rows ? has_boxes(lattice, top, left, true, columns, rows)
                                    : has_boxes(lattice, top, left, false, rows, columns)};
    return true;
}
