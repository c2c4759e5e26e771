/* nonet filter: copies the records whose puzzles pass some tests. */
#include "pipeline/filters.h"
#include "pipeline/forms.h"
#include "pipeline/options.h"
#include "pipeline/run.h"
#include "support/die.h"

#include <stdlib.h>

struct own_settings {
    bool distinct;
};

static const struct option options[] = {
    {"distinct", 0, NULL, OWN(distinct), "Only the first of a puzzle and its disguises"}, {0}};

/* Each is NULL unless its option was given. */
struct known_forms {
    nonet_form_set *excluded, *seen;
};

/* Beside the values of nonet_judgment: a test needs the form of a puzzle that has none. */
enum { HAS_NO_FORM = NONET_FAILS + 1 };

/* "The first" must not depend on the threads, so the chunks take turns here, and only here. */
static void fail_repeats(struct worker *worker, nonet_form_set *seen, const nonet_form *forms,
                         uint8_t *judgments) {
    const struct chunk *chunk = &worker->chunk;
    pool_await_turn(worker->pool, chunk->number);
    for (struct chunk_walk walk = {0}; chunk_walk_on(chunk, &walk);) {
        bool is_new = true;
        if (judgments[walk.place] != NONET_FAILS && *forms[walk.place].text)
            require(nonet_form_set_add(seen, &forms[walk.place], &is_new));
        if (!is_new)
            judgments[walk.place] = NONET_FAILS;
    }
    pool_end_turn(worker->pool);
}

/* Returns a judgment for each item, by its place. */
static void *survey(struct worker *worker) {
    const struct known_forms *known = worker->job->context;
    const struct chunk *chunk = &worker->chunk;
    size_t count = chunk_items(chunk);
    uint8_t *judgments = allocated(calloc(count + 1, 1));
    nonet_form *forms = known->excluded || known->seen ? forms_of_chunk(worker) : NULL;
    for (size_t i = 0; known->excluded && i < count; i++)
        if (nonet_form_set_has(known->excluded, &forms[i]))
            judgments[i] = NONET_FAILS;
    if (known->seen)
        fail_repeats(worker, known->seen, forms, judgments);
    run_quick_tests(worker, chunk->grids, chunk->grid_count, chunk->rules, judgments);
    for (size_t i = 0; forms && i < count; i++)
        if (!*forms[i].text)
            judgments[i] = HAS_NO_FORM;
    free(forms);
    return judgments;
}

static enum verdict answer(struct item *item) {
    const uint8_t *judgments = item->worker->survey;
    if (judgments[item->place] == HAS_NO_FORM)
        return refuse_formless(item);
    bool passes;
    enum verdict verdict = finish_tests(item, (nonet_judgment)judgments[item->place], &passes);
    if (passes)
        copy_record(item);
    return verdict;
}

static enum status run(const struct settings *settings, const void *own_settings) {
    const struct own_settings *own = own_settings;
    struct job job = job_new(settings, NULL);
    job.keeps_records = job.copies_records = job.judges_puzzle = true;
    struct known_forms known = {.excluded = prepare_filters(&job)};
    known.seen = own->distinct ? forms_of_earlier_shards(&job) : NULL;
    job.context = &known;
    job.survey = survey;
    job.answer = answer;
    job.is_slow = job.is_uneven = has_slow_tests(settings);
    enum status status = job_run(&job);
    nonet_form_set_free(known.excluded);
    nonet_form_set_free(known.seen);
    return status;
}

const struct command filter_command = {
    .name = "filter",
    .summary = "Copy the puzzles that pass tests, such as a level or no repeats",
    .details = "A line, a table's row or a JSON object is copied unchanged, and so is the table's header. Any "
               "other puzzle is written on one line. A range may lack an end, as in '--clues -24' and "
               "'--rating 9-'. Cheap tests run first, in whichever order you give them.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct own_settings),
    .shared = {&keep_option, &lossy_option, &shard_option, &threads_option, &filter_options, &input_options,
               &copy_output_options, &timeout_option},
    .answers = ANSWERS_AS_READ,
    .run = run,
};
