/* What the engines share: one search, its limits and its tally. */
#ifndef NN_SOLVE_H
#define NN_SOLVE_H

#include "core/step.h"

#include <nonet/solve.h>

struct nn_search {
    nonet_solve_options options; /* With the defaults filled in. */
    nonet_result result;         /* The verdict is set once the engine has returned. */
    uint8_t *solution;           /* Receives the first solution; may be NULL. */
    bool stopped;
};

/* ---- search.c ---- */

struct nn_search nn_search_new(const nonet_solve_options *options, uint8_t *solution);
/* Gives the caller the tally, or after a failure only the verdict "stopped". Returns `status`. */
nonet_status nn_report(nonet_status status, const nonet_result *tally, nonet_result *theirs);
/* Tallies a solution and passes it on. Returns whether the search should go on. */
bool nn_search_found(struct nn_search *search, const uint8_t *digits, int cell_count);
/* Asks the caller's stop callback, and remembers a yes. */
bool nn_search_should_stop(struct nn_search *search);
/* Adds a step to the guesses, backtracks, placements and removals. */
void nn_count_step(nonet_result *tally, const struct nn_step *step);
/* Adds those four counts of `part` to `sum`. */
void nn_add_work(nonet_result *sum, const nonet_result *part);
/* The verdict of a search that was not stopped, before any look for clashes. */
static inline nonet_verdict nn_verdict_of(uint64_t solutions, uint64_t limit) {
    if (solutions == 1)
        return limit == 1 ? NONET_SOLVED : NONET_UNIQUE;
    return solutions ? NONET_MULTIPLE : NONET_NONE;
}

/* ---- ruled.c ---- */

/* Whether the puzzle is classic but for further units, so that a batch under its rules is fast. */
bool nn_fits_batch_kernel(const nonet_puzzle *puzzle);

/* ---- methods.c ---- */

struct nn_method {
    const char *name; /* Stable: appears in --method. */
    const char *summary;
    bool needs_ipasir, needs_ilp;
    /* NULL for "auto", which picks an engine to suit the puzzle. */
    nonet_status (*solve)(const nonet_solver *solver, struct nn_model *model, const nonet_puzzle *puzzle,
                          struct nn_search *search);
    const struct nn_textbook *textbook; /* NULL unless it takes steps that can be counted and replayed. */
};

/* The methods in turn, then NULL. */
const struct nn_method *nn_method_at(size_t index);
/* By name, or NULL if there is none. No name at all is "auto". */
const struct nn_method *nn_find_method(const char *name);
/* NONET_EUNSUPPORTED, with the reason, if the method cannot take one of the puzzle's rules. */
nonet_status nn_check_method(const struct nn_method *method, const nonet_puzzle *puzzle, nonet_error *error);

/* ---- plain.c: the simplest sound solver, and the twin that every faster one is tested against ---- */

/* Fills `candidates` from the position and applies singles. Returns false on a contradiction. */
bool nn_plain_start(const struct nn_model *model, const nonet_puzzle *puzzle, nn_digits *candidates);
/* The first of the open cells that have the fewest candidates, or -1 if none is open. */
int nn_plain_choose(const struct nn_model *model, const nn_digits *candidates);
nonet_status nn_plain_solve(const struct nn_model *model, const nonet_puzzle *puzzle, struct nn_search *search);

#endif
