/* Exact counts, whole or in pieces. */
#include "solve/count/count.h"
#include "base/error.h"
#include "base/number.h"
#include "base/sized.h"
#include "core/peers.h"
#include "solve/count/piece.h"
#include "solve/methods.h"
#include "solve/solver.h"
#include "solve/unread.h"
#include "solve/whole.h"

#include <stdlib.h>

/* ---- Which way ---- */

/* Marks that leave out only what the placed digits rule out say nothing. */
static bool marks_matter(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < 81; cell++) {
        nn_digits struck = nn_placed(puzzle, cell) ? 0 : nn_all_digits(9) & ~nn_allowed(puzzle, cell);
        for (int other = 0; struck && other < 81; other++)
            if (nn_placed(puzzle, other) && nn_share_classic_house(cell, other))
                struck &= ~nn_allowed(puzzle, other);
        if (struck)
            return true;
    }
    return false;
}

bool nn_suits_bands(const nonet_puzzle *puzzle, const char *method) {
    return nn_find_method(method) == nn_find_method(NULL) && nn_is_classic(puzzle) &&
           !nn_must_be_solved_whole(puzzle) && !marks_matter(puzzle);
}

static nonet_status plan_bands(const nonet_puzzle *puzzle, struct nn_bands **out, nonet_error *error) {
    uint8_t digits[81];
    for (int cell = 0; cell < 81; cell++)
        digits[cell] = (uint8_t)nn_placed(puzzle, cell);
    return nn_plan_bands(digits, out) ? nn_out_of_memory(error) : NONET_OK;
}

/* ---- One call ---- */

struct count {
    nonet_solver *solver;
    nonet_count_options options;
    nonet_tally tally;
    nonet_error *error;
};

static nonet_status begin(struct count *count, const nonet_count_options *options, const nonet_tally *result) {
    nn_import(&count->options, sizeof count->options, options);
    count->tally = NONET_TALLY;
    if (nn_lacks_size(options) || nn_lacks_size(result) || nn_lacks_size(count->options.work))
        return nn_fail(count->error, NONET_EINVAL, NN_LACKS_SIZE);
    nn_export(count->options.work, &NONET_RESULT, sizeof(nonet_result));
    return NONET_OK;
}

static nonet_status end(struct count *count, nonet_status status, nonet_tally *result) {
    if (status)
        count->tally = (nonet_tally){.verdict = NONET_STOPPED};
    count->tally.done = count->tally.verdict == NONET_STOPPED ? count->tally.done : 1;
    nn_export(result, &count->tally, sizeof count->tally);
    return status;
}

void nn_raise_tally(nonet_tally *tally, nonet_number solutions, nonet_number limit) {
    if (nn_is_less(tally->solutions, solutions))
        tally->solutions = solutions;
    tally->at_limit = nn_reaches(tally->solutions, limit);
    if (tally->at_limit)
        tally->solutions = limit;
}

static void raise_tally(struct count *count, nonet_number solutions) {
    nn_raise_tally(&count->tally, solutions, count->options.limit);
}

static bool should_stop(const struct count *count) {
    return count->options.stop && count->options.stop(count->options.context, &count->tally);
}

static bool watch_visits(void *context, const nonet_result *so_far) {
    raise_tally(context, nn_number(so_far->solutions));
    return should_stop(context);
}

/* Up to the caller's limit, or `most` if that is less. */
static nonet_status visit(struct count *count, const nonet_puzzle *puzzle, uint64_t most) {
    nonet_solve_options options =
        NONET_SOLVE_OPTIONS(.limit = nn_limit_within(count->options.limit, most), .stop = watch_visits,
                            .context = count, .method = count->options.method);
    nonet_result result = NONET_RESULT;
    nonet_status status = nonet_solve(count->solver, puzzle, &options, NULL, &result, count->error);
    raise_tally(count, nn_number(result.solutions));
    count->tally.verdict = result.verdict;
    nn_export(count->options.work, &result, sizeof result);
    return status;
}

static nonet_status sum_pieces(struct count *count, const struct nn_bands *plan, size_t first, size_t pieces) {
    nonet_solver *solver = count->solver;
    if (!solver->piece)
        solver->piece = aligned_alloc(_Alignof(struct nn_piece), sizeof *solver->piece);
    if (!solver->piece)
        return nn_out_of_memory(count->error);
    nonet_number sum = nn_number(0);
    size_t steps = (size_t)nn_steps_of_piece(plan);
    for (size_t step = 0; step < pieces * steps && !count->tally.at_limit; step++) {
        count->tally.done = (double)step / (double)(pieces * steps);
        if (should_stop(count)) {
            count->tally.verdict = NONET_STOPPED;
            return NONET_OK;
        }
        if (step % steps == 0)
            nn_begin_piece(solver->piece, plan, first + step / steps);
        sum = nonet_number_add(sum, nn_sum_step(solver->classic.kernel, solver->piece, (int)(step % steps)));
        raise_tally(count, sum);
    }
    count->tally.verdict =
        nn_verdict_of(nn_at_most(count->tally.solutions, 2), nn_limit_within(count->options.limit, 2));
    return NONET_OK;
}

static nonet_status count_whole(struct count *count, const nonet_puzzle *puzzle) {
    if (!nn_suits_bands(puzzle, count->options.method))
        return visit(count, puzzle, NONET_NO_LIMIT);
    nonet_status status = visit(count, puzzle, NN_FEW_SOLUTIONS);
    const nonet_tally *few = &count->tally;
    if (status || few->verdict == NONET_STOPPED || few->at_limit || few->solutions.low < NN_FEW_SOLUTIONS)
        return status;
    struct nn_bands *plan;
    status = plan_bands(puzzle, &plan, count->error);
    if (!status)
        status = plan ? sum_pieces(count, plan, 0, plan->pieces) : visit(count, puzzle, NONET_NO_LIMIT);
    free(plan);
    return status;
}

nonet_status nonet_count(nonet_solver *solver, const nonet_puzzle *puzzle, const nonet_count_options *options,
                         nonet_tally *result, nonet_error *error) {
    struct count count = {.solver = solver, .error = error};
    nonet_status status = begin(&count, options, result);
    return end(&count, status ? status : count_whole(&count, puzzle), result);
}

/* ---- Pieces ---- */

struct nonet_pieces {
    size_t count;
    struct nn_bands *plan; /* If this is NULL, each piece is a position to visit. */
    nonet_puzzle **positions;
};

static nonet_status cut(nonet_pieces *pieces, const nonet_puzzle *puzzle, const char *method, size_t room,
                        nonet_error *error) {
    if (nn_suits_bands(puzzle, method) && plan_bands(puzzle, &pieces->plan, error))
        return NONET_ENOMEM;
    if (pieces->plan) {
        pieces->count = pieces->plan->pieces;
        return NONET_OK;
    }
    pieces->positions = calloc(room, sizeof(nonet_puzzle *));
    if (!pieces->positions || nonet_split(puzzle, pieces->positions, room, &pieces->count))
        return nn_out_of_memory(error);
    return NONET_OK;
}

nonet_status nonet_pieces_new(const nonet_puzzle *puzzle, const char *method, size_t room, nonet_pieces **out,
                              nonet_error *error) {
    *out = NULL;
    if (!room)
        return nn_fail(error, NONET_EINVAL, "a count needs room for at least one piece");
    if (nn_check_excusable(puzzle, error))
        return NONET_EUNSUPPORTED;
    if (nn_check_regions(puzzle, error))
        return NONET_EINVAL;
    nonet_pieces *pieces = calloc(1, sizeof *pieces);
    nonet_status status = pieces ? cut(pieces, puzzle, method, room, error) : nn_out_of_memory(error);
    if (status)
        nonet_pieces_free(pieces);
    else
        *out = pieces;
    return status;
}

void nonet_pieces_free(nonet_pieces *pieces) {
    if (!pieces)
        return;
    for (size_t i = 0; pieces->positions && i < pieces->count; i++)
        nonet_puzzle_free(pieces->positions[i]);
    free(pieces->positions);
    free(pieces->plan);
    free(pieces);
}

size_t nonet_pieces_count(const nonet_pieces *pieces) { return pieces->count; }

nonet_status nonet_count_piece(nonet_solver *solver, const nonet_pieces *pieces, size_t index,
                               const nonet_count_options *options, nonet_tally *result, nonet_error *error) {
    struct count count = {.solver = solver, .error = error};
    nonet_status status = begin(&count, options, result);
    if (!status && index >= pieces->count)
        status = nn_fail(error, NONET_EINVAL, "there is no piece %zu among %zu", index, pieces->count);
    if (!status)
        status = pieces->plan ? sum_pieces(&count, pieces->plan, index, 1)
                              : visit(&count, pieces->positions[index], NONET_NO_LIMIT);
    return end(&count, status, result);
}
