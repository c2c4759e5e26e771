/* Filling a chunk. */
#include "pipeline/chunk.h"
#include "base/array.h"
#include "core/rules/rule.h"
#include "solve/ruled.h"
#include "support/die.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The arrays are left untouched, so one puzzle costs only the pages that it uses. */
void chunk_init(struct chunk *chunk) {
    *chunk = (struct chunk){.grids = allocated(malloc(CHUNK_GRIDS * NONET_GRID_STRIDE)),
                            .lines = allocated(malloc(CHUNK_GRIDS * sizeof *chunk->lines))};
}

void chunk_free(struct chunk *chunk) {
    free(chunk->grids);
    free(chunk->lines);
    nonet_puzzle_free(chunk->rules);
    free(chunk->specials);
    free(chunk->remarks);
    records_free(&chunk->records);
}

void chunk_clear(struct chunk *chunk) {
    chunk->grid_count = chunk->special_count = chunk->remark_count = 0;
    chunk->complaint = INPUT_FINE;
    chunk->ends_pictures = false;
    records_clear(&chunk->records);
}

void chunk_drop_specials(const struct chunk *chunk) {
    for (size_t i = 0; i < chunk->special_count; i++) {
        nonet_puzzle_free(chunk->specials[i].puzzle);
        free(chunk->specials[i].doubts);
    }
}

bool chunk_walk_on(const struct chunk *chunk, struct chunk_walk *walk) {
    bool is_special =
        walk->specials < chunk->special_count && chunk->specials[walk->specials].grids_before == walk->grids;
    walk->place = is_special ? chunk->grid_count + walk->specials++ : walk->grids++;
    return is_special || walk->place < chunk->grid_count;
}

uint64_t chunk_line(const struct chunk *chunk, size_t place) {
    return place < chunk->grid_count ? chunk->lines[place] : chunk->specials[place - chunk->grid_count].line;
}

nonet_record chunk_record(const struct chunk *chunk, size_t nth) {
    return nth < chunk->records.count ? records_get(&chunk->records, nth) : (nonet_record){0};
}

static bool same_rules(const nonet_puzzle *a, const nonet_puzzle *b) {
    size_t count = a ? a->clue_count : 0;
    bool same = count == b->clue_count;
    for (size_t i = 0; same && i < count; i++)
        same = a->clues[i].rule == b->clues[i].rule;
    return same;
}

bool chunk_admit(struct chunk *chunk, const nonet_puzzle *rules) {
    if (same_rules(chunk->rules, rules))
        return true;
    if (chunk->grid_count)
        return false;
    nonet_puzzle_free(chunk->rules);
    chunk->rules = NULL;
    if (rules->clue_count)
        require(nonet_puzzle_copy(rules, &chunk->rules));
    return true;
}

/* Writes the puzzle as a grid, and returns whether that and the names of its rules say all there is to say. */
static bool pack(const nonet_puzzle *puzzle, char *grid) {
    if (puzzle->extras || !nn_fits_batch_kernel(puzzle) || strcmp(puzzle->symbols, "123456789") != 0)
        return false;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (!nn_is_grid_rule(puzzle->clues[i].rule))
            return false;
    for (int i = 0; i < 81; i++) {
        const struct nn_cell *cell = &puzzle->cells[i];
        if (cell->entry || cell->notes || cell->candidates != nn_all_digits(9))
            return false;
        grid[i] = ".123456789"[cell->given];
    }
    grid[81] = '\n';
    return true;
}

bool chunk_add_grid(struct chunk *chunk, const nonet_puzzle *puzzle, uint64_t line) {
    assert(chunk->grid_count < CHUNK_GRIDS);
    if (!pack(puzzle, chunk->grids + chunk->grid_count * NONET_GRID_STRIDE) || !chunk_admit(chunk, puzzle))
        return false;
    chunk->lines[chunk->grid_count++] = line;
    return true;
}

void chunk_add_remark(struct chunk *chunk, const nonet_error *remark) {
    chunk->remarks =
        allocated(nn_grow(chunk->remarks, &chunk->remark_capacity, chunk->remark_count + 1, sizeof *remark));
    chunk->remarks[chunk->remark_count++] = *remark;
}

void chunk_add_special(struct chunk *chunk, struct special special) {
    special.remark_count = chunk->remark_count - special.first_remark;
    chunk->specials =
        allocated(nn_grow(chunk->specials, &chunk->special_capacity, chunk->special_count + 1, sizeof special));
    chunk->specials[chunk->special_count++] = special;
}
