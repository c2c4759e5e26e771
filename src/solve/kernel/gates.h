/* Logic on a type `bits` of BITS_WIDTH bytes, which the including file defines. */
#ifndef NN_KERNEL_GATES_H
#define NN_KERNEL_GATES_H

#include "solve/kernel/isa.h"

/* A function of three inputs. AVX-512 does any of them in one instruction, given its truth table. */
#if defined(__AVX512VL__) && BITS_WIDTH > 16
#include <immintrin.h>
#if BITS_WIDTH == 64
#define TERNARY(x, y, z, table) _mm512_ternarylogic_epi64((__m512i)(x), (__m512i)(y), (__m512i)(z), table)
#else
#define TERNARY(x, y, z, table) _mm256_ternarylogic_epi64((__m256i)(x), (__m256i)(y), (__m256i)(z), table)
#endif
#define GATE(name, formula)                                                                                    \
    NN_INLINE __attribute__((unused)) bits name(bits x, bits y, bits z) {                                      \
        enum { a = 0xf0, b = 0xcc, c = 0xaa, table = 0xff & (formula) };                                       \
        return (bits)TERNARY(x, y, z, table);                                                                  \
    }
#else
#define GATE(name, formula)                                                                                    \
    NN_INLINE __attribute__((unused)) bits name(bits a, bits b, bits c) { return formula; }
#endif

GATE(any_of, (a | b | c))
GATE(all_of, (a & b & c))
GATE(odd_of, (a ^ b ^ c))
GATE(two_of, ((a & b) | ((a ^ b) & c)))     /* Shares a ^ b with odd_of, so that a full adder is five gates. */
GATE(several_of, ((a & b) | ((a | b) & c))) /* The same, sharing a | b with any_of. */
GATE(only, (a & ~(b | c)))
GATE(both_but, (a & b & ~c))
GATE(or_only, (a | (b & ~c)))
GATE(or_both, (a | (b & c)))
GATE(or_differ, (a | (b ^ c)))
GATE(and_either, (a & (b | c)))
GATE(blend, (c ^ ((b ^ c) & a))) /* b where a is set, else c. */

#endif
