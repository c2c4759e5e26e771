/* Cuts out patches and shows them to the networks. tools/digits/clue_sheets.py cuts them in the same way, and
 * train_clues.py makes the weights. */
#include "vision/clues/networks.h"
#include "base/array.h"
#include "vision/mesh.h"
#include "vision/sample.h"

#include <string.h>

enum { LINE_PATCH = 24, SUM_PATCH = 32 };

static const uint8_t line_weights[] = {
#include <line_weights.inc>
};
static const uint8_t sum_weights[] = {
#include <sum_weights.inc>
};

static const struct nn_layer line_layers[] = {{LINE_PATCH, 1, 16, 5, 2, 2},
                                              {12, 16, 24, 3, 2, 1},
                                              {6, 24, 32, 3, 2, 1},
                                              {3, 32, 48, 3, 1, 0},
                                              {1, 48, 8, 1, 1, 0}};
static const struct nn_layer sum_layers[] = {{SUM_PATCH, 1, 16, 5, 2, 2}, {16, 16, 32, 3, 2, 1},
                                             {8, 32, 40, 3, 1, 1},        {8, 40, 48, 3, 2, 1},
                                             {4, 48, 64, 4, 1, 0},        {1, 64, 24, 1, 1, 0}};

const struct nn_design nn_line_design = {line_layers, COUNT_OF(line_layers), line_weights};
const struct nn_design nn_sum_design = {sum_layers, COUNT_OF(sum_layers), sum_weights};

/* Makes the paper 0 and the ink positive, whichever is the lighter. Strong ink is pressed towards 1, so that a
 * faint dash still shows beside a bold line. */
static void normalise(float *patch, int count) {
    int tally[UINT8_MAX + 1] = {0}, paper = 0;
    for (int i = 0; i < count; i++)
        tally[(uint8_t)(patch[i] + 0.5F)]++;
    for (int seen = tally[0]; seen <= count / 2; seen += tally[paper])
        paper++;
    float total = 0, lean = 0;
    for (int i = 0; i < count; i++) {
        patch[i] -= (float)paper;
        total += fabsf(patch[i]);
        lean += patch[i] * fabsf(patch[i]);
    }
    float sign = copysignf(1, lean), knee = 3 * total / (float)count + 6;
    for (int i = 0; i < count; i++)
        patch[i] *= sign / (fabsf(patch[i]) + knee);
}

static void cut(const struct nn_image *image, struct nn_frame square, int side, nn_colour filter,
                float *patch) {
    nn_spot across = square.across / (float)side, down = square.down / (float)side;
    nn_spot first = square.origin - (across + down) * ((float)(side - 1) / 2);
    /* Where the rows are far apart, each is the mean of two. Fine dots could otherwise fall between them. */
    int passes = nn_norm(down) > nn_most(1.5F * nn_norm(across), 2) ? 2 : 1;
    memset(patch, 0, (size_t)(side * side) * sizeof *patch);
    for (int pass = 0; pass < side * passes; pass++) {
        nn_colour row[SUM_PATCH];
        float y = ((float)pass + 0.5F) / (float)passes - 0.5F;
        nn_sample_line(image, first + down * y, across, side, nn_norm(across), row);
        for (int x = 0; x < side; x++)
            patch[pass / passes * side + x] += nn_total(row[x] * filter) / (float)passes;
    }
    normalise(patch, side * side);
}

static struct nn_line_scores score_line(struct nn_network *network, const struct nn_image *image,
                                        struct nn_frame frame, float width, float height) {
    float patch[LINE_PATCH * LINE_PATCH];
    cut(image, (struct nn_frame){frame.origin, frame.across * width, frame.down * height}, LINE_PATCH,
        NN_NO_FILTER, patch);
    struct nn_line_scores scores;
    memcpy(&scores, nn_network_run(network, patch, NN_FASTEST), sizeof scores);
    return scores;
}

struct nn_line_scores nn_score_edge(struct nn_network *network, const struct nn_image *image,
                                    struct nn_frame edge) {
    return score_line(network, image, edge, 0.5F, 0.96F);
}

struct nn_line_scores nn_score_crossing(struct nn_network *network, const struct nn_image *image,
                                        struct nn_frame crossing) {
    return score_line(network, image, crossing, 0.72F, 0.72F);
}

struct nn_sum_scores nn_score_sum(struct nn_network *network, const struct nn_image *image,
                                  struct nn_frame square, int way, nn_colour filter) {
    float patch[SUM_PATCH * SUM_PATCH], held[SUM_PATCH * SUM_PATCH];
    cut(image, square, SUM_PATCH, filter, patch);
    for (int i = 0; way && i < SUM_PATCH * SUM_PATCH; i++)
        held[i] = patch[nn_turned(way, SUM_PATCH, i / SUM_PATCH, i % SUM_PATCH)];
    struct nn_sum_scores scores;
    memcpy(&scores, nn_network_run(network, way ? held : patch, NN_FASTEST), sizeof scores);
    return scores;
}
