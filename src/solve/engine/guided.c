/* The search that the linear relaxation guides and prunes, for sums and marks that leave little room.
 *
 * A depth-first search pays for an early mistake by refuting all that lies below it. This one keeps every open
 * node, in tiers by how much of the grid is still open. It passes down the tiers again and again, and in
 * each takes further the few nodes that promise most solutions. So it finds a rare solution early, and in the
 * end still visits the whole tree. */
#include "solve/engine/guided.h"
#include "solve/engine/build.h"
#include "solve/engine/choose.h"
#include "solve/engine/propagate.h"
#include "solve/engine/relaxation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 16, OPEN_IN_TIER = 3, STEPS_AT_ROOT = 100, MOST_BYTES = 128 << 20 };

struct node {
    struct node *left, *right; /* In its tier, which is a skew heap. Spare nodes are a list along `left`. */
    float promise;
    struct guess guess;
    nn_digits digits[]; /* Then its prices. */
};

struct guided {
    struct race *race;
    struct nn_engine *engine;
    struct nn_pricing pricing;
    size_t node_bytes, node_count; /* Of those in use. */
    struct node **tiers, *spare;
    int tier_count, tier; /* The one whose turn is next. */
    struct node *lanes[PRICED_NODES];
    float leverage[NN_MAX_CELLS];
};

/* ---- Nodes ---- */

static struct kept_price *prices_of(const struct guided *guided, struct node *node) {
    return (struct kept_price *)(node->digits + guided->engine->node_size);
}

static struct node *new_node(struct guided *guided) {
    struct node *node =
        guided->spare ? guided->spare : nn_engine_allocate(guided->engine, 1, guided->node_bytes);
    if (node)
        guided->spare = node->left;
    guided->node_count++;
    return node;
}

static void drop(struct guided *guided, struct node *node) {
    node->left = guided->spare;
    guided->spare = node;
    guided->node_count--;
}

static struct node *merged(struct node *a, struct node *b) {
    struct node *top, **place = &top;
    while (a && b) {
        struct node *better = a->promise >= b->promise ? a : b;
        b = better == a ? b : a;
        a = better->right;
        better->right = better->left;
        *place = better;
        place = &better->left;
    }
    *place = a ? a : b;
    return top;
}

/* The best node of the next tier that has any, or NULL. Short of memory, the deepest go first. */
static struct node *take_best(struct guided *guided) {
    bool is_full = guided->node_count * guided->node_bytes > MOST_BYTES;
    for (int tried = 0; tried < guided->tier_count; tried++) {
        int tier = is_full ? tried : (guided->tier + guided->tier_count - tried) % guided->tier_count;
        struct node *best = guided->tiers[tier];
        if (best) {
            guided->tiers[tier] = merged(best->left, best->right);
            guided->tier = tier;
            return best;
        }
    }
    return NULL;
}

/* ---- A round ---- */

/* Propagates the engine's changes to a node. Returns whether it is still open; if not, it is dropped. */
static bool settle(struct guided *guided, struct node *node) {
    struct nn_engine *engine = guided->engine;
    nn_digits open = 0;
    engine->skips_claims = true; /* The prices say all that they would. */
    bool is_alive = nn_propagate(engine);
    engine->skips_claims = false;
    if (is_alive) {
        for (int cell = 0; cell < engine->cell_count; cell++)
            open |= node->digits[cell] & (node->digits[cell] - 1);
        if (!open)
            nn_race_found_node(guided->race, node->digits);
    }
    if (!open)
        drop(guided, node);
    return open;
}

static void follow_guess(struct guided *guided, struct node *node, nn_digits digits) {
    guided->engine->digits = node->digits;
    nn_narrow(guided->engine, node->guess.cell, digits);
    if (settle(guided, node))
        guided->lanes[guided->pricing.node_count++] = node;
}

static nonet_status fill_lanes(struct guided *guided) {
    for (struct node *node; guided->pricing.node_count + 2 <= PRICED_NODES && (node = take_best(guided));) {
        struct node *other = new_node(guided);
        if (!other)
            return NONET_ENOMEM;
        memcpy(other, node, guided->node_bytes);
        follow_guess(guided, node, node->guess.digit);
        follow_guess(guided, other, ~other->guess.digit);
    }
    guided->tier = (guided->tier ? guided->tier : guided->tier_count) - 1;
    return NONET_OK;
}

/* Lanes that are left over repeat the first. */
static void price_lanes(struct guided *guided) {
    struct nn_pricing *pricing = &guided->pricing;
    for (int lane = 0; lane < PRICED_NODES; lane++) {
        struct node *node = guided->lanes[lane < pricing->node_count ? lane : 0];
        pricing->prices[lane] = prices_of(guided, node);
        for (int cell = 0; cell < pricing->cell_count; cell++)
            pricing->outlooks[cell].digits[lane] = node->digits[cell];
    }
    guided->race->kernel->price(pricing);
    nn_race_spend(guided->race, (uint64_t)(pricing->steps + 8) * nn_step_cost(pricing));
    for (int cell = 0; pricing->steps == STEPS_AT_ROOT && cell < pricing->cell_count; cell++)
        guided->leverage[cell] *= 1 + pricing->outlooks[cell].tilt[0];
    pricing->steps = STEPS;
}

static nn_digits likeliest_digit(const struct outlook *outlook, int lane, nn_digits digits) {
    nn_digits likeliest = outlook->likeliest[lane] & digits;
    digits = likeliest ? likeliest : digits;
    return digits & -digits;
}

/* A guess should tell much whether it is right or wrong. So its digit is neither a long shot nor nearly sure,
 * and is far from the middle; and its cell has much leverage. */
static float worth_of(const struct guided *guided, struct guess guess, int lane) {
    int twice_middle = guided->engine->digit_count + 1;
    int extremity = 2 * twice_middle + abs(2 * nn_lowest_digit(guess.digit) - twice_middle);
    float focus = guided->pricing.outlooks[guess.cell].focus[lane], unsure = fabsf(1 - focus);
    float effect = guided->leverage[guess.cell] * (float)extremity;
    return (focus < unsure ? focus : unsure) * effect * effect;
}

static struct guess guess_for(const struct guided *guided, const struct node *node, int lane) {
    struct guess best = {0};
    float top = -1;
    for (int cell = 0; cell < guided->engine->cell_count; cell++) {
        nn_digits digits = node->digits[cell];
        if (!nn_several_digits(digits))
            continue;
        struct guess guess = {cell, likeliest_digit(&guided->pricing.outlooks[cell], lane, digits)};
        float worth = worth_of(guided, guess, lane);
        if (worth > top) {
            best = guess;
            top = worth;
        }
    }
    return best;
}

/* The entropy takes the cells to be independent, and so promises far too many solutions. The error grows with
 * the doubt of each cell, from 0 to 1. A cell counts once for each of its groups, here and for the tier. */
static void file_node(struct guided *guided, struct node *node, int lane) {
    const struct nn_pricing *pricing = &guided->pricing;
    const float bits_for_doubt = 2.2F;
    float doubt = 0;
    int open = 0;
    for (int cell = 0; cell < pricing->cell_count; cell++) {
        int times = nn_several_digits(node->digits[cell]) ? pricing->groups_of[cell].count : 0;
        doubt += sqrtf(fabsf(1 - pricing->outlooks[cell].focus[lane])) * (float)times;
        open += times;
    }
    node->promise = pricing->entropy[lane] - doubt * bits_for_doubt;
    node->guess = guess_for(guided, node, lane);
    node->left = node->right = NULL;
    struct node **tier = &guided->tiers[open / OPEN_IN_TIER];
    *tier = merged(*tier, node);
}

static void empty_lanes(struct guided *guided) {
    struct nn_engine *engine = guided->engine;
    const struct outlook *outlooks = guided->pricing.outlooks;
    for (int lane = 0; lane < guided->pricing.node_count; lane++) {
        struct node *node = guided->lanes[lane];
        if (!outlooks->digits[lane]) {
            drop(guided, node);
            continue;
        }
        engine->digits = node->digits;
        for (int cell = 0; cell < engine->cell_count; cell++)
            nn_narrow(engine, cell, outlooks[cell].digits[lane]);
        if (settle(guided, node))
            file_node(guided, node, lane);
    }
    guided->pricing.node_count = 0;
}

static void take_turn(struct race *race, void *state) {
    struct guided *guided = state;
    if (fill_lanes(guided)) {
        race->status = NONET_ENOMEM;
        return;
    }
    if (guided->pricing.node_count) {
        price_lanes(guided);
        empty_lanes(guided);
    }
    if (!guided->node_count)
        nn_race_exhausted(race);
}

/* How much a cell's digit would tell: each group and sum shares a weight among its cells, and the pull of the
 * sums at the root adds to it. It then stays the same, so that the nodes of a tier tend to have the same cells
 * filled, and their promises err alike. */
static void find_leverage(struct guided *guided) {
    const struct nn_pricing *pricing = &guided->pricing;
    const float of_house = 2, of_cage = 1, of_sum = 2.5F;
    for (int cell = 0; cell < pricing->cell_count; cell++)
        guided->leverage[cell] = 1;
    for (int g = 0; g < pricing->group_count; g++) {
        const struct priced_group *group = &pricing->groups[g];
        for (int i = 0; i < group->count; i++)
            guided->leverage[group->cells[i]] += (group->sets ? of_cage : of_house) / (float)group->count;
    }
    for (const struct priced_sum *sum = pricing->sums; sum < pricing->sums + pricing->sum_count; sum++)
        for (int i = 0; i < sum->count; i++)
            guided->leverage[sum->terms[i].cell] += of_sum / (float)sum->count;
}

static void *start(struct race *race) {
    struct nn_engine *engine = &race->engine;
    struct guided *guided;
    if (!ALLOCATE(guided, 1) || !nn_relax(engine, &guided->pricing))
        return nn_cannot_start(race);
    guided->race = race;
    guided->engine = engine;
    guided->node_bytes = sizeof(struct node) + engine->node_size * sizeof *race->root +
                         (size_t)guided->pricing.price_count * sizeof(struct kept_price);
    find_leverage(guided);
    int most_open = 0;
    for (int cell = 0; cell < engine->cell_count; cell++)
        most_open += guided->pricing.groups_of[cell].count;
    guided->tier_count = most_open / OPEN_IN_TIER + 1;
    struct node *root = guided->lanes[guided->pricing.node_count++] = new_node(guided);
    guided->tiers = nn_engine_allocate(engine, (size_t)guided->tier_count, sizeof(struct node *));
    if (!root || !guided->tiers)
        return nn_cannot_start(race);
    memcpy(root->digits, race->root, engine->node_size * sizeof *root->digits);
    guided->pricing.steps = STEPS_AT_ROOT;
    return guided;
}

const struct strategy nn_guided_search = {start, take_turn, NULL, .can_count = false};
