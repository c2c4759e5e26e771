/* The network that reads one cell, whose weights tools/digits/train.py makes.
 *
 *     32x32x1 -> 16x16x24 -> 8x8x40 -> 8x8x48 -> 4x4x64 -> 96 -> 48
 */
#include "vision/digit_network.h"
#include "base/array.h"

#include <string.h>

static const uint8_t packed[] = {
#include <weights.inc>
};

static const struct nn_layer layers[] = {{32, 1, 24, 5, 2, 2}, {16, 24, 40, 3, 2, 1}, {8, 40, 48, 3, 1, 1},
                                         {8, 48, 64, 3, 2, 1}, {4, 64, 96, 4, 1, 0},  {1, 96, 48, 1, 1, 0}};

const struct nn_design nn_digit_design = {layers, COUNT_OF(layers), packed};

struct nn_scores nn_score_cell(struct nn_network *network, const float *input, enum nn_pace pace) {
    struct nn_scores scores;
    memcpy(&scores, nn_network_run(network, input, pace), sizeof scores);
    return scores;
}
