/* Reads the 81 cells of an outline, after finding from its digits which way up it is. */
#include "vision/digits.h"
#include "base/array.h"
#include "vision/patch.h"

#include <stdlib.h>

enum { PROBES = 14, CELLS = 81, READINGS = 10 };

struct reader {
    struct nn_network *network;
    const struct nn_image *image;
    const struct nn_outline *outline;
    struct nn_patch patches[CELLS];
    float level;
    int way; /* As for nn_turned. */
};

static float chance_of(float logit) { return 1 / (1 + expf(-nn_clamp(logit, -30, 30))); }

static void choose_digit(struct nn_cell_reading *seen) {
    for (int digit = 0; digit < READINGS; digit++)
        if (seen->chances[digit] > seen->chances[seen->digit])
            seen->digit = (uint8_t)digit;
}

/* Far fainter than the faintest pencil, so the network need not be asked. */
static bool is_bare(const struct reader *reader, const struct nn_patch *patch) {
    return patch->peak < 0.08F * reader->level * patch->light;
}

/* Adds a share of what the network makes of a patch. */
static void add_look(const struct reader *reader, const struct nn_patch *patch, int way, float share,
                     struct nn_cell_reading *seen) {
    static const struct nn_scores bare = {.digits = {20}, .strange = -20};
    float input[NN_PATCH * NN_PATCH], odds[READINGS], highest = -INFINITY, total = 0;
    nn_patch_to_input(patch, reader->level, way, input);
    struct nn_scores scores = is_bare(reader, patch) ? bare : nn_score_cell(reader->network, input, NN_FASTEST);
    for (int digit = 0; digit < READINGS; digit++)
        highest = nn_most(highest, scores.digits[digit]);
    for (int digit = 0; digit < READINGS; digit++)
        total += odds[digit] = expf(nn_most(scores.digits[digit] - highest, -40));
    for (int digit = 0; digit < READINGS; digit++)
        seen->chances[digit] += (odds[digit] / total - seen->chances[digit]) * share;
    seen->strange += (chance_of(scores.strange) - seen->strange) * share;
    seen->written += (scores.written - seen->written) * share;
    choose_digit(seen);
    for (int digit = 1; digit <= 9 && share == 1; digit++)
        seen->notes |= scores.notes[digit - 1] > 1 ? nn_digit(digit) : 0;
}

/* The cells with the most ink at their middle. */
static void choose_probes(const struct reader *reader, int probes[PROBES]) {
    float inks[CELLS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        const struct nn_patch *patch = &reader->patches[cell];
        for (int y = 9; y < NN_PATCH - 9; y++)
            for (int x = 9; x < NN_PATCH - 9; x++)
                inks[cell] += nn_most(patch->ink[y * NN_PATCH + x], 0) / patch->light;
    }
    for (int i = 0; i < PROBES; i++) {
        probes[i] = 0;
        for (int cell = 1; cell < CELLS; cell++)
            probes[i] = inks[cell] > inks[probes[i]] ? cell : probes[i];
        inks[probes[i]] = -1;
    }
}

/* How unlike upright digits these cells are. It stops counting once that is more than `enough`. */
static float oddness(const struct reader *reader, const int *cells, int count, int way, float enough) {
    float sum = 0;
    for (int i = 0; i < count && sum < enough; i++) {
        struct nn_cell_reading seen = {0};
        add_look(reader, &reader->patches[cells[i]], way, 1, &seen);
        sum += 1 - (1 - seen.strange) * seen.chances[seen.digit];
    }
    return sum;
}

/* Among the boldest digits there may be only 6, 8 and 9, which read well upside down too. So the way that they
 * suggest is not final: see nn_read_digits. */
static int likely_way(const struct reader *reader, float *least) {
    int probes[PROBES], best = 0;
    choose_probes(reader, probes);
    *least = PROBES + 1;
    for (int way = 0; way < 8 && *least > (way < 4 ? 0.5F : 2); way++) {
        float odd = oddness(reader, probes, PROBES, way, *least) + (way < 4 ? 0.0F : 1.0F);
        if (odd < *least) {
            *least = odd;
            best = way;
        }
    }
    return best;
}

static bool is_outside(const struct nn_image *image, const struct nn_mesh *mesh, int cell) {
    int row = cell / 9, column = cell % 9;
    for (int corner = 0; corner < 4; corner++) {
        nn_spot point = nn_mesh_point(mesh, (float)column + (corner & 1 ? 0.72F : 0.28F),
                                      (float)row + (corner & 2 ? 0.72F : 0.28F));
        if (point[0] < 0 || point[1] < 0 || point[0] > (float)image->width || point[1] > (float)image->height)
            return true;
    }
    return false;
}

int nn_cells_outside(const struct nn_image *image, const struct nn_mesh *mesh) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += is_outside(image, mesh, cell);
    return count;
}

/* Glare or a finger that takes a digit away takes lines with it, which nearly all other cells have. */
static bool lacks_lines(const struct nn_outline *outline, int cell) {
    int better = 0;
    for (int other = 0; other < CELLS; other++)
        better += outline->lined[other] > outline->lined[cell] + 0.5F;
    return better > 64 && !outline->only_boxes;
}

/* Reads each cell once, and returns how unlike upright digits they are. */
static float read_once(const struct reader *reader, int way, struct nn_reading *reading) {
    const struct nn_outline *outline = reader->outline;
    float odd = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int source = nn_turned(way, 9, cell / 9, cell % 9);
        const struct nn_patch *patch = &reader->patches[source];
        struct nn_cell_reading *seen = &reading->cells[cell];
        *seen = (struct nn_cell_reading){.paper = patch->paper, .colour = patch->colour};
        add_look(reader, patch, way, 1, seen);
        seen->hidden =
            is_outside(reader->image, &outline->mesh, source) || (!seen->digit && lacks_lines(outline, source));
        odd += seen->strange;
    }
    reading->geometry = nn_one_grid(3, 3);
    reading->symbols = NULL;
    reading->mesh = nn_turned_mesh(&outline->mesh, way);
    return odd;
}

/* Where a cell is not plain at first sight, the mean of several looks is more often right, and more honest. */
static void look_again(const struct reader *reader, int cell, struct nn_cell_reading *seen) {
    static const struct {
        nn_spot shift;
        float zoom, enough;
    } looks[] = {{{0.04F, 0.04F}, 1.06F, 0.97F},
                 {{-0.03F, -0.03F}, 0.9F, 0.93F},
                 {{0.03F, -0.03F}, 0.94F, 0.8F},
                 {{-0.04F, 0.04F}, 1.04F, 0.7F}};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        if (seen->chances[seen->digit] * (1 - seen->strange / 2) > looks[i].enough)
            return;
        struct nn_patch patch;
        int source = nn_turned(reader->way, 9, cell / 9, cell % 9);
        nn_cut_patch(reader->image, &reader->outline->mesh, (nonet_place){source / 9, source % 9},
                     looks[i].shift, looks[i].zoom, &patch);
        add_look(reader, &patch, reader->way, 1 / (float)(i + 2), seen);
    }
}

/* The network has learnt that three cells in ten are empty. In a full grid a small digit is likelier than it
 * thinks, and in a fresh puzzle a smudge is. */
static void weigh_emptiness(struct nn_reading *reading) {
    float empty = 0.5F;
    for (int cell = 0; cell < CELLS; cell++)
        empty += reading->cells[cell].chances[0];
    float factor = empty / (82 - empty) * 7 / 3;
    for (struct nn_cell_reading *seen = reading->cells; seen < reading->cells + CELLS; seen++) {
        float total = 1 + (factor - 1) * seen->chances[0];
        seen->chances[0] *= factor;
        for (int digit = 0; digit < READINGS; digit++)
            seen->chances[digit] /= total;
        choose_digit(seen);
    }
}

nonet_status nn_read_digits(struct nn_network *network, const struct nn_image *image,
                            const struct nn_outline *outline, struct nn_reading *reading) {
    struct reader *reader = malloc(sizeof *reader);
    if (!reader)
        return NONET_ENOMEM;
    reader->network = network;
    reader->image = image;
    reader->outline = outline;
    for (int cell = 0; cell < CELLS; cell++)
        nn_cut_patch(image, &outline->mesh, (nonet_place){cell / 9, cell % 9}, (nn_spot){0}, 1,
                     &reader->patches[cell]);
    reader->level = nn_ink_level(reader->patches);

    float odd;
    int way = reader->way = likely_way(reader, &odd);
    bool has_digits = odd < 0.65F * PROBES;
    if (has_digits) {
        odd = read_once(reader, way, reading);
        /* Upside down, then mirrored either way. */
        for (int change = 2; change < 8 && odd > (change == 2 ? 2.5F : 5); change += 2) {
            struct nn_reading other;
            float its = read_once(reader, way ^ change, &other);
            if (its < odd - 1) {
                odd = its;
                *reading = other;
                reader->way = way ^ change;
            }
        }
        for (int cell = 0; cell < CELLS; cell++)
            look_again(reader, cell, &reading->cells[cell]);
        weigh_emptiness(reading);
    } else
        read_once(reader, 0, reading);
    free(reader);
    return NONET_OK;
}
