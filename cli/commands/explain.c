/* nonet explain and nonet hint: steps, each with its reason. */
#include "logic/explain.h"
#include "logic/hint.h"
#include "options/named_values.h"
#include "pipeline/options.h"
#include "pipeline/present/steps.h"
#include "pipeline/reasoning.h"
#include "pipeline/run.h"
#include "support/die.h"

#include <string.h>

struct own_settings {
    bool nudge, all, every_step;
    const struct nn_technique *technique;
    bool without[NN_MAX_TECHNIQUES];
};

static const struct option hint_options[] = {
    {"nudge", 0, NULL, OWN(nudge), "Say only where to look"},
    {"technique", 0, &technique_value, OWN(technique), "Use only this one of 'nonet list techniques'"},
    {"all", 0, NULL, OWN(all), "List every instance at this position"},
    {"every-step", 0, NULL, OWN(every_step), "Go on to the next digit, however far it is"},
    {"without", 0, &techniques_value, OWN(without), "Leave out these of 'nonet list techniques'"},
    {0}};

static const struct option explain_options[] = {
    {"every-step", 0, NULL, OWN(every_step), "Always take the easiest step, needed or not"},
    {"without", 0, &techniques_value, OWN(without), "Leave out these of 'nonet list techniques'"},
    {0}};

static bool take_step(void *context, const struct nn_step *step, const struct nn_position *after) {
    struct step_list *list = context;
    const struct own_settings *own = item_job(list->item)->own_settings;
    if (!list->has_begun)
        step_list_begin(list, step, after);
    if (step->reason->kind == NN_START)
        return true;
    if (!own->nudge) {
        step_list_add(list, step, after);
    } else if (!list->count || own->all) {
        struct nn_step nudge = {.reason = step->reason, .text = step->nudge, .title = step->title};
        step_list_add(list, &nudge, after);
    }
    return true;
}

static enum verdict answer_with_steps(struct item *item, bool is_whole) {
    const struct own_settings *own = item_job(item)->own_settings;
    nonet_verdict found;
    struct step_list list = {item, is_whole, .found = &found, .is_instances = own->all,
                             .technique = own->technique};
    struct reasoning reasoning = {item, take_step, .context = &list};
    struct nn_logic_options logic = reasoning_begin(&reasoning);
    logic.without = memchr(own->without, true, sizeof own->without) ? own->without : NULL;
    logic.technique = own->technique;
    logic.all = own->all;
    logic.explains_drafts = true;
    logic.every_step = own->every_step;

    nonet_reasoner *reasoner = item->worker->reasoner;
    nonet_status status =
        (is_whole ? nn_explain : nn_hint)(reasoner, item_puzzle(item), &logic, &found, &reasoning.error);
    enum verdict verdict = reasoning_end(&reasoning, status, found);
    step_list_end(&list, verdict, &reasoning.error);
    if (step_list_wants_first_again(&list, verdict)) {
        reasoning.listener = step_list_draw_first;
        logic.stop = NULL;
        logic.announces_start = false;
        require(nn_hint(reasoner, item_puzzle(item), &logic, &found, NULL));
    }
    step_list_free(&list);
    return verdict;
}

static enum verdict answer_with_hint(struct item *item) { return answer_with_steps(item, false); }
static enum verdict answer_with_explanation(struct item *item) { return answer_with_steps(item, true); }

static void require_agreement(const struct job *job, const struct own_settings *own) {
    if (job->draws && own->nudge)
        die_of_usage("--nudge cannot go with a picture, which would give the step away");
    if (job->draws && own->all)
        die_of_usage("--all cannot go with a picture, which has room for one step");
    if (own->technique && own->without[nn_technique_index(own->technique)])
        die_of_usage("--technique asks for %s, which --without leaves out", own->technique->name);
}

static enum status run(const struct settings *settings, const struct own_settings *own,
                       enum verdict (*answer)(struct item *item)) {
    struct job job = job_new(settings, &step_list_form);
    require_agreement(&job, own);
    job.answer = answer;
    job.own_settings = own;
    job.is_slow = job.is_uneven = true;
    return job_run(&job);
}

static enum status run_hint(const struct settings *settings, const void *own_settings) {
    return run(settings, own_settings, answer_with_hint);
}

static enum status run_explain(const struct settings *settings, const void *own_settings) {
    return run(settings, own_settings, answer_with_explanation);
}

const struct command hint_command = {
    .name = "hint",
    .summary = "Point out a mistake, or give the easiest next step",
    .details = "Without pencil marks, a hint goes on to the next digit; if that is far, it gives the first "
               "step and counts the rest. In a pipe or file, each step gets one line: the technique, its "
               "effects and the reason, parted by TAB. An empty line parts the puzzles.",
    .reads_inputs = true,
    .options = hint_options,
    .settings_size = sizeof(struct own_settings),
    .shared = {ANSWERING_OPTIONS},
    .answers = ANSWERS_WITH_STEP,
    .run = run_hint,
};

const struct command explain_command = {
    .name = "explain",
    .summary = "Solve each puzzle step by step, as a person would",
    .details = "The path is short: it has only the steps that are needed. In a pipe or file, each step gets "
               "one line: the technique, its effects and the reason, parted by TAB. r1c2=5 places a digit, "
               "and r1c2-5 removes a candidate. An empty line parts the puzzles. A draft with several "
               "solutions is explained as far as logic goes.",
    .reads_inputs = true,
    .options = explain_options,
    .settings_size = sizeof(struct own_settings),
    .shared = {ANSWERING_OPTIONS},
    .answers = ANSWERS_IN_WORDS,
    .run = run_explain,
};
