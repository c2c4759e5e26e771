/* Clause learning, for the puzzles in which a tree search refutes the same few cells again and again: large
 * open grids, and those whose difficulty lies in one corner. */
#include "solve/engine/learning.h"
#include "solve/learn/learner.h"
#include "solve/sat.h"

enum { QUESTIONS_IN_TURN = 16 };

static void *start(struct race *race) {
    struct nn_sat *sat;
    const nonet_ipasir *learner = race->engine.is_large_and_plain ? &nn_learner_for_units : &nn_learner;
    race->status = nn_sat_new(learner, race->engine.model, race->root, race->search, &sat);
    return sat;
}

static void take_turn(struct race *race, void *sat) {
    uint8_t digits[NN_MAX_CELLS];
    uint64_t before = race->search->result.guesses; /* Each question counts as one. */
    switch (nn_sat_next(sat, QUESTIONS_IN_TURN, race->search, digits)) {
    case NN_SAT_FOUND: nn_race_found(race, digits); break;
    case NN_SAT_NO_MORE: nn_race_exhausted(race); break;
    case NN_SAT_NO_MEMORY: race->status = NONET_ENOMEM; break;
    case NN_SAT_UNDECIDED: break;
    }
    nn_race_spend(race, (race->search->result.guesses - before) * NN_WORK_BETWEEN_QUESTIONS);
}

static void release(void *sat) { nn_sat_free(sat); }

const struct strategy nn_learning_search = {start, take_turn, release, .can_count = false};
