/* An explanation, kept whole. It has few steps, but finding them again for each picture would be slow. */
#ifndef NN_SOLVE_RECORDING_H
#define NN_SOLVE_RECORDING_H

#include "solve/replay.h"

/* Starts as {0}. Its units and model are the reasoner's, so it lasts only until the reasoner's next call. */
struct nn_recording {
    struct nn_recorded_step *frames;
    void **blocks; /* What the frames point to. */
    size_t count, capacity, block_count, block_capacity;
    bool out_of_memory; /* Sticky. */
};

/* False when out of memory. */
bool nn_record_frame(struct nn_recording *recording, const struct nn_step *step,
                     const struct nn_position *after);
/* For a recording that begins with the start. If it fills the grid, NN_SOLUTION follows. */
struct nn_step_source nn_recorded_steps(const struct nn_recording *recording);
void nn_recording_free(struct nn_recording *recording);

#endif
