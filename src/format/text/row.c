/* What one line could be, judged by itself: how many cells each splitter finds in it, and how well they fit. */
#include "base/array.h"
#include "format/text/state.h"

#include <string.h>

struct census {
    int digits, letters, spaces, bars;
    int dots, blanks; /* The blanks include the dots. */
    int others;       /* No part of any cell. */
    bool mixed;       /* It has more than one kind of blank. */
    bool has_word;    /* Letters stand together, apart from any digit. */
};

static bool is_word(struct nn_span word) {
    int letters = 0, others = 0;
    bool only_blanks = true;
    for (struct nn_span rest = nn_trim(word, "()."); !nn_is_empty(rest);) {
        char c = nn_take(&rest);
        *(nn_is_letter(c) || c == NN_FOREIGN ? &letters : &others) += 1;
        only_blanks = only_blanks && nn_is_in(c, "xXoO");
    }
    return letters >= 2 && !others && !only_blanks && !nn_is_one_of(word, NN_EMPTY_WORDS);
}

static struct census take_census(struct nn_span text) {
    struct census census = {0};
    char blank = '\0';
    for (struct nn_span rest = text; !nn_is_empty(rest);) {
        char c = nn_take(&rest);
        if (nn_is_digit(c)) {
            census.digits++;
        } else if (nn_is_in(c, NN_BLANKS)) {
            census.blanks++;
            census.dots += c == '.';
            census.mixed = census.mixed || (blank && c != blank);
            blank = c;
        } else if (nn_is_in(c, NN_SPACING "&")) {
            *(nn_is_in(c, NN_BARS) ? &census.bars : &census.spaces) += 1;
        } else {
            *(nn_is_letter(c) || c == NN_FOREIGN ? &census.letters : &census.others) += 1;
        }
    }
    while (census.letters >= 2 && !census.has_word && !nn_is_empty(text))
        census.has_word = is_word(nn_take_word(&text, NN_SPACING));
    return census;
}

/* Titles that would pass for rows: a date, or "--- 4 ---". */
static bool is_numeric_title(struct nn_span text) {
    static const char *const dates[] = {"20dd-dd-dd", "dd-dd-20dd", "d-d-20dd",
                                        "dd-d-20dd",  "d-dd-20dd",  "202ddddd"};
    struct nn_span rest = text, word = nn_take_word(&rest, NN_SPACES "T,;");
    for (size_t i = 0; i < COUNT_OF(dates); i++) {
        bool matches = nn_length(word) == strlen(dates[i]);
        for (size_t k = 0; matches && dates[i][k]; k++) {
            char wanted = dates[i][k], c = word.at[k];
            matches = wanted == 'd' ? nn_is_digit(c) : wanted == '-' ? nn_is_in(c, "-./") : c == wanted;
        }
        if (matches)
            return true;
    }
    if (nn_length(word) < 3 || !nn_is_made_of(word, "-*"))
        return false;
    struct nn_span number = nn_take_word(&rest, NN_SPACES), last = nn_trim(rest, NN_SPACES);
    return nn_length(number) < 3 && nn_is_digit(nn_peek(number)) && nn_length(last) == nn_length(word) &&
           nn_is_made_of(last, "-*");
}

int nn_label_value(const struct nn_token *token) {
    struct nn_token_meaning meant = nn_meaning_of(token, NONET_MAX_SIZE);
    if (meant.kind == NN_NUMBER || meant.kind == NN_LETTER)
        return (int)meant.value;
    struct nn_span text = nn_span_of(token->text, token->length);
    nn_skip(&text, "rRcC");
    int number = nn_take_number(&text);
    return nn_is_made_of(text, ")") ? number : -1;
}

bool nn_is_remark(const struct nn_token *token) {
    struct nn_span text = nn_span_of(token->text, token->length);
    return token->length > 2 && token->text[0] != '#' && is_word(nn_take_word(&text, NN_SPACING "!?"));
}

/* 1 2 3 ..., 0 1 2 ... or A B C ..., perhaps between margins. */
static bool counts_up(const struct nn_tokens *tokens) {
    int first = 0, end = tokens->count;
    while (first < end && !tokens->at[first].length)
        first++;
    while (first < end && (!tokens->at[end - 1].length || (end > 9 && nn_is_remark(&tokens->at[end - 1]))))
        end--;
    /* A row such as "1,2,3,4,,,,," has too much margin to be a header. */
    if (end - first < NONET_MIN_SIZE || (end - first) * 4 < tokens->count * 3 - 2)
        return false;
    int start = nn_label_value(&tokens->at[first]);
    for (int i = first; i < end; i++)
        if (nn_label_value(&tokens->at[i]) != start + i - first)
            return false;
    return start == 0 || start == 1;
}

struct tally {
    int strays;
    int too_high; /* Digits, and marks, that a 9x9 could have but this grid cannot. */
    char blank;
    bool inner_empty, above_four, repeats;
};

static void tally_symbol(struct tally *tally, struct nn_token_meaning meant, int side, bool has_digits,
                         uint64_t *seen) {
    if ((int)meant.value > side || (meant.kind == NN_LETTER && has_digits && side <= 9))
        *(meant.kind == NN_NUMBER ? &tally->too_high : &tally->strays) += 1;
    uint64_t bit = (uint64_t)1 << (meant.value % 32 + (meant.kind == NN_LETTER ? 32 : 0));
    tally->above_four = tally->above_four || meant.value > 4 || (meant.kind == NN_LETTER && has_digits);
    tally->repeats = tally->repeats || *seen & bit;
    *seen |= bit;
}

static struct tally tally_cells(const struct nn_tokens *tokens, int side, bool has_digits) {
    struct tally tally = {0};
    uint64_t seen = 0;
    for (int i = 0; i < tokens->count && i < NONET_MAX_CELLS; i++) {
        const struct nn_token *token = &tokens->at[i];
        struct nn_token_meaning meant = nn_meaning_of(token, side);
        if (meant.kind == NN_STRAY || (meant.kind == NN_NUMBER && meant.value > 9 && (int)meant.value > side)) {
            *(side <= 11 && nn_meaning_of(token, 9).kind == NN_SET ? &tally.too_high : &tally.strays) += 1;
        } else if (meant.kind == NN_EMPTY || (meant.kind == NN_NUMBER && !meant.value)) {
            if (!tally.blank || tally.blank == ' ' || (tally.blank == '0' && meant.value > ' '))
                tally.blank = (char)(meant.value ? meant.value : '0');
            tally.inner_empty = tally.inner_empty || (!token->length && i && i < tokens->count - 1);
        } else if (meant.kind != NN_SET) {
            tally_symbol(&tally, meant, side, has_digits, &seen);
        }
    }
    if (side > 9 && tally.blank == '0' && tally.inner_empty) /* Then the 0 is a symbol, as in hex. */
        tally.blank = ' ';
    return tally;
}

static bool has_few_strays(struct tally tally, int count) { return tally.strays <= 1 + count / 8; }

static enum nn_row_fit fit_of(const struct nn_tokens *tokens, struct tally tally) {
    /* In "5,3,0,0,7," the empty field at the end is no cell, since the blank is 0. */
    bool empty_margin = !tokens->at[0].length || !tokens->at[tokens->count - 1].length;
    bool stray_margin = empty_margin && tally.blank != ' ' && !tally.inner_empty;
    if (!tally.strays && !tally.too_high && !stray_margin)
        return NN_CLEAN;
    return has_few_strays(tally, tokens->count) ? NN_FLAWED : NN_NO_FIT;
}

static bool suits(enum nn_splitter splitter, struct nn_span text, const struct census *census,
                  const struct nn_row *row) {
    if (splitter == NN_SYMBOLS) /* "05 __ 09 ..." is in numbers, however well its halves would do as symbols. */
        return row->width[NN_WORDS] < 9 || !row->fit[NN_WORDS] || nn_even_word_length(text) != 2;
    if (splitter == NN_NINES)
        return true;
    /* And "12|..|3." is in groups of symbols, however well they would do as words. */
    return census->spaces || nn_even_word_length(text) <= 1;
}

/* Fills in the width and fit under each splitter, and the rest from the best. Returns how that one fits. */
static enum nn_row_fit try_splitters(nonet_reader *reader, struct nn_span text, const struct census *census,
                                     struct nn_row *row, bool *is_whole_grid) {
    struct nn_tokens *tokens = reader->row;
    enum nn_row_fit best = NN_NO_FIT;
    for (enum nn_splitter splitter = 0; splitter < NN_SPLITTERS; splitter++) {
        if (!suits(splitter, text, census, row))
            continue;
        nn_split(text, splitter, tokens);
        int count = tokens->count;
        if (count < NONET_MIN_SIZE)
            continue;
        struct tally tally =
            tally_cells(tokens, count < 100 && count > NN_MAX_WIDTH ? 9 : count, census->digits);
        if (count > NN_MAX_WIDTH) {
            bool is_text =
                splitter == NN_SYMBOLS && (count < 100 ? census->has_word : !nn_even_word_length(text));
            *is_whole_grid = *is_whole_grid || (has_few_strays(tally, count) && !is_text);
            if (*is_whole_grid && tally.blank == ' ') /* Without its empty fields, it could pass for a row. */
                break;
            continue;
        }
        row->width[splitter] = (uint8_t)count;
        row->fit[splitter] = (uint8_t)fit_of(tokens, tally);
        if (row->fit[splitter] > best) {
            best = row->fit[splitter];
            row->blank = tally.blank;
            row->above_four = tally.above_four;
            row->repeats = tally.repeats;
            row->optional = row->counts_up = splitter < NN_SYMBOLS && counts_up(tokens);
        }
    }
    return best;
}

/* Words make a title, unless they are groups of symbols or one bad cell among many. */
static bool is_prose(nonet_reader *reader, struct nn_span text, const struct census *census) {
    if (!census->has_word || census->bars >= 3)
        return false;
    nn_split(text, NN_FIELDS, reader->row);
    int words = 0, cells = 0;
    for (int i = 0; i < reader->row->count && i < NN_MAX_WIDTH; i++) {
        enum nn_token_kind kind = nn_meaning_of(&reader->row->at[i], 9).kind;
        words += kind == NN_STRAY;
        cells += kind == NN_NUMBER;
    }
    int count = reader->row->count;
    bool in_margin = count > 9 && count <= NN_MAX_WIDTH && nn_is_remark(&reader->row->at[count - 1]);
    return words == 1 ? cells < 2 - in_margin : !nn_even_word_length(text);
}

/* A line with no digit or letter is a rule, or an empty row. */
static enum nn_line_kind judge_bare(const struct census *census, enum nn_row_fit fit, struct nn_row *row) {
    row->optional = row->blank != '.';
    return fit == NN_CLEAN || !census->blanks ? NN_ROW : NN_RULE;
}

/* A drawn line with one slip in it. */
static bool is_nearly_rule(struct nn_span text, const struct census *census) {
    return census->digits + census->letters == 1 && census->spaces <= 1 && census->blanks != 80 &&
           census->blanks + census->bars + census->others >= 8 && census->dots * 3 <= census->blanks &&
           (nn_find(text, "---") || nn_find(text, "###") || census->others >= 8);
}

/* A row of a drawing that has run into a rule, or into the next row. */
static bool is_two_lines(struct nn_span text, const struct census *census) {
    return census->bars >= 3 &&
           (nn_find(text, "-----") || nn_find(text, "#####") || (census->spaces && !census->blanks));
}

enum nn_line_kind nn_measure_line(nonet_reader *reader, struct nn_span text, struct nn_row *row) {
    *row = (struct nn_row){.line = text.line, .column = text.column};
    struct census census = take_census(text);
    bool bare = !census.digits && !census.letters;
    bool too_long = nn_length(text) > NN_MAX_ROW_BYTES, is_whole_grid = false;
    if (bare && (census.others || (census.mixed && census.dots * 3 < census.blanks * 2)))
        return NN_RULE;
    /* Whatever else it has, a line with the cells of most of a puzzle must not be skipped as a title. */
    int cells = census.digits + census.dots;
    bool is_most = cells >= 72 || (cells >= 40 && !census.spaces && census.digits >= 17 && census.dots >= 8);
    enum nn_line_kind otherwise = is_most && cells > 4 * census.letters ? NN_WHOLE_GRID : NN_TITLE;
    if (is_numeric_title(text) || is_prose(reader, text, &census))
        return otherwise;
    enum nn_row_fit fit = try_splitters(reader, text, &census, row, &is_whole_grid);
    if (is_nearly_rule(text, &census) && (fit != NN_CLEAN || census.mixed))
        return NN_RULE;
    if (!bare && !too_long && is_whole_grid && !fit &&
        (reader->plain->block.count || reader->plain->block.rule) && is_two_lines(text, &census))
        return NN_ROW; /* It stays with its grid, as a row that does not fit. */
    if (is_whole_grid && (!fit || too_long) && (!bare || census.dots > 1))
        return NN_WHOLE_GRID;
    if (bare)
        return too_long ? NN_RULE : judge_bare(&census, fit, row);
    /* A few symbols among spaces may be a row of a grid that is read by column. */
    bool airy =
        !census.blanks && !census.others && (!census.letters || census.spaces + census.bars > census.letters);
    if (!fit && !airy)
        return otherwise;
    int symbols = census.digits + census.letters + census.blanks;
    bool is_short = symbols < (reader->list.is_open || census.dots > 1 ? 4 : 7) && !row->fit[NN_FIELDS] &&
                    !row->fit[NN_FRAMED];
    row->like_title = is_short || (census.letters >= 3 && census.dots < 2);
    return too_long ? NN_WHOLE_GRID : NN_ROW;
}
