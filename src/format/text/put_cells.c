/* A layer of a puzzle as one word. */
#include "format/text/put_cells.h"
#include "core/marks.h"

#include <string.h>

void nn_use_standard_symbols(nonet_puzzle *puzzle) {
    memcpy(puzzle->symbols, NONET_STANDARD_SYMBOLS, (size_t)puzzle->geometry.digits);
}

void nn_put_in_symbols(struct nn_text *text, const nonet_puzzle *puzzle, const uint8_t *digits,
                       const char *symbols) {
    int count = nn_cell_count(puzzle);
    char *room = nn_text_room(text, (size_t)count);
    if (!room)
        return;
    for (int cell = 0; cell < count; cell++) {
        int digit = digits ? digits[cell] : nn_placed(puzzle, cell);
        room[cell] = (char)(digit ? symbols[digit - 1] : '.');
    }
    text->length += (size_t)count;
}

void nn_put_digits(struct nn_text *text, const nonet_puzzle *puzzle, const uint8_t *digits) {
    nn_put_in_symbols(text, puzzle, digits, puzzle->symbols);
}

void nn_put_sukaku(struct nn_text *text, const struct nn_geometry *geometry, const nn_digits *sets) {
    int digits = geometry->digits, cells = geometry->cell_count;
    char *room = nn_text_room(text, (size_t)cells * (size_t)digits);
    if (!room)
        return;
    memset(room, '.', (size_t)cells * (size_t)digits);
    for (int cell = 0; cell < cells; cell++, room += digits)
        for (nn_digits set = sets[cell] & nn_all_digits(digits); set; set &= set - 1)
            room[nn_lowest_digit(set) - 1] = NONET_STANDARD_SYMBOLS[nn_lowest_digit(set) - 1];
    text->length += (size_t)cells * (size_t)digits;
}

static uint8_t entry_of(const struct nn_cell *cell) { return cell->given ? 0 : cell->entry; }

/* Those under an entry show again if it is erased. */
static nn_digits notes_of(const struct nn_cell *cell) { return cell->given ? 0 : cell->notes; }

static bool holds_notes(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (notes_of(&puzzle->cells[cell]))
            return true;
    return false;
}

/* An entry is its own mark, unless the cell has lost candidates, which matters again if the entry is erased.
 * Over a note of itself it never is, as nn_marks_of would take that for the last candidate. */
static nn_digits marks_of(const nonet_puzzle *puzzle, int cell) {
    const struct nn_cell *at = &puzzle->cells[cell];
    bool is_literal = at->candidates != nn_all_digits(puzzle->geometry.digits) || nn_entry_is_noted(at);
    return !at->given && is_literal ? at->candidates : nn_allowed(puzzle, cell);
}

bool nn_has_field(const nonet_puzzle *puzzle, enum nn_cell_field field) {
    if (field == NN_NOTES_FIELD)
        return holds_notes(puzzle);
    if (field == NN_MARKS_FIELD)
        return nn_has_any_marks(puzzle);
    return field == NN_GIVENS_FIELD || nn_has_entries(puzzle);
}

void nn_put_field(struct nn_text *text, const nonet_puzzle *puzzle, enum nn_cell_field field,
                  const char *symbols) {
    const struct nn_cell *cells = puzzle->cells;
    if (field == NN_GIVENS_FIELD || field == NN_ENTRIES_FIELD) {
        uint8_t digits[NN_MAX_CELLS];
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            digits[cell] = field == NN_GIVENS_FIELD ? cells[cell].given : entry_of(&cells[cell]);
        nn_put_in_symbols(text, puzzle, digits, symbols);
    } else {
        nn_digits sets[NN_MAX_CELLS];
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            sets[cell] = field == NN_MARKS_FIELD ? marks_of(puzzle, cell) : notes_of(&cells[cell]);
        nn_put_sukaku(text, &puzzle->geometry, sets);
    }
}
