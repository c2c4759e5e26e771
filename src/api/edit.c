/* Corrections to a puzzle's rules, cages and regions. */
#include "base/error.h"
#include "base/sized.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"

#include <nonet/edit.h>

#include <string.h>

bool nonet_rule_at(size_t index, nonet_rule *rule) {
    const struct nn_rule *found = nn_rule_at(index);
    if (!found || nn_lacks_size(rule))
        return false;
    nonet_rule whole = {.name = found->name,
                        .title = nn_rule_title(found),
                        .summary = found->summary,
                        .whole_grid = nn_is_grid_rule(found)};
    nn_export(rule, &whole, sizeof whole);
    return true;
}

nonet_status nonet_puzzle_remove_rule(nonet_puzzle *puzzle, size_t index) {
    if (index >= puzzle->clue_count)
        return NONET_EINVAL;
    nn_remove_clue(puzzle, index);
    return NONET_OK;
}

/* ---- Cages ---- */

static void release_cells(struct nn_clue *cage, const bool *is_taken) {
    int kept = 0;
    for (int i = 0; i < cage->cell_count; i++)
        if (!is_taken[cage->cells[i]])
            cage->cells[kept++] = cage->cells[i];
    cage->cell_count = kept;
}

nonet_status nonet_puzzle_set_cage(nonet_puzzle *puzzle, const int *cells, size_t count, int sum,
                                   nonet_error *error) {
    int digits = puzzle->geometry.digits;
    if (!count || count > (size_t)digits)
        return nn_fail(error, NONET_EINVAL, "a cage has from 1 to %d cells, not %zu", digits, count);
    int size = (int)count, least = size * (size + 1) / 2, most = least + size * (digits - size);
    if (sum && (sum < least || sum > most))
        return nn_fail(error, NONET_EINVAL, "a cage of this size has a sum from %d to %d, not %d", least, most,
                       sum);
    size_t earlier = puzzle->clue_count;
    nonet_status status =
        nonet_puzzle_add_rule(puzzle, nn_killer_cage.name, cells, count, &sum, sum != 0, error);
    if (status)
        return status;
    bool is_taken[NN_MAX_CELLS] = {false};
    for (size_t i = 0; i < count; i++)
        is_taken[cells[i]] = true;
    while (earlier--) {
        if (puzzle->clues[earlier].rule != &nn_killer_cage)
            continue;
        release_cells(&puzzle->clues[earlier], is_taken);
        if (!puzzle->clues[earlier].cell_count)
            nn_remove_clue(puzzle, earlier);
    }
    return NONET_OK;
}

/* ---- Regions ---- */

/* How many of the chosen cells each region has. Without a choice, how many it has in all. */
static void count_cells(const nonet_puzzle *puzzle, const bool *is_chosen, int counts[NONET_NO_REGION + 1]) {
    memset(counts, 0, (NONET_NO_REGION + 1) * sizeof *counts);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        counts[puzzle->cells[cell].region] += !is_chosen || is_chosen[cell];
}

/* Of regions that have equally many of the cells, the smallest loses least. */
static int region_to_replace(const nonet_puzzle *puzzle, const bool *is_chosen) {
    int shared[NONET_NO_REGION + 1], sizes[NONET_NO_REGION + 1], best = 0;
    count_cells(puzzle, is_chosen, shared);
    count_cells(puzzle, NULL, sizes);
    for (int region = 1; region < puzzle->geometry.digits; region++)
        if (shared[region] > shared[best] || (shared[region] == shared[best] && sizes[region] < sizes[best]))
            best = region;
    return best;
}

static void complete_last_region(nonet_puzzle *puzzle) {
    int sizes[NONET_NO_REGION + 1], digits = puzzle->geometry.digits, short_count = 0, last = 0;
    count_cells(puzzle, NULL, sizes);
    for (int region = 0; region < digits; region++)
        if (sizes[region] < digits) {
            short_count++;
            last = region;
        }
    for (int cell = 0; short_count == 1 && cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].region == NONET_NO_REGION)
            puzzle->cells[cell].region = (uint8_t)last;
}

nonet_status nonet_puzzle_set_region(nonet_puzzle *puzzle, const int *cells, size_t count, nonet_error *error) {
    if (!nn_is_one_grid(&puzzle->geometry))
        return nn_fail(error, NONET_EUNSUPPORTED, "the boxes of overlapping grids cannot be changed");
    if (count != (size_t)puzzle->geometry.digits)
        return nn_fail(error, NONET_EINVAL, "a region has %d cells, not %zu", puzzle->geometry.digits, count);
    bool is_chosen[NN_MAX_CELLS] = {false};
    for (size_t i = 0; i < count; i++) {
        if (cells[i] < 0 || cells[i] >= nn_cell_count(puzzle) || is_chosen[cells[i]])
            return nn_fail(error, NONET_EINVAL, "cell %d is outside the grid, or is named twice", cells[i]);
        is_chosen[cells[i]] = true;
    }
    int region = region_to_replace(puzzle, is_chosen);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (is_chosen[cell])
            puzzle->cells[cell].region = (uint8_t)region;
        else if (puzzle->cells[cell].region == region)
            puzzle->cells[cell].region = NONET_NO_REGION;
    complete_last_region(puzzle);
    return NONET_OK;
}
