/* Runs a small network of convolutions.
 *
 * The weights are bytes, and a layer's input is rounded to 14 bits and a sign, so that it can work in integers.
 * tools/digits/train.py describes their file. */
#include "vision/network.h"
#include "vision/vectors.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

enum {
    MOST_PIXELS = 16 * 16, /* Of a layer's output. */
    MOST_OUTPUTS = 96,
    MOST_LAYERS = 8,
    MOST_VALUES = MOST_PIXELS * 24,
    MOST_PADDED = 18 * 18 * 24,
    FULL_SCALE = 16383, /* The 1,024 products of the largest window then fit in 32 bits. */
    GROUP = 8,          /* Outputs whose weights lie together. */
    BATCH = 8           /* Pixels that share a pass over the weights. */
};

struct nn_network {
    const struct nn_design *design;
    /* A layer's input, the same rounded and with a rim of zeros, and its output; each as [y][x][channel]. */
    float values[MOST_VALUES];
    int16_t rounded[MOST_PADDED];
    int32_t sums[MOST_VALUES];
    struct unit {
        float scales[MOST_OUTPUTS], biases[MOST_OUTPUTS];
        const int16_t *weights;
    } units[MOST_LAYERS];
    _Alignas(32) int16_t weights[];
};

typedef void convolution(const struct nn_layer *layer, const int16_t *weights, const int16_t *input,
                         int32_t *output);

static inline int padded_side(const struct nn_layer *layer) { return layer->side + 2 * layer->padding; }

static inline int output_side(const struct nn_layer *layer) {
    return (padded_side(layer) - layer->window) / layer->stride + 1;
}

/* The inputs in one row of a window. They are taken in pairs, so an odd one gets a partner of weight 0. */
static inline int run_of(const struct nn_layer *layer) { return (layer->window * layer->inputs + 1) & ~1; }

/* The weights lie as [group][y][pair][output in the group][input in the pair]. */
static inline int weight_at(const struct nn_layer *layer, int output, int y, int input) {
    return ((output / GROUP * layer->window + y) * run_of(layer) + (input & ~1)) * GROUP + output % GROUP * 2 +
           (input & 1);
}

static int weight_count(const struct nn_layer *layer) { return layer->outputs * layer->window * run_of(layer); }

/* Where each window begins in the padded input. Returns how many there are. */
static inline int list_corners(const struct nn_layer *layer, int corners[MOST_PIXELS]) {
    int side = output_side(layer);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            corners[y * side + x] = (y * padded_side(layer) + x) * layer->stride * layer->inputs;
    return side * side;
}

/* Returns the bytes of the next layer. */
static const uint8_t *unpack(const struct nn_layer *layer, const uint8_t *bytes, struct unit *unit,
                             int16_t *weights) {
    size_t size = (size_t)layer->outputs * sizeof(float);
    memcpy(unit->scales, bytes, size);
    memcpy(unit->biases, bytes + size, size);
    bytes += 2 * size;
    unit->weights = memset(weights, 0, (size_t)weight_count(layer) * sizeof *weights);
    for (int y = 0; y < layer->window; y++)
        for (int input = 0; input < layer->window * layer->inputs; input++)
            for (int first = 0; first < layer->outputs; first += GROUP) {
                int16_t *group = weights + weight_at(layer, first, y, input);
                for (int i = 0; i < GROUP; i++)
                    group[2 * i] = (int16_t)((*bytes++ ^ 128) - 128);
            }
    return bytes;
}

struct nn_network *nn_network_new(const struct nn_design *design) {
    assert(design->layer_count <= MOST_LAYERS);
    const struct nn_layer *layers = design->layers;
    size_t count = 0;
    for (size_t i = 0; i < design->layer_count; i++)
        count += (size_t)weight_count(&layers[i]);
    struct nn_network *network = aligned_alloc(32, sizeof *network + count * sizeof(int16_t));
    if (!network)
        return NULL;
    network->design = design;
    const uint8_t *bytes = design->weights;
    int16_t *weights = network->weights;
    for (size_t i = 0; i < design->layer_count; i++) {
        bytes = unpack(&layers[i], bytes, &network->units[i], weights);
        weights += weight_count(&layers[i]);
    }
    return network;
}

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED(i, count) _Pragma("GCC unroll 8") for (int i = 0; i < (count); i++)

#define LANES 4
#define NAMED(name) name##_narrowly
#define TARGET
#if defined(__x86_64__)
#define DOT(a, b) _mm_madd_epi16((__m128i)(a), (__m128i)(b))
#elif defined(__aarch64__)
#define DOT(a, b)                                                                                              \
    vpaddq_s32(vmull_s16(vget_low_s16((int16x8_t)(a)), vget_low_s16((int16x8_t)(b))),                          \
               vmull_high_s16((int16x8_t)(a), (int16x8_t)(b)))
#elif defined(__wasm_simd128__)
typedef int16_t halves __attribute__((vector_size(16)));
#define DOT(a, b) __builtin_wasm_dot_s_i32x4_i16x8((halves)(a), (halves)(b))
#else
#define LOW_HALF(a) ((((a)&0xffff) ^ 0x8000) - 0x8000)
#define DOT(a, b) (LOW_HALF(a) * LOW_HALF(b) + ((a) >> 16) * ((b) >> 16))
#endif
#include "vision/convolve.h"

#ifdef __x86_64__
#define LANES 8
#define NAMED(name) name##_widely
#define TARGET __attribute__((target("avx2")))
#define DOT(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#include "vision/convolve.h" // NOLINT(readability-duplicate-include)
#endif

static void convolve_plainly(const struct nn_layer *layer, const int16_t *weights, const int16_t *input,
                             int32_t *output) {
    int side = output_side(layer);
    for (int i = 0; i < side * side * layer->outputs; i++) {
        int channel = i % layer->outputs, pixel = i / layer->outputs;
        int top = pixel / side * layer->stride, left = pixel % side * layer->stride;
        output[i] = 0;
        for (int y = 0; y < layer->window; y++)
            for (int term = 0; term < layer->window * layer->inputs; term++)
                output[i] += weights[weight_at(layer, channel, y, term)] *
                             input[((top + y) * padded_side(layer) + left) * layer->inputs + term];
    }
}

static convolution *convolution_of(enum nn_pace pace) {
#ifdef __x86_64__
    if (pace == NN_FASTEST && __builtin_cpu_supports("avx2"))
        return convolve_widely;
#endif
    return pace == NN_PLAIN ? convolve_plainly : convolve_narrowly;
}

/* Returns the value that 1 stands for. */
NN_CLONED static float round_input(const struct nn_layer *layer, const float *values, int16_t *rounded) {
    int width = layer->side * layer->inputs, side = padded_side(layer);
    /* Without their signs, floats are in the order of their bits, and a loop over those becomes vectors. */
    int32_t most = 0;
    for (int i = 0; i < layer->side * width; i++) {
        int32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        most = (bits & INT32_MAX) > most ? bits & INT32_MAX : most;
    }
    float largest;
    memcpy(&largest, &most, sizeof largest);
    float gain = FULL_SCALE / nn_most(largest, 1e-6F);
    memset(rounded, 0, (size_t)(side * side * layer->inputs) * sizeof *rounded);
    rounded += layer->padding * (side + 1) * layer->inputs;
    for (int y = 0; y < layer->side; y++, values += width, rounded += side * layer->inputs)
        for (int i = 0; i < width; i++)
            rounded[i] = (int16_t)((int)(values[i] * gain + (FULL_SCALE + 0.5F)) - FULL_SCALE);
    return 1 / gain;
}

NN_CLONED static void scale_output(const struct nn_layer *layer, const struct unit *unit, const int32_t *sums,
                                   float step, float least, float *restrict values) {
    int pixels = output_side(layer) * output_side(layer);
    for (int pixel = 0; pixel < pixels; pixel++, sums += layer->outputs, values += layer->outputs)
        for (int i = 0; i < layer->outputs; i++)
            values[i] = nn_most((float)sums[i] * step * unit->scales[i] + unit->biases[i], least);
}

const float *nn_network_run(struct nn_network *network, const float *input, enum nn_pace pace) {
    const struct nn_design *design = network->design;
    const struct nn_layer *layers = design->layers;
    convolution *apply = convolution_of(pace);
    for (size_t i = 0; i < design->layer_count; i++) {
        const struct unit *unit = &network->units[i];
        float step = round_input(&layers[i], i ? network->values : input, network->rounded);
        apply(&layers[i], unit->weights, network->rounded, network->sums);
        scale_output(&layers[i], unit, network->sums, step, i + 1 < design->layer_count ? 0 : -INFINITY,
                     network->values);
    }
    return network->values;
}
