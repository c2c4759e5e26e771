/* The puzzle that a grid of tokens makes. Only the whole grid can say whether 0 is a digit, or whether A is
 * 1 or 10. */
#include "format/text/cells.h"
#include "format/text/jigsaw.h"
#include "format/text/lookalikes.h"

#include <stdio.h>
#include <string.h>

void nn_set_marks(struct nn_cell *cell, nn_digits marks) {
    if (marks && !nn_several_digits(marks))
        cell->given = (uint8_t)nn_lowest_digit(marks);
    else
        cell->candidates = marks;
}

/* ---- The symbols of a whole grid ---- */

struct alphabet {
    int side;
    int letter_offset; /* 9 if A follows the digits, 0 if it is the first symbol. */
    bool from_zero;
    bool x_is_empty; /* Even in a grid that is large enough to have it as a letter. */
    bool has_marks, has_blanks;
    char blank; /* The commonest. */
};

/* A space goes with any blank, and '0' with '.'; otherwise a second kind is a typing mistake. */
static bool blanks_agree(uint32_t a, uint32_t b) {
    return a == b || a == ' ' || (a == '0' && b == '.') || (a == '.' && b == '0');
}

enum { X = 'x' - 'a' + 1 };

/* Without a digit, A is the first symbol. But a sparse large grid in the standard symbols may have no digit
 * either, so there it takes a letter that they lack. X is such a letter only if something else is the blank. */
static bool letters_come_first(const struct nn_token_meaning *meanings, int side, bool has_other_blank) {
    for (const struct nn_token_meaning *meant = meanings; meant < meanings + side * side; meant++)
        if (meant->kind == NN_LETTER && (int)meant->value > side - 9 && (meant->value != X || has_other_blank))
            return true;
    return false;
}

static struct alphabet find_alphabet(const struct nn_token_meaning *meanings, int side) {
    struct alphabet alphabet = {.side = side, .blank = '.'};
    int count[NN_SET + 1] = {0}, blanks['x' + 1] = {0}, zeros = 0;
    bool has_top = false, has_numbers = false;
    for (int cell = 0; cell < side * side; cell++) {
        uint32_t value = meanings[cell].value, kind = meanings[cell].kind;
        if (kind == NN_EMPTY)
            blanks[value]++;
        zeros += kind == NN_NUMBER && !value;
        count[kind] += kind != NN_LETTER || value != X;
        has_numbers = has_numbers || (kind == NN_NUMBER && value > 9);
        has_top = has_top || (kind == NN_NUMBER && (int)value == side) ||
                  (kind == NN_LETTER && (int)value == side - 9);
    }
    bool has_digits = count[NN_NUMBER] > zeros || count[NN_SET];
    bool from_a =
        count[NN_LETTER] && !has_digits && letters_come_first(meanings, side, count[NN_EMPTY] + zeros);
    alphabet.letter_offset = from_a ? 0 : 9;
    alphabet.x_is_empty = alphabet.letter_offset;
    alphabet.from_zero = side > 9 && (has_digits || count[NN_LETTER]) && !from_a && !has_top && zeros &&
                         zeros <= side && (count[NN_EMPTY] || (zeros == side && !has_numbers));
    blanks['0'] = alphabet.from_zero ? 0 : zeros;
    alphabet.has_marks = count[NN_SET] > count[NN_EMPTY] + blanks['0'];
    if (blanks['o'] < side || blanks['o'] < blanks[' ']) /* A few are slips. */
        blanks['o'] = 0;
    for (const char *blank = NN_BLANKS "0xo"; *blank; blank++)
        if (blanks[(int)*blank] > blanks[(int)alphabet.blank])
            alphabet.blank = *blank;
    alphabet.has_blanks = blanks[(int)alphabet.blank];
    return alphabet;
}

/* Whether the symbols count up, through the digits and then the letters, as all do that are found from a grid.
 */
static bool symbols_count_up(const nonet_puzzle *puzzle) {
    for (const char *at = puzzle->symbols; at + 1 < puzzle->symbols + puzzle->geometry.digits; at++)
        if (nn_lower(at[1]) != (*at == '9' ? 'a' : nn_lower(*at) + 1))
            return false;
    return nn_is_in(puzzle->symbols[0], "01Aa");
}

bool nn_symbols_read_back(const nonet_puzzle *puzzle) {
    if (!symbols_count_up(puzzle))
        return false;
    if (puzzle->symbols[0] == '1' || !nn_is_one_grid(&puzzle->geometry))
        return puzzle->symbols[0] == '1';
    struct nn_token_meaning meanings[NONET_MAX_CELLS] = {0};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int digit = nn_placed(puzzle, cell);
        meanings[cell] =
            nn_meaning_of_symbol((char)(digit ? puzzle->symbols[digit - 1] : '.'), puzzle->geometry.digits);
    }
    struct alphabet alphabet = find_alphabet(meanings, puzzle->geometry.digits);
    return puzzle->symbols[0] == '0' ? alphabet.from_zero : !alphabet.letter_offset;
}

/* 'a' or 'A', as the grid's first letter has it. */
static char first_letter_of(const struct nn_token *tokens, const struct nn_token_meaning *meanings, int count) {
    for (int cell = 0; cell < count; cell++)
        if (meanings[cell].kind == NN_LETTER && meanings[cell].value != X)
            return tokens[cell].text[0] >= 'a' ? 'a' : 'A';
    return 'A';
}

static void spell(const struct alphabet *alphabet, char first_letter, char *symbols) {
    for (int i = 0; i < alphabet->side; i++) {
        int value = i + !alphabet->from_zero;
        bool letter = value > alphabet->letter_offset;
        symbols[i] = (char)(letter ? first_letter + value - alphabet->letter_offset - 1 : '0' + value);
    }
}

static bool fill_cell(struct nn_cell *cell, const struct nn_token *token, struct nn_token_meaning meant,
                      const struct alphabet *alphabet) {
    if (meant.kind == NN_SET) {
        if (token->text[0] == '(')
            cell->candidates = meant.value;
        else
            nn_set_marks(cell, meant.value);
        return alphabet->has_marks;
    }
    if (meant.kind == NN_EMPTY)
        return blanks_agree(meant.value, (uint32_t)alphabet->blank);
    if (meant.kind == NN_NUMBER && !meant.value && !alphabet->from_zero)
        return blanks_agree('0', (uint32_t)alphabet->blank);
    if (meant.kind == NN_LETTER && alphabet->x_is_empty && nn_lower(token->text[0]) == 'x')
        return alphabet->blank == '.';
    int digit =
        (int)meant.value + alphabet->from_zero + (meant.kind == NN_LETTER ? alphabet->letter_offset : 0);
    *(meant.entry || token->entry ? &cell->entry : &cell->given) = (uint8_t)digit;
    return meant.kind != NN_STRAY && digit <= alphabet->side;
}

static void reject_cell(nonet_reader *reader, const nonet_puzzle *puzzle, int cell, char blank) {
    const struct nn_token *token = &reader->cells->at[cell];
    struct nn_span shown = *token->span.at ? token->span : nn_span_of("\\0", 2);
    int side = puzzle->geometry.digits;
    char range[32];
    if (side > 9 && token->length > 1)
        snprintf(range, sizeof range, "1-%d", side);
    else
        snprintf(range, sizeof range, "%c-%c", puzzle->symbols[0], puzzle->symbols[side - 1]);
    nn_reject(reader, token->span, NONET_ESYNTAX,
              "found '%.*s' at %s; a cell of this %dx%d grid is %s, or '%c' if empty", NN_QUOTED(shown),
              nn_name_cell(&puzzle->geometry, cell).text, side, side, range, blank);
}

static bool givens_clash_in_boxes(const nonet_puzzle *puzzle, int box_rows, int box_columns) {
    nn_digits seen[NONET_MAX_SIZE] = {0};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int row = cell / puzzle->geometry.digits,
            box = row - row % box_rows + cell % puzzle->geometry.digits / box_columns;
        nn_digits digit = puzzle->cells[cell].given ? nn_digit(puzzle->cells[cell].given) : 0;
        if (seen[box] & digit)
            return true;
        seen[box] |= digit;
    }
    return false;
}

/* A clash may as well be a typing mistake, so the boxes are left as they are. */
static void question_boxes(nonet_reader *reader, const nonet_puzzle *puzzle) {
    int rows = puzzle->geometry.box_rows, columns = puzzle->geometry.box_columns;
    if (rows != columns && givens_clash_in_boxes(puzzle, rows, columns) &&
        !givens_clash_in_boxes(puzzle, columns, rows))
        nn_guess_reading(
            reader, reader->cells->at[0].span,
            "the givens clash in the usual %dx%d boxes but would fit %dx%d; if so, give the box as %dx%d", rows,
            columns, columns, rows, columns, rows);
}

nonet_puzzle *nn_build_puzzle(nonet_reader *reader, int side, int box_columns) {
    const struct nn_token *tokens = reader->cells->at;
    if (nn_try_region_map(reader, side))
        return NULL;
    /* Rules every three cells are drawn around overlapping grids too. */
    if (nn_reject_lookalike(reader, side, reader->options.box_columns || (box_columns && box_columns != 3)))
        return NULL;
    nonet_puzzle *puzzle = nn_new_puzzle(reader, tokens[0].span, side, box_columns);
    if (!puzzle)
        return NULL;
    struct nn_token_meaning meanings[NONET_MAX_CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++)
        meanings[cell] = nn_meaning_of(&tokens[cell], side);
    struct alphabet alphabet = find_alphabet(meanings, side);
    spell(&alphabet, first_letter_of(tokens, meanings, side * side), puzzle->symbols);
    for (int cell = 0; cell < side * side; cell++)
        if (!fill_cell(&puzzle->cells[cell], &tokens[cell], meanings[cell], &alphabet)) {
            reject_cell(reader, puzzle, cell, alphabet.blank);
            nonet_puzzle_free(puzzle);
            return NULL;
        }
    if (!box_columns && !reader->options.box_columns)
        question_boxes(reader, puzzle);
    if (alphabet.has_blanks)
        reader->list.blank = (char)(nn_is_in(alphabet.blank, "0o") ? '.' : alphabet.blank);
    return puzzle;
}
