/* The plain types of value that options take. Each is listed with the type of its field. */
#ifndef NONET_CLI_VALUES_H
#define NONET_CLI_VALUES_H

#include "options/option.h"

#include <stdint.h>

/* I/N: the Ith of N equal shares of some work, from 1. */
struct share {
    uint64_t number, count;
};

struct box {
    int rows, columns;
};

/* An end that was left out is 0. */
struct range {
    int low, high;
};

struct seed {
    bool is_given;
    uint64_t value;
};

/* For a type of its own name, whose field is a const char *. */
bool parse_text(const char *text, void *field);

extern const struct value_type text_value;          /* const char * */
extern const struct value_type file_value;          /* const char *, which is NULL for "-" */
extern const struct value_type input_value;         /* const char *, which keeps "-" */
extern const struct value_type number_value;        /* uint64_t, from 1 */
extern const struct value_type threads_value;       /* uint64_t */
extern const struct value_type size_value;          /* uint64_t */
extern const struct value_type seconds_value;       /* double */
extern const struct value_type share_value;         /* struct share */
extern const struct value_type seed_value;          /* struct seed */
extern const struct value_type box_value;           /* struct box */
extern const struct value_type clues_value;         /* struct range */
extern const struct value_type ordered_clues_value; /* The same, and also 0. */
extern const struct value_type rating_value;        /* struct range, in tenths */
extern const struct value_type depth_value;         /* struct range, where each end is 1 more than was given */

#endif
