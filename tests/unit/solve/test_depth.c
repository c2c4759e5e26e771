/* Trial-and-error depth on every kernel, against the definition written out plainly. */
#include "base/array.h"
#include "base/random.h"
#include "core/model.h"
#include "solve/dispatch.h"
#include "solve/plain.h"
#include "solve/solver.h"
#include "support/support.h"

#include <string.h>

extern const struct nn_kernel nn_kernel_wide32, nn_kernel_wide64;

/* The puzzle that the forums know as Loki, which has depth 3. */
#define LOKI "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."

/* Strikes from the position what the depth allows. False on a contradiction. */
static bool narrow_plainly(const struct nn_model *model, nonet_puzzle *position, int depth) {
    for (bool changed = true; changed;) {
        changed = false;
        nn_digits digits[NN_MAX_CELLS];
        if (!nn_plain_start(model, position, digits))
            return false;
        for (int cell = 0; cell < model->cell_count; cell++)
            position->cells[cell].candidates = digits[cell];
        for (int cell = 0; depth && !changed && cell < model->cell_count; cell++)
            for (nn_digits rest = nn_several_digits(digits[cell]) ? digits[cell] : 0; rest; rest &= rest - 1) {
                nonet_puzzle *trial;
                assert_ok(nonet_puzzle_copy(position, &trial));
                trial->cells[cell].candidates = rest & -rest;
                if (!narrow_plainly(model, trial, depth - 1)) {
                    position->cells[cell].candidates &= ~(rest & -rest);
                    changed = true;
                }
                nonet_puzzle_free(trial);
            }
    }
    return true;
}

static int plain_depth(const nonet_puzzle *puzzle) {
    struct nn_model model;
    nonet_puzzle *position;
    assert_ok(nn_model_build(puzzle, &model));
    assert_ok(nonet_puzzle_copy(puzzle, &position));
    int depth = 0;
    for (nn_digits digits[NN_MAX_CELLS];; depth++) {
        assert_true(narrow_plainly(&model, position, depth) && nn_plain_start(&model, position, digits));
        if (nn_plain_choose(&model, digits) < 0)
            break;
    }
    nonet_puzzle_free(position);
    nn_model_free(&model);
    return depth;
}

static nonet_depth_result depth_of(nonet_solver *solver, const nonet_puzzle *puzzle, uint64_t limit) {
    nonet_depth_result result = NONET_DEPTH_RESULT;
    assert_ok(nonet_depth(solver, puzzle, &NONET_DEPTH_OPTIONS(.limit = limit), &result, NULL));
    return result;
}

static void assert_depth(nonet_solver *solver, const nonet_puzzle *puzzle, int depth) {
    const struct nn_kernel *kernels[] = {NULL, &nn_kernel_wide32, &nn_kernel_wide64, solver->classic.kernel};
    assert_ok(nn_find_kernel("generic", &kernels[0]));
    for (size_t i = 0; i < COUNT_OF(kernels); i++) {
        nonet_solver other = {.classic.kernel = kernels[i]};
        nonet_depth_result result = depth_of(&other, puzzle, 0);
        assert_int_equal(result.verdict, NONET_UNIQUE);
        assert_int_equal(result.depth, depth);
    }
}

static bool is_unique(nonet_solver *solver, const nonet_puzzle *puzzle) {
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(solver, puzzle, NULL, NULL, &result, NULL));
    return result.verdict == NONET_UNIQUE;
}

/* Empties the cells of a full grid, or gives them more candidates, for as long as it keeps one solution. */
static void loosen(nonet_solver *solver, uint64_t *seed, nonet_puzzle *puzzle, bool by_candidates) {
    int cells = nn_cell_count(puzzle), digits = puzzle->geometry.digits;
    for (int cell = 0; by_candidates && cell < cells; cell++)
        puzzle->cells[cell] = (struct nn_cell){.region = puzzle->cells[cell].region,
                                               .candidates = nn_digit(puzzle->cells[cell].given)};
    for (int step = 0; step < cells * (by_candidates ? 3 * digits : 3); step++) {
        struct nn_cell *cell = &puzzle->cells[nn_random_below(seed, cells)], before = *cell;
        cell->given = 0;
        cell->candidates |= nn_digit(1 + nn_random_below(seed, digits));
        if (!is_unique(solver, puzzle))
            *cell = before;
    }
}

static void agrees_with_the_definition(void **state) {
    static const struct {
        int rows, columns, puzzles;
        const char *rule;
        bool by_candidates;
    } kinds[] = {{3, 3, 30, NULL, false},
                 {3, 3, 4, "diagonal", false},
                 {2, 3, 12, NULL, true},
                 {2, 4, 1, NULL, true},
                 {2, 4, 6, NULL, false}};
    uint64_t seed = 1;
    int seen[3] = {0};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (int i = 0; i < kinds[kind].puzzles; i++) {
            nonet_puzzle *puzzle =
                random_variant(&seed, kinds[kind].rows, kinds[kind].columns, kinds[kind].rule, 100);
            loosen(*state, &seed, puzzle, kinds[kind].by_candidates);
            int depth = plain_depth(puzzle);
            assert_depth(*state, puzzle, depth);
            seen[depth < 2 ? depth : 2]++;
            nonet_puzzle_free(puzzle);
        }
    assert_true(seen[0] && seen[1] && seen[2]);
}

static void knows_famous_puzzles(void **state) {
    const char *const texts[] = {HARD_PUZZLE, LOKI};
    for (int depth = 2; depth <= 3; depth++) {
        nonet_puzzle *puzzle = puzzle_from_text(texts[depth - 2]);
        assert_depth(*state, puzzle, depth);
        for (int limit = 1; limit <= 4; limit++)
            assert_int_equal(depth_of(*state, puzzle, (uint64_t)limit).depth, limit < depth ? limit : depth);
        nonet_puzzle_free(puzzle);
    }
}

static void needs_one_solution_and_only_whole_units(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    assert_int_equal(depth_of(*state, puzzle, 0).verdict, NONET_MULTIPLE);
    nonet_puzzle_free(puzzle);
    uint64_t seed = 1;
    puzzle = random_variant(&seed, 2, 2, "antiknight", 100);
    nonet_error error;
    assert_int_equal(nonet_depth(*state, puzzle, NULL, NULL, &error), NONET_EUNSUPPORTED);
    assert_non_null(strstr(error.message, "the anti-knight rule"));
    assert_int_equal(nonet_depth(*state, puzzle, &(nonet_depth_options){0}, NULL, NULL), NONET_EINVAL);
    nonet_puzzle_free(puzzle);
}

static bool count_down(void *context) { return --*(int *)context <= 0; }

static void stops_when_told(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text(LOKI);
    nonet_depth_result result = NONET_DEPTH_RESULT;
    int questions = 50;
    assert_ok(nonet_depth(*state, puzzle, &NONET_DEPTH_OPTIONS(.stop = count_down, .context = &questions),
                          &result, NULL));
    assert_int_equal(result.verdict, NONET_STOPPED);
    assert_in_range(-questions, 0, 2);
    nonet_puzzle_free(puzzle);
}

struct attempt {
    nonet_solver *solver;
    nonet_puzzle *puzzle;
};

static nonet_status attempt_depth(void *context) {
    const struct attempt *attempt = context;
    nonet_depth_result result = NONET_DEPTH_RESULT;
    nonet_status status = nonet_depth(attempt->solver, attempt->puzzle, NULL, &result, NULL);
    assert_int_equal(result.depth, status ? 0 : 2);
    return status;
}

static void survives_failed_allocations(void **state) {
    struct attempt attempt = {*state, puzzle_from_text(HARD_PUZZLE)};
    fail_each_allocation(attempt_depth, &attempt);
    nonet_puzzle_free(attempt.puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_definition),
        cmocka_unit_test(knows_famous_puzzles),
        cmocka_unit_test(needs_one_solution_and_only_whole_units),
        cmocka_unit_test(stops_when_told),
        cmocka_unit_test(survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
