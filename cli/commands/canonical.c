/* nonet canonical: each puzzle's minlex form. */
#include "pipeline/options.h"
#include "pipeline/present/present.h"
#include "pipeline/run.h"
#include "support/die.h"
#include "support/text.h"

struct own_settings {
    bool pattern;
};

static const struct option options[] = {
    {"pattern", 0, NULL, OWN(pattern), "Take only the places of the givens, each as 1"}, {0}};

/* ---- The result is a nonet_form ---- */

static const char *text_of(const struct answer *answer) { return ((const nonet_form *)answer->result)->text; }

static void write_line(struct nn_text *out, const struct answer *answer) { put(out, text_of(answer)); }

static void write_record(struct record *record, const struct answer *answer) {
    record_string(record, "canonical", text_of(answer));
}

static const struct form form = {
    .line = write_line, .record = write_record, .keys = (const char *const[]){"canonical", NULL}};

/* ---- The work ---- */

static nonet_canonical_options options_of(const struct job *job) {
    const struct own_settings *own = job->own_settings;
    return NONET_CANONICAL_OPTIONS(.pattern = own->pattern);
}

static enum verdict answer(struct item *item) {
    nonet_canonical_options asked = options_of(item_job(item));
    nonet_form minlex = {{0}};
    nonet_error error;
    nonet_status status = item_is_classic_grid(item)
                              ? nonet_canonical_grids(item->grid, 1, 0, &asked, minlex.text, &error)
                              : nonet_canonical(item_puzzle(item), &asked, &minlex, &error);
    require_memory(status);
    return status ? refuse_item(item, &error) : present(item, VERDICT_WITHHELD, &minlex);
}

/* The grids are lines already, so their forms can take their places. */
static size_t answer_grids(struct worker *worker, size_t first, size_t end) {
    if (worker->chunk.rules)
        return first;
    nonet_canonical_options asked = options_of(worker->job);
    char *grids = worker->chunk.grids + first * NONET_GRID_STRIDE;
    require(nonet_canonical_grids(grids, end - first, NONET_GRID_STRIDE, &asked, grids, NULL));
    put_bytes(worker->out, grids, (end - first) * NONET_GRID_STRIDE);
    return end;
}

static enum status run(const struct settings *settings, const void *own_settings) {
    struct job job = job_new(settings, &form);
    job.answer = answer;
    job.answer_grids = settings->with_puzzle ? NULL : answer_grids;
    job.own_settings = own_settings;
    job.judges_puzzle = true;
    job.rearranges = !settings->with_puzzle && job.style == STYLE_LINE;
    return job_run(&job);
}

const struct command canonical_command = {
    .name = "canonical",
    .summary = "Give the canonical form, which all disguises of a puzzle share",
    .details = "Each puzzle gets one line: its canonical or minlex form, the least string that comes of "
               "transposing it, reordering its bands, stacks and the lines within them, and renaming its "
               "digits. It takes 4x4, 6x6, 8x8 and 9x9 grids without further rules.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct own_settings),
    .shared = {&keep_option, &with_puzzle_option, &lossy_option, &shard_option, &threads_option, &input_options,
               &output_options},
    .answers = ANSWERS_AS_DATA,
    .run = run,
};
