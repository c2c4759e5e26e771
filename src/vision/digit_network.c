/* The two networks that read one cell, whose weights tools/digits/train.py makes.
 *
 *     32x32x1 -> 16x16x24 -> 8x8x40 -> 8x8x48 -> 4x4x64 -> 96 -> 48
 */
#include "vision/digit_network.h"
#include "base/array.h"

#include <string.h>

static const uint8_t classic_weights[] = {
#include <weights.inc>
};
static const uint8_t general_weights[] = {
#include <general_weights.inc>
};

static const struct nn_layer layers[] = {{32, 1, 24, 5, 2, 2}, {16, 24, 40, 3, 2, 1}, {8, 40, 48, 3, 1, 1},
                                         {8, 48, 64, 3, 2, 1}, {4, 64, 96, 4, 1, 0},  {1, 96, 48, 1, 1, 0}};

const struct nn_design nn_digit_designs[] = {[NN_CLASSIC] = {layers, COUNT_OF(layers), classic_weights},
                                             [NN_GENERAL] = {layers, COUNT_OF(layers), general_weights}};

struct nn_scores nn_score_cell(struct nn_network *network, const float *input, enum nn_pace pace) {
    struct nn_scores scores;
    memcpy(&scores, nn_network_run(network, input, pace), sizeof scores);
    return scores;
}
