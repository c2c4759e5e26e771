/* The network that reads one cell. */
#ifndef NN_VISION_DIGIT_NETWORK_H
#define NN_VISION_DIGIT_NETWORK_H

#include "vision/network.h"

enum { NN_PATCH = 32 }; /* Pixels along a side of its input. */

/* What the network says of a cell, as logits. */
struct nn_scores {
    float digits[10]; /* Empty, then 1 to 9. */
    float written;    /* By hand. */
    float strange;    /* A letter, a number, or a digit that is turned or mirrored. */
    float notes[9];
    float spare[3]; /* Unused: the last layer has 24 outputs. */
};

extern const struct nn_design nn_digit_design;

/* The input is NN_PATCH by NN_PATCH. */
struct nn_scores nn_score_cell(struct nn_network *network, const float *input, enum nn_pace pace);

#endif
