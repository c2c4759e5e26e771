/* nonet convert: each puzzle as it was read, in another format. */
#include "commands/convert.h"
#include "base/error.h"
#include "base/random.h"
#include "format/descriptor.h"
#include "pipeline/options.h"
#include "pipeline/present/grids.h"
#include "pipeline/present/present.h"
#include "pipeline/run.h"
#include "support/clock.h"
#include "support/die.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

struct own_settings {
    bool shuffle, minimize;
    struct seed seed;
};

static const struct option options[] = {
    {"shuffle", 0, NULL, OWN(shuffle), "Rearrange each puzzle at random, as a disguise"},
    {"minimize", 0, NULL, OWN(minimize), "Drop givens until each one is needed"},
    {"seed", 0, &seed_value, OWN(seed), "Pick the disguises, or the givens that stay"},
    {0}};

/* ---- The result is the item's puzzle ---- */

static void write_view(struct view *view, const struct answer *answer) {
    const nonet_puzzle *puzzle = view->puzzle;
    int givens = nn_count_givens(puzzle);
    bool has_marks = false;
    for (const struct nn_cell *cell = puzzle->cells; cell < puzzle->cells + nn_cell_count(puzzle); cell++)
        has_marks |= cell->notes || cell->candidates != nn_all_digits(puzzle->geometry.digits);
    char headline[40];
    snprintf(headline, sizeof headline, "%dx%d, %d given%s", puzzle->geometry.width, puzzle->geometry.height,
             givens, nn_plural(givens));
    view_puzzle(view);
    view_conclusion(view, answer->verdict, headline,
                    has_marks ? "It has pencil marks, which '--to json' keeps." : NULL);
}

static nonet_status write_grid(const struct answer *answer, nonet_error *error) {
    return put_puzzle(answer->item, error);
}

static const struct form form = {.view = write_view, .grid = write_grid};

/* ---- The work ---- */

/* Threads and shards agree on a puzzle's line and its givens, though not on its number. */
static uint64_t seed_for(struct item *item, uint64_t seed) {
    const nonet_puzzle *puzzle = item_puzzle(item);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        seed = nn_mix(seed, puzzle->cells[cell].given);
    return nn_mix(nn_mix(seed, item->line), 0);
}

/* Puts the outcome of a call in the place of the item's puzzle, or else declines the item and returns false. */
static bool replace_puzzle(struct item *item, nonet_puzzle *changed, nonet_status status,
                           const nonet_error *error, enum verdict *verdict) {
    if (status == NONET_EUNSUPPORTED) {
        *verdict = refuse_item(item, error);
        return false;
    }
    require(status);
    if (!changed) {
        decline(item, *verdict, NULL);
        return false;
    }
    nonet_puzzle_free(item->puzzle);
    free(item->doubts);
    item->puzzle = changed;
    item->grid = NULL;
    item->doubts = NULL;
    return true;
}

static bool minimize(struct item *item, uint64_t seed, enum verdict *verdict) {
    struct worker *worker = item->worker;
    if (!worker->solver)
        worker->solver = new_solver();
    item_clock(item);
    nonet_minimize_options asked = NONET_MINIMIZE_OPTIONS(.seed = seed, .stop = watch_time, .context = item);
    nonet_puzzle *minimal;
    nonet_verdict found;
    nonet_error error;
    nonet_status status = nonet_minimize(worker->solver, item_puzzle(item), &asked, &minimal, &found, &error);
    *verdict = (enum verdict)found;
    return replace_puzzle(item, minimal, status, &error, verdict);
}

static bool shuffle(struct item *item, uint64_t seed, enum verdict *verdict) {
    nonet_puzzle *disguise;
    nonet_error error;
    nonet_status status = nonet_shuffle(item_puzzle(item), seed, &disguise, &error);
    return replace_puzzle(item, disguise, status, &error, verdict);
}

static enum verdict answer(struct item *item) {
    const struct job *job = item_job(item);
    if (job->writes_model && item->number) {
        report_words(item, SEVERITY_ERROR,
                     "the %s format holds one puzzle, so this one and any after it are left out",
                     job->format->name);
        item->worker->has_quit = true;
        return VERDICT_UNSUPPORTED;
    }
    if (job->settings->lossy && item->puzzle)
        nonet_puzzle_accept_reading(item->puzzle);
    const struct own_settings *own = job->own_settings;
    uint64_t seed = own->minimize || own->shuffle ? seed_for(item, own->seed.value) : 0;
    enum verdict verdict = VERDICT_WITHHELD;
    if ((own->minimize && !minimize(item, seed, &verdict)) || (own->shuffle && !shuffle(item, ~seed, &verdict)))
        return verdict;
    return present(item, VERDICT_WITHHELD, NULL);
}

static size_t answer_grids(struct worker *worker, size_t first, size_t end) {
    if (worker->chunk.rules)
        return first;
    put_bytes(worker->out, worker->chunk.grids + first * NONET_GRID_STRIDE, (end - first) * NONET_GRID_STRIDE);
    return end;
}

static enum status convert(const struct settings *settings, const struct own_settings *own) {
    struct job job = job_new(settings, &form);
    job.answer = answer;
    job.answer_grids = own->shuffle || own->minimize ? NULL : answer_grids;
    job.own_settings = own;
    job.is_slow = job.judges_puzzle = own->minimize;
    if (job.writes_model)
        job.threads = 1;
    job.only_reads = true;
    return job_run(&job);
}

enum status convert_inputs(const struct settings *settings) {
    return convert(settings, &(struct own_settings){0});
}

static enum status run(const struct settings *settings, const void *own_settings) {
    struct own_settings own = *(const struct own_settings *)own_settings;
    if (own.seed.is_given && !own.shuffle && !own.minimize)
        die_of_usage("--seed goes with --shuffle or --minimize");
    if (own.shuffle && !own.seed.is_given) {
        if (settings->shard.count)
            die_of_usage("--shard needs --seed, so that all shards shuffle alike");
        own.seed.value = fresh_seed();
    }
    return convert(settings, &own);
}

const struct command convert_command = {
    .name = "convert",
    .summary = "Write each puzzle in another format",
    .details =
        "A format that cannot hold the puzzle's rules, entries or pencil marks is refused, unless you pass "
        "--lossy. 'nonet list formats' describes each format. Without --seed, --shuffle differs from run to "
        "run, and --minimize does not.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct own_settings),
    .shared = {&lossy_option, &shard_option, &threads_option, &input_options, &output_options, &timeout_option},
    .answers = ANSWERS_WITH_PUZZLES,
    .run = run,
};
