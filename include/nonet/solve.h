/* Solving and counting. Include <nonet/nonet.h> instead of this file.
 *
 * Within one build, the same puzzle and options give the same solutions in the same order, whatever the kernel
 * or the other puzzles. */
#ifndef NONET_SOLVE_H
#define NONET_SOLVE_H

#include "puzzle.h"

/* A SAT solver for the method "sat", as the functions of the IPASIR interface that have these names. All are
 * needed. IPASIR has no way to run out of memory, so there are two additions: `init` may return NULL, and
 * `solve` may return NONET_IPASIR_NO_MEMORY, for itself or for an earlier `add`. Only `release` is called after
 * that. */
typedef struct {
    size_t size;
    void *(*init)(void);
    void (*release)(void *solver);
    void (*add)(void *solver, int32_t literal_or_zero);
    int (*solve)(void *solver);
    int32_t (*val)(void *solver, int32_t literal);
    void (*set_terminate)(void *solver, void *data, int (*terminate)(void *data));
} nonet_ipasir;
#define NONET_IPASIR(...) ((nonet_ipasir){.size = sizeof(nonet_ipasir), __VA_ARGS__})

/* What `solve` returns. */
enum {
    NONET_IPASIR_NO_MEMORY = -1,
    NONET_IPASIR_INTERRUPTED = 0,
    NONET_IPASIR_SATISFIABLE = 10,
    NONET_IPASIR_UNSATISFIABLE = 20
};

/* One row of a binary integer program: a weighted sum, and its bound. Variables are numbered from 1. A row
 * names none twice, and may have no terms. */
typedef struct {
    int32_t variable, weight;
} nonet_ilp_term;
typedef enum { NONET_ILP_EQUAL = 0, NONET_ILP_AT_MOST = 1, NONET_ILP_AT_LEAST = 2 } nonet_ilp_relation;
typedef struct {
    const nonet_ilp_term *terms;
    size_t count;
    nonet_ilp_relation relation;
    int32_t bound;
} nonet_ilp_row;

typedef enum {
    NONET_ILP_NO_MEMORY = -1, /* In this call, or in an earlier `add_row`. Only `release` follows. */
    NONET_ILP_INTERRUPTED = 0,
    NONET_ILP_FEASIBLE = 1,
    NONET_ILP_INFEASIBLE = 2
} nonet_ilp_answer;

/* A solver for such programs, in which every variable is 0 or 1 and there is no objective. All are needed. */
typedef struct {
    size_t size;
    void *(*init)(void); /* An empty program, or NULL if out of memory. */
    void (*release)(void *solver);
    void (*add_row)(void *solver, const nonet_ilp_row *row); /* Also between calls of `solve`. */
    /* If it is feasible, values[v - 1] receives each variable v up to `count`. It calls `stop` now and then,
     * with the number of branchings since the last call, and gives up if that returns true. */
    nonet_ilp_answer (*solve)(void *solver, bool *values, size_t count,
                              bool (*stop)(void *data, uint64_t branchings), void *data);
} nonet_ilp;
#define NONET_ILP(...) ((nonet_ilp){.size = sizeof(nonet_ilp), __VA_ARGS__})

/* Working memory for any number of calls. Keep one for each thread. */
typedef struct nonet_solver nonet_solver;

typedef struct {
    size_t size;
    const char *kernel; /* "generic", "neon", "avx2" or "avx512". Default: the fastest that can run here. */
    /* Is copied. Without it there is no method "sat". */
    const nonet_ipasir *ipasir;
    const nonet_ilp *ilp; /* Is copied. Without it there is no method "ilp". */
} nonet_solver_options;
#define NONET_SOLVER_OPTIONS(...) ((nonet_solver_options){.size = sizeof(nonet_solver_options), __VA_ARGS__})

/* NONET_EINVAL for an unknown kernel or an incomplete table, NONET_EUNSUPPORTED for a kernel that cannot run
 * here. */
NONET_API nonet_status nonet_solver_new(const nonet_solver_options *options, nonet_solver **out,
                                        nonet_error *error);
/* Accepts NULL. */
NONET_API void nonet_solver_free(nonet_solver *solver);
/* The name of the kernel in use. */
NONET_API const char *nonet_solver_kernel(const nonet_solver *solver);

typedef enum {
    NONET_UNIQUE = 0,   /* Exactly one solution, proved. */
    NONET_SOLVED = 1,   /* One solution, and the limit was 1. */
    NONET_MULTIPLE = 2, /* Two or more. */
    NONET_NONE = 3,     /* No solution, and not invalid. */
    NONET_INVALID = 4,  /* Two equal placed digits share a unit. */
    NONET_STOPPED = 5,  /* A callback or a failure ended the search before it was complete. */
    NONET_MALFORMED = 6 /* In a batch: the grid has a byte other than '.' and '0' to '9'. */
} nonet_verdict;

/* The verdict as one lower-case word, such as "unique". */
NONET_API const char *nonet_verdict_name(nonet_verdict verdict);

typedef struct {
    size_t size;
    nonet_verdict verdict;
    uint64_t solutions; /* How many were found: at most the limit. */
    uint64_t guesses;   /* A measure of the work. Unlike the rest, it may vary with the kernel. */
    /* Only the textbook methods, which work one digit at a time, count these. */
    uint64_t backtracks; /* Guesses taken back. */
    uint64_t placements; /* Digits written into cells, guesses included. */
    uint64_t removals;   /* Candidates struck out. */
} nonet_result;
#define NONET_RESULT ((nonet_result){.size = sizeof(nonet_result)})

#define NONET_NO_LIMIT UINT64_MAX

typedef struct {
    size_t size;
    uint64_t limit; /* Stop at this many solutions. Default 2, which tells unique from multiple. */
    /* Asked every millisecond or so, with the totals of the call so far. Return true to give up. */
    bool (*stop)(void *context, const nonet_result *so_far);
    /* Receives each solution in turn, a digit for each cell. Return false to give up. Not for batches. */
    bool (*on_solution)(void *context, const uint8_t *digits);
    void *context;
    /* "auto", the default and the fastest; "ilp"; "sat"; or a textbook method: "backtrack", "singles", "twins"
     * or "subsets". An unknown name is NONET_EINVAL. NONET_EUNSUPPORTED is a method that this solver lacks, or
     * a textbook method under a rule that does more than add units. Batches take only "auto". */
    const char *method;
} nonet_solve_options;
#define NONET_SOLVE_OPTIONS(...) ((nonet_solve_options){.size = sizeof(nonet_solve_options), __VA_ARGS__})

/* Solves a position, or with NONET_NO_LIMIT counts its solutions. Having none is an answer, not an error.
 * `solution` has room for a digit for each cell, and receives the first solution if the result counts any.
 * Counting is faster if it is NULL. */
NONET_API nonet_status nonet_solve(nonet_solver *solver, const nonet_puzzle *puzzle,
                                   const nonet_solve_options *options, uint8_t *solution, nonet_result *result,
                                   nonet_error *error);

/* Finds the digits that each cell takes in at least one solution; `candidates` has room for a set for each
 * cell. The limit does not apply. `on_solution` and the result's count cover only the solutions that served as
 * proof, which all differ. After a stop, the sets hold the digits that were proved until then. */
NONET_API nonet_status nonet_candidates(nonet_solver *solver, const nonet_puzzle *puzzle,
                                        const nonet_solve_options *options, uint32_t *candidates,
                                        nonet_result *result, nonet_error *error);

/* 9x9 puzzles as text: 81 bytes each, row by row, '1' to '9', and '.' or '0' for an empty cell. */
typedef struct {
    size_t size;
    size_t count;
    size_t stride;       /* Bytes from one grid to the next. Default 81; 82 suits lines of text. */
    const char *puzzles; /* Must not overlap the solutions. */
    /* Optional: the first solution of each puzzle that has one, at that stride. Other bytes stay as they are.
     */
    char *solutions;
    uint8_t *verdicts;         /* Optional: a nonet_verdict for each puzzle. */
    uint64_t *counts;          /* Optional: the solutions found for each puzzle, at most the limit. */
    const nonet_puzzle *rules; /* Optional: a 9x9 puzzle whose regions and rules, but not digits, all share. */
} nonet_batch;
#define NONET_BATCH(...) ((nonet_batch){.size = sizeof(nonet_batch), __VA_ARGS__})

/* Solves hundreds of puzzles at a time, which is several times faster than one by one; a few thousand to a call
 * is plenty. After a stop, the puzzles that were not finished are NONET_STOPPED, and after a failure all are.
 * `totals` receives the sums of solutions and guesses, and the highest verdict. */
NONET_API nonet_status nonet_solve_batch(nonet_solver *solver, const nonet_batch *batch,
                                         const nonet_solve_options *options, nonet_result *totals,
                                         nonet_error *error);

/* Cuts a position into at most `room` positions whose solutions, taken together, are its own, each once, so
 * that threads or machines can share a count. The cut depends only on the position and on `room`. The caller
 * frees the first *count of `parts`; there may be none, if there is plainly no solution. No room is
 * NONET_EINVAL. */
NONET_API nonet_status nonet_split(const nonet_puzzle *puzzle, nonet_puzzle **parts, size_t room,
                                   size_t *count);

#endif
