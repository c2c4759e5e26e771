/* Sizes of paper, lengths, and how many grids go on a page. */
#include "commands/book/paper.h"
#include "base/array.h"
#include "pipeline/job.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The longest side that a PDF page may have: 200 inches. */
enum { MOST_POINTS = 14400 };

static const struct {
    const char *name;
    double points;
} units[] = {{"mm", MILLIMETRE}, {"cm", 10 * MILLIMETRE}, {"in", 72}, {"pt", 1}};

static const struct {
    const char *name, *size;
} papers[] = {{"a3", "297x420mm"}, {"a4", "210x297mm"},    {"a5", "148x210mm"},  {"a6", "105x148mm"},
              {"b5", "176x250mm"}, {"letter", "8.5x11in"}, {"legal", "8.5x14in"}};

/* Reads digits with at most one point among them. strtod would take "0x9" for a number. */
static bool take_amount(const char **text, double *amount) {
    char digits[16] = "", *end;
    size_t length = strspn(*text, "0123456789.");
    if (!length || length >= sizeof digits)
        return false;
    *amount = strtod(memcpy(digits, *text, length), &end);
    *text += length;
    return !*end;
}

/* A number alone could mean millimetres or inches, unless it is 0. */
static bool to_length(double amount, const char *unit, struct length *length) {
    *length = (struct length){.is_given = amount == 0 && !*unit};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (!strcasecmp(unit, units[i].name))
            *length = (struct length){true, amount * units[i].points};
    return length->is_given && length->points <= MOST_POINTS;
}

static bool parse_length(const char *text, void *field) {
    double amount;
    return take_amount(&text, &amount) && to_length(amount, text, field);
}

static const char *paper_name(size_t index) { return index < COUNT_OF(papers) ? papers[index].name : NULL; }

static bool parse_paper(const char *text, void *field) {
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        if (!strcasecmp(text, papers[i].name))
            text = papers[i].size;
    struct length *sides = field;
    double width, height;
    if (!take_amount(&text, &width) || (*text != 'x' && *text != 'X'))
        return false;
    text++;
    return take_amount(&text, &height) && to_length(width, text, &sides[0]) &&
           to_length(height, text, &sides[1]);
}

static const char *const counts[] = {"1", "2", "4", "6", "9", "12"};
static const char *puzzle_count(size_t index) { return index < 4 ? counts[index] : NULL; }
static const char *answer_count(size_t index) { return index < COUNT_OF(counts) ? counts[index] : NULL; }

static bool parse_count(const char *text, name_source *choices, int *count) {
    *count = (int)strtol(text, NULL, 10);
    return find_name(text, strlen(text), choices) >= 0;
}

static bool parse_puzzle_count(const char *text, void *field) { return parse_count(text, puzzle_count, field); }
static bool parse_answer_count(const char *text, void *field) { return parse_count(text, answer_count, field); }

const struct value_type paper_value = {
    "SIZE", "a3, a4, a5, a6, b5, letter, legal, or a size of up to 200 inches, as in 6x9in or 170x240mm",
    parse_paper, .suggestions = paper_name};
const struct value_type length_value = {"LENGTH", "a length in mm, cm, in or pt, as in 15mm",
                                        .parse = parse_length};
const struct value_type puzzles_per_page_value = {"N", "", parse_puzzle_count, .choices = puzzle_count};
const struct value_type answers_per_page_value = {"N", "", parse_answer_count, .choices = answer_count};
