/* nonet solve: one solution of each puzzle with a proof that it is the only one, or a list of them all. */
#include "commands/limits.h"
#include "pipeline/options.h"
#include "pipeline/present/solutions.h"
#include "pipeline/run.h"
#include "support/die.h"
#include "support/text.h"

#include <string.h>

struct own_settings {
    struct limits limits;
};

static const struct option options[] = {
    {"first", 0, NULL, OWN(limits.first), "Stop at the first solution, without the proof"},
    {"all", 0, NULL, OWN(limits.all), "List every solution"},
    {"limit", 0, &number_value, OWN(limits.limit), "List at most N solutions"},
    {0}};

static enum verdict answer_once(struct item *item) {
    if (!present_puzzle_first(item))
        return VERDICT_UNSUPPORTED;
    const struct outcome *outcome = search_item(item, item_job(item)->batch_limit);
    if (!has_solution(outcome->verdict))
        return decline(item, outcome->verdict, NULL);
    return present(item, outcome->verdict, outcome);
}

static enum verdict answer_with_list(struct item *item) {
    const struct own_settings *own = item_job(item)->own_settings;
    if (!present_puzzle_first(item))
        return VERDICT_UNSUPPORTED;
    uint64_t limit = solution_limit(&own->limits, 2);
    struct solution_list list;
    solution_list_begin(&list, item);
    return solution_list_end(&list, list_solutions(item, limit, solution_list_add, &list), limit);
}

/* The lines of plain grids come straight from the batch. */
static size_t answer_grids(struct worker *worker, size_t first, size_t end) {
    bool with_puzzle = worker->job->settings->with_puzzle;
    if (with_puzzle && worker->chunk.rules)
        return first;
    static const char remark[] = "\tmultiple";
    size_t longest = with_puzzle * NONET_GRID_STRIDE + 81 + sizeof remark;
    char *start = allocated(nn_text_room(worker->out, (end - first) * longest)), *at = start;
    const char *puzzles = worker->chunk.grids, *solutions = worker->solutions.bytes;
    const uint8_t *verdicts = worker->verdicts;
    size_t index = first;
    for (; index < end && has_solution(verdicts[index]); index++) {
        enum verdict verdict = verdicts[index];
        if (with_puzzle) {
            memcpy(at, puzzles + index * NONET_GRID_STRIDE, 81);
            at += 81;
            *at++ = '\t';
        }
        memcpy(at, solutions + index * NONET_GRID_STRIDE, 81);
        memcpy(at + 81, remark, sizeof remark); /* It costs less to write it always than to branch. */
        at += 81 + (verdict == VERDICT_MULTIPLE) * strlen(remark);
        *at++ = '\n';
        worker->totals.verdicts[verdict]++;
    }
    worker->out->length += (size_t)(at - start);
    return index;
}

static enum status run(const struct settings *settings, const void *own_settings) {
    const struct own_settings *own = own_settings;
    uint64_t limit = solution_limit(&own->limits, 2);
    bool lists = asks_for_several(&own->limits);
    struct job job = job_new(settings, lists ? &solution_list_form : &solution_form);
    job.own_settings = own;
    if (lists) {
        job.answer = answer_with_list;
        job.is_slow = true;
        job.excused = 1U << VERDICT_MULTIPLE;
    } else {
        job.answer = answer_once;
        job.answer_grids = answer_grids;
        job.batch_limit = limit;
        job.wants_solutions = job.line_is_solution = true;
    }
    return job_run(&job);
}

const struct command solve_command = {
    .name = "solve",
    .summary = "Solve each puzzle, and prove that its solution is the only one",
    .details = "In a pipe or file, each puzzle gets one line: its solution, with a TAB and 'multiple' if "
               "there are more, or else '-', a TAB and the verdict.",
    .reads_inputs = true,
    .options = options,
    .settings_size = sizeof(struct own_settings),
    .shared = {&method_option, &keep_option, ANSWERING_OPTIONS},
    .answers = ANSWERS_WITH_GRIDS,
    .run = run,
};
