/* Clauses, a partial assignment, and unit propagation between them.
 *
 * A literal is twice its variable, plus one if it is negated. Most clauses of a Sudoku say that two candidates
 * exclude each other, so those of two literals are plain lists, and are followed first. A longer clause watches
 * its first two literals, and is looked at only when one of them turns false. */
#ifndef NN_SOLVE_LEARN_FORMULA_H
#define NN_SOLVE_LEARN_FORMULA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t literal;

struct clause {
    uint32_t size, resume; /* The search for a new watch goes on from where the last one ended. */
    uint32_t glue;         /* How many levels it spanned when it was learnt; 0 for a clause of the problem. */
    uint32_t last_used;    /* The number of conflicts then. */
    literal literals[];
};

/* Why a literal is true: twice the place of a long clause, or twice the other literal of a pair plus one. */
typedef uint32_t reason;
enum { NO_REASON = 0 };

struct watch {
    literal blocker; /* While this is true, the clause need not be fetched. */
    reason clause;
};

/* What to visit when a literal turns false. */
struct lists {
    literal *partners;
    struct watch *watches;
    size_t partner_count, partner_capacity, watch_count, watch_capacity;
};

struct assignment {
    uint32_t level;
    reason reason;
};

struct formula {
    uint32_t variable_count;
    size_t variable_capacity;
    int8_t *values;                 /* For each literal: 1 if true, -1 if false, 0 if open. */
    struct lists *lists;            /* For each literal. */
    struct assignment *assignments; /* For each variable. */

    uint32_t *store; /* The long clauses, end to end. */
    size_t store_used, store_capacity;

    literal *trail; /* The true literals, in order. */
    uint32_t trail_count, pairs_done, clauses_done, level;

    uint32_t conflicts;
    literal failed;     /* After a conflict: the literal that its reason demands, but which is false. */
    uint64_t work;      /* In about nanoseconds. */
    bool out_of_memory; /* Sticky. */
};

static inline literal negated(literal of) { return of ^ 1; }
static inline uint32_t variable_of(literal of) { return of / 2; }
static inline bool is_pair(reason why) { return why & 1; }
static inline struct clause *clause_of(const struct formula *formula, reason why) {
    return (struct clause *)(formula->store + why / 2);
}

static inline uint32_t level_of(const struct formula *formula, literal of) {
    return formula->assignments[variable_of(of)].level;
}

static inline void nn_assign(struct formula *formula, literal made_true, reason why) {
    formula->values[made_true] = 1;
    formula->values[negated(made_true)] = -1;
    formula->assignments[variable_of(made_true)] = (struct assignment){formula->level, why};
    formula->trail[formula->trail_count++] = made_true;
}

/* Gives an array of `had` elements a new length, and zeroes the new ones. On failure it stays as it was. */
void *nn_lengthen(struct formula *formula, void *array, size_t had, size_t length, size_t size);
#define LENGTHEN(formula, array, had, length)                                                                  \
    ((array) = nn_lengthen(formula, array, had, length, sizeof *(array)))
void nn_formula_make_room(struct formula *formula, size_t variables);
void nn_formula_release(struct formula *formula);

/* Adds a clause of two literals or more, and returns it as the reason for the first. */
reason nn_formula_add(struct formula *formula, const literal *literals, uint32_t size, uint32_t glue);
/* Returns a clause that has become false, or NO_REASON. */
reason nn_formula_propagate(struct formula *formula);
/* Drops about half of the learnt clauses. */
void nn_formula_forget(struct formula *formula);

#endif
