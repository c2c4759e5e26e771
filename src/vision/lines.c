/* How well the lines of a lattice show. */
#include "vision/lines.h"

const struct nn_crossing *nn_crossing_at(const struct nn_lattice *lattice, int row, int column) {
    static const struct nn_crossing none;
    bool inside = row >= 0 && row < NN_LATTICE && column >= 0 && column < NN_LATTICE;
    return inside && lattice->nodes[row][column].weight > 0 ? &lattice->nodes[row][column].crossing : &none;
}

struct nn_stretch nn_stretch_of(const struct nn_lattice *lattice, int row, int column, bool downward,
                                int count) {
    struct nn_stretch sum = {0, 0, INFINITY};
    float side = 0;
    int arm = downward ? NN_DOWN : NN_RIGHT;
    for (int i = 0; i < count; i++) {
        const struct nn_crossing *from = nn_crossing_at(lattice, row, column);
        if (downward)
            row++;
        else
            column++;
        const struct nn_crossing *to = nn_crossing_at(lattice, row, column);
        sum.evidence += nn_most(from->evidence[arm], to->evidence[arm + 1]);
        float contrast = nn_most(from->contrast[arm], to->contrast[arm + 1]);
        sum.contrast += contrast;
        side = (i % 3 ? side : 0) + contrast;
        if (i % 3 == 2)
            sum.faintest = nn_least(sum.faintest, side);
    }
    return (struct nn_stretch){sum.evidence / (float)count, sum.contrast / (float)count, sum.faintest / 3};
}

struct nn_stretch nn_line_of(const struct nn_lattice *lattice, struct nn_window window, bool downward,
                             int index) {
    return nn_stretch_of(lattice, window.top + (downward ? 0 : index), window.left + (downward ? index : 0),
                         downward, window.span);
}

/* How many times bolder than the mean of the other inner lines the faintest of every `period`th is. */
static float boldness_of(const float *lines, int side, int period) {
    float bold = INFINITY, thin = 0;
    for (int i = 1; i < side; i++)
        if (i % period)
            thin += lines[i];
        else
            bold = nn_least(bold, lines[i]);
    int thin_count = side - side / period;
    return bold / (thin / (float)thin_count + 0.5F);
}

int nn_bold_box_rows(const struct nn_boldness *boldness, float times) {
    int side = boldness->side, best = 0;
    float most = 0;
    for (int rows = 2; rows < side; rows++) {
        if (side % rows)
            continue;
        float across = boldness_of(boldness->lines[0], side, rows);
        float down = boldness_of(boldness->lines[1], side, side / rows);
        if (nn_least(across, down) > times && across * down > most) {
            most = across * down;
            best = rows;
        }
    }
    return best;
}
