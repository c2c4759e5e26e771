/* Taking characters, words and numbers from a span. */
#include "base/span.h"
#include "base/array.h"

#include <string.h>

/* The first match wins. */
static const struct lookalike {
    uint32_t first, last;
    char ascii;
} lookalikes[] = {
    {'\t', '\t', '\t'},    {'\n', '\n', '\n'},    {'\v', '\f', ' '},
    {'\r', '\r', '\n'},    {0x1a, 0x1a, ' '}, /* The end-of-file mark of DOS. */
    {'\\', '\\', '\\'},    {0xa0, 0xa0, ' '},     {0xa6, 0xa6, '|'},
    {0xb7, 0xb7, '.'},     {0x2000, 0x200b, ' '}, {0x2010, 0x2015, '-'},
    {0x2016, 0x2016, '#'}, {0x2018, 0x201f, '"'}, {0x2022, 0x2022, '.'},
    {0x202f, 0x202f, ' '}, {0x2212, 0x2212, '-'}, {0x2219, 0x2219, '.'},
    {0x22c5, 0x22c5, '.'}, {0x2502, 0x2502, '|'}, {0x2503, 0x2503, '#'},
    {0x2506, 0x2507, '|'}, {0x250a, 0x250b, '|'}, {0x254e, 0x254f, '|'},
    {0x2551, 0x2551, '#'}, {0x2500, 0x257f, '='}, /* The rest of box drawing: rules, corners and joints. */
    {0x25a1, 0x25a1, '.'}, {0x3000, 0x3000, ' '}, {0x30fb, 0x30fb, '.'},
    {0xfeff, 0xfeff, ' '},
};

/* A byte that does not start a UTF-8 character is taken as Latin-1. */
static uint32_t take_code(struct nn_span *span) {
    const unsigned char *bytes = (const unsigned char *)span->at;
    size_t length = bytes[0] < 0xc2 || bytes[0] > 0xf4 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i < nn_length(*span) && (bytes[i] & 0xc0) == 0x80)
            code = code << 6 | (bytes[i] & 0x3f);
        else
            length = 1;
    }
    span->at += length;
    return length > 1 ? code : bytes[0];
}

char nn_take_rare(struct nn_span *span) {
    uint32_t code = take_code(span);
    char next = (char)(nn_is_empty(*span) ? '\0' : *span->at);
    span->column++;
    if (code == '\\' && nn_is_in(next, "nrt")) { /* As in a string of JSON or C. */
        span->at++;
        span->column++;
        return ' ';
    }
    if (code == '\r' || code == '\n') {
        span->at += code == '\r' && next == '\n';
        span->line++;
        span->column = 1;
    }
    if (code >= 0xff01 && code <= 0xff5e) /* Full-width forms. */
        return (char)(code - 0xff01 + '!');
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (code >= lookalikes[i].first && code <= lookalikes[i].last)
            return lookalikes[i].ascii;
    return NN_FOREIGN;
}

/* Most characters stand for themselves, and need no decoding. */
static bool is_plain(char c) { return c >= ' ' && c <= '~' && c != '\\'; }

/* The same for eight at once. A byte gets its top bit if it is below a space, above '~' or a backslash. */
static bool are_plain(const char *at) {
    const uint64_t each = UINT64_MAX / 0xff;
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return !((word | (word - ' ' * each) | (word + each) | ((word ^ '\\' * each) - each)) & 0x80 * each);
}

struct nn_span nn_from(struct nn_span span, const char *at) {
    struct nn_span passed = nn_up_to(span, at);
    while (passed.at != at) {
        const char *end = passed.at;
        while (at - end >= 8 && are_plain(end))
            end += 8;
        while (end != at && is_plain(*end))
            end++;
        passed.column += (uint64_t)(end - passed.at);
        passed.at = end;
        nn_take(&passed);
    }
    return nn_up_to(passed, span.end);
}

void nn_skip(struct nn_span *span, const char *set) {
    for (; span->at != span->end && is_plain(*span->at); span->at++, span->column++)
        if (!nn_is_in(*span->at, set))
            return;
    for (struct nn_span rest = *span; nn_is_in(nn_take(&rest), set);)
        *span = rest;
}

bool nn_is_made_of(struct nn_span span, const char *set) {
    nn_skip(&span, set);
    return nn_is_empty(span);
}

/* Whether the last byte is a character by itself, and not in the set. */
static bool ends_outside(struct nn_span span, const char *set) {
    if (nn_length(span) < 2)
        return true;
    char last = span.end[-1];
    return last >= ' ' && last <= '~' && span.end[-2] != '\\' && !nn_is_in(last, set);
}

struct nn_span nn_trim(struct nn_span span, const char *set) {
    nn_skip(&span, set);
    if (ends_outside(span, set))
        return span;
    const char *end = span.at;
    for (struct nn_span rest = span; !nn_is_empty(rest);)
        if (!nn_is_in(nn_take(&rest), set))
            end = rest.at;
    return nn_up_to(span, end);
}

struct nn_span nn_take_until(struct nn_span *span, const char *set) {
    uint64_t low = 1, high = 0; /* '\0', which stands for the end, is always a member. */
    for (; *set; set++) {
        uint64_t own = (uint64_t)1 << (*set & 63);
        low |= *set < 64 ? own : 0;
        high |= *set < 64 ? 0 : own;
    }
    const uint64_t members[] = {low, high};
    /* The bytes that are members, or are not plain. */
    const uint64_t stops[] = {low | UINT32_MAX, high | (uint64_t)1 << ('\\' - 64) | (uint64_t)1 << 63,
                              UINT64_MAX, UINT64_MAX};
    struct nn_span taken = *span;
    const char *at = taken.at;
    while (at < taken.end && !(stops[(unsigned char)*at >> 6] >> (*at & 63) & 1))
        at++;
    span->column += (uint64_t)(at - taken.at);
    span->at = at;
    char c;
    do {
        taken.end = span->at;
        c = nn_take(span);
    } while (!(members[c >> 6] >> (c & 63) & 1));
    return taken;
}

struct nn_span nn_take_word(struct nn_span *span, const char *set) {
    nn_skip(span, set);
    return nn_take_until(span, set);
}

int nn_take_number(struct nn_span *span) {
    enum { CAP = 1000000 };
    if (!nn_is_digit(nn_peek(*span)))
        return -1;
    int number = 0;
    while (nn_is_digit(nn_peek(*span))) {
        number = number * 10 + (nn_take(span) - '0');
        number = number < CAP ? number : CAP;
    }
    return number;
}

static bool same_letters(const char *text, const char *lower, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (nn_lower(text[i]) != lower[i])
            return false;
    return true;
}

bool nn_starts_with(struct nn_span span, const char *prefix) {
    size_t length = strlen(prefix);
    return nn_length(span) >= length && same_letters(span.at, prefix, length);
}

bool nn_take_prefix(struct nn_span *span, const char *prefix) {
    if (!nn_starts_with(*span, prefix))
        return false;
    *span = nn_from(*span, span->at + strlen(prefix));
    return true;
}

const char *nn_find(struct nn_span span, const char *text) {
    size_t length = strlen(text);
    const char folded = (char)(*text | ' '); /* A letter has this bit in lower case. */
    for (size_t i = 0, end = nn_length(span); i + length <= end; i++)
        if ((span.at[i] | ' ') == folded && same_letters(span.at + i, text, length))
            return span.at + i;
    return NULL;
}

size_t nn_count_of(struct nn_span span, char byte) {
    size_t count = 0;
    for (const char *at = span.at; at < span.end; at++)
        count += *at == byte;
    return count;
}

bool nn_is_one_of(struct nn_span span, const char *spaced_words) {
    size_t length = nn_length(span);
    for (const char *word = spaced_words; length && word; word = strchr(word, ' ')) {
        word += *word == ' ';
        size_t same = 0;
        while (same < length && (unsigned char)word[same] > ' ' && nn_lower(span.at[same]) == word[same])
            same++;
        if (same == length && (!word[same] || word[same] == ' '))
            return true;
    }
    return false;
}
