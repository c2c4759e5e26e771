/* Which strategies search a puzzle, and for how long. The narrow search opens, and settles most puzzles alone.
 * No one strategy is safe from getting lost, so after that they race, each with a share of the work. Work is
 * counted, never timed, so that results repeat. */
#include "solve/engine/search.h"
#include "core/strengthen.h"
#include "solve/cover/search.h"
#include "solve/engine/build.h"
#include "solve/engine/choose.h"
#include "solve/engine/guided.h"
#include "solve/engine/learning.h"
#include "solve/engine/narrow.h"
#include "solve/engine/propagate.h"
#include "solve/engine/tabu.h"
#include "solve/engine/wide.h"
#include "solve/renaming.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MILLISECOND = 1000000, /* Of work. */
    OPENING_TURNS = 16,
    /* A tree search may well be lost once it has had this much, or while its forecast is so long. Its work
     * then counts for more. */
    PATIENCE = 250 * MILLISECOND,
    BLEAK_FORECAST = 2000 * MILLISECOND,
    LATE_FACTOR = 4
};

enum role { TREE, GUIDED, LEARNING, RESTARTING, TABU, ROLES };

/* The runner with the earliest clock has the next turn. */
struct runner {
    const struct strategy *strategy; /* NULL once it is out of the race. */
    void *state;                     /* NULL until its first turn. */
    uint64_t clock, spent;
    unsigned rate; /* Of its clock for each unit of work. So its share is the inverse. */
};

bool nn_engine_start(struct nn_engine *engine, const nonet_puzzle *puzzle, nn_digits *root) {
    const struct nn_model *model = engine->model;
    engine->digits = memset(root, 0, engine->node_size * sizeof *root);
    for (int cell = 0; cell < engine->cell_count; cell++) {
        engine->digits[cell] = ~0U; /* So that every cell counts as changed. */
        nn_narrow(engine, cell, nn_allowed(puzzle, cell));
    }
    for (const struct nn_constraint *rule = model->constraints; rule < model->constraints + model->count;
         rule++)
        if (rule->kind == NN_DIGITS)
            nn_narrow(engine, *nn_cells_of(model, rule), (nn_digits)*nn_data_of(model, rule));
    bool is_alive = nn_propagate(engine);
    nn_start_scores(engine);
    return is_alive;
}

/* ---- Shares ---- */

static bool has_only_units(const struct nn_model *model) {
    return !(nn_stated_kinds(model) & ~(1U << NN_DISTINCT | 1U << NN_DIGITS));
}

static bool has_only_houses(const struct nn_model *model) {
    for (size_t i = 0; i < model->count; i++)
        if (model->constraints[i].kind == NN_DISTINCT && model->constraints[i].cell_count < model->digits)
            return false;
    return has_only_units(model);
}

/* Whether clauses for the model are many and slow. Sums are why there are implied constraints. */
static bool has_arithmetic(const struct nn_model *model) {
    for (size_t i = 0; i < model->count; i++)
        if (model->constraints[i].implied)
            return true;
    return nn_stated_kinds(model) & (1U << NN_SUM | 1U << NN_AUTOMATON);
}

/* Whether a stated sum has a total, as a little killer has, where an arrow only balances some cells against
 * others. */
static bool has_totals(const struct nn_model *model) {
    for (const struct nn_constraint *sum = model->constraints; sum < model->constraints + model->count; sum++)
        if (sum->kind == NN_SUM && !sum->implied && *nn_data_of(model, sum))
            return true;
    return false;
}

/* Whether a third of all candidates are left. No grid that is hard for its givens alone has so many. */
static bool is_wide_open(const struct race *race) {
    int candidates = 0;
    for (int cell = 0; cell < race->engine.cell_count; cell++)
        candidates += nn_digit_count(race->root[cell]);
    return 3 * candidates > race->engine.cell_count * race->engine.digit_count;
}

struct plan {
    uint8_t rates[ROLES];
    uint16_t waits[ROLES]; /* Where each clock starts, in milliseconds. */
};

/* A plan favours what most often wins on its kind of puzzle. The rest are there for the exceptions. */
/* clang-format off */
static const struct plan
    /*             rates, in the order of the roles   waits */
    for_totals = {{ 16,   1, 255, 128,   1},          {0, 400, 900, 200,   0}},
    for_sums   = {{  1,   2,  48,   8,   1},          {0,  30, 400,  20,   0}},
    for_cages  = {{  1,  32,  48,  24,   1},          {0, 200, 400, 300,   0}},
    for_marks  = {{  8,   1,   8,  64,  64},          {0,  10,  40, 300, 300}},
    for_pairs  = {{  2,  64,   8,  48,  48},          {0, 200,   0,  40,  40}},
    for_open   = {{  6,   8,   1,   3,   3},          {0,  80,   5,   0,   0}},
    for_large  = {{  1,   8,   1,   8,  16},          {0,  80,  10,  20,  20}},
    for_huge   = {{128, 255,   1, 128, 255},          {0, 255,   0,   0, 255}};
/* clang-format on */

static const struct plan *plan_for(const struct race *race) {
    const struct nn_model *model = race->engine.model;
    if (nn_stated_kinds(model) & 1U << NN_SUM)
        return has_totals(model) ? &for_totals : &for_sums;
    if (has_arithmetic(model))
        return &for_cages;
    if (model->digits <= LARGEST_SMALL_GRID)
        return has_only_houses(model) ? &for_marks : &for_pairs;
    if (is_wide_open(race))
        return &for_open;
    return model->digits > 16 ? &for_huge : &for_large;
}

/* Nogoods are much the quicker to prove a grid unique, but clauses to fill an open one. */
static const struct strategy *learner_for(const struct nn_model *model, const struct plan *plan) {
    return has_only_units(model) && plan != &for_open ? &nn_cover_search : &nn_learning_search;
}

/* ---- The race ---- */

static void retire(struct runner *runner) {
    if (runner->state && runner->strategy->release)
        runner->strategy->release(runner->state);
    *runner = (struct runner){.clock = UINT64_MAX};
}

static bool may_be_lost(const struct race *race, const struct runner *runner) {
    return runner->strategy->can_count && (runner->spent > PATIENCE || race->forecast > (float)BLEAK_FORECAST);
}

static void give_turn(struct race *race, struct runner *runner) {
    uint64_t before = race->engine.work;
    race->turn_can_count = runner->strategy->can_count;
    if (!runner->state)
        runner->state = runner->strategy->start(race);
    if (!runner->state) {
        retire(runner);
        return;
    }
    runner->strategy->take_turn(race, runner->state);
    uint64_t work = race->engine.work - before;
    runner->spent += work;
    runner->clock += work * runner->rate * (may_be_lost(race, runner) ? LATE_FACTOR : 1);
    if (nn_is_racing(race))
        nn_search_should_stop(race->search);
}

static struct runner *next_runner(const struct race *race, struct runner runners[ROLES]) {
    struct runner *next = &runners[TREE];
    for (int role = 0; role < ROLES && nn_remembers_all(race); role++)
        if (runners[role].clock < next->clock)
            next = &runners[role];
    return next;
}

static bool take_renaming(void *race, const uint8_t *digits) { return nn_race_found(race, digits); }

static void try_renamings(struct race *race) {
    uint8_t first[NN_MAX_CELLS];
    memcpy(first, race->solutions, (size_t)race->engine.cell_count);
    race->turn_can_count = false;
    nn_find_renamings(race->engine.model, race->root, first, take_renaming, race);
}

/* The first guesses were made blind, so the wide search starts afresh. It has no matchings, which are what a
 * large plain grid needs. */
static void try_to_widen(struct race *race, struct runner *tree) {
    assert(nn_remembers_all(race)); /* The opening is too short to find more. */
    void *wide = race->engine.is_large_and_plain ? NULL : nn_wide_search.start(race);
    if (wide) {
        retire(tree);
        *tree = (struct runner){.strategy = &nn_wide_search, .state = wide};
    }
}

static void run_race(struct race *race, struct runner runners[ROLES]) {
    const struct plan *plan = plan_for(race);
    const struct strategy *const others[ROLES] = {[GUIDED] = &nn_guided_search,
                                                  [LEARNING] = learner_for(race->engine.model, plan),
                                                  [RESTARTING] = &nn_narrow_restarts,
                                                  [TABU] = &nn_tabu_search};
    for (int role = 0; role < ROLES; role++) {
        if (role != TREE)
            runners[role].strategy = others[role];
        runners[role].rate = plan->rates[role];
        runners[role].clock = (uint64_t)plan->waits[role] * MILLISECOND;
    }
    for (bool has_renamed = false; nn_is_racing(race);)
        if (race->solution_count && !has_renamed) {
            has_renamed = true;
            try_renamings(race);
        } else {
            give_turn(race, next_runner(race, runners));
        }
}

/* The opening ends early once it has cost about as much as it takes to get the wide search going. */
static uint64_t opening_work(const struct nn_engine *engine) {
    return UINT64_C(2) * MILLISECOND / (81 * 81) * (uint64_t)(engine->cell_count * engine->cell_count);
}

static void run(struct race *race) {
    struct runner runners[ROLES] = {[TREE] = {.strategy = &nn_narrow_search}};
    for (int turn = 0;
         turn < OPENING_TURNS && race->engine.work < opening_work(&race->engine) && nn_is_racing(race); turn++)
        give_turn(race, &runners[TREE]);
    if (nn_is_racing(race)) {
        try_to_widen(race, &runners[TREE]);
        run_race(race, runners);
    }
    for (int role = 0; role < ROLES; role++)
        retire(&runners[role]);
}

static void run_alone(struct race *race, const struct strategy *strategy) {
    struct runner runner = {.strategy = strategy};
    while (nn_is_racing(race) && runner.strategy)
        give_turn(race, &runner);
    if (nn_is_racing(race))
        race->status = NONET_EUNSUPPORTED;
    retire(&runner);
}

nonet_status nn_engine_solve(const struct nn_kernel *kernel, const struct strategy *only,
                             struct nn_model *model, const nonet_puzzle *puzzle, struct nn_search *search) {
    struct race race = {
        .engine = {.model = model, .digit_count = model->digits, .cell_count = model->cell_count},
        .kernel = kernel,
        .search = search,
        .status = nn_strengthen(model)};
    struct nn_engine *engine = &race.engine;
    engine->is_large_and_plain = model->digits > LARGEST_SMALL_GRID && has_only_units(model);
    nn_digits *root = NULL;
    if (!race.status && (nn_engine_build(engine) || !(race.root = ALLOCATE(root, engine->node_size))))
        race.status = NONET_ENOMEM;
    if (nn_is_racing(&race) && nn_engine_start(engine, puzzle, root)) {
        if (only)
            run_alone(&race, only);
        else
            run(&race);
    }
    free(race.solutions);
    nn_engine_release(engine);
    return race.status;
}
