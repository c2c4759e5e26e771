/* The members of a JSON object that state rules as f-puzzles does. Any object may have them. */
#ifndef NN_FORMAT_APPS_FPUZZLES_READ_CLUES_H
#define NN_FORMAT_APPS_FPUZZLES_READ_CLUES_H

#include "format/json/reading.h"

/* Whether an object is f-puzzles through and through, with its grid of cells. */
bool nn_is_fpuzzles(const struct nn_value *object);
bool nn_is_rule_key(struct nn_span name);
bool nn_read_rule_keys(const struct nn_json_reading *in, const struct nn_value *object);

#endif
