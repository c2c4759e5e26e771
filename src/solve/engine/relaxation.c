/* Picks the constraints that get prices, and sets limits under which no worth can overflow. */
#include "solve/engine/relaxation.h"
#include "solve/engine/build.h"
#include "solve/engine/propagate.h"
#include "solve/engine/sums.h"

#include <stdlib.h>

enum { WIDEST = PRICED_NODES * sizeof(float) };

/* An implied sum is a combination of others, so their prices already stand for it. */
static bool list_constraints(struct nn_engine *engine, struct nn_pricing *pricing) {
    struct priced_group *groups;
    struct priced_sum *sums;
    if (!(pricing->groups = ALLOCATE(groups, engine->propagator_count)) ||
        !(pricing->sums = ALLOCATE(sums, engine->propagator_count)))
        return false;
    const struct propagator *end = engine->propagators + engine->propagator_count;
    int parts = 0; /* How many prices all cells collect together. */
    for (const struct propagator *p = engine->propagators; p < end; p++) {
        if (p->implied)
            continue;
        if (p->run == nn_run_house)
            groups[pricing->group_count++] = (struct priced_group){.cells = p->cells, .count = p->count};
        else if (p->run == nn_run_sets && p->data[0] <= MOST_PRICED_SETS)
            groups[pricing->group_count++] = (struct priced_group){p->cells, p->data + 1, p->count, p->data[0]};
        else if (p->run == nn_run_sum)
            sums[pricing->sum_count++] =
                (struct priced_sum){.terms = p->terms, .count = p->count, .total = p->data[0]};
        else
            continue;
        parts += p->count;
    }
    int limit = WORTH_LIMIT / (parts + 1);
    pricing->price_limit = (float)limit;
    for (struct priced_sum *sum = sums; sum < sums + pricing->sum_count; sum++) {
        int heaviest = 1;
        for (int i = 0; i < sum->count; i++)
            heaviest = abs(sum->terms[i].weight) > heaviest ? abs(sum->terms[i].weight) : heaviest;
        int per_unit = limit / engine->digit_count / heaviest;
        sum->price_limit = (float)per_unit;
    }
    return true;
}

static bool list_memberships(struct nn_engine *engine, struct nn_pricing *pricing) {
    const struct priced_group *end = pricing->groups + pricing->group_count;
    struct span *spans;
    int *memberships, total = 0;
    if (!(pricing->groups_of = ALLOCATE(spans, engine->cell_count)))
        return false;
    for (const struct priced_group *group = pricing->groups; group < end; group++)
        for (int i = 0; i < group->count; i++)
            spans[group->cells[i]].count++;
    for (int cell = 0; cell < engine->cell_count; cell++)
        spans[cell].first = total += spans[cell].count;
    /* All of a cell's groups push it at once, and together they must not overshoot. */
    pricing->rate = 1.9F * DOUBLING * (float)engine->cell_count / (float)(total + 1);
    if (!(pricing->memberships = ALLOCATE(memberships, total)))
        return false;
    for (int g = 0; g < pricing->group_count; g++)
        for (int i = 0; i < pricing->groups[g].count; i++)
            memberships[--spans[pricing->groups[g].cells[i]].first] = g * engine->digit_count;
    return true;
}

bool nn_relax(struct nn_engine *engine, struct nn_pricing *pricing) {
    *pricing = (struct nn_pricing){.digit_count = engine->digit_count, .cell_count = engine->cell_count};
    if (!list_constraints(engine, pricing) || !list_memberships(engine, pricing) ||
        !ALLOCATE(pricing->outlooks, engine->cell_count))
        return false;
    pricing->price_count = pricing->group_count * engine->digit_count + pricing->sum_count;
    char *room = nn_engine_allocate(engine, nn_pricing_vectors(pricing) + 1, WIDEST);
    if (room)
        pricing->vectors = room + -(uintptr_t)room % WIDEST;
    return room;
}

uint64_t nn_step_cost(const struct nn_pricing *pricing) {
    int cost = 5 * pricing->cell_count * pricing->digit_count + 3 * pricing->price_count;
    for (int g = 0; g < pricing->group_count; g++)
        cost += 3 * pricing->groups[g].set_count * (pricing->groups[g].count + 2);
    return (uint64_t)cost;
}
