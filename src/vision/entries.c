/* Tells a player's entries from the givens: they are written by hand, or in another colour. */
#include "vision/entries.h"
#include "core/puzzle.h"
#include "vision/choose.h"

#include <assert.h>

enum {
    LEAST_GIVENS = 12, /* With fewer in print, the whole puzzle was copied by hand. */
    MOST_STRAYS = 2,
    OTHER_COLOUR = 22 /* A distance in RGB. */
};

/* Measures of how plainly a digit is an entry. A grid has none unless one of them passes PLAYED. */
static const float PLAYED = 1.4F, PLAIN = 1.8F;

/* How far a cell's ink is from any blend of its paper and `ink`. Thin strokes are such blends. */
static float colour_gap(const struct nn_cell_reading *cell, nn_colour ink) {
    nn_colour axis = ink - cell->paper, away = cell->colour - cell->paper;
    float share = nn_clamp(nn_total(away * axis) / (nn_total(axis * axis) + 1), -4, 4);
    nn_colour gap = away - axis * share;
    return sqrtf(nn_total(gap * gap));
}

/* One pen writes many digits, so those in the same ink have a say in each other's verdict. */
static float written_logit(const struct nn_reading *reading, const struct nn_cell_reading *cell) {
    float sum = 0, total = 0;
    for (const struct nn_cell_reading *other = reading->cells;
         other < reading->cells + reading->geometry.cell_count; other++) {
        nn_colour gap = other->colour / (other->paper + 16) - cell->colour / (cell->paper + 16);
        float weight = other->digit ? expf(-nn_least(nn_total(gap * gap) * 50, 30)) : 0;
        sum += weight * nn_clamp(other->written, -4, 4);
        total += weight;
    }
    return cell->written + sum / total;
}

static float saturation(nn_colour colour) {
    return nn_most(colour[0], nn_most(colour[1], colour[2])) -
           nn_least(colour[0], nn_least(colour[1], colour[2]));
}

/* The givens have the greyest ink that enough of the printed digits share. */
static const struct nn_cell_reading *typical_given(const struct nn_reading *reading,
                                                   const bool is_printed[NN_READ_CELLS]) {
    const struct nn_cell_reading *best = NULL;
    float least = INFINITY;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        int sharing = 0;
        for (int other = 0; other < reading->geometry.cell_count && is_printed[cell]; other++)
            sharing += is_printed[other] && colour_gap(&reading->cells[other], seen->colour) < OTHER_COLOUR;
        float cost = saturation(seen->colour) - (float)sharing;
        if (sharing >= 17 && cost < least) {
            least = cost;
            best = seen;
        }
    }
    return best;
}

/* For each digit, how plainly it is an entry: it is one above 1, and beyond doubt from PLAIN. */
static void weigh_entries(const struct nn_reading *reading, float plainness[NN_READ_CELLS]) {
    bool is_printed[NN_READ_CELLS];
    int printed = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        plainness[cell] = seen->digit ? 1 + written_logit(reading, seen) / 3 : 0;
        printed += is_printed[cell] = seen->digit && plainness[cell] <= 1;
    }
    for (int cell = 0; cell < reading->geometry.cell_count && printed < LEAST_GIVENS; cell++) {
        is_printed[cell] = reading->cells[cell].digit;
        plainness[cell] = 0;
    }
    const struct nn_cell_reading *given = typical_given(reading, is_printed);
    if (!given)
        return;
    /* Coloured print varies far more than black does, since cameras blur colour. */
    float enough = OTHER_COLOUR +
                   0.4F * saturation(given->colour -
                                     given->paper * (nn_total(given->colour) / (nn_total(given->paper) + 1)));
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (reading->cells[cell].digit)
            plainness[cell] =
                nn_most(plainness[cell], colour_gap(&reading->cells[cell], given->colour) / enough);
}

/* A shadow can change the colour of a digit or two, and a player who has begun has usually entered more. So if
 * there are no others, entries in clear print are borderline, however odd their colour. */
static void excuse_strays(const struct nn_reading *reading, float plainness[NN_READ_CELLS]) {
    int entries = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        entries += plainness[cell] >= PLAIN;
    for (int cell = 0; cell < reading->geometry.cell_count && entries <= MOST_STRAYS; cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        if (plainness[cell] >= PLAIN && seen->written < 0 && seen->chances[seen->digit] > 0.95F)
            plainness[cell] = (PLAYED + PLAIN) / 2;
    }
}

/* The least plain of the entries that may be givens after all, or NN_NO_CELL. */
static int borderline_entry(const nonet_puzzle *puzzle, const float plainness[NN_READ_CELLS]) {
    int best = NN_NO_CELL;
    float least = PLAIN;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].entry && plainness[cell] < least) {
            best = cell;
            least = plainness[cell];
        }
    return best;
}

/* A setter's givens have one solution. While they have more, the least plain entry is taken for a given. */
static nonet_status restore_givens(nonet_solver *solver, const float plainness[NN_READ_CELLS],
                                   nonet_puzzle *puzzle) {
    for (int cell; (cell = borderline_entry(puzzle, plainness)) != NN_NO_CELL;) {
        nonet_result result = NONET_RESULT;
        nonet_status status = nn_solve_givens(solver, puzzle, NULL, &result);
        if (status || result.verdict != NONET_MULTIPLE)
            return status;
        puzzle->cells[cell].given = puzzle->cells[cell].entry;
        puzzle->cells[cell].entry = 0;
    }
    return NONET_OK;
}

nonet_status nn_find_entries(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle) {
    float plainness[NN_READ_CELLS];
    weigh_entries(reading, plainness);
    excuse_strays(reading, plainness);
    bool is_played = false;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        is_played |= plainness[cell] > PLAYED;
    for (int cell = 0; cell < reading->geometry.cell_count && is_played; cell++)
        if (plainness[cell] > 1) {
            assert(puzzle->cells[cell].given == reading->cells[cell].digit);
            puzzle->cells[cell].entry = puzzle->cells[cell].given;
            puzzle->cells[cell].given = 0;
        }
    return restore_givens(solver, plainness, puzzle);
}
