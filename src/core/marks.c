/* Which pencil marks show. */
#include "core/marks.h"
#include "core/peers.h"

bool nn_has_any_marks(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (nn_marks_of(puzzle, cell) != nn_all_digits(puzzle->geometry.digits))
            return true;
    return false;
}

bool nn_notes_stand_for_candidates(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!puzzle->cells[cell].given && puzzle->cells[cell].notes != nn_all_digits(puzzle->geometry.digits))
            return false;
    return true;
}

bool nn_keeps_candidates(const nonet_puzzle *puzzle) {
    return nn_has_any_marks(puzzle) || nn_notes_stand_for_candidates(puzzle);
}

void nn_find_seen_among(const nonet_puzzle *puzzle, const struct nn_model *model, enum nn_seen_among among,
                        nn_digits *seen) {
    uint8_t placed[NN_MAX_CELLS] = {0};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (among & (puzzle->cells[cell].given ? NN_AMONG_GIVENS : NN_AMONG_ENTRIES))
            placed[cell] = (uint8_t)nn_placed(puzzle, cell);
    nn_find_seen(model, placed, seen);
}

void nn_find_barred_marks(const nonet_puzzle *puzzle, const struct nn_model *model, nn_digits *barred) {
    nn_find_seen_among(puzzle, model, nn_keeps_candidates(puzzle) ? NN_AMONG_PLACED : NN_AMONG_ENTRIES, barred);
}

void nn_find_shown_candidates(const nonet_puzzle *puzzle, const struct nn_model *model, nn_digits *shown) {
    nn_digits seen[NN_MAX_CELLS];
    nn_find_seen_among(puzzle, model, NN_AMONG_PLACED, seen);
    bool are_kept = nn_keeps_candidates(puzzle);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        shown[cell] = are_kept && !nn_placed(puzzle, cell) ? puzzle->cells[cell].candidates & ~seen[cell] : 0;
}

void nn_find_shown_notes(const nonet_puzzle *puzzle, const struct nn_model *model, nn_digits *shown) {
    nn_digits seen[NN_MAX_CELLS];
    nn_find_seen_among(puzzle, model, NN_AMONG_ENTRIES, seen);
    bool are_loose = !nn_notes_stand_for_candidates(puzzle);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        shown[cell] = are_loose && !nn_placed(puzzle, cell) ? puzzle->cells[cell].notes & ~seen[cell] : 0;
}
