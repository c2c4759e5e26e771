/* Text that knows its line and column. */
#ifndef NN_SPAN_H
#define NN_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct nn_span {
    const char *at, *end;
    uint64_t line, column;
};

/* Unlike <ctype.h>, these do not depend on the locale. */
static inline bool nn_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline char nn_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c); }
static inline bool nn_is_letter(char c) { return nn_lower(c) >= 'a' && nn_lower(c) <= 'z'; }
static inline bool nn_is_alnum(char c) { return nn_is_digit(c) || nn_is_letter(c); }
static inline bool nn_is_in(char c, const char *set) {
    while (*set && *set != c)
        set++;
    return *set;
}

#define NN_SPACES " \t\r\n"
#define NN_BLANKS ".-_*+?" /* With '0' and 'x', which may also be symbols. */
#define NN_EMPTY_WORDS "none null nil nan na"

static inline struct nn_span nn_span_of(const char *text, size_t length) {
    return (struct nn_span){text, text + length, 1, 1};
}
static inline size_t nn_length(struct nn_span span) { return span.at ? (size_t)(span.end - span.at) : 0; }
static inline bool nn_is_empty(struct nn_span span) { return span.at == span.end; }
static inline bool nn_same_text(struct nn_span a, struct nn_span b) {
    return nn_length(a) == nn_length(b) && (!nn_length(a) || !memcmp(a.at, b.at, nn_length(a)));
}
static inline struct nn_span nn_up_to(struct nn_span span, const char *end) {
    span.end = end;
    return span;
}

/* For "%.*s": the start of a span, short enough for a message. */
#define NN_QUOTED(span) (int)(nn_length(span) < 24 ? nn_length(span) : 24), (span).at

/* Removes the first character and returns the ASCII one that plays the same part: '.' for a middle dot, '|' for
 * a light bar, '#' for a heavy one, '\n' for any line end, and so on. It is NN_FOREIGN if there is none, and
 * '\0' only at the end. */
enum { NN_FOREIGN = 0x7f };
char nn_take_rare(struct nn_span *span);
static inline char nn_take(struct nn_span *span) {
    if (span->at == span->end)
        return '\0';
    if (*span->at < ' ' || *span->at > '~' || *span->at == '\\')
        return nn_take_rare(span);
    span->column++;
    return *span->at++;
}
static inline char nn_peek(struct nn_span span) { return nn_take(&span); }

/* What is left of a span from a later byte on. */
struct nn_span nn_from(struct nn_span span, const char *at);
void nn_skip(struct nn_span *span, const char *set);
struct nn_span nn_trim(struct nn_span span, const char *set);
bool nn_is_made_of(struct nn_span span, const char *set);
/* Removes and returns what comes before the first character of the set, and removes that character too. */
struct nn_span nn_take_until(struct nn_span *span, const char *set);
/* The same, but never empty before the end: a run of such characters counts as one. */
struct nn_span nn_take_word(struct nn_span *span, const char *set);
/* A decimal number, capped at a million, or -1 if there is no digit. */
int nn_take_number(struct nn_span *span);

size_t nn_count_of(struct nn_span span, char byte);

/* These ignore case. Give the words in lower case. */
bool nn_take_prefix(struct nn_span *span, const char *prefix);
bool nn_starts_with(struct nn_span span, const char *prefix);
const char *nn_find(struct nn_span span, const char *text);
bool nn_is_one_of(struct nn_span span, const char *spaced_words);

#endif
