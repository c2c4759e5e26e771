/* Walks a chunk in the order of the input, and has the command answer each item. */
#include "pipeline/answer.h"
#include "pipeline/admission.h"
#include "pipeline/present/kept.h"
#include "pipeline/present/present.h"
#include "pipeline/solving.h"
#include "support/die.h"

#include <stdlib.h>
#include <string.h>

/* ---- One item ---- */

static void take_record(struct worker *worker, size_t nth) {
    worker->record = chunk_record(&worker->chunk, nth);
    if (worker->job->copies_records && records_opens_table(&worker->chunk.records, nth))
        copy_header(worker);
}

struct item item_begin(struct worker *worker, uint64_t line, uint64_t number) {
    present_opening(worker, number);
    worker->warnings.length = 0;
    if (worker->job->keeps_records)
        take_record(worker, (size_t)(number - worker->chunk.items_before));
    return (struct item){.worker = worker, .source = worker->chunk.source, .line = line, .number = number};
}

void item_end(struct item *item, enum verdict verdict) {
    item->worker->totals.verdicts[verdict]++;
    nonet_puzzle_free(item->puzzle);
    free(item->doubts);
    worker_flush_if_due(item->worker);
}

static enum verdict answer_item(struct item *item) {
    if (item->worker->has_quit)
        return VERDICT_WITHHELD;
    if (item_job(item)->introduce)
        item_job(item)->introduce(item);
    bool may_be_refused = item->puzzle || item_job(item)->method; /* A plain grid is wholly understood. */
    enum verdict refusal;
    if (may_be_refused && !admit_item(item, &refusal))
        return refusal;
    return item_job(item)->answer(item);
}

static void answer_special(struct worker *worker, const struct special *special, uint64_t number) {
    struct item item = item_begin(worker, special->line, number);
    item.place = worker->chunk.grid_count + (size_t)(special - worker->chunk.specials);
    item.puzzle = special->puzzle;
    item.doubts = special->doubts;
    const nonet_error *remarks = special->remark_count ? worker->chunk.remarks + special->first_remark : NULL;
    for (size_t i = 0; i < special->remark_count; i++)
        report(&item, item.puzzle ? SEVERITY_WARNING : SEVERITY_ERROR, &remarks[i]);
    item_end(&item, item.puzzle ? answer_item(&item) : decline(&item, special->refusal, remarks->message));
}

static void recall_outcome(struct worker *worker, size_t index) {
    struct outcome *outcome = &worker->outcome;
    outcome->verdict = (enum verdict)worker->verdicts[index];
    outcome->solutions = worker->counts[index];
    if (worker->job->wants_solutions && outcome->solutions) {
        memcpy(outcome->digits, worker->solutions.bytes + index * NONET_GRID_STRIDE, 81);
        for (int cell = 0; cell < 81; cell++)
            outcome->digits[cell] -= '0';
    }
}

static void answer_grid(struct worker *worker, size_t index, bool batched, uint64_t number) {
    struct item item = item_begin(worker, worker->chunk.lines[index], number);
    item.grid = worker->chunk.grids + index * NONET_GRID_STRIDE;
    item.place = index;
    item.rules = worker->chunk.rules;
    item.settled = batched && worker->verdicts[index] != VERDICT_TIMEOUT;
    if (item.settled)
        recall_outcome(worker, index);
    item_end(&item, answer_item(&item));
}

/* ---- The chunk ---- */

/* Solves straight into the empty output. Most often that is the whole answer, and this returns true. */
static bool solve_in_place(struct worker *worker) {
    const struct chunk *chunk = &worker->chunk;
    size_t length = chunk->grid_count * NONET_GRID_STRIDE;
    char *solutions = allocated(nn_text_room(worker->out, length));
    const struct job *job = worker->job;
    bool writes_only_solutions =
        job->line_is_solution && job->style == STYLE_LINE && !job->settings->with_puzzle && !job->keeps_records;
    enum verdict highest = search_grids(worker, solutions);
    if (writes_only_solutions && highest <= VERDICT_SOLVED && !chunk->special_count) {
        for (size_t end = length; end; end -= NONET_GRID_STRIDE) /* Backwards leaves the start in the cache. */
            solutions[end - 1] = '\n';
        worker->out->length = length;
        worker->totals.verdicts[highest] += chunk->grid_count;
        return true;
    }
    struct nn_text empty = worker->solutions;
    worker->solutions = *worker->out;
    *worker->out = empty;
    return false;
}

static void answer_in_order(struct worker *worker, bool batched) {
    const struct job *job = worker->job;
    const struct chunk *chunk = &worker->chunk;
    bool has_shortcut =
        job->answer_grids && job->style == STYLE_LINE && !job->keeps_records && (batched || !job->batch_limit);
    for (size_t grid = 0, special = 0;; special++) {
        size_t end = special < chunk->special_count ? chunk->specials[special].grids_before : chunk->grid_count;
        while (grid < end) {
            if (has_shortcut)
                grid = job->answer_grids(worker, grid, end);
            if (grid < end) {
                answer_grid(worker, grid, batched, chunk->items_before + special + grid);
                grid++;
            }
        }
        if (special == chunk->special_count)
            return;
        answer_special(worker, &chunk->specials[special], chunk->items_before + special + grid);
    }
}

static void answer_all(struct worker *worker) {
    const struct job *job = worker->job;
    const struct chunk *chunk = &worker->chunk;
    if (chunk->complaint != INPUT_FINE) {
        worker->totals.missed_input |= chunk->complaint >= INPUT_MISSING;
        worker->totals.system_failed |= chunk->complaint == INPUT_FAILED;
        report(&(struct item){.worker = worker, .source = chunk->source},
               chunk->complaint >= INPUT_MISSING ? SEVERITY_ERROR : SEVERITY_WARNING, &chunk->why);
        return;
    }
    if (writes_records(job))
        record_prepare(worker);
    if (job->make) {
        job->make(worker);
        return;
    }
    /* The view gives the time that each puzzle takes, which a batch cannot tell. */
    bool batched = job->batch_limit && !job->method && job->style != STYLE_VIEW && chunk->grid_count > 1;
    if (batched && !job->wants_solutions)
        search_grids(worker, NULL);
    else if (batched && solve_in_place(worker))
        return;
    answer_in_order(worker, batched);
}

void answer_chunk(struct worker *worker) {
    const struct job *job = worker->job;
    worker->survey = job->survey ? job->survey(worker) : NULL;
    if (job->answer || job->make)
        answer_all(worker);
    else
        chunk_drop_specials(&worker->chunk);
    free(worker->survey);
}
