/* Files often hold a solution beside each puzzle. Taken for the puzzle, it would pass every check. */
#include "format/text/solutions.h"
#include "base/array.h"
#include "format/solution.h"
#include "format/text/block.h"
#include "format/text/csv.h"
#include "format/text/layouts.h"
#include "format/text/named.h"
#include "format/text/state.h"
#include "format/text/words.h"

bool nn_skip_solution(nonet_reader *reader, struct nn_span before, struct nn_span field) {
    if (reader->options.format || !nn_names_solution(before) || !nn_is_full(field))
        return false;
    nn_close_block(reader);
    reader->plain->solution_line = field.line;
    return true;
}

static bool is_missing(struct nn_span field) {
    return nn_is_empty(field) || nn_is_one_of(field, "n/a #n/a " NN_EMPTY_WORDS);
}

static bool is_in_column(struct nn_column column, struct nn_span line, struct nn_span field) {
    struct nn_span other;
    for (int i = 0; column.separator && nn_take_csv_field(&line, column.separator, &other); i++)
        if (i == column.index)
            return other.at == field.at;
    return false;
}

/* The field of a row that stands `step` columns from a grid, which is a whole field. It may have no `at`. */
static struct nn_span field_beside(struct nn_span line, struct nn_span grid, const char *separators, int step) {
    for (; *separators; separators++) {
        struct nn_span rest = line, before = {0}, field, after = {0};
        while (nn_take_csv_field(&rest, *separators, &field) && field.at < grid.at)
            before = field;
        nn_take_csv_field(&rest, *separators, &after);
        struct nn_span found = step < 0 ? before : after;
        if (found.at && (step < 0 ? field.at == grid.at : field.end == grid.end))
            return found;
    }
    return (struct nn_span){0};
}

struct nn_span nn_find_lost_puzzle(const nonet_reader *reader, struct nn_span line, struct nn_span field) {
    if (nn_length(line) == nn_length(field) || !nn_is_full(field))
        return (struct nn_span){0};
    for (struct nn_span rest = line; !nn_is_empty(rest);) {
        struct nn_span word = nn_take_word(&rest, NN_DELIMITERS);
        if (nn_is_rounded(word))
            return word;
    }
    if (nn_allows_layout(reader, NN_ROWS) && is_in_column(reader->plain->solutions, line, field))
        return nn_from(line, line.end);
    struct nn_span before = field_beside(line, field, ",;\t", -1);
    return before.at && is_missing(before) ? nn_up_to(before, before.at) : (struct nn_span){0};
}

void nn_question_full_grid(nonet_reader *reader, struct nn_span line, struct nn_span field) {
    struct nn_span after = nn_is_full(field) ? field_beside(line, field, ",;", 1) : (struct nn_span){0};
    if (after.at && is_missing(after))
        nn_warn(reader, field,
                "this grid is full and the next field is empty, so it may be the solution of a "
                "puzzle that is missing");
}

/* ---- A puzzle in some other form beside a full grid ---- */

/* Whether the text has the makings of a puzzle of so many cells, other than as one plain word. */
static bool may_hide_puzzle(struct nn_span text, size_t cells) {
    size_t symbols = 0, letters = 0;
    for (struct nn_span rest = text, word; word = nn_take_word(&rest, NN_DELIMITERS), !nn_is_empty(word);) {
        if (nn_is_further_grid(word, cells))
            return false;
        if (nn_is_code_like(word) || (nn_count_of(word, '.') >= 6 && !nn_is_made_of(word, ".")))
            return true;
    }
    for (const char *at = text.at; at < text.end; at++) {
        symbols += nn_is_digit(*at) || nn_is_in(*at, "._*?,");
        letters += nn_is_letter(*at);
    }
    return symbols * 4 >= cells * 3 && symbols > 4 * letters && cells >= 36;
}

struct nn_span nn_find_hidden_puzzle(struct nn_span line, struct nn_span field) {
    if (nn_length(line) == nn_length(field) || !nn_is_full(field))
        return (struct nn_span){0};
    struct nn_span named = nn_before_named_fields(line);
    if (named.at && named.end >= field.end)
        line.end = named.end;
    else if (named.at)
        return (struct nn_span){0};
    const struct nn_span sides[] = {nn_up_to(line, field.at), nn_from(line, field.end)};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (may_hide_puzzle(sides[i], nn_length(field)) && !nn_find_link(sides[i]).at)
            return nn_trim(sides[i], NN_DELIMITERS);
    return (struct nn_span){0};
}

/* ---- The digits of a solution ---- */

/* 0 for an empty cell, and -1 for what is no cell. */
static int digit_of(const struct nn_token *token, const char *symbols, int digits) {
    for (int i = 0; token->length == 1 && i < digits; i++)
        if (nn_lower(symbols[i]) == nn_lower(token->text[0]))
            return i + 1;
    struct nn_token_meaning meant = nn_meaning_of(token, NONET_MAX_SIZE - 2);
    int number = (int)meant.value + (symbols[0] == '0');
    if (meant.kind == NN_NUMBER)
        return number <= digits ? number : -1;
    return meant.kind == NN_EMPTY ? 0 : -1;
}

static bool spell_out(const struct nn_tokens *tokens, const char *symbols, const nonet_puzzle *puzzle,
                      uint8_t *digits) {
    if (tokens->count != nn_cell_count(puzzle) || tokens->count > NONET_MAX_CELLS)
        return false;
    for (int cell = 0; cell < tokens->count; cell++) {
        int digit = digit_of(&tokens->at[cell], symbols, puzzle->geometry.digits);
        if (digit < 0)
            return false;
        digits[cell] = (uint8_t)digit;
    }
    return true;
}

void nn_read_solution(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span text) {
    if (nn_is_empty(text))
        return;
    if (!nn_is_one_grid(&puzzle->geometry)) {
        nn_read_overlapping_solution(reader, puzzle, text);
        return;
    }
    uint8_t digits[NN_MAX_CELLS];
    static const enum nn_splitter splitters[] = {NN_SYMBOLS, NN_WORDS};
    for (size_t i = 0; i < COUNT_OF(splitters); i++) {
        nn_split(text, splitters[i], reader->row);
        if (spell_out(reader->row, puzzle->symbols, puzzle, digits) ||
            spell_out(reader->row, NONET_STANDARD_SYMBOLS, puzzle, digits)) {
            nn_keep_solution(reader, puzzle, text, digits);
            return;
        }
    }
    if (nn_find_grid_field(text).at)
        nn_warn(reader, text, "this solution is not a grid of the puzzle's size and symbols, and is left out");
}
