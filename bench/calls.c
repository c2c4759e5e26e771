/* Times one library call for each 81-character line of standard input, from text to solution, and prints the
 * verdict and the nanoseconds. The argument picks the call: "single" or "batch", which gets a batch of one. */
#include <nonet/nonet.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static nonet_status call_single(nonet_solver *solver, nonet_puzzle *puzzle, const char *line,
                                nonet_result *result) {
    uint8_t solution[81];
    for (int cell = 0; cell < 81; cell++)
        nonet_puzzle_set(puzzle, NONET_GIVEN, cell, line[cell] == '.' ? 0 : (uint32_t)(line[cell] - '0'));
    return nonet_solve(solver, puzzle, NULL, solution, result, NULL);
}

static nonet_status call_batch(nonet_solver *solver, const char *line, nonet_result *result) {
    char solution[81];
    return nonet_solve_batch(solver, &NONET_BATCH(.count = 1, .puzzles = line, .solutions = solution), NULL,
                             result, NULL);
}

int main(int argc, char **argv) {
    bool batch = argc > 1 && !strcmp(argv[1], "batch");
    nonet_solver *solver = NULL;
    nonet_puzzle *puzzle = NULL;
    nonet_status status = nonet_solver_new(&NONET_SOLVER_OPTIONS(.kernel = getenv("NONET_ISA")), &solver, NULL);
    if (!status)
        status = nonet_puzzle_new(3, 3, &puzzle);
    for (char line[256]; !status && fgets(line, sizeof line, stdin);) {
        nonet_result result = NONET_RESULT;
        if (strspn(line, ".0123456789") != 81) {
            status = NONET_ESYNTAX;
            break;
        }
        long long start = nanoseconds();
        status = batch ? call_batch(solver, line, &result) : call_single(solver, puzzle, line, &result);
        long long taken = nanoseconds() - start;
        printf("%s\t%lld\n", nonet_verdict_name(result.verdict), taken);
    }
    if (status)
        fprintf(stderr, "%s\n", nonet_status_text(status));
    nonet_puzzle_free(puzzle);
    nonet_solver_free(solver);
    return status != NONET_OK;
}
