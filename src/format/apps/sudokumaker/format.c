/* The JSON of SudokuMaker, which its links hold too.
 *
 *     {"formatVersion": "1.5.0", "puzzle": {"name": "...", "author": "...", "comment": "the rules text",
 *                                           "cells": [{"value": 5, "given": true}, ...], "constraints": [...]}}
 */
#include "core/extras.h"
#include "format/apps/sudokumaker/constraints.h"
#include "format/json/formats.h"
#include "format/prose/account.h"
#include "format/solution.h"

#include <string.h>

enum { USUAL_SIZE = 9, MOST_CONSTRAINTS = 1000 };

static bool detect_sudokumaker(const struct nn_value *object) {
    return nn_member(object, "formatversion") &&
           nn_has_type(nn_member(nn_member(object, "puzzle"), "constraints"), NN_ARRAY);
}

static int number_or(const struct nn_value *object, const char *keys, int usual) {
    return nn_member(object, keys) ? nn_number_of(nn_member(object, keys)) : usual;
}

static bool has_rows_and_columns(const struct nn_value *constraints) {
    NN_FOR_EACH(constraint, constraints)
        if (nn_maker_type(constraint) == NN_MAKER_ROWS_AND_COLUMNS && !nn_filled_member(constraint, "areas"))
            return true;
    return false;
}

/* What a grid has that no puzzle of nonet's can, or NULL. A custom one has digits up to 9 at any size. */
static const char *find_oddity(const struct nn_value *puzzle, int side) {
    bool is_custom = nn_is_word(nn_member(puzzle, "type"), "custom");
    if (number_or(puzzle, "height size", USUAL_SIZE) != side)
        return "is not square";
    if (number_or(puzzle, "mindigit", 1) != 1)
        return "has digits that do not start at 1";
    if (number_or(puzzle, "maxdigit", is_custom ? USUAL_SIZE : side) != side)
        return "has more or fewer digits than rows";
    return is_custom && !has_rows_and_columns(nn_member(puzzle, "constraints"))
               ? "lacks the rule for whole rows and columns"
               : NULL;
}

/* The digits that are not given go to `typed`. */
static bool read_cells(const struct nn_json_reading *in, const struct nn_value *puzzle, uint8_t *typed) {
    const struct nn_value *cells = nn_member(puzzle, "cells");
    int digits = in->puzzle->geometry.digits, cell = 0;
    if (!nn_has_type(cells, NN_ARRAY) || cells->count > nn_cell_count(in->puzzle))
        return nn_unexpected(in, cells ? cells : puzzle, "a list of %d \"cells\"", nn_cell_count(in->puzzle));
    bool has_colours = false;
    NN_FOR_EACH(item, cells) {
        const struct nn_value *value = nn_filled_member(item, "value");
        int digit = value ? nn_number_of(value) : 0;
        if (digit < 0 || digit > digits)
            return nn_unexpected(in, value, "a digit from 1 to %d", digits);
        if (nn_is_word(nn_member(item, "given"), "true"))
            in->puzzle->cells[cell].given = (uint8_t)digit;
        typed[cell++] = (uint8_t)digit;
        has_colours |= nn_number_of(nn_member(item, "colors")) > 0;
    }
    return !has_colours ||
           nn_succeeded(in, nn_add_unread(in->puzzle, NONET_UNREAD_DRAWING, false, "the colours of the cells"));
}

/* The editor has no other place for the solution than the grid. If that is not full, it is work in progress. */
static void keep_digits(const struct nn_json_reading *in, const struct nn_value *puzzle, const uint8_t *typed) {
    size_t count = (size_t)nn_cell_count(in->puzzle);
    if (!memchr(typed, 0, count)) {
        nn_keep_solution(in->reader, in->puzzle, nn_text_of(puzzle), typed);
        return;
    }
    for (size_t cell = 0; cell < count; cell++)
        in->puzzle->cells[cell].entry = in->puzzle->cells[cell].given ? 0 : typed[cell];
}

static nonet_status keep_texts(nonet_puzzle *puzzle, const struct nn_value *object) {
    const struct nn_value *name = nn_member(object, "name"), *author = nn_member(object, "author");
    const struct nn_value *comment = nn_member(object, "comment");
    nonet_status status = NONET_OK;
    if (nn_has_type(name, NN_STRING))
        status = nn_set_text(puzzle, NONET_TITLE, name->bytes, name->length);
    if (!status && nn_has_type(author, NN_STRING))
        status = nn_set_text(puzzle, NONET_AUTHOR, author->bytes, author->length);
    if (!status && nn_has_type(comment, NN_STRING))
        status = nn_read_rules_text(puzzle, comment->bytes, comment->length);
    return status;
}

static bool fill(const struct nn_json_reading *in, const struct nn_value *puzzle) {
    uint8_t typed[NONET_MAX_CELLS] = {0};
    if (!read_cells(in, puzzle, typed) || !nn_read_maker_constraints(in, nn_member(puzzle, "constraints")) ||
        !nn_succeeded(in, keep_texts(in->puzzle, puzzle)))
        return false;
    keep_digits(in, puzzle, typed);
    return true;
}

static void read_sudokumaker(nonet_reader *reader, const struct nn_value *object) {
    const struct nn_value *puzzle = nn_member(object, "puzzle");
    struct nn_json_reading in = {reader, NULL};
    int side = number_or(puzzle, "width size", USUAL_SIZE);
    const char *oddity = find_oddity(puzzle, side);
    if (oddity)
        nn_fault(&in, puzzle, NONET_EUNSUPPORTED, "this grid of SudokuMaker's %s, which is not supported",
                 oddity);
    else if (nn_member(puzzle, "constraints")->count > MOST_CONSTRAINTS)
        nn_fault(&in, puzzle, NONET_ELIMIT, "this puzzle is past the limit of %d constraints",
                 MOST_CONSTRAINTS);
    else
        in.puzzle = nn_new_stated_puzzle(reader, nn_text_of(puzzle), side);
    nn_deliver_if(reader, in.puzzle, in.puzzle && fill(&in, puzzle));
}

const struct nn_format nn_sudokumaker_format = {
    .name = "sudokumaker",
    .summary = "The JSON of SudokuMaker; its links are read as links",
    .holds = NN_ENTRIES | NN_VARIANTS | NN_EXTRAS,
    .read_as = &nn_json_format,
    .object = {detect_sudokumaker, read_sudokumaker},
};
