/* What dots, Xs and Vs bar on the edges that have none. */
#ifndef NN_FORMAT_APPS_SUDOKUMAKER_NEGATIVE_H
#define NN_FORMAT_APPS_SUDOKUMAKER_NEGATIVE_H

#include "format/json/reading.h"

/* Call it once the puzzle has its clues. */
bool nn_read_maker_negatives(const struct nn_json_reading *in, const struct nn_value *constraints);

#endif
