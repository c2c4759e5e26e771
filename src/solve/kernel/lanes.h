/* Vectors in which each bit is a lane, and the transposition between them and ordinary words. */
#ifndef NN_KERNEL_LANES_H
#define NN_KERNEL_LANES_H

#include <stdint.h>

#define BITS_WIDTH WIDTH
typedef uint64_t bits __attribute__((vector_size(WIDTH), may_alias));

#include "solve/kernel/gates.h"

/* Keeps a value in a register, and keeps the compiler from seeing where it came from. GCC otherwise loads it
 * again for each use, or rewrites the gates around it into more. */
NN_INLINE bits held(bits value) {
#if !defined(__AVX512VL__) && ((WIDTH == 16 && defined(__SSE2__)) || (WIDTH == 32 && defined(__AVX2__)))
    if (!__builtin_constant_p(value[0]))
        __asm__("" : "+x"(value));
#endif
    return value;
}

enum { WORDS = WIDTH / 8, LANES = 8 * WIDTH };

/* Lane 64 * w + b is bit b of word w. */
typedef union {
    bits all;
    uint64_t word[WORDS];
} lane_set;

NN_INLINE bool has_lane(const lane_set *set, unsigned lane) { return set->word[lane / 64] >> lane % 64 & 1; }

NN_INLINE bool any_lane(bits lanes) {
    uint64_t any = 0;
    UNROLLED(w, WORDS)
        any |= lanes[w];
    return any;
}

NN_INLINE unsigned count_lanes(bits lanes) {
    unsigned count = 0;
    UNROLLED(w, WORDS)
        count += (unsigned)__builtin_popcountll(lanes[w]);
    return count;
}

/* ---- Transposition ---- */

/* A block is 64 vectors. In one form, vector i holds bit i of every lane. In the other, a lane's 64 bits are
 * the word at this index. */
NN_INLINE unsigned word_index(unsigned lane) { return lane % 64 * WORDS + lane / 64; }

/* Three exchange stages of a 64x64 bit transposition, on eight vectors held in registers. */
NN_INLINE void exchange(bits *at, int unit, const uint64_t masks[3]) {
    bits v[8];
    UNROLLED(i, 8)
        v[i] = at[i * unit];
    UNROLLED(stage, 3)
        UNROLLED(low, 8) {
            int high = low | 1 << stage, shift = unit << stage;
            if (high == low)
                continue;
            bits mask = (bits){0} + masks[stage];
#ifdef __AVX512VL__
            bits down = v[low] >> shift;
            v[low] = blend(mask, v[low], v[high] << shift);
            v[high] = blend(mask, down, v[high]);
#else
            bits moved = ((v[low] >> shift) ^ v[high]) & mask;
            v[high] ^= moved;
            v[low] ^= moved << shift;
#endif
        }
    UNROLLED(i, 8)
        at[i * unit] = v[i];
}

#if WIDTH == 32 && defined(__AVX2__) && !defined(__AVX512VL__)
#include <immintrin.h>

/* The three coarse stages move whole bytes, which four shuffles do in place of nine shifts and gates. */
NN_INLINE void exchange_bytes(bits *at) {
    __m256i v[8], next[8];
    UNROLLED(i, 8)
        v[i] = (__m256i)at[8 * i];
#define INTERLEAVE(size, out, in)                                                                              \
    UNROLLED(i, 4) {                                                                                           \
        out[i] = _mm256_unpacklo_epi##size(in[2 * i], in[2 * i + 1]);                                          \
        out[i + 4] = _mm256_unpackhi_epi##size(in[2 * i], in[2 * i + 1]);                                      \
    }
    INTERLEAVE(8, next, v)
    INTERLEAVE(16, v, next)
    INTERLEAVE(32, next, v)
    INTERLEAVE(64, v, next)
    /* That leaves the three bits of each vector's index reversed. */
    UNROLLED(i, 8)
        at[8 * (i / 4 + i % 4 / 2 * 2 + i % 2 * 4)] = (bits)v[i];
}
#else
NN_INLINE void exchange_bytes(bits *at) {
    exchange(at, 8, (const uint64_t[]){0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff});
}
#endif

/* Its own inverse. */
NN_INLINE void transpose_block(bits *block) {
    static const uint64_t fine[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f};
    for (int i = 0; i < 64; i += 8)
        exchange(block + i, 1, fine);
    for (int i = 0; i < 8; i++)
        exchange_bytes(block + i);
}

#endif
