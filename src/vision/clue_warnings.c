/* Tells of doubtful clues, and of clues that were not read. */
#include "vision/clue_warnings.h"
#include "core/extras.h"
#include "core/puzzle.h"

static bool is_as_seen(const nonet_clue_doubt *doubt) { return !doubt->by_rules; }
static bool is_by_rules(const nonet_clue_doubt *doubt) { return doubt->by_rules; }
static bool changes_answer(const nonet_clue_doubt *doubt) { return doubt->changes_answer; }

/* If the grid cannot be answered as it was read, any of the doubts may be the cause. */
static void keep_doubts(const struct nn_clue_doubts *all, bool is_refused, struct nn_clue_doubts *kept) {
    for (size_t i = 0; i < all->count; i++) {
        nonet_clue_doubt doubt = all->at[i];
        doubt.changes_answer |= is_refused;
        if (doubt.changes_answer || doubt.by_rules)
            nn_add_clue_doubt(kept, doubt);
    }
}

static void warn_of_doubts(struct nn_grid *grid, const char *words,
                           bool (*is_wanted)(const nonet_clue_doubt *)) {
    struct nn_clue_list list = nn_name_clue_doubts(&grid->puzzle->geometry, &grid->doubts.clues, is_wanted);
    nonet_error warning;
    nn_fail(&warning, NONET_OK, "%s: %s", words, list.text);
    if (*list.text)
        nn_warn_of_grid(grid, warning.message);
}

/* Returns whether the clues are at fault as a whole. */
static bool find_fault(const struct nn_clues *clues, const struct nn_geometry *geometry, nonet_error *fault) {
    int total = geometry->cell_count * (geometry->digits + 1) / 2;
    if (clues->unread.name)
        nn_fail(fault, NONET_OK, "the picture has clues that are not read, such as %s %s", clues->unread.name,
                nn_name_cell(geometry, clues->unread.cell).text);
    else if (clues->has_uneven_regions)
        nn_fail(fault, NONET_OK, "the regions read from the picture do not have %d cells each",
                geometry->digits);
    else if (clues->excess)
        nn_fail(fault, NONET_OK, "the sums read from the picture make %d, not %d", total + clues->excess,
                total);
    else
        return false;
    return true;
}

nonet_status nn_warn_of_clues(const struct nn_clues *clues, struct nn_grid *grid) {
    const struct nn_geometry *geometry = &grid->puzzle->geometry;
    keep_doubts(&clues->doubts, nn_is_in_doubt(grid->puzzle), &grid->doubts.clues);
    warn_of_doubts(grid, "hard to read", is_as_seen);
    warn_of_doubts(grid, "hard to read, and chosen to fit the rules", is_by_rules);
    nonet_status status = NONET_OK;
    nonet_error fault;
    if (find_fault(clues, geometry, &fault)) {
        nn_warn_of_grid(grid, fault.message);
        status = nn_add_unread(grid->puzzle, NONET_UNREAD_DIGIT, true, "%s", fault.message);
    }
    struct nn_clue_list list = nn_name_clue_doubts(geometry, &grid->doubts.clues, changes_answer);
    if (!status && *list.text)
        status =
            nn_add_unread(grid->puzzle, NONET_UNREAD_DIGIT, true,
                          "the answer depends on what is hard to read in the picture: look at %s", list.text);
    return status;
}
