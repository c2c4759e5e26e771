/* A replay of either kind of solve. A textbook one is run again for each move. A logical one is short but slow
 * to find, so it is recorded once, and the recording is run. */
#include "base/error.h"
#include "base/sized.h"
#include "core/extras.h"
#include "core/public_step.h"
#include "logic/explain.h"
#include "solve/methods.h"
#include "solve/recording.h"
#include "solve/textbook/board.h"

#include <nonet/replay.h>

#include <stdlib.h>
#include <string.h>

struct nonet_replay {
    nonet_puzzle *puzzle;
    nonet_solve_options options;
    struct nn_replay *cursor; /* NULL if "logic" found no steps... */
    nonet_verdict verdict;    /* ...for this reason. */

    /* For "logic". The reasoner is the replay's own, since a recording lasts only until its next call. */
    nonet_reasoner *reasoner;
    struct nn_recording recording;
    nonet_error stuck;
};

void nonet_replay_free(nonet_replay *replay) {
    if (!replay)
        return;
    free(replay->cursor);
    nn_recording_free(&replay->recording);
    nonet_reasoner_free(replay->reasoner);
    nonet_puzzle_free(replay->puzzle);
    free(replay);
}

static nonet_status start_cursor(nonet_replay *replay, struct nn_step_source source, uint64_t limit) {
    replay->cursor = nn_replay_new(source, limit);
    return replay->cursor ? NONET_OK : NONET_ENOMEM;
}

static bool record_step(void *context, const struct nn_step *step, const struct nn_position *after) {
    nonet_replay *replay = context;
    return nn_record_frame(&replay->recording, step, after);
}

static bool ask_to_stop(void *context, int steps) {
    const nonet_replay *replay = context;
    (void)steps;
    return replay->options.stop && replay->options.stop(replay->options.context, &NONET_RESULT);
}

static nonet_status start_logic(nonet_replay *replay, nonet_solver *solver, nonet_error *error) {
    struct nn_logic_options options = {
        .stop = ask_to_stop, .listener = record_step, .context = replay, .announces_start = true};
    nonet_status status = nonet_reasoner_new(solver, &replay->reasoner);
    if (!status)
        status = nn_explain(replay->reasoner, replay->puzzle, &options, &replay->verdict, &replay->stuck);
    if (replay->recording.out_of_memory)
        return NONET_ENOMEM;
    /* Where the techniques give out, the steps so far are still worth showing. */
    bool is_stuck = status == NONET_EUNSUPPORTED && replay->recording.count;
    if (status && !is_stuck)
        return nn_fail(error, status, "%s", replay->stuck.message);
    if (replay->verdict != NONET_UNIQUE)
        return NONET_OK;
    return start_cursor(replay, nn_recorded_steps(&replay->recording), NONET_NO_LIMIT);
}

static nonet_status start_textbook(nonet_replay *replay, nonet_solver *solver, nonet_error *error) {
    const nonet_solve_options *options = &replay->options;
    const struct nn_method *method = nn_find_method(options->method);
    if (!method || !method->textbook)
        return nn_fail(error, NONET_EINVAL, "the method '%.60s' has no steps to show", options->method);
    nonet_status status = nn_check_method(method, replay->puzzle, error);
    /* The steps go round nonet_solve, which alone knows whether such a puzzle may be answered. */
    if (!status && nn_is_in_doubt(replay->puzzle)) {
        nonet_result result = NONET_RESULT;
        status =
            nonet_solve(solver, replay->puzzle,
                        &NONET_SOLVE_OPTIONS(.limit = 1, .stop = options->stop, .context = options->context),
                        NULL, &result, error);
        if (result.verdict == NONET_STOPPED)
            return status;
    }
    if (status)
        return status;
    return start_cursor(replay, nn_textbook_steps(method->textbook, replay->puzzle),
                        options->limit ? options->limit : 1);
}

nonet_status nonet_replay_new(nonet_solver *solver, const nonet_puzzle *puzzle,
                              const nonet_solve_options *options, nonet_replay **out, nonet_error *error) {
    *out = NULL;
    nonet_status status =
        nn_lacks_size(options) ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE) : nn_check_regions(puzzle, error);
    if (status)
        return status;
    nonet_replay *replay = calloc(1, sizeof *replay);
    if (!replay)
        return nn_out_of_memory(error);
    nn_import(&replay->options, sizeof replay->options, options);
    replay->verdict = NONET_STOPPED;
    bool is_logic = !replay->options.method || !strcmp(replay->options.method, "logic");
    status = nonet_puzzle_copy(puzzle, &replay->puzzle);
    if (!status)
        status = is_logic ? start_logic(replay, solver, error) : start_textbook(replay, solver, error);
    if (status)
        nonet_replay_free(replay);
    else
        *out = replay;
    return status == NONET_ENOMEM ? nn_out_of_memory(error) : status;
}

struct viewer {
    bool (*on_step)(void *context, const nonet_step *step);
    void *context;
};

static bool show_step(void *context, const struct nn_step *step, const struct nn_position *after) {
    const struct viewer *viewer = context;
    struct nn_step_room room;
    nonet_step shown = nn_public_step(&room, step, after);
    return viewer->on_step(viewer->context, &shown);
}

nonet_status nonet_replay_play(nonet_replay *replay, uint64_t first, uint64_t last,
                               bool (*on_step)(void *context, const nonet_step *step), void *context) {
    if (!replay->cursor)
        return NONET_OK;
    return nn_replay_play(replay->cursor, first, last, on_step ? show_step : NULL,
                          &(struct viewer){on_step, context});
}

static const char *ending_of(const nonet_replay *replay) {
    const struct nn_replay *cursor = replay->cursor;
    if (*replay->stuck.message)
        return "The techniques go no further.";
    if (replay->reasoner)
        return "The puzzle is solved.";
    if (cursor->tally.solutions == cursor->limit)
        return cursor->limit == 1 ? "The search is over: it has found a solution."
                                  : "The search is over: it has found as many solutions as were asked for.";
    return cursor->tally.solutions ? "The search is over: there is no further solution."
                                   : "The search is over: there is no solution from this position.";
}

nonet_status nonet_replay_progress(const nonet_replay *replay, nonet_progress *progress, nonet_result *result) {
    if (nn_lacks_size(progress) || nn_lacks_size(result))
        return NONET_EINVAL;
    const struct nn_replay *cursor = replay->cursor;
    nonet_progress place = {.stuck = *replay->stuck.message ? replay->stuck.message : NULL};
    nonet_result work = {.verdict = replay->verdict};
    if (cursor) {
        place.step = cursor->step;
        place.length = cursor->length;
        place.ending = nn_replay_is_at_end(cursor) ? ending_of(replay) : NULL;
        work = cursor->tally;
        /* To run out of techniques is not to run out of solutions. */
        work.verdict = place.stuck ? NONET_STOPPED : cursor->verdict;
    }
    nn_export(progress, &place, sizeof place);
    nn_export(result, &work, sizeof work);
    return NONET_OK;
}
