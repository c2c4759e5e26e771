/* Whatever a cycle or a plain chain removes, call it t, is refuted by a chain of at most two more facts. So the
 * lanes that refute themselves show where to look:
 *
 *     t on -> ... -> a off => b on -> ... -> t off
 *
 * A chain that removes t starts at t. A chain that proves its source, or a cycle, starts at an end of a strong
 * link such as a => b, and the lane of t turns off both ends of that link: one going forwards, one backwards.
 */
#include "logic/forcing/sift.h"

static int most_for_any(const struct pass *pass) {
    return pass->most_for_cycle > pass->most_for_chain ? pass->most_for_cycle : pass->most_for_chain;
}

static void lower(uint16_t *least, int size) { *least = size < *least ? (uint16_t)size : *least; }

/* Notes the chains that the hops so far have found, which have at least this size. `refuted` has the lanes of
 * the shorter ones, and gains those of these. Returns whether it has gained a source. */
static bool note_chains(const struct pass *pass, struct prospect *prospects, int size, lanes *refuted) {
    const struct reach *reach = &pass->level->reach;
    lanes fresh = {0};
    for (int link = 0; link < reach->link_count; link += 2) {
        lanes own = refuted_by(reach, link);
        fresh |= own;
        /* A cycle has more links than a shorter chain along it. */
        if (any(own | (*refuted & both_ends_off(reach, link)))) {
            lower(&prospects[reach->links[link].on].with_removal, size - 2);
            lower(&prospects[reach->links[link].off].with_removal, size - 2);
        }
    }
    bool has_source = false;
    EACH_CELL(lane, fresh & ~*refuted) {
        int candidate = reach->candidates[reach->first + lane];
        prospects[candidate].refutation = (uint16_t)size;
        has_source |= is_source(pass, candidate);
    }
    *refuted |= fresh;
    return has_source;
}

/* Makes the hops that a better argument could need, and returns whether they refute anything. Where only the
 * best is kept, the first chain lowers the bounds. */
static bool hop_within_bounds(struct pass *pass, struct prospect *prospects) {
    struct reach *reach = &pass->level->reach;
    bool may_promise = !pass->level->keeps_all && pass->most_for_chain;
    lanes refuted = {0};
    int size = 4;
    for (; (may_promise || most_for_any(pass) <= 2 * MOST_COUNTED_HOPS) && reach->hops < MOST_COUNTED_HOPS;
         size += 2) {
        if (note_chains(pass, prospects, size, &refuted) && may_promise)
            nn_promise_chain(pass, size);
        if (size >= most_for_any(pass) + 2)
            return any(refuted);
        nn_hop(reach);
    }
    nn_hop_to_the_end(reach);
    note_chains(pass, prospects, size, &refuted);
    return any(refuted);
}

bool nn_sift_sources(struct pass *pass, struct prospect *prospects) {
    struct reach *reach = &pass->level->reach;
    bool takes_all = pass->level->workspace->takes_no_shortcuts, has_any = takes_all;
    struct prospect start =
        takes_all ? (struct prospect){0, 0, true, true} : (struct prospect){NEVER, NEVER, false, false};
    for (int i = 0; i < reach->candidate_count; i++)
        prospects[reach->candidates[i]] = start;
    for (int first = 0; !takes_all && first < reach->candidate_count; first += LANES) {
        nn_assume_in_lanes(reach, first);
        has_any |= hop_within_bounds(pass, prospects);
        bool is_last = first + LANES >= reach->candidate_count;
        for (int i = 0; (has_any || !is_last) && i < reach->link_count; i++) {
            const struct pair_link *link = &reach->links[i];
            prospects[link->on].comes_round |= nn_comes_round(reach, link);
            prospects[link->off].is_proved |= nn_proves_partner(reach, link);
        }
    }
    return has_any;
}
