/* Rates the puzzle that is given as the argument, in any format, and gives a hint. */
#include <nonet/nonet.h>

#include <stdio.h>
#include <string.h>

static bool show_step(void *context, const nonet_step *step) {
    fprintf(context, "%s: %s\n", step->title, step->text);
    return true;
}

static nonet_status advise(nonet_reasoner *reasoner, const nonet_puzzle *puzzle, nonet_error *error) {
    nonet_rating rating = NONET_RATING;
    nonet_status status = nonet_rate(reasoner, puzzle, NULL, &rating, error);
    if (status != NONET_OK)
        return status;
    if (rating.verdict != NONET_UNIQUE) {
        puts(nonet_verdict_name(rating.verdict));
        return NONET_OK;
    }
    printf("%.1f, %s\n", rating.rating / 10.0, rating.level);
    nonet_verdict verdict;
    return nonet_hint(reasoner, puzzle, &NONET_LOGIC_OPTIONS(.on_step = show_step, .context = stdout), &verdict,
                      error);
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: hint PUZZLE\n", stderr);
        return 2;
    }
    nonet_puzzle *puzzle = NULL;
    nonet_solver *solver = NULL;
    nonet_reasoner *reasoner = NULL;
    nonet_error error = {0};
    nonet_status status = nonet_read(arguments[1], strlen(arguments[1]), NULL, &puzzle, &error);
    if (status == NONET_OK)
        status = nonet_solver_new(NULL, &solver, &error);
    if (status == NONET_OK)
        status = nonet_reasoner_new(solver, &reasoner);
    if (status == NONET_OK)
        status = advise(reasoner, puzzle, &error);
    if (status != NONET_OK)
        fprintf(stderr, "%s\n", *error.message ? error.message : nonet_status_text(status));
    nonet_reasoner_free(reasoner);
    nonet_solver_free(solver);
    nonet_puzzle_free(puzzle);
    return status != NONET_OK;
}
