#include "pipeline/filters.h"
#include "logic/techniques.h"
#include "options/named_values.h"
#include "pipeline/admission.h"
#include "pipeline/forms.h"
#include "pipeline/operands.h"
#include "pipeline/solver.h"
#include "pipeline/solving.h"
#include "support/die.h"

#include <string.h>

const struct option_group filter_options = {
    "Tests",
    (const struct option[]){
        {"clues", 0, &clues_value, SHARED(tests.clues), "With so many givens"},
        {"not-in", 0, &input_value, SHARED(tests.not_in), "That are not in FILE, even in disguise"},
        {"verdict", 0, &verdicts_value, SHARED(tests.verdicts), "That are unique, multiple, none or invalid"},
        {"minimal", 0, NULL, SHARED(tests.minimal), "That are unique, and need every given"},
        {"depth", 0, &depth_value, SHARED(tests.depth), "With a trial-and-error depth in this range"},
        {"needs", 0, &technique_value, SHARED(tests.needs), "That need this one of 'nonet list techniques'"},
        {"level", 0, &level_value, SHARED(tests.level), "Of this level, from easy to extreme"},
        {"rating", 0, &rating_value, SHARED(tests.rating), "With a rating in this range"},
        {0}}};

static nonet_filter filter_of(const struct test_settings *tests, bool quick, bool slow) {
    nonet_filter filter = NONET_FILTER(.stop = watch_time);
    if (quick) {
        filter.fewest_clues = tests->clues.low;
        filter.most_clues = tests->clues.high;
        /* The library takes a depth from 0 up for no test, but only a unique puzzle has one. */
        filter.verdicts = tests->depth.low && !tests->verdicts ? 1U << NONET_UNIQUE : tests->verdicts;
        filter.minimal = tests->minimal;
    }
    if (slow) {
        filter.lowest_depth = tests->depth.low ? tests->depth.low - 1 : 0;
        filter.depth_below = tests->depth.high;
        filter.needs = tests->needs ? tests->needs->name : NULL;
        filter.level = tests->level ? tests->level->name : NULL;
        filter.lowest_rating = tests->rating.low;
        filter.highest_rating = tests->rating.high;
    }
    return filter;
}

bool has_slow_tests(const struct settings *settings) {
    const struct test_settings *tests = &settings->tests;
    return tests->depth.low > 1 || tests->depth.high || tests->needs || tests->level || tests->rating.low ||
           tests->rating.high;
}

static void check_tests(const struct test_settings *tests) {
    nonet_solver *solver = new_solver();
    nonet_reasoner *reasoner;
    require(nonet_reasoner_new(solver, &reasoner));
    nonet_filter filter = filter_of(tests, true, true);
    filter.stop = NULL;
    nonet_error error;
    require_or_refuse(nonet_filter_grids(reasoner, &NONET_BATCH(.count = 0), &filter, NULL, &error), &error);
    nonet_reasoner_free(reasoner);
    nonet_solver_free(solver);
}

nonet_form_set *prepare_filters(const struct job *job) {
    const struct settings *settings = job->settings;
    check_tests(&settings->tests);
    if (!settings->tests.not_in)
        return NULL;
    for (int i = 0; i < input_count(settings); i++)
        if (!input_at(settings, i) && !strcmp(settings->tests.not_in, "-"))
            die_of_usage("--not-in and the input cannot both be standard input");
    return forms_of_file(job, settings->tests.not_in);
}

/* A batch gets the time of one puzzle. Each grid that it leaves undecided then gets that time for itself. */
void run_quick_tests(struct worker *worker, const char *grids, size_t count, const nonet_puzzle *rules,
                     uint8_t *judgments) {
    struct item all = {.worker = worker};
    item_clock(&all);
    nonet_filter filter = filter_of(&worker->job->settings->tests, true, false);
    filter.context = &all;
    nonet_batch batch =
        NONET_BATCH(.count = count, .stride = NONET_GRID_STRIDE, .puzzles = grids, .rules = rules);
    require(nonet_filter_grids(worker_reasoner(worker), &batch, &filter, judgments, NULL));
}

enum verdict finish_tests(struct item *item, nonet_judgment so_far, bool *passes) {
    const struct settings *settings = item_job(item)->settings;
    *passes = so_far == NONET_PASSES;
    if (so_far == NONET_FAILS || (*passes && !has_slow_tests(settings)))
        return VERDICT_WITHHELD;
    item_clock(item);
    nonet_filter filter = filter_of(&settings->tests, so_far == NONET_UNDECIDED, true);
    filter.context = item;
    nonet_judgment judgment;
    nonet_error error;
    nonet_status status =
        nonet_filter_puzzle(worker_reasoner(item->worker), item_puzzle(item), &filter, &judgment, &error);
    *passes = judgment == NONET_PASSES;
    if (status == NONET_EUNSUPPORTED)
        return refuse_item(item, &error);
    require(status);
    if (judgment != NONET_UNDECIDED)
        return VERDICT_WITHHELD;
    report_words(item, SEVERITY_ERROR, "a puzzle is left out, since its tests did not end in the time allowed");
    return VERDICT_TIMEOUT;
}
