/* Resolves a conflict back to the first literal that causes it alone, and then shortens the clause. */
#include "solve/learn/analysis.h"

enum mark { UNMARKED, IN_CLAUSE, FOLLOWS, STANDS_ALONE, CAUSES_ONE, CAUSES_SEVERAL };

static void mark(struct analysis *analysis, literal of, enum mark as) {
    if (!analysis->marks[variable_of(of)])
        analysis->marked[analysis->marked_count++] = variable_of(of);
    analysis->marks[variable_of(of)] = (uint8_t)as;
}

static enum mark mark_of(const struct analysis *analysis, literal of) {
    return analysis->marks[variable_of(of)];
}

static void clear_marks(struct analysis *analysis) {
    while (analysis->marked_count)
        analysis->marks[analysis->marked[--analysis->marked_count]] = UNMARKED;
}

static reason reason_of(const struct formula *formula, literal of) {
    return formula->assignments[variable_of(of)].reason;
}

struct causes {
    const literal *literals;
    uint32_t count;
};

/* The false literals of a reason, without the one that it implied. `room` holds that of a pair. */
static inline struct causes causes_of(const struct formula *formula, reason why, literal *room) {
    if (is_pair(why)) {
        *room = why / 2;
        return (struct causes){room, 1};
    }
    const struct clause *clause = clause_of(formula, why);
    return (struct causes){clause->literals + 1, clause->size - 1};
}

/* ---- Resolving ---- */

/* Returns 1 if the literal is new and of the last level, so that it is yet to be resolved away. A digit placed
 * says far more than one struck, and so counts double. */
static inline uint32_t take_cause(struct analysis *analysis, const struct formula *formula, struct order *order,
                                  literal cause) {
    uint32_t level = level_of(formula, cause);
    if (mark_of(analysis, cause) || !level)
        return 0;
    mark(analysis, cause, IN_CLAUSE);
    nn_order_bump(order, variable_of(cause), analysis->has_only_units && cause & 1 ? 2 : 1);
    if (level == formula->level)
        return 1;
    analysis->clause[analysis->size++] = cause;
    struct level_use *use = &analysis->levels[level];
    *use = (struct level_use){formula->conflicts, use->conflict == formula->conflicts ? use->count + 1 : 1};
    return 0;
}

static void resolve(struct analysis *analysis, struct formula *formula, struct order *order, reason why) {
    analysis->size = 1;
    uint32_t unresolved = take_cause(analysis, formula, order, formula->failed), at = formula->trail_count;
    do {
        literal room;
        struct causes causes = causes_of(formula, why, &room);
        if (!is_pair(why))
            clause_of(formula, why)->last_used = formula->conflicts;
        for (uint32_t i = 0; i < causes.count; i++)
            unresolved += take_cause(analysis, formula, order, causes.literals[i]);
        formula->work += 20 + 6 * causes.count;
        do
            at--;
        while (!mark_of(analysis, formula->trail[at]));
        why = reason_of(formula, formula->trail[at]);
    } while (--unresolved);
    analysis->clause[0] = negated(formula->trail[at]);
}

/* ---- Shortening ---- */

/* Whether the other literals of the clause force this one. That takes another of them on its level. */
static bool follows(struct analysis *analysis, struct formula *formula, literal of, int depth) {
    enum { DEEPEST = 30 };
    struct level_use use = analysis->levels[level_of(formula, of)];
    if (!reason_of(formula, of) || depth > DEEPEST || use.conflict != formula->conflicts ||
        (!depth && use.count < 2))
        return false;
    literal room;
    struct causes causes = causes_of(formula, reason_of(formula, of), &room);
    formula->work += 20;
    for (const literal *cause = causes.literals; cause < causes.literals + causes.count; cause++) {
        if (!mark_of(analysis, *cause) && level_of(formula, *cause))
            mark(analysis, *cause, follows(analysis, formula, *cause, depth + 1) ? FOLLOWS : STANDS_ALONE);
        if (mark_of(analysis, *cause) == STANDS_ALONE)
            return false;
    }
    return true;
}

static void drop_what_follows(struct analysis *analysis, struct formula *formula) {
    uint32_t kept = 1;
    for (uint32_t i = 1; i < analysis->size; i++)
        if (!follows(analysis, formula, analysis->clause[i], 0))
            analysis->clause[kept++] = analysis->clause[i];
    analysis->size = kept;
    clear_marks(analysis);
}

/* Several candidates that one digit has struck give way to that digit, which about halves a clause. The digit
 * is not in the clause yet, or they would have followed from it. */
static void merge_by_cause(struct analysis *analysis, const struct formula *formula) {
    for (uint32_t i = 1; i < analysis->size; i++) {
        reason why = reason_of(formula, analysis->clause[i]);
        if (is_pair(why))
            mark(analysis, why / 2, mark_of(analysis, why / 2) ? CAUSES_SEVERAL : CAUSES_ONE);
    }
    uint32_t kept = 1;
    for (uint32_t i = 1; i < analysis->size; i++) {
        reason why = reason_of(formula, analysis->clause[i]);
        if (!is_pair(why) || mark_of(analysis, why / 2) == CAUSES_ONE) {
            analysis->clause[kept++] = analysis->clause[i];
        } else if (mark_of(analysis, why / 2) == CAUSES_SEVERAL) {
            analysis->clause[kept++] = why / 2;
            mark(analysis, why / 2, IN_CLAUSE);
        }
    }
    analysis->size = kept;
    clear_marks(analysis);
}

uint32_t nn_analyse(struct analysis *analysis, struct formula *formula, struct order *order, reason conflict) {
    resolve(analysis, formula, order, conflict);
    drop_what_follows(analysis, formula);
    if (analysis->has_only_units)
        merge_by_cause(analysis, formula);
    uint32_t glue = 1;
    literal *clause = analysis->clause;
    for (uint32_t i = 1; i < analysis->size; i++) {
        literal at = clause[i];
        struct level_use *use = &analysis->levels[level_of(formula, at)];
        glue += use->count > 0;
        use->count = 0;
        if (level_of(formula, at) > level_of(formula, clause[1])) {
            clause[i] = clause[1];
            clause[1] = at;
        }
    }
    return glue;
}
