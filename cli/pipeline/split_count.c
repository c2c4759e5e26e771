/* One long count, cut into pieces for the threads to share. --part deals such pieces out among machines. */
#include "pipeline/split_count.h"
#include "base/number.h"
#include "base/random.h"
#include "pipeline/solver.h"
#include "pipeline/solving.h"
#include "solve/count/count.h"
#include "solve/search.h"
#include "support/clock.h"
#include "support/die.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    PIECES_PER_THREAD = 32,
    PIECES_PER_PART = 512,
    MOST_CELLS = 81 << 16,    /* In all pieces together, which then take some 64 MiB. */
    MOST_SUMMING_THREADS = 64 /* Each has 10 MiB of tables, and so many finish any grid in a blink. */
};

/* One puzzle's count, shared between threads. */
struct shared_count {
    const struct worker *worker;
    double started;
    nonet_number limit;
    nonet_pieces *pieces;
    size_t *own_pieces, piece_count; /* The numbers of those that are to be counted. */
    atomic_size_t pieces_taken;

    pthread_mutex_t lock; /* Guards the rest. */
    nonet_number solutions;
    double pieces_done;
    nonet_result work;
    bool timed_out;
};

/* The piece that one thread is counting, as far as the shared count has heard of it. */
struct reported {
    struct shared_count *count;
    nonet_tally tally;
};

/* Returns whether the whole count is over. */
static bool watch_piece(void *context, const nonet_tally *so_far) {
    struct reported *reported = context;
    struct shared_count *count = reported->count;
    pthread_mutex_lock(&count->lock);
    count->solutions =
        nonet_number_add(count->solutions, nn_minus(so_far->solutions, reported->tally.solutions));
    count->pieces_done += so_far->done - reported->tally.done;
    count->timed_out |= so_far->done < 1 && time_is_up(count->worker->job, count->started);
    bool is_over = count->timed_out || nn_reaches(count->solutions, count->limit);
    struct progress progress = {"solutions", nn_to_double(count->solutions), seconds_now() - count->started,
                                count->pieces_done / (double)count->piece_count};
    pthread_mutex_unlock(&count->lock);
    reported->tally = *so_far;
    worker_show_progress(count->worker, &progress);
    return is_over;
}

/* Counts one more piece, if any is left to count. */
static bool count_piece(struct shared_count *count, nonet_solver *solver) {
    size_t piece = count->pieces_taken++;
    struct reported reported = {.count = count};
    nonet_tally tally = NONET_TALLY;
    if (piece >= count->piece_count || watch_piece(&reported, &tally))
        return false;
    nonet_result work = NONET_RESULT;
    nonet_count_options options =
        NONET_COUNT_OPTIONS(.limit = count->limit, .stop = watch_piece, .context = &reported,
                            .method = count->worker->job->method, .work = &work);
    require(nonet_count_piece(solver, count->pieces, count->own_pieces[piece], &options, &tally, NULL));
    watch_piece(&reported, &tally);
    pthread_mutex_lock(&count->lock);
    nn_add_work(&count->work, &work);
    pthread_mutex_unlock(&count->lock);
    return true;
}

static void *assist(void *shared) {
    struct shared_count *count = shared;
    nonet_solver *solver = new_solver();
    while (count_piece(count, solver))
        continue;
    nonet_solver_free(solver);
    pool_return_cpu(count->worker->pool);
    return NULL;
}

static int useful_threads(struct item *item, size_t pieces) {
    const struct job *job = item_job(item);
    size_t most = pieces;
    if (most > MOST_SUMMING_THREADS && nn_suits_bands(item_puzzle(item), job->method))
        most = MOST_SUMMING_THREADS;
    return most < (size_t)job->threads ? (int)most : job->threads;
}

/* Other workers may be busy now and idle later, so this one looks for help before each piece. */
static void count_pieces(struct item *item, struct shared_count *count) {
    struct worker *worker = item->worker;
    int assistants = 0, most = useful_threads(item, count->piece_count) - 1;
    pthread_t *threads = allocated(malloc((size_t)worker->job->threads * sizeof *threads));
    do {
        while (assistants < most && pool_borrow_cpu(worker->pool))
            if (pthread_create(&threads[assistants], NULL, assist, count)) {
                pool_return_cpu(worker->pool);
                most = assistants;
            } else {
                assistants++;
            }
    } while (count_piece(count, worker->solver));
    for (int i = 0; i < assistants; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    if (assistants + 1 > worker->totals.threads)
        worker->totals.threads = assistants + 1;
}

/* Deals the pieces out in rounds of N, one to each part, and keeps those of this part. Neighbours in the list
 * come from one guess, and the first of them tends to be the largest. So each round starts at another part, by
 * a number that looks random and is the same on every machine. */
static void keep_part(struct shared_count *count, struct share part) {
    size_t all = nonet_pieces_count(count->pieces);
    count->own_pieces = allocated(malloc((all / part.count + 1) * sizeof *count->own_pieces));
    uint64_t state = 0, start = 0;
    for (size_t i = 0; i < all; i++) {
        if (i && i % part.count == 0)
            start = nn_random(&state) % part.count;
        if ((i + start) % part.count == part.number - 1)
            count->own_pieces[count->piece_count++] = i;
    }
}

/* Under --part this depends on nothing but N and the puzzle, so that all machines make the same cut. */
static size_t room_for_pieces(const struct job *job, const nonet_puzzle *puzzle) {
    if (!job->part.count)
        return job->threads > 1 ? (size_t)job->threads * PIECES_PER_THREAD : 1;
    size_t room = (size_t)job->part.count * PIECES_PER_PART;
    size_t most = MOST_CELLS / (size_t)(nn_cell_count(puzzle) < 81 ? 81 : nn_cell_count(puzzle));
    return room < most ? room : most;
}

enum verdict count_in_pieces(struct item *item, nonet_number limit, nonet_tally *tally) {
    const struct job *job = item_job(item);
    const nonet_puzzle *puzzle = item_puzzle(item);
    struct shared_count count = {
        .worker = item->worker, .started = item_clock(item), .limit = limit, .lock = PTHREAD_MUTEX_INITIALIZER};
    require(nonet_pieces_new(puzzle, job->method, room_for_pieces(job, puzzle), &count.pieces, NULL));
    keep_part(&count, job->part.count ? job->part : (struct share){1, 1});
    count_pieces(item, &count);
    free(count.own_pieces);
    nonet_pieces_free(count.pieces);

    nn_add_work(&item->worker->totals.work, &count.work);
    nn_raise_tally(tally, count.solutions, limit);
    if (count.timed_out && !tally->at_limit)
        return VERDICT_TIMEOUT;
    /* One part cannot tell what the whole puzzle is. */
    return job->part.count ? VERDICT_WITHHELD : VERDICT_MULTIPLE;
}
