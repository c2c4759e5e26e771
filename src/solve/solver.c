/* The public entry points: each picks the engine that suits the puzzle. */
#include "solve/solver.h"
#include "base/error.h"
#include "base/sized.h"
#include "solve/dispatch.h"
#include "solve/general.h"
#include "solve/grid_text.h"
#include "solve/methods.h"
#include "solve/ruled.h"
#include "solve/solve.h"
#include "solve/unread.h"
#include "solve/whole.h"

#include <stdlib.h>
#include <string.h>

static bool is_complete(const nonet_ipasir *ipasir) {
    return ipasir->init && ipasir->release && ipasir->add && ipasir->solve && ipasir->val &&
           ipasir->set_terminate;
}

nonet_status nonet_solver_new(const nonet_solver_options *options, nonet_solver **out, nonet_error *error) {
    nonet_solver_options wanted;
    nn_import(&wanted, sizeof wanted, options);
    *out = NULL;
    if (nn_lacks_size(options) || nn_lacks_size(wanted.ipasir) || nn_lacks_size(wanted.ilp))
        return nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE);
    nonet_ipasir ipasir;
    nn_import(&ipasir, sizeof ipasir, wanted.ipasir);
    if (wanted.ipasir && !is_complete(&ipasir))
        return nn_fail(error, NONET_EINVAL, "the ipasir table lacks a function; all are needed");
    nonet_ilp ilp;
    nn_import(&ilp, sizeof ilp, wanted.ilp);
    if (wanted.ilp && !(ilp.init && ilp.release && ilp.add_row && ilp.solve))
        return nn_fail(error, NONET_EINVAL, "the ilp table lacks a function; all are needed");
    const struct nn_kernel *kernel = NULL;
    nonet_status status = nn_find_kernel(wanted.kernel, &kernel);
    if (status == NONET_EINVAL)
        return nn_fail(error, status, "there is no kernel '%.100s'; it may be generic, avx2, avx512 or neon",
                       wanted.kernel);
    if (status)
        return nn_fail(error, status, "the %s kernel cannot run on this processor", wanted.kernel);
    *out = calloc(1, sizeof **out);
    if (!*out)
        return nn_out_of_memory(error);
    (*out)->classic.kernel = kernel;
    (*out)->ipasir = ipasir;
    (*out)->ilp = ilp;
    return NONET_OK;
}

void nonet_solver_free(nonet_solver *solver) {
    if (!solver)
        return;
    free(solver->classic.workspace);
    free(solver->piece);
    free(solver);
}

const char *nonet_solver_kernel(const nonet_solver *solver) { return solver->classic.kernel->name; }

/* For one verdict the general engine is done before the batch kernel has filled its lanes. */
static bool is_count_for_lanes(const nonet_puzzle *puzzle, const struct nn_search *search, char grid[81]) {
    return search->options.limit > 2 && !search->solution && !search->options.on_solution &&
           nn_fits_batch_kernel(puzzle) && nn_to_grid(puzzle, grid);
}

static nonet_status check_request(const nonet_solver *solver, const nonet_puzzle *puzzle, const char *name,
                                  nonet_error *error) {
    const struct nn_method *method = nn_find_method(name);
    if (!method)
        return nn_fail(error, NONET_EINVAL, "there is no method '%.100s'", name);
    if ((method->needs_ipasir && !solver->ipasir.init) || (method->needs_ilp && !solver->ilp.init))
        return nn_fail(error, NONET_EUNSUPPORTED, "the %s method needs a solver that was given an %s table",
                       name, method->needs_ilp ? "ilp" : "ipasir");
    return nn_check_method(method, puzzle, error);
}

/* Once a request has been checked, the engines have no more to say than their status. */
static nonet_status put_in_words(nonet_status status, nonet_error *error) {
    return status ? nn_fail(error, status, "%s", nonet_status_text(status)) : NONET_OK;
}

static nonet_status solve_by_method(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search,
                                    nonet_error *error) {
    const struct nn_method *method = nn_find_method(search->options.method);
    if (!method->solve && nn_is_classic(puzzle)) {
        nonet_status status = nn_classic_solve(&solver->classic, puzzle, search);
        if (status != NONET_MORE)
            return put_in_words(nn_conclude(search, status), error);
    }
    if (nn_check_regions(puzzle, error))
        return NONET_EINVAL;
    char grid[81];
    if (!method->solve && is_count_for_lanes(puzzle, search, grid)) {
        nonet_batch one = NONET_BATCH(.count = 1, .stride = 81, .puzzles = grid, .rules = puzzle);
        return put_in_words(nn_conclude(search, nn_solve_ruled_batch(solver, &one, search)), error);
    }
    return put_in_words(nn_solve_generally(solver, puzzle, search), error);
}

/* Until the proof is complete, the caller must hear of no solution: it may be one of another puzzle. */
static bool stop_without_solutions(void *context, const nonet_result *so_far) {
    const nonet_solve_options *caller = context;
    nonet_result work = *so_far;
    work.solutions = 0;
    return caller->stop && caller->stop(caller->context, &work);
}

/* A search for two solutions on the way to the caller's, with the fastest method and the caller's stop. */
static struct nn_search new_proof(struct nn_search *search, uint8_t *solution) {
    return nn_search_new(&NONET_SOLVE_OPTIONS(.stop = stop_without_solutions, .context = &search->options),
                         solution);
}

static nonet_status solve_without_entries(nonet_solver *solver, const nonet_puzzle *puzzle, bool with_marks,
                                          struct nn_search *proof, nonet_error *error) {
    nonet_puzzle *start;
    if (nn_copy_as_read(puzzle, &start))
        return nn_out_of_memory(error);
    for (int cell = 0; cell < nn_cell_count(start); cell++) {
        nn_reset_cell(start, cell, puzzle->cells[cell].given);
        if (with_marks)
            start->cells[cell].candidates = puzzle->cells[cell].candidates;
    }
    *proof = nn_search_new(&proof->options, proof->solution);
    nonet_status status = solve_by_method(solver, start, proof, error);
    nonet_puzzle_free(start);
    return status;
}

/* The puzzle as its setter left it. Marks may be the player's or the setter's, so they count only if the givens
 * are not enough. */
static nonet_status solve_without_moves(nonet_solver *solver, const nonet_puzzle *puzzle,
                                        struct nn_search *proof, nonet_error *error) {
    nonet_status status = solve_without_entries(solver, puzzle, false, proof, error);
    if (!status && proof->result.verdict == NONET_MULTIPLE)
        status = solve_without_entries(solver, puzzle, true, proof, error);
    return status;
}

/* To the engines an entry hides its cell's marks, which is right if they are the player's. But a Sukaku has no
 * solution with an entry that its marks forbid. A position that fails anyway keeps its own verdict. */
static nonet_status solve_position(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search,
                                   nonet_error *error) {
    if (nn_has_entry_against_marks(puzzle)) {
        struct nn_search proof = new_proof(search, NULL);
        nonet_status status = solve_by_method(solver, puzzle, &proof, error);
        if (!status && !proof.stopped && proof.result.solutions)
            status = solve_without_entries(solver, puzzle, false, &proof, error);
        search->stopped = proof.stopped;
        if (status || proof.stopped || proof.result.verdict == NONET_MULTIPLE)
            return nn_conclude(search, status);
    }
    return solve_by_method(solver, puzzle, search, error);
}

static bool position_allows(const nonet_puzzle *puzzle, const uint8_t *solution) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!(nn_allowed(puzzle, cell) & nn_digit(solution[cell])))
            return false;
    return true;
}

static nonet_status solve_in_doubt(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search,
                                   nonet_error *error) {
    uint8_t solution[NN_MAX_CELLS];
    struct nn_search proof = new_proof(search, solution);
    nonet_status status = nn_check_excusable(puzzle, error);
    if (!status)
        status = solve_without_moves(solver, puzzle, &proof, error);
    search->stopped = proof.stopped;
    if (!status && !proof.stopped)
        status = nn_check_excused(puzzle, proof.result.solutions, solution, error);
    if (status || proof.stopped)
        return nn_conclude(search, status);
    if (nn_find_method(search->options.method)->solve || !position_allows(puzzle, solution))
        return solve_position(solver, puzzle, search, error);
    /* The proof has done the caller's search as well. */
    nn_add_work(&search->result, &proof.result);
    nn_search_found(search, solution, nn_cell_count(puzzle));
    return nn_conclude(search, NONET_OK);
}

nonet_status nn_solve(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search,
                      nonet_error *error) {
    nonet_status status = check_request(solver, puzzle, search->options.method, error);
    if (status)
        return status;
    return nn_is_in_doubt(puzzle) ? solve_in_doubt(solver, puzzle, search, error)
                                  : solve_position(solver, puzzle, search, error);
}

nonet_status nonet_solve(nonet_solver *solver, const nonet_puzzle *puzzle, const nonet_solve_options *options,
                         uint8_t *solution, nonet_result *result, nonet_error *error) {
    struct nn_search search = nn_search_new(options, solution);
    nonet_status status = nn_lacks_size(options) || nn_lacks_size(result)
                              ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE)
                              : nn_solve(solver, puzzle, &search, error);
    return nn_report(status, &search.result, result);
}

static const char *fault_of_batch(const nonet_batch *batch, const nonet_solve_options *options) {
    const struct nn_method *method = nn_find_method(options->method);
    if (batch->stride < 81)
        return "the stride of a batch is at least 81";
    if (batch->count && !batch->puzzles)
        return "the batch has a count but no puzzles";
    if (batch->rules && nn_cell_count(batch->rules) != 81)
        return "the rules of a batch are those of a 9x9 puzzle";
    if (options->on_solution)
        return "a batch takes no on_solution callback";
    return !method || method->solve ? "a batch takes no method but auto" : NULL;
}

static nonet_status solve_batch(nonet_solver *solver, const nonet_batch *batch, struct nn_search *search,
                                nonet_error *error) {
    if (batch->rules && nn_check_rules_are_whole(batch->rules, error))
        return NONET_EUNSUPPORTED;
    if (!batch->rules || nn_is_classic(batch->rules))
        return put_in_words(nn_classic_solve_batch(&solver->classic, *batch, search), error);
    nonet_status status = nn_check_regions(batch->rules, error);
    return status ? status : put_in_words(nn_solve_ruled_batch(solver, batch, search), error);
}

nonet_status nonet_solve_batch(nonet_solver *solver, const nonet_batch *batch,
                               const nonet_solve_options *options, nonet_result *totals, nonet_error *error) {
    nonet_batch ours;
    nn_import(&ours, sizeof ours, batch);
    if (!ours.stride)
        ours.stride = 81;
    struct nn_search search = nn_search_new(options, NULL);
    const char *fault = nn_lacks_size(batch) || nn_lacks_size(options) || nn_lacks_size(totals)
                            ? NN_LACKS_SIZE
                            : fault_of_batch(&ours, &search.options);
    nonet_status status =
        fault ? nn_fail(error, NONET_EINVAL, "%s", fault) : solve_batch(solver, &ours, &search, error);
    if (status && ours.verdicts)
        memset(ours.verdicts, NONET_STOPPED, ours.count);
    if (status && ours.counts)
        memset(ours.counts, 0, ours.count * sizeof *ours.counts);
    return nn_report(status, &search.result, totals);
}
