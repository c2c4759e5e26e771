/* Makes moves, breadth first, so that a dead end is reached by a short way. */
#include "logic/trial/trial.h"
#include "base/array.h"
#include "logic/clues/derived.h"
#include "logic/clues/narrow.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- Setting up ---- */

void nn_trial_free(struct trial *trial) {
    if (!trial)
        return;
    void *lists[] = {trial->moves.at,    trial->proof.at,           (void *)trial->conditions.at,
                     trial->watchers.at, trial->queues[0].tasks.at, trial->queues[1].tasks.at,
                     trial->is_queued.at};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    free(trial);
}

static void list_conditions(struct trial *trial, const struct clue_memory *memory) {
    const struct layout *layout = memory->layout;
    size_t stated = (size_t)layout->conditions.primitive_count, count = stated + memory->sums.count;
    trial->first_house_task = layout->cell_count;
    trial->first_condition_task = trial->first_house_task + layout->house_count;
    trial->first_derived_task = trial->first_condition_task + (int)stated;
    trial->first_pointing_task = trial->first_condition_task + (int)count;
    trial->conditions.count = 0;
    for (size_t i = 0; i < count; i++)
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
        APPEND(trial->scan->workspace, trial->conditions,
               i < stated ? &layout->conditions.at[i] : &memory->sums.at[i - stated].condition);
}

/* Counts each cell's watchers, turns the counts into the ends of its list, and fills the lists backwards. */
static void list_watchers(struct trial *trial) {
    const struct layout *layout = trial->scan->board->layout;
    int *ends = trial->first_watcher;
    for (int cell = 0; cell < layout->cell_count; cell++)
        ends[cell] = layout->memberships[cell].count;
    ends[layout->cell_count] = 0;
    for (size_t i = 0; i < trial->conditions.count; i++)
        for (int j = 0; j < trial->conditions.at[i]->cell_count; j++)
            ends[trial->conditions.at[i]->cells[j]]++;
    for (int cell = 1; cell <= layout->cell_count; cell++)
        ends[cell] += ends[cell - 1];
    if (!RESERVE(trial->scan->workspace, trial->watchers, (size_t)ends[layout->cell_count]))
        return;
    for (int cell = 0; cell < layout->cell_count; cell++)
        for (int i = layout->memberships[cell].count; i--;)
            trial->watchers.at[--ends[cell]] = trial->first_house_task + layout->memberships[cell].at[i].house;
    for (size_t i = trial->conditions.count; i--;)
        for (int j = 0; j < trial->conditions.at[i]->cell_count; j++)
            trial->watchers.at[--ends[trial->conditions.at[i]->cells[j]]] =
                trial->first_condition_task + (int)i;
}

struct trial *nn_begin_trial(struct scan *scan) {
    struct workspace *workspace = scan->workspace;
    const struct board *board = scan->board;
    if (!workspace->trial)
        workspace->trial = nn_allocate(workspace, sizeof *workspace->trial);
    struct trial *trial = workspace->trial;
    const struct clue_memory *memory = nn_derive_sums(scan);
    if (!trial || !memory)
        return NULL;
    trial->scan = scan;
    trial->moves.count = trial->proof.count = 0;
    for (int cell = 0; cell < board->cell_count; cell++) {
        trial->allowed[cell] = memory->allowed[cell];
        trial->is_placed[cell] = board->filled[cell];
        trial->latest[cell] = -1;
    }
    list_conditions(trial, memory);
    list_watchers(trial);
    /* Each move but the last places a digit or removes a candidate. */
    size_t most_moves = (size_t)board->cell_count * (size_t)(board->digits + 1) + 1;
    size_t task_count = (size_t)trial->first_pointing_task + (size_t)board->layout->house_count;
    bool has_room = RESERVE(workspace, trial->moves, most_moves) &&
                    RESERVE(workspace, trial->is_queued, task_count) &&
                    RESERVE(workspace, trial->queues[0].tasks, task_count) &&
                    RESERVE(workspace, trial->queues[1].tasks, task_count);
    return has_room && !halted(workspace) ? trial : NULL;
}

/* ---- Tasks ---- */

static inline void enqueue(struct trial *trial, int task) {
    if (trial->is_queued.at[task])
        return;
    struct queue *queue = &trial->queues[task >= trial->first_derived_task];
    size_t end = queue->next + queue->waiting++;
    queue->tasks.at[end < queue->tasks.capacity ? end : end - queue->tasks.capacity] = task;
    trial->is_queued.at[task] = true;
}

/* -1 if there is none. */
static int next_task(struct trial *trial) {
    struct queue *queue = &trial->queues[!trial->queues[0].waiting];
    if (!queue->waiting)
        return -1;
    int task = queue->tasks.at[queue->next++];
    queue->next = queue->next < queue->tasks.capacity ? queue->next : 0;
    queue->waiting--;
    trial->is_queued.at[task] = false;
    return task;
}

/* ---- Moves. Those that can come to a dead end return false if they do. ---- */

static bool dead_end(struct trial *trial, struct move move) {
    trial->moves.at[trial->moves.count++] = move;
    return false;
}

static bool make_move(struct trial *trial, struct move move) {
    int cell = move.cell;
    move.previous = trial->latest[cell];
    trial->latest[cell] = (int)trial->moves.count;
    trial->moves.at[trial->moves.count++] = move;
    trial->allowed[cell] &= ~move.removed;
    if (!trial->allowed[cell])
        return dead_end(trial, (struct move){.cause = NO_DIGIT, .cell = cell});
    if (!several_bits(trial->allowed[cell]) && !trial->is_placed[cell])
        enqueue(trial, cell);
    for (int i = trial->first_watcher[cell]; move.removed && i < trial->first_watcher[cell + 1]; i++)
        enqueue(trial, trial->watchers.at[i]);
    return true;
}

static bool place(struct trial *trial, int cell, nn_digits digit, enum cause cause, int source) {
    int placing = (int)trial->moves.count;
    trial->is_placed[cell] = true;
    make_move(trial, (struct move){cause, source, cell, digit, .removed = trial->allowed[cell] & ~digit});
    const struct peer_list *peers = &trial->scan->board->layout->peer_lists[cell];
    for (const uint16_t *peer = peers->at; peer < peers->at + peers->count; peer++)
        if (trial->allowed[*peer] & digit &&
            !make_move(trial, (struct move){SEEN, placing, *peer, .removed = digit}))
            return false;
    return true;
}

/* Strikes a digit, which one of these cells must take and can, from those that see all its places. */
static bool point(struct trial *trial, const int32_t *cells, int count, struct move move) {
    const struct layout *layout = trial->scan->board->layout;
    for (int word = 0; 64 * word < layout->cell_count; word++) {
        uint64_t seeing = UINT64_MAX;
        for (int i = 0; i < count; i++)
            seeing &= trial->allowed[cells[i]] & move.removed ? layout->peers[cells[i]].word[word] : seeing;
        for (; seeing; seeing &= seeing - 1) {
            move.cell = 64 * word + __builtin_ctzll(seeing);
            if (!(trial->allowed[move.cell] & move.removed))
                continue;
            if (!make_move(trial, move))
                return false;
            move.continues = true;
        }
    }
    return true;
}

static bool point_from_house(struct trial *trial, int house) {
    const struct layout *layout = trial->scan->board->layout;
    const int32_t *cells = layout->houses[house].cells;
    nn_digits once = 0, twice = 0, thrice = 0, more = 0;
    for (const int32_t *cell = cells; cell < cells + layout->digits; cell++) {
        more |= thrice & trial->allowed[*cell];
        thrice |= twice & trial->allowed[*cell];
        twice |= once & trial->allowed[*cell];
        once |= trial->allowed[*cell];
    }
    EACH_DIGIT(digit, twice & ~more)
        if (!point(trial, cells, layout->digits,
                   (struct move){HOUSE_POINTS, house, .removed = nn_digit(digit)}))
            return false;
    return true;
}

static bool look_at_house(struct trial *trial, int house) {
    const struct layout *layout = trial->scan->board->layout;
    const int32_t *cells = layout->houses[house].cells, *end = cells + layout->digits;
    nn_digits once = 0, twice = 0, fixed = 0;
    for (const int32_t *cell = cells; cell < end; cell++) {
        nn_digits own = trial->allowed[*cell];
        twice |= once & own;
        once |= own;
        fixed |= several_bits(own) ? 0 : own;
    }
    nn_digits missing = nn_all_digits(layout->digits) & ~once, hidden = once & ~twice & ~fixed;
    if (missing)
        return dead_end(trial, (struct move){NO_PLACE, house, .digits = missing & -missing});
    /* Placing one queues the house again. */
    for (const int32_t *cell = cells; hidden && cell < end; cell++)
        if (trial->allowed[*cell] & hidden & -hidden)
            return place(trial, *cell, hidden & -hidden, LAST_PLACE, house);
    enqueue(trial, trial->first_pointing_task + house);
    return true;
}

static bool look_at_condition(struct trial *trial, int index) {
    const struct condition *condition = trial->conditions.at[index];
    nn_digits before[NN_MAX_CELLS], held;
    save_cells(condition, trial->allowed, before);
    if (!nn_recall_narrowing(trial->scan->workspace, trial->outcomes, condition, trial->allowed, &held)) {
        restore_cells(condition, trial->allowed, before);
        return dead_end(trial, (struct move){.cause = UNMET, .source = index});
    }
    bool continues = false;
    nn_digits present = 0;
    for (int i = 0; i < condition->cell_count; i++) {
        nn_digits removed = before[i] & ~trial->allowed[condition->cells[i]];
        if (removed)
            make_move(trial, (struct move){NARROWED, index, condition->cells[i], .removed = removed,
                                           .continues = continues});
        continues |= removed != 0;
        present |= trial->allowed[condition->cells[i]];
    }
    /* If narrowing took the last place of a digit that is needed, the condition's next turn is a dead end. */
    EACH_DIGIT(digit, held & present)
        if (!point(trial, condition->cells, condition->cell_count,
                   (struct move){CLUE_POINTS, index, .removed = nn_digit(digit)}))
            return false;
    return true;
}

static bool do_task(struct trial *trial, int task) {
    if (task >= trial->first_pointing_task)
        return point_from_house(trial, task - trial->first_pointing_task);
    if (task >= trial->first_condition_task)
        return look_at_condition(trial, task - trial->first_condition_task);
    if (task >= trial->first_house_task)
        return look_at_house(trial, task - trial->first_house_task);
    return trial->is_placed[task] || place(trial, task, trial->allowed[task], LAST_DIGIT, 0);
}

bool nn_assume(struct trial *trial, int cell, int digit) {
    assert(trial->allowed[cell] & nn_digit(digit) && !trial->is_placed[cell]);
    bool is_alive = place(trial, cell, nn_digit(digit), SUPPOSED, 0);
    int task_count = 0;
    for (int task = next_task(trial); task >= 0; task = next_task(trial), task_count++)
        is_alive = is_alive && do_task(trial, task);
    nn_should_halt(trial->scan->workspace, 1 + task_count / 8);
    return is_alive;
}

void nn_undo_moves(struct trial *trial, size_t count) {
    while (trial->moves.count > count) {
        const struct move *move = &trial->moves.at[--trial->moves.count];
        if (move->cause >= NO_DIGIT)
            continue;
        trial->allowed[move->cell] |= move->removed;
        trial->latest[move->cell] = move->previous;
        trial->is_placed[move->cell] &= !places_digit(move);
    }
}
