/* What the tests of classic logic share: a reasoner, minimal puzzles, and a listener that checks each step. */
#ifndef NONET_TESTS_WITNESS_H
#define NONET_TESTS_WITNESS_H

#include "base/array.h"
#include "base/random.h"
#include "logic/explain.h"
#include "logic/hint.h"
#include "logic/rate.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#define SANITIZED 1
#elif defined __has_feature
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

struct tools {
    nonet_solver *solver;
    nonet_reasoner *reasoner;
};

static inline int set_up(void **state) {
    struct tools *tools = *state = malloc(sizeof *tools);
    return !tools || nonet_solver_new(NULL, &tools->solver, NULL) ||
           nonet_reasoner_new(tools->solver, &tools->reasoner);
}

static inline int tear_down(void **state) {
    struct tools *tools = *state;
    nonet_reasoner_free(tools->reasoner);
    nonet_solver_free(tools->solver);
    free(tools);
    return 0;
}

static inline bool is_unique(const struct tools *tools, const nonet_puzzle *puzzle, uint8_t *solution) {
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(tools->solver, puzzle, NULL, solution, &result, NULL));
    return result.verdict == NONET_UNIQUE;
}

/* Fills the puzzle with a solution, and then drops givens in a random order while it stays unique. */
static inline nonet_puzzle *minimized(const struct tools *tools, uint64_t *seed, nonet_puzzle *puzzle,
                                      uint8_t *solution) {
    int cells = nn_cell_count(puzzle), order[NN_MAX_CELLS] = {0};
    is_unique(tools, puzzle, solution);
    for (int cell = 0; cell < cells; cell++) {
        int other = nn_random_below(seed, cell + 1);
        order[cell] = order[other];
        order[other] = cell;
        puzzle->cells[cell].given = solution[cell];
    }
    for (int i = 0; i < (cells > 81 ? cells * 11 / 20 : cells); i++) {
        puzzle->cells[order[i]].given = 0;
        if (!is_unique(tools, puzzle, NULL))
            puzzle->cells[order[i]].given = solution[order[i]];
    }
    return puzzle;
}

static inline nonet_puzzle *minimal_puzzle(const struct tools *tools, uint64_t *seed, uint8_t *solution) {
    return minimized(tools, seed, random_puzzle(seed, 3, 3, 81), solution);
}

static inline nonet_rating rating_of(const struct tools *tools, const nonet_puzzle *puzzle, int ceiling) {
    nonet_rating rating = NONET_RATING;
    assert_ok(nn_rate(tools->reasoner, puzzle, &(struct nn_logic_options){.ceiling = ceiling}, &rating, NULL));
    return rating;
}

/* ---- A listener that checks every step, and keeps the first few ---- */

enum { KEPT = 200 };

struct witness {
    const uint8_t *solution;
    int steps, placements, steps_to_follow;
    struct kept_step {
        const struct nn_technique *technique;
        nn_digits removed[81];
        int cell, digit; /* Of a placement. */
    } kept[KEPT];
    struct nn_position last;
};

static inline bool witness_step(void *context, const struct nn_step *step, const struct nn_position *after) {
    struct witness *witness = context;
    witness->last = *after;
    if (step->reason->kind == NN_START)
        return true;
    assert_true(step->effect_count > 0 && step->figure && *step->title &&
                strlen(step->nudge) > strlen("Look at ."));
    assert_true(step->text[0] >= 'A' && step->text[0] <= 'Z' && step->text[strlen(step->text) - 1] == '.');
    assert_null(strstr(step->text, "  "));
    assert_null(strchr(step->text, '\n'));
    struct kept_step kept = {.technique = nn_find_technique(step->reason->name)};
    for (const struct nn_effect *effect = step->effects; effect < step->effects + step->effect_count;
         effect++) {
        if (witness->solution &&
            !!(effect->digits & nn_digit(witness->solution[effect->cell])) != effect->places)
            fail_msg("%s: %s", step->reason->name, step->text);
        witness->placements += effect->places;
        kept.cell = effect->cell;
        kept.digit = effect->places ? nn_lowest_digit(effect->digits) : 0;
        kept.removed[effect->cell % 81] = effect->places ? 0 : effect->digits;
    }
    if (witness->steps < KEPT)
        witness->kept[witness->steps] = kept;
    witness->steps++;
    witness->steps_to_follow = step->steps_to_follow;
    return true;
}

typedef nonet_status logic_call(nonet_reasoner *, const nonet_puzzle *, const struct nn_logic_options *,
                                nonet_verdict *, nonet_error *);

static inline nonet_status watch(const struct tools *tools, logic_call *call, const nonet_puzzle *puzzle,
                                 struct nn_logic_options options, struct witness *witness) {
    witness->steps = witness->placements = 0;
    options.listener = witness_step;
    options.context = witness;
    options.announces_start = true;
    nonet_verdict verdict;
    nonet_status status = call(tools->reasoner, puzzle, &options, &verdict, NULL);
    assert_int_equal(verdict, NONET_UNIQUE);
    return status;
}

static inline void play(nonet_puzzle *puzzle, const struct kept_step *step) {
    if (step->digit)
        puzzle->cells[step->cell].entry = (uint8_t)step->digit;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].candidates &= ~step->removed[cell];
}

static inline const struct nn_technique *hardest_of(const struct witness *path) {
    const struct nn_technique *hardest = nn_technique_at(0);
    for (int i = 0; i < path->steps && i < KEPT; i++)
        hardest = path->kept[i].technique > hardest ? path->kept[i].technique : hardest;
    return hardest;
}

static inline int empty_cells(const nonet_puzzle *puzzle) {
    int count = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        count += !nn_placed(puzzle, cell);
    return count;
}

#endif
