/* The values that the options of print take. Each type is listed with the type of its field. */
#ifndef NONET_CLI_BOOK_PAPER_H
#define NONET_CLI_BOOK_PAPER_H

#include "options/option.h"

#define MILLIMETRE (72 / 25.4)

struct length {
    bool is_given;
    double points;
};

extern const struct value_type paper_value;            /* struct length[2]: the width, then the height */
extern const struct value_type length_value;           /* struct length */
extern const struct value_type puzzles_per_page_value; /* int */
extern const struct value_type answers_per_page_value; /* int */

#endif
