/* The classic 9x9 kernels. The sources in kernel/ are compiled once for each instruction set. */
#ifndef NN_KERNEL_H
#define NN_KERNEL_H

#include "solve/search.h"

enum { NN_WORKSPACE_ALIGNMENT = 64, NN_MOST_LANES = 512 };

struct nn_band;
struct nn_chute;
struct nn_pricing;
struct nn_sweep;
struct nn_trials;
struct nn_ways;

/* Units beyond the rows, columns and boxes. */
struct nn_units {
    int count;
    struct nn_unit {
        uint8_t count, cells[9];
    } unit[32];
};

/* Both searches walk the same tree in the same order, on every instruction set. */
struct nn_kernel {
    const char *name;
    size_t workspace_size;
    /* Hundreds of puzzles at once, or one puzzle's tree on hundreds of lanes. The batch has its stride filled
     * in. The workspace needs no clearing. `units` may be NULL; with them, a puzzle whose search
     * proves long is given up as NONET_STOPPED. */
    void (*solve_batch)(void *workspace, const nonet_batch *batch, const struct nn_units *units,
                        struct nn_search *search);
    /* One position, as the digits allowed in each cell. Returns false if it gave up after `budget` guesses. */
    bool (*solve_one)(const uint16_t allowed[81], uint64_t budget, struct nn_search *search);
    /* Propagates many nodes of the general engine at once; see engine/sweep.h. */
    void (*sweep)(const struct nn_sweep *sweep);
    /* Narrows and appraises several of them by the linear relaxation; see engine/prices.h. */
    void (*price)(struct nn_pricing *pricing);
    /* Removes every candidate that trial and error of depth 1 can; see depth/trials.h. */
    void (*try_all)(const struct nn_trials *trials, bool *is_left);
    /* For the sum over bands; see count/bands.h. The first fills a band's ways for one partition of its left
     * box and each of `middles`. The second adds up the products of three such rows, over all the middle deals.
     */
    void (*fill_row)(const struct nn_band *band, int left, int middles, const struct nn_ways *crosses_right,
                     struct nn_ways *row);
    uint64_t (*sum_products)(const struct nn_chute *middle, const struct nn_ways *const rows[3]);
};

#endif
