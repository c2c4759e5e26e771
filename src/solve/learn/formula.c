/* Keeps the clauses, and propagates them. */
#include "solve/learn/formula.h"
#include "base/array.h"
#include "solve/learn/ranks.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_WORDS = sizeof(struct clause) / sizeof(uint32_t), FIRST_PLACE = 1 };

/* ---- Memory ---- */

void *nn_lengthen(struct formula *formula, void *array, size_t had, size_t length, size_t size) {
    char *longer = formula->out_of_memory ? NULL : realloc(array, length * size);
    if (!longer) {
        formula->out_of_memory = true;
        return array;
    }
    memset(longer + had * size, 0, (length - had) * size);
    return longer;
}

void nn_formula_make_room(struct formula *formula, size_t variables) {
    size_t had = formula->variable_capacity;
    LENGTHEN(formula, formula->values, 2 * had, 2 * variables);
    LENGTHEN(formula, formula->lists, 2 * had, 2 * variables);
    LENGTHEN(formula, formula->assignments, had, variables);
    LENGTHEN(formula, formula->trail, had, variables);
    if (!formula->out_of_memory)
        formula->variable_capacity = variables;
}

void nn_formula_release(struct formula *formula) {
    for (size_t i = 0; i < 2 * formula->variable_capacity; i++) {
        free(formula->lists[i].partners);
        free(formula->lists[i].watches);
    }
    free(formula->values);
    free(formula->lists);
    free(formula->assignments);
    free(formula->trail);
    free(formula->store);
}

/* Makes room for more elements in an array that grows. False if that fails. */
#define RESERVE(formula, array, capacity, needed)                                                              \
    ((needed) <= (capacity) ||                                                                                 \
     ((array) = grown(formula, array, &(capacity), needed, sizeof *(array)), (needed) <= (capacity)))

static void *grown(struct formula *formula, void *array, size_t *capacity, size_t needed, size_t size) {
    void *larger = nn_grow(array, capacity, needed, size);
    formula->out_of_memory |= !larger;
    return larger ? larger : array;
}

/* ---- Adding ---- */

static void add_partner(struct formula *formula, literal of, literal partner) {
    struct lists *lists = &formula->lists[of];
    if (RESERVE(formula, lists->partners, lists->partner_capacity, lists->partner_count + 1))
        lists->partners[lists->partner_count++] = partner;
}

static inline void add_watch(struct formula *formula, literal watched, literal blocker, reason clause) {
    struct lists *lists = &formula->lists[watched];
    if (RESERVE(formula, lists->watches, lists->watch_capacity, lists->watch_count + 1))
        lists->watches[lists->watch_count++] = (struct watch){blocker, clause};
}

static void watch_clause(struct formula *formula, reason why) {
    const literal *literals = clause_of(formula, why)->literals;
    add_watch(formula, literals[0], literals[1], why);
    add_watch(formula, literals[1], literals[0], why);
}

reason nn_formula_add(struct formula *formula, const literal *literals, uint32_t size, uint32_t glue) {
    formula->work += 30 + 4 * size;
    if (size == 2) {
        add_partner(formula, literals[0], literals[1]);
        add_partner(formula, literals[1], literals[0]);
        return 2 * literals[1] + 1;
    }
    size_t place = formula->store_used ? formula->store_used : FIRST_PLACE, end = place + HEADER_WORDS + size;
    formula->out_of_memory |= end > INT32_MAX / sizeof *formula->store;
    if (formula->out_of_memory || !RESERVE(formula, formula->store, formula->store_capacity, end))
        return NO_REASON;
    formula->store_used = end;
    reason why = 2 * (reason)place;
    struct clause *clause = clause_of(formula, why);
    *clause = (struct clause){size, 2, glue, formula->conflicts};
    memcpy(clause->literals, literals, size * sizeof *literals);
    watch_clause(formula, why);
    return why;
}

/* ---- Propagation ---- */

static inline reason follow_pairs(struct formula *formula, literal made_false) {
    const struct lists *lists = &formula->lists[made_false];
    const literal *partners = lists->partners;
    const int8_t *values = formula->values;
    size_t count = lists->partner_count;
    formula->work += 10 + 2 * count;
    for (size_t i = 0; i < count; i++) {
        if (values[partners[i]] > 0)
            continue;
        if (values[partners[i]] < 0) {
            formula->failed = partners[i];
            return 2 * made_false + 1;
        }
        nn_assign(formula, partners[i], 2 * made_false + 1);
    }
    return NO_REASON;
}

/* Where the clause has a literal that is neither watched nor false, or 0. */
static inline uint32_t find_unwatched(const int8_t *values, struct clause *clause) {
    for (uint32_t i = clause->resume; i < clause->size; i++)
        if (values[clause->literals[i]] >= 0)
            return clause->resume = i;
    for (uint32_t i = 2; i < clause->resume; i++)
        if (values[clause->literals[i]] >= 0)
            return clause->resume = i;
    return 0;
}

static inline reason follow_watches(struct formula *formula, literal made_false) {
    struct lists *lists = &formula->lists[made_false];
    const int8_t *values = formula->values;
    struct watch *watches = lists->watches;
    size_t count = lists->watch_count, kept = 0, next = 0, fetched = 0;
    reason conflict = NO_REASON;
    while (next < count) {
        struct watch watch = watches[kept++] = watches[next++];
        if (values[watch.blocker] > 0)
            continue;
        fetched++;
        struct clause *clause = clause_of(formula, watch.clause);
        literal *literals = clause->literals, other = literals[0] ^ literals[1] ^ made_false;
        if (values[other] > 0) {
            watches[kept - 1].blocker = other;
            continue;
        }
        uint32_t found = find_unwatched(values, clause);
        if (found && values[literals[found]] > 0) {
            watches[kept - 1].blocker = literals[found];
            continue;
        }
        literals[0] = other;
        literals[1] = found ? literals[found] : made_false;
        if (found) {
            literals[found] = made_false;
            add_watch(formula, literals[1], other, watch.clause);
            kept--;
        } else if (!values[other]) {
            nn_assign(formula, other, watch.clause);
        } else {
            formula->failed = other;
            conflict = watch.clause;
            break;
        }
    }
    while (next < count)
        watches[kept++] = watches[next++];
    lists->watch_count = kept;
    formula->work += 10 + 2 * count + 20 * fetched;
    return conflict;
}

reason nn_formula_propagate(struct formula *formula) {
    reason conflict = NO_REASON;
    while (!conflict && formula->clauses_done < formula->trail_count)
        conflict = formula->pairs_done < formula->trail_count
                       ? follow_pairs(formula, negated(formula->trail[formula->pairs_done++]))
                       : follow_watches(formula, negated(formula->trail[formula->clauses_done++]));
    return conflict;
}

/* ---- Forgetting ---- */

static reason after(const struct formula *formula, reason why) {
    return why + 2 * (HEADER_WORDS + clause_of(formula, why)->size);
}

static bool is_reason(const struct formula *formula, reason why) {
    literal first = clause_of(formula, why)->literals[0];
    return formula->values[first] > 0 && formula->assignments[variable_of(first)].reason == why;
}

/* A clause is the less likely to help again the more levels it spans, and the longer it has lain idle. */
static int rank_of(const struct formula *formula, const struct clause *clause) {
    uint64_t glue = clause->glue < 1000 ? clause->glue : 1000, idle = formula->conflicts - clause->last_used;
    return rank_of_doubt((idle + 100) * glue * glue);
}

static int median_rank(const struct formula *formula) {
    struct ranks ranks = {0};
    for (reason why = 2 * FIRST_PLACE; why < 2 * formula->store_used; why = after(formula, why))
        if (clause_of(formula, why)->glue)
            count_rank(&ranks, rank_of(formula, clause_of(formula, why)));
    return median_of(&ranks);
}

void nn_formula_forget(struct formula *formula) {
    int worst_kept = median_rank(formula);
    for (size_t i = 0; i < 2 * (size_t)formula->variable_count; i++)
        formula->lists[i].watch_count = 0;
    reason to = 2 * FIRST_PLACE;
    for (reason from = to, next; from < 2 * formula->store_used; from = next) {
        const struct clause *clause = clause_of(formula, from);
        next = after(formula, from);
        if (is_reason(formula, from))
            formula->assignments[variable_of(clause->literals[0])].reason = to;
        else if (clause->glue && rank_of(formula, clause) > worst_kept)
            continue;
        memmove(clause_of(formula, to), clause, (next - from) / 2 * sizeof *formula->store);
        watch_clause(formula, to);
        to += next - from;
    }
    formula->work += formula->store_used;
    formula->store_used = formula->store_used ? to / 2 : 0;
}
