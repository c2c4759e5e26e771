/* A solve that can be played to and fro. Include <nonet/nonet.h> instead of this file.
 *
 * A textbook method may take billions of steps, so none is stored: the solve is run again from a bookmark. */
#ifndef NONET_REPLAY_H
#define NONET_REPLAY_H

#include "solve.h"
#include "step.h"

typedef struct nonet_replay nonet_replay;

/* `method` is "logic", the default, for the steps of nonet_explain; or a textbook method, whose replay ends at
 * solution number `limit`, by default the first. Any other is NONET_EINVAL. "logic" finds all its steps here,
 * and asks `stop` meanwhile. The puzzle is copied. The replay borrows the solver, which must outlive it. */
NONET_API nonet_status nonet_replay_new(nonet_solver *solver, const nonet_puzzle *puzzle,
                                        const nonet_solve_options *options, nonet_replay **out,
                                        nonet_error *error);
/* Accepts NULL. */
NONET_API void nonet_replay_free(nonet_replay *replay);

/* Moves to step `last`, where the start is 0, or to the end if that comes sooner. On the way `on_step`, which
 * may be NULL, receives each step from `first` on, and can return false to end the move there. To look at one
 * step, make it both the first and the last. */
NONET_API nonet_status nonet_replay_play(nonet_replay *replay, uint64_t first, uint64_t last,
                                         bool (*on_step)(void *context, const nonet_step *step), void *context);

typedef struct {
    size_t size;
    uint64_t step;   /* Where the replay stands. */
    uint64_t length; /* The number of steps with the start, or 0 until the replay has been to its end. */
    /* NULL, unless "logic" ends before the grid is full. Then it says why, and lasts as long as the replay. */
    const char *stuck;
    /* NULL, unless the replay stands at its last step. Then it is a sentence that says how the solve ended. */
    const char *ending;
} nonet_progress;
#define NONET_PROGRESS ((nonet_progress){.size = sizeof(nonet_progress)})

/* Says where the replay stands; `on_step` may ask too. `result` receives the work up to there, and a verdict
 * that is NONET_STOPPED until the replay has been to its end. There are no steps at all if digits clash, nor in
 * "logic" without exactly one solution. */
NONET_API nonet_status nonet_replay_progress(const nonet_replay *replay, nonet_progress *progress,
                                             nonet_result *result);

#endif
