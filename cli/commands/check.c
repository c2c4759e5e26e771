/* nonet check: the verdict on each puzzle, and the reason for it. */
#include "format/answers.h"
#include "format/formats.h"
#include "format/write.h"
#include "pipeline/options.h"
#include "pipeline/present/present.h"
#include "pipeline/present/view.h"
#include "pipeline/run.h"
#include "support/die.h"
#include "support/text.h"

#include <string.h>

struct own_settings {
    bool minimal, position, lists_rules;
};

static const struct option options[] = {
    {"minimal", 0, NULL, OWN(minimal), "Also list the givens and clues that are not needed"},
    {"position", 0, NULL, OWN(position), "With --minimal, keep entries and pencil marks"},
    {"list-rules", 0, NULL, OWN(lists_rules), "First list the rules as they were understood"},
    {0}};

/* ---- The result is a nonet_diagnosis ---- */

static void put_verdict(struct nn_text *out, enum verdict verdict, const char *reason) {
    put(out, verdict_name(verdict));
    if (reason && *reason) {
        put(out, "\t");
        put(out, reason);
    }
}

static void write_line(struct nn_text *out, const struct answer *answer) {
    const nonet_diagnosis *diagnosis = answer->result;
    put_verdict(out, answer->verdict, diagnosis->text);
}

static void write_declined_line(struct nn_text *out, enum verdict verdict, const char *reason) {
    put_verdict(out, verdict, verdict == VERDICT_TIMEOUT ? "no verdict in the time allowed" : reason);
}

static void write_row(struct record *record, const struct answer *answer) {
    const nonet_diagnosis *diagnosis = answer->result;
    record_solution(record, diagnosis->solution);
    record_string(record, "reason", *diagnosis->text ? diagnosis->text : NULL);
}

/* A sound grid of a batch has no findings, and no object to name their cells by. */
static void write_json(struct record *record, const struct answer *answer) {
    if (answer->item->puzzle)
        nn_json_diagnosis_members(&record->json, answer->result, answer->item->puzzle);
    else
        write_row(record, answer);
}

static void write_view(struct view *view, const struct answer *answer) { view_diagnosis(view, answer->result); }

static const struct form form = {.line = write_line,
                                 .record = write_row,
                                 .json = write_json,
                                 .view = write_view,
                                 .keys = (const char *const[]){"solution", "reason", NULL},
                                 .declined_line = write_declined_line};

/* ---- The work ---- */

static bool has_wrong_solution(const nonet_diagnosis *diagnosis) {
    for (size_t i = 0; i < diagnosis->finding_count; i++)
        if (!strcmp(diagnosis->findings[i].kind, "wrong_solution"))
            return true;
    return false;
}

static void list_rules(struct item *item) {
    require(nn_write(item->worker->out, nn_find_format("rules"), item_puzzle(item), true, NULL));
}

static enum verdict answer(struct item *item) {
    struct worker *worker = item->worker;
    if (item->settled && worker->outcome.verdict == VERDICT_UNIQUE) {
        nonet_diagnosis sound = {.verdict = NONET_UNIQUE, .text = "", .solution = worker->outcome.digits};
        return present(item, VERDICT_UNIQUE, &sound);
    }
    const struct own_settings *own = worker->job->own_settings;
    nonet_diagnosis *diagnosis = diagnose_item(item, own->minimal);
    worker->totals.found_fault |= has_wrong_solution(diagnosis);
    enum verdict verdict = (enum verdict)diagnosis->verdict;
    if (verdict == VERDICT_TIMEOUT)
        decline(item, verdict, NULL);
    else
        present(item, verdict, diagnosis);
    nonet_free(diagnosis);
    return verdict;
}

/* The line of a sound grid of the batch is one word. */
static size_t answer_grids(struct worker *worker, size_t first, size_t end) {
    size_t index = first;
    for (; index < end && worker->verdicts[index] == VERDICT_UNIQUE; index++)
        put(worker->out, "unique\n");
    worker->totals.verdicts[VERDICT_UNIQUE] += index - first;
    return index;
}

static enum status run(const struct settings *settings, const void *own_settings) {
    const struct own_settings *own = own_settings;
    struct job job = job_new(settings, &form);
    job.answer = answer;
    if (own->lists_rules && writes_records(&job))
        die_of_usage("--list-rules writes for people; --with-puzzle adds the rules to JSON or CSV");
    job.introduce = own->lists_rules ? list_rules : NULL;
    job.answer_grids = settings->with_puzzle || own->minimal || own->lists_rules ? NULL : answer_grids;
    job.own_settings = own;
    job.batch_limit = own->minimal ? 0 : 2;
    job.wants_solutions = writes_records(&job);
    job.is_slow = own->minimal;
    job.is_uneven = true;
    job.judges_puzzle = own->minimal && !own->position;
    return job_run(&job);
}

const struct command check_command = {
    .name = "check",
    .summary = "Say whether each puzzle is sound, and if not, why",
    .details = "In a pipe or file, each puzzle gets one line: the verdict, and unless that is 'unique', a "
               "TAB and the reason.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct own_settings),
    .shared = {&keep_option, ANSWERING_OPTIONS},
    .answers = ANSWERS_IN_WORDS,
    .run = run,
};
