/* Makes three hard puzzles with symmetric givens, and writes each as a line. */
#include <nonet/nonet.h>

#include <stdio.h>

static bool show_puzzle(void *context, const nonet_puzzle *puzzle, const uint8_t *solution) {
    (void)solution;
    nonet_status *writing = context;
    char *text;
    *writing = nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = "line"), &text, NULL, NULL);
    if (*writing == NONET_OK)
        fputs(text, stdout);
    nonet_free(text);
    return *writing == NONET_OK;
}

int main(void) {
    nonet_status writing = NONET_OK;
    nonet_generate_options order =
        NONET_GENERATE_OPTIONS(.seed = 1, .count = 3, .level = "hard", .symmetry = "rotate180",
                               .on_puzzle = show_puzzle, .context = &writing);
    nonet_solver *solver;
    nonet_error error;
    bool failed = nonet_solver_new(NULL, &solver, &error) || nonet_generate(solver, NULL, &order, &error);
    nonet_solver_free(solver);
    if (failed || writing != NONET_OK)
        fprintf(stderr, "%s\n", failed ? error.message : nonet_status_text(writing));
    return failed || writing != NONET_OK;
}
