/* A diagnosis for the caller: one block that is no larger than it needs to be. */
#include "base/error.h"
#include "base/sized.h"
#include "logic/diagnose/diagnose.h"

#include <nonet/diagnose.h>

#include <stdlib.h>
#include <string.h>

/* The clues, the solution and the text follow the findings. */
struct block {
    nonet_diagnosis diagnosis;
    nonet_finding findings[];
};

static int *put_clues(int *next, const struct nn_clue_indexes *list) {
    for (int i = 0; i < list->count; i++)
        *next++ = list->at[i];
    return next;
}

static nonet_diagnosis *pack(const struct nn_diagnosis *found, size_t cell_count, bool minimal) {
    size_t count = 0, text_size = strlen(found->text) + 1;
    for (enum nn_finding_kind kind = 0; kind < NN_FINDING_COUNT; kind++)
        count += (size_t)found->findings[kind].count;
    size_t conflicting = (size_t)found->conflicting_clues.count,
           needless = (size_t)found->clues_not_needed.count;
    struct block *block = malloc(sizeof *block + count * sizeof *block->findings +
                                 (conflicting + needless) * sizeof(int) + cell_count + text_size);
    if (!block)
        return NULL;

    nonet_finding *next = block->findings;
    for (enum nn_finding_kind kind = 0; kind < NN_FINDING_COUNT; kind++) {
        const struct nn_cell_list *list = &found->findings[kind];
        for (int i = 0; i < list->count; i++)
            *next++ = (nonet_finding){nn_finding_name(kind), list->at[i].cell, list->at[i].digit};
    }
    int *clues = (int *)next;
    uint8_t *solution =
        (uint8_t *)put_clues(put_clues(clues, &found->conflicting_clues), &found->clues_not_needed);
    block->diagnosis = (nonet_diagnosis){
        .verdict = found->result.verdict,
        .text = memcpy(solution + cell_count, found->text, text_size),
        .solution = found->result.solutions ? memcpy(solution, found->solution, cell_count) : NULL,
        .findings = block->findings,
        .finding_count = count,
        .guesses = found->result.guesses,
        .minimal = minimal,
        .needs_play = found->needs_play,
        .partial = found->partial,
        .conflicting_clues = clues,
        .clues_not_needed = clues + conflicting,
        .conflicting_clue_count = conflicting,
        .not_needed_clue_count = needless};
    return &block->diagnosis;
}

nonet_status nonet_diagnose(nonet_solver *solver, const nonet_puzzle *puzzle,
                            const nonet_solve_options *options, bool minimal, nonet_diagnosis **out,
                            nonet_error *error) {
    *out = NULL;
    nonet_status status =
        nn_lacks_size(options) ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE) : nn_check_regions(puzzle, error);
    if (status)
        return status;
    struct nn_diagnosis *found = malloc(sizeof *found);
    status = found ? nn_diagnose(solver, puzzle, options, minimal, found, error) : NONET_ENOMEM;
    if (!status) {
        *out = pack(found, (size_t)nn_cell_count(puzzle), minimal);
        status = *out ? NONET_OK : NONET_ENOMEM;
    }
    free(found);
    return status == NONET_ENOMEM ? nn_out_of_memory(error) : status;
}
