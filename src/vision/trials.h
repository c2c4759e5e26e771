/* A solver with an allowance of work, so that no picture can keep it busy for long, whatever its rules. */
#ifndef NN_VISION_TRIALS_H
#define NN_VISION_TRIALS_H

#include <nonet/solve.h>

/* Work is counted and never timed, so that results repeat. A unit is about a microsecond. */
enum { NN_WORK_FOR_A_STAGE = 40000, NN_WORK_FOR_A_VERDICT = 1000000 };

struct nn_reading_trials {
    nonet_solver *solver;
    int64_t work_left;
    nonet_status status; /* The first failure. */
};

/* As nonet_solve, but digits that clash give NONET_NONE. NONET_STOPPED once the work is spent, or after a
 * failure. */
nonet_verdict nn_try(struct nn_reading_trials *trials, const nonet_puzzle *puzzle, uint64_t limit,
                     uint8_t *solution);

#endif
