/* Places, colours and the arithmetic that every stage shares. */
#ifndef NN_VISION_VECTORS_H
#define NN_VISION_VECTORS_H

#include <math.h>

/* For a static function of plain loops: also compiles it for AVX2, and lets the loader choose. Both copies give
 * the same bits. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define NN_CLONED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define NN_CLONED
#endif

/* In pixels from the top left corner of an image, so that the first pixel has its centre at (0.5, 0.5). */
typedef float nn_spot __attribute__((vector_size(8)));

typedef float nn_floats __attribute__((vector_size(16), aligned(4), may_alias));
typedef nn_floats nn_colour; /* Red, green, blue and 0. */

static inline float nn_least(float a, float b) { return a < b ? a : b; }
static inline float nn_most(float a, float b) { return a > b ? a : b; }
static inline float nn_clamp(float value, float low, float high) { return nn_least(nn_most(value, low), high); }
static inline float nn_chance(float logit) { return 1 / (1 + expf(-nn_clamp(logit, -30, 30))); }
static inline float nn_total(nn_floats values) { return values[0] + values[1] + (values[2] + values[3]); }
static inline float nn_grey(nn_colour colour) { return nn_total(colour) / 3; }
static inline float nn_magnitude(nn_floats values) { return sqrtf(nn_total(values * values)); }
/* Of a difference between colours: in levels of grey, if they differ only in that. */
static inline float nn_strength(nn_colour step) { return sqrtf(nn_total(step * step) / 3); }
static inline float nn_colour_gap(nn_colour a, nn_colour b) { return nn_strength(a - b); }
static inline float nn_norm(nn_spot a) { return sqrtf(a[0] * a[0] + a[1] * a[1]); }
static inline float nn_cross(nn_spot a, nn_spot b) { return a[0] * b[1] - a[1] * b[0]; }

/* A place, and the steps from it to the next cell across and the next cell down. */
struct nn_frame {
    nn_spot origin, across, down;
};

static inline float nn_pitch(const struct nn_frame *frame) {
    return sqrtf(fabsf(nn_cross(frame->across, frame->down)));
}

#endif
