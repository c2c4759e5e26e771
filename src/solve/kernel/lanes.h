/* Vectors in which each bit is a lane, and the transposition between them and ordinary words. */
#ifndef NN_KERNEL_LANES_H
#define NN_KERNEL_LANES_H

#include <stdint.h>
#if (WIDTH == 32 && defined(__AVX2__)) || (WIDTH == 64 && defined(__AVX512F__))
#include <immintrin.h>
#endif

#define BITS_WIDTH WIDTH
typedef uint64_t bits __attribute__((vector_size(WIDTH), may_alias));

#include "solve/kernel/gates.h"

/* Keeps a value in a register, and keeps the compiler from seeing where it came from. GCC otherwise loads it
 * again for each use, or rewrites the gates around it into more. Held values are also computed in the order in
 * which they are written, which is the order that needs the fewest registers. */
NN_INLINE bits held(bits value) {
#if (WIDTH == 16 && defined(__SSE2__)) || (WIDTH == 32 && defined(__AVX2__)) ||                                \
    (WIDTH == 64 && defined(__AVX512F__))
    if (!__builtin_constant_p(value[0]))
        __asm__ volatile("" : "+v"(value));
#endif
    return value;
}

/* GCC makes three instructions of two such gates that share `b`. */
NN_INLINE bits without(bits a, bits b) {
#if WIDTH == 32 && defined(__AVX2__)
    return (bits)_mm256_andnot_si256((__m256i)b, (__m256i)a);
#elif WIDTH == 64 && defined(__AVX512F__)
    return (bits)_mm512_andnot_si512((__m512i)b, (__m512i)a);
#else
    return a & ~b;
#endif
}

enum { WORDS = WIDTH / 8, LANES = 8 * WIDTH };

/* Lane WORDS * b + w is bit b of word w. */
typedef union {
    bits all;
    uint64_t word[WORDS];
} lane_set;

/* Runs the statement that follows for each lane in the set, as it is when the loop comes to the lane's word. */
#define EACH_LANE(lane, set)                                                                                   \
    for (size_t word_ = 0, lane; word_ < WORDS; word_++)                                                       \
        for (uint64_t left_ = (set).word[word_]; left_ && (lane = first_lane_in(word_, left_), true);          \
             left_ &= left_ - 1)

NN_INLINE size_t first_lane_in(size_t w, uint64_t word) {
    return WORDS * (size_t)(unsigned)__builtin_ctzll(word) + w;
}
NN_INLINE uint64_t bit_of(size_t lane) { return (uint64_t)1 << lane / WORDS; }
NN_INLINE bool has_lane(const lane_set *set, size_t lane) { return set->word[lane % WORDS] & bit_of(lane); }
NN_INLINE void add_lane(lane_set *set, size_t lane) { set->word[lane % WORDS] |= bit_of(lane); }
NN_INLINE void add_lane_if(lane_set *set, size_t lane, bool condition) {
    set->word[lane % WORDS] |= (uint64_t)condition << lane / WORDS;
}
NN_INLINE void remove_lane(lane_set *set, size_t lane) { set->word[lane % WORDS] &= ~bit_of(lane); }

NN_INLINE lane_set first_lanes(unsigned count) {
    lane_set set;
    UNROLLED(w, WORDS) {
        unsigned in_word = (count + WORDS - 1 - w) / WORDS;
        set.word[w] = in_word < 64 ? ((uint64_t)1 << in_word) - 1 : UINT64_MAX;
    }
    return set;
}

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

/* ---- Transposition ----
 *
 * A block is 64 vectors. As planes, vector i holds bit i of every lane. As words, word i holds the 64 bits of
 * lane i. */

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

/* The three fine stages, within each eight of the first `planes` vectors. */
NN_INLINE void exchange_bits(bits *block, int planes) {
    for (int i = 0; i < planes; i += 8)
        exchange(block + i, 1, (const uint64_t[]){0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f});
}

/* Both directions are one transposition, but for the work that is saved on the bits beyond `planes`. Those come
 * out as rubbish. */
NN_INLINE void planes_to_words(bits *block, int planes) {
    exchange_bits(block, planes);
    for (int i = 0; i < 8; i++)
        exchange_bytes(block + i);
}

NN_INLINE void words_to_planes(bits *block, int planes) {
    for (int i = 0; i < 8; i++)
        exchange_bytes(block + i);
    exchange_bits(block, planes);
}

#endif
