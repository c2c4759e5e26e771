/* The wide search: one stack of nodes, of which each round takes the top 512. sweep.h explains their
 * propagation. It guesses several times as fast as the narrow search, and so does most of any long one. */
#include "solve/engine/wide.h"
#include "base/array.h"
#include "solve/engine/build.h"
#include "solve/engine/choose.h"
#include "solve/engine/program.h"

#include <stdlib.h>
#include <string.h>

/* The last word of a node is its part of the tree, if each guess splits a part evenly. */
static const uint64_t WHOLE_TREE = (uint64_t)1 << 63;

struct wide {
    struct nn_sweep sweep;
    uint64_t *stack; /* The nodes that are left, the next on top. */
    size_t count, capacity;
    uint64_t rounds;
    uint64_t finished, spent;        /* The part of the tree that is done with, and the work that it took. */
    uint16_t by_score[NN_MAX_CELLS]; /* The cells, the most blamed first. */
};

/* NONET_ELIMIT if a constraint has no circuit. */
static nonet_status build(struct nn_engine *engine, const nn_digits *root, struct wide *wide) {
    int digit_count = engine->digit_count, cells = engine->cell_count, per_word = 64 / digit_count;
    struct nn_sweep *sweep = &wide->sweep;
    *sweep = (struct nn_sweep){digit_count, cells, .words = (cells + per_word - 1) / per_word};
    uint16_t *first_bit;
    if (!(sweep->first_bit = ALLOCATE(first_bit, cells)) ||
        !ALLOCATE(sweep->nodes, WIDE_NODES * nn_node_words(sweep)) || !ALLOCATE(sweep->outcomes, WIDE_NODES) ||
        !ALLOCATE(sweep->bids, cells * (digit_count - 1)))
        return NONET_ENOMEM;
    for (int cell = 0; cell < cells; cell++)
        first_bit[cell] = (uint16_t)(cell / per_word * 64 + cell % per_word * digit_count);
    nonet_status status = nn_write_program(engine, root, sweep);
    if (status)
        return status;
    for (const struct step *step = sweep->steps; step < sweep->steps + sweep->step_count; step++) {
        int values = step->count * digit_count + 1 + step->circuit.gate_count;
        sweep->most_values = values > sweep->most_values ? values : sweep->most_values;
    }
    sweep->vectors = aligned_alloc(WIDEST_VECTOR, (size_t)2 * WIDEST_VECTOR *
                                                      (size_t)(64 * sweep->words + sweep->most_values));
    return sweep->vectors ? NONET_OK : NONET_ENOMEM;
}

static void release(void *state) {
    struct wide *wide = state;
    free(wide->sweep.vectors);
    free(wide->stack);
}

/* ---- The search ---- */

static bool make_room(struct wide *wide, size_t more) {
    uint64_t *stack =
        nn_grow(wide->stack, &wide->capacity, wide->count + more, nn_node_words(&wide->sweep) * sizeof *stack);
    if (stack)
        wide->stack = stack;
    return stack;
}

static uint64_t *push_copy(struct wide *wide, const uint64_t *node) {
    size_t words = nn_node_words(&wide->sweep);
    return memcpy(wide->stack + wide->count++ * words, node, words * sizeof *node);
}

static nonet_status push_root(struct wide *wide, const nn_digits *digits) {
    if (!make_room(wide, 1))
        return NONET_ENOMEM;
    uint64_t node[NN_MAX_CELLS + 1] = {0};
    for (int cell = 0; cell < wide->sweep.cell_count; cell++)
        node[wide->sweep.first_bit[cell] / 64] |= (uint64_t)digits[cell] << wide->sweep.first_bit[cell] % 64;
    node[wide->sweep.words] = WHOLE_TREE;
    push_copy(wide, node);
    wide->finished = wide->spent = 0;
    return NONET_OK;
}

static void *start(struct race *race) {
    struct nn_engine *engine = &race->engine;
    struct wide *wide;
    if (!ALLOCATE(wide, 1))
        return nn_cannot_start(race);
    for (int cell = 0; cell < engine->cell_count; cell++)
        wide->by_score[cell] = (uint16_t)cell;
    nonet_status status = build(engine, race->root, wide);
    if (!status)
        status = push_root(wide, race->root);
    if (!status)
        return wide;
    release(wide);
    return status == NONET_ELIMIT ? NULL : nn_cannot_start(race);
}

static nn_digits digits_in(const struct nn_sweep *sweep, const uint64_t *node, int cell) {
    unsigned bit = sweep->first_bit[cell];
    return (nn_digits)(node[bit / 64] >> bit % 64) & nn_all_digits(sweep->digit_count);
}

/* The scores change little in a round, so the cells are nearly in order. */
static void sort_cells(const struct nn_engine *engine, uint16_t *cells) {
    for (int i = 1; i < engine->cell_count; i++) {
        uint16_t cell = cells[i];
        int place = i;
        for (; place && engine->scores[cells[place - 1]] < engine->scores[cell]; place--)
            cells[place] = cells[place - 1];
        cells[place] = cell;
    }
}

/* For each count, the cells are worth a guess in the order of their scores. This merges those lists. */
static void list_bids(const struct nn_engine *engine, struct wide *wide) {
    int listed[NONET_MAX_SIZE + 1] = {0};
    float next_worth[NONET_MAX_SIZE + 1] = {0};
    sort_cells(engine, wide->by_score);
    for (int count = 2; count <= engine->digit_count; count++)
        next_worth[count] = nn_worth_of_guess(engine, wide->by_score[0], count);
    for (int i = 0; i < engine->cell_count * (engine->digit_count - 1); i++) {
        int best = 2;
        for (int count = 3; count <= engine->digit_count; count++)
            best = next_worth[count] > next_worth[best] ? count : best;
        wide->sweep.bids[i] = (struct bid){wide->by_score[listed[best]++], (uint16_t)best};
        next_worth[best] = listed[best] < engine->cell_count
                               ? nn_worth_of_guess(engine, wide->by_score[listed[best]], best)
                               : -1;
    }
}

/* One child gets the cell's lower candidates, and the other the rest. Sums and orders feel that in both. */
static void push_halves(struct wide *wide, uint64_t *node, int cell) {
    node[wide->sweep.words] /= 2;
    nn_digits digits = digits_in(&wide->sweep, node, cell), upper = digits;
    for (nn_digits uncounted = digits; nn_several_digits(uncounted); upper &= upper - 1) {
        uncounted &= uncounted - 1;
        uncounted &= uncounted - 1;
    }
    int bit = wide->sweep.first_bit[cell];
    push_copy(wide, node)[bit / 64] ^= (uint64_t)(digits ^ upper) << bit % 64;
    push_copy(wide, node)[bit / 64] ^= (uint64_t)upper << bit % 64;
}

static bool report(struct race *race, const struct nn_sweep *sweep, const uint64_t *node) {
    uint8_t digits[NN_MAX_CELLS];
    for (int cell = 0; cell < sweep->cell_count; cell++)
        digits[cell] = (uint8_t)nn_lowest_digit(digits_in(sweep, node, cell));
    return nn_race_found(race, digits);
}

static void share_blame(struct nn_engine *engine, const struct nn_sweep *sweep) {
    unsigned total = 0;
    for (int i = 0; i < sweep->step_count; i++) {
        nn_blame(engine, sweep->steps[i].cells, sweep->steps[i].count, sweep->failures[i]);
        total += sweep->failures[i];
        sweep->failures[i] = 0;
    }
    nn_age_scores(engine, (float)total / 100000);
}

static int cost_of(const struct nn_sweep *sweep, const struct step *step) {
    int around = step->claim_count + step->rest_count;
    return 12 * step->circuit.wire_count + (6 * step->count + 8 * around) * sweep->digit_count;
}

static uint64_t cost_of_round(const struct nn_sweep *sweep) {
    int64_t cost = (int64_t)sweep->node_count * sweep->cell_count;
    for (const struct step *step = sweep->steps; step < sweep->steps + sweep->step_count; step++)
        cost += step->is_resting ? 0 : cost_of(sweep, step);
    return (uint64_t)cost;
}

/* Implied sums can be most of the cost of a round, though few of them matter in any one part of the tree. So
 * one that kills too few nodes rests, but for a trial now and then. */
static void rest_idle_steps(struct wide *wide, uint64_t round_cost) {
    enum { ROUNDS_TO_PROVE = 8, ROUNDS_BETWEEN_TRIALS = 16 };
    const float least_merit = 0.4F, weight_of_news = 0.15F;
    struct nn_sweep *sweep = &wide->sweep;
    float cost_of_node = (float)round_cost / (float)sweep->node_count;
    for (int i = 0; i < sweep->step_count; i++) {
        struct step *step = &sweep->steps[i];
        float merit = (float)sweep->failures[i] * cost_of_node / (float)cost_of(sweep, step);
        if (!step->is_resting)
            step->merit += (merit - step->merit) * weight_of_news;
        step->is_resting = step->implied && step->merit < least_merit && wide->rounds > ROUNDS_TO_PROVE &&
                           (wide->rounds + (uint64_t)i) % ROUNDS_BETWEEN_TRIALS;
    }
}

/* The first guesses shape the whole tree, so they are made again as the scores ripen, unless they have done
 * well. A restart meets solutions again, so all of them must still be remembered. */
static void consider_restart(struct race *race, struct wide *wide) {
    enum { FIRST_DUE = 50, SECOND_DUE = 150, LAST_DUE = 450 }; /* In rounds. */
    bool is_due = wide->rounds == FIRST_DUE || wide->rounds == SECOND_DUE || wide->rounds == LAST_DUE;
    if (!is_due || wide->finished > WHOLE_TREE / 6 || !nn_remembers_all(race))
        return;
    wide->count = 0;
    race->status = push_root(wide, race->root);
}

/* A guess in a node that is still moving costs less than another round of waiting. */
static void follow_outcomes(struct race *race, struct wide *wide) {
    const struct nn_sweep *sweep = &wide->sweep;
    for (int i = 0; i < sweep->node_count; i++) {
        uint64_t *node = sweep->nodes + (size_t)i * nn_node_words(sweep);
        int outcome = sweep->outcomes[i];
        if (outcome >= 0) {
            race->search->result.guesses++;
            push_halves(wide, node, outcome);
        } else if (outcome == FILLED) {
            push_copy(wide, node);
        } else {
            wide->finished += node[sweep->words];
            if (outcome == SOLVED && !report(race, sweep, node))
                return;
        }
    }
    if (!wide->count)
        nn_race_exhausted(race);
}

static void take_turn(struct race *race, void *state) {
    enum { ROUNDS_WITH_SAME_BIDS = 4, ROUNDS_TO_FORECAST = 25 };
    struct nn_engine *engine = &race->engine;
    struct wide *wide = state;
    struct nn_sweep *sweep = &wide->sweep;
    if (wide->rounds++ % ROUNDS_WITH_SAME_BIDS == 0)
        list_bids(engine, wide);
    consider_restart(race, wide);
    size_t words = nn_node_words(sweep), count = wide->count < WIDE_NODES ? wide->count : WIDE_NODES;
    if (!make_room(wide, count)) {
        race->status = NONET_ENOMEM;
        return;
    }
    wide->count -= count;
    memcpy(sweep->nodes, wide->stack + wide->count * words, count * words * sizeof *sweep->nodes);
    sweep->node_count = (int)count;
    race->kernel->sweep(sweep);

    uint64_t cost = cost_of_round(sweep);
    engine->work += cost;
    wide->spent += cost;
    rest_idle_steps(wide, cost);
    share_blame(engine, sweep);
    follow_outcomes(race, wide);
    if (wide->rounds % ROUNDS_TO_FORECAST == ROUNDS_TO_FORECAST - 1)
        race->forecast = (float)wide->spent * (float)WHOLE_TREE / (float)(wide->finished + 1);
}

const struct strategy nn_wide_search = {start, take_turn, release, .can_count = true};
