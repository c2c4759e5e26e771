#include "format/text/sukaku.h"
#include "core/marks.h"
#include "format/text/cells.h"
#include "format/text/split.h"

/* The text has `side` places for each cell. Returns the first character that is out of place, or NULL. */
static const char *read_sets(struct nn_span text, int side, nn_digits *sets) {
    for (int cell = 0; !nn_is_empty(text); cell++) {
        sets[cell] = 0;
        for (int i = 0; i < side; i++, text.at++) {
            if (nn_lower(*text.at) == nn_lower(NONET_STANDARD_SYMBOLS[i]))
                sets[cell] |= nn_digit(i + 1);
            else if (*text.at != '.' && *text.at != '0')
                return text.at;
        }
    }
    return NULL;
}

static bool expect_sets(nonet_reader *reader, struct nn_span text, int side, nn_digits *sets) {
    const char *wrong = read_sets(text, side, sets);
    if (wrong)
        nn_reject(reader, nn_from(text, wrong), NONET_ESYNTAX,
                  "found '%c'; this place of a Sukaku holds %c or '.'", *wrong ? *wrong : '?',
                  NONET_STANDARD_SYMBOLS[(wrong - text.at) % side]);
    return !wrong;
}

/* Since 64 is also a square, the text is a 4x4 only if it has more digits in their own places than an 8x8
 * could. */
int nn_sukaku_size(const nonet_reader *reader, struct nn_span text, int stated_side) {
    int side = nn_root_of(nn_length(text), 3);
    if ((stated_side ? side != stated_side : !nn_is_size(reader, side)) ||
        nn_even_word_length(text) != nn_length(text))
        return 0;
    if (side > 4 || stated_side)
        return side;
    nn_digits sets[16];
    int digits = 0;
    if (!read_sets(text, side, sets))
        for (int cell = 0; cell < 16; cell++)
            digits += nn_digit_count(sets[cell]);
    return digits > 8 ? side : 0;
}

nonet_puzzle *nn_read_sukaku(nonet_reader *reader, struct nn_span text, nonet_puzzle *puzzle) {
    nn_digits sets[NN_MAX_CELLS];
    if (!puzzle || !expect_sets(reader, text, puzzle->geometry.digits, sets)) {
        nonet_puzzle_free(puzzle);
        return NULL;
    }
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        nn_set_marks(&puzzle->cells[cell], sets[cell]);
    return puzzle;
}

bool nn_is_sukaku_of(struct nn_span text, const struct nn_geometry *geometry) {
    return nn_length(text) == (size_t)geometry->cell_count * (size_t)geometry->digits;
}

/* Other programs use the same names for remarks, so a field of another length is not ours. */
bool nn_read_marks_field(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span text, bool as_notes) {
    nn_digits sets[NN_MAX_CELLS];
    if (!nn_is_sukaku_of(text, &puzzle->geometry)) {
        if (!as_notes && nn_length(text) >= NN_LONG_FIELD)
            nn_warn(reader, text, "these marks are not a Sukaku of the puzzle's size, and are left out");
        return true;
    }
    if (!expect_sets(reader, text, puzzle->geometry.digits, sets))
        return false;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        struct nn_cell *at = &puzzle->cells[cell];
        /* An entry hides marks that come back when it is erased, unless it is its own mark: see nn_marks_of. */
        bool hides_marks =
            at->entry && !at->given && (as_notes || sets[cell] != nn_digit(at->entry) || nn_entry_is_noted(at));
        if (!nn_placed(puzzle, cell) || hides_marks)
            *(as_notes ? &at->notes : &at->candidates) = sets[cell];
    }
    return true;
}
