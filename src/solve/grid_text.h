/* 9x9 grids as the 81 bytes that a batch holds. */
#ifndef NN_SOLVE_GRID_TEXT_H
#define NN_SOLVE_GRID_TEXT_H

#include "solve/search.h"

/* Writes a 9x9 puzzle's placed digits as text, and returns whether they are the whole position. */
bool nn_to_grid(const nonet_puzzle *puzzle, char grid[81]);

/* The reverse: leaves a 9x9 puzzle its rules, and these givens. */
void nn_from_grid(const char grid[81], nonet_puzzle *puzzle);

static inline nn_digits nn_digit_of_symbol(char symbol) { return symbol > '0' ? nn_digit(symbol - '0') : 0; }

static inline int nn_count_grid_givens(const char *grid) {
    int givens = 0;
    for (int cell = 0; cell < 81; cell++)
        givens += grid[cell] > '0';
    return givens;
}

/* Whether each of a grid's 81 bytes is '.' or '0' to '9'. */
static inline bool nn_grid_is_well_formed(const char *grid) {
#ifdef __AVX2__
    enum { STEP = 32 };
#else
    enum { STEP = 16 };
#endif
    typedef uint8_t bytes __attribute__((vector_size(STEP), aligned(1), may_alias));
    typedef int8_t signed_bytes __attribute__((vector_size(STEP)));
    typedef uint64_t quads __attribute__((vector_size(STEP)));
    quads sound = ~(quads){0};
#pragma GCC unroll 6
    for (int at = 0; at < 81; at += STEP) {
        bytes text = *(const bytes *)(grid + (at + STEP < 81 ? at : 81 - STEP));
        /* Flipping the lowest bit puts '.' right below the ten digits. At the bottom of the signed bytes, the
         * eleven take one comparison. */
        sound &= (quads)((signed_bytes)((text ^ 1) + (128 - ('.' ^ 1))) < INT8_MIN + 11);
    }
#ifdef __AVX2__
    return __builtin_ia32_pmovmskb256((char __attribute__((vector_size(STEP))))sound) == -1;
#else
    return !~(sound[0] & sound[1]);
#endif
}

/* Whether two equal digits share a row, column or box. */
bool nn_grid_clashes(const char *grid);

/* Records the end of one puzzle of a batch, and keeps the highest verdict in the search's totals. */
static inline void nn_batch_record(const nonet_batch *batch, size_t index, nonet_verdict verdict,
                                   uint64_t solutions, struct nn_search *search) {
    if (verdict == NONET_NONE && nn_grid_clashes(batch->puzzles + index * batch->stride))
        verdict = NONET_INVALID;
    if (batch->verdicts)
        batch->verdicts[index] = (uint8_t)verdict;
    if (batch->counts)
        batch->counts[index] = solutions;
    if (verdict > search->result.verdict)
        search->result.verdict = verdict;
}

#endif
