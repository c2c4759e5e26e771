/* Making a clue for a solution, and changing a puzzle's list of them. */
#include "generate/clues.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct nn_offer nn_propose(const nonet_puzzle *puzzle, const uint8_t *solution, const struct nn_rule *rule,
                           const struct nn_clue_spot *spot) {
    int digits[NONET_MAX_SIZE];
    for (int i = 0; i < spot->count; i++)
        digits[i] = solution[spot->cells[i]];
    struct nn_proposal proposal = {.size = puzzle->geometry.digits, .digits = digits, .count = spot->count};
    enum nn_fit fit = rule->setting.propose(&proposal);
    return (struct nn_offer){fit, proposal.has_value, proposal.value};
}

nonet_status nn_add_proposed(nonet_puzzle *puzzle, const uint8_t *solution, const struct nn_rule *rule,
                             const struct nn_clue_spot *spot) {
    struct nn_offer offer = nn_propose(puzzle, solution, rule, spot);
    assert(offer.fit == NN_FITS);
    return nn_append_clue(
        puzzle, (struct nn_clue){rule, spot->count, offer.value_count, (int *)spot->cells, &offer.value});
}

void nn_move_clue(nonet_puzzle *puzzle, size_t from, size_t to) {
    struct nn_clue *clues = puzzle->clues, moved = clues[from];
    if (from < to)
        memmove(clues + from, clues + from + 1, (to - from) * sizeof *clues);
    else
        memmove(clues + to + 1, clues + to, (from - to) * sizeof *clues);
    clues[to] = moved;
}

void nn_keep_first_clues(nonet_puzzle *puzzle, size_t count) {
    while (puzzle->clue_count > count)
        free(puzzle->clues[--puzzle->clue_count].cells);
}

static int compare_clues(const void *first, const void *second) {
    const struct nn_clue *a = first, *b = second;
    if (a->rule != b->rule)
        return strcmp(a->rule->name, b->rule->name);
    for (int i = 0; i < a->cell_count && i < b->cell_count; i++)
        if (a->cells[i] != b->cells[i])
            return a->cells[i] - b->cells[i];
    return a->cell_count - b->cell_count;
}

void nn_sort_clues(nonet_puzzle *puzzle, size_t first) {
    if (puzzle->clue_count > first)
        qsort(puzzle->clues + first, puzzle->clue_count - first, sizeof *puzzle->clues, compare_clues);
}
