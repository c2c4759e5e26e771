/* Drops the givens that a puzzle can do without. */
#include "research/minimize.h"
#include "base/error.h"
#include "base/random.h"
#include "base/sized.h"
#include "core/puzzle.h"

#include <nonet/research.h>

/* Any other solution would differ in this cell, so it is enough to look for one that does. */
bool nn_drop_if_spare(nonet_solver *solver, nonet_puzzle *puzzle, int cell, struct nn_work *work) {
    struct nn_cell before = puzzle->cells[cell];
    if (!before.given || !nn_may_go_on(work))
        return false;
    nn_reset_cell(puzzle, cell, 0);
    puzzle->cells[cell].candidates ^= nn_digit(before.given);
    nonet_solve_options options = nn_options_for(work, 1);
    nonet_result result = NONET_RESULT;
    work->status = nonet_solve(solver, puzzle, &options, NULL, &result, NULL);
    bool is_spare = result.verdict == NONET_NONE;
    nn_reset_cell(puzzle, cell, 0);
    if (!is_spare)
        puzzle->cells[cell] = before;
    return is_spare;
}

/* A given that is needed stays needed as others go, so one turn each is enough. */
void nn_drop_spare_givens(nonet_solver *solver, nonet_puzzle *puzzle, uint64_t *random, struct nn_work *work) {
    int untried[NN_MAX_CELLS], count = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].given)
            untried[count++] = cell;
    while (count) {
        int *next = &untried[nn_random_below(random, count)];
        nn_drop_if_spare(solver, puzzle, *next, work);
        *next = untried[--count];
    }
}

static void copy_minimal(nonet_solver *solver, const nonet_puzzle *puzzle, uint64_t seed, struct nn_work *work,
                         nonet_puzzle **out) {
    nonet_puzzle *trial;
    work->status = nn_copy_as_read(puzzle, &trial);
    if (work->status)
        return;
    nn_drop_spare_givens(solver, trial, &seed, work);
    if (!nn_has_ended(work))
        work->status = nonet_puzzle_copy(puzzle, out);
    for (int cell = 0; *out && cell < nn_cell_count(puzzle); cell++)
        (*out)->cells[cell] = trial->cells[cell];
    nonet_puzzle_free(trial);
}

nonet_status nonet_minimize(nonet_solver *solver, const nonet_puzzle *puzzle,
                            const nonet_minimize_options *options, nonet_puzzle **out, nonet_verdict *verdict,
                            nonet_error *error) {
    *out = NULL;
    nonet_minimize_options own;
    nn_import(&own, sizeof own, options);
    struct nn_work work = {.stop = own.stop, .context = own.context};
    nonet_solve_options solve_options = nn_options_for(&work, 2);
    nonet_result result = NONET_RESULT;
    work.status = nn_lacks_size(options) ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE)
                                         : nonet_solve(solver, puzzle, &solve_options, NULL, &result, error);
    if (!work.status && result.verdict == NONET_UNIQUE)
        copy_minimal(solver, puzzle, own.seed, &work, out);
    if (verdict)
        *verdict = nn_has_ended(&work) ? NONET_STOPPED : result.verdict;
    return work.status == NONET_ENOMEM ? nn_out_of_memory(error) : work.status;
}
