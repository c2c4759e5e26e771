/* Four sets at a time, in one vector register, for the loops that look at every set of a board. */
#ifndef NN_LOGIC_QUAD_H
#define NN_LOGIC_QUAD_H

#include "logic/bits.h"

#include <nonet/puzzle.h>

#include <assert.h>
#include <string.h>

typedef uint32_t quad __attribute__((vector_size(16)));
typedef int32_t signed_quad __attribute__((vector_size(16)));

/* An array is read in whole quads. This is the length of one that has a set for each digit. */
enum { PADDED_SIZE = (NONET_MAX_SIZE + 3) / 4 * 4 };

/* As bit_count. */
static inline signed_quad bit_counts(quad bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f;
    bits += bits >> 8;
    return (signed_quad)((bits + (bits >> 16)) & 0xff);
}

/* A bit for each of the sets that has from `least` to `most` members. */
static inline uint32_t sets_with(const nn_digits *sets, int count, int least, int most) {
    assert(count < 32);
    quad found = {0}, own_bits = {1, 2, 4, 8};
    for (int i = 0; i < count; i += 4, own_bits <<= 4) {
        quad four;
        memcpy(&four, sets + i, sizeof four);
        signed_quad counts = bit_counts(four);
        found |= own_bits & (quad)((counts > least - 1) & (counts < most + 1));
    }
    return (found[0] | found[1] | found[2] | found[3]) & (bit(count) - 1);
}

#endif
