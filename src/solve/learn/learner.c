/* The search of clause learning: decide, propagate, and after a conflict learn a clause and jump back. */
#include "solve/learn/learner.h"
#include "solve/learn/analysis.h"

#include <stdlib.h>

/* In conflicts. */
enum { RESTART_UNIT = 1024, FIRST_FORGETTING = 2000, FORGETTING_DELAY = 10 };

struct learner {
    struct formula formula;
    struct order order;
    struct analysis analysis; /* Its clause also holds one that is being added. */
    uint32_t *level_starts;   /* On the trail. */
    uint8_t *was_true;        /* For each variable: its last value, which a decision gives it again. */
    bool is_satisfied;        /* Of the clause that is being added. */
    bool is_refuted;

    uint32_t restarts, since_restart, forgettings, since_forgetting;
    uint64_t next_question;
    int (*should_stop)(void *data);
    void *data;
};

static void jump_back(struct learner *learner, uint32_t level) {
    struct formula *formula = &learner->formula;
    if (level >= formula->level)
        return;
    uint32_t start = learner->level_starts[level + 1];
    for (uint32_t i = start; i < formula->trail_count; i++) {
        literal undone = formula->trail[i];
        formula->values[undone] = formula->values[negated(undone)] = 0;
        learner->was_true[variable_of(undone)] = !(undone & 1);
        nn_order_insert(&learner->order, variable_of(undone));
    }
    formula->trail_count = formula->pairs_done = formula->clauses_done = start;
    formula->level = level;
}

static void learn(struct learner *learner, reason conflict) {
    struct formula *formula = &learner->formula;
    struct analysis *learnt = &learner->analysis;
    formula->conflicts++;
    uint32_t glue = nn_analyse(learnt, formula, &learner->order, conflict);
    bool is_unit = learnt->size == 1;
    jump_back(learner, is_unit ? 0 : level_of(formula, learnt->clause[1]));
    nn_assign(formula, learnt->clause[0],
              is_unit ? NO_REASON : nn_formula_add(formula, learnt->clause, learnt->size, glue));
    learnt->size = 0;
    nn_order_age(&learner->order, formula->variable_count);
}

/* ---- The search ---- */

/* 1, 1, 2, 1, 1, 2, 4, ... from n = 1. */
static uint32_t luby(uint32_t n) {
    while (n & (n + 1))
        n -= (1U << (31 - __builtin_clz(n))) - 1;
    return (n + 1) / 2;
}

static void tidy_up(struct learner *learner) {
    if (++learner->since_restart / RESTART_UNIT >= luby(learner->restarts + 1)) {
        jump_back(learner, 0);
        learner->restarts++;
        learner->since_restart = 0;
    }
    if (++learner->since_forgetting >= FIRST_FORGETTING + FORGETTING_DELAY * learner->forgettings) {
        nn_formula_forget(&learner->formula);
        learner->forgettings++;
        learner->since_forgetting = 0;
    }
}

/* False if every variable has a value. */
static bool decide(struct learner *learner) {
    struct formula *formula = &learner->formula;
    struct order *order = &learner->order;
    for (; order->count && formula->values[2 * order->heap[1]]; formula->work += 40)
        nn_order_drop_first(order);
    if (!order->count)
        return false;
    uint32_t variable = order->heap[1];
    learner->level_starts[++formula->level] = formula->trail_count;
    nn_assign(formula, 2 * variable + !learner->was_true[variable], NO_REASON);
    return true;
}

static bool must_stop(struct learner *learner) {
    for (; learner->formula.work >= learner->next_question; learner->next_question += NN_WORK_BETWEEN_QUESTIONS)
        if (learner->should_stop && learner->should_stop(learner->data))
            return true;
    return false;
}

static int solve(void *handle) {
    struct learner *learner = handle;
    struct formula *formula = &learner->formula;
    while (!formula->out_of_memory && !learner->is_refuted) {
        reason conflict = nn_formula_propagate(formula);
        if (formula->out_of_memory)
            break;
        if (conflict && !formula->level) {
            learner->is_refuted = true;
        } else if (conflict) {
            learn(learner, conflict);
            tidy_up(learner);
        } else if (must_stop(learner)) {
            return NONET_IPASIR_INTERRUPTED;
        } else if (!decide(learner)) {
            return NONET_IPASIR_SATISFIABLE;
        }
    }
    return formula->out_of_memory ? NONET_IPASIR_NO_MEMORY : NONET_IPASIR_UNSATISFIABLE;
}

/* ---- The rest of IPASIR ---- */

static void *init(void) {
    struct learner *learner = calloc(1, sizeof *learner);
    if (learner)
        learner->order.bump = 1;
    return learner;
}

static void *init_for_units(void) {
    struct learner *learner = init();
    if (learner)
        learner->analysis.has_only_units = true;
    return learner;
}

static void release(void *handle) {
    struct learner *learner = handle;
    nn_formula_release(&learner->formula);
    free(learner->order.variables);
    free(learner->order.heap);
    free(learner->level_starts);
    free(learner->analysis.levels);
    free(learner->was_true);
    free(learner->analysis.marks);
    free(learner->analysis.marked);
    free(learner->analysis.clause);
    free(learner);
}

static void meet_variable(struct learner *learner, uint32_t variable) {
    struct formula *formula = &learner->formula;
    size_t had = formula->variable_capacity, room = 2 * (size_t)variable + 1024;
    if (variable >= had) {
        LENGTHEN(formula, learner->order.variables, had, room);
        LENGTHEN(formula, learner->order.heap, had, room);
        LENGTHEN(formula, learner->level_starts, had, room);
        LENGTHEN(formula, learner->analysis.levels, had, room);
        LENGTHEN(formula, learner->was_true, had, room);
        LENGTHEN(formula, learner->analysis.marks, had, room);
        LENGTHEN(formula, learner->analysis.marked, had, room);
        LENGTHEN(formula, learner->analysis.clause, had, room);
        nn_formula_make_room(formula, room);
    }
    for (; !formula->out_of_memory && formula->variable_count <= variable; formula->variable_count++)
        if (formula->variable_count)
            nn_order_insert(&learner->order, formula->variable_count);
}

static literal from_ipasir(int32_t theirs) { return 2 * (literal)abs(theirs) + (theirs < 0); }

static void end_clause(struct learner *learner) {
    for (uint32_t i = 0; i < learner->analysis.size; i++)
        learner->analysis.marks[variable_of(learner->analysis.clause[i])] = 0;
    if (learner->is_satisfied)
        learner->is_satisfied = false;
    else if (learner->analysis.size > 1)
        nn_formula_add(&learner->formula, learner->analysis.clause, learner->analysis.size, 0);
    else if (learner->analysis.size)
        nn_assign(&learner->formula, learner->analysis.clause[0], NO_REASON);
    else
        learner->is_refuted = true;
    learner->analysis.size = 0;
}

/* Until the clause ends, a variable's mark says with which sign it is there. */
static void add(void *handle, int32_t theirs) {
    struct learner *learner = handle;
    literal added = from_ipasir(theirs);
    meet_variable(learner, variable_of(added));
    if (learner->formula.out_of_memory)
        return;
    jump_back(learner, 0);
    uint8_t *seen = &learner->analysis.marks[variable_of(added)], sign = 1 + (added & 1);
    if (!theirs) {
        end_clause(learner);
    } else if (learner->formula.values[added] > 0 || (*seen && *seen != sign)) {
        learner->is_satisfied = true;
    } else if (!learner->formula.values[added] && !*seen) {
        *seen = sign;
        learner->analysis.clause[learner->analysis.size++] = added;
    }
}

static int32_t val(void *handle, int32_t theirs) {
    const struct formula *formula = &((struct learner *)handle)->formula;
    literal asked = from_ipasir(theirs);
    return variable_of(asked) < formula->variable_count && formula->values[asked] > 0 ? theirs : -theirs;
}

static void set_terminate(void *handle, void *data, int (*should_stop)(void *data)) {
    struct learner *learner = handle;
    learner->should_stop = should_stop;
    learner->data = data;
}

const nonet_ipasir nn_learner = {sizeof nn_learner, init, release, add, solve, val, set_terminate};
const nonet_ipasir nn_learner_for_units = {sizeof nn_learner, init_for_units, release, add, solve, val,
                                           set_terminate};
