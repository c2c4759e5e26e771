/* Asks the solver about the trial position under only some of its clues. */
#include "logic/diagnose/clues.h"
#include "core/rules/waiver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A set of clues is an array with a bool for each of the puzzle's. */
static int count_clues(const struct inquiry *inquiry) { return (int)inquiry->puzzle->clue_count; }

static void list_clues(const struct inquiry *inquiry, const bool *set, struct nn_clue_indexes *list) {
    list->count = 0;
    for (int i = 0; i < count_clues(inquiry); i++)
        if (set[i])
            list->at[list->count++] = (uint16_t)i;
}

static void take_all(const struct inquiry *inquiry, bool *set) {
    assert(count_clues(inquiry) <= NN_MAX_CLUES);
    for (int i = 0; i < count_clues(inquiry); i++)
        set[i] = true;
}

enum fate { DROPPED, WAIVED }; /* See core/rules/waiver.h. */

static nonet_verdict ask_with(struct inquiry *inquiry, const bool *set, enum fate of_others, uint64_t limit) {
    nonet_puzzle *trial = inquiry->trial;
    struct nn_clue *all = trial->clues, *some = malloc(trial->clue_count * sizeof *some);
    if (!some) {
        inquiry->status = NONET_ENOMEM;
        return NONET_STOPPED;
    }
    trial->clues = some;
    trial->clue_count = 0;
    for (int i = 0; i < count_clues(inquiry); i++) {
        struct nn_clue clue = all[i];
        if (!set[i])
            clue.rule = of_others == WAIVED ? nn_waiver_of(clue.rule) : NULL;
        if (clue.rule)
            some[trial->clue_count++] = clue;
    }
    nonet_verdict verdict = nn_ask_solver(inquiry, limit);
    trial->clues = all;
    trial->clue_count = inquiry->puzzle->clue_count;
    free(some);
    return verdict;
}

/* ---- A conflict in which every clue is needed ---- */

/* Leaves out each clue for good if the rest are still at odds, going one way through the list or the other. */
static void shrink_conflict(struct inquiry *inquiry, struct nn_clue_indexes *conflict, bool backwards) {
    bool set[NN_MAX_CLUES];
    take_all(inquiry, set);
    nn_renew_budget(inquiry);
    for (int i = 0; i < count_clues(inquiry); i++) {
        int clue = backwards ? count_clues(inquiry) - 1 - i : i;
        set[clue] = false;
        set[clue] = ask_with(inquiry, set, WAIVED, 1) != NONET_NONE;
    }
    list_clues(inquiry, set, conflict);
}

/* ---- A smallest conflict ----
 *
 * A *remedy* is a set of clues without which there is a solution, so every conflict has a clue of every remedy.
 * Choose clues until each known remedy has one. Either they are a conflict, or they can be extended to as many
 * clues as have a solution, and then the others are a new remedy. */

enum {
    MOST_REMEDIES = 256,
    SEARCH_EFFORT = 1 << 16, /* A question costs a unit for each cell. */
    CLUES_TO_A_UNIT = 32,    /* A choice costs a unit, and more if there are many clues to go through. */
};

struct search {
    struct inquiry *inquiry;
    int effort_left; /* Below 0 once the search has given up. */
    bool chosen[NN_MAX_CLUES];
    int tried_at[NN_MAX_CLUES]; /* If not 0, the `room` at which all choices with this clue have failed. */
    int remedy_count;
    bool remedies[]; /* One set after another. */
};

static nonet_verdict ask_in_search(struct search *search, const bool *set) {
    search->effort_left -= nn_cell_count(search->inquiry->puzzle);
    bool can_ask = search->effort_left >= 0 && search->inquiry->budget;
    return can_ask ? ask_with(search->inquiry, set, WAIVED, 1) : NONET_STOPPED;
}

static bool is_solvable(nonet_verdict verdict) { return verdict != NONET_NONE && verdict != NONET_STOPPED; }

/* Adds those clues from `first` up to `end` that leave a solution: all at once, or else by halves. */
static void extend(struct search *search, bool *set, int first, int end) {
    for (int i = first; i < end; i++)
        set[i] = true;
    if (is_solvable(ask_in_search(search, set)))
        return;
    for (int i = first; i < end; i++)
        set[i] = search->chosen[i];
    if (end - first > 1) {
        extend(search, set, first, (first + end) / 2);
        extend(search, set, (first + end) / 2, end);
    }
}

/* For chosen clues that have a solution. */
static const bool *add_remedy(struct search *search) {
    int count = count_clues(search->inquiry);
    bool *set = &search->remedies[(size_t)search->remedy_count++ * (size_t)count];
    memcpy(set, search->chosen, (size_t)count * sizeof *set);
    extend(search, set, 0, count);
    for (int i = 0; i < count; i++)
        set[i] = !set[i];
    return set;
}

/* Of the remedies without a chosen clue, the one with the fewest that are left to try; or NULL. */
static const bool *unmet_remedy(const struct search *search) {
    int count = count_clues(search->inquiry), fewest = count + 1;
    const bool *best = NULL, *remedy = search->remedies;
    for (int left = search->remedy_count; left > 0; left--, remedy += count) {
        int i = 0, untried = 0;
        for (; i < count && !(remedy[i] && search->chosen[i]); i++)
            untried += remedy[i] && !search->tried_at[i];
        if (i == count && untried < fewest) {
            best = remedy;
            fewest = untried;
        }
    }
    return best;
}

/* Whether up to `room` more clues make a conflict of those chosen. If so, they stay chosen. */
static bool complete_conflict(struct search *search, int room) {
    int count = count_clues(search->inquiry);
    search->effort_left -= 1 + count / CLUES_TO_A_UNIT;
    const bool *remedy = unmet_remedy(search);
    if (!remedy) {
        nonet_verdict verdict = ask_in_search(search, search->chosen);
        if (verdict == NONET_NONE)
            return true;
        if (verdict == NONET_STOPPED || search->remedy_count == MOST_REMEDIES) {
            search->effort_left = -1;
            return false;
        }
        remedy = add_remedy(search);
    }
    if (!room)
        return false;
    for (int i = 0; i < count && search->effort_left >= 0; i++) {
        if (!remedy[i] || search->tried_at[i])
            continue;
        search->chosen[i] = true;
        if (complete_conflict(search, room - 1))
            return true;
        search->chosen[i] = false;
        search->tried_at[i] = room;
    }
    for (int i = 0; i < count; i++)
        if (search->tried_at[i] == room)
            search->tried_at[i] = 0;
    return false;
}

/* Puts a smaller conflict in this one's place, if it finds any. Returns whether that is sure to be a smallest.
 */
static bool make_smallest(struct inquiry *inquiry, struct nn_clue_indexes *conflict) {
    struct search *search =
        calloc(1, sizeof *search + MOST_REMEDIES * sizeof(bool) * inquiry->puzzle->clue_count);
    if (!search) {
        inquiry->status = NONET_ENOMEM;
        return false;
    }
    search->inquiry = inquiry;
    search->effort_left = SEARCH_EFFORT;
    nn_renew_budget(inquiry);
    for (int size = 1; size < conflict->count && search->effort_left >= 0; size++)
        if (complete_conflict(search, size))
            list_clues(inquiry, search->chosen, conflict);
    bool is_smallest = search->effort_left >= 0;
    free(search);
    return is_smallest;
}

void nn_find_conflicting_clues(struct inquiry *inquiry) {
    struct nn_diagnosis *diagnosis = inquiry->diagnosis;
    struct nn_clue_indexes *conflict = &diagnosis->conflicting_clues, other;
    if (!count_clues(inquiry))
        return;
    bool was_partial = diagnosis->partial;
    shrink_conflict(inquiry, conflict, false);
    bool is_partial = diagnosis->partial;
    if (make_smallest(inquiry, conflict)) {
        diagnosis->partial = was_partial;
        return;
    }
    diagnosis->partial = was_partial;
    shrink_conflict(inquiry, &other, true);
    if (other.count < conflict->count)
        *conflict = other;
    else
        diagnosis->partial = is_partial;
}

/* ---- Clues to spare ---- */

/* Without a dot, a rule that all dots are given says something else, so the solution has to be compared too. */
void nn_find_needless_clues(struct inquiry *inquiry) {
    struct nn_clue_indexes *needless = &inquiry->diagnosis->clues_not_needed;
    bool set[NN_MAX_CLUES];
    take_all(inquiry, set);
    for (int i = 0; i < count_clues(inquiry); i++) {
        set[i] = false;
        nn_renew_budget(inquiry);
        inquiry->share = inquiry->budget; /* It has no other question to pay for. */
        if (ask_with(inquiry, set, DROPPED, 2) == NONET_UNIQUE &&
            !memcmp(inquiry->answer, inquiry->diagnosis->solution, (size_t)nn_cell_count(inquiry->puzzle)))
            needless->at[needless->count++] = (uint16_t)i;
        set[i] = true;
    }
}
