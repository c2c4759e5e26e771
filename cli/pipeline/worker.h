/* One thread of a job: its solver, the chunk in hand, and the text that it has written. */
#ifndef NONET_CLI_WORKER_H
#define NONET_CLI_WORKER_H

#include "core/geometry.h"
#include "pipeline/chunk.h"
#include "pipeline/outbox.h"
#include "pipeline/pool.h"
#include "pipeline/totals.h"

struct outcome {
    enum verdict verdict;
    uint64_t solutions;
    uint8_t digits[NN_MAX_CELLS]; /* The first solution, if there is one and the job wants it. */
    uint8_t other[NN_MAX_CELLS];  /* The last of several, which only a view wants. */
};

struct worker {
    const struct job *job;
    struct pool *pool;
    struct outbox *outbox;
    nonet_solver *solver;     /* NULL if the job only reads. */
    nonet_reasoner *reasoner; /* Made when it is first needed. */
    struct chunk chunk;
    struct totals totals;
    bool has_quit; /* The user wants no more answers. Only for a job with one thread. */

    /* The batch's results, for each grid of the chunk. */
    uint8_t *verdicts;
    uint64_t *counts;
    struct nn_text solutions;

    void *survey; /* What the job found out about the chunk beforehand. */

    struct piece piece;     /* What has been written and not yet posted. */
    struct nn_text *out;    /* Its text. */
    double flushed;         /* When worker_flush_if_late last posted one. */
    struct nn_text opening; /* How each record of this chunk begins, up to its line number. */

    /* Of the current item. */
    struct outcome outcome;
    nonet_record record;     /* Without text, unless the job keeps records and the item has one. */
    struct nn_text warnings; /* As the elements of a JSON array. */
};

void worker_init(struct worker *worker, const struct job *job, struct pool *pool, struct outbox *outbox);
void worker_free(struct worker *worker);
nonet_reasoner *worker_reasoner(struct worker *worker);

/* Posts what has been written so far. */
void worker_flush(struct worker *worker);
/* The same, if there is much of it or someone is watching. */
void worker_flush_if_due(struct worker *worker);
/* The same, for answers that come slowly: if there is any, and the last went out a while ago. */
void worker_flush_if_late(struct worker *worker, double now);
/* The same, and lets the next chunk have its turn. */
void worker_end_chunk(struct worker *worker);

/* Shows how far the job has come, or `own` if there is one and it says more. Any thread may call it. */
void worker_show_progress(const struct worker *worker, const struct progress *own);

#endif
