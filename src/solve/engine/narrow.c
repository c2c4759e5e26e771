/* Depth-first search, one node at a time. It is the quickest for most puzzles, and shows which cells matter.
 *
 * Where solutions are many, it can still be lost for ages below an early mistake. So its second form starts
 * again every few dead ends, with the cells that failed first, and tries the digit that each cell had last.
 * That keeps what was right, and after one solution looks for the next one nearby. */
#include "solve/engine/narrow.h"
#include "solve/engine/choose.h"
#include "solve/engine/propagate.h"

#include <stdlib.h>
#include <string.h>

enum { GUESSES_IN_TURN = 32, DEAD_ENDS_IN_ATTEMPT = 100, ATTEMPTS_WITH_MEMORY = 64 };

struct narrow {
    struct guess guesses[NN_MAX_CELLS];
    int depth;
    const nn_digits *preferred; /* The digits to try first in each cell; may be NULL. */

    bool restarts;
    int dead_ends, attempts;
    uint64_t random;
    nn_digits last[NN_MAX_CELLS];

    nn_digits nodes[]; /* The root, then one for each guess that has not been taken back. */
};

static void go_to_root(struct race *race, struct narrow *narrow) {
    narrow->depth = narrow->dead_ends = 0;
    race->engine.digits = memcpy(narrow->nodes, race->root, race->engine.node_size * sizeof *race->root);
}

static void *start(struct race *race) {
    const struct nn_engine *engine = &race->engine;
    struct narrow *narrow =
        malloc(sizeof *narrow + ((size_t)engine->cell_count + 1) * engine->node_size * sizeof *narrow->nodes);
    if (!narrow)
        return nn_cannot_start(race);
    narrow->preferred = race->search->preferred;
    narrow->restarts = false;
    go_to_root(race, narrow);
    return narrow;
}

static void *start_restarting(struct race *race) {
    struct narrow *narrow = start(race);
    if (narrow) {
        narrow->restarts = true;
        narrow->random = 0;
        narrow->attempts = 0;
        narrow->preferred = memset(narrow->last, 0, sizeof narrow->last);
    }
    return narrow;
}

static struct guess choose(const struct nn_engine *engine, struct narrow *narrow) {
    struct guess guess = nn_choose_guess(engine, engine->digits);
    if (guess.cell < 0 || !narrow->preferred)
        return guess;
    nn_digits liked = engine->digits[guess.cell] & narrow->preferred[guess.cell];
    if (liked)
        guess.digit = liked & -liked;
    else if (narrow->restarts)
        guess.digit = nn_random_digit(engine->digits[guess.cell], &narrow->random);
    return guess;
}

/* Takes the last guess back, and strikes its digit. */
static bool backtrack(struct race *race, struct narrow *narrow) {
    if (!narrow->depth) {
        nn_race_exhausted(race);
        return false;
    }
    struct guess wrong = narrow->guesses[--narrow->depth];
    race->engine.digits -= race->engine.node_size;
    nn_narrow(&race->engine, wrong.cell, ~wrong.digit);
    narrow->dead_ends += narrow->restarts;
    return true;
}

static void consider_restart(struct race *race, struct narrow *narrow) {
    const struct nn_engine *engine = &race->engine;
    for (int cell = 0; cell < engine->cell_count; cell++)
        narrow->last[cell] =
            nn_several_digits(engine->digits[cell]) ? narrow->last[cell] : engine->digits[cell];
    if (narrow->dead_ends < DEAD_ENDS_IN_ATTEMPT)
        return;
    if (++narrow->attempts % ATTEMPTS_WITH_MEMORY == 0)
        memset(narrow->last, 0, sizeof narrow->last);
    go_to_root(race, narrow);
}

/* Between turns, the deepest node is propagated and alive. */
static void take_turn(struct race *race, void *state) {
    struct narrow *narrow = state;
    struct nn_engine *engine = &race->engine;
    engine->digits = narrow->nodes + (size_t)narrow->depth * engine->node_size;
    for (int step = 0; step < GUESSES_IN_TURN; step++) {
        struct guess guess = choose(engine, narrow);
        engine->work += 16 * (uint64_t)engine->cell_count;
        if (guess.cell >= 0) {
            nn_push_node(engine);
            narrow->guesses[narrow->depth++] = guess;
            nn_narrow(engine, guess.cell, guess.digit);
            race->search->result.guesses++;
        } else if (!nn_race_found_node(race, engine->digits) || !backtrack(race, narrow)) {
            return;
        }
        while (!nn_propagate(engine)) {
            nn_blame_failure(engine);
            if (!backtrack(race, narrow))
                return;
        }
        if (narrow->restarts)
            consider_restart(race, narrow);
    }
}

const struct strategy nn_narrow_search = {start, take_turn, free, .can_count = true};
const struct strategy nn_narrow_restarts = {start_restarting, take_turn, free, .can_count = false};
