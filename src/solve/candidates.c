/* The digits that each cell takes in some solution. Each candidate is tried in turn, unless a solution has
 * already shown it: one solution proves a digit in every cell, and a refuted candidate stays struck for the
 * later trials. To need few solutions, the search prefers digits that are not yet proved, and each solution is
 * also tried with its digits renamed. A puzzle that has only a few solutions needs no trials. */
#include "base/error.h"
#include "base/sized.h"
#include "solve/plain.h"
#include "solve/renaming.h"
#include "solve/solve.h"

#include <string.h>

struct survey {
    nonet_solver *solver;
    nonet_solve_options options;
    nonet_result totals;
    int cell_count;
    nn_digits *proved, unproved[NN_MAX_CELLS];
    uint8_t latest[NN_MAX_CELLS]; /* The solution that a search found last. */
    nonet_status status;
    nonet_error *error;
};

static bool stop_with_totals(void *context, const nonet_result *so_far) {
    const struct survey *survey = context;
    nonet_result totals = survey->totals;
    nn_add_work(&totals, so_far);
    return survey->options.stop && survey->options.stop(survey->options.context, &totals);
}

static bool going(const struct survey *survey) {
    return !survey->status && survey->totals.verdict != NONET_STOPPED;
}

/* Takes a solution as proof, if it shows anything new. Returns whether the survey goes on. */
static bool take_proof(void *context, const uint8_t *digits) {
    struct survey *survey = context;
    nn_digits news = 0;
    for (int cell = 0; cell < survey->cell_count; cell++) {
        news |= nn_digit(digits[cell]) & ~survey->proved[cell];
        survey->proved[cell] |= nn_digit(digits[cell]);
        survey->unproved[cell] = ~survey->proved[cell];
    }
    survey->totals.solutions += news != 0;
    if (news && survey->options.on_solution && !survey->options.on_solution(survey->options.context, digits))
        survey->totals.verdict = NONET_STOPPED;
    return going(survey);
}

/* The caller may always stop at the end of a search, so that a bound on the guesses cuts the survey at the same
 * place however often the engine asks. */
static void run_search(struct survey *survey, const nonet_puzzle *puzzle, struct nn_search *search) {
    survey->status = nn_solve(survey->solver, puzzle, search, survey->error);
    if (survey->status || search->result.verdict == NONET_STOPPED || stop_with_totals(survey, &search->result))
        survey->totals.verdict = NONET_STOPPED;
    nn_add_work(&survey->totals, &search->result);
}

/* Solves a position, and takes its first solution as proof. */
static nonet_verdict take_solution(struct survey *survey, const nonet_puzzle *puzzle, uint64_t limit) {
    struct nn_search search =
        nn_search_new(&NONET_SOLVE_OPTIONS(.limit = limit, .stop = stop_with_totals, .context = survey,
                                           .method = survey->options.method),
                      survey->latest);
    search.preferred = survey->totals.solutions ? survey->unproved : NULL;
    run_search(survey, puzzle, &search);
    if (going(survey) && search.result.solutions)
        take_proof(survey, survey->latest);
    return going(survey) ? search.result.verdict : NONET_STOPPED;
}

/* Returns whether those were all. One search through them costs about as much as to refute one candidate, and
 * a draft that is nearly finished has thousands to refute. */
static bool take_first_solutions(struct survey *survey, const nonet_puzzle *puzzle) {
    enum { MOST_LISTED = 256 };
    struct nn_search search = nn_search_new(
        &NONET_SOLVE_OPTIONS(.limit = MOST_LISTED, .on_solution = take_proof, .stop = stop_with_totals,
                             .context = survey, .method = survey->options.method),
        NULL);
    run_search(survey, puzzle, &search);
    return going(survey) && search.result.solutions < MOST_LISTED;
}

/* `trial` is a copy of a solvable position. It loses the candidates that singles or trials rule out. */
static void try_candidates(struct survey *survey, const struct nn_model *model, nonet_puzzle *trial) {
    nn_digits allowed[NN_MAX_CELLS];
    nn_plain_start(model, trial, allowed);
    for (int cell = 0; cell < survey->cell_count; cell++)
        trial->cells[cell].candidates = allowed[cell];
    bool renames = !nn_is_classic(trial); /* The 9x9 kernel finds a solution sooner than one is checked. */
    for (int cell = 0; cell < survey->cell_count; cell++) {
        struct nn_cell *at = &trial->cells[cell];
        for (nn_digits untried; going(survey) && (untried = at->candidates & ~survey->proved[cell]);
             at->entry = 0) {
            at->entry = (uint8_t)nn_lowest_digit(untried);
            survey->totals.guesses++;
            if (take_solution(survey, trial, 1) != NONET_SOLVED)
                at->candidates &= ~nn_digit(at->entry);
            else if (renames)
                nn_find_renamings(model, allowed, survey->latest, take_proof, survey);
        }
    }
}

static void survey_the_rest(struct survey *survey, const nonet_puzzle *puzzle) {
    /* The 9x9 kernel's trials cost next to nothing. */
    if (!nn_is_classic(puzzle) && (take_first_solutions(survey, puzzle) || !going(survey)))
        return;
    struct nn_model model;
    nonet_puzzle *trial = NULL;
    if (nn_model_build(puzzle, &model) || nn_copy_as_read(puzzle, &trial))
        survey->status = nn_out_of_memory(survey->error);
    else
        try_candidates(survey, &model, trial);
    nonet_puzzle_free(trial);
    nn_model_free(&model);
}

nonet_status nonet_candidates(nonet_solver *solver, const nonet_puzzle *puzzle,
                              const nonet_solve_options *options, uint32_t *candidates, nonet_result *result,
                              nonet_error *error) {
    struct survey survey = {.solver = solver,
                            .totals = NONET_RESULT,
                            .cell_count = nn_cell_count(puzzle),
                            .proved = candidates,
                            .error = error};
    nn_import(&survey.options, sizeof survey.options, options);
    memset(candidates, 0, (size_t)nn_cell_count(puzzle) * sizeof *candidates);
    if (nn_lacks_size(options) || nn_lacks_size(result))
        survey.status = nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE);
    else
        survey.totals.verdict = take_solution(&survey, puzzle, 2);
    if (survey.totals.verdict == NONET_MULTIPLE)
        survey_the_rest(&survey, puzzle);
    return nn_report(survey.status, &survey.totals, result);
}
