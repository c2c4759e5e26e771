#include "format/text/words.h"
#include "base/array.h"
#include "format/text/split.h"

#include <string.h>

bool nn_names_solution(struct nn_span text) {
    static const char *const names[] = {"solution", "solved", "answer"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *at = nn_find(text, names[i]);
        if (at && (at - text.at < 2 || !nn_starts_with(nn_span_of(at - 2, 2), "un")))
            return true;
    }
    return false;
}

/* A run of symbols. In hex, a zero is one of them; only a large grid has an O or an X. */
static bool run_is_full(struct nn_span run) {
    size_t length = nn_length(run), zeros = 0, letters = 0;
    for (char c; (c = nn_lower(nn_take(&run)));) {
        if (nn_is_in(c, NN_BLANKS) || (c == 'x' && length < 576) || (c == 'o' && length < 100))
            return false;
        zeros += c == '0';
        letters += nn_is_letter(c);
    }
    return !zeros || (length >= 100 && zeros <= letters && zeros * 10 <= length);
}

bool nn_is_full(struct nn_span grid) {
    for (struct nn_span rest = grid, word; word = nn_take_word(&rest, NN_SPACING), !nn_is_empty(word);) {
        struct nn_span number = word;
        bool is_cell = nn_length(word) <= sizeof "25.0" - 1;
        int value = nn_take_number(&number);
        bool is_number = is_cell && value > 0 && value <= NONET_MAX_SIZE &&
                         (nn_is_empty(number) || nn_is_one_of(number, ".0"));
        if (!is_number && (!run_is_full(word) || nn_is_one_of(word, NN_EMPTY_WORDS)))
            return false;
    }
    return !nn_is_empty(grid) && !nn_find(grid, "\"\"") && !nn_find(grid, "\" \"");
}

bool nn_is_rounded(struct nn_span field) {
    if (nn_take_number(&field) < 0)
        return false;
    if (nn_take_prefix(&field, ".") || nn_take_prefix(&field, ","))
        nn_take_number(&field);
    return nn_take_prefix(&field, "e+") && nn_take_number(&field) >= 15 && nn_is_empty(field);
}

/* ---- Grids ---- */

struct makeup {
    size_t length, digits, dots;
    size_t letters, high_letters; /* Not counting X; the high ones come after I. */
    size_t others;                /* Neither these nor blanks. */
};

static struct makeup makeup_of(struct nn_span field) {
    struct makeup makeup = {0};
    for (char c; (c = nn_lower(nn_take(&field))); makeup.length++) {
        bool is_letter = nn_is_letter(c) && c != 'x';
        makeup.digits += nn_is_digit(c);
        makeup.dots += c == '.';
        makeup.letters += is_letter;
        makeup.high_letters += is_letter && c > 'i';
        makeup.others += !nn_is_alnum(c) && !nn_is_in(c, NN_BLANKS);
    }
    return makeup;
}

bool nn_is_nearly_grid(struct nn_span field, size_t longest) {
    struct makeup has = makeup_of(field);
    size_t length = has.length, strays = has.letters + has.others, few = length / 8;
    /* No puzzle has two kinds of blank, so with those a rule may have a slip in it. */
    size_t slips = has.digits <= 1 && nn_find(field, "--") && (nn_find(field, "+") || nn_find(field, "*"));
    bool is_rule = has.digits + has.letters <= slips && has.dots < length - few;
    if (length < NN_LONG_FIELD || is_rule || (strays && nn_length(field) * 5 < longest * 4))
        return false;
    if (length >= 100)
        return has.others <= few;
    if (length >= 79 && length <= 83 && has.digits >= 8)
        return true;
    bool in_letters =
        !has.others && !has.high_letters && (length == 81 || (!has.digits && (length == 36 || length == 64)));
    return in_letters || (strays <= few && strays <= has.digits + has.dots + 1);
}

/* A spreadsheet may have dropped its leading zeros. */
static bool may_be_puzzle_of(struct nn_span field, struct nn_span solution) {
    size_t length = nn_length(field) - nn_count_signs(field);
    return length * 3 >= nn_length(solution) * 2 && length <= nn_length(solution) + 2;
}

struct nn_span nn_find_grid_field(struct nn_span line) {
    size_t longest = 0;
    for (struct nn_span rest = line; nn_length(rest) >= NN_LONG_FIELD;) {
        size_t length = nn_length(nn_take_word(&rest, NN_DELIMITERS));
        longest = length > longest ? length : longest;
    }
    struct nn_span first = {0};
    while (longest >= NN_LONG_FIELD && !nn_is_empty(line)) {
        struct nn_span field = nn_take_word(&line, NN_DELIMITERS);
        if (nn_length(field) < NN_LONG_FIELD || !nn_is_nearly_grid(field, longest) ||
            (first.at && !may_be_puzzle_of(field, first)))
            continue;
        if ((nn_is_empty(line) && !first.at) || !nn_is_full(field))
            return field;
        first = first.at ? first : field;
    }
    return first;
}

bool nn_is_further_grid(struct nn_span word, size_t length) {
    size_t own = nn_length(word);
    if (own < NN_LONG_FIELD)
        return own == length && nn_is_made_of(word, "012345" NN_BLANKS) && !nn_is_made_of(word, "-_*+");
    /* A mask of zeros and ones only says which cells are given. */
    if (!nn_is_nearly_grid(word, length) || (nn_is_made_of(word, "01") && nn_count_of(word, '1') > 9))
        return false;
    return own * 3 >= length * 2 || ((own == 36 || own >= 64) && nn_is_square((int)own) && nn_find(word, "."));
}

bool nn_is_code_like(struct nn_span word) {
    int changes = 0;
    for (const char *at = word.at; at + 1 < word.end; at++)
        changes += nn_is_alnum(at[0]) && nn_is_alnum(at[1]) && nn_is_digit(at[0]) != nn_is_digit(at[1]);
    return nn_length(word) >= NN_LONG_FIELD && changes >= 12 && !nn_is_made_of(word, "0123456789abcdefABCDEF-");
}

/* ---- Links ---- */

#define AROUND_LINK NN_SPACES "\"'<>()[],;|"

/* With a scheme, or with a host that can be told from a folder. */
static bool is_link(struct nn_span word) {
    const char *slash = nn_find(word, "/");
    struct nn_span host = nn_up_to(word, slash ? slash : word.at);
    return nn_find(word, "://") || nn_starts_with(host, "www.") || nn_find(host, ".com") ||
           nn_find(host, ".org") || nn_find(host, ".coach") || nn_find(host, ".app") ||
           nn_find(host, ".github.io") || nn_is_one_of(host, "puzz.link pzv.jp");
}

/* What follows the host in a link to SudokuPad. bulk.c passes over a short word before a puzzle. */
static bool is_puzzle_id(struct nn_span word, bool is_last) {
    return (is_last || nn_length(word) >= 16) &&
           (nn_take_prefix(&word, "fpuzzles") || nn_take_prefix(&word, "fpuz") ||
            nn_take_prefix(&word, "scl") || nn_take_prefix(&word, "ctc")) &&
           nn_peek(word) == 'N' && nn_starts_with(word, "n4");
}

struct nn_span nn_find_link(struct nn_span line) {
    if (nn_is_empty(line) || (!memchr(line.at, '/', nn_length(line)) && !memchr(line.at, 'N', nn_length(line))))
        return (struct nn_span){0};
    while (!nn_is_empty(line)) {
        struct nn_span word = nn_take_word(&line, AROUND_LINK);
        if (!is_link(word) && !is_puzzle_id(word, nn_is_empty(line)))
            continue;
        if (nn_find(word, "solo.html#")) { /* Its parts are joined by commas. */
            line = nn_up_to(word, line.end);
            word = nn_take_until(&line, NN_SPACES "\"'<>()[];|");
        }
        return word;
    }
    return (struct nn_span){0};
}
