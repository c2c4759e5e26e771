/* Trial-and-error depth. The kernel does depth 1 whole; each depth above it tries one candidate at a time.
 *
 * A removal never spoils another, so the order of the trials decides only how long they take. */
#include "base/error.h"
#include "base/sized.h"
#include "core/model.h"
#include "core/rules/descriptor.h"
#include "solve/depth/trials.h"
#include "solve/plain.h"
#include "solve/solver.h"

#include <nonet/depth.h>

#include <stdlib.h>
#include <string.h>

struct inquiry {
    const struct nn_kernel *kernel;
    nonet_depth_options options;
    struct nn_trials trials;
    bool stopped;
};

/* A position is a flag for each candidate. After a contradiction, none is left. */
struct position {
    bool *is_left;
    bool *is_true; /* Optional: the solution, whose candidates it is useless to try. */
    bool *is_safe; /* Assuming it has led to no contradiction, since the last removal. */
    bool *trial;   /* Room for the position under an assumption, and for those below that. */
};

enum { FLAGS_FOR_A_DEPTH = 2 };

static struct position position_at(const struct nn_trials *trials, bool *memory) {
    size_t count = (size_t)trials->candidates;
    return (struct position){
        .is_left = memory, .is_safe = memory + count, .trial = memory + FLAGS_FOR_A_DEPTH * count};
}

static int left_in_cell(const struct nn_trials *trials, const bool *is_left, int cell) {
    int count = 0;
    for (int i = trials->first[cell]; i < trials->first[cell + 1]; i++)
        count += is_left[i];
    return count;
}

static bool is_solved(const struct nn_trials *trials, const bool *is_left) {
    for (int cell = 0; cell < trials->cells; cell++)
        if (left_in_cell(trials, is_left, cell) != 1)
            return false;
    return true;
}

static void narrow(struct inquiry *inquiry, const struct position *position, int depth);

/* Whether assuming a cell's candidate leads to a contradiction at this depth. If not, neither does any
 * candidate that the assumption places. */
static bool is_refuted(struct inquiry *inquiry, const struct position *position, int cell, int candidate,
                       int depth) {
    const struct nn_trials *trials = &inquiry->trials;
    struct position trial = position_at(trials, position->trial);
    memcpy(trial.is_left, position->is_left, (size_t)trials->candidates);
    for (int i = trials->first[cell]; i < trials->first[cell + 1]; i++)
        trial.is_left[i] = i == candidate;
    narrow(inquiry, &trial, depth);
    if (!trial.is_left[candidate])
        return true;
    for (int other = 0; other < trials->cells; other++)
        if (left_in_cell(trials, trial.is_left, other) == 1)
            for (int i = trials->first[other]; i < trials->first[other + 1]; i++)
                position->is_safe[i] |= trial.is_left[i];
    return false;
}

/* Returns whether the cell lost a candidate. */
static bool try_cell(struct inquiry *inquiry, const struct position *position, int cell, int depth) {
    const struct nn_trials *trials = &inquiry->trials;
    bool has_lost = false;
    for (int i = trials->first[cell]; i < trials->first[cell + 1] && !inquiry->stopped; i++) {
        if (!position->is_left[i] || position->is_safe[i] || (position->is_true && position->is_true[i]) ||
            !is_refuted(inquiry, position, cell, i, depth - 1))
            continue;
        has_lost = true;
        position->is_left[i] = false;
        narrow(inquiry, position, 1);
        memset(position->is_safe, false, (size_t)trials->candidates);
    }
    return has_lost;
}

/* Removes every candidate that trial and error of this depth can. Cells with few go first, since a removal
 * there does most. */
static void narrow(struct inquiry *inquiry, const struct position *position, int depth) {
    const struct nn_trials *trials = &inquiry->trials;
    inquiry->kernel->try_all(trials, position->is_left);
    inquiry->stopped |= inquiry->options.stop && inquiry->options.stop(inquiry->options.context);
    if (depth == 1)
        return;
    memset(position->is_safe, false, (size_t)trials->candidates);
    for (bool has_lost = true; has_lost && !inquiry->stopped;) {
        has_lost = false;
        for (int size = 2; size <= NONET_MAX_SIZE; size++)
            for (int cell = 0; cell < trials->cells; cell++)
                if (left_in_cell(trials, position->is_left, cell) == size)
                    has_lost |= try_cell(inquiry, position, cell, depth);
    }
}

static void mark_solution(const struct nn_model *model, const nn_digits *digits, const uint8_t *solution,
                          bool *is_true) {
    for (int cell = 0; cell < model->cell_count; cell++)
        for (nn_digits rest = nn_several_digits(digits[cell]) ? digits[cell] : 0; rest; rest &= rest - 1)
            *is_true++ = nn_lowest_digit(rest) == solution[cell];
}

/* For a position in which singles have run out. Each depth goes on from where the last one stuck. */
static nonet_status deepen(struct inquiry *inquiry, const struct nn_model *model, const nn_digits *digits,
                           const uint8_t *solution, int *depth) {
    const struct nn_trials *trials = &inquiry->trials;
    /* Each assumption fills a cell, so they nest no deeper than there are cells. */
    size_t count = (size_t)trials->candidates, depths = (size_t)trials->cells + 1;
    bool *memory = malloc((1 + FLAGS_FOR_A_DEPTH * depths) * count);
    if (!memory)
        return NONET_ENOMEM;
    struct position position = position_at(trials, memory + count);
    position.is_true = memory;
    mark_solution(model, digits, solution, position.is_true);
    memset(position.is_left, true, count);
    for (*depth = 1; (uint64_t)*depth != inquiry->options.limit; ++*depth) {
        narrow(inquiry, &position, *depth);
        if (inquiry->stopped || is_solved(trials, position.is_left))
            break;
    }
    free(memory);
    return NONET_OK;
}

static nonet_status check_units(const struct nn_model *model, nonet_error *error) {
    for (const struct nn_constraint *rule = model->constraints; rule < model->constraints + model->count;
         rule++)
        if (rule->kind != NN_DIGITS && (rule->kind != NN_DISTINCT || rule->cell_count != model->digits))
            return nn_fail(error, NONET_EUNSUPPORTED,
                           "depth is defined only for units that hold every digit, and not for %s%s%s",
                           rule->rule ? "the " : "a smaller region",
                           rule->rule ? nn_rule_title(rule->rule) : "", rule->rule ? " rule" : "");
    return NONET_OK;
}

static nonet_status measure(struct inquiry *inquiry, const nonet_puzzle *puzzle, const uint8_t *solution,
                            int *depth, nonet_error *error) {
    struct nn_model model;
    if (nn_model_build(puzzle, &model))
        return nn_out_of_memory(error);
    nn_digits digits[NN_MAX_CELLS];
    nonet_status status = check_units(&model, error);
    if (!status && nn_plain_start(&model, puzzle, digits) && nn_plain_choose(&model, digits) >= 0) {
        if (nn_trials_build(&model, digits, &inquiry->trials) ||
            deepen(inquiry, &model, digits, solution, depth))
            status = nn_out_of_memory(error);
        nn_trials_free(&inquiry->trials);
    }
    nn_model_free(&model);
    return status;
}

static bool ask_caller(void *context, const nonet_result *so_far) {
    (void)so_far;
    const nonet_depth_options *options = context;
    return options->stop && options->stop(options->context);
}

nonet_status nonet_depth(nonet_solver *solver, const nonet_puzzle *puzzle, const nonet_depth_options *options,
                         nonet_depth_result *result, nonet_error *error) {
    struct inquiry inquiry = {.kernel = solver->classic.kernel};
    nn_import(&inquiry.options, sizeof inquiry.options, options);
    uint8_t solution[NN_MAX_CELLS];
    nonet_result solved = NONET_RESULT;
    nonet_status status =
        nn_lacks_size(options) || nn_lacks_size(result)
            ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE)
            : nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.stop = ask_caller, .context = &inquiry.options),
                          solution, &solved, error);
    nonet_depth_result ours = {.verdict = solved.verdict};
    if (!status && ours.verdict == NONET_UNIQUE)
        status = measure(&inquiry, puzzle, solution, &ours.depth, error);
    if (status || inquiry.stopped)
        ours = (nonet_depth_result){.verdict = NONET_STOPPED};
    nn_export(result, &ours, sizeof ours);
    return status;
}
