/* The plain types of value that options take. */
#include "options/values.h"
#include "format/text/record.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_whole_number(const char *text, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && !errno;
}

static bool parse_number(const char *text, void *field) {
    return is_whole_number(text, field) && *(uint64_t *)field;
}

static bool parse_seed(const char *text, void *field) {
    struct seed *seed = field;
    return seed->is_given = is_whole_number(text, &seed->value);
}

static bool parse_size(const char *text, void *field) {
    return parse_number(text, field) && *(uint64_t *)field >= NONET_MIN_SIZE &&
           *(uint64_t *)field <= NONET_MAX_SIZE;
}

/* Reads a whole number of 1/`parts` above 0. An absent one is 0, and a wrong one -1. */
static int take_bound(const char **text, int parts) {
    char number[8] = "", *end;
    size_t length = strspn(*text, "0123456789.");
    if (!length || length >= sizeof number)
        return length ? -1 : 0;
    double value = parts * strtod(memcpy(number, *text, length), &end), whole = (int)(value + 0.5);
    *text += length;
    return *end || whole < 1 || fabs(value - whole) > 1e-6 ? -1 : (int)whole;
}

static int take_whole(const char **text) { return take_bound(text, 1); }
static int take_tenths(const char **text) { return take_bound(text, 10); }
static int take_depth(const char **text) { return **text >= '0' && **text <= '9' ? *(*text)++ - '0' + 1 : 0; }

/* LOW-HIGH, where either may be left out, or one number for both. */
static bool parse_range(const char *text, int (*take)(const char **text), struct range *range) {
    range->high = range->low = take(&text);
    if (*text == '-') {
        text++;
        range->high = take(&text);
    }
    return !*text && range->low >= 0 && (range->high ? range->high >= range->low : range->low > 0);
}

static bool parse_clues(const char *text, void *field) { return parse_range(text, take_whole, field); }
static bool parse_rating(const char *text, void *field) { return parse_range(text, take_tenths, field); }
static bool parse_depth(const char *text, void *field) { return parse_range(text, take_depth, field); }

/* To the library, a bound of 0 is no bound, and -1 orders no givens. */
static bool parse_ordered_clues(const char *text, void *field) {
    if (!strncmp(text, "0-", 2) && strcmp(text, "0-0") != 0)
        return parse_clues(text + 1, field);
    *(struct range *)field = (struct range){0, -1};
    return !strcmp(text, "0") || !strcmp(text, "0-0") || parse_clues(text, field);
}

static bool parse_threads(const char *text, void *field) {
    return parse_number(text, field) && *(uint64_t *)field <= 1024;
}

static bool parse_share(const char *text, void *field) {
    struct share *share = field;
    char number[24] = "";
    size_t length = strcspn(text, "/");
    return text[length] && length < sizeof number &&
           parse_number(memcpy(number, text, length), &share->number) &&
           parse_number(text + length + 1, &share->count) && share->number <= share->count &&
           share->count <= 1000000;
}

static bool parse_seconds(const char *text, void *field) {
    char *end;
    *(double *)field = strtod(text, &end);
    return !*end && *(double *)field > 0 && isfinite(*(double *)field);
}

static bool parse_box(const char *text, void *field) {
    struct box *box = field;
    return nn_parse_box(text, strlen(text), &box->rows, &box->columns);
}

static bool parse_file(const char *text, void *field) {
    *(const char **)field = strcmp(text, "-") ? text : NULL;
    return *text;
}

bool parse_text(const char *text, void *field) {
    *(const char **)field = text;
    return true;
}

const struct value_type text_value = {"TEXT", "some text", .parse = parse_text};
const struct value_type file_value = {"FILE", "the name of a file", .parse = parse_file, .is_file = true};
const struct value_type input_value = {"FILE", "the name of a file", .parse = parse_text, .is_file = true};
const struct value_type number_value = {"N", "a whole number from 1", .parse = parse_number};
const struct value_type threads_value = {"N", "a number from 1 to 1024", .parse = parse_threads};
const struct value_type size_value = {"N", "a number from 4 to 25", .parse = parse_size};
const struct value_type seconds_value = {"SECONDS", "a number of seconds above 0", .parse = parse_seconds};
const struct value_type share_value = {"I/N", "I/N, as in 2/8, with I from 1 to N and N up to 1000000",
                                       .parse = parse_share};
const struct value_type seed_value = {"N", "a whole number", .parse = parse_seed};
const struct value_type box_value = {"RxC", "rows and columns, as in 2x3, for 4 to 25 cells",
                                     .parse = parse_box};
const struct value_type clues_value = {"LOW-HIGH", "a number, or a range such as 28-32", .parse = parse_clues};
const struct value_type ordered_clues_value = {"LOW-HIGH", "a number, or a range such as 28-32",
                                               .parse = parse_ordered_clues};
const struct value_type depth_value = {"LOW-HIGH", "a depth from 0 to 9, or a range such as 1-2",
                                       .parse = parse_depth};
const struct value_type rating_value = {"LOW-HIGH", "a rating, or a range such as 4.5-7.0",
                                        .parse = parse_rating};
