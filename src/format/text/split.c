#include "format/text/split.h"
#include "format/limits.h"
#include "format/text/csv.h"

#include <string.h>

static void add_after_bar(struct nn_tokens *tokens, struct nn_span span, int bar) {
    nn_add_token(tokens, span);
    if (tokens->count <= NONET_MAX_CELLS)
        tokens->at[tokens->count - 1].bar = (uint8_t)(bar < 2 ? bar : 2);
}

static int bar_weight(char c) { return c == '#' ? 2 : nn_is_in(c, NN_BARS); }

/* Whether a separator follows a piece that was just taken from `rest`. */

static bool has_more(struct nn_span piece, struct nn_span rest) { return piece.end != rest.at; }

/* A program may quote a whole row: "5,3,,,7", */
static struct nn_span without_outer_quotes(struct nn_span text) {
    if (nn_count_of(text, '"') != 2)
        return text;
    struct nn_span inside = nn_trim(text, " ,;");
    return *inside.at == '"' && inside.end[-1] == '"' && nn_length(inside) > 4 ? nn_trim(inside, "\"") : text;
}

static void split_fields(struct nn_span text, struct nn_tokens *tokens) {
    text = without_outer_quotes(text);
    char separator = '\0';
    size_t most = NONET_MIN_SIZE - 1;
    for (const char *candidate = ",;&\t"; *candidate; candidate++) {
        size_t count = nn_count_fields(text, *candidate);
        if (count > most) {
            most = count;
            separator = *candidate;
        }
    }
    for (struct nn_span field; separator && nn_take_raw_field(&text, separator, &field);)
        nn_add_token(tokens, nn_trim(field, NN_SPACES "\"'[]{}"));
}

/* Any byte beyond ASCII may begin one. */
static bool may_have_bars(struct nn_span text, int least) {
    for (const char *at = text.at; at < text.end; at++)
        least -= *at & 0x80 || (!nn_is_digit(*at) && nn_is_in(*at, NN_BARS));
    return least <= 0;
}

static void split_at_bars(struct nn_span text, bool framed, struct nn_tokens *tokens) {
    enum { FEWEST = 5 }; /* Fewer bars than a framed 4x4 has stand between boxes. */
    if (!may_have_bars(text, FEWEST))
        return;
    int bars = 0;
    bool padded = true;
    for (struct nn_span rest = text; !nn_is_empty(rest);) {
        struct nn_span piece = nn_take_until(&rest, NN_BARS);
        bars += has_more(piece, rest);
        padded = padded && nn_length(piece) != 1;
    }
    if (bars < FEWEST)
        return;
    int bar = 0;
    for (int i = 0; i <= bars; i++) {
        struct nn_span piece = nn_take_until(&text, NN_BARS), cell = nn_trim(piece, NN_SPACES);
        bool latex_end = i == bars && nn_is_one_of(cell, ".") && piece.at == cell.at;
        bool outside = framed && (i == 0 || i == bars) && (nn_is_empty(cell) || latex_end);
        bool double_bar = padded && nn_is_empty(piece) && i > 0 && i < bars;
        if (!outside && !double_bar) {
            add_after_bar(tokens, cell, bar);
            bar = 0;
        }
        bar += bar_weight(nn_peek(nn_up_to(nn_from(piece, piece.end), text.end)));
    }
}

/* In "* 5 3 . * . 7 . *" the stars are bars, since another character is the blank. */
static char unusual_bar(struct nn_span text) {
    text = nn_trim(text, NN_SPACES);
    if (nn_length(text) < 2 || !nn_is_in(*text.at, "*+") || text.end[-1] != *text.at)
        return '\0';
    int bars = 0;
    bool other_blank = false;
    for (const char *at = text.at; at < text.end; at++) {
        bars += *at == *text.at;
        other_blank = other_blank || nn_is_in(*at, "._0");
    }
    return (char)(other_blank && bars <= 6 && nn_length(text) < NN_LONG_FIELD * 2 ? *text.at : '\0');
}

size_t nn_count_signs(struct nn_span text) {
    if (nn_is_empty(text) || !memchr(text.at, '+', nn_length(text)))
        return 0;
    int signs = 0, digits = 0, highest = 0, letters = 0, blanks = 0, zeros = 0;
    for (char c; (c = nn_lower(nn_take(&text)));) {
        if (c == '+' && !nn_is_in(nn_peek(text), "123456789"))
            return 0;
        signs += c == '+';
        blanks += c != '+' && nn_is_in(c, NN_BLANKS "x");
        zeros += c == '0';
        letters += nn_is_letter(c);
        digits += nn_is_digit(c);
        highest = nn_is_digit(c) && c - '0' > highest ? c - '0' : highest;
    }
    /* With no other blank, they are signs only in a row or a grid that is full without them. */
    int all = digits + signs;
    bool is_full = digits == highest || digits == highest * highest;
    bool fit_as_blanks = highest < 9 && (all == 6 || all == 8 || all == 9 || nn_is_square(all));
    return blanks || (!letters && (zeros || (is_full && !fit_as_blanks))) ? (size_t)signs : 0;
}

/* Runs of at most `longest` characters, parted by spacing. A sign stays with its digit. */
static void split_runs(struct nn_span text, int longest, struct nn_tokens *tokens) {
    char also_bar = unusual_bar(text);
    bool has_signs = longest == 1 && nn_count_signs(text);
    struct nn_span run = text;
    int length = 0, bar = 0;
    for (char c = ' '; c;) {
        struct nn_span before = text;
        c = nn_take(&text);
        if (c == '+' && has_signs)
            c = nn_take(&text);
        bool spacing = !nn_is_digit(c) && c != '.' && (!c || c == also_bar || nn_is_in(c, NN_SPACING));
        if (length && (spacing || length == longest)) {
            add_after_bar(tokens, nn_up_to(run, before.at), bar);
            length = bar = 0;
        }
        if (spacing)
            bar += c == also_bar ? 1 : bar_weight(c);
        else if (!length++)
            run = before;
    }
}

static void split_nines(struct nn_span text, struct nn_tokens *tokens) {
    text = nn_trim(text, NN_SPACES);
    if (nn_length(text) != 81)
        return;
    split_runs(text, 9, tokens);
    for (int i = 0; i < tokens->count; i++)
        if (nn_meaning_of(&tokens->at[i], 9).kind != NN_SET || tokens->at[i].length != 9)
            tokens->count = 0;
}

void nn_split(struct nn_span text, enum nn_splitter splitter, struct nn_tokens *tokens) {
    tokens->count = 0;
    switch (splitter) {
    case NN_FIELDS: split_fields(text, tokens); break;
    case NN_FRAMED: split_at_bars(text, true, tokens); break;
    case NN_UNFRAMED: split_at_bars(text, false, tokens); break;
    case NN_WORDS: split_runs(text, NN_DOCUMENT_LIMIT, tokens); break;
    case NN_SYMBOLS: split_runs(text, 1, tokens); break;
    default: split_nines(text, tokens); break;
    }
}

static size_t count_characters(struct nn_span text) {
    size_t count = 0;
    while (nn_take(&text))
        count++;
    return count;
}

static size_t take_word_length(struct nn_span *text, bool has_signs) {
    struct nn_span word = nn_take_word(text, NN_SPACING);
    return count_characters(word) - (has_signs ? nn_count_of(word, '+') : 0);
}

size_t nn_even_word_length(struct nn_span text) {
    bool has_signs = nn_count_signs(text);
    size_t shared = take_word_length(&text, has_signs);
    for (size_t length; (length = take_word_length(&text, has_signs));)
        if (length != shared)
            return 0;
    return shared;
}

/* How many columns each of `cells` takes in a box this wide: "123", "1 2 3", " 1 2 3 " or " 1  2  3 ". */
static size_t pitch_of(size_t width, size_t cells) {
    bool no_outer_spaces = (width + 1) % cells == 0 && (cells > 2 || width == 3);
    return (width + no_outer_spaces) / cells;
}

static bool split_box(struct nn_span box, size_t cells, size_t pitch, struct nn_tokens *tokens) {
    for (size_t i = 0; i < cells; i++) {
        struct nn_span slot = box;
        for (size_t column = 0; column < pitch; column++)
            nn_take(&box);
        slot = nn_trim(nn_up_to(slot, box.at), " ");
        if (pitch <= 2 && nn_length(slot) > 1)
            return false;
        add_after_bar(tokens, slot, i == 0);
    }
    nn_skip(&box, " ");
    return nn_is_empty(box);
}

bool nn_split_by_column(struct nn_span text, int side, bool framed, size_t longest, struct nn_tokens *tokens) {
    if (framed) {
        nn_take_until(&text, NN_BARS);
        text = nn_up_to(text, nn_trim(text, " ").end);
    }
    size_t cells = (size_t)side, boxes = !framed;
    for (struct nn_span rest = text; !nn_is_empty(rest);)
        boxes += bar_weight(nn_take(&rest)) > 0;
    if (!boxes || cells % boxes)
        return false;
    struct nn_span rest = text;
    size_t pitch = boxes == 1 && !framed
                       ? 1 + (longest > cells)
                       : pitch_of(count_characters(nn_take_until(&rest, NN_BARS)), cells / boxes);
    for (size_t i = 0; i < boxes; i++)
        if (!pitch || !split_box(nn_take_until(&text, NN_BARS), cells / boxes, pitch, tokens))
            return false;
    return nn_is_empty(text);
}

int nn_root_of(size_t count, int power) {
    size_t root = 1;
    while (root * root * (power == 3 ? root : 1) < count)
        root++;
    return root * root * (power == 3 ? root : 1) == count ? (int)root : 0;
}

bool nn_is_square(int count) { return count >= 16 && nn_root_of((size_t)count, 2); }
