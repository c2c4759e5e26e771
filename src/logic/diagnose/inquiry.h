/* Questions to the solver about changed copies of a puzzle. They are paid for from a budget of guesses, and not
 * of time, so that a diagnosis is the same on every machine. */
#ifndef NN_LOGIC_DIAGNOSE_INQUIRY_H
#define NN_LOGIC_DIAGNOSE_INQUIRY_H

#include "logic/diagnose/findings.h"

struct inquiry {
    nonet_solver *solver;
    nonet_solve_options caller;
    const nonet_puzzle *puzzle;
    nonet_puzzle *trial; /* A copy to experiment on. */
    struct nn_diagnosis *diagnosis;
    uint64_t budget, share, allowance; /* Guesses: still left, for any one question, and for this one. */
    bool stopped;
    nonet_status status;          /* Sticky: after a failure, every answer is "stopped". */
    uint8_t answer[NN_MAX_CELLS]; /* The latest solution found, for the verdict or for a question. */
    nn_digits seen_twice[NN_MAX_CELLS], seen[NN_MAX_CELLS];
};

void nn_note_finding(struct inquiry *inquiry, enum nn_finding_kind finding, int cell, int digit);

/* ---- Questions ---- */

void nn_renew_budget(struct inquiry *inquiry);
/* The verdict on the trial position, with "none" for "invalid" too, and "stopped" if it costs too much. */
nonet_verdict nn_ask_solver(struct inquiry *inquiry, uint64_t limit);
/* For other calls of the solver: their `stop`, with the inquiry as its context, and their payment. */
bool nn_over_allowance(void *context, const nonet_result *so_far);
nonet_verdict nn_pay_for(struct inquiry *inquiry, const nonet_result *result);

/* ---- Changes to the trial position ---- */

static inline bool is_played(const nonet_puzzle *puzzle, int cell) {
    return !puzzle->cells[cell].given && nn_allowed(puzzle, cell) != nn_all_digits(puzzle->geometry.digits);
}
static inline void clear_cell(struct inquiry *inquiry, int cell) { nn_reset_cell(inquiry->trial, cell, 0); }
static inline void restore_cell(struct inquiry *inquiry, int cell) {
    inquiry->trial->cells[cell] = inquiry->puzzle->cells[cell];
}
/* Makes it the puzzle's position again. */
void nn_try_position(struct inquiry *inquiry);
/* Makes it the puzzle's givens alone, and returns whether that leaves out any entries or marks. */
bool nn_try_givens(struct inquiry *inquiry);

#endif
