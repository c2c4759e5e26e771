/* Keeps the nogoods, and follows them. */
#include "solve/cover/nogoods.h"
#include "base/array.h"
#include "solve/learn/ranks.h"

#include <stdlib.h>

struct watcher {
    uint32_t nogood;
    candidate blocker; /* A member. While it is struck, the nogood need not be fetched. */
    candidate watched;
};

struct watchers {
    struct watcher *items;
    size_t count, capacity;
};

bool nn_nogoods_start(struct nogoods *nogoods, const struct cover_board *board) {
    nogoods->watchers = calloc(board->padded_count, sizeof *nogoods->watchers);
    return nogoods->watchers;
}

void nn_nogoods_release(struct nogoods *nogoods, const struct cover_board *board) {
    for (size_t c = 0; nogoods->watchers && c < board->candidate_count; c++)
        free(nogoods->watchers[c].items);
    free(nogoods->watchers);
    free(nogoods->store);
}

/* ---- Adding ---- */

static inline void watch(struct nogoods *nogoods, uint32_t nogood, candidate watched, candidate blocker) {
    struct watchers *list = &nogoods->watchers[watched];
    if (list->count == list->capacity) {
        struct watcher *items = nn_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
        nogoods->out_of_memory |= !items;
        if (!items)
            return;
        list->items = items;
    }
    list->items[list->count++] = (struct watcher){nogood, blocker, watched};
}

static void watch_first_two(struct nogoods *nogoods, uint32_t place) {
    const candidate *members = nogood_at(nogoods, place)->members;
    watch(nogoods, place, members[0], members[1]);
    watch(nogoods, place, members[1], members[0]);
}

static size_t words_for(size_t members) {
    return (sizeof(struct nogood) + members * sizeof(candidate) + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

static size_t level_of(const struct cover_board *board, candidate settled) {
    return step_that_settled(board, settled)->level;
}

void nn_nogoods_go_back(struct nogoods *nogoods, struct cover_board *board, size_t level) {
    nn_cover_go_back(board, level);
    if (nogoods->steps_done > board->step_count)
        nogoods->steps_done = board->step_count;
}

void nn_nogoods_learn(struct nogoods *nogoods, struct cover_board *board, struct list members, bool must_keep) {
    size_t place = nogoods->store_used, end = place + words_for(members.count);
    uint32_t *store =
        end < BY_GUESS ? nn_grow(nogoods->store, &nogoods->store_capacity, end, sizeof *store) : NULL;
    nogoods->out_of_memory |= !store;
    if (!store)
        return;
    nogoods->store = store;
    nogoods->store_used = end;
    uint16_t levels = 1;
    for (size_t i = 1; i < members.count; i++)
        levels += level_of(board, members.items[i]) != level_of(board, members.items[i - 1]);
    struct nogood *nogood = nogood_at(nogoods, place);
    *nogood = (struct nogood){(uint16_t)members.count, must_keep ? 0 : levels, nogoods->dead_ends};
    memcpy(nogood->members, members.items, members.count * sizeof *members.items);
    if (members.count > 1)
        watch_first_two(nogoods, (uint32_t)place);
    nn_nogoods_go_back(nogoods, board, members.count > 1 ? level_of(board, members.items[1]) : 0);
    nn_cover_strike(board, members.items[0], (uint32_t)place);
}

/* ---- Following ---- */

/* Of one call, if there are so many to make. */
enum { FEWEST_VISITS = 8, MOST_VISITS = 256 };

/* Moves the watchers of a placed candidate that are not blocked to `visits`, as far as there is room. Returns
 * whether that was all of them. */
static bool take_unblocked(struct watchers *list, const uint16_t *fates, struct watcher *visits,
                           size_t *count) {
    struct watcher *watchers = list->items;
    size_t kept = 0, next = 0, taken = *count, total = list->count;
    for (; next < total && taken < MOST_VISITS; next++) {
        struct watcher watcher = watchers[next];
        size_t is_blocked = is_struck(fates[watcher.blocker]);
        watchers[kept] = visits[taken] = watcher;
        kept += is_blocked;
        taken += !is_blocked;
    }
    bool is_all = next == total;
    while (next < total)
        watchers[kept++] = watchers[next++];
    list->count = kept;
    *count = taken;
    return is_all;
}

/* Finds the watcher a member that is not placed, or a blocker, or else strikes the other watched member. False
 * if that is placed too. */
static inline bool visit(struct nogoods *nogoods, struct cover_board *board, struct watcher watcher) {
    const uint16_t *fates = board->fates;
    struct nogood *nogood = nogood_at(nogoods, watcher.nogood);
    candidate *members = nogood->members, other = members[0] ^ members[1] ^ watcher.watched;
    if (is_struck(fates[other])) {
        watch(nogoods, watcher.nogood, watcher.watched, other);
        return true;
    }
    for (candidate *spare = members + 2, *end = members + nogood->count; spare < end; spare++) {
        if (is_placed(fates[*spare]))
            continue;
        if (is_struck(fates[*spare])) {
            watch(nogoods, watcher.nogood, watcher.watched, *spare);
        } else {
            members[0] = other;
            members[1] = *spare;
            *spare = watcher.watched;
            watch(nogoods, watcher.nogood, members[1], other);
        }
        return true;
    }
    watch(nogoods, watcher.nogood, watcher.watched, other);
    if (fates[other] != OPEN)
        return false;
    members[0] = other;
    members[1] = watcher.watched;
    nn_cover_strike(board, other, watcher.nogood);
    return true;
}

/* The watchers are gathered first, so that their nogoods can be fetched from memory side by side. */
struct list nn_nogoods_follow(struct nogoods *nogoods, struct cover_board *board) {
    struct watcher visits[MOST_VISITS];
    size_t count = 0;
    while (nogoods->steps_done < board->step_count && count < FEWEST_VISITS) {
        struct watchers *list = &nogoods->watchers[board->steps[nogoods->steps_done].subject];
        bool strikes = is_strike(board, nogoods->steps_done);
        board->work += strikes ? 0 : 2 * list->count;
        nogoods->steps_done += strikes || take_unblocked(list, board->fates, visits, &count);
    }
    board->work += 25 * count;
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(nogood_at(nogoods, visits[i].nogood));
    size_t done = 0;
    while (done < count && visit(nogoods, board, visits[done]))
        done++;
    for (size_t i = done + 1; i < count; i++) /* After a dead end, the rest go back unvisited. */
        watch(nogoods, visits[i].nogood, visits[i].watched, visits[i].blocker);
    return done < count ? use_nogood(nogoods, visits[done].nogood) : (struct list){0};
}

/* ---- Forgetting ---- */

/* A nogood is the less likely to help again the longer it is, the more levels it spans, and the longer it has
 * lain idle. */
static int rank_of(const struct nogoods *nogoods, const struct nogood *nogood) {
    uint64_t idle = nogoods->dead_ends - nogood->last_used;
    return rank_of_doubt((idle + 3000) * nogood->levels * nogood->count);
}

static int median_rank(const struct nogoods *nogoods) {
    struct ranks ranks = {0};
    for (size_t at = 0; at < nogoods->store_used; at += words_for(nogood_at(nogoods, at)->count))
        if (nogood_at(nogoods, at)->levels)
            count_rank(&ranks, rank_of(nogoods, nogood_at(nogoods, at)));
    return median_of(&ranks);
}

/* Whether a member is struck for the rest of the search, so that the nogood can never strike again. */
static bool is_spent(const struct nogood *nogood, const struct cover_board *board) {
    for (size_t i = 0; i < nogood->count; i++)
        if (is_struck(board->fates[nogood->members[i]]) && !level_of(board, nogood->members[i]))
            return true;
    return false;
}

/* The step in which a nogood has struck its first member, or NULL. */
static struct cover_step *strike_by(const struct nogoods *nogoods, size_t place, struct cover_board *board) {
    candidate first = nogood_at(nogoods, place)->members[0];
    struct cover_step *step = is_struck(board->fates[first]) ? step_that_settled(board, first) : NULL;
    return step && step->subject == first && step->why == place ? step : NULL;
}

void nn_nogoods_forget(struct nogoods *nogoods, struct cover_board *board) {
    int worst_kept = median_rank(nogoods);
    for (size_t c = 0; c < board->candidate_count; c++)
        nogoods->watchers[c].count = 0;
    size_t to = 0;
    for (size_t from = 0, words; from < nogoods->store_used; from += words) {
        const struct nogood *nogood = nogood_at(nogoods, from);
        words = words_for(nogood->count);
        /* A spent nogood can have caused a step only before the first guess, where no cause is asked for.
         * Every nogood of one member is spent, so those that stay have two to watch. */
        if (is_spent(nogood, board))
            continue;
        struct cover_step *strike = strike_by(nogoods, from, board);
        if (strike)
            strike->why = (uint32_t)to;
        else if (nogood->levels && rank_of(nogoods, nogood) > worst_kept)
            continue;
        memmove(nogoods->store + to, nogood, words * sizeof *nogoods->store);
        watch_first_two(nogoods, (uint32_t)to);
        to += words;
    }
    board->work += 4 * nogoods->store_used;
    nogoods->store_used = to;
}
