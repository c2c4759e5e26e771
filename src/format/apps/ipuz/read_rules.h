/* The rules of an ipuz Sudoku: its kinds, zones and cages, and the styles that may stand for more. */
#ifndef NN_FORMAT_APPS_IPUZ_READ_RULES_H
#define NN_FORMAT_APPS_IPUZ_READ_RULES_H

#include "format/json/reading.h"

bool nn_ipuz_lacks_boxes(const struct nn_value *object);
bool nn_read_ipuz_rules(const struct nn_json_reading *in, const struct nn_value *object);

#endif
