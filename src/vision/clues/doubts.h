/* The sums and borders of a grid that were hard to read. */
#ifndef NN_VISION_CLUES_DOUBTS_H
#define NN_VISION_CLUES_DOUBTS_H

#include "base/json_writer.h"
#include "core/geometry.h"
#include "vision/clues/edges.h"

#include <nonet/picture.h>

enum { NN_MOST_CLUE_DOUBTS = 48 };

struct nn_clue_doubts {
    nonet_clue_doubt at[NN_MOST_CLUE_DOUBTS];
    size_t count;
    uint8_t is_listed[NN_CLUED_CELLS]; /* For each cell, whether a doubt names it. */
};

/* A second doubt about one clue is merged with the first. When the list is full, only a doubt that changes the
 * answer gets a place. */
void nn_add_clue_doubt(struct nn_clue_doubts *doubts, nonet_clue_doubt doubt);

/* Such as "the sum at r1c1 (12), the border r2c3/r2c4 and 2 more". */
struct nn_clue_list {
    char text[128];
};
struct nn_clue_list nn_name_clue_doubts(const struct nn_geometry *geometry, const struct nn_clue_doubts *doubts,
                                        bool (*is_wanted)(const nonet_clue_doubt *));

/* [{"clue":"sum","cells":["r1c1"],"reading":12,"other_reading":17,"confidence":0.4,"by_rules":true,...}] */
void nn_json_clue_doubts(struct nn_json_writer *json, const char *key, const struct nn_geometry *geometry,
                         const struct nn_clue_doubts *doubts);

#endif
