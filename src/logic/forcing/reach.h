/* What plain links imply, for 128 assumptions at once. It knows no order and no proofs, and so is quick. The
 * searches ask it where an argument can be, and look only there.
 *
 * A *lane* is one bit of a vector, and assumes that one candidate is on. In a *hop*, all that this excludes
 * goes off, and turns on its partner in any set of two. Such chains hold backwards too: `a` turns `b` off just
 * if `b` turns `a` off. So the lanes in which a candidate is off are also the ones that it would turn off. */
#ifndef NN_LOGIC_FORCING_REACH_H
#define NN_LOGIC_FORCING_REACH_H

#include "logic/forcing/facts.h"

enum { LANES = 128, MOST_COUNTED_HOPS = 8 };
typedef cell_set lanes;

/* The links that a chain may use. */
struct link_kinds {
    bool is_weak_in_cells, is_strong_in_cells, is_strong_in_houses;
};
#define ALL_LINKS ((struct link_kinds){true, true, true})

struct reach {
    const struct grid9 *grid;
    lanes through_cells; /* All or none. */

    int candidate_count;
    uint16_t candidates[CANDIDATES], index_of[CANDIDATES];
    /* Each set of two, one way and then the other. Those of a candidate are in the order of its sets. */
    int link_count;
    struct pair_link {
        uint16_t off, on, set;
    } links[2 * SETS];

    int first; /* The index of the candidate that lane 0 assumes. */
    lanes on[CANDIDATES];
    struct {
        lanes once, twice; /* Those in which at least one member is on, and at least two. */
    } sets[SETS];
    int hops;
    lanes off_after[1 + MOST_COUNTED_HOPS][2 * SETS]; /* Where each link's `off` is off, after so many hops. */
};

/* Lists the candidates and the strong links of these digits. */
void nn_list_links(struct reach *reach, const struct grid9 *grid, const struct board *board,
                   struct link_kinds kinds, nn_digits digits);
/* Gives a lane to each listed candidate from `first` on, while there are lanes. */
void nn_assume_in_lanes(struct reach *reach, int first);
/* Each goes on from there: by one hop, or until nothing more follows. */
void nn_hop(struct reach *reach);
void nn_hop_to_the_end(struct reach *reach);

/* The lanes that turn off both ends of a link, within the hops so far for the two ends together. The link then
 * completes a chain from the lane's candidate back to it, which refutes it. */
static inline lanes refuted_by(const struct reach *reach, int link) {
    lanes refuted = {0};
    for (int hops = 0; hops <= reach->hops; hops++)
        refuted |= reach->off_after[hops][link] & reach->off_after[reach->hops - hops][link ^ 1];
    return refuted;
}

/* The same within the hops so far for each end. */
static inline lanes both_ends_off(const struct reach *reach, int link) {
    return reach->off_after[reach->hops][link] & reach->off_after[reach->hops][link ^ 1];
}

/* What the lane of a link's `on` does to its `off`, if that lane is in use: whether it turns it off by way of
 * another set, and whether it turns it on. */
bool nn_comes_round(const struct reach *reach, const struct pair_link *link);
bool nn_proves_partner(const struct reach *reach, const struct pair_link *link);

/* The lanes in which something else in one of its sets is on. */
static inline lanes off_in(const struct reach *reach, int candidate) {
    const uint16_t *sets = reach->grid->sets_of[candidate].set;
    lanes once = {0}, twice = {0};
    for (int i = 0; i < 4; i++) {
        once |= reach->sets[sets[i]].once;
        twice |= reach->sets[sets[i]].twice;
    }
    return twice | (once & ~reach->on[candidate]);
}

#endif
