/* What the workers of a job share. Any thread may make these calls. */
#include "pipeline/pool.h"
#include "support/clock.h"
#include "support/die.h"
#include "support/turns.h"

#include <stdatomic.h>
#include <stdlib.h>

struct pool {
    int cpus;
    atomic_int busy_cpus;
    double started, total_bytes;
    _Atomic uint64_t puzzles_done, bytes_done;
    struct turns turns;
};

struct pool *pool_new(int cpus, double total_bytes) {
    struct pool *pool = allocated(malloc(sizeof *pool));
    *pool = (struct pool){.cpus = cpus, .started = seconds_now(), .total_bytes = total_bytes};
    turns_init(&pool->turns);
    return pool;
}

void pool_free(struct pool *pool) {
    turns_free(&pool->turns);
    free(pool);
}

void pool_begin_chunk(struct pool *pool) { pool->busy_cpus++; }

void pool_end_chunk(struct pool *pool, size_t puzzles, double bytes) {
    pool->busy_cpus--;
    pool->puzzles_done += puzzles;
    pool->bytes_done += (uint64_t)bytes;
}

struct progress pool_progress(const struct pool *pool) {
    double bytes = (double)pool->bytes_done;
    return (struct progress){"puzzles", (double)pool->puzzles_done, seconds_now() - pool->started,
                             bytes < pool->total_bytes ? bytes / pool->total_bytes : 0};
}

void pool_await_turn(struct pool *pool, uint64_t chunk_number) { await_turn(&pool->turns, chunk_number); }
void pool_end_turn(struct pool *pool) { end_turn(&pool->turns); }

bool pool_borrow_cpu(struct pool *pool) {
    int busy = pool->busy_cpus;
    return busy < pool->cpus && atomic_compare_exchange_strong(&pool->busy_cpus, &busy, busy + 1);
}

void pool_return_cpu(struct pool *pool) { pool->busy_cpus--; }
