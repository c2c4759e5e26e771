/* The inputs of a job, as a series of chunks. */
#ifndef NONET_CLI_INPUT_H
#define NONET_CLI_INPUT_H

#include "pipeline/chunk.h"
#include "pipeline/job.h"

struct inputs *inputs_new(const struct job *job);
void inputs_free(struct inputs *inputs);
/* The size of all inputs together, or 0 if one of them has no known end. */
double inputs_bytes(const struct inputs *inputs);
/* Whether any has been taken, or skipped as an earlier shard's. */
bool inputs_had_puzzle(const struct inputs *inputs);
/* Takes the next puzzles, waiting only for the first. False after the last. One thread at a time. */
bool inputs_take(struct inputs *inputs, struct chunk *chunk);
/* Follows each inputs_take, and reads the chunk's picture if it has one. Any threads may call this at once. */
void inputs_complete(struct inputs *inputs, struct chunk *chunk);

#endif
