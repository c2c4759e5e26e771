/* nonet count: the number of solutions. A puzzle that has many is cut into parts for the threads to share. */
#include "view.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    MODEST_COUNT = 100000, /* Up to here, starting a search for each part would cost more than it saves. */
    PARTS_PER_THREAD = 32
};

/* One puzzle's count, shared between threads. */
struct census {
    const struct worker *worker;
    double started;
    uint64_t limit;
    nonet_puzzle **parts;
    size_t part_count;
    atomic_size_t parts_taken, parts_done;
    _Atomic uint64_t solutions, guesses;
    atomic_bool timed_out;
};

/* The part that one thread is counting. */
struct share {
    struct census *census;
    uint64_t reported;
};

static uint64_t limit_of(const struct settings *settings) {
    return settings->limit ? settings->limit : NONET_NO_LIMIT;
}

static void add_solutions(struct share *share, const nonet_result *so_far) {
    share->census->solutions += so_far->solutions - share->reported;
    share->reported = so_far->solutions;
}

static bool is_over(const struct census *census) {
    return census->timed_out || census->solutions >= census->limit;
}

static void check_in(struct census *census) {
    worker_show_progress(census->worker,
                         &(struct progress){"solutions", (double)census->solutions,
                                            seconds_now() - census->started,
                                            (double)census->parts_done / (double)census->part_count});
    if (time_is_up(census->worker->job, census->started))
        census->timed_out = true;
}

static bool watch_part(void *context, const nonet_result *so_far) {
    struct share *share = context;
    add_solutions(share, so_far);
    check_in(share->census);
    return is_over(share->census);
}

/* Counts one more part, if any is left to count. */
static bool count_part(struct census *census, nonet_solver *solver) {
    size_t part = census->parts_taken++;
    if (part >= census->part_count)
        return false;
    check_in(census);
    if (is_over(census))
        return false;
    struct share share = {.census = census};
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = census->limit, .stop = watch_part,
                                                      .context = &share, .method = census->worker->job->method);
    nonet_result result = NONET_RESULT;
    require(nonet_solve(solver, census->parts[part], &options, NULL, &result, NULL));
    add_solutions(&share, &result);
    census->guesses += result.guesses;
    census->parts_done++;
    return true;
}

static void *assist(void *shared) {
    struct census *census = shared;
    nonet_solver *solver = new_solver();
    while (count_part(census, solver))
        continue;
    nonet_solver_free(solver);
    crew_return_cpu(census->worker->crew);
    return NULL;
}

/* Other workers may be busy now and idle later, so this one looks for help before each part. */
static void count_parts(struct worker *worker, struct census *census) {
    int assistants = 0, most = worker->job->threads - 1;
    pthread_t *threads = allocated(malloc((size_t)most * sizeof *threads));
    do {
        while (assistants < most && crew_borrow_cpu(worker->crew))
            if (pthread_create(&threads[assistants], NULL, assist, census)) {
                crew_return_cpu(worker->crew);
                most = assistants;
            } else {
                assistants++;
            }
    } while (count_part(census, worker->solver));
    for (int i = 0; i < assistants; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    if (assistants + 1 > worker->totals.threads)
        worker->totals.threads = assistants + 1;
}

static void count_together(struct worker *worker, struct item *item) {
    size_t room = (size_t)worker->job->threads * PARTS_PER_THREAD;
    struct census census = {.worker = worker,
                            .started = item_clock(item),
                            .limit = limit_of(worker->job->settings),
                            .parts = allocated(malloc(room * sizeof(nonet_puzzle *)))};
    require(nonet_split(item_puzzle(item), census.parts, room, &census.part_count));
    count_parts(worker, &census);
    for (size_t i = 0; i < census.part_count; i++)
        nonet_puzzle_free(census.parts[i]);
    free(census.parts);

    worker->totals.work.guesses += census.guesses;
    bool reached_limit = census.solutions >= census.limit;
    worker->outcome.solutions = reached_limit ? census.limit : census.solutions;
    worker->outcome.verdict = census.timed_out && !reached_limit ? VERDICT_TIMEOUT : VERDICT_MULTIPLE;
}

static enum verdict answer(struct worker *worker, struct item *item) {
    const struct job *job = worker->job;
    const struct outcome *outcome = search_item(worker, item, job->batch_limit, NULL, NULL);
    if (outcome->solutions == job->batch_limit && job->batch_limit < limit_of(job->settings))
        count_together(worker, item);
    bool reached_limit = outcome->solutions == limit_of(job->settings);

    if (job->style == STYLE_VIEW) {
        view_puzzle(worker, item);
        view_tally(worker, item, outcome);
    } else if (outcome->verdict >= VERDICT_TIMEOUT) {
        decline(worker, item, outcome->verdict, NULL);
    } else if (writes_records(job)) {
        record_begin(worker, item);
        record_verdict(worker, outcome->verdict);
        record_key(worker, "count");
        put_number(worker->out, outcome->solutions);
        record_key(worker, "limit");
        put(worker->out, reached_limit ? "true" : "false");
        record_end(worker, NULL);
    } else {
        line_begin(worker, item);
        put_number(worker->out, outcome->solutions);
        put(worker->out, reached_limit ? "\tlimit" : "");
        line_end(worker, item);
    }
    return outcome->verdict;
}

enum status run_count(const struct settings *settings) {
    struct job job = job_new(settings, ANSWERS_IN_WORDS);
    job.answer = answer;
    job.keys = (const char *const[]){"count", "limit", NULL};
    /* A textbook method runs as the book has it, in one piece. */
    bool may_share = job.threads > 1 && !nn_find_method(job.method)->textbook;
    job.batch_limit = may_share && limit_of(settings) > MODEST_COUNT ? MODEST_COUNT : limit_of(settings);
    job.is_uneven = true;
    job.excused = 1U << VERDICT_MULTIPLE | 1U << VERDICT_NONE | 1U << VERDICT_INVALID;
    return job_run(&job);
}
