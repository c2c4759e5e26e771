/* The grids of ipuz. Each cell is respelt as a number or '.', and then read as in any other JSON. */
#include "format/apps/ipuz/cells.h"
#include "format/json/grid.h"
#include "format/solution.h"

#include <stdio.h>
#include <string.h>

struct notation {
    struct nn_span charset; /* Without `at` for the standard one. */
    struct nn_span empty, block;
    int symbol_count;
};

static struct nn_span text_or(const struct nn_value *value, const char *usual) {
    return value ? nn_trim(nn_text_of(value), " ") : nn_span_of(usual, strlen(usual));
}

/* The digit that a symbol of the charset stands for, or 0. */
static int digit_of(const struct notation *notation, struct nn_span symbol) {
    int digit = 1;
    for (struct nn_span rest = notation->charset; !nn_is_empty(rest); digit++) {
        struct nn_span character = rest;
        nn_take(&rest);
        if (nn_same_text(nn_up_to(character, rest.at), symbol))
            return digit;
    }
    return 0;
}

static struct notation notation_of(const struct nn_value *object) {
    struct notation notation = {.empty = text_or(nn_member(object, "empty"), "0"),
                                .block = text_or(nn_member(object, "block"), "#")};
    const struct nn_value *charset = nn_filled_member(object, "charset");
    if (charset && (charset->length > NONET_MAX_SIZE ||
                    memcmp(charset->bytes, NONET_STANDARD_SYMBOLS, charset->length) != 0))
        notation.charset = nn_text_of(charset);
    for (struct nn_span rest = notation.charset; nn_take(&rest);)
        notation.symbol_count++;
    return notation;
}

/* False for a number that is no symbol, where other numbers are: it could count from 0 or from 1. */
static bool respell(const struct notation *notation, struct nn_token *token) {
    int digit = digit_of(notation, token->span);
    bool is_empty = !digit && (nn_same_text(token->span, notation->empty) || *token->text == '{');
    if (digit || is_empty)
        token->length = (uint8_t)snprintf(token->text, sizeof token->text, digit ? "%d" : "0", digit);
    else if (nn_is_alnum(*token->text) && !nn_is_one_of(token->span, "0 " NN_EMPTY_WORDS))
        return !notation->charset.at || (nn_is_digit(*token->text) && !nn_is_digit(*notation->charset.at));
    return true;
}

static bool respell_all(nonet_reader *reader, const struct notation *notation, struct nn_tokens *tokens) {
    for (struct nn_token *token = tokens->at; token < tokens->at + tokens->count; token++)
        if (!respell(notation, token)) {
            nn_reject(reader, token->span, NONET_ESYNTAX, "found '%.*s', which is not in the charset '%.*s'",
                      NN_QUOTED(token->span), NN_QUOTED(notation->charset));
            return false;
        }
    return true;
}

static int count_cells(const struct nn_tokens *tokens, struct nn_span text) {
    int count = 0;
    for (int cell = 0; cell < tokens->count; cell++)
        count += nn_same_text(tokens->at[cell].span, text);
    return count;
}

static bool check_notation(const struct nn_json_reading *in, const struct nn_value *grid,
                           const struct notation *notation) {
    const struct nn_tokens *cells = in->reader->cells;
    int empties = count_cells(cells, notation->empty), nulls = count_cells(cells, text_or(NULL, "null"));
    int symbols = notation->symbol_count;
    /* A null is a cell that is left out, unless it is the only way in which cells are empty. */
    bool has_gaps =
        nulls && empties && !nn_is_one_of(notation->empty, "null") && !digit_of(notation, notation->empty);
    if (has_gaps || (count_cells(cells, notation->block) && !nn_same_text(notation->block, notation->empty) &&
                     !digit_of(notation, notation->block)))
        return nn_fault(in, grid, NONET_EUNSUPPORTED,
                        "this grid has blocks or omitted cells; only a whole square grid is supported");
    if (symbols && symbols * symbols != cells->count)
        return nn_fault(in, grid, NONET_EUNSUPPORTED,
                        "found %d cells; a grid with the %d symbols of this charset has %d", cells->count,
                        symbols, symbols * symbols);
    if (digit_of(notation, notation->empty) && empties > symbols)
        return nn_fault(
            in, grid, NONET_ESYNTAX,
            "'%.*s' is both a symbol of the charset and the empty cell; give \"empty\" another value",
            NN_QUOTED(notation->empty));
    return true;
}

/* ---- The player's moves: in "saved", a cell is a digit or a list of notes ---- */

static void add_move(struct nn_tokens *entries, const struct nn_value *cell) {
    const struct nn_value *inner = nn_member(cell, "value");
    nn_add_token(entries, cell->type == NN_ARRAY ? text_or(NULL, "") : text_or(inner ? inner : cell, ""));
}

static bool has_rows_of_cells(const struct nn_value *saved) {
    return nn_has_type(saved, NN_ARRAY) && saved->count && saved[1].type == NN_ARRAY;
}

static bool read_entries(nonet_reader *reader, const struct notation *notation, const struct nn_value *saved) {
    struct nn_tokens *entries = reader->row;
    entries->count = 0;
    if (!has_rows_of_cells(saved))
        nn_list_cells(saved, entries);
    else
        NN_FOR_EACH(row, saved)
            NN_FOR_EACH(cell, row)
                add_move(entries, cell);
    return (entries->count != reader->cells->count || respell_all(reader, notation, entries)) &&
           nn_add_entries(reader, nn_text_of(saved));
}

static nn_digits notes_of(const struct notation *notation, const struct nn_value *list, int digits) {
    nn_digits notes = 0;
    NN_FOR_EACH(note, list) {
        int digit = notation->charset.at ? digit_of(notation, nn_text_of(note)) : nn_number_of(note);
        notes |= digit >= 1 && digit <= digits ? nn_digit(digit) : 0;
    }
    return notes;
}

static void read_notes(nonet_puzzle *puzzle, const struct notation *notation, const struct nn_value *saved) {
    int cell = 0;
    NN_FOR_EACH(row, has_rows_of_cells(saved) ? saved : NULL)
        NN_FOR_EACH(list, row) {
            if (cell < nn_cell_count(puzzle) && !nn_placed(puzzle, cell))
                puzzle->cells[cell].notes |= notes_of(notation, list, puzzle->geometry.digits);
            cell++;
        }
}

/* ---- The whole ---- */

nonet_puzzle *nn_read_ipuz_cells(nonet_reader *reader, const struct nn_value *object,
                                 struct nn_record *record) {
    const struct nn_value *grid = nn_member(object, "puzzle"), *saved = nn_filled_member(object, "saved");
    const struct notation notation = notation_of(object);
    record->grid = nn_text_of(grid);
    if (!nn_split_value(reader, grid, reader->cells))
        return NULL;
    if (reader->cells->count <= NONET_MAX_CELLS &&
        (!check_notation(&(struct nn_json_reading){reader, NULL}, grid, &notation) ||
         !respell_all(reader, &notation, reader->cells) || (saved && !read_entries(reader, &notation, saved))))
        return NULL;
    nonet_puzzle *puzzle = nn_finish_record(reader, record);
    if (puzzle)
        read_notes(puzzle, &notation, saved);
    return puzzle;
}

void nn_finish_ipuz_cells(const struct nn_json_reading *in, const struct nn_value *object) {
    const struct notation notation = notation_of(object);
    const struct nn_value *solution = nn_filled_member(object, "solution");
    struct nn_tokens *tokens = in->reader->row;
    uint8_t digits[NONET_MAX_CELLS];
    tokens->count = 0;
    if (solution)
        nn_list_cells(solution, tokens);
    for (int cell = 0; tokens->count == nn_cell_count(in->puzzle) && cell < tokens->count; cell++)
        respell(&notation, &tokens->at[cell]);
    if (nn_digits_of(tokens, in->puzzle, digits))
        nn_keep_solution(in->reader, in->puzzle, nn_text_of(solution), digits);

    char symbols[NONET_MAX_SIZE + 1] = {0};
    /* If they are unfit, as any beyond ASCII are, the standard ones stay. */
    if (nn_length(notation.charset) == (size_t)in->puzzle->geometry.digits)
        nonet_puzzle_set_symbols(in->puzzle, memcpy(symbols, notation.charset.at, nn_length(notation.charset)),
                                 NULL);
}
