/* A grid on one line, with the fields that may go with it: a plain line, a table's row and a JSON object all
 * come down to this. */
#include "format/text/record.h"
#include "base/array.h"
#include "format/clues.h"
#include "format/packed.h"
#include "format/text/cells.h"
#include "format/text/layouts.h"
#include "format/text/read_rules.h"
#include "format/text/state.h"
#include "format/text/sukaku.h"
#include "format/text/words.h"

#include <stdlib.h>
#include <string.h>

struct nn_span *nn_record_field(struct nn_record *record, struct nn_span name) {
    const struct {
        const char *name;
        struct nn_span *field;
    } fields[] = {{"box", &record->box},
                  {"rules", &record->rules},
                  {"entries", &record->entries},
                  {"marks", &record->marks},
                  {"notes", &record->notes}};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (nn_is_one_of(name, fields[i].name))
            return fields[i].field;
    return NULL;
}

bool nn_has_own_fields(const struct nn_record *record) {
    return !nn_is_empty(record->rules) || !nn_is_empty(record->box) || !nn_is_empty(record->entries) ||
           !nn_is_empty(record->marks);
}

/* Whether the text is a list of short fields, of which some may be empty. */
static bool split_as_fields(struct nn_span text, struct nn_tokens *tokens) {
    nn_split(text, NN_FIELDS, tokens);
    if (nn_is_square(tokens->count - 1) && nn_is_in(text.end[-1], ",;\t"))
        tokens->count--;
    for (int i = 0; i < tokens->count && i < NONET_MAX_CELLS; i++)
        if (tokens->at[i].length > sizeof "None" - 1)
            return false;
    return tokens->count >= 16;
}

/* Cuts a whole grid into tokens, in whichever way fits. Uneven groups are never joined: 80 cells and a count of
 * 1 must not make 81. */
static bool split_grid(nonet_reader *reader, struct nn_span text, struct nn_tokens *tokens) {
    if (split_as_fields(text, tokens))
        return true;
    bool even = nn_even_word_length(text);
    nn_split(text, NN_SYMBOLS, tokens);
    if (even && nn_is_square(tokens->count) && tokens->count <= NONET_MAX_CELLS)
        return true;
    nn_split(text, NN_WORDS, tokens);
    if (nn_is_square(tokens->count) || tokens->count > NN_MAX_WIDTH)
        return true;
    nn_split(text, NN_SYMBOLS, tokens);
    if (even || !nn_is_square(tokens->count))
        return true;
    nn_reject(reader, text, NONET_ESYNTAX,
              "found %d cells in uneven groups; expected one run, or groups of one length", tokens->count);
    return false;
}

/* The size that so many cells were meant to make: that of the list, or else the nearest that is common. */
static int likely_size(const nonet_reader *reader, int count) {
    int listed = reader->list.digits;
    if (listed && abs(count - listed * listed) <= listed)
        return listed;
    for (int side = 4; !listed && side <= 8; side += 2)
        if (abs(count - side * side) == 1)
            return side;
    return count < 132 ? 9 : count < 200 ? 12 : count < 440 ? 16 : 25;
}

int nn_size_of(nonet_reader *reader, const struct nn_tokens *tokens, struct nn_span place, int stated_side) {
    int count = tokens->count, side = nn_root_of((size_t)count, 2);
    if (stated_side ? side == stated_side : nn_is_size(reader, side))
        return side;
    if (!stated_side && !reader->list.digits && side >= NONET_MIN_SIZE && side <= NONET_MAX_SIZE) {
        nn_reject(reader, place, NONET_ESYNTAX,
                  "found %d cells; a 9x9 puzzle has 81, and a %dx%d needs the box shape 1x%d or jigsaw regions",
                  count, side, side, side);
        return 0;
    }
    side = stated_side ? stated_side : likely_size(reader, count);
    if (!count)
        nn_reject(reader, place, NONET_ESYNTAX, "found nothing here; expected a puzzle");
    else if (count >= 26 * 26)
        nn_reject(reader, place, NONET_ELIMIT,
                  "found %d cells; the limit is 25x25, and a Sukaku has 729 places", count);
    else if (count <= NONET_MAX_SIZE && nn_length(place) <= NONET_MAX_SIZE && !stated_side && side == 9)
        nn_reject(reader, place, NONET_ESYNTAX,
                  "found %d cell%s in '%.*s'; a 9x9 puzzle has 81, on one line or in rows", count,
                  nn_plural(count), (int)nn_length(place), place.at);
    else
        nn_reject(reader, place, NONET_ESYNTAX, "found %d cell%s; a %dx%d puzzle has %d", count,
                  nn_plural(count), side, side, side * side);
    return 0;
}

static bool is_blank(const struct nn_token *token, int side, bool zero_is_blank) {
    struct nn_token_meaning meant = nn_meaning_of(token, side);
    return meant.kind == NN_EMPTY || (zero_is_blank && meant.kind == NN_NUMBER && !meant.value);
}

bool nn_add_entries(nonet_reader *reader, struct nn_span place) {
    int count = reader->cells->count, side = nn_root_of((size_t)count, 2);
    if (reader->row->count != count) {
        nn_reject(reader, place, NONET_ESYNTAX, "found %d cell%s of entries; the puzzle has %d",
                  reader->row->count, nn_plural(reader->row->count), count);
        return false;
    }
    bool zero_is_blank = true;
    for (int cell = 0; side > 9 && cell < count; cell++)
        zero_is_blank = zero_is_blank && reader->row->at[cell].text[0] != '.';
    for (int cell = 0; cell < count; cell++) {
        struct nn_token *given = &reader->cells->at[cell], *entry = &reader->row->at[cell];
        if (is_blank(entry, side, zero_is_blank) || !strcmp(given->text, entry->text))
            continue;
        if (!is_blank(given, side, true)) {
            nn_reject(reader, entry->span, NONET_ESYNTAX, "found the entry '%s' at %s, where '%s' is given",
                      entry->text, nn_name_place((nonet_place){cell / side, cell % side}).text, given->text);
            return false;
        }
        *given = *entry;
        given->entry = true;
    }
    return true;
}

/* ---- Boxes ---- */

struct box {
    int rows, columns; /* 0 if not stated. */
};

bool nn_parse_box(const char *text, size_t length, int *rows, int *columns) {
    struct nn_span span = nn_span_of(text, length);
    *rows = nn_take_number(&span);
    *columns = nn_take_prefix(&span, "x") ? nn_take_number(&span) : 0;
    return nn_is_empty(span) && nn_is_box(*rows, *columns);
}

static bool read_box(nonet_reader *reader, struct nn_span text, struct box *box) {
    *box = (struct box){0};
    if (nn_is_empty(text) || nn_parse_box(text.at, nn_length(text), &box->rows, &box->columns))
        return true;
    nn_reject(reader, text, NONET_ESYNTAX,
              "found the box '%.*s'; expected rows and columns, as in 2x3, for a "
              "grid from 4x4 to the limit of 25x25",
              NN_QUOTED(text));
    return false;
}

/* ---- Whole records ---- */

static nonet_puzzle *with_fields(nonet_reader *reader, nonet_puzzle *puzzle, const struct nn_record *record) {
    if (puzzle && nn_read_marks_field(reader, puzzle, record->notes, true) &&
        nn_read_marks_field(reader, puzzle, record->marks, false) &&
        nn_read_rules(reader, puzzle, record->rules))
        return puzzle;
    nonet_puzzle_free(puzzle);
    return NULL;
}

/* ---- Overlapping grids ---- */

static struct nn_span stated_layout(const struct nn_record *record) {
    return record->layout.at ? record->layout : nn_find_layout_word(record->rules);
}

static const struct nn_named_layout *unstated_layout(const nonet_reader *reader,
                                                     const struct nn_record *record) {
    enum { FEWEST_CELLS = 189 };
    if (reader->options.layout || nn_length(record->grid) < FEWEST_CELLS || !nn_is_empty(record->box))
        return reader->options.layout;
    struct nn_signs signs;
    nn_list_signs(record->grid, &signs);
    return nn_guess_layout(reader, &signs);
}

bool nn_is_overlapping(const nonet_reader *reader, const struct nn_record *record) {
    return stated_layout(record).at || unstated_layout(reader, record);
}

static bool add_overlapping_entries(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span text) {
    struct nn_signs signs;
    uint8_t digits[NN_MAX_CELLS];
    nonet_error error;
    nn_list_signs(text, &signs);
    nonet_status status = nn_digits_of_signs(&puzzle->geometry, &signs, digits, &error);
    for (int cell = 0; !status && cell < nn_cell_count(puzzle); cell++) {
        struct nn_cell *at = &puzzle->cells[cell];
        if (!at->given)
            at->entry = digits[cell];
        else if (digits[cell] && digits[cell] != at->given)
            status = nn_fail(&error, NONET_ESYNTAX, "found an entry at %s, where another digit is given",
                             nn_name_cell(&puzzle->geometry, cell).text);
    }
    return nn_accept_clue(reader, text, status, &error);
}

static nonet_puzzle *read_overlapping(nonet_reader *reader, const struct nn_record *record) {
    struct nn_span stated = stated_layout(record);
    struct nn_geometry geometry;
    struct box box;
    if (!read_box(reader, record->box, &box))
        return NULL;
    if (!stated.at)
        geometry = nn_geometry_of_layout(unstated_layout(reader, record));
    else if (!nn_read_layout(reader, stated, box.rows ? box.rows : 3, box.rows ? box.columns : 3, &geometry))
        return NULL;
    if (box.rows && (box.rows != geometry.box_rows || box.columns != geometry.box_columns)) {
        nn_reject(reader, record->box, NONET_ESYNTAX, "found %dx%d boxes; those of this layout are 3x3",
                  box.rows, box.columns);
        return NULL;
    }
    struct nn_signs signs;
    nn_list_signs(record->grid, &signs);
    bool is_sukaku = nn_is_sukaku_of(record->grid, &geometry) && nn_length(record->grid) == (size_t)signs.count;
    nonet_puzzle *puzzle = nn_build_overlapping(reader, record->grid, &geometry, is_sukaku ? NULL : &signs);
    if (is_sukaku)
        puzzle = nn_read_sukaku(reader, record->grid, puzzle);
    if (puzzle && nn_length(record->entries) >= 16 &&
        !add_overlapping_entries(reader, puzzle, record->entries)) {
        nonet_puzzle_free(puzzle);
        return NULL;
    }
    return with_fields(reader, puzzle, record);
}

/* ---- One grid ---- */

/* A row of a 36x36 looks like a whole 6x6, but for its numbers. The grid is refused once, at its first row. */
static bool is_oversize_row(nonet_reader *reader, struct nn_span place) {
    struct nn_oversize *grid = &reader->plain->oversize;
    int width = reader->cells->count, large = 0, highest = 0;
    if (grid->rows && width == grid->width && place.line <= grid->line + 2) {
        *grid = (struct nn_oversize){width, grid->rows - 1, place.line};
        return true;
    }
    for (int i = 0; width > NONET_MAX_SIZE && width < 81 && i < width; i++) {
        struct nn_token_meaning meant = nn_meaning_of(&reader->cells->at[i], NONET_MAX_SIZE);
        int number = meant.kind == NN_NUMBER ? (int)meant.value : 0;
        large += number > 9;
        highest = number > highest ? number : highest;
    }
    if (large < 3 || highest > width)
        return false;
    *grid = (struct nn_oversize){width, width - 1, place.line};
    nn_reject(reader, place, NONET_ELIMIT, "found a row of a %dx%d grid; the limit is 25x25", width, width);
    return true;
}

nonet_puzzle *nn_finish_record(nonet_reader *reader, const struct nn_record *record) {
    struct box box;
    if (!read_box(reader, record->box, &box) || (reader->list.is_open && is_oversize_row(reader, record->grid)))
        return NULL;
    int side = nn_root_of((size_t)reader->cells->count, 2);
    if (!box.rows && side >= NONET_MIN_SIZE && side <= NONET_MAX_SIZE &&
        (record->lacks_boxes || nn_find(record->rules, "jigsaw:")))
        box = (struct box){nn_default_box_rows(side), side / nn_default_box_rows(side)};
    side = nn_size_of(reader, reader->cells, record->grid, box.rows * box.columns);
    /* Never for a 9x9, which bulk.c takes without a word. */
    if (side && side != 9 && side < reader->list.digits && reader->list.is_open && !record->box.at &&
        !record->rules.at)
        nn_guess_reading(reader, record->grid,
                         "these %d cells are read as a %dx%d, but may be a %dx%d that was cut short",
                         side * side, side, side, reader->list.digits, reader->list.digits);
    if (side && nn_length(record->entries) >= 16) {
        if (!split_grid(reader, record->entries, reader->row) || !nn_add_entries(reader, record->entries))
            return NULL;
    }
    return side ? with_fields(reader, nn_build_puzzle(reader, side, box.columns), record) : NULL;
}

/* Most records have 81 plain cells, which need not be cut into tokens. */
static bool copy_plain_cells(const nonet_reader *reader, const struct nn_record *record, struct box box,
                             char *grid) {
    return nn_length(record->grid) == 81 && nn_is_empty(record->entries) &&
           (!box.rows || box.rows * box.columns == 9) && !record->lacks_boxes &&
           !nn_find(record->rules, "jigsaw:") && copy_cells(record->grid.at, grid, '.') &&
           nn_is_ordinary(grid) && !reader->plain->oversize.rows;
}

static nonet_puzzle *build_plain(nonet_reader *reader, struct nn_span place, struct box box, const char *grid) {
    nonet_puzzle *puzzle = nn_new_puzzle(reader, place, 9, box.columns);
    if (!puzzle)
        return NULL;
    for (int cell = 0; cell < 81; cell++)
        puzzle->cells[cell].given = (uint8_t)(grid[cell] == '.' ? 0 : grid[cell] - '0');
    reader->list.blank = '.';
    return puzzle;
}

nonet_puzzle *nn_read_record(nonet_reader *reader, const struct nn_record *record) {
    if (nn_is_overlapping(reader, record))
        return read_overlapping(reader, record);
    if (nn_is_rounded(record->grid)) {
        nn_reject(reader, record->grid, NONET_ESYNTAX,
                  "found '%.*s': a spreadsheet has rounded the puzzle to a number; import the column as text",
                  NN_QUOTED(record->grid));
        return NULL;
    }
    struct box box;
    if (!read_box(reader, record->box, &box))
        return NULL;
    char grid[81];
    if (copy_plain_cells(reader, record, box, grid))
        return with_fields(reader, build_plain(reader, record->grid, box, grid), record);
    int side = nn_sukaku_size(reader, record->grid, box.rows * box.columns);
    if (side)
        return with_fields(
            reader,
            nn_read_sukaku(reader, record->grid, nn_new_puzzle(reader, record->grid, side, box.columns)),
            record);
    return split_grid(reader, record->grid, reader->cells) ? nn_finish_record(reader, record) : NULL;
}
