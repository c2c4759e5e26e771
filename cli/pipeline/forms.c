#include "pipeline/forms.h"
#include "core/extras.h"
#include "core/puzzle.h"
#include "pipeline/admission.h"
#include "pipeline/overwrite.h"
#include "pipeline/threads.h"
#include "support/die.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

static_assert(sizeof(nonet_form) == NONET_GRID_STRIDE, "forms can stand for the grids of a chunk");

/* A puzzle in doubt has the form of what was read, if it is going to be admitted. */
static nonet_status find_form(struct worker *worker, const nonet_puzzle *puzzle, nonet_form *form,
                              nonet_error *error) {
    if (!nn_is_in_doubt(puzzle))
        return nonet_canonical(puzzle, NULL, form, error);
    nonet_puzzle *as_read;
    require(nn_copy_as_read(puzzle, &as_read));
    nonet_status status = nonet_canonical(as_read, NULL, form, error);
    nonet_puzzle_free(as_read);
    if (!status && !worker->job->settings->lossy)
        status = nonet_solve(worker->solver, puzzle, NULL, NULL, NULL, error);
    require_memory(status);
    if (status)
        *form->text = '\0';
    return status;
}

nonet_form *forms_of_chunk(struct worker *worker) {
    const struct chunk *chunk = &worker->chunk;
    nonet_form *forms = allocated(calloc(chunk_items(chunk) + 1, sizeof *forms));
    if (!chunk->rules)
        require(nonet_canonical_grids(chunk->grids, chunk->grid_count, NONET_GRID_STRIDE, NULL, (char *)forms,
                                      NULL));
    for (size_t i = 0; i < chunk->special_count; i++)
        if (chunk->specials[i].puzzle)
            find_form(worker, chunk->specials[i].puzzle, &forms[chunk->grid_count + i], NULL);
    return forms;
}

enum verdict refuse_formless(struct item *item) {
    nonet_error why;
    nonet_form form;
    nonet_status status = nonet_canonical(item_puzzle(item), NULL, &form, &why);
    assert(status);
    (void)status;
    return refuse_item(item, &why);
}

/* ---- A pass over other input, before the job's own ---- */

/* To go on without a puzzle of the file would let its like through. */
static void require_all_forms(struct worker *worker) {
    const struct chunk *chunk = &worker->chunk;
    if (chunk->complaint >= INPUT_MISSING)
        die(STATUS_BAD_INPUT, "%.200s: %s", chunk->source, chunk->why.message);
    nonet_error why;
    nonet_form form;
    if (chunk->grid_count && chunk->rules && find_form(worker, chunk->rules, &form, &why))
        die(STATUS_BAD_INPUT, "%.200s:%" PRIu64 ": %s", chunk->source, chunk->lines[0], why.message);
    for (size_t i = 0; i < chunk->special_count; i++) {
        const struct special *at = &chunk->specials[i];
        if (!at->puzzle || find_form(worker, at->puzzle, &form, &why))
            die(STATUS_BAD_INPUT, "%.200s:%" PRIu64 ": %s", chunk->source, at->line,
                at->puzzle ? why.message : chunk->remarks[at->first_remark].message);
    }
}

static void *collect(struct worker *worker) {
    nonet_form *forms = forms_of_chunk(worker);
    pool_await_turn(worker->pool, worker->chunk.number);
    if (!worker->job->takes_earlier_shards)
        require_all_forms(worker);
    for (size_t i = 0; i < chunk_items(&worker->chunk); i++)
        if (*forms[i].text)
            require(nonet_form_set_add(worker->job->context, &forms[i], NULL));
    pool_end_turn(worker->pool);
    return forms;
}

static nonet_form_set *collect_all(struct job pass, bool has_input) {
    nonet_form_set *set;
    require(nonet_form_set_new(&set));
    pass.context = set;
    pass.survey = collect;
    pass.answer = NULL;
    pass.is_slow = pass.is_uneven = false;
    if (has_input)
        run_threads(&pass);
    return set;
}

nonet_form_set *forms_of_file(const struct job *job, const char *name) {
    struct settings settings = *job->settings;
    settings.operands = (char *[]){(char *)name};
    settings.operand_count = 1;
    settings.shard = (struct share){0};
    settings.from = NULL;
    settings.overlay = NULL;
    refuse_overwriting(&settings);
    struct job pass = *job;
    pass.settings = &settings;
    pass.keeps_records = false;
    return collect_all(pass, true);
}

nonet_form_set *forms_of_earlier_shards(const struct job *job) {
    struct job pass = *job;
    pass.takes_earlier_shards = true;
    return collect_all(pass, job->settings->shard.number > 1);
}
