/* Pencil marks: those that lie under the player's digits, and those that show. */
#ifndef NN_CORE_MARKS_H
#define NN_CORE_MARKS_H

#include "core/puzzle.h"

struct nn_model;

static inline bool nn_entry_is_noted(const struct nn_cell *cell) {
    return cell->entry && cell->notes & nn_digit(cell->entry);
}

/* A cell's candidates, also under an entry. Most formats write the entry itself there, which tells nothing. So
 * where the entry really was the last candidate, a note of it lies underneath to say so. */
static inline nn_digits nn_marks_of(const nonet_puzzle *puzzle, int cell) {
    const struct nn_cell *at = &puzzle->cells[cell];
    bool is_unknown =
        at->given || (at->entry && at->candidates == nn_digit(at->entry) && !nn_entry_is_noted(at));
    return is_unknown ? nn_all_digits(puzzle->geometry.digits) : at->candidates;
}

/* Whether marks restrict any cell, even one under an entry. */
bool nn_has_any_marks(const nonet_puzzle *puzzle);
/* Without givens, candidates that were just filled in may restrict nothing, and so look like no marks at all.
 * That state is stored as a note of every digit in every cell. */
bool nn_notes_stand_for_candidates(const nonet_puzzle *puzzle);
/* Whether the marks are candidates, and not loose notes. */
bool nn_keeps_candidates(const nonet_puzzle *puzzle);

/* For each cell, the digits that it sees among the givens, the entries, or both. */
enum nn_seen_among {
    NN_AMONG_GIVENS = 1,
    NN_AMONG_ENTRIES = 2,
    NN_AMONG_PLACED = NN_AMONG_GIVENS | NN_AMONG_ENTRIES
};
void nn_find_seen_among(const nonet_puzzle *puzzle, const struct nn_model *model, enum nn_seen_among among,
                        nn_digits *seen);

/* For each cell, the digits whose marks would be hidden. A given hides no note, since the player wrote that
 * with the given in sight. */
void nn_find_barred_marks(const nonet_puzzle *puzzle, const struct nn_model *model, nn_digits *barred);
/* For each cell, the marks of one kind that show. */
void nn_find_shown_candidates(const nonet_puzzle *puzzle, const struct nn_model *model, nn_digits *shown);
void nn_find_shown_notes(const nonet_puzzle *puzzle, const struct nn_model *model, nn_digits *shown);

#endif
