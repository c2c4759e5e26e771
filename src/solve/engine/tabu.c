/* Local search, for grids whose rules all concern two cells. Every cell holds a digit, and each move changes
 * one so as to leave the fewest clashes. A cell may not return to a digit for a while, which leads out of dead
 * ends. It proves nothing, but fills a large open grid under rules so strong that a tree search fails only near
 * the end. */
#include "solve/engine/tabu.h"
#include "base/random.h"
#include "solve/engine/build.h"
#include "solve/engine/choose.h"

#include <limits.h>
#include <string.h>

enum { MOVES_IN_TURN = 128 };

struct place {
    int digit;                           /* From 0. */
    int16_t clashes[NONET_MAX_SIZE];     /* That each digit would have. */
    uint32_t tabu_until[NONET_MAX_SIZE]; /* A number of moves. */
};

struct tabu {
    struct place *places;
    uint32_t moves;
    uint64_t random;
};

/* Adds to its neighbours the clashes with a cell's digit, or takes them away. */
static void count_clashes(const struct nn_engine *engine, struct tabu *tabu, int index, int change) {
    const struct cell *cell = &engine->cells[index];
    int digit = tabu->places[index].digit;
    for (int i = 0; i < cell->peer_count; i++)
        tabu->places[cell->peers[i]].clashes[digit] += (int16_t)change;
    for (const struct arc *arc = cell->arcs; arc < cell->arcs + cell->arc_count; arc++)
        for (nn_digits left = nn_all_digits(engine->digit_count) & ~nn_support_of(arc, digit + 1); left;
             left &= left - 1)
            tabu->places[arc->cell].clashes[__builtin_ctz(left)] += (int16_t)change;
}

static void scatter(const struct race *race, struct tabu *tabu) {
    memset(tabu->places, 0, (size_t)race->engine.cell_count * sizeof *tabu->places);
    tabu->moves = 0;
    for (int cell = 0; cell < race->engine.cell_count; cell++) {
        tabu->places[cell].digit = __builtin_ctz(nn_random_digit(race->root[cell], &tabu->random));
        count_clashes(&race->engine, tabu, cell, 1);
    }
}

static void *start(struct race *race) {
    struct nn_engine *engine = &race->engine;
    if (!nn_has_only_pairs(engine->model))
        return NULL;
    struct tabu *tabu;
    if (!ALLOCATE(tabu, 1) || !ALLOCATE(tabu->places, engine->cell_count))
        return nn_cannot_start(race);
    scatter(race, tabu);
    return tabu;
}

struct move {
    int cell, digit; /* The cell is -1 if every move is tabu. */
    int clashing;    /* How many cells have a clash before it. */
};

static struct move best_move(const struct race *race, struct tabu *tabu) {
    struct move move = {.cell = -1};
    int least = INT_MAX, ties = 0;
    for (int cell = 0; cell < race->engine.cell_count; cell++) {
        const struct place *place = &tabu->places[cell];
        if (!place->clashes[place->digit])
            continue;
        move.clashing++;
        for (nn_digits left = race->root[cell] & ~nn_digit(place->digit + 1); left; left &= left - 1) {
            int digit = __builtin_ctz(left), added = place->clashes[digit] - place->clashes[place->digit];
            if (added > least || place->tabu_until[digit] > tabu->moves)
                continue;
            ties = added < least ? 1 : ties + 1;
            least = added;
            if (!nn_random_below(&tabu->random, ties))
                move = (struct move){cell, digit, move.clashing};
        }
    }
    return move;
}

static void report(struct race *race, const struct tabu *tabu) {
    uint8_t digits[NN_MAX_CELLS];
    for (int cell = 0; cell < race->engine.cell_count; cell++)
        digits[cell] = (uint8_t)(tabu->places[cell].digit + 1);
    nn_race_found(race, digits);
}

static void take_turn(struct race *race, void *state) {
    struct tabu *tabu = state;
    const struct nn_engine *engine = &race->engine;
    int work = 0;
    for (int i = 0; i < MOVES_IN_TURN; i++, tabu->moves++) {
        struct move move = best_move(race, tabu);
        work += 200 + engine->cell_count + 2 * move.clashing * engine->digit_count;
        if (!move.clashing) {
            report(race, tabu);
            scatter(race, tabu);
            break;
        }
        if (move.cell < 0)
            continue;
        struct place *place = &tabu->places[move.cell];
        int wait = 1 + move.clashing * 3 / 5 + nn_random_below(&tabu->random, 10);
        place->tabu_until[place->digit] = tabu->moves + (uint32_t)wait;
        count_clashes(engine, tabu, move.cell, -1);
        place->digit = move.digit;
        count_clashes(engine, tabu, move.cell, 1);
    }
    nn_race_spend(race, (uint64_t)work);
}

const struct strategy nn_tabu_search = {start, take_turn, NULL, .can_count = false};
