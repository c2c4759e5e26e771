/* Filters: the tests that take only the solver, for one puzzle and for a batch. */
#include "base/error.h"
#include "base/sized.h"
#include "core/extras.h"
#include "logic/reasoner.h"
#include "research/criteria.h"
#include "research/minimize.h"
#include "solve/grid_text.h"
#include "solve/unread.h"

#include <stdlib.h>
#include <string.h>

static nonet_judgment judgment_of(bool passes, const struct nn_work *work) {
    return nn_has_ended(work) ? NONET_UNDECIDED : passes ? NONET_PASSES : NONET_FAILS;
}

static nonet_status conclude(const struct nn_work *work, nonet_error *error) {
    return work->status == NONET_ENOMEM ? nn_out_of_memory(error) : work->status;
}

/* ---- One puzzle ---- */

static bool has_verdict(nonet_solver *solver, const nonet_puzzle *puzzle, unsigned verdicts,
                        struct nn_work *work, nonet_error *error) {
    nonet_solve_options options = nn_options_for(work, 2);
    nonet_result result = NONET_RESULT;
    work->status = nonet_solve(solver, puzzle, &options, NULL, &result, error);
    return verdicts >> result.verdict & 1;
}

static bool is_minimal(nonet_solver *solver, nonet_puzzle *puzzle, struct nn_work *work) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (nn_drop_if_spare(solver, puzzle, cell, work))
            return false;
    return true;
}

static bool passes(nonet_reasoner *reasoner, const nonet_puzzle *puzzle, const struct nn_criteria *criteria,
                   struct nn_work *work, nonet_error *error) {
    if (!nn_allows_clues(criteria, nn_count_givens(puzzle)))
        return false;
    if (criteria->verdicts && !has_verdict(reasoner->solver, puzzle, criteria->verdicts, work, error))
        return false;
    if (!criteria->minimal && !nn_tests_difficulty(criteria))
        return true;
    nonet_puzzle *trial;
    work->status = nn_copy_as_read(puzzle, &trial);
    bool has_passed = trial && (!criteria->minimal || is_minimal(reasoner->solver, trial, work)) &&
                      nn_has_difficulty(reasoner, trial, criteria, work, error);
    nonet_puzzle_free(trial);
    return has_passed;
}

nonet_status nonet_filter_puzzle(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                                 const nonet_filter *filter, nonet_judgment *judgment, nonet_error *error) {
    struct nn_criteria criteria;
    struct nn_work work = nn_take_filter(filter, &criteria, error);
    *judgment = judgment_of(!work.status && passes(reasoner, puzzle, &criteria, &work, error), &work);
    return conclude(&work, error);
}

/* ---- A batch ---- */

enum { AT_ONCE = 4096 };

/* Some grids of the batch that have passed every test so far. */
struct sieve {
    nonet_reasoner *reasoner;
    struct nn_criteria criteria;
    struct nn_work work;
    nonet_error *error;
    nonet_puzzle *trial; /* Has the batch's rules. */

    size_t count;
    struct survivor {
        const char *grid;
        uint8_t *judgment;
        int next_cell; /* The givens before it have proved needed. */
    } survivors[AT_ONCE];
    char questions[AT_ONCE][81];
    uint8_t verdicts[AT_ONCE];
};

/* Asks a question for each of the first `count` survivors, and fails those whose verdict is not in the set.
 * They change places with the last, and the number that are left is returned. */
static size_t keep_verdicts(struct sieve *sieve, size_t count, unsigned verdicts) {
    nonet_solve_options options = nn_options_for(&sieve->work, 2);
    nonet_batch batch = NONET_BATCH(.count = count, .puzzles = sieve->questions[0], .verdicts = sieve->verdicts,
                                    .rules = sieve->trial);
    if (nn_may_go_on(&sieve->work))
        sieve->work.status = nonet_solve_batch(sieve->reasoner->solver, &batch, &options, NULL, sieve->error);
    if (nn_has_ended(&sieve->work))
        return sieve->count = 0;
    for (size_t i = count; i--;)
        if (!(verdicts >> sieve->verdicts[i] & 1)) {
            *sieve->survivors[i].judgment = NONET_FAILS;
            sieve->survivors[i] = sieve->survivors[--count];
            sieve->survivors[count] = sieve->survivors[--sieve->count];
        }
    return count;
}

static bool find_next_given(struct survivor *survivor) {
    while (survivor->next_cell < 81 && survivor->grid[survivor->next_cell] <= '0')
        survivor->next_cell++;
    return survivor->next_cell < 81;
}

/* Each round takes another given out of every grid that has one left. Those grids are kept at the front. */
static void keep_minimal(struct sieve *sieve) {
    for (size_t open = sieve->count; open; open = keep_verdicts(sieve, open, 1 << NONET_MULTIPLE))
        for (size_t i = 0; i < open;) {
            struct survivor *survivor = &sieve->survivors[i];
            if (find_next_given(survivor)) {
                memcpy(sieve->questions[i], survivor->grid, 81);
                sieve->questions[i++][survivor->next_cell++] = '.';
            } else {
                struct survivor finished = *survivor;
                *survivor = sieve->survivors[--open];
                sieve->survivors[open] = finished;
            }
        }
}

static bool grid_has_difficulty(struct sieve *sieve, const char *grid) {
    if (!nn_tests_difficulty(&sieve->criteria))
        return true;
    nn_from_grid(grid, sieve->trial);
    return nn_has_difficulty(sieve->reasoner, sieve->trial, &sieve->criteria, &sieve->work, sieve->error);
}

static void judge_survivors(struct sieve *sieve) {
    if (sieve->criteria.verdicts) {
        for (size_t i = 0; i < sieve->count; i++)
            memcpy(sieve->questions[i], sieve->survivors[i].grid, 81);
        keep_verdicts(sieve, sieve->count, sieve->criteria.verdicts);
    }
    if (sieve->criteria.minimal)
        keep_minimal(sieve);
    for (const struct survivor *at = sieve->survivors; at < sieve->survivors + sieve->count; at++)
        *at->judgment = (uint8_t)judgment_of(grid_has_difficulty(sieve, at->grid), &sieve->work);
    sieve->count = 0;
}

static void judge_batch(struct sieve *sieve, const nonet_batch *batch, uint8_t *judgments) {
    sieve->count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const char *grid = batch->puzzles + i * batch->stride;
        bool survives = judgments[i] != NONET_FAILS && nn_grid_is_well_formed(grid) &&
                        nn_allows_clues(&sieve->criteria, nn_count_grid_givens(grid));
        judgments[i] = survives ? NONET_UNDECIDED : NONET_FAILS;
        if (survives)
            sieve->survivors[sieve->count++] = (struct survivor){grid, &judgments[i], 0};
        if (sieve->count == AT_ONCE)
            judge_survivors(sieve);
    }
    judge_survivors(sieve);
}

static nonet_status check_batch(const nonet_batch *batch, nonet_error *error) {
    if (!batch->size)
        return nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE);
    if (batch->stride < 81 || (batch->rules && !nn_is_nine_by_nine(&batch->rules->geometry)))
        return nn_fail(error, NONET_EINVAL, "a batch has 9x9 grids, at least 81 bytes apart");
    return batch->rules ? nn_check_rules_are_whole(batch->rules, error) : NONET_OK;
}

nonet_status nonet_filter_grids(nonet_reasoner *reasoner, const nonet_batch *batch, const nonet_filter *filter,
                                uint8_t *judgments, nonet_error *error) {
    nonet_batch own;
    nn_import(&own, sizeof own, batch);
    own.size = batch->size;
    own.stride = own.stride ? own.stride : 81;
    struct nn_criteria criteria;
    struct nn_work work = nn_take_filter(filter, &criteria, error);
    if (work.status || (work.status = check_batch(&own, error)))
        return work.status;
    struct sieve *sieve = malloc(sizeof *sieve);
    if (!sieve)
        return nn_out_of_memory(error);
    sieve->reasoner = reasoner;
    sieve->criteria = criteria;
    sieve->error = error;
    sieve->work = work;
    sieve->work.status =
        own.rules ? nn_copy_as_read(own.rules, &sieve->trial) : nonet_puzzle_new(3, 3, &sieve->trial);
    if (!sieve->work.status)
        judge_batch(sieve, &own, judgments);
    nonet_status status = conclude(&sieve->work, error);
    nonet_puzzle_free(sieve->trial);
    free(sieve);
    return status;
}
