/* nonet count --estimate: about how many solutions there are. */
#include "commands/estimate.h"
#include "format/answers.h"
#include "pipeline/present/present.h"
#include "pipeline/present/view.h"
#include "pipeline/run.h"
#include "pipeline/solving.h"
#include "support/die.h"
#include "support/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* ---- The result is a nonet_estimate_result ---- */

static void write_line(struct nn_text *out, const struct answer *answer) {
    const nonet_estimate_result *estimate = answer->result;
    nn_put_format(out, "%s\t%s\t%s", nn_power_of_ten(estimate->log10_solutions).text,
                  nn_power_of_ten(estimate->log10_low).text, nn_power_of_ten(estimate->log10_high).text);
}

static void write_row(struct record *record, const struct answer *answer) {
    const nonet_estimate_result *estimate = answer->result;
    record_string(record, "estimate", nn_power_of_ten(estimate->log10_solutions).text);
    record_string(record, "low", nn_power_of_ten(estimate->log10_low).text);
    record_string(record, "high", nn_power_of_ten(estimate->log10_high).text);
    record_bool(record, "exact", estimate->exact);
}

static void write_json(struct record *record, const struct answer *answer) {
    nn_json_estimate_members(&record->json, answer->result);
}

static void write_view(struct view *view, const struct answer *answer) {
    const nonet_estimate_result *estimate = answer->result;
    nonet_number_text solutions = nn_power_of_ten(estimate->log10_solutions),
                      low = nn_power_of_ten(estimate->log10_low);
    char headline[80], detail[200];
    snprintf(headline, sizeof headline, "%s %s solution%s", estimate->exact ? "Exactly" : "About",
             solutions.text, strcmp(solutions.text, "1") ? "s" : "");
    if (isinf(estimate->log10_high))
        snprintf(detail, sizeof detail,
                 "With 95%% confidence there are at least %s, but there may be far more. A greater --effort "
                 "may tell.",
                 low.text);
    else
        snprintf(detail, sizeof detail, "With 95%% confidence there are from %s to %s.", low.text,
                 nn_power_of_ten(estimate->log10_high).text);
    view_puzzle(view);
    view_conclusion(view, answer->verdict,
                    has_solution(answer->verdict) ? headline : verdict_headline(answer->verdict),
                    estimate->exact ? NULL : detail);
}

static const struct form form = {.line = write_line,
                                 .record = write_row,
                                 .json = write_json,
                                 .view = write_view,
                                 .keys = (const char *const[]){"estimate", "low", "high", "exact", NULL}};

/* ---- The work ---- */

static enum verdict answer(struct item *item) {
    nonet_estimate_options options = *(const nonet_estimate_options *)item_job(item)->own_settings;
    options.context = item;
    item_clock(item);
    nonet_estimate_result estimate = NONET_ESTIMATE_RESULT;
    require(nonet_estimate(item->worker->solver, item_puzzle(item), &options, &estimate, NULL));
    enum verdict verdict = (enum verdict)estimate.verdict;
    if (verdict != VERDICT_TIMEOUT)
        return present(item, verdict, &estimate);
    if (!time_is_up(item_job(item), item->started))
        report_words(item, SEVERITY_NOTE,
                     "no solution turned up, so there is no estimate; try a greater --effort");
    return decline(item, verdict, NULL);
}

enum status run_estimates(const struct settings *settings, uint64_t seed, uint64_t effort) {
    struct job job = job_new(settings, &form);
    job.answer = answer;
    job.own_settings = &NONET_ESTIMATE_OPTIONS(.seed = seed, .effort = effort, .stop = watch_time);
    job.is_slow = job.is_uneven = true;
    job.excused = 1U << VERDICT_MULTIPLE | 1U << VERDICT_NONE | 1U << VERDICT_INVALID;
    return job_run(&job);
}
