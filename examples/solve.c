/* Solves one puzzle. With nonet installed:
 *
 *     cc solve.c $(pkg-config --cflags --libs nonet) -o solve && ./solve
 */
#include <nonet/nonet.h>

#include <stdio.h>

static const char grid[] = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

static nonet_status solve(nonet_solver *solver, nonet_puzzle *puzzle) {
    for (int cell = 0; cell < 81; cell++)
        if (grid[cell] != '.')
            nonet_puzzle_set(puzzle, NONET_GIVEN, cell, (uint32_t)(grid[cell] - '0'));

    uint8_t solution[81];
    nonet_result result = NONET_RESULT;
    nonet_status status = nonet_solve(solver, puzzle, NULL, solution, &result, NULL);
    if (status != NONET_OK)
        return status;

    puts(nonet_verdict_name(result.verdict));
    for (int cell = 0; result.solutions > 0 && cell < 81; cell++)
        printf("%d%s", solution[cell], cell % 9 == 8 ? "\n" : "");
    return NONET_OK;
}

int main(void) {
    nonet_solver *solver = NULL;
    nonet_puzzle *puzzle = NULL;
    nonet_status status = nonet_solver_new(NULL, &solver, NULL);
    if (status == NONET_OK)
        status = nonet_puzzle_new(3, 3, &puzzle);
    if (status == NONET_OK)
        status = solve(solver, puzzle);
    if (status != NONET_OK)
        fprintf(stderr, "%s\n", nonet_status_text(status));
    nonet_puzzle_free(puzzle);
    nonet_solver_free(solver);
    return status != NONET_OK;
}
