/* From a dead end to the nogood that is learnt from it. */
#ifndef NN_SOLVE_COVER_BLAME_H
#define NN_SOLVE_COVER_BLAME_H

#include "solve/cover/focus.h"
#include "solve/cover/nogoods.h"

struct blame {
    struct cover_board *board;
    struct nogoods *nogoods;
    struct focus *focus;
    uint8_t *marks;        /* For each step. */
    bool *level_is_blamed; /* For each level. */
    candidate *members;    /* Room for a nogood. */
};

/* `dead_end` is candidates whose fates cannot all be, after at least one guess. Returns the placements that
 * led to them, as nn_nogoods_learn takes them. Whatever had a part gains in the focus. */
struct list nn_blame_placements(struct blame *blame, struct list dead_end);

#endif
