/* The parts of the general engine that only long searches reach, and 9x9 batches under further rules. */
#include "support/support.h"

#include "base/array.h"
#include "base/random.h"
#include "core/rules/rule.h"
#include "solve/cover/search.h"
#include "solve/dispatch.h"
#include "solve/engine/guided.h"
#include "solve/engine/learning.h"
#include "solve/engine/narrow.h"
#include "solve/engine/search.h"
#include "solve/engine/tabu.h"
#include "solve/engine/wide.h"
#include "solve/ruled.h"

#include <stdlib.h>
#include <string.h>

extern const struct nn_kernel nn_kernel_wide32, nn_kernel_wide64;

/* Judges solutions, and keeps a hash that depends on their order. */
struct judge {
    const nonet_puzzle *puzzle;
    uint64_t count, hash;
};

static bool judge(void *context, const uint8_t *digits) {
    struct judge *seen = context;
    assert_true(is_solution(seen->puzzle, digits));
    for (int cell = 0; cell < nn_cell_count(seen->puzzle); cell++)
        seen->hash = seen->hash * 1000003 + digits[cell];
    seen->count++;
    return true;
}

/* One strategy alone. Its status is NONET_EUNSUPPORTED if it cannot take the puzzle. */
static nonet_status search_by(const struct strategy *strategy, const struct nn_kernel *kernel,
                              struct judge *seen, uint64_t limit) {
    struct nn_model model;
    nonet_status status = nn_model_build(seen->puzzle, &model);
    if (status)
        return status;
    struct nn_search search =
        nn_search_new(&NONET_SOLVE_OPTIONS(.limit = limit, .on_solution = judge, .context = seen), NULL);
    status = nn_engine_solve(kernel, strategy, &model, seen->puzzle, &search);
    nn_model_free(&model);
    return status;
}

static const struct nn_kernel *kernel_named(const char *name) {
    const struct nn_kernel *kernel = NULL;
    assert_ok(nn_find_kernel(name, &kernel));
    return kernel;
}

/* On mixtures of every rule, and in the same order on every width of vector. */
static void agrees_with_the_plain_solver(const struct strategy *strategy, uint64_t limit) {
    static const struct {
        int rows, columns, percent;
    } shapes[] = {{2, 2, 0}, {2, 3, 30}, {1, 5, 20}, {3, 3, 42}, {3, 4, 62}, {4, 4, 68}};
    const struct nn_kernel *others[] = {kernel_named("generic"), &nn_kernel_wide32, &nn_kernel_wide64};
    bool uses_kernel = strategy == &nn_wide_search || strategy == &nn_guided_search;
    uint64_t seed = 1;
    size_t tried = 0, solvable = 0, refused = 0;
    for (size_t r = 0; nn_rule_at(r); r++)
        for (size_t s = 0; s < COUNT_OF(shapes); s++, tried++) {
            const char *rule = s % 2 == r % 2 || s < 2 ? nn_rule_at(r)->name : NULL;
            nonet_puzzle *puzzle =
                random_mixture(&seed, shapes[s].rows, shapes[s].columns, rule, shapes[s].percent);
            struct judge first = {.puzzle = puzzle}, second = first;
            nonet_status status = search_by(strategy, kernel_named(NULL), &first, limit);
            refused += status == NONET_EUNSUPPORTED;
            if (status != NONET_EUNSUPPORTED) {
                assert_ok(status);
                assert_int_equal(first.count, plain_count(puzzle, limit));
            }
            if (uses_kernel) {
                assert_int_equal(search_by(strategy, others[r % 3], &second, limit), status);
                assert_int_equal(second.hash, first.hash);
            }
            solvable += first.count > 0;
            nonet_puzzle_free(puzzle);
        }
    assert_true(solvable > tried / 3 && refused < tried / 50);
}

static void circuits_agree_with_the_plain_solver(void **state) {
    (void)state;
    agrees_with_the_plain_solver(&nn_wide_search, 1500);
}

/* Returns the count, once it agrees with that of the narrow search. */
static uint64_t agreed_count(const struct strategy *strategy, const nonet_puzzle *puzzle, uint64_t limit) {
    struct judge tested = {.puzzle = puzzle}, narrow = tested;
    assert_ok(search_by(strategy, kernel_named(NULL), &tested, limit));
    assert_ok(search_by(&nn_narrow_search, kernel_named(NULL), &narrow, limit));
    assert_int_equal(tested.count, narrow.count);
    return tested.count;
}

/* Chutes would lose solutions here, since two cells that hold one digit have traded their boxes. */
static void nearly_classic_regions_get_no_chutes(void **state) {
    (void)state;
    uint64_t seed = 9;
    int whole = 0;
    for (int round = 0; round < 12; round++) {
        uint8_t digits[81];
        random_grid(&seed, 3, 3, digits);
        nonet_puzzle *puzzle = empty_puzzle(3, 3);
        int first = nn_random_below(&seed, 9), second = 9;
        while (digits[second] != digits[first])
            second++;
        uint8_t region = puzzle->cells[first].region;
        puzzle->cells[first].region = puzzle->cells[second].region;
        puzzle->cells[second].region = region;
        for (int i = 0; i < 6; i++)
            add_random_clue(&seed, puzzle, i % 2 ? "renban" : "killercage", digits);
        for (int cell = 36; cell < 81; cell++)
            assert_ok(nonet_puzzle_set(puzzle, NONET_GIVEN, cell, digits[cell]));
        uint64_t count = agreed_count(&nn_wide_search, puzzle, 5000);
        whole += count > 1 && count < 5000;
        nonet_puzzle_free(puzzle);
    }
    assert_true(whole >= 6);
}

static void prices_agree_with_the_plain_solver(void **state) {
    (void)state;
    agrees_with_the_plain_solver(&nn_guided_search, 40);
}

static void learning_agrees_with_the_plain_solver(void **state) {
    (void)state;
    agrees_with_the_plain_solver(&nn_learning_search, 100);
}

/* Long diagonals whose sums are far from the mean are where prices strike most. */
static void prices_lose_no_solution_of_tight_sums(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int round = 0; round < 30; round++) {
        uint8_t digits[36];
        random_grid(&seed, 2, 3, digits);
        nonet_puzzle *puzzle = empty_puzzle(2, 3);
        for (int i = 0; i < 12; i++)
            add_random_clue(&seed, puzzle, i < 8 ? "littlekillersum" : i < 10 ? "arrow" : "killercage", digits);
        assert_true(puzzle->clue_count >= 8);
        assert_true(agreed_count(&nn_guided_search, puzzle, 500) > 0);
        nonet_puzzle_free(puzzle);
    }
}

static void finders_find_only_solutions(void **state) {
    (void)state;
    const char *rules[] = {NULL, "antiking", "antiknight", "diagonal", "windoku"};
    uint64_t seed = 5;
    for (size_t r = 0; r < COUNT_OF(rules); r++) {
        nonet_puzzle *puzzle = random_variant(&seed, 3, 3, rules[r], 5);
        struct judge moved = {.puzzle = puzzle}, restarted = moved;
        assert_ok(search_by(&nn_tabu_search, kernel_named(NULL), &moved, 3));
        assert_ok(search_by(&nn_narrow_restarts, kernel_named(NULL), &restarted, 300));
        assert_int_equal(moved.count, 3);
        assert_int_equal(restarted.count, 300);
        nonet_puzzle_free(puzzle);
    }
}

/* Large and sparse enough for conflicts, which the learner for units treats in its own way. */
static void learning_counts_large_plain_grids(void **state) {
    (void)state;
    uint64_t seed = 6;
    for (int round = 0; round < 4; round++) {
        nonet_puzzle *puzzle = random_puzzle(&seed, 4, 4, 118);
        assert_true(agreed_count(&nn_learning_search, puzzle, 1000) > 0);
        nonet_puzzle_free(puzzle);
    }
}

static void nogoods_agree_with_the_plain_solver(void **state) {
    (void)state;
    static const struct {
        int rows, columns, percent;
    } shapes[] = {{2, 2, 0}, {1, 5, 15}, {2, 3, 18}, {3, 3, 22}, {3, 3, 30}};
    const char *rules[] = {NULL, "diagonal", "disjoint", "antiking", "antiknight", "windoku"};
    uint64_t seed = 7;
    size_t tried = 0, empty = 0, whole = 0;
    for (size_t s = 0; s < COUNT_OF(shapes); s++)
        for (size_t r = 0; r < (shapes[s].rows == 3 ? COUNT_OF(rules) : 2); r++)
            for (int round = 0; round < 4; round++, tried++) {
                nonet_puzzle *puzzle =
                    random_variant(&seed, shapes[s].rows, shapes[s].columns, rules[r], shapes[s].percent);
                add_random_givens(&seed, puzzle, round % 2);
                uint64_t count = agreed_count(&nn_cover_search, puzzle, 500);
                assert_int_equal(count, plain_count(puzzle, 500));
                empty += !count;
                whole += count > 1 && count < 500;
                nonet_puzzle_free(puzzle);
            }
    assert_true(empty > tried / 10 && whole > tried / 10);
}

/* Under strong rules, solutions lie so many dead ends apart that nogoods are forgotten between them. */
static void nogoods_count_through_forgetting(void **state) {
    (void)state;
    uint64_t seed = 8;
    int whole = 0;
    for (int round = 0; round < 8; round++) {
        nonet_puzzle *puzzle = empty_puzzle(3, 3);
        add_rule(puzzle, "antiknight");
        add_rule(puzzle, "diagonal");
        for (int digit = 1; digit <= 7; digit++)
            assert_ok(nonet_puzzle_set(puzzle, NONET_GIVEN, nn_random_below(&seed, 81), digit));
        uint64_t count = agreed_count(&nn_cover_search, puzzle, 1000);
        whole += count > 1 && count < 1000;
        nonet_puzzle_free(puzzle);
    }
    assert_true(whole >= 2);
}

/* Groups are made for only the first 256 houses, but every house must hold. */
static void nogoods_keep_houses_that_have_no_groups(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    for (int i = 0; i < 300; i++)
        assert_ok(nonet_puzzle_add_rule(puzzle, "extraregion", (const int[]){0, 1, 2, 3}, 4, NULL, 0, NULL));
    assert_ok(nonet_puzzle_add_rule(puzzle, "extraregion", (const int[]){0, 5, 10, 15}, 4, NULL, 0, NULL));
    uint64_t count = agreed_count(&nn_cover_search, puzzle, 1000);
    assert_int_equal(count, count_by_brute_force(puzzle, 1000, NULL));
    assert_in_range(count, 1, 287);
    nonet_puzzle_free(puzzle);
}

static void nogoods_refuse_rules_that_say_more_than_that_cells_differ(void **state) {
    (void)state;
    const char *rules[] = {"killercage:5:r1c1:r1c2", "difference:r1c1:r1c2", "arrow:r1c1:r2c2:r3c3"};
    for (size_t r = 0; r < COUNT_OF(rules); r++) {
        nonet_puzzle *puzzle = small_puzzle(rules[r]);
        assert_int_equal(
            search_by(&nn_cover_search, kernel_named(NULL), &(struct judge){.puzzle = puzzle}, 300),
            NONET_EUNSUPPORTED);
        nonet_puzzle_free(puzzle);
    }
}

/* Sparse enough that the race begins with solutions already counted, and goes on past those that it remembers.
 */
static nonet_puzzle *puzzle_with_many_solutions(uint64_t *seed, const char *rule) {
    uint8_t digits[36];
    random_grid(seed, 2, 3, digits);
    nonet_puzzle *puzzle = empty_puzzle(2, 3);
    assert_true(add_random_clue(seed, puzzle, rule, digits));
    for (int cell = 0; cell < 6; cell++)
        assert_ok(nonet_puzzle_set(puzzle, NONET_GIVEN, cell, digits[cell]));
    return puzzle;
}

static void long_counts_lose_and_repeat_nothing(void **state) {
    const char *rules[] = {"killercage", "arrow", "renban", "quadruple", "thermometer", "sandwichsum", "odd"};
    uint64_t seed = 2;
    int long_ones = 0;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        nonet_puzzle *puzzle = puzzle_with_many_solutions(&seed, rules[i]);
        nonet_result result = NONET_RESULT;
        assert_ok(
            nonet_solve(*state, puzzle, &NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT), NULL, &result, NULL));
        assert_int_equal(result.solutions, plain_count(puzzle, NONET_NO_LIMIT));
        long_ones += result.solutions > 2000;
        nonet_puzzle_free(puzzle);
    }
    assert_true(long_ones >= 3);
}

struct attempt {
    nonet_solver *solver;
    nonet_puzzle *puzzle;
};

static nonet_status count_some(void *context) {
    const struct attempt *attempt = context;
    return nonet_solve(attempt->solver, attempt->puzzle, &NONET_SOLVE_OPTIONS(.limit = 1500), NULL, NULL, NULL);
}

static void widening_returns_every_failed_allocation(void **state) {
    struct attempt attempt = {*state, empty_puzzle(2, 3)};
    assert_ok(nonet_puzzle_add_rule(attempt.puzzle, "killercage", (const int[]){0, 1, 6}, 3, (const int[]){10},
                                    1, NULL));
    assert_ok(nonet_puzzle_add_rule(attempt.puzzle, "ratio", (const int[]){34, 35}, 2, NULL, 0, NULL));
    fail_each_allocation(count_some, &attempt);
    nonet_puzzle_free(attempt.puzzle);
}

struct lone_attempt {
    const struct strategy *strategy;
    const nonet_puzzle *puzzle;
};

static nonet_status search_alone(void *context) {
    const struct lone_attempt *attempt = context;
    return search_by(attempt->strategy, kernel_named(NULL), &(struct judge){.puzzle = attempt->puzzle}, 20);
}

static void strategies_return_every_failed_allocation(void **state) {
    (void)state;
    const struct strategy *strategies[] = {&nn_guided_search, &nn_learning_search, &nn_cover_search,
                                           &nn_narrow_restarts, &nn_tabu_search};
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    for (size_t i = 0; i < COUNT_OF(strategies); i++)
        fail_each_allocation(search_alone, &(struct lone_attempt){strategies[i], puzzle});
    nonet_puzzle_free(puzzle);
}

/* The cage implies a sum for the rest of its row, whose circuit is built and then found too large to keep. */
static void circuits_that_are_dropped_return_failed_allocations(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(3, 4);
    assert_ok(nonet_puzzle_add_rules(puzzle, "killercage:39:r1c1:r1c2:r1c3:r1c4:r1c5:r1c6", NULL));
    fail_each_allocation(search_alone, &(struct lone_attempt){&nn_wide_search, puzzle});
    nonet_puzzle_free(puzzle);
}

/* ---- Puzzles on which a tree search alone is lost ---- */

static bool is_past(void *most_guesses, const nonet_result *so_far) {
    return so_far->guesses > *(uint64_t *)most_guesses;
}

/* Frees the puzzle. */
static void expect_verdict(nonet_solver *solver, nonet_puzzle *puzzle, nonet_verdict verdict,
                           uint64_t most_guesses) {
    nonet_result result = NONET_RESULT;
    uint8_t digits[NONET_MAX_CELLS];
    assert_ok(nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.stop = is_past, .context = &most_guesses),
                          digits, &result, NULL));
    assert_int_equal(result.verdict, verdict);
    assert_true(verdict == NONET_NONE || is_solution(puzzle, digits));
    nonet_puzzle_free(puzzle);
}

/* Nine diamonds, each a run of four digits: no grid has them, but plain search cannot see why. The puzzle is
 * "Zero solution: Renban" in the collection of sigh's Interactive Sudoku Solver. */
static void clause_learning_takes_over_a_long_verdict(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    for (int box = 0; box < 9; box++) {
        int centre = box / 3 * 27 + box % 3 * 3 + 10;
        const int diamond[] = {centre - 9, centre - 1, centre + 9, centre + 1};
        assert_ok(nonet_puzzle_add_rule(puzzle, "renban", diamond, 4, NULL, 0, NULL));
    }
    expect_verdict(*state, puzzle, NONET_NONE, 250000);
}

/* Five rows need the digits 1 to 4 twenty times. Four columns can hold them sixteen times, and the marks allow
 * them in only three other cells of those rows. */
static void prices_count_across_houses(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    const int rows[] = {0, 1, 3, 4, 6};
    for (int i = 0; i < 5; i++)
        for (int column = 0; column < 9; column++)
            if (column % 3 && column != 1 && !(column == 4 + i && i < 2) && !(column == 8 && i == 4))
                puzzle->cells[9 * rows[i] + column].candidates &= ~nn_all_digits(4);
    expect_verdict(*state, puzzle, NONET_NONE, 100000);
}

/* No givens, and eight long diagonals whose sums are far from the mean. */
static void prices_guide_a_draft_of_little_killers(void **state) {
    static const struct {
        int first, step, count, sum;
    } diagonals[] = {{9, 10, 8, 58}, {27, 10, 6, 41}, {1, 10, 8, 27}, {2, 10, 7, 45},
                     {7, 8, 8, 53},  {5, 8, 6, 39},   {17, 8, 8, 56}, {26, 8, 7, 45}};
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    for (size_t d = 0; d < COUNT_OF(diagonals); d++) {
        int cells[9];
        for (int i = 0; i < diagonals[d].count; i++)
            cells[i] = diagonals[d].first + i * diagonals[d].step;
        assert_ok(nonet_puzzle_add_rule(puzzle, "littlekillersum", cells, (size_t)diagonals[d].count,
                                        &diagonals[d].sum, 1, NULL));
    }
    expect_verdict(*state, puzzle, NONET_MULTIPLE, 150000);
}

static void local_search_fills_an_open_grid(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(3, 4);
    add_rule(puzzle, "antiknight");
    add_rule(puzzle, "nonconsecutive");
    expect_verdict(*state, puzzle, NONET_MULTIPLE, 50000);
}

static void candidates_of_an_empty_grid_take_few_searches(void **state) {
    nonet_puzzle *puzzle = empty_puzzle(4, 4);
    uint32_t candidates[NONET_MAX_CELLS];
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_candidates(*state, puzzle, NULL, candidates, &result, NULL));
    for (int cell = 0; cell < 256; cell++)
        assert_int_equal(candidates[cell], nn_all_digits(16));
    assert_in_range(result.guesses, 1, 2000);
    nonet_puzzle_free(puzzle);
}

static bool add_to_candidates(void *context, const uint8_t *digits) {
    uint32_t *candidates = context;
    for (int cell = 0; cell < 81; cell++)
        candidates[cell] |= nn_digit(digits[cell]);
    return true;
}

/* A killer of dominoes has hundreds of candidates that only a search refutes, and a handful of solutions. */
static void candidates_of_a_nearly_finished_draft_take_no_trials(void **state) {
    uint64_t seed = 9;
    uint8_t digits[81];
    random_grid(&seed, 3, 3, digits);
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    for (int cell = 0; cell < 81; cell++) {
        int cells[] = {cell, cell % 9 < 8 ? cell + 1 : cell + 9};
        if (cell % 9 < 8 ? cell % 9 % 2 == 0 : cell / 9 % 2 == 0 && cell < 80)
            assert_ok(nonet_puzzle_add_rule(puzzle, "killercage", cells, 2,
                                            &(int){digits[cells[0]] + digits[cells[1]]}, 1, NULL));
    }
    uint32_t expected[81] = {0}, candidates[81];
    nonet_result listing = NONET_RESULT, result = NONET_RESULT;
    assert_ok(nonet_solve(
        *state, puzzle,
        &NONET_SOLVE_OPTIONS(.limit = NONET_NO_LIMIT, .on_solution = add_to_candidates, .context = expected),
        NULL, &listing, NULL));
    assert_in_range(listing.solutions, 2, 200);
    assert_ok(nonet_candidates(*state, puzzle, NULL, candidates, &result, NULL));
    assert_memory_equal(candidates, expected, sizeof expected);
    assert_in_range(result.guesses, 1, 2 * listing.guesses);
    nonet_puzzle_free(puzzle);
}

/* ---- Batches under rules ---- */

enum { GRIDS = 60 };

static void compare_batch(nonet_solver *solver, const nonet_puzzle *rules, nonet_puzzle **puzzles,
                          uint64_t limit, bool wants_solutions) {
    char grids[GRIDS * 81], solutions[GRIDS * 81];
    uint8_t verdicts[GRIDS], digits[81];
    uint64_t counts[GRIDS], sum = 0;
    for (int i = 0; i < GRIDS; i++)
        puzzle_to_text(puzzles[i], grids + 81 * i);
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limit);
    nonet_result totals = NONET_RESULT, alone = NONET_RESULT;
    nonet_batch batch =
        NONET_BATCH(.count = GRIDS, .puzzles = grids, .solutions = wants_solutions ? solutions : NULL,
                    .verdicts = verdicts, .counts = counts, .rules = rules);
    assert_ok(nonet_solve_batch(solver, &batch, &options, &totals, NULL));
    for (int i = 0; i < GRIDS; i++) {
        assert_ok(nonet_solve(solver, puzzles[i], &options, digits, &alone, NULL));
        assert_int_equal(verdicts[i], alone.verdict);
        assert_int_equal(counts[i], plain_count(puzzles[i], limit));
        for (int cell = 0; wants_solutions && counts[i] && cell < 81; cell++)
            assert_int_equal(solutions[81 * i + cell], '0' + digits[cell]);
        sum += counts[i];
    }
    assert_int_equal(totals.solutions, sum);
}

static void batches_under_rules_agree_with_single_calls(void **state) {
    const char *names[] = {"diagonal", "windoku", "disjoint", "antiking"};
    uint64_t seed = 3;
    for (size_t r = 0; r < COUNT_OF(names); r++) {
        nonet_puzzle *rules = random_variant(&seed, 3, 3, names[r], 100), *puzzles[GRIDS];
        uint8_t digits[81];
        for (int cell = 0; cell < 81; cell++)
            digits[cell] = (uint8_t)nn_placed(rules, cell);
        assert_true(add_random_clue(&seed, rules, "extraregion", digits));
        assert_int_equal(nn_fits_batch_kernel(rules), r < 3);
        for (int i = 0; i < GRIDS; i++) {
            assert_ok(nonet_puzzle_copy(rules, &puzzles[i]));
            give_random_cells(&seed, puzzles[i], digits, 22 + i / 2);
            add_random_givens(&seed, puzzles[i], i % 3 == 0);
        }
        compare_batch(*state, rules, puzzles, 1, true);
        compare_batch(*state, rules, puzzles, 2, true);
        compare_batch(*state, rules, puzzles, 30, false);
        for (int i = 0; i < GRIDS; i++)
            nonet_puzzle_free(puzzles[i]);
        nonet_puzzle_free(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circuits_agree_with_the_plain_solver),
        cmocka_unit_test(nearly_classic_regions_get_no_chutes),
        cmocka_unit_test(prices_agree_with_the_plain_solver),
        cmocka_unit_test(learning_agrees_with_the_plain_solver),
        cmocka_unit_test(prices_lose_no_solution_of_tight_sums),
        cmocka_unit_test(learning_counts_large_plain_grids),
        cmocka_unit_test(nogoods_agree_with_the_plain_solver),
        cmocka_unit_test(nogoods_count_through_forgetting),
        cmocka_unit_test(nogoods_keep_houses_that_have_no_groups),
        cmocka_unit_test(nogoods_refuse_rules_that_say_more_than_that_cells_differ),
        cmocka_unit_test(finders_find_only_solutions),
        cmocka_unit_test(long_counts_lose_and_repeat_nothing),
        cmocka_unit_test(strategies_return_every_failed_allocation),
        cmocka_unit_test(widening_returns_every_failed_allocation),
        cmocka_unit_test(circuits_that_are_dropped_return_failed_allocations),
        cmocka_unit_test(clause_learning_takes_over_a_long_verdict),
        cmocka_unit_test(prices_count_across_houses),
        cmocka_unit_test(prices_guide_a_draft_of_little_killers),
        cmocka_unit_test(local_search_fills_an_open_grid),
        cmocka_unit_test(candidates_of_an_empty_grid_take_few_searches),
        cmocka_unit_test(candidates_of_a_nearly_finished_draft_take_no_trials),
        cmocka_unit_test(batches_under_rules_agree_with_single_calls),
    };
    return cmocka_run_group_tests(tests, make_solver, free_solver);
}
