/* The one JSON form of each result. These write the members that follow "verdict"; <nonet/json.h> has the whole
 * objects. */
#ifndef NN_FORMAT_ANSWERS_H
#define NN_FORMAT_ANSWERS_H

#include "base/json_writer.h"

#include <nonet/json.h>

/* "count", and "limit", which says whether counting stopped there. */
void nn_json_count_members(struct nn_json_writer *json, const nonet_tally *tally);
/* "estimate", "low", "high" and "exact". */
void nn_json_estimate_members(struct nn_json_writer *json, const nonet_estimate_result *estimate);
/* "solution", "reason", and then the findings. */
void nn_json_diagnosis_members(struct nn_json_writer *json, const nonet_diagnosis *diagnosis,
                               const nonet_puzzle *puzzle);
/* "er", "ep", "ed", "level" and "technique", which are null unless the puzzle is unique; and "scale". */
void nn_json_rating_members(struct nn_json_writer *json, const nonet_rating *rating);

/* How an estimate is written in every format: whole below a billion, else as in 6.671e21, or as inf. */
nonet_number_text nn_power_of_ten(double exponent);

#endif
