/* A rating of 9 or more takes many milliseconds, so this rates only as far as the techniques are quick. Where
 * they stick, it assumes each wrong candidate, and counts those that singles cannot refute.
 *
 * The techniques must go first. A search finds any gap in its measure, and without them it ends among puzzles
 * that defeat singles, but not a pair. The number of the solver's guesses fails in the same way. */
#include "generate/search/hardness.h"
#include "logic/rate.h"
#include "logic/reasoner.h"
#include "solve/depth/trials.h"
#include "solve/solver.h"

#include <string.h>

enum {
    QUICK_RATING = 44,
    /* A refuted candidate counts against the puzzle, which would else gain just by having few givens. */
    WEIGHT_OF_REFUTED = 2,
    MOST_CANDIDATES = 81 * 9,
    STUCK_HARDNESS = QUICK_RATING + 1 + WEIGHT_OF_REFUTED * MOST_CANDIDATES
};

/* The wrong candidates that the trials leave. */
static int count_survivors(const nonet_solver *solver, const struct nn_trials *trials, bool *is_left) {
    solver->classic.kernel->try_all(trials, is_left);
    int survivors = -trials->cells;
    for (int i = 0; i < trials->candidates; i++)
        survivors += is_left[i];
    return survivors;
}

/* What outlasts all trials counts most, but for most puzzles nothing does. */
static uint32_t hardness_of(const nonet_solver *solver, struct nn_trials *trials) {
    bool is_left[MOST_CANDIDATES];
    memset(is_left, true, sizeof is_left);
    trials->are_apart = true;
    int at_first = count_survivors(solver, trials, is_left);
    int refuted = trials->candidates - trials->cells - at_first;
    trials->are_apart = false;
    int at_last = count_survivors(solver, trials, is_left);
    return (uint32_t)(at_last * NN_DEEP_HARDNESS + STUCK_HARDNESS + at_first - WEIGHT_OF_REFUTED * refuted);
}

nonet_status nn_guess_hardness(nonet_reasoner *reasoner, const struct nn_model *model,
                               const nonet_puzzle *puzzle, uint32_t *hardness) {
    struct nn_logic_options options = {.is_unique = true, .ceiling = QUICK_RATING};
    nonet_rating rating = NONET_RATING;
    nonet_status status = nn_rate(reasoner, puzzle, &options, &rating, NULL);
    *hardness = (uint32_t)rating.rating;
    if (status || rating.rating <= QUICK_RATING)
        return status;
    nn_digits digits[81];
    for (int cell = 0; cell < 81; cell++)
        digits[cell] = allowed_in(&reasoner->board, cell);
    struct nn_trials trials;
    status = nn_trials_build(model, digits, &trials);
    if (!status)
        *hardness = hardness_of(reasoner->solver, &trials);
    nn_trials_free(&trials);
    return status;
}
