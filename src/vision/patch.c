/* Cuts a cell out of the image as ink on paper, whatever the colours. tools/digits/cells.py does the same. */
#include "vision/patch.h"
#include "vision/sample.h"

#include <assert.h>
#include <string.h>

enum {
    PITCH = 28, /* Pixels of a patch to the side of a cell. */
    RIM = 5,    /* Lines may be this far in, so only the core within is measured. */
    CORE = NN_PATCH - 2 * RIM,
    PEAK_RANK = 12,
    MOST_CELLS = NN_MESH_SIDE * NN_MESH_SIDE
};

static int core_at(int index) { return (index / CORE + RIM) * NN_PATCH + index % CORE + RIM; }

/* The value that has `rank` - 1 above it. */
static float ranked(const float *values, int count, int rank) {
    assert(rank >= 1 && rank <= PEAK_RANK);
    float top[PEAK_RANK] = {0};
    for (int i = 0; i < count; i++) {
        int place = rank - 1;
        if (values[i] <= top[place])
            continue;
        for (; place && top[place - 1] < values[i]; place--)
            top[place] = top[place - 1];
        top[place] = values[i];
    }
    return top[rank - 1];
}

/* What a digit has, out of a value for each cell. A few cells may be blots, and even a small grid has a few
 * digits. */
static float level_of(const float *values, int cells) {
    return ranked(values, cells, cells < 81 ? 2 + cells / 16 : 8);
}

static nn_colour median_of_core(const nn_colour *pixels) {
    uint16_t counts[3][256] = {0};
    for (int i = 0; i < CORE * CORE; i++)
        for (int channel = 0; channel < 3; channel++)
            counts[channel][(uint8_t)(pixels[core_at(i)][channel] + 0.5F)]++;
    nn_colour median = {0};
    for (int channel = 0; channel < 3; channel++) {
        int value = 0;
        for (int seen = 0; (seen += counts[channel][value]) <= CORE * CORE / 2;)
            value++;
        median[channel] = (float)value;
    }
    return median;
}

NN_CLONED static void separate(const nn_colour *pixels, struct nn_patch *patch) {
    nn_colour paper = median_of_core(pixels), axis = {1e-3F, 1e-3F, 1e-3F, 0};
    /* The pixels that are farthest from the paper set the direction of the ink. */
    for (int i = 0; i < CORE * CORE; i++) {
        nn_colour away = pixels[core_at(i)] - paper;
        axis += away * nn_total(away * away);
    }
    axis /= sqrtf(3 * nn_total(axis * axis)) + 1e-9F;
    for (int i = 0; i < NN_PATCH * NN_PATCH; i++)
        patch->ink[i] = nn_total((pixels[i] - paper) * axis);

    float core[CORE * CORE];
    for (int i = 0; i < CORE * CORE; i++)
        core[i] = patch->ink[core_at(i)];
    patch->peak = ranked(core, CORE * CORE, PEAK_RANK);
    patch->light = nn_grey(paper) + nn_most(patch->peak * nn_total(axis), 0) + 16;
    patch->paper = paper;
}

void nn_cut_patch(const struct nn_image *image, const struct nn_mesh *mesh, nonet_place cell, nn_spot shift,
                  nn_spot zoom, struct nn_patch *patch) {
    const nn_spot *upper = &mesh->at[cell.row][cell.column], *lower = &mesh->at[cell.row + 1][cell.column];
    struct nn_frame frame = {(upper[0] + upper[1] + lower[0] + lower[1]) / 4,
                             (upper[1] - upper[0] + lower[1] - lower[0]) / 2,
                             (lower[0] - upper[0] + lower[1] - upper[1]) / 2};
    nn_spot across = frame.across * (zoom[0] / PITCH), down = frame.down * (zoom[1] / PITCH);
    nn_spot first = frame.origin + frame.across * shift[0] + frame.down * shift[1] -
                    (across + down) * ((NN_PATCH - 1) / 2.0F);
    float footprint = nn_pitch(&frame) * sqrtf(zoom[0] * zoom[1]) / PITCH;
    nn_colour pixels[NN_PATCH * NN_PATCH];
    for (int y = 0; y < NN_PATCH; y++)
        nn_sample_line(image, first + down * (float)y, across, NN_PATCH, footprint, pixels + y * NN_PATCH);
    separate(pixels, patch);
}

int nn_inked_cells(const struct nn_image *image, const struct nn_mesh *mesh) {
    float ranges[MOST_CELLS];
    int cells = mesh->rows * mesh->columns;
    for (int cell = 0; cell < cells; cell++) {
        float low = INFINITY, high = 0;
        for (int y = 3; y <= 7; y++)
            for (int x = 4; x <= 10; x++) {
                int row = cell / mesh->columns;
                nn_spot point = nn_mesh_point(mesh, (float)(cell % mesh->columns) + (float)x / 14,
                                              (float)row + (float)y / 10);
                float grey = nn_total(nn_sample(image, point, 1));
                low = nn_least(low, grey);
                high = nn_most(high, grey);
            }
        ranges[cell] = (high - low) / (high + 48);
    }
    float level = level_of(ranges, cells);
    int count = 0;
    for (int cell = 0; cell < cells; cell++)
        count += ranges[cell] > 0.4F * level;
    return count;
}

float nn_ink_level(const struct nn_patch *patches, int count) {
    float contrasts[MOST_CELLS];
    for (int cell = 0; cell < count; cell++)
        contrasts[cell] = patches[cell].peak / patches[cell].light;
    return nn_most(level_of(contrasts, count), 0.05F);
}

void nn_patch_to_input(const struct nn_patch *patch, float level, int way, float *input) {
    /* Ink of half the grid's contrast is brought to full strength. Print that shows through stays faint. */
    float gain = 1 / nn_most(patch->peak, 0.5F * level * patch->light);
    int first = nn_turned(way, NN_PATCH, 0, 0);
    int down = nn_turned(way, NN_PATCH, 1, 0) - first, across = nn_turned(way, NN_PATCH, 0, 1) - first;
    for (int y = 0; y < NN_PATCH; y++)
        for (int x = 0; x < NN_PATCH; x++)
            *input++ = nn_clamp(patch->ink[first + y * down + x * across] * gain, -1.5F, 1.5F);
}
