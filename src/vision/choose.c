/* Lets the rules choose between the readings of doubtful cells. They never overrule a clear one, since the
 * picture may show a player's mistake. */
#include "vision/choose.h"
#include "core/puzzle.h"
#include "vision/trials.h"

/* A cost is the logarithm of how many times less likely than the first a reading is. */
static const float PRINTED_COST = 4.5F, WRITTEN_COST = 8, TOTAL_COST = 24;

/* The weight of a reading that spoils the puzzle, against one that does not. It is high, to keep in view that
 * the player may have slipped. */
static const float SLIP = 0.08F;

struct search {
    struct nn_reading_trials trials;
    nonet_puzzle *puzzle;
    const struct nn_reading *reading;
    int open[NN_READ_CELLS], open_count; /* The cells that have more than one reading, the surest first. */
    float best_cost;
    uint8_t best[NN_READ_CELLS];
};

static float cost_of(const struct nn_cell_reading *seen, int digit) {
    float cost = logf(seen->chances[seen->digit] / seen->chances[digit]);
    /* Any clash would go away if one of its digits were dropped, so that is no sign of a better reading. */
    float most = digit && seen->digit && seen->written > 0 ? WRITTEN_COST : PRINTED_COST;
    return cost < (digit ? most : most / 2) ? cost : INFINITY;
}

/* Branch and bound. The open cells from `depth` on are empty, and a position with no solution is a dead end. */
static void try_readings(struct search *search, int depth, float cost) {
    if (nn_try(&search->trials, search->puzzle, 1, NULL) != NONET_SOLVED)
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

static void open_doubtful_cells(struct search *search, const uint8_t *entries) {
    for (int cell = 0; cell < nn_cell_count(search->puzzle); cell++) {
        int readings = 0;
        for (int digit = 0; digit < NN_READINGS; digit++)
            readings += cost_of(&search->reading->cells[cell], digit) < TOTAL_COST;
        if (readings < 2 || entries[cell])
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
    struct search search = {.trials = {solver, NN_WORK_FOR_A_STAGE, NONET_OK},
                            .puzzle = puzzle,
                            .reading = reading,
                            .best_cost = TOTAL_COST};
    uint8_t entries[NN_READ_CELLS];
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        entries[cell] = puzzle->cells[cell].entry;
        puzzle->cells[cell].entry = 0;
        search.best[cell] = puzzle->cells[cell].given = entries[cell] ? 0 : reading->cells[cell].digit;
    }
    *verdict = nn_try(&search.trials, puzzle, 2, NULL);
    if (*verdict == NONET_NONE) {
        open_doubtful_cells(&search, entries);
        try_readings(&search, 0, 0);
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            puzzle->cells[cell].given = search.best[cell];
        search.trials.work_left = NN_WORK_FOR_A_STAGE;
        *verdict = nn_try(&search.trials, puzzle, 2, NULL);
    }
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].entry = entries[cell];
    return search.trials.status;
}

/* Only a finished search may count against a reading. */
static bool spoils(nonet_verdict verdict) { return verdict != NONET_UNIQUE && verdict != NONET_STOPPED; }

/* A player who has written so many digits that fit seldom slips (by the rule of succession), and a slip is any
 * one of the wrong digits. */
static float written_slip(const struct nn_reading *reading) {
    int written = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        written += reading->cells[cell].digit && reading->cells[cell].written > 0;
    return 1 / (float)((written + 1) * (reading->geometry.digits - 1));
}

nonet_status nn_confirm(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                        float confidence[NN_READ_CELLS]) {
    struct nn_reading_trials trials = {solver, NN_WORK_FOR_A_STAGE, NONET_OK};
    float slip_of_pen = written_slip(reading);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        uint8_t read = puzzle->cells[cell].given;
        float others = 0;
        for (int digit = 0; digit <= puzzle->geometry.digits; digit++) {
            float chance = digit == read ? 0 : seen->chances[digit];
            puzzle->cells[cell].given = (uint8_t)digit;
            if (chance > 0.005F && spoils(nn_try(&trials, puzzle, 2, NULL)))
                chance *= seen->written > 0 ? slip_of_pen : SLIP;
            others += chance;
        }
        puzzle->cells[cell].given = read;
        confidence[cell] = seen->chances[read] / (seen->chances[read] + others);
    }
    return trials.status;
}
