/* The budget of a diagnosis, and its trial position. */
#include "logic/diagnose/inquiry.h"

enum {
    /* The effort allowed, as guesses times cells, since a guess costs more on a larger grid. */
    EFFORT = 1 << 24,
    CLASSIC_DISCOUNT = 8, /* The 9x9 kernels guess many times faster than the general engine. */
    SHARES = 8,           /* No one question may use more than a share, so that a hard one leaves the rest. */
};

void nn_note_finding(struct inquiry *inquiry, enum nn_finding_kind finding, int cell, int digit) {
    struct nn_cell_list *list = &inquiry->diagnosis->findings[finding];
    if (list->count < NN_MAX_CELLS)
        list->at[list->count++] = (struct nn_cell_digit){(uint16_t)cell, (uint8_t)digit};
    else
        inquiry->diagnosis->partial = true;
}

/* ---- Questions ---- */

void nn_renew_budget(struct inquiry *inquiry) {
    int effort = EFFORT * (nn_is_classic(inquiry->puzzle) ? CLASSIC_DISCOUNT : 1);
    inquiry->budget = (uint64_t)(effort / nn_cell_count(inquiry->puzzle));
    inquiry->share = inquiry->budget / SHARES;
}

static bool caller_stops(struct inquiry *inquiry, const nonet_result *so_far) {
    if (!inquiry->stopped && inquiry->caller.stop)
        inquiry->stopped = inquiry->caller.stop(inquiry->caller.context, so_far);
    return inquiry->stopped;
}

bool nn_over_allowance(void *context, const nonet_result *so_far) {
    struct inquiry *inquiry = context;
    return so_far->guesses > inquiry->allowance || caller_stops(inquiry, so_far);
}

/* An answer that overran is void even if it was finished before the engine next asked whether to stop, since
 * when it asks varies with the kernel. */
nonet_verdict nn_pay_for(struct inquiry *inquiry, const nonet_result *result) {
    bool unanswered =
        inquiry->status || result->verdict == NONET_STOPPED || result->guesses > inquiry->allowance;
    inquiry->budget -= unanswered ? inquiry->allowance : result->guesses;
    inquiry->diagnosis->partial |= unanswered;
    return unanswered ? NONET_STOPPED : result->verdict;
}

nonet_verdict nn_ask_solver(struct inquiry *inquiry, uint64_t limit) {
    nonet_solve_options options =
        NONET_SOLVE_OPTIONS(.limit = limit, .stop = nn_over_allowance, .context = inquiry);
    nonet_result result = {.size = sizeof result, .verdict = NONET_STOPPED};
    inquiry->allowance = inquiry->share < inquiry->budget ? inquiry->share : inquiry->budget;
    if (!inquiry->status && !caller_stops(inquiry, &inquiry->diagnosis->result))
        inquiry->status =
            nonet_solve(inquiry->solver, inquiry->trial, &options, inquiry->answer, &result, NULL);
    nonet_verdict verdict = nn_pay_for(inquiry, &result);
    return verdict == NONET_INVALID ? NONET_NONE : verdict;
}

/* ---- Changes to the trial position ---- */

void nn_try_position(struct inquiry *inquiry) {
    for (int cell = 0; cell < nn_cell_count(inquiry->puzzle); cell++)
        restore_cell(inquiry, cell);
}

bool nn_try_givens(struct inquiry *inquiry) {
    bool has_play = false;
    for (int cell = 0; cell < nn_cell_count(inquiry->puzzle); cell++) {
        has_play |= is_played(inquiry->puzzle, cell);
        nn_reset_cell(inquiry->trial, cell, inquiry->puzzle->cells[cell].given);
    }
    return has_play;
}
