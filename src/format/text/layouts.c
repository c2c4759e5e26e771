#include "format/text/layouts.h"
#include "format/clues.h"
#include "format/solution.h"
#include "format/text/split.h"

#include <assert.h>
#include <string.h>

/* ---- Signs ---- */

/* A missing value gets a blank of its own, since a list may have null in its gaps and 0 in its empty cells. */
enum { MISSING = '_', UNREADABLE = '!' };

static bool is_blank(char sign) { return nn_is_in(sign, NN_BLANKS "0xX"); }
static bool is_given(char sign) { return sign >= '1' && sign <= '9'; }

void nn_add_sign(struct nn_signs *signs, char sign) {
    if (signs->count < (int)sizeof signs->at)
        signs->at[signs->count] = sign;
    signs->count++;
}

void nn_list_signs(struct nn_span text, struct nn_signs *signs) {
    signs->count = 0;
    while (!nn_is_empty(text)) {
        struct nn_span field = nn_trim(nn_take_until(&text, ","), NN_SPACING);
        if (nn_is_empty(field) || nn_is_one_of(field, "-1 " NN_EMPTY_WORDS)) {
            nn_add_sign(signs, MISSING);
        } else if (nn_length(field) == 2) { /* In a list of numbers, 12 is no pair of cells. */
            nn_add_sign(signs, UNREADABLE);
        } else {
            while (!nn_is_empty(field)) {
                char sign = nn_take(&field);
                if (!nn_is_in(sign, NN_SPACING))
                    nn_add_sign(signs, sign);
            }
        }
    }
}

void nn_signs_of_tokens(const struct nn_tokens *tokens, struct nn_signs *signs) {
    signs->count = 0;
    for (const struct nn_token *token = tokens->at; token < tokens->at + tokens->count; token++) {
        if (token->length == 1)
            nn_add_sign(signs, token->text[0]);
        else
            nn_add_sign(signs, nn_meaning_of(token, 9).kind == NN_EMPTY ? MISSING : UNREADABLE);
    }
}

/* ---- Which layout ---- */

enum fit { NO_FIT, GAPS_ARE_EMPTY, GAPS_STAND_OUT };

static enum fit fit_of_rectangle(const struct nn_geometry *geometry, const struct nn_signs *signs) {
    bool in_gap[128] = {0}, in_cell[128] = {0};
    for (int i = 0; i < signs->count; i++) {
        bool is_gap = nn_cell_at(geometry, i / geometry->width, i % geometry->width) == NN_NO_CELL;
        if (is_gap && is_given(signs->at[i]))
            return NO_FIT;
        (is_gap ? in_gap : in_cell)[(int)signs->at[i]] = true;
    }
    for (size_t sign = 0; sign < sizeof in_gap; sign++)
        if (in_gap[sign] && in_cell[sign])
            return GAPS_ARE_EMPTY;
    return GAPS_STAND_OUT;
}

/* -1 if some sign is no cell of a 9x9. */
static int count_givens(const struct nn_signs *signs) {
    int givens = 0;
    for (int i = 0; i < signs->count; i++) {
        if (!is_given(signs->at[i]) && !is_blank(signs->at[i]))
            return -1;
        givens += is_given(signs->at[i]);
    }
    return givens;
}

static bool repeats_in_a_row(const struct nn_signs *signs, int side) {
    for (int i = 0; i < signs->count; i++)
        if (is_given(signs->at[i]) && memchr(signs->at + i - i % side, signs->at[i], (size_t)(i % side)))
            return true;
    return false;
}

/* One large grid with one solution shows all its digits but one. So signs that could be such a grid are taken
 * for 9x9 grids only if there are many givens, and none is above 9. Without gaps to show for it, they must
 * also clash as one grid: a gattai-8 has as many cells as a 24x24. */
const struct nn_named_layout *nn_guess_layout(const nonet_reader *reader, const struct nn_signs *signs) {
    int side = nn_root_of((size_t)signs->count, 2), box_columns = reader->options.box_columns;
    if (signs->count > (int)sizeof signs->at || (box_columns && box_columns * reader->options.box_rows != 9))
        return NULL;
    int givens = count_givens(signs), fitting = 0;
    bool may_be_one_grid = nn_is_size(reader, side) && givens < 2 * side;
    const struct nn_named_layout *layout, *found = NULL;
    for (size_t i = 0; (givens >= 0 || !nn_is_size(reader, side)) && (layout = nn_layout_at(i)); i++) {
        struct nn_geometry geometry = nn_geometry_of_layout(layout);
        int places = geometry.width * geometry.height;
        if (geometry.cell_count == places)
            continue;
        enum fit fit = givens >= 0 && signs->count == places ? fit_of_rectangle(&geometry, signs) : NO_FIT;
        if (fit == GAPS_STAND_OUT)
            return layout;
        if (signs->count == geometry.cell_count && !may_be_one_grid && (!side || repeats_in_a_row(signs, side)))
            return layout;
        fitting += fit != NO_FIT;
        found = fit ? layout : found;
    }
    return fitting == 1 && !may_be_one_grid ? found : NULL;
}

bool nn_is_layout_word(struct nn_span word) {
    return nn_starts_with(word, "grids:") || nn_find_layout(word.at, nn_length(word));
}

bool nn_read_layout(nonet_reader *reader, struct nn_span text, int box_rows, int box_columns,
                    struct nn_geometry *geometry) {
    const struct nn_named_layout *layout = nn_find_layout(text.at, nn_length(text));
    if (layout) {
        *geometry = nn_geometry_of_layout(layout);
        return true;
    }
    nonet_place corners[NN_MAX_GRIDS + 1];
    size_t count = 0;
    struct nn_span rest = text;
    nn_take_prefix(&rest, "grids:");
    for (struct nn_span word;
         word = nn_take_word(&rest, NN_SPACING), !nn_is_empty(word) && count <= NN_MAX_GRIDS;) {
        int row, column;
        if (!nn_parse_cell(word, &row, &column)) {
            nn_reject(reader, word, NONET_ESYNTAX,
                      "found '%.*s'; expected the top left cell of a grid, such as r7c7", NN_QUOTED(word));
            return false;
        }
        corners[count++] = (nonet_place){row - 1, column - 1};
    }
    nonet_error error;
    nonet_status status = nn_overlap_grids(geometry, box_rows, box_columns, corners, count, &error);
    return nn_accept_clue(reader, text, status, &error);
}

/* ---- Cells ---- */

static nonet_status refuse_count(const struct nn_geometry *geometry, int count, nonet_error *error) {
    const struct nn_named_layout *layout = nn_layout_of(geometry);
    return nn_fail(error, NONET_ESYNTAX, "found %d cell%s; %s%s has %d", count, nn_plural((uint64_t)count),
                   layout ? "a " : "", layout ? layout->name : "this layout", geometry->cell_count);
}

nonet_status nn_digits_of_signs(const struct nn_geometry *geometry, const struct nn_signs *signs,
                                uint8_t *digits, nonet_error *error) {
    assert(geometry->digits >= NONET_MIN_SIZE);
    bool has_gaps = signs->count != geometry->cell_count;
    if (has_gaps && signs->count != geometry->width * geometry->height)
        return refuse_count(geometry, signs->count, error);
    for (int i = 0; i < signs->count; i++) {
        nonet_place place =
            has_gaps ? (nonet_place){i / geometry->width, i % geometry->width} : nn_place_of(geometry, i);
        int cell = nn_cell_at(geometry, place.row, place.column), digit = geometry->digits;
        char sign = signs->at[i];
        while (digit && nn_lower(NONET_STANDARD_SYMBOLS[digit - 1]) != nn_lower(sign))
            digit--;
        if (cell == NN_NO_CELL && digit)
            return nn_fail(error, NONET_ESYNTAX, "found '%c' at %s, which lies in a gap between the grids",
                           sign, nn_name_place(place).text);
        if (cell == NN_NO_CELL)
            continue;
        if (!digit && !is_blank(sign))
            return nn_fail(error, NONET_ESYNTAX, "found no cell at %s; a cell is 1-%c, or '.' if empty",
                           nn_name_cell(geometry, cell).text, NONET_STANDARD_SYMBOLS[geometry->digits - 1]);
        digits[cell] = (uint8_t)digit;
    }
    return NONET_OK;
}

nonet_puzzle *nn_build_overlapping(nonet_reader *reader, struct nn_span place,
                                   const struct nn_geometry *geometry, const struct nn_signs *signs) {
    const struct nn_read_options *options = &reader->options;
    if (options->box_rows &&
        (options->box_rows != geometry->box_rows || options->box_columns != geometry->box_columns)) {
        nn_reject(reader, place, NONET_ESYNTAX, "found overlapping grids, which cannot have %dx%d boxes",
                  options->box_rows, options->box_columns);
        return NULL;
    }
    uint8_t digits[NN_MAX_CELLS] = {0};
    nonet_error error;
    nonet_puzzle *puzzle;
    if (signs && !nn_accept_clue(reader, place, nn_digits_of_signs(geometry, signs, digits, &error), &error))
        return NULL;
    if (nn_puzzle_new(geometry, &puzzle))
        reader->out_of_memory = true;
    for (int cell = 0; puzzle && cell < geometry->cell_count; cell++)
        puzzle->cells[cell].given = digits[cell];
    return puzzle;
}

void nn_read_overlapping_solution(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span text) {
    struct nn_signs signs;
    uint8_t digits[NN_MAX_CELLS];
    nonet_error error;
    nn_list_signs(text, &signs);
    if (nn_digits_of_signs(&puzzle->geometry, &signs, digits, &error))
        nn_warn(reader, text, "this solution is left out: %s", error.message);
    else
        nn_keep_solution(reader, puzzle, text, digits);
}
