/* One puzzle of the input, while it is being answered. */
#ifndef NONET_CLI_ITEM_H
#define NONET_CLI_ITEM_H

#include "pipeline/worker.h"
#include "support/message.h"

/* One is made for each of millions of grids, so anything large belongs in the worker. */
struct item {
    struct worker *worker;
    const char *source;
    uint64_t line;
    const char *grid;          /* Its 81 bytes, if it is plain. */
    const nonet_puzzle *rules; /* Those of a plain one, if it is not classic. */
    nonet_puzzle *puzzle;      /* Ask item_puzzle, since a plain one has no object until it is needed. */
    uint64_t number;           /* Among all the inputs, from 0. A shard knows it only up to 2. */
    size_t place;              /* In its chunk; see chunk_walk. */
    struct nn_doubts *doubts;  /* NULL unless it is from a picture, and some cells were hard to read. */
    bool settled;              /* The batch has left its outcome in the worker. */
    double started;            /* When its own search began; 0 if it has had none. */
};

const nonet_puzzle *item_puzzle(struct item *item);
static inline bool item_was_read(const struct item *item) { return item->grid || item->puzzle; }
static inline bool item_is_classic_grid(const struct item *item) { return item->grid && !item->rules; }
static inline const struct job *item_job(const struct item *item) { return item->worker->job; }
/* Whether anything that was not understood still stands against the puzzle. An answer under --lossy proves
 * nothing, so the next reader must be told. */
bool is_unproven(const struct item *item);
/* Starts the item's clock, unless it is running, and returns when it started. */
double item_clock(struct item *item);

/* Tells the user something about a puzzle. A warning also goes into its record. */
void report(const struct item *item, enum severity severity, const nonet_error *message);
void report_words(const struct item *item, enum severity severity, const char *format, ...) NN_PRINTF(3);

#endif
