/* One replay at a time. */
#include "values.h"

#include <string.h>

static struct show {
    nonet_puzzle *puzzle;
    nonet_replay *replay;
} show;

static void end_show(void) {
    nonet_replay_free(show.replay);
    nonet_puzzle_free(show.puzzle);
    show = (struct show){0};
}

static bool is_full(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nonet_puzzle_cell_count(puzzle); cell++)
        if (!nonet_puzzle_get(puzzle, NONET_GIVEN, cell) && !nonet_puzzle_get(puzzle, NONET_ENTRY, cell))
            return false;
    return true;
}

static bool is_played(const nonet_puzzle *puzzle) {
    uint32_t all_digits = (1U << nonet_puzzle_size(puzzle)) - 1;
    for (int cell = 0; cell < nonet_puzzle_cell_count(puzzle); cell++)
        if (!nonet_puzzle_get(puzzle, NONET_GIVEN, cell) &&
            (nonet_puzzle_get(puzzle, NONET_ENTRY, cell) ||
             nonet_puzzle_get(puzzle, NONET_CANDIDATES, cell) != all_digits))
            return true;
    return false;
}

static nonet_status start_replay(const nonet_solve_options *options) {
    nonet_replay_free(show.replay);
    for (int cell = 0; cell < nonet_puzzle_cell_count(show.puzzle); cell++)
        nonet_puzzle_set(show.puzzle, NONET_NOTES, cell, 0);
    nonet_status status = nonet_replay_new(session.solver, show.puzzle, options, &show.replay, &session.error);
    return status ? status : nonet_replay_play(show.replay, 0, 0, NULL, NULL);
}

static nonet_status start_from_givens(const nonet_solve_options *options) {
    nonet_status status = nonet_play(show.puzzle, "restart", 0, 0, &session.error);
    return status ? status : start_replay(options);
}

/* A game that is finished is shown from its givens, and so is one that a mistake leaves without any step. No
 * search is made to find that out: a textbook method meets any other mistake as it goes. */
static nonet_status start_show(const nonet_solve_options *options, bool *is_spoilt) {
    if (is_full(show.puzzle))
        return start_from_givens(options);
    nonet_status status = start_replay(options);
    if (status)
        return status;
    nonet_result work = NONET_RESULT;
    nonet_progress progress = NONET_PROGRESS;
    nonet_replay_progress(show.replay, &progress, &work);
    bool has_no_steps = !progress.length && (work.verdict == NONET_INVALID || work.verdict == NONET_NONE);
    *is_spoilt = has_no_steps && is_played(show.puzzle);
    return *is_spoilt ? start_from_givens(options) : NONET_OK;
}

/* The solution that ends an explanation is no step of it. */
static bool reply_listed_step(void *context, const nonet_step *step) {
    size_t *count = context;
    if (!strcmp(step->kind, "solution"))
        return true;
    ++*count;
    reply_object(NULL);
    reply_step_members(step);
    reply_end();
    return !session.failure;
}

static nonet_status list_explanation(void) {
    size_t count = 0;
    nonet_status status = nonet_replay_play(show.replay, 0, UINT64_MAX, reply_listed_step, &count);
    if (!status && !count)
        return refuse(NONET_EINVAL, "only a puzzle with one solution can be solved by logic");
    return status;
}

/* The method is "logic" or a textbook one, which ends at solution `limit`. Only logic lists its steps. */
CALL(replay, const char *method, double limit) {
    end_show();
    bool is_spoilt = false;
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.method = method, .limit = limit_of(limit));
    nonet_status status = nonet_puzzle_copy(session.puzzle, &show.puzzle);
    if (!status)
        status = start_show(&options, &is_spoilt);
    if (status)
        return status;
    nonet_progress progress = NONET_PROGRESS;
    nonet_replay_progress(show.replay, &progress, NULL);
    reply_object(NULL);
    reply_bool("isSpoilt", is_spoilt);
    reply_text("stuck", progress.stuck);
    reply_array("steps");
    if (!strcmp(method, "logic"))
        status = list_explanation();
    reply_end();
    reply_end();
    return status;
}

static bool reply_frame(void *context, const nonet_step *step) {
    (void)context;
    reply_step_members(step);
    reply_digits("digits", step->digits, nonet_puzzle_cell_count(show.puzzle));
    reply_picture(show.puzzle, &NONET_DRAW_OPTIONS(.step = step, .omits_sentence = true));
    return true;
}

/* Moves to a step, or to the last if there are fewer. Without `draws`, it only learns how far the solve goes.
 */
CALL(seek, double step, bool draws) {
    if (!show.replay || !(step >= 0 && step < 0x1p53))
        return NONET_EINVAL;
    nonet_status status = nonet_replay_play(show.replay, (uint64_t)step, (uint64_t)step, NULL, NULL);
    if (status)
        return status;
    nonet_progress progress = NONET_PROGRESS;
    nonet_result work = NONET_RESULT;
    nonet_replay_progress(show.replay, &progress, &work);
    if (work.verdict == NONET_INVALID)
        return refuse(NONET_EINVAL, "the puzzle's digits clash, so there is nothing to solve");
    reply_object(NULL);
    if (draws)
        status = nonet_replay_play(show.replay, progress.step, progress.step, reply_frame, NULL);
    reply_number("step", (double)progress.step);
    reply_number("length", (double)progress.length);
    reply_text("ending", progress.ending);
    reply_number("placements", (double)work.placements);
    reply_number("removals", (double)work.removals);
    reply_number("guesses", (double)work.guesses);
    reply_number("backtracks", (double)work.backtracks);
    reply_end();
    return status;
}
