/* The classic 9x9 kernels. The sources in kernel/ are compiled once for each instruction set. */
#ifndef NN_KERNEL_H
#define NN_KERNEL_H

#include "solve/solve.h"

enum { NN_WORKSPACE_ALIGNMENT = 64 };

struct nn_sweep;

/* Units beyond the rows, columns and boxes. */
struct nn_units {
    int count;
    struct nn_unit {
        uint8_t size, cells[9];
    } unit[32];
};

/* Both searches walk the same tree in the same order, on every instruction set. */
struct nn_kernel {
    const char *name;
    size_t workspace_size;
    /* Hundreds of puzzles at once, or one puzzle's tree on hundreds of lanes. The batch has its stride filled
     * in. The workspace needs no clearing. `units` may be NULL; with them, a puzzle whose search
     * proves long is given up as NONET_STOPPED. */
    void (*solve_batch)(void *workspace, const nonet_batch *batch, const struct nn_units *units,
                        struct nn_search *search);
    /* One position, as the digits allowed in each cell. Returns false if it gave up after `budget` guesses. */
    bool (*solve_one)(const uint16_t allowed[81], uint64_t budget, struct nn_search *search);
    /* Propagates many nodes of the general engine at once; see engine/wide.h. */
    void (*sweep)(const struct nn_sweep *sweep);
};

/* ---- dispatch.c ---- */

/* The kernel of that name, or with NULL the fastest that can run here. */
nonet_status nn_find_kernel(const char *name, const struct nn_kernel **out);

/* ---- classic.c: which kernel takes which call ---- */

struct nn_classic {
    const struct nn_kernel *kernel;
    void *workspace; /* Made when first needed; the owner frees it. */
};

/* Sets the search's verdict only if it is NONET_INVALID. */
nonet_status nn_classic_solve(struct nn_classic *classic, const nonet_puzzle *puzzle, struct nn_search *search);
nonet_status nn_classic_solve_batch(struct nn_classic *classic, nonet_batch batch, struct nn_search *search);

nonet_status nn_solve_in_lanes(struct nn_classic *classic, const nonet_batch *batch,
                               const struct nn_units *units, struct nn_search *search);
/* Writes a 9x9 puzzle's placed digits as text, and returns whether they are the whole position. */
bool nn_to_grid(const nonet_puzzle *puzzle, char grid[81]);

/* ---- ruled.c ---- */

nonet_status nn_solve_ruled_batch(nonet_solver *solver, const nonet_batch *batch, struct nn_search *search);

/* ---- engine/search.c ---- */

/* Adds to the model. `ipasir` may be NULL. */
nonet_status nn_engine_solve(const struct nn_kernel *kernel, const nonet_ipasir *ipasir, struct nn_model *model,
                             const nonet_puzzle *puzzle, struct nn_search *search);

/* ---- solver.c ---- */

struct nonet_solver {
    struct nn_classic classic;
    nonet_ipasir ipasir; /* All zero if there is none. */
    nonet_ilp ilp;       /* Likewise. */
};

/* By the search's method, but never by the 9x9 kernels. Sets the verdict. */
nonet_status nn_solve_generally(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search);

/* ---- Grids as text ---- */

static inline nn_digits nn_digit_of_symbol(char symbol) { return symbol > '0' ? nn_digit(symbol - '0') : 0; }

/* Whether each of a grid's 81 bytes is '.' or '0' to '9'. */
static inline bool nn_grid_is_well_formed(const char *grid) {
#ifdef __AVX2__
    enum { STEP = 32 };
#else
    enum { STEP = 16 };
#endif
    typedef uint8_t bytes __attribute__((vector_size(STEP), aligned(1), may_alias));
    typedef int8_t signed_bytes __attribute__((vector_size(STEP)));
    typedef uint64_t words __attribute__((vector_size(STEP)));
    words sound = ~(words){0};
#pragma GCC unroll 6
    for (int at = 0; at < 81; at += STEP) {
        bytes text = *(const bytes *)(grid + (at + STEP < 81 ? at : 81 - STEP));
        /* With '0' moved to the lowest signed byte, the digits take one comparison. */
        sound &= (words)(((signed_bytes)(text + (128 - '0')) < INT8_MIN + 10) | (text == '.'));
    }
    uint64_t all = sound[0] & sound[1] & sound[STEP / 8 - 2] & sound[STEP / 8 - 1];
    return !~all;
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
