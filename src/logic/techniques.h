/* The table of techniques. */
#ifndef NN_LOGIC_TECHNIQUES_H
#define NN_LOGIC_TECHNIQUES_H

#include "base/error.h"
#include "logic/pattern.h"

#include <stddef.h>

enum { NN_MAX_TECHNIQUES = 192 };

enum nn_trait {
    /* An explanation passes it over: it is slow to find, hard to follow, or another view of a listed one. */
    NN_ON_REQUEST = 1,
    /* The path of every step passes it over. */
    NN_SHORTCUT = 2,
    /* It is clearly harder than those before. Up to the next such, all are of like difficulty. */
    NN_STEP_UP = 4
};

struct nn_technique {
    const char *name; /* Stable: appears in options and JSON. */
    const char *title, *summary;
    struct nn_pattern pattern;
    enum nn_scope scope;
    unsigned traits;
};

/* The techniques in turn, easiest first, then NULL. */
const struct nn_technique *nn_technique_at(size_t index);
/* NULL if there is none of that name, as for "mistake". */
const struct nn_technique *nn_find_technique(const char *name);
/* The same for a name from the caller, which may be NULL for no technique. An unknown one is NONET_EINVAL. */
nonet_status nn_take_technique(const char *name, const struct nn_technique **technique, nonet_error *error);
size_t nn_technique_index(const struct nn_technique *technique);
/* What to look for on a board of this scope: the technique's own pattern, or its twin for any rules. NULL if
 * the technique does not work there. */
const struct nn_pattern *nn_pattern_for(const struct nn_technique *technique, enum nn_scope scope);
/* Such as "classic 9x9 puzzles". */
const char *nn_scope_words(enum nn_scope scope);

/* Whether it is a forcing chain of Sudoku Explainer's scale. */
bool nn_is_classic_forcing(const struct nn_technique *technique);
/* Whether it is a forcing chain or a trial of any kind. */
bool nn_is_by_assumption(const struct nn_technique *technique);
/* The first technique that comes after all the singles. */
const struct nn_technique *nn_after_singles(void);
/* Whether it is a full house, a hidden single or a naked single. */
bool nn_is_single(const struct nn_technique *technique);

#endif
