/* Integer programs: the rows against brute force, the calls to the caller's solver, and LP text. */
#include "support/exports.h"

#include "base/array.h"
#include "core/rules/rule.h"
#include "solve/encode/lp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SOLUTIONS = 20 };

#define BY_ILP(...) NONET_SOLVE_OPTIONS(.method = "ilp", __VA_ARGS__)

/* ---- An exact solver: it fixes what the bounds of the rows force, and tries both values of the rest ---- */

enum { MOST_ROWS = 1 << 14, MOST_TERMS = 1 << 18, MOST_VARIABLES = 1 << 14, OPEN = 2 };

/* Static, so that only the library's allocations fail on demand. */
static struct program {
    nonet_ilp_row rows[MOST_ROWS];
    nonet_ilp_term terms[MOST_TERMS];
    size_t row_count, term_count, named_in[MOST_VARIABLES];
    int variables, trail[MOST_VARIABLES], fixed;
    uint8_t values[MOST_VARIABLES];
    bool is_in_use;
} program;

static void *exact_init(void) {
    assert_false(program.is_in_use);
    program.is_in_use = true;
    program.row_count = program.term_count = program.variables = 0;
    memset(program.named_in, 0, sizeof program.named_in);
    return &program;
}

static void exact_release(void *solver) { ((struct program *)solver)->is_in_use = false; }

static void exact_add_row(void *solver, const nonet_ilp_row *row) {
    assert_true(solver && program.row_count < MOST_ROWS && program.term_count + row->count <= MOST_TERMS);
    program.rows[program.row_count] = *row;
    program.rows[program.row_count++].terms = program.terms + program.term_count;
    for (size_t i = 0; i < row->count; i++) {
        int variable = row->terms[i].variable;
        assert_in_range(variable, 1, MOST_VARIABLES - 1);
        assert_int_not_equal(program.named_in[variable], program.row_count);
        program.named_in[variable] = program.row_count;
        program.terms[program.term_count++] = row->terms[i];
        program.variables = variable > program.variables ? variable : program.variables;
    }
}

static void fix(int variable, bool value) {
    program.values[variable] = value;
    program.trail[program.fixed++] = variable;
}

/* Takes the row as: `sign` times its sum is at most `sign` times its bound. False if that cannot hold. */
static bool tighten(const nonet_ilp_row *row, int sign) {
    int slack = sign * row->bound;
    for (const nonet_ilp_term *term = row->terms; term < row->terms + row->count; term++) {
        int value = program.values[term->variable], weight = sign * term->weight;
        slack -= weight * (value == OPEN ? weight < 0 : value);
    }
    for (const nonet_ilp_term *term = row->terms; slack >= 0 && term < row->terms + row->count; term++)
        if (program.values[term->variable] == OPEN && abs(term->weight) > slack)
            fix(term->variable, sign * term->weight < 0);
    return slack >= 0;
}

static bool complete(uint64_t *branchings) {
    for (int before = -1; before < program.fixed;) {
        before = program.fixed;
        for (const nonet_ilp_row *row = program.rows; row < program.rows + program.row_count; row++)
            if ((row->relation != NONET_ILP_AT_LEAST && !tighten(row, 1)) ||
                (row->relation != NONET_ILP_AT_MOST && !tighten(row, -1)))
                return false;
    }
    const uint8_t *open = memchr(program.values + 1, OPEN, (size_t)program.variables);
    *branchings += open != NULL;
    for (int value = 1, mark = program.fixed; open && value >= 0; value--) {
        fix((int)(open - program.values), value);
        if (complete(branchings))
            return true;
        while (program.fixed > mark)
            program.values[program.trail[--program.fixed]] = OPEN;
    }
    return !open;
}

static nonet_ilp_answer exact_solve(void *solver, bool *values, size_t count, bool (*stop)(void *, uint64_t),
                                    void *data) {
    assert_true(solver && count <= (size_t)program.variables);
    memset(program.values, OPEN, sizeof program.values);
    program.fixed = 0;
    uint64_t branchings = 0;
    bool is_feasible = complete(&branchings);
    if (stop(data, branchings))
        return NONET_ILP_INTERRUPTED;
    for (size_t i = 0; i < count; i++)
        values[i] = program.values[i + 1] == 1;
    return is_feasible ? NONET_ILP_FEASIBLE : NONET_ILP_INFEASIBLE;
}

static const nonet_ilp exact = {sizeof exact, exact_init, exact_release, exact_add_row, exact_solve};

/* ---- The method ---- */

struct attempt {
    const nonet_ilp *ilp;
    nonet_puzzle *puzzle;
    nonet_solve_options options;
    nonet_result result;
};

static nonet_status attempt_solving(void *context) {
    struct attempt *attempt = context;
    nonet_solver *solver = NULL;
    attempt->result = NONET_RESULT;
    nonet_status status = nonet_solver_new(&NONET_SOLVER_OPTIONS(.ilp = attempt->ilp), &solver, NULL);
    if (!status)
        status = nonet_solve(solver, attempt->puzzle, &attempt->options, NULL, &attempt->result, NULL);
    nonet_solver_free(solver);
    assert_false(program.is_in_use);
    return status;
}

static bool judge(void *puzzle, const uint8_t *digits) {
    assert_true(is_solution(puzzle, digits));
    return true;
}

static struct attempt attempt_at(nonet_puzzle *puzzle, uint64_t limit) {
    return (struct attempt){.ilp = &exact,
                            .puzzle = puzzle,
                            .options = BY_ILP(.limit = limit, .on_solution = judge, .context = puzzle)};
}

static void counts_agree_with_brute_force(void **state) {
    static const struct {
        int rows, columns, percent, repeats;
    } shapes[] = {{2, 2, 10, 10}, {1, 5, 40, 4}, {2, 3, 40, 6}, {3, 3, 60, 3}};
    (void)state;
    uint64_t seed = 1;
    for (size_t s = 0; s < COUNT_OF(shapes); s++)
        for (size_t r = 0; nn_rule_at(r); r++)
            for (int i = 0; i < shapes[s].repeats; i++) {
                nonet_puzzle *puzzle = random_mixture(&seed, shapes[s].rows, shapes[s].columns,
                                                      i ? nn_rule_at(r)->name : NULL, shapes[s].percent);
                strike_random_candidates(&seed, puzzle, i % 2 * puzzle->geometry.digits);
                struct attempt attempt = attempt_at(puzzle, MOST_SOLUTIONS);
                assert_ok(attempt_solving(&attempt));
                assert_int_equal(attempt.result.solutions, count_by_brute_force(puzzle, MOST_SOLUTIONS, NULL));
                nonet_puzzle_free(puzzle);
            }
}

static void each_verdict_is_reached(void **state) {
    static const struct {
        const char *text;
        uint64_t limit, solutions;
        nonet_verdict verdict;
    } cases[] = {{EASY_PUZZLE, 2, 1, NONET_UNIQUE},           {EASY_PUZZLE, 1, 1, NONET_SOLVED},
                 {"1234341221434321", 2, 1, NONET_UNIQUE},    {"12343412.1.3.3.1", 9, 2, NONET_MULTIPLE},
                 {"12.....3...4....", 2, 0, NONET_NONE},      {"1..1............", 2, 0, NONET_INVALID},
                 {"1...............", 99, 72, NONET_MULTIPLE}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct attempt attempt = attempt_at(puzzle_from_text(cases[i].text), cases[i].limit);
        assert_ok(attempt_solving(&attempt));
        assert_int_equal(attempt.result.verdict, cases[i].verdict);
        assert_int_equal(attempt.result.solutions, cases[i].solutions);
        nonet_puzzle_free(attempt.puzzle);
    }
}

static bool stop_after_fifty_guesses(void *context, const nonet_result *so_far) {
    (void)context;
    return so_far->guesses >= 50;
}

static bool want_no_more(void *context, const uint8_t *digits) { return !judge(context, digits); }

static void either_callback_ends_a_count(void **state) {
    (void)state;
    struct attempt attempt = attempt_at(empty_puzzle(2, 2), NONET_NO_LIMIT);
    attempt.options.stop = stop_after_fifty_guesses;
    assert_ok(attempt_solving(&attempt));
    assert_int_equal(attempt.result.verdict, NONET_STOPPED);
    assert_in_range(attempt.result.solutions, 2, 50);
    attempt.options.on_solution = want_no_more;
    assert_ok(attempt_solving(&attempt));
    assert_int_equal(attempt.result.verdict, NONET_STOPPED);
    assert_int_equal(attempt.result.solutions, 1);
    nonet_puzzle_free(attempt.puzzle);
}

static nonet_ilp_answer mock_answer;

static nonet_ilp_answer mock_solve(void *solver, bool *values, size_t count, bool (*stop)(void *, uint64_t),
                                   void *data) {
    exact_solve(solver, values, count, stop, data);
    return mock_answer;
}

static void *fail_to_start(void) { return NULL; }

static void a_solver_that_fails_or_is_absent_gives_no_verdict(void **state) {
    (void)state;
    nonet_ilp mock = exact;
    mock.solve = mock_solve;
    struct attempt attempt = attempt_at(empty_puzzle(2, 2), 2);
    attempt.ilp = &mock;
    mock_answer = NONET_ILP_INTERRUPTED;
    assert_ok(attempt_solving(&attempt));
    assert_int_equal(attempt.result.verdict, NONET_STOPPED);
    mock_answer = NONET_ILP_NO_MEMORY;
    assert_int_equal(attempt_solving(&attempt), NONET_ENOMEM);
    mock.init = fail_to_start;
    assert_int_equal(attempt_solving(&attempt), NONET_ENOMEM);
    mock.size = offsetof(nonet_ilp, solve);
    assert_int_equal(attempt_solving(&attempt), NONET_EINVAL);
    attempt.ilp = NULL;
    assert_int_equal(attempt_solving(&attempt), NONET_EUNSUPPORTED);
    nonet_puzzle_free(attempt.puzzle);
}

static void solving_and_writing_survive_a_failed_allocation(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (size_t r = 0; nn_rule_at(r); r++) {
        struct attempt attempt = attempt_at(random_mixture(&seed, 2, 2, nn_rule_at(r)->name, 20), 2);
        attempt.options.on_solution = NULL;
        fail_each_allocation(attempt_solving, &attempt);
        fail_each_allocation_in_writing(attempt.puzzle, "lp", "\nEnd\n");
        nonet_puzzle_free(attempt.puzzle);
    }
}

/* ---- LP text ---- */

static void check_line_lengths(const char *text) {
    for (const char *at = text; *at; at += strcspn(at, "\n") + 1)
        assert_in_range(strcspn(at, "\n"), 1, 255);
}

/* By the variables' names. */
static bool read_report(FILE *output, const nonet_puzzle *puzzle, uint8_t *digits) {
    bool is_solved = false, is_refuted = false;
    for (char line[256]; fgets(line, sizeof line, output);) {
        is_solved |= !strcmp(line, "Status:     INTEGER OPTIMAL\n");
        is_refuted |= !strcmp(line, "Status:     INTEGER EMPTY\n");
        int row, column, digit, value; /* NOLINTNEXTLINE(cert-err34-c): the numbers are our own. */
        if (sscanf(line, "%*d x_%d_%d_%d * %d", &row, &column, &digit, &value) == 4 && value)
            digits[(row - 1) * puzzle->geometry.digits + column - 1] = (uint8_t)digit;
    }
    assert_true(is_solved != is_refuted);
    return is_solved;
}

static void glpsol_solves_the_written_program(void **state) {
    (void)state;
    check_outside_solver(&(struct outside_solver){.format = "lp",
                                                  .program = "glpsol",
                                                  .options = "-o /dev/stdout --lp",
                                                  .read_answer = read_report,
                                                  .check_text = check_line_lengths});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_brute_force),
        cmocka_unit_test(each_verdict_is_reached),
        cmocka_unit_test(either_callback_ends_a_count),
        cmocka_unit_test(a_solver_that_fails_or_is_absent_gives_no_verdict),
        cmocka_unit_test(solving_and_writing_survive_a_failed_allocation),
        cmocka_unit_test(glpsol_solves_the_written_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
