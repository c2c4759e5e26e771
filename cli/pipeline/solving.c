/* Calls to the solver, under the job's timeout and progress bar. */
#include "pipeline/solving.h"
#include "external/ilp.h"
#include "solve/methods.h"
#include "solve/search.h"
#include "support/clock.h"
#include "support/die.h"

#include <string.h>

const struct option_group timeout_option = {
    "General",
    (const struct option[]){
        {"timeout", 0, &seconds_value, SHARED(timeout), "Give up on a puzzle after this long"}, {0}}};

bool time_is_up(const struct job *job, double started) {
    return job->settings->timeout > 0 && seconds_now() - started >= job->settings->timeout;
}

bool watch_time(void *item) {
    const struct item *watched = item;
    worker_show_progress(watched->worker, NULL);
    return time_is_up(item_job(watched), watched->started);
}

static bool watch_search(void *context, const nonet_result *so_far) {
    struct watch *watch = context;
    struct worker *worker = watch->item->worker;
    double now = seconds_now();
    bool is_counting = so_far->solutions > 2;
    worker_show_progress(worker, &(struct progress){is_counting ? "solutions" : "guesses",
                                                    (double)(is_counting ? so_far->solutions : so_far->guesses),
                                                    now - watch->item->started, 0});
    /* Solutions that come slowly are passed on without waiting for many more. */
    if (watch->listener)
        worker_flush_if_late(worker, now);
    return time_is_up(worker->job, watch->item->started);
}

static bool pass_solution_on(void *context, const uint8_t *digits) {
    const struct watch *watch = context;
    return watch->listener(watch->context, digits);
}

nonet_solve_options watch_item(struct watch *watch, struct item *item) {
    *watch = (struct watch){.item = item};
    item_clock(item);
    const char *method = item_job(item)->method;
    ilp_report_to(method ? &watch->failure : NULL);
    return NONET_SOLVE_OPTIONS(.stop = watch_search, .context = watch, .method = method);
}

enum verdict watch_end(struct watch *watch, const nonet_result *result) {
    struct totals *totals = &watch->item->worker->totals;
    ilp_report_to(NULL);
    nn_add_work(&totals->work, result);
    if (!*watch->failure.message)
        return (enum verdict)result->verdict;
    report(watch->item, SEVERITY_ERROR, &watch->failure);
    totals->system_failed = true;
    return VERDICT_ERROR;
}

/* A batch gets the time of one puzzle. Each grid that it leaves unfinished then gets that time for itself. */
enum verdict search_grids(struct worker *worker, char *solutions) {
    struct item all = {.worker = worker};
    struct watch watch;
    nonet_solve_options options = watch_item(&watch, &all);
    options.limit = worker->job->batch_limit;
    nonet_batch batch = NONET_BATCH(.count = worker->chunk.grid_count, .stride = NONET_GRID_STRIDE,
                                    .puzzles = worker->chunk.grids, .verdicts = worker->verdicts,
                                    .counts = worker->counts, .rules = worker->chunk.rules);
    batch.solutions = solutions;
    nonet_result totals = NONET_RESULT;
    require(nonet_solve_batch(worker->solver, &batch, &options, &totals, NULL));
    nn_add_work(&worker->totals.work, &totals);
    return (enum verdict)totals.verdict;
}

const struct outcome *list_solutions(struct item *item, uint64_t limit, solution_listener *listener,
                                     void *context) {
    struct worker *worker = item->worker;
    struct outcome *outcome = &worker->outcome;
    struct watch watch;
    nonet_solve_options options = watch_item(&watch, item);
    options.limit = limit;
    options.on_solution = listener ? pass_solution_on : NULL;
    watch.listener = listener;
    watch.context = context;

    nonet_result result = NONET_RESULT;
    require(nonet_solve(worker->solver, item_puzzle(item), &options,
                        worker->job->wants_solutions ? outcome->digits : NULL, &result, NULL));
    outcome->verdict = watch_end(&watch, &result);
    outcome->solutions = result.solutions;
    return outcome;
}

static bool keep_other(void *context, const uint8_t *digits) {
    struct item *item = context;
    memcpy(item->worker->outcome.other, digits, (size_t)nn_cell_count(item->puzzle));
    return true;
}

const struct outcome *search_item(struct item *item, uint64_t limit) {
    const struct job *job = item_job(item);
    if (item->settled)
        return &item->worker->outcome;
    return list_solutions(item, limit, job->wants_solutions && job->style == STYLE_VIEW ? keep_other : NULL,
                          item);
}

nonet_diagnosis *diagnose_item(struct item *item, bool minimal) {
    struct worker *worker = item->worker;
    struct watch watch;
    nonet_solve_options options = watch_item(&watch, item);
    nonet_diagnosis *diagnosis;
    require(nonet_diagnose(worker->solver, item_puzzle(item), &options, minimal, &diagnosis, NULL));
    worker->totals.work.guesses += diagnosis->guesses;
    if (diagnosis->needs_play)
        report_words(item, SEVERITY_WARNING,
                     "the solution is unique only thanks to entries or marks; the givens alone have several");
    return diagnosis;
}
