/* The linear relaxation: may the cells take fractions of digits, so that every house, cage and sum comes out
 * right on average? If not, there is no solution. This is every argument by counting at once: fish, the rule of
 * 45 over any area, and sums that compete for the high digits of a box.
 *
 * Each group (a house or a cage) puts a price on each digit, and each sum a price on each unit of its total. A
 * candidate is worth the prices that it would collect. Whatever the prices, the digits of a solution collect
 * just what the groups and sums pay out. So if even the best candidates of all cells fall short of that, the
 * node is dead; and a candidate that is worse than its cell's best by more than the surplus can be struck.
 *
 * To find telling prices, each cell shares itself among its candidates as 2 to the power of their worth, and a
 * price rises while its group gets too little. This is gradient descent, with momentum. If it settles, the
 * shares are the most even that meet all demands, and so a good guess at where the solutions lie.
 *
 * Floating point only steers. Worths are whole numbers, so no rounding can strike a right digit. */
#ifndef NN_SOLVE_ENGINE_PRICES_H
#define NN_SOLVE_ENGINE_PRICES_H

#include "solve/engine/engine.h"

enum {
    PRICED_NODES =
        16, /* So many at a time, each in a lane of its own. A narrower kernel takes several turns. */
    DOUBLING_BITS = 10,
    DOUBLING = 1 << DOUBLING_BITS, /* A candidate that is worth this much more gets twice the share. */
    WORTH_LIMIT = 1 << 28,         /* The limits on prices keep all worths together below this. */
    MOST_PRICED_SETS = 64
};

/* A price and the speed at which it moves, in coarse steps, since a search keeps many. */
enum { KEPT_STEP = 32, MOST_KEPT = INT16_MAX * KEPT_STEP };
struct kept_price {
    int16_t price, speed;
};

struct priced_group {
    const int32_t *cells, *sets; /* A house has no sets. */
    int count, set_count;
};

struct priced_sum {
    const struct term *terms;
    int count, total;
    float price_limit;
};

/* What is known of a cell once the prices have moved. */
struct outlook {
    nn_digits digits[PRICED_NODES]; /* Given, and then narrowed. All are empty in a dead node. */
    nn_digits likeliest[PRICED_NODES];
    float focus[PRICED_NODES]; /* The sum of the squares of its shares: 1 if one digit has it all. */
    float tilt[PRICED_NODES];  /* How hard its sums pull it up or down, in doublings for each unit. */
};

struct nn_pricing {
    int digit_count, cell_count, group_count, sum_count;
    const struct priced_group *groups;
    const struct priced_sum *sums;
    const struct span *groups_of; /* For each cell, where `memberships` lists its groups. */
    const int *memberships;       /* A group is known there by the number of its first price. */
    int price_count;              /* The digits of each group, then the sums. */
    float price_limit, rate;      /* For groups. A price is pushed by this rate times what its group lacks. */
    void *vectors;                /* Room for nn_pricing_vectors of the widest. */

    int node_count, steps;
    struct kept_price *prices[PRICED_NODES]; /* Of each node. They are moved in place. */
    struct outlook *outlooks;                /* For each cell. */
    float entropy[PRICED_NODES]; /* Of the shares, in bits. The higher, the more solutions are likely. */
};

static inline size_t nn_pricing_vectors(const struct nn_pricing *pricing) {
    return 3 * (size_t)pricing->price_count + (4 + (size_t)pricing->digit_count) * (size_t)pricing->cell_count +
           2 * (size_t)pricing->group_count;
}

#endif
