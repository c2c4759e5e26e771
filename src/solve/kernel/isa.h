/* What the kernel's files share. The build defines ISA, a name, and WIDTH, the bytes in a vector. */
#ifndef NN_KERNEL_ISA_H
#define NN_KERNEL_ISA_H

#include "solve/kernel.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The kernels read text a word at a time, and so need a little-endian processor."
#endif

#define PASTE_(name, isa) name##_##isa
#define PASTE(name, isa) PASTE_(name, isa)
#define FOR_ISA(name) PASTE(name, ISA)
#define QUOTE_(name) #name
#define QUOTE(name) QUOTE_(name)

#define NN_INLINE static inline __attribute__((always_inline))
#define NN_APART static __attribute__((noinline)) /* Its own registers, and its own line in a profile. */
#ifdef NN_SANITIZED /* With a check on every access, the unrolled code takes minutes to compile. */
#define UNROLLED(i, count) for (int i = 0; i < (count); i++)
#else
#define UNROLLED(i, count) _Pragma("GCC unroll 16") for (int i = 0; i < (count); i++)
#endif
#define ROLLED(i, count) _Pragma("GCC unroll 1") for (int i = 0; i < (count); i++)

enum {
    ROWS = 0,    /* A box's triads 0-2 are its rows, */
    COLUMNS = 3, /* and 3-5 its columns. */
    TRIADS = 6,
    /* A guess ties a digit to one triad of a chute, and two such guesses settle it there: 6 chutes x 9 x 2. */
    MAX_DEPTH = 108
};

/* Chutes 0-2 are the bands, which run along ROWS; 3-5 are the stacks. */
NN_INLINE int chute_direction(int chute) { return chute < 3 ? ROWS : COLUMNS; }
NN_INLINE int chute_box(int chute, int nth) { return chute < 3 ? 3 * chute + nth : chute - 3 + 3 * nth; }
/* The cell in a box's row and column, as an index into the grid. */
NN_INLINE int grid_cell(int box, int row, int column) { return box / 3 * 27 + box % 3 * 3 + row * 9 + column; }

bool FOR_ISA(nn_solve_one)(const uint16_t allowed[81], uint64_t budget, struct nn_search *search);
void FOR_ISA(nn_sweep)(const struct nn_sweep *sweep);
void FOR_ISA(nn_price)(struct nn_pricing *pricing);
void FOR_ISA(nn_try_all)(const struct nn_trials *trials, bool *is_left);
void FOR_ISA(nn_fill_row)(const struct nn_band *band, int left, int middles,
                          const struct nn_ways *crosses_right, struct nn_ways *row);
uint64_t FOR_ISA(nn_sum_products)(const struct nn_chute *middle, const struct nn_ways *const rows[3]);

#endif
