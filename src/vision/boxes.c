/* Tries the digits of a grid in each shape of box. The wrong shape nearly always puts two alike in one box. */
#include "vision/boxes.h"
#include "core/puzzle.h"
#include "vision/trials.h"

#include <string.h>

enum {
    MOST_SLIPS = 1 /* A grid that repeats more in every shape may be a jigsaw, and keeps the usual one. */
};

bool nn_share_unit(const nonet_puzzle *puzzle, int a, int b) {
    if (puzzle->cells[a].region == puzzle->cells[b].region && puzzle->cells[a].region != NONET_NO_REGION)
        return true;
    nonet_place first = nn_place_of(&puzzle->geometry, a), second = nn_place_of(&puzzle->geometry, b);
    return nn_is_one_grid(&puzzle->geometry) && (first.row == second.row || first.column == second.column);
}

int nn_repeated_digits(const struct nn_reading *reading, const nonet_puzzle *puzzle) {
    int count = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        bool repeats = false;
        for (int other = 0; other < cell && seen->digit && !repeats; other++)
            repeats = seen->digit == reading->cells[other].digit && nn_share_unit(puzzle, cell, other);
        count += repeats && nn_is_clear(seen);
    }
    return count;
}

struct trial {
    struct nn_geometry geometry;
    int faults; /* 0 for one solution, 1 for several, 2 for none, and one more for each repeated digit. */
    uint8_t solution[NN_READ_CELLS];
};

static nonet_status try_boxes(nonet_solver *solver, const struct nn_reading *reading, int rows,
                              struct trial *trial) {
    *trial = (struct trial){.geometry = nn_one_grid(rows, reading->geometry.digits / rows)};
    nonet_puzzle *puzzle;
    nonet_status status = nn_puzzle_new(&trial->geometry, &puzzle);
    if (status)
        return status;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].given = nn_is_clear(&reading->cells[cell]) ? reading->cells[cell].digit : 0;
    struct nn_reading_trials trials = {solver, NN_WORK_FOR_A_VERDICT, NONET_OK};
    nonet_verdict verdict = nn_try(&trials, puzzle, 2, trial->solution);
    trial->faults = verdict == NONET_NONE ? 2 + nn_repeated_digits(reading, puzzle) : verdict != NONET_UNIQUE;
    nonet_puzzle_free(puzzle);
    return trials.status;
}

nonet_status nn_guess_boxes(nonet_solver *solver, struct nn_reading *reading, bool *is_open) {
    int digits = reading->geometry.digits, usual = nn_default_box_rows(digits);
    struct trial best, other;
    *is_open = false;
    nonet_status status = try_boxes(solver, reading, usual, &best);
    for (int rows = 2; rows < digits && !status; rows++) {
        if (digits % rows || rows == usual)
            continue;
        status = try_boxes(solver, reading, rows, &other);
        *is_open |=
            !best.faults && !other.faults && memcmp(best.solution, other.solution, sizeof best.solution) != 0;
        if (other.faults < best.faults && other.faults <= 2 + MOST_SLIPS)
            best = other;
    }
    reading->geometry = best.geometry;
    return status;
}
