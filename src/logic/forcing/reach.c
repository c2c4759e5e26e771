/* Follows plain links in all the lanes at once. */
#include "logic/forcing/reach.h"
#include "logic/quad.h"

#include <string.h>

static void list_pairs(struct reach *reach, const struct board *board, int first_set, uint32_t pairs) {
    EACH_BIT(index, pairs) {
        uint16_t set = (uint16_t)(first_set + index);
        const uint16_t *members = reach->grid->members[set];
        uint16_t a = members[first_bit(board->sets[set])],
                 b = members[first_bit(but_first_bit(board->sets[set]))];
        reach->links[reach->link_count++] = (struct pair_link){a, b, set};
        reach->links[reach->link_count++] = (struct pair_link){b, a, set};
    }
}

void nn_list_links(struct reach *reach, const struct grid9 *grid, const struct board *board,
                   struct link_kinds kinds, nn_digits digits) {
    reach->grid = grid;
    reach->through_cells = kinds.is_weak_in_cells ? ~(lanes){0} : (lanes){0};
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        EACH_DIGIT(digit, marks(board, cell) & digits) {
            reach->index_of[candidate_of(cell, digit)] = (uint16_t)count;
            reach->candidates[count++] = (uint16_t)candidate_of(cell, digit);
        }
    reach->candidate_count = count;

    /* So many sets are those of a band's cells, or of three houses. */
    enum { AT_ONCE = 27 };
    static const int houses[] = {
        0, 3, 6, FIRST_ROW, FIRST_ROW + 3, FIRST_ROW + 6, FIRST_COLUMN, FIRST_COLUMN + 3, FIRST_COLUMN + 6};
    reach->link_count = 0;
    for (int set = 0; kinds.is_strong_in_cells && set < CELLS; set += AT_ONCE)
        list_pairs(reach, board, set, sets_with(board->sets + set, AT_ONCE, 2, 2));
    for (int i = 0; kinds.is_strong_in_houses && i < HOUSES / 3; i++) {
        int set = set_of(board, houses[i], 1);
        list_pairs(reach, board, set,
                   sets_with(board->sets + set, AT_ONCE, 2, 2) & (digits | digits << 9 | digits << 18));
    }
}

/* Returns the lanes in which that is new. */
static inline lanes turn_on(struct reach *reach, int candidate, lanes some) {
    const uint16_t *sets = reach->grid->sets_of[candidate].set;
    lanes fresh = some & ~reach->on[candidate];
    reach->on[candidate] |= fresh;
    for (int i = 0; i < 4; i++) {
        lanes added = i ? fresh : fresh & reach->through_cells, once = reach->sets[sets[i]].once;
        reach->sets[sets[i]].twice |= once & added;
        reach->sets[sets[i]].once = once | added;
    }
    return fresh;
}

static void note_offs(struct reach *reach) {
    lanes *offs = reach->off_after[reach->hops];
    for (int i = 0, count = reach->link_count; i < count; i++)
        offs[i] = off_in(reach, reach->links[i].off);
}

void nn_assume_in_lanes(struct reach *reach, int first) {
    reach->first = first;
    reach->hops = 0;
    memset(reach->on, 0, sizeof reach->on);
    memset(reach->sets, 0, sizeof reach->sets);
    for (int lane = 0; lane < LANES && first + lane < reach->candidate_count; lane++)
        turn_on(reach, reach->candidates[first + lane], only(lane));
    note_offs(reach);
}

void nn_hop(struct reach *reach) {
    assert(reach->hops < MOST_COUNTED_HOPS);
    const lanes *offs = reach->off_after[reach->hops++];
    for (int i = 0, count = reach->link_count; i < count; i++)
        turn_on(reach, reach->links[i].on, offs[i]);
    note_offs(reach);
}

/* Hops are not counted here, so each link can build on the ones before it. */
void nn_hop_to_the_end(struct reach *reach) {
    lanes *offs = reach->off_after[reach->hops = 0], changed;
    do {
        changed = (lanes){0};
        for (int i = 0, count = reach->link_count; i < count; i++) {
            offs[i] = off_in(reach, reach->links[i].off);
            changed |= turn_on(reach, reach->links[i].on, offs[i]);
        }
    } while (any(changed));
}

static bool has_lane_of(const struct reach *reach, lanes some, int candidate) {
    int lane = reach->index_of[candidate] - reach->first;
    return lane >= 0 && lane < LANES && has(some, lane);
}

bool nn_comes_round(const struct reach *reach, const struct pair_link *link) {
    const uint16_t *sets = reach->grid->sets_of[link->off].set;
    lanes again = {0};
    for (int i = 0; i < 4; i++)
        again |= reach->sets[sets[i]].once & -(uint64_t)(sets[i] != link->set);
    return has_lane_of(reach, again, link->on);
}

bool nn_proves_partner(const struct reach *reach, const struct pair_link *link) {
    return has_lane_of(reach, reach->on[link->off], link->on);
}
