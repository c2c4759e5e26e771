/* What is wrong with a puzzle or a game, and where. Include <nonet/nonet.h> instead of this file. */
#ifndef NONET_DIAGNOSE_H
#define NONET_DIAGNOSE_H

#include "solve.h"

/* One cell that has to do with the verdict. */
typedef struct {
    /* A stable name such as "suspects"; docs/cli.md says what each kind and its digit mean. */
    const char *kind;
    int cell, digit; /* The digit is 0 if none applies. */
} nonet_finding;

/* Fields may be added at the end. */
typedef struct {
    nonet_verdict verdict;
    /* The reason, in the puzzle's symbols. It is empty if the verdict is "stopped", or if it is "unique" and
     * there is nothing to add. */
    const char *text;
    const uint8_t *solution;       /* The first, with a digit for each cell, or NULL if there is none. */
    const nonet_finding *findings; /* Kind by kind, and within a kind in the order of the cells. */
    size_t finding_count;
    uint64_t guesses; /* The work that the verdict took. */
    bool minimal;     /* As it was asked for. */
    bool needs_play;  /* The position is unique, but the givens without entries and marks are not. */
    bool partial; /* Effort ran out: a conflict may hold more cells than it needs, and other kinds too few. */
    /* Clues, such as cages, as indexes for nonet_puzzle_rule. If no grid obeys the rules, whatever the givens,
     * the first are clues that cannot stand together, though any fewer of them can. With `minimal`, the second
     * are those of a unique puzzle of which any one can be dropped. */
    const int *conflicting_clues, *clues_not_needed;
    size_t conflicting_clue_count, not_needed_clue_count;
} nonet_diagnosis;

/* Finds the verdict on a position, and the reason for it. With `minimal`, a unique puzzle gets a finding for
 * each given that it does not need. The limit, the method and `on_solution` do not apply. The search for the
 * reason is bounded by a count of guesses, so its outcome is the same on every machine; a stop during that
 * search leaves the verdict standing and the reason partial. Release *out with nonet_free. */
NONET_API nonet_status nonet_diagnose(nonet_solver *solver, const nonet_puzzle *puzzle,
                                      const nonet_solve_options *options, bool minimal, nonet_diagnosis **out,
                                      nonet_error *error);

#endif
