/* Clause learning: the clauses against brute force, the resumable search, and DIMACS text. */
#include "support/exports.h"

#include "base/array.h"
#include "core/rules/rule.h"
#include "external/cadical.h"
#include "solve/encode/variables.h"
#include "solve/methods.h"
#include "solve/sat.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SOLUTIONS = 300 };

#define BY_SAT(...) NONET_SOLVE_OPTIONS(.method = "sat", __VA_ARGS__)

static int make_sat_solver(void **state) {
    nonet_solver *solver = NULL;
    assert_ok(nonet_solver_new(&NONET_SOLVER_OPTIONS(.ipasir = cadical_ipasir()), &solver, NULL));
    *state = solver;
    return 0;
}

static void need_cadical(void) {
    if (!cadical_ipasir())
        skip();
}

static bool judge(void *puzzle, const uint8_t *digits) {
    assert_true(is_solution(puzzle, digits));
    return true;
}

static struct nn_sat *new_search(const nonet_puzzle *puzzle) {
    nn_digits candidates[NONET_MAX_CELLS];
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        candidates[cell] = nn_allowed(puzzle, cell);
    struct nn_model model;
    struct nn_sat *sat = NULL;
    assert_ok(nn_model_build(puzzle, &model));
    assert_ok(nn_sat_new(cadical_ipasir(), &model, candidates, &(struct nn_search){0}, &sat));
    nn_model_free(&model);
    return sat;
}

/* Nothing is propagated first, so the clauses do all the work. */
static uint64_t count_by_clauses(const nonet_puzzle *puzzle) {
    struct nn_sat *sat = new_search(puzzle);
    struct nn_search search = nn_search_new(NULL, NULL);
    uint8_t digits[NONET_MAX_CELLS];
    uint64_t count = 0;
    for (; count < MOST_SOLUTIONS && nn_sat_next(sat, NONET_NO_LIMIT, &search, digits) == NN_SAT_FOUND; count++)
        assert_true(is_solution(puzzle, digits));
    nn_sat_free(sat);
    return count;
}

static void compare_and_free(nonet_solver *solver, nonet_puzzle *puzzle) {
    uint64_t expected = count_by_brute_force(puzzle, MOST_SOLUTIONS, NULL);
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(solver, puzzle,
                          &BY_SAT(.limit = MOST_SOLUTIONS, .on_solution = judge, .context = puzzle), NULL,
                          &result, NULL));
    assert_int_equal(result.solutions, expected);
    assert_int_equal(count_by_clauses(puzzle), expected);
    nonet_puzzle_free(puzzle);
}

static void counts_agree_with_brute_force(void **state) {
    static const struct {
        int rows, columns, percent, repeats;
    } shapes[] = {{2, 2, 5, 8}, {1, 5, 35, 4}, {2, 3, 35, 5}, {3, 3, 55, 3}};
    need_cadical();
    uint64_t seed = 1;
    for (size_t s = 0; s < COUNT_OF(shapes); s++)
        for (size_t r = 0; nn_rule_at(r); r++)
            for (int i = 0; i < shapes[s].repeats; i++) {
                nonet_puzzle *puzzle = random_mixture(&seed, shapes[s].rows, shapes[s].columns,
                                                      i ? nn_rule_at(r)->name : NULL, shapes[s].percent);
                strike_random_candidates(&seed, puzzle, i % 2 * puzzle->geometry.digits);
                compare_and_free(*state, puzzle);
            }
}

static void sparse_large_grids_with_every_clue_are_solved(void **state) {
    need_cadical();
    uint64_t seed = 2;
    for (int side = 3; side <= 5; side++) {
        nonet_puzzle *puzzle = empty_puzzle(side, side);
        uint8_t digits[NONET_MAX_CELLS];
        random_grid(&seed, side, side, digits);
        for (size_t r = 0; nn_rule_at(r); r++)
            add_random_clue(&seed, puzzle, nn_rule_at(r)->name, digits);
        give_random_cells(&seed, puzzle, digits, 30 * (side - 3));
        nonet_result result = NONET_RESULT;
        assert_ok(nonet_solve(*state, puzzle, &BY_SAT(.limit = 1), digits, &result, NULL));
        assert_int_equal(result.verdict, NONET_SOLVED);
        assert_true(is_solution(puzzle, digits));
        nonet_puzzle_free(puzzle);
    }
}

/* A path that runs over its cells many times gives them heavy weights, and so a sum that is added in binary. */
static void the_longest_sums_are_exact(void **state) {
    need_cadical();
    uint64_t seed = 3, solutions = 0;
    for (int i = 0; i < 6; i++) {
        enum { CELLS = 24, LAPS = 25 };
        nonet_puzzle *puzzle = empty_puzzle(4, 4);
        uint8_t digits[NONET_MAX_CELLS];
        random_grid(&seed, 4, 4, digits);
        give_random_cells(&seed, puzzle, digits, 100);
        int path[CELLS * LAPS];
        for (int step = 0; step < CELLS * LAPS; step++) {
            int box = step / (CELLS * LAPS / 2), place = step % (CELLS / 2);
            path[step] = (4 * box + place / 4) * 16 + place % 4;
        }
        /* Each piece leaves out the last row of its box, so the sums agree just if those rows' sums do. */
        for (int cell = 0; cell < 8 * 16; cell++)
            if (cell % 16 < 4 || cell / 16 % 4 > 1)
                puzzle->cells[cell].given = 0;
        assert_ok(nonet_puzzle_add_rule(puzzle, "regionsumline", path, COUNT_OF(path), NULL, 0, NULL));
        solutions += count_by_clauses(puzzle);
        compare_and_free(*state, puzzle);
    }
    assert_true(solutions > 0);
}

static void each_verdict_is_reached(void **state) {
    static const struct {
        const char *text;
        uint64_t limit;
        nonet_verdict verdict;
    } cases[] = {{HARD_PUZZLE, 2, NONET_UNIQUE},        {HARD_PUZZLE, 1, NONET_SOLVED},
                 {"1234341221434321", 2, NONET_UNIQUE}, {"12..34..........", 2, NONET_MULTIPLE},
                 {"12.....3...4....", 2, NONET_NONE},   {"1..1............", 2, NONET_INVALID}};
    need_cadical();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = puzzle_from_text(cases[i].text);
        nonet_result result = NONET_RESULT;
        assert_ok(nonet_solve(*state, puzzle,
                              &BY_SAT(.limit = cases[i].limit, .on_solution = judge, .context = puzzle), NULL,
                              &result, NULL));
        assert_int_equal(result.verdict, cases[i].verdict);
        nonet_puzzle_free(puzzle);
    }
}

static bool stop_after_fifty_guesses(void *context, const nonet_result *so_far) {
    (void)context;
    return so_far->guesses >= 50;
}

static bool want_no_more(void *context, const uint8_t *digits) { return !judge(context, digits); }

static void either_callback_ends_an_endless_count(void **state) {
    need_cadical();
    nonet_puzzle *puzzle = empty_puzzle(3, 3);
    nonet_result result = NONET_RESULT;
    assert_ok(nonet_solve(*state, puzzle, &BY_SAT(.limit = NONET_NO_LIMIT, .stop = stop_after_fifty_guesses),
                          NULL, &result, NULL));
    assert_int_equal(result.verdict, NONET_STOPPED);
    assert_int_equal(result.guesses, 50);
    assert_ok(nonet_solve(*state, puzzle,
                          &BY_SAT(.limit = NONET_NO_LIMIT, .on_solution = want_no_more, .context = puzzle),
                          NULL, &result, NULL));
    assert_int_equal(result.verdict, NONET_STOPPED);
    assert_int_equal(result.solutions, 1);
    nonet_puzzle_free(puzzle);
}

/* Returns how many small efforts it takes to solve the puzzle and prove it unique. */
static int solve_by_instalments(const nonet_puzzle *puzzle) {
    enum { EFFORT = 4 };
    struct nn_sat *sat = new_search(puzzle);
    struct nn_search search = nn_search_new(NULL, NULL);
    uint8_t digits[81];
    int instalments = 0, found = 0;
    for (enum nn_sat_answer answer = NN_SAT_UNDECIDED; answer != NN_SAT_NO_MORE;) {
        answer = nn_sat_next(sat, EFFORT, &search, digits);
        found += answer == NN_SAT_FOUND;
        assert_in_range(++instalments, 1, 100000);
    }
    assert_true(found == 1 && is_solution(puzzle, digits));
    assert_true(search.result.guesses <= (uint64_t)instalments * EFFORT && !search.stopped);
    nn_sat_free(sat);
    return instalments;
}

static void a_search_resumes_and_repeats_exactly(void **state) {
    (void)state;
    need_cadical();
    nonet_puzzle *puzzle = puzzle_from_text(HARD_PUZZLE);
    int instalments = solve_by_instalments(puzzle);
    assert_true(instalments > 2);
    assert_int_equal(solve_by_instalments(puzzle), instalments);
    nonet_puzzle_free(puzzle);
}

static void an_excluded_grid_is_not_found(void **state) {
    static const uint8_t first[] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1},
                         second[] = {1, 2, 3, 4, 3, 4, 1, 2, 4, 1, 2, 3, 2, 3, 4, 1},
                         outside[] = {4, 2, 3, 1, 3, 4, 1, 2, 4, 1, 2, 3, 2, 3, 4, 1};
    (void)state;
    need_cadical();
    nonet_puzzle *puzzle = puzzle_from_text("12343412.1.3.3.1");
    struct nn_sat *sat = new_search(puzzle);
    struct nn_search search = nn_search_new(NULL, NULL);
    uint8_t digits[16];
    nn_sat_exclude(sat, first);
    nn_sat_exclude(sat, outside);
    assert_int_equal(nn_sat_next(sat, NONET_NO_LIMIT, &search, digits), NN_SAT_FOUND);
    assert_memory_equal(digits, second, sizeof digits);
    assert_int_equal(nn_sat_next(sat, NONET_NO_LIMIT, &search, digits), NN_SAT_NO_MORE);
    nn_sat_free(sat);
    nonet_puzzle_free(puzzle);
}

/* ---- DIMACS ---- */

/* As the comments of the clauses say. */
static bool read_model(FILE *output, const nonet_puzzle *puzzle, uint8_t *digits) {
    int cell = 0;
    for (char word[64]; fscanf(output, "%63s", word) == 1;) {
        long literal = strtol(word, NULL, 10);
        if (literal > 0 && cell < nn_cell_count(puzzle))
            digits[cell++] = (uint8_t)((literal - 1) % puzzle->geometry.digits + 1);
    }
    return cell > 0;
}

static void the_cadical_program_solves_the_written_clauses(void **state) {
    (void)state;
    check_outside_solver(&(struct outside_solver){.format = "cnf",
                                                  .program = "cadical",
                                                  .options = "-q --strict",
                                                  .status_if_solved = NONET_IPASIR_SATISFIABLE,
                                                  .status_if_refuted = NONET_IPASIR_UNSATISFIABLE,
                                                  .read_answer = read_model});
}

static void writing_survives_a_failed_allocation(void **state) {
    (void)state;
    nonet_puzzle *puzzle = puzzle_from_text("12.............3");
    fail_each_allocation_in_writing(puzzle, "cnf", "\nc The position\n1 0\n6 0\n63 0\n");
    nonet_puzzle_free(puzzle);
}

/* ---- A solver that ignores its clauses, and gives the answer that a test has set ---- */

static int mock_answer;

static void *mock_init(void) { return malloc(1); }
static void mock_add(void *solver, int32_t literal) {
    assert_true(solver && literal != NN_TRUE && literal != NN_FALSE);
}
static int mock_solve(void *solver) { return (void)solver, mock_answer; }
static int32_t mock_val(void *solver, int32_t literal) { return (void)solver, literal; }
static void mock_set_terminate(void *solver, void *data, int (*terminate)(void *)) {
    assert_true(solver && data && terminate);
}

static const nonet_ipasir mock = {sizeof mock, mock_init,         free, mock_add, mock_solve,
                                  mock_val,    mock_set_terminate};

struct attempt {
    const nonet_ipasir *ipasir;
    const nonet_puzzle *puzzle;
    nonet_result result;
};

static nonet_status attempt_solving(void *context) {
    struct attempt *attempt = context;
    nonet_solver *solver = NULL;
    attempt->result = NONET_RESULT;
    nonet_status status = nonet_solver_new(&NONET_SOLVER_OPTIONS(.ipasir = attempt->ipasir), &solver, NULL);
    if (!status)
        status = nonet_solve(solver, attempt->puzzle, &BY_SAT(.limit = 2), NULL, &attempt->result, NULL);
    nonet_solver_free(solver);
    return status;
}

static void a_solver_that_fails_gives_no_verdict(void **state) {
    (void)state;
    nonet_puzzle *puzzle = empty_puzzle(2, 2);
    struct attempt attempt = {.ipasir = &mock, .puzzle = puzzle};
    mock_answer = NONET_IPASIR_NO_MEMORY;
    assert_int_equal(attempt_solving(&attempt), NONET_ENOMEM);
    mock_answer = NONET_IPASIR_INTERRUPTED;
    assert_ok(attempt_solving(&attempt));
    assert_int_equal(attempt.result.verdict, NONET_STOPPED);
    nonet_puzzle_free(puzzle);
}

static void a_method_must_exist_and_have_its_solver(void **state) {
    nonet_puzzle *puzzle = puzzle_from_text(EASY_PUZZLE);
    nonet_ipasir incomplete = mock;
    incomplete.size = offsetof(nonet_ipasir, set_terminate);
    assert_int_equal(attempt_solving(&(struct attempt){.ipasir = &incomplete, .puzzle = puzzle}), NONET_EINVAL);
    assert_int_equal(attempt_solving(&(struct attempt){.puzzle = puzzle}), NONET_EUNSUPPORTED);
    assert_int_equal(
        nonet_solve(*state, puzzle, &NONET_SOLVE_OPTIONS(.method = "luck"), NULL, &NONET_RESULT, NULL),
        NONET_EINVAL);
    assert_ok(nonet_solve(*state, puzzle, &NONET_SOLVE_OPTIONS(.method = "auto"), NULL, &NONET_RESULT, NULL));
    nonet_batch batch = NONET_BATCH(.count = 1, .puzzles = EASY_PUZZLE);
    assert_int_equal(nonet_solve_batch(*state, &batch, &BY_SAT(.limit = 2), NULL, NULL), NONET_EINVAL);
    for (size_t i = 0; nn_method_at(i); i++)
        assert_ptr_equal(nn_find_method(nn_method_at(i)->name), nn_method_at(i));
    nonet_puzzle_free(puzzle);
}

static void the_encoder_survives_a_failed_allocation(void **state) {
    (void)state;
    uint64_t seed = 4;
    mock_answer = NONET_IPASIR_UNSATISFIABLE;
    for (size_t r = 0; nn_rule_at(r); r++) {
        nonet_puzzle *puzzle = random_mixture(&seed, 2, 3, nn_rule_at(r)->name, 0);
        fail_each_allocation(attempt_solving, &(struct attempt){.ipasir = &mock, .puzzle = puzzle});
        nonet_puzzle_free(puzzle);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): LeakSanitizer's own names, which exist only where it is linked. */
__attribute__((weak)) void __lsan_disable(void);
__attribute__((weak)) void __lsan_enable(void);
/* NOLINTEND(bugprone-reserved-identifier) */

/* A CaDiCaL that has run out of memory is abandoned on purpose, so leaks are no fault here. */
static void cadical_survives_a_failed_allocation(void **state) {
    (void)state;
    need_cadical();
    nonet_puzzle *puzzle = puzzle_from_text("12343412.1.3.3.1");
    struct attempt attempt = {.ipasir = cadical_ipasir(), .puzzle = puzzle};
    if (__lsan_disable)
        __lsan_disable();
    fail_each_allocation(attempt_solving, &attempt);
    if (__lsan_enable)
        __lsan_enable();
    assert_int_equal(attempt.result.verdict, NONET_MULTIPLE);
    nonet_puzzle_free(puzzle);
}

static bool always(void *context, const nonet_result *so_far) {
    ++*(int *)context;
    assert_int_equal(so_far->guesses, 0);
    return true;
}

static void a_long_encoding_can_be_stopped(void **state) {
    need_cadical();
    nonet_puzzle *puzzle = empty_puzzle(5, 5);
    nonet_result result = NONET_RESULT;
    int calls = 0;
    assert_ok(nonet_solve(*state, puzzle,
                          &NONET_SOLVE_OPTIONS(.method = "sat", .stop = always, .context = &calls), NULL,
                          &result, NULL));
    assert_int_equal(result.verdict, NONET_STOPPED);
    assert_int_equal(calls, 1);
    nonet_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_encoding_can_be_stopped),
        cmocka_unit_test(counts_agree_with_brute_force),
        cmocka_unit_test(sparse_large_grids_with_every_clue_are_solved),
        cmocka_unit_test(the_longest_sums_are_exact),
        cmocka_unit_test(each_verdict_is_reached),
        cmocka_unit_test(either_callback_ends_an_endless_count),
        cmocka_unit_test(a_search_resumes_and_repeats_exactly),
        cmocka_unit_test(an_excluded_grid_is_not_found),
        cmocka_unit_test(the_cadical_program_solves_the_written_clauses),
        cmocka_unit_test(writing_survives_a_failed_allocation),
        cmocka_unit_test(a_solver_that_fails_gives_no_verdict),
        cmocka_unit_test(a_method_must_exist_and_have_its_solver),
        cmocka_unit_test(the_encoder_survives_a_failed_allocation),
        cmocka_unit_test(cadical_survives_a_failed_allocation),
    };
    return cmocka_run_group_tests(tests, make_sat_solver, free_solver);
}
