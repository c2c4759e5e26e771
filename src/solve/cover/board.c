/* Makes steps and takes them back. The inner loops have no branches, since none could be predicted: they write
 * each item to the end of a list, and lengthen the list only if the item belongs there. */
#include "solve/cover/board.h"

#include <assert.h>

static uint16_t add_step(struct cover_board *board, candidate subject, uint32_t why) {
    assert(board->fates[subject] == OPEN);
    board->steps[board->step_count] = (struct cover_step){subject, (uint16_t)board->level, why};
    return (uint16_t)(2 * board->step_count++);
}

static inline void place(struct cover_board *board, candidate placed, uint32_t why) {
    uint16_t *fates = board->fates;
    fates[placed] = add_step(board, placed, why);
    uint16_t struck_now = fates[placed] + 1;
    candidate *end = board->struck + board->struck_count;
    struct list rivals = list_at(board->rivals, placed);
    for (size_t i = 0; i < rivals.count; i++) {
        candidate rival = rivals.items[i];
        uint16_t fate = fates[rival];
        fates[rival] = fate < struck_now ? fate : struck_now; /* An earlier strike stands; OPEN is above all. */
        *end = rival;
        end += fate == OPEN;
    }
    board->struck_count = (size_t)(end - board->struck);
    board->work += 80 + rivals.count;
}

void nn_cover_guess(struct cover_board *board, candidate placed) {
    board->level_starts[++board->level] =
        (struct level_start){(uint16_t)board->step_count, (uint16_t)board->struck_count};
    place(board, placed, BY_GUESS);
}

void nn_cover_strike(struct cover_board *board, candidate struck, uint32_t nogood) {
    board->fates[struck] = add_step(board, struck, nogood) + 1;
    board->struck[board->struck_count++] = struck;
}

static candidate last_member(const struct cover_board *board, size_t group) {
    return (candidate)(board->tallies[group] >> 8);
}

/* Returns how many groups have come down to one member. Some may have gone on to none. */
static size_t tally_strikes(struct cover_board *board) {
    uint32_t *tallies = board->tallies;
    uint16_t *end = board->narrowed;
    for (size_t i = board->tallied; i < board->struck_count; i++) {
        uint32_t share = tally_of(board->struck[i]);
        struct list groups = list_at(board->groups_of, board->struck[i]);
        for (size_t g = 0; g < groups.count; g++) {
            uint16_t group = groups.items[g];
            tallies[group] -= share;
            *end = group;
            end += members_left(tallies[group]) == 1;
        }
    }
    board->work += 16 * (board->struck_count - board->tallied);
    board->tallied = board->struck_count;
    return (size_t)(end - board->narrowed);
}

struct list nn_cover_place_singles(struct cover_board *board) {
    size_t narrowed = tally_strikes(board), count = 0;
    uint16_t *groups = board->narrowed;
    /* A group whose last member is placed already has nothing to add. */
    for (size_t i = 0; i < narrowed; i++) {
        uint16_t group = groups[i];
        groups[count] = group;
        count += (int)!board->tallies[group] | (int)!is_placed(board->fates[last_member(board, group)]);
    }
    for (size_t i = 0; i < count; i++) {
        candidate last = last_member(board, groups[i]);
        if (!board->tallies[groups[i]] || is_struck(board->fates[last]))
            return list_at(board->members, groups[i]);
        if (board->fates[last] == OPEN)
            place(board, last, groups[i]);
    }
    return (struct list){0};
}

void nn_cover_go_back(struct cover_board *board, size_t level) {
    if (level >= board->level)
        return;
    struct level_start start = board->level_starts[level + 1];
    for (size_t i = start.struck; i < board->tallied; i++) {
        uint32_t share = tally_of(board->struck[i]);
        struct list groups = list_at(board->groups_of, board->struck[i]);
        for (size_t g = 0; g < groups.count; g++)
            board->tallies[groups.items[g]] += share;
    }
    for (size_t i = start.struck; i < board->struck_count; i++)
        board->fates[board->struck[i]] = OPEN;
    for (size_t i = start.step; i < board->step_count; i++)
        board->fates[board->steps[i].subject] = OPEN;
    board->step_count = start.step;
    board->struck_count = board->tallied = start.struck;
    board->level = level;
}
