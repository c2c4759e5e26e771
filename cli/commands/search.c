/* nonet search: the neighbors of the inputs that pass some tests, and theirs in turn.
 *
 * One pass of the threads reads the inputs, and then one runs for each round. A chunk of a round is one part of
 * the neighbors of one puzzle. Chunks take turns only to leave out the repeats, so the output does not depend
 * on how many threads or parts there are. */
#include "base/array.h"
#include "pipeline/answer.h"
#include "pipeline/filters.h"
#include "pipeline/forms.h"
#include "pipeline/options.h"
#include "pipeline/present/present.h"
#include "pipeline/run.h"
#include "support/clock.h"
#include "support/die.h"
#include "support/text.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

enum { CHUNKS_PER_THREAD = 32 };

struct own_settings {
    int remove, add; /* Each is 1 more than was given. */
    uint64_t rounds;
};

static bool parse_changes(const char *text, void *field) {
    *(int *)field = *text - '0' + 1;
    return *text >= '0' && *text <= '0' + NONET_MOST_CHANGES && !text[1];
}

static const struct value_type changes_value = {"N", "a number from 0 to 8", .parse = parse_changes};

static const struct option options[] = {
    {"remove", 0, &changes_value, OWN(remove), "Take out N givens (default: 1)"},
    {"add", 0, &changes_value, OWN(add), "Then put in N, anywhere (default: 1)"},
    {"rounds", 0, &number_value, OWN(rounds), "Go on from those that pass, to round N (default: 1)"},
    {0}};

/* An input, which lends its place and its other fields to all that is found from it. */
struct origin {
    const char *source;
    uint64_t line;
};

/* A puzzle to search from. */
struct seed_puzzle {
    nonet_form form;
    size_t origin;
    double started; /* When its first part began, for --timeout. */
    bool has_timed_out;
};

struct frontier {
    struct seed_puzzle *at;
    size_t count, capacity;
};

struct search {
    struct origin *origins;
    size_t origin_capacity;
    struct records records;      /* One for each origin. */
    struct records first_record; /* Of the whole input. */
    nonet_form_set *excluded;    /* Or NULL. */
    nonet_form_set *inputs, *seen;

    uint64_t round;
    uint32_t parts;
    struct frontier current;
    pthread_mutex_t lock; /* Guards `next`, and the times in `current`. */
    struct frontier next;
};

static void add_to_frontier(struct frontier *frontier, const nonet_form *form, size_t origin) {
    frontier->at =
        allocated(nn_grow(frontier->at, &frontier->capacity, frontier->count + 1, sizeof *frontier->at));
    frontier->at[frontier->count++] = (struct seed_puzzle){.form = *form, .origin = origin};
}

/* ---- The result is the item's grid, and the round that found it ---- */

static void write_line(struct nn_text *out, const struct answer *answer) {
    put_bytes(out, answer->item->grid, 81);
}

static void write_record(struct record *record, const struct answer *answer) {
    record_count(record, "round", *(const uint64_t *)answer->result);
}

static const struct form form = {
    .line = write_line, .record = write_record, .keys = (const char *const[]){"round", NULL}};

/* ---- The inputs ---- */

static bool is_nine_by_nine(const nonet_form *minlex) { return minlex->text[80]; }

static void add_origin(struct search *search, const struct chunk *chunk, struct chunk_walk walk,
                       const nonet_form *minlex) {
    size_t origin = search->records.count;
    search->origins =
        allocated(nn_grow(search->origins, &search->origin_capacity, origin + 1, sizeof *search->origins));
    search->origins[origin] = (struct origin){chunk->source, chunk_line(chunk, walk.place)};
    nonet_record record = chunk_record(chunk, walk.grids + walk.specials - 1);
    records_add(&search->records, record.text ? &record : NULL, false);
    add_to_frontier(&search->current, minlex, origin);
}

/* Returns the form of each item, by its place. */
static void *survey_inputs(struct worker *worker) {
    struct search *search = worker->job->context;
    const struct chunk *chunk = &worker->chunk;
    nonet_form *forms = forms_of_chunk(worker);
    pool_await_turn(worker->pool, chunk->number);
    if (!search->first_record.count && chunk_items(chunk))
        records_add(&search->first_record, chunk->first_record.text ? &chunk->first_record : NULL, false);
    for (struct chunk_walk walk = {0}; chunk_walk_on(chunk, &walk);) {
        bool is_new = false;
        if (is_nine_by_nine(&forms[walk.place]))
            require(nonet_form_set_add(search->inputs, &forms[walk.place], &is_new));
        if (is_new)
            add_origin(search, chunk, walk, &forms[walk.place]);
    }
    pool_end_turn(worker->pool);
    return forms;
}

static enum verdict answer_input(struct item *item) {
    const nonet_form *minlex = (const nonet_form *)item->worker->survey + item->place;
    if (is_nine_by_nine(minlex))
        return VERDICT_WITHHELD;
    if (!*minlex->text)
        return refuse_formless(item);
    return refuse_item(item, &(nonet_error){.message = "only a classic 9x9 puzzle has neighbors"});
}

/* ---- One chunk of a round ---- */

struct part {
    struct item from; /* The puzzle whose neighbors these are. */
    nonet_form *found;
    size_t count, capacity;
    bool was_stopped;
};

static bool take_neighbor(void *context, const nonet_form *neighbor) {
    struct part *part = context;
    part->found = allocated(nn_grow(part->found, &part->capacity, part->count + 1, sizeof *neighbor));
    part->found[part->count++] = *neighbor;
    return true;
}

static bool watch(void *context) {
    struct part *part = context;
    return part->was_stopped = watch_time(&part->from);
}

static void find_neighbors(struct part *part, struct seed_puzzle *seed, uint32_t number) {
    struct worker *worker = part->from.worker;
    struct search *search = worker->job->context;
    const struct own_settings *own = worker->job->own_settings;
    pthread_mutex_lock(&search->lock);
    part->from.started = seed->started = seed->started > 0 ? seed->started : seconds_now();
    pthread_mutex_unlock(&search->lock);
    nonet_neighbor_options asked =
        NONET_NEIGHBOR_OPTIONS(.remove = own->remove ? own->remove - 1 : 1, .add = own->add ? own->add - 1 : 1,
                               .part = number, .parts = search->parts, .on_neighbor = take_neighbor,
                               .stop = watch, .context = part);
    nonet_puzzle *puzzle;
    require(nn_puzzle_from_grid(seed->form.text, &puzzle));
    require(nonet_neighbors(worker->solver, puzzle, &asked, NULL));
    nonet_puzzle_free(puzzle);
}

/* One input may be a neighbor of another, but later rounds would only be finding their way back. */
static void drop_repeats(struct search *search, struct part *part) {
    size_t kept = 0;
    for (size_t i = 0; i < part->count; i++) {
        const nonet_form *at = &part->found[i];
        bool is_new = false;
        if (!(search->excluded && nonet_form_set_has(search->excluded, at)) &&
            !(search->round > 1 && nonet_form_set_has(search->inputs, at)))
            require(nonet_form_set_add(search->seen, at, &is_new));
        if (is_new)
            part->found[kept++] = *at;
    }
    part->count = kept;
}

static void report_timeout(const struct part *part, struct seed_puzzle *seed) {
    if (!part->was_stopped || seed->has_timed_out)
        return;
    seed->has_timed_out = true;
    report_words(&part->from, SEVERITY_ERROR, "some neighbors may be missing, since time ran out");
    part->from.worker->totals.verdicts[VERDICT_TIMEOUT]++;
}

/* Returns whether it passes. */
static bool answer_neighbor(struct item item, const nonet_form *neighbor, nonet_judgment so_far) {
    const struct search *search = item_job(&item)->context;
    item.grid = neighbor->text;
    item.started = 0;
    bool passes;
    enum verdict verdict = finish_tests(&item, so_far, &passes);
    item_end(&item, passes ? present(&item, VERDICT_UNIQUE, &search->round) : verdict);
    if (passes)
        worker_flush_if_late(item.worker, seconds_now());
    return passes;
}

static void answer_neighbors(const struct part *part, size_t origin) {
    struct worker *worker = part->from.worker;
    struct search *search = worker->job->context;
    const struct own_settings *own = worker->job->own_settings;
    uint8_t *judgments = allocated(calloc(part->count + 1, 1));
    run_quick_tests(worker, (const char *)part->found, part->count, NULL, judgments);
    for (size_t i = 0; i < part->count; i++) {
        const nonet_form *neighbor = &part->found[i];
        if (answer_neighbor(part->from, neighbor, (nonet_judgment)judgments[i]) &&
            search->round < own->rounds && !nonet_form_set_has(search->inputs, neighbor)) {
            pthread_mutex_lock(&search->lock);
            add_to_frontier(&search->next, neighbor, origin);
            pthread_mutex_unlock(&search->lock);
        }
    }
    free(judgments);
}

static void make(struct worker *worker) {
    struct search *search = worker->job->context;
    struct chunk *chunk = &worker->chunk;
    struct seed_puzzle *seed = &search->current.at[chunk->number / search->parts];
    const struct origin *origin = &search->origins[seed->origin];
    chunk->source = origin->source;
    chunk->first_record = records_get(&search->first_record, 0);
    worker->record = records_get(&search->records, seed->origin);
    if (writes_records(worker->job))
        record_prepare(worker);
    struct part part = {.from = {.worker = worker, .source = origin->source, .line = origin->line}};
    find_neighbors(&part, seed, (uint32_t)(chunk->number % search->parts));
    pool_await_turn(worker->pool, chunk->number);
    drop_repeats(search, &part);
    report_timeout(&part, seed);
    pool_end_turn(worker->pool);
    answer_neighbors(&part, seed->origin);
    chunk->grid_count = part.count;
    free(part.found);
}

/* ---- The rounds ---- */

static int compare_seeds(const void *a, const void *b) {
    return strcmp(((const struct seed_puzzle *)a)->form.text, ((const struct seed_puzzle *)b)->form.text);
}

static struct totals run_round(struct job job) {
    struct search *search = job.context;
    size_t seeds = search->current.count;
    assert(seeds);
    size_t chunks = job.threads > 1 ? CHUNKS_PER_THREAD * (size_t)job.threads : 1;
    search->parts = (uint32_t)(chunks > seeds ? chunks / seeds : 1);
    job.survey = NULL;
    job.make = make;
    job.to_make = (struct span){0, seeds * search->parts};
    job.made_at_once = 1;
    struct totals totals = run_threads(&job);
    free(search->current.at);
    search->current = search->next;
    search->next = (struct frontier){0};
    if (search->current.count) /* The threads added to it in any order. */
        qsort(search->current.at, search->current.count, sizeof *search->current.at, compare_seeds);
    return totals;
}

static struct totals run_rounds(const struct job *job) {
    struct search *search = job->context;
    struct totals totals = run_threads(job);
    for (search->round = 1; search->current.count; search->round++) {
        struct totals more = run_round(*job);
        add_totals(&totals, &more);
    }
    return totals;
}

static enum status run(const struct settings *settings, const void *own_settings) {
    struct job job = job_new(settings, &form);
    job.judges_puzzle = job.rearranges = true;
    struct search search = {.excluded = prepare_filters(&job), .lock = PTHREAD_MUTEX_INITIALIZER};
    require(nonet_form_set_new(&search.inputs));
    require(nonet_form_set_new(&search.seen));
    job.own_settings = own_settings;
    job.context = &search;
    job.survey = survey_inputs;
    job.answer = answer_input;
    enum status status = job_run_in_passes(&job, run_rounds);
    nonet_form_set_free(search.excluded);
    nonet_form_set_free(search.inputs);
    nonet_form_set_free(search.seen);
    records_free(&search.records);
    records_free(&search.first_record);
    free(search.origins);
    return status;
}

const struct command search_command = {
    .name = "search",
    .summary = "Find new puzzles that differ from each in a few givens",
    .details =
        "A neighbor of a classic 9x9 puzzle has one solution, and comes of removing and then adding some "
        "givens. Each that passes the tests is written once, in its canonical form. A shard searches from "
        "its own share of the inputs, so join shards with 'nonet filter --distinct'.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct own_settings),
    .shared = {&keep_option, &lossy_option, &shard_option, &threads_option, &filter_options, &input_options,
               &output_options, &timeout_option},
    .answers = ANSWERS_AS_STREAM,
    .run = run,
};
