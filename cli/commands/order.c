/* From settings to the library's order. Each thread then makes a stretch of the seed's series. */
#include "commands/order.h"
#include "logic/techniques.h"
#include "options/named_values.h"
#include "pipeline/answer.h"
#include "pipeline/input_options.h"
#include "pipeline/present/present.h"
#include "pipeline/shard.h"
#include "pipeline/solver.h"
#include "pipeline/solving.h"
#include "support/clock.h"
#include "support/die.h"

#include <stdlib.h>

enum { MOST_AT_ONCE = 2048, MOST_SLOW_AT_ONCE = 64 };

/* What is to be made. */
struct order {
    nonet_puzzle *blank;
    nonet_generate_options options;
    const struct order_settings *own;
    bool divides; /* Threads can share the series. */
};

/* ---- One worker's stretch of the series ---- */

struct stretch {
    struct worker *worker;
    uint64_t next, end;
    double started, latest; /* The latest is when the last puzzle was answered. */
};

static struct item next_item(struct stretch *stretch) {
    stretch->next++;
    stretch->latest = seconds_now();
    return item_begin(stretch->worker, stretch->next, stretch->next - 1);
}

static struct made made_by(const struct job *job, const uint8_t *solution) {
    const struct order *order = job->context;
    return (struct made){solution, order->options.seed, order->own->with_solution};
}

static bool answer(void *context, const nonet_puzzle *puzzle, const uint8_t *solution) {
    struct item item = next_item(context);
    require(nonet_puzzle_copy(puzzle, &item.puzzle));
    const struct job *job = item_job(&item);
    struct made made = made_by(job, solution);
    item_end(&item, job->answer ? job->answer(&item) : present(&item, VERDICT_UNIQUE, &made));
    return true;
}

static void answer_with_timeout(struct stretch *stretch) {
    const struct job *job = stretch->worker->job;
    struct item item = next_item(stretch);
    report_words(&item, SEVERITY_ERROR, "no puzzle met the order in the time allowed");
    struct made made = made_by(job, NULL);
    if (writes_records(job)) /* It still names the seed, which says what to run again. */
        present(&item, VERDICT_TIMEOUT, &made);
    else if (!job->draws)
        decline(&item, VERDICT_TIMEOUT, NULL);
    item_end(&item, VERDICT_TIMEOUT);
}

/* What other threads have made of the later puzzles is dropped, so the output is as with one thread. */
static void end_series(struct stretch *stretch, nonet_status status, const nonet_error *why) {
    struct item item = next_item(stretch);
    report_words(&item, SEVERITY_ERROR, "%s%s", why->message,
                 status == NONET_ELIMIT ? "; --attempts or --timeout allows more" : "");
    item_end(&item, VERDICT_UNSUPPORTED);
    stretch->worker->piece.ends_output = true;
}

static bool watch(void *context, uint64_t tried) {
    struct stretch *stretch = context;
    double now = seconds_now();
    worker_show_progress(stretch->worker,
                         &(struct progress){"tried", (double)tried, now - stretch->started, 0});
    worker_flush_if_late(stretch->worker, now);
    return time_is_up(stretch->worker->job, stretch->latest) || outbox_is_closed(stretch->worker->outbox);
}

static void make(struct worker *worker) {
    const struct order *order = worker->job->context;
    uint64_t first = worker->chunk.items_before;
    struct stretch stretch = {worker, .next = first, .end = first + worker->chunk.grid_count};
    nonet_generate_options series = order->options;
    series.on_puzzle = answer;
    series.stop = watch;
    series.context = &stretch;
    while (stretch.next < stretch.end) {
        series.first = stretch.next;
        series.count = stretch.end - stretch.next;
        stretch.started = stretch.latest = seconds_now();
        nonet_error error;
        nonet_status status = nonet_generate(worker->solver, order->blank, &series, &error);
        if (outbox_is_closed(worker->outbox))
            return;
        if (status == NONET_END || status == NONET_ELIMIT) {
            end_series(&stretch, status, &error);
            return;
        }
        require_or_refuse(status, &error);
        if (stretch.next < stretch.end)
            answer_with_timeout(&stretch);
    }
}

/* ---- The order ---- */

static struct box box_of(const struct order_settings *own) {
    struct box box = own->rules.box;
    int size = own->size ? (int)own->size : 9;
    if (box.rows && own->size && box.rows * box.columns != size)
        die_of_usage("boxes of %dx%d do not fit a grid of size %d", box.rows, box.columns, size);
    if (!box.rows)
        box = (struct box){nn_default_box_rows(size), size / nn_default_box_rows(size)};
    if (box.rows == 1 && !own->rules.box.rows && !own->rules.is_jigsaw)
        die_of_usage("a grid of size %d has no boxes; --rules jigsaw gives it regions, and --box 1x%d none",
                     size, size);
    if (own->rules.layout && (box.rows != 3 || box.columns != 3))
        die_of_usage("the layout %s is of 9x9 grids", own->rules.layout);
    return box;
}

static nonet_puzzle *blank_of(const struct order_settings *own) {
    struct box box = box_of(own);
    nonet_puzzle *blank;
    require(own->rules.layout ? nonet_puzzle_new_layout(own->rules.layout, &blank, NULL)
                              : nonet_puzzle_new(box.rows, box.columns, &blank));
    nonet_error error;
    require_or_refuse(add_rules(&own->rules, blank, &error), &error);
    return blank;
}

static nonet_generate_options options_of(const struct order_settings *own, uint64_t seed) {
    return NONET_GENERATE_OPTIONS(.seed = own->seed.is_given ? own->seed.value : seed,
                                  .symmetry = symmetry_name((size_t)own->symmetry),
                                  .level = own->level ? own->level->name : NULL,
                                  .lowest_rating = own->rating.low, .highest_rating = own->rating.high,
                                  .fewest_clues = own->clues.low, .most_clues = own->clues.high,
                                  .needs = own->technique ? own->technique->name : NULL,
                                  .pattern = own->pattern);
}

/* Before any output, and in every shard, even one that has nothing to make. Returns whether threads can
 * share the series. */
static bool check_order(const struct order *order) {
    nonet_solver *solver = new_solver();
    nonet_error error;
    bool divides;
    require_or_refuse(nonet_series_divides(solver, order->blank, &order->options, &divides, &error), &error);
    nonet_solver_free(solver);
    return divides;
}

static size_t stretch_length(const struct job *job, const struct order *order) {
    uint64_t count = job->to_make.end - job->to_make.first, most = 1;
    uint64_t share = count ? (count - 1) / (uint64_t)job->threads + 1 : 1;
    if (nn_cell_count(order->blank) <= 81)
        most = nn_is_classic(order->blank) && !order->options.rules ? MOST_AT_ONCE : MOST_SLOW_AT_ONCE;
    return (size_t)(share < most ? share : most);
}

struct order *order_new(const struct settings *settings, const struct order_settings *own, uint64_t seed) {
    struct order *order = allocated(malloc(sizeof *order));
    *order = (struct order){blank_of(own), options_of(own, seed), .own = own};
    order->options.rules = own->rules.kinds;
    /* A limit on the time takes the place of the usual one. */
    order->options.attempts = !own->attempts && settings->timeout > 0 ? UINT64_MAX : own->attempts;
    order->divides = check_order(order);
    return order;
}

void order_free(struct order *order) {
    if (order)
        nonet_puzzle_free(order->blank);
    free(order);
}

void give_order(struct job *job, struct order *order) {
    job->make = make;
    job->context = order;
    job->to_make = span_of_share(job->settings->shard, order->own->count ? order->own->count : 1);
    job->made_at_once = order->divides ? stretch_length(job, order) : SIZE_MAX;
}
