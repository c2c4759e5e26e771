/* Lets the rules choose between the readings of doubtful cells. They never overrule a clear one, since the
 * picture may show a player's mistake. */
#include "vision/choose.h"
#include "core/puzzle.h"

enum { MOST_EFFORT = 3000, MOST_GUESSES = 100000 };

/* A cost is the logarithm of how many times less likely than the first a reading is. */
static const float PRINTED_COST = 4.5F, WRITTEN_COST = 8, TOTAL_COST = 24;

/* The weight of a reading that spoils the puzzle, against one that does not. It is high, to keep in view that
 * the player may have slipped. */
static const float PRINTED_SLIP = 0.08F, WRITTEN_SLIP = 0.15F;

struct search {
    nonet_solver *solver;
    nonet_puzzle *puzzle;
    const struct nn_reading *reading;
    int open[NN_READ_CELLS], open_count; /* The cells that have more than one reading, the surest first. */
    int effort;
    nonet_status status;
    float best_cost;
    uint8_t best[NN_READ_CELLS];
};

static float cost_of(const struct nn_cell_reading *seen, int digit) {
    float cost = logf(seen->chances[seen->digit] / seen->chances[digit]);
    /* Any clash would go away if one of its digits were dropped, so that is no sign of a better reading. */
    float most = digit && seen->digit && seen->written > 0 ? WRITTEN_COST : PRINTED_COST;
    return cost < (digit ? most : most / 2) ? cost : INFINITY;
}

static bool is_long(void *context, const nonet_result *so_far) {
    (void)context;
    return so_far->guesses > MOST_GUESSES;
}

nonet_status nn_solve_briefly(nonet_solver *solver, const nonet_puzzle *puzzle, uint64_t limit,
                              uint8_t *solution, nonet_result *result) {
    return nonet_solve(solver, puzzle, &NONET_SOLVE_OPTIONS(.limit = limit, .stop = is_long), solution, result,
                       NULL);
}

nonet_status nn_solve_givens(nonet_solver *solver, const nonet_puzzle *puzzle, uint8_t *solution,
                             nonet_result *result) {
    nonet_puzzle *givens;
    nonet_status status = nonet_puzzle_copy(puzzle, &givens);
    if (status)
        return status;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        nn_reset_cell(givens, cell, puzzle->cells[cell].given);
    status = nn_solve_briefly(solver, givens, 2, solution, result);
    nonet_puzzle_free(givens);
    return status;
}

static nonet_verdict verdict_of(struct search *search, uint64_t limit) {
    nonet_result result = NONET_RESULT;
    if (!search->status)
        search->status = nn_solve_briefly(search->solver, search->puzzle, limit, NULL, &result);
    search->effort += result.verdict == NONET_STOPPED ? MOST_EFFORT : 1;
    return search->status ? NONET_NONE : result.verdict;
}

/* Branch and bound. The open cells from `depth` on are empty, and a position with no solution is a dead end. */
static void try_readings(struct search *search, int depth, float cost) {
    if (search->effort >= MOST_EFFORT || verdict_of(search, 1) != NONET_SOLVED)
        return;
    if (depth == search->open_count) {
        search->best_cost = cost;
        for (int cell = 0; cell < nn_cell_count(search->puzzle); cell++)
            search->best[cell] = search->puzzle->cells[cell].given;
        return;
    }
    int cell = search->open[depth];
    const struct nn_cell_reading *seen = &search->reading->cells[cell];
    for (int i = 0; i < NN_READINGS; i++) {
        int digit = (seen->digit + i) % NN_READINGS;
        float total = cost + cost_of(seen, digit);
        search->puzzle->cells[cell].given = (uint8_t)digit;
        if (total < search->best_cost)
            try_readings(search, depth + 1, total);
    }
    search->puzzle->cells[cell].given = 0;
}

static float confidence_of(const struct search *search, int cell) {
    const struct nn_cell_reading *seen = &search->reading->cells[cell];
    return seen->chances[seen->digit];
}

static void open_doubtful_cells(struct search *search) {
    for (int cell = 0; cell < nn_cell_count(search->puzzle); cell++) {
        int readings = 0;
        for (int digit = 0; digit < NN_READINGS; digit++)
            readings += cost_of(&search->reading->cells[cell], digit) < TOTAL_COST;
        if (readings < 2)
            continue;
        search->puzzle->cells[cell].given = 0;
        int place = search->open_count++;
        for (; place && confidence_of(search, search->open[place - 1]) < confidence_of(search, cell); place--)
            search->open[place] = search->open[place - 1];
        search->open[place] = cell;
    }
}

nonet_status nn_choose_by_rules(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                                nonet_verdict *verdict) {
    struct search search = {.solver = solver, .puzzle = puzzle, .reading = reading, .best_cost = TOTAL_COST};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        search.best[cell] = puzzle->cells[cell].given = reading->cells[cell].digit;
    *verdict = verdict_of(&search, 2);
    if (*verdict == NONET_NONE || *verdict == NONET_INVALID) {
        open_doubtful_cells(&search);
        try_readings(&search, 0, 0);
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            puzzle->cells[cell].given = search.best[cell];
        *verdict = verdict_of(&search, 2);
    }
    return search.status;
}

nonet_status nn_confirm(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                        float confidence[NN_READ_CELLS]) {
    struct search search = {.solver = solver, .puzzle = puzzle};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        uint8_t read = puzzle->cells[cell].given;
        float others = 0;
        for (int digit = 0; digit <= puzzle->geometry.digits; digit++) {
            float chance = digit == read ? 0 : seen->chances[digit];
            puzzle->cells[cell].given = (uint8_t)digit;
            if (chance > 0.005F && search.effort < MOST_EFFORT && verdict_of(&search, 2) != NONET_UNIQUE)
                chance *= seen->written > 0 ? WRITTEN_SLIP : PRINTED_SLIP;
            others += chance;
        }
        puzzle->cells[cell].given = read;
        confidence[cell] = seen->chances[read] / (seen->chances[read] + others);
    }
    return search.status;
}
