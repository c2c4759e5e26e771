/* From a JSON value to the cells of a grid. */
#include "format/json/grid.h"
#include "format/json/cell_objects.h"
#include "format/text/split.h"

#include <string.h>

static bool is_cell(const struct nn_value *value) {
    value = nn_unwrap_cell(value);
    return value->type == NN_SCALAR || (value->type == NN_STRING && value->length <= 3);
}

enum nn_grid_shape nn_shape_of(const struct nn_value *value) {
    if (nn_has_type(value, NN_STRING))
        return value->length >= 16 ? NN_ONE_STRING : NN_NO_SHAPE;
    if (!nn_has_type(value, NN_ARRAY) || !value->count)
        return NN_NO_SHAPE;
    const struct nn_value *first = value + 1;
    if (is_cell(first))
        return NN_FLAT_LIST;
    int width = first->type == NN_STRING ? (int)first->length : first->count;
    bool is_row = first->type == NN_STRING || (first->type == NN_ARRAY && width && is_cell(first + 1));
    /* Or it is a list of whole puzzles. */
    bool is_near_square =
        width != 81 && (width < 16 || value->count > width / 2) && width < 4 * value->count + 9;
    bool is_shogun = width == 45 && value->count == 21; /* The one layout that is further from a square. */
    return is_row && (is_near_square || is_shogun) ? NN_LIST_OF_ROWS : NN_NO_SHAPE;
}

/* Appends the cells of a list or of a string. */
static void add_cells(const struct nn_value *list, struct nn_tokens *tokens) {
    NN_FOR_EACH(cell, list)
        nn_add_token(tokens, nn_trim(nn_text_of(nn_unwrap_cell(cell)), " "));
    if (list->type == NN_ARRAY)
        return;
    for (struct nn_span rest = nn_text_of(list); !nn_is_empty(rest);) {
        struct nn_span symbol = rest;
        char c = nn_take(&rest);
        if (nn_is_digit(c) || !nn_is_in(c, NN_SPACING))
            nn_add_token(tokens, nn_up_to(symbol, rest.at));
    }
}

void nn_list_cells(const struct nn_value *grid, struct nn_tokens *tokens) {
    tokens->count = 0;
    if (nn_shape_of(grid) == NN_LIST_OF_ROWS)
        NN_FOR_EACH(row, grid)
            add_cells(row, tokens);
    else
        add_cells(grid, tokens);
}

static void reject_row(nonet_reader *reader, const struct nn_value *grid, const struct nn_value *row,
                       int number, int width) {
    if (number > 1 || grid->count == 9)
        nn_reject(reader, nn_text_of(row), NONET_ESYNTAX,
                  "found %d cell%s in row %d of %d; a grid has as many rows as columns", width,
                  nn_plural(width), number, grid->count);
    else
        nn_reject(reader, nn_text_of(grid), NONET_ESYNTAX,
                  "found %d row%s of %d cell%s; a grid has as many rows as columns", grid->count,
                  nn_plural(grid->count), width, nn_plural(width));
}

bool nn_split_value(nonet_reader *reader, const struct nn_value *grid, struct nn_tokens *tokens) {
    tokens->count = 0;
    if (nn_shape_of(grid) != NN_LIST_OF_ROWS) {
        add_cells(grid, tokens);
        return true;
    }
    int number = 0;
    NN_FOR_EACH(row, grid) {
        int before = tokens->count;
        add_cells(row, tokens);
        number++;
        if (tokens->count - before != grid->count) {
            reject_row(reader, grid, row, number, tokens->count - before);
            return false;
        }
    }
    return true;
}

static int digit_of(const struct nn_token *token, const nonet_puzzle *puzzle) {
    int digits = puzzle->geometry.digits;
    for (int digit = 1; token->length == 1 && digit <= digits; digit++)
        if (nn_lower(puzzle->symbols[digit - 1]) == nn_lower(token->text[0]))
            return digit;
    struct nn_token_meaning meant = nn_meaning_of(token, digits);
    int digit =
        meant.kind == NN_NUMBER && token->length > 1 ? (int)meant.value + (puzzle->symbols[0] == '0') : 0;
    return digit <= digits ? digit : 0;
}

bool nn_digits_of(const struct nn_tokens *tokens, const nonet_puzzle *puzzle, uint8_t *digits) {
    if (tokens->count != nn_cell_count(puzzle))
        return false;
    for (int cell = 0; cell < tokens->count; cell++)
        digits[cell] = (uint8_t)digit_of(&tokens->at[cell], puzzle);
    return true;
}

/* A line end in a string is written as two characters, and the places in messages must count it so. */
static nonet_puzzle *read_lines(nonet_reader *reader, struct nn_record *record) {
    struct nn_text line = {0};
    for (const char *at = record->grid.at; at < record->grid.end; at++)
        nn_put_repeated(&line, (char)(nn_is_in(*at, "\r\n\t") ? ' ' : *at), nn_is_in(*at, "\r\n\t") ? 2 : 1);
    nonet_puzzle *puzzle = NULL;
    if (line.out_of_memory) {
        reader->out_of_memory = true;
    } else {
        record->grid.at = line.bytes;
        record->grid.end = line.bytes + line.length;
        puzzle = nn_read_record(reader, record);
    }
    nn_text_free(&line);
    return puzzle;
}

nonet_puzzle *nn_read_grid(nonet_reader *reader, const struct nn_value *grid, const struct nn_value *entries,
                           struct nn_record *record) {
    record->grid = nn_text_of(grid);
    if (nn_is_overlapping(reader, record)) {
        if (nn_shape_of(entries) >= NN_FLAT_LIST)
            record->entries = nn_text_of(entries);
        return nn_read_record(reader, record);
    }
    if (!nn_is_container(grid))
        return memchr(grid->bytes, '\n', grid->length) ? read_lines(reader, record)
                                                       : nn_read_record(reader, record);
    if (!nn_split_value(reader, grid, reader->cells))
        return NULL;
    if (nn_shape_of(entries) >= NN_FLAT_LIST && reader->cells->count <= NONET_MAX_CELLS &&
        (!nn_split_value(reader, entries, reader->row) || !nn_add_entries(reader, nn_text_of(entries))))
        return NULL;
    nonet_puzzle *puzzle = nn_finish_record(reader, record);
    if (!puzzle || nn_read_cell_objects(reader, puzzle, grid))
        return puzzle;
    nonet_puzzle_free(puzzle);
    return NULL;
}
