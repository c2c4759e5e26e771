/* Moves the prices of several nodes at once; see engine/prices.h. What happens in a lane depends on nothing but
 * its own node, and no two operations are fused, so every width gives the same result. */
#include "solve/engine/prices.h"
#include "solve/kernel/isa.h"

#include <string.h>

typedef int32_t ints __attribute__((vector_size(WIDTH), may_alias));
typedef float floats __attribute__((vector_size(WIDTH), may_alias));
typedef uint32_t sets __attribute__((vector_size(WIDTH), may_alias));

enum { NODES = WIDTH / 4, MANTISSA_BITS = 23, EXPONENT_BIAS = 127, BARRED_BIT = 30 };

struct priced_cell {
    sets digits;
    ints tilt; /* What its sums pay for each unit of its digit. */
    floats mean, variance;
};

struct market {
    const struct nn_pricing *pricing;
    ints *prices;
    floats *speeds;
    floats *wanted; /* For each cage and digit, how much of it the cells should hold. A house wants 1. */
    floats *shares; /* For each cell and digit. */
    struct priced_cell *cells;
    struct group_digits {
        sets placed, offered;
    } * groups;
    ints surplus, is_dead;
    floats entropy, least_entropy; /* Any prices give an upper bound, so the least is the truest. */
};

/* ---- Arithmetic ---- */

NN_INLINE ints pick(ints where, ints yes, ints no) { return (yes & where) | (no & ~where); }
NN_INLINE floats size_of(floats x) { return (floats)((ints)x & INT32_MAX); }
NN_INLINE floats if_within(floats x, float limit) { return (floats)((ints)x & (size_of(x) < limit)); }
NN_INLINE floats to_floats(ints x) { return __builtin_convertvector(x, floats); }

NN_INLINE ints larger(ints a, ints b) {
#ifdef __clang__
    return pick(a > b, a, b);
#else /* GCC makes one instruction only of this form. */
    for (int lane = 0; lane < NODES; lane++)
        a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return a;
#endif
}

/* About 2 to the power of (worth - best) / DOUBLING, by writing a float's exponent. It never gets so small as
 * to be slow. */
NN_INLINE floats share_for(ints worth, ints best) {
    ints exponent = worth + (EXPONENT_BIAS * DOUBLING - best),
         least = (ints){0} + (EXPONENT_BIAS - 40) * DOUBLING;
    return (floats)(larger(exponent, least) << (MANTISSA_BITS - DOUBLING_BITS));
}

/* The reverse: about the logarithm to base 2. */
NN_INLINE floats bits_in(floats x) { return to_floats((ints)x) * (1.F / (1 << MANTISSA_BITS)) - EXPONENT_BIAS; }

/* ---- What the groups and sums pay ---- */

/* A cage pays for its cheapest set at least, and shares itself among its sets as a cell does among digits. */
NN_INLINE void offer_cage(struct market *market, int index, int digit_count) {
    const struct priced_group *cage = &market->pricing->groups[index];
    const ints *prices = market->prices + index * digit_count;
    floats *wanted = market->wanted + index * digit_count, total = {0};
    struct group_digits known = market->groups[index];
    ints savings[MOST_PRICED_SETS], best = (ints){0} - (1 << BARRED_BIT);
    for (int s = 0; s < cage->set_count; s++) {
        nn_digits set = (nn_digits)cage->sets[s];
        ints saving = (((known.placed & ~set) | (set & ~known.offered)) != 0) & -(1 << BARRED_BIT);
        for (; set; set &= set - 1)
            saving -= prices[__builtin_ctz(set)];
        best = larger(best, savings[s] = saving);
    }
    market->surplus += best;
    UNROLLED(d, digit_count)
        wanted[d] = total;
    for (int s = 0; s < cage->set_count; s++) {
        floats share = share_for(savings[s], best);
        total += share;
        for (nn_digits set = (nn_digits)cage->sets[s]; set; set &= set - 1)
            wanted[__builtin_ctz(set)] += share;
    }
    market->entropy += bits_in(total);
    floats scale = 1 / total;
    UNROLLED(d, digit_count)
        wanted[d] *= scale;
}

NN_INLINE void make_offers(struct market *market, int digit_count) {
    const struct nn_pricing *pricing = market->pricing;
    ints paid = {0};
    for (int g = 0; g < pricing->group_count; g++)
        if (pricing->groups[g].sets)
            offer_cage(market, g, digit_count);
        else
            UNROLLED(d, digit_count)
                paid += market->prices[g * digit_count + d];
    for (int s = 0; s < pricing->sum_count; s++) {
        const struct priced_sum *sum = &pricing->sums[s];
        ints price = market->prices[pricing->group_count * digit_count + s];
        paid += price * sum->total;
        for (int i = 0; i < sum->count; i++)
            market->cells[sum->terms[i].cell].tilt += price * sum->terms[i].weight;
    }
    market->surplus -= paid;
}

/* ---- What the cells collect ---- */

/* Returns the best worth. A digit that is no candidate is worth far less than any that is. */
NN_INLINE ints find_worths(const struct market *market, int cell, ints *worths, int digit_count) {
    const struct priced_cell *priced = &market->cells[cell];
    struct span span = market->pricing->groups_of[cell];
    ints from_sums = {0};
    UNROLLED(d, digit_count) {
        from_sums += priced->tilt;
        worths[d] = from_sums - (ints)(~priced->digits << (BARRED_BIT - d) & 1 << BARRED_BIT);
    }
    for (int i = 0; i < span.count; i++) {
        const ints *prices = market->prices + market->pricing->memberships[span.first + i];
        UNROLLED(d, digit_count)
            worths[d] += prices[d];
    }
    ints best = (ints){0} + INT32_MIN;
    UNROLLED(d, digit_count)
        best = larger(best, worths[d]);
    return best;
}

/* The best candidate gets a share of 1, for now. */
NN_INLINE void share_out(struct market *market, int cell, int digit_count) {
    ints worths[NONET_MAX_SIZE], best = find_worths(market, cell, worths, digit_count);
    floats *shares = market->shares + cell * digit_count;
    market->surplus += best;
    UNROLLED(d, digit_count)
        shares[d] = share_for(worths[d], best);
}

/* Makes a cell's shares add up to 1. Running totals from the top give the means of d and of d (d + 1) / 2. */
NN_INLINE void scale_shares(struct market *market, int cell, int digit_count) {
    floats *shares = market->shares + cell * digit_count, total = {0}, mean = {0}, triangle = {0};
    UNROLLED(d, digit_count) {
        total += shares[digit_count - 1 - d];
        mean += total;
        triangle += mean;
    }
    floats scale = 1 / total;
    UNROLLED(d, digit_count)
        shares[d] *= scale;
    market->entropy += bits_in(total);
    market->cells[cell].mean = mean *= scale;
    market->cells[cell].variance = size_of((triangle + triangle) * scale - mean - mean * mean);
}

NN_INLINE void weigh(struct market *market, int digit_count) {
    market->surplus = (ints){0};
    market->entropy = (floats){0};
    for (int cell = 0; cell < market->pricing->cell_count; cell++)
        market->cells[cell].tilt = (ints){0};
    make_offers(market, digit_count);
    enum { LAG = 2 }; /* Each half is one long chain of operations. Those of different cells can overlap. */
    for (int cell = 0, count = market->pricing->cell_count; cell < count + LAG; cell++) {
        if (cell < count)
            share_out(market, cell, digit_count);
        if (cell >= LAG)
            scale_shares(market, cell - LAG, digit_count);
    }
    market->is_dead |= market->surplus < 0;
    floats entropy = market->entropy + to_floats(market->surplus) * (1.F / DOUBLING);
    market->least_entropy =
        (floats)pick(entropy < market->least_entropy, (ints)entropy, (ints)market->least_entropy);
}

/* ---- A step of the descent ---- */

/* A price that runs past its limit starts again from nothing. */
NN_INLINE void move_price(struct market *market, int at, floats push, float limit) {
    const float momentum = 0.99F;
    floats speed = market->speeds[at] = (market->speeds[at] + push) * momentum;
    floats price = if_within(to_floats(market->prices[at]) + speed + push, limit);
    market->prices[at] = __builtin_convertvector(price, ints);
}

NN_INLINE floats variance_of(const struct market *market, const struct priced_sum *sum) {
    floats variance = {0};
    for (const struct term *term = sum->terms; term < sum->terms + sum->count; term++)
        variance += market->cells[term->cell].variance * ((float)term->weight * (float)term->weight);
    return variance;
}

NN_INLINE void move_group_prices(struct market *market, int index, int digit_count) {
    const struct priced_group *group = &market->pricing->groups[index];
    float rate = market->pricing->rate, limit = market->pricing->price_limit;
    int first = index * digit_count;
    floats lacking[NONET_MAX_SIZE], one = (floats){0} + 1;
    UNROLLED(d, digit_count)
        lacking[d] = group->sets ? market->wanted[first + d] : one;
    for (int i = 0; i < group->count; i++) {
        const floats *shares = market->shares + group->cells[i] * digit_count;
        UNROLLED(d, digit_count)
            lacking[d] -= shares[d];
    }
    UNROLLED(d, digit_count)
        move_price(market, first + d, lacking[d] * rate, limit);
}

NN_INLINE void move_prices(struct market *market, int digit_count) {
    const struct nn_pricing *pricing = market->pricing;
    const float rate_for_sums = 0.5F * DOUBLING, least_variance = 0.3F;
    for (int g = 0; g < pricing->group_count; g++)
        move_group_prices(market, g, digit_count);
    for (int s = 0; s < pricing->sum_count; s++) {
        const struct priced_sum *sum = &pricing->sums[s];
        floats missing = (floats){0} + (float)sum->total;
        for (const struct term *term = sum->terms; term < sum->terms + sum->count; term++)
            missing -= market->cells[term->cell].mean * (float)term->weight;
        floats push = missing * rate_for_sums / (variance_of(market, sum) + least_variance);
        move_price(market, pricing->group_count * digit_count + s, push, sum->price_limit);
    }
}

/* ---- In and out of the lanes ---- */

static void load(struct market *market, int first) {
    const struct nn_pricing *pricing = market->pricing;
    for (int at = 0; at < pricing->price_count; at++) {
        ints prices = {0}, speeds = {0};
        UNROLLED(lane, NODES) {
            prices[lane] = pricing->prices[first + lane][at].price;
            speeds[lane] = pricing->prices[first + lane][at].speed;
        }
        market->prices[at] = prices * KEPT_STEP;
        market->speeds[at] = to_floats(speeds * KEPT_STEP);
    }
    for (int cell = 0; cell < pricing->cell_count; cell++)
        memcpy(&market->cells[cell].digits, pricing->outlooks[cell].digits + first, WIDTH);
    for (int g = 0; g < pricing->group_count; g++) {
        struct group_digits known = {{0}, {0}};
        for (int i = 0; pricing->groups[g].sets && i < pricing->groups[g].count; i++) {
            sets digits = market->cells[pricing->groups[g].cells[i]].digits;
            known.placed |= digits & (sets)((digits & (digits - 1)) == 0);
            known.offered |= digits;
        }
        market->groups[g] = known;
    }
}

NN_INLINE void report_cell(const struct market *market, int cell, int first, int digit_count) {
    ints worths[NONET_MAX_SIZE], best = find_worths(market, cell, worths, digit_count), kept = {0},
                                 likeliest = {0};
    const floats *shares = market->shares + cell * digit_count;
    floats focus = {0}, tilt = size_of(to_floats(market->cells[cell].tilt)) * (1.F / DOUBLING);
    UNROLLED(d, digit_count) {
        kept |= (best - worths[d] <= market->surplus) & 1 << d;
        likeliest |= (worths[d] == best) & 1 << d;
        focus += shares[d] * shares[d];
    }
    kept &= (ints)market->cells[cell].digits & ~market->is_dead;
    struct outlook *outlook = &market->pricing->outlooks[cell];
    memcpy(outlook->digits + first, &kept, WIDTH);
    memcpy(outlook->likeliest + first, &likeliest, WIDTH);
    memcpy(outlook->focus + first, &focus, WIDTH);
    memcpy(outlook->tilt + first, &tilt, WIDTH);
}

NN_INLINE void descend(struct market *market, int first, int digit_count) {
    for (int step = 1;; step++) {
        weigh(market, digit_count);
        if (step == market->pricing->steps)
            break;
        move_prices(market, digit_count);
    }
    for (int cell = 0; cell < market->pricing->cell_count; cell++)
        report_cell(market, cell, first, digit_count);
}

/* It rounds towards 0, which keeps a price within its limit. */
NN_INLINE ints in_kept_steps(floats x) {
    return __builtin_convertvector(if_within(x, MOST_KEPT) * (1.F / KEPT_STEP), ints);
}

/* The shares meet a sum only on average. The chance to hit it is about 1 in its standard deviation. */
static floats cost_of_exact_sums(const struct market *market) {
    floats bits = {0};
    for (int s = 0; s < market->pricing->sum_count; s++)
        bits += bits_in(variance_of(market, &market->pricing->sums[s]) + 0.16F) * 0.5F;
    return bits;
}

static void price_lanes(struct nn_pricing *pricing, int first) {
    int count = pricing->price_count;
    floats *vectors = pricing->vectors, *shares = vectors + 3 * count;
    struct priced_cell *cells = (struct priced_cell *)(shares + pricing->cell_count * pricing->digit_count);
    struct market market = {.pricing = pricing,
                            .prices = (ints *)vectors,
                            .speeds = vectors + count,
                            .wanted = vectors + 2 * count,
                            .shares = shares,
                            .cells = cells,
                            .least_entropy = (floats){0} + 1e9F,
                            .groups = (struct group_digits *)(cells + pricing->cell_count)};
    load(&market, first);
    if (pricing->digit_count == 9) /* With loops of a known length, a cell stays in registers. */
        descend(&market, first, 9);
    else
        descend(&market, first, pricing->digit_count);
    floats entropy = market.least_entropy - cost_of_exact_sums(&market);
    memcpy(pricing->entropy + first, &entropy, WIDTH);
    for (int at = 0; at < count; at++) {
        ints prices = in_kept_steps(to_floats(market.prices[at])), speeds = in_kept_steps(market.speeds[at]);
        for (int lane = 0; lane < NODES && first + lane < pricing->node_count; lane++)
            pricing->prices[first + lane][at] =
                (struct kept_price){(int16_t)prices[lane], (int16_t)speeds[lane]};
    }
}

void FOR_ISA(nn_price)(struct nn_pricing *pricing) {
    for (int first = 0; first < pricing->node_count; first += NODES)
        price_lanes(pricing, first);
}
