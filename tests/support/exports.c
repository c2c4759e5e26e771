#include "support/exports.h"
#include "core/rules/rule.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_installed(const char *program) {
    char command[80];
    snprintf(command, sizeof command, "command -v %s >/dev/null", program);
    return !system(command); /* NOLINT(cert-env33-c): the command is ours. */
}

static bool solve_outside(const struct outside_solver *solver, const nonet_puzzle *puzzle, uint8_t *digits) {
    char *text = NULL, path[] = "export-XXXXXX", command[80];
    size_t length = 0;
    assert_ok(nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = solver->format), &text, &length, NULL));
    if (solver->check_text)
        solver->check_text(text);
    int file = mkstemp(path);
    assert_true(file >= 0 && write(file, text, length) == (ssize_t)length && !close(file));
    free(text);
    snprintf(command, sizeof command, "%s %s %s", solver->program, solver->options, path);
    FILE *output = popen(command, "r"); /* NOLINT(cert-env33-c): the command is ours. */
    assert_non_null(output);
    bool is_solved = solver->read_answer(output, puzzle, digits);
    int status = pclose(output);
    unlink(path);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), is_solved ? solver->status_if_solved : solver->status_if_refuted);
    return is_solved;
}

void check_outside_solver(const struct outside_solver *solver) {
    if (!is_installed(solver->program))
        skip();
    uint64_t seed = 5;
    int solved = 0, refuted = 0;
    for (size_t i = 0; nn_rule_at(i / 2); i++) {
        nonet_puzzle *puzzle = random_mixture(&seed, 2 + (int)i % 2, 3, nn_rule_at(i / 2)->name, 50);
        strike_random_candidates(&seed, puzzle, puzzle->geometry.digits);
        if (!i) /* A cell without candidates makes a constraint without terms. */
            puzzle->cells[0] = (struct nn_cell){.region = puzzle->cells[0].region};
        uint8_t digits[NONET_MAX_CELLS] = {0};
        bool is_solved = solve_outside(solver, puzzle, digits);
        assert_true(is_solved ? is_solution(puzzle, digits) : !count_by_brute_force(puzzle, 1, NULL));
        solved += is_solved;
        refuted += !is_solved;
        nonet_puzzle_free(puzzle);
    }
    assert_true(solved > 10 && refuted > 10);
}

struct writing {
    const nonet_puzzle *puzzle;
    const char *format, *part;
};

static nonet_status attempt_writing(void *context) {
    const struct writing *writing = context;
    char *text = NULL;
    nonet_status status =
        nonet_write(writing->puzzle, &NONET_WRITE_OPTIONS(.format = writing->format), &text, NULL, NULL);
    assert_true(status || strstr(text, writing->part));
    free(text);
    return status;
}

void fail_each_allocation_in_writing(const nonet_puzzle *puzzle, const char *format, const char *part) {
    fail_each_allocation(attempt_writing, &(struct writing){puzzle, format, part});
}
