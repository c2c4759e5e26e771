/* What the engines share: one search, its limits and its tally. */
#ifndef NN_SOLVE_SEARCH_H
#define NN_SOLVE_SEARCH_H

#include "core/step.h"

#include <nonet/solve.h>

struct nn_search {
    nonet_solve_options options; /* With the defaults filled in. */
    nonet_result result;         /* The verdict is set once the engine has returned. */
    uint8_t *solution;           /* Receives the first solution; may be NULL. */
    bool stopped;
    const nn_digits *preferred; /* For each cell, the digits that the caller would rather see; may be NULL. */
};

struct nn_search nn_search_new(const nonet_solve_options *options, uint8_t *solution);
/* Gives the caller the tally, or after a failure only the verdict "stopped". Returns `status`. */
nonet_status nn_report(nonet_status status, const nonet_result *tally, nonet_result *theirs);
/* Sets the verdict once an engine has returned, unless it is NONET_INVALID. Returns `status`. */
nonet_status nn_conclude(struct nn_search *search, nonet_status status);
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

#endif
