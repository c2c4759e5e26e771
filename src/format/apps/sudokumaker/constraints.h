/* The constraints of a SudokuMaker puzzle, each an object with a number for its "type". */
#ifndef NN_FORMAT_APPS_SUDOKUMAKER_CONSTRAINTS_H
#define NN_FORMAT_APPS_SUDOKUMAKER_CONSTRAINTS_H

#include "format/json/reading.h"

/* The types that code knows by sight. The others are in the descriptors of their rules. */
enum nn_maker_type {
    NN_MAKER_GIVENS = 0,
    NN_MAKER_REGIONS = 1,
    NN_MAKER_NONCONSECUTIVE = 15,
    NN_MAKER_GLOBAL_GROUPS = 16,
    NN_MAKER_DIFFERENCE = 200,
    NN_MAKER_RATIO = 201,
    NN_MAKER_XV = 202,
    NN_MAKER_THERMOMETER = 300,
    NN_MAKER_CLONE = 302,
    NN_MAKER_LOOK_AND_SAY = 304,
    NN_MAKER_GROUP_LINES = 406,
    NN_MAKER_CODE = 1000,
    NN_MAKER_DRAWN_LINES = 2000,
    NN_MAKER_DRAWN_CAGES = 2001,
    NN_MAKER_DRAWN_SYMBOLS = 2002,
    NN_MAKER_ROWS_AND_COLUMNS = 2003,
    NN_MAKER_FOG = 4000,
    NN_MAKER_FOG_TRIGGERS = 4001,
    NN_MAKER_DISABLED = -2
};

static inline int nn_maker_type(const struct nn_value *constraint) {
    return nn_is_word(nn_member(constraint, "disabled"), "true") ? NN_MAKER_DISABLED
                                                                 : nn_number_of(nn_member(constraint, "type"));
}

/* Adds them all, and marks as unread those that nonet cannot state. */
bool nn_read_maker_constraints(const struct nn_json_reading *in, const struct nn_value *constraints);

#endif
