/* The two networks that read one cell. */
#ifndef NN_VISION_DIGIT_NETWORK_H
#define NN_VISION_DIGIT_NETWORK_H

#include "vision/network.h"

enum { NN_PATCH = 32 }; /* Pixels along a side of its input. */

/* The signs: none, the numbers 1 to 16, 0, and the letters A to P. A to G may be small. */
enum { NN_SIGN_ZERO = 17, NN_SIGN_A, NN_SIGNS = NN_SIGN_A + 16 };

/* What the network says of a cell, as logits. */
struct nn_scores {
    float signs[NN_SIGNS];
    float written; /* By hand. */
    float strange; /* Another sign, or a digit that is turned or mirrored. */
    float notes[9];
    float spare[3]; /* Unused: the last layer has 48 outputs. */
};

/* The classic one knows only 1 to 9 in plain cells, and is the better at those. The general one knows all the
 * signs, and sees past cages, sums and diagonals. */
enum nn_digit_network { NN_CLASSIC, NN_GENERAL, NN_DIGIT_NETWORKS };
extern const struct nn_design nn_digit_designs[NN_DIGIT_NETWORKS];

/* The input is NN_PATCH by NN_PATCH. */
struct nn_scores nn_score_cell(struct nn_network *network, const float *input, enum nn_pace pace);

#endif
