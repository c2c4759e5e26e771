/* The cells of a grid that were hard to read, and whether the answer depends on them. */
#ifndef NN_VISION_DOUBTS_H
#define NN_VISION_DOUBTS_H

#include "base/json_writer.h"
#include "core/geometry.h"
#include "vision/clues/doubts.h"
#include "vision/givens/split.h"

#include <nonet/picture.h>
#include <nonet/solve.h>

struct nn_doubts {
    nonet_doubt at[NN_READ_CELLS]; /* In the order of their cells. */
    size_t count;
    uint8_t is_listed[NN_READ_CELLS]; /* For each cell. */
    struct nn_clue_doubts clues;
};

/* The puzzle holds what was made of the reading, and `confidence` says how likely that is for each cell. */
void nn_list_doubts(const struct nn_reading *reading, const nonet_puzzle *puzzle,
                    const float confidence[NN_READ_CELLS], const enum nn_kind_doubt *kinds,
                    struct nn_doubts *doubts);
/* Sets `changes_answer` in each doubt, for a puzzle whose givens have only this solution. Some doubts end
 * thereby. */
nonet_status nn_weigh_doubts(nonet_solver *solver, const struct nn_reading *reading, const nonet_puzzle *puzzle,
                             const uint8_t *solution, struct nn_doubts *doubts);
/* Whether the digit itself is in doubt, and not only its kind. */
bool nn_is_hard_to_read(const nonet_doubt *doubt);

/* [{"cell":"r6c2","confidence":0.31,"by_rules":true,"other_readings":[0,8],"changes_answer":false}]
 * Where it is so, an object ends with "kind_is_unsure":true. */
void nn_json_doubts(struct nn_json_writer *json, const char *key, const struct nn_geometry *geometry,
                    const struct nn_doubts *doubts);

#endif
