/* Where the batch kernel's puzzles come in: a whole set of lanes at a time, with an opening round, which is all
 * that many of them need. */
#ifndef NN_KERNEL_INTAKE_H
#define NN_KERNEL_INTAKE_H

#include "solve/kernel/planes.h"

struct intake {
    node_planes nodes;     /* As words. */
    lane_set waiting;      /* Those that are yet to be searched. */
    lane_set stuck, loose; /* Those that have a guess to make, and a second. */
    size_t first, end;     /* The puzzle in lane 0, and the next to be read. */
};

NN_INLINE char *solution_of(const nonet_batch *batch, size_t index) {
    return batch->solutions + index * batch->stride;
}

/* Reads the next puzzles, and answers those that need no search. `like` is any round of the same batch. */
void FOR_ISA(nn_fill_intake)(struct intake *intake, const nonet_batch *batch, const struct round *like,
                             struct nn_search *search);

#endif
