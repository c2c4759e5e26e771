#include "vision/trials.h"
#include "core/puzzle.h"

struct meter {
    int64_t for_start, for_guess, allowance;
};

static int64_t work_done(const struct meter *meter, const nonet_result *result) {
    return meter->for_start + meter->for_guess * (int64_t)result->guesses;
}

static bool is_spent(void *context, const nonet_result *so_far) {
    const struct meter *meter = context;
    return work_done(meter, so_far) > meter->allowance;
}

nonet_verdict nn_try(struct nn_reading_trials *trials, const nonet_puzzle *puzzle, uint64_t limit,
                     uint8_t *solution) {
    if (trials->status || trials->work_left <= 0)
        return NONET_STOPPED;
    /* Any other puzzle has a model made for it, and a slower search. */
    bool is_classic = nn_is_classic(puzzle);
    struct meter meter = {.for_start =
                              is_classic ? 10 : nn_cell_count(puzzle) + 10 * (int64_t)puzzle->clue_count,
                          .for_guess = is_classic ? 1 : 10,
                          .allowance = trials->work_left};
    nonet_result result = NONET_RESULT;
    trials->status = nonet_solve(trials->solver, puzzle,
                                 &NONET_SOLVE_OPTIONS(.limit = limit, .stop = is_spent, .context = &meter),
                                 solution, &result, NULL);
    trials->work_left -= work_done(&meter, &result);
    if (trials->status)
        return NONET_STOPPED;
    return result.verdict == NONET_INVALID ? NONET_NONE : result.verdict;
}
