/* Solves many 9x9 puzzles in one call, which is the fast way. They stay text, and never become objects. */
#include <nonet/nonet.h>

#include <stdio.h>

enum { COUNT = 3 };

static const char puzzles[COUNT][82] = {
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"};

int main(void) {
    char solutions[COUNT][82] = {{0}};
    uint8_t verdicts[COUNT];
    nonet_batch batch = NONET_BATCH(.count = COUNT, .stride = sizeof *puzzles, .puzzles = (const char *)puzzles,
                                    .solutions = (char *)solutions, .verdicts = verdicts);
    nonet_solver *solver;
    nonet_error error;
    bool failed =
        nonet_solver_new(NULL, &solver, &error) || nonet_solve_batch(solver, &batch, NULL, NULL, &error);
    nonet_solver_free(solver);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (int i = 0; i < COUNT; i++)
        puts(verdicts[i] == NONET_UNIQUE ? solutions[i] : nonet_verdict_name(verdicts[i]));
    return 0;
}
