/* A small network of convolutions, with a rectifier after all but the last. */
#ifndef NN_VISION_NETWORK_H
#define NN_VISION_NETWORK_H

#include <stddef.h>
#include <stdint.h>

/* Its input is `side` by `side` pixels of `inputs` channels. The outputs are a multiple of 8. */
struct nn_layer {
    int side, inputs, outputs, window, stride, padding;
};

struct nn_design {
    const struct nn_layer *layers;
    size_t layer_count;
    const uint8_t *weights;
};

struct nn_network;
/* NULL if out of memory. Release it with free. */
struct nn_network *nn_network_new(const struct nn_design *design);
/* The last two are for the tests: vectors of 128 bits on any processor, and the plain twin. */
enum nn_pace { NN_FASTEST, NN_NARROW, NN_PLAIN };
/* Returns the outputs of the last layer, which last until the next run. */
const float *nn_network_run(struct nn_network *network, const float *input, enum nn_pace pace);

#endif
