/* The threads. Each takes a chunk, answers it and posts the result. The first is the program's own, and another
 * starts only when one of them takes a chunk and sees more work behind it. */
#include "pipeline/threads.h"
#include "pipeline/answer.h"
#include "pipeline/input.h"
#include "support/cleanup.h"
#include "support/cpus.h"
#include "support/die.h"

#include <pthread.h>
#include <stdlib.h>

const struct option_group threads_option = {
    NULL,
    (const struct option[]){
        {"threads", 'j', &threads_value, SHARED(threads), "Use N threads (default: one for each CPU)"}, {0}}};

int thread_limit(const struct settings *settings) {
    return settings->threads ? (int)settings->threads : available_cpus();
}

struct run {
    const struct job *job;
    struct pool *pool;
    struct outbox *outbox;

    pthread_mutex_t lock; /* Guards the rest. */
    struct inputs *inputs;
    uint64_t ordered; /* How many of the puzzles to make have been handed out. */
    pthread_t *threads;
    int thread_count; /* Not counting the first. */
    struct totals totals;
};

static void *work(void *shared);

static bool take_stretch(struct run *run, struct chunk *chunk) {
    const struct job *job = run->job;
    uint64_t left = job->to_make.end - job->to_make.first - run->ordered;
    chunk->number = run->ordered / job->made_at_once;
    chunk->items_before = job->to_make.first + run->ordered;
    chunk->source = "<generated>";
    chunk->grid_count = left < job->made_at_once ? (size_t)left : job->made_at_once;
    chunk->bytes = (double)chunk->grid_count;
    chunk->has_next = left > chunk->grid_count;
    run->ordered += chunk->grid_count;
    return left && !outbox_is_closed(run->outbox);
}

static bool take_chunk(struct run *run, struct chunk *chunk) {
    pthread_mutex_lock(&run->lock);
    bool taken = run->job->make ? take_stretch(run, chunk) : inputs_take(run->inputs, chunk);
    /* If the system has no thread to give, those that are running do the work. */
    if (taken && chunk->has_next && run->thread_count + 1 < run->job->threads)
        run->thread_count += !pthread_create(&run->threads[run->thread_count], NULL, work, run);
    pthread_mutex_unlock(&run->lock);
    if (taken && run->inputs)
        inputs_complete(run->inputs, chunk);
    return taken;
}

static void *work(void *shared) {
    struct run *run = shared;
    struct worker worker;
    worker_init(&worker, run->job, run->pool, run->outbox);
    while (!worker.has_quit && take_chunk(run, &worker.chunk)) {
        pool_begin_chunk(run->pool);
        answer_chunk(&worker);
        pool_end_chunk(run->pool, chunk_items(&worker.chunk), worker.chunk.bytes);
        worker.totals.puzzles += chunk_items(&worker.chunk);
        if (worker.chunk.has_next)
            worker_show_progress(&worker, NULL);
        worker_end_chunk(&worker);
    }
    pthread_mutex_lock(&run->lock);
    add_totals(&run->totals, &worker.totals);
    pthread_mutex_unlock(&run->lock);
    worker_free(&worker);
    return NULL;
}

struct totals run_threads(const struct job *job) {
    struct run run = {
        .job = job,
        .outbox = outbox_new(job->threads, job->has_progress),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .inputs = job->make ? NULL : inputs_new(job),
        .threads = allocated(malloc((size_t)job->threads * sizeof(pthread_t))),
    };
    double total_bytes = 0;
    if (job->has_progress) {
        total_bytes = job->make ? (double)(job->to_make.end - job->to_make.first) : inputs_bytes(run.inputs);
        cleanup_on_signals();
        progress_restart();
    }
    run.pool = pool_new(job->threads, total_bytes);
    work(&run);
    /* The inputs have ended, so no more threads will start. */
    for (int i = 0; i < run.thread_count; i++)
        pthread_join(run.threads[i], NULL);
    progress_erase();

    add_totals(&run.totals, &(struct totals){.threads = run.thread_count + 1});
    run.totals.had_puzzle = job->make || inputs_had_puzzle(run.inputs);
    free(run.threads);
    if (run.inputs)
        inputs_free(run.inputs);
    pool_free(run.pool);
    outbox_free(run.outbox);
    return run.totals;
}
