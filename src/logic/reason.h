/* What the rest of nonet may use beyond <nonet/logic.h>: the tables of techniques and levels, steps with their
 * figures, and the quick questions that a generator asks. */
#ifndef NN_REASON_H
#define NN_REASON_H

#include "core/step.h"

#include <nonet/logic.h>

/* ---- techniques.c ---- */

enum { NN_MAX_TECHNIQUES = 128 };

/* The puzzles that a technique works on. Each scope lies within the one before. */
enum nn_scope {
    NN_ANY_UNITS, /* Any size and regions, with any further units. */
    NN_NINE,      /* 9x9 with the usual boxes. Further units do no harm, but play no part in the pattern. */
    NN_CLASSIC
};

struct hunt;

/* One finder serves a family. What `order` and `variant` mean is up to the finder. */
struct nn_pattern {
    bool (*find)(struct hunt *hunt);
    int order;
    unsigned variant;
};

struct nn_technique {
    const char *name; /* Stable: appears in options and JSON. */
    const char *title, *summary;
    struct nn_pattern pattern;
    enum nn_scope scope;
    /* An explanation passes it over: it is slow to find, hard to follow, or another view of a listed one. */
    bool on_request;
};

/* The techniques in turn, easiest first, then NULL. */
const struct nn_technique *nn_technique_at(size_t index);
/* NULL if there is none of that name, as for "mistake". */
const struct nn_technique *nn_find_technique(const char *name);
size_t nn_technique_index(const struct nn_technique *technique);
/* Whether it is a full house, a hidden single or a naked single. */
bool nn_is_single(const struct nn_technique *technique);

/* ---- explain.c and hint.c ---- */

struct nn_logic_options {
    bool (*stop)(void *context, int steps);
    /* Every step has a `figure`, `text`, `title` and `nudge`. The position keeps its candidates. */
    nn_step_listener *listener;
    void *context;

    /* The caller has proved that the position has one solution, so the proof is skipped. */
    bool is_unique;
    bool announces_start; /* First give a step of the kind NN_START, with the position as it stands. */
    const bool *without;  /* Optional: for each technique's index, whether to leave it out. */

    /* For a hint. With either of these, each step applies to the position as given, and there may be none. */
    const struct nn_technique *technique; /* Use only this one. */
    bool all;                             /* Every instance; of several with the same effects, the simplest. */

    int ceiling; /* For a rating, in tenths: give up as soon as it is known to be higher. 0 for none. */
};

/* As in the public header. After a stop, or NONET_EUNSUPPORTED, the steps given so far still hold. */
nonet_status nn_explain(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                        const struct nn_logic_options *options, nonet_verdict *verdict, nonet_error *error);
nonet_status nn_hint(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                     const struct nn_logic_options *options, nonet_verdict *verdict, nonet_error *error);

/* Whether to draw a step with the candidates. Not a mistake, nor a first single that comes straight from the
 * placed digits: it is easier to see without them, and they would give other answers away. */
bool nn_needs_candidates(const struct nn_step *step, const nonet_puzzle *puzzle, bool is_first);

enum nn_need {
    NN_NEEDLESS,    /* The easier techniques finish the puzzle, or this one is of no use where they end. */
    NN_NEEDED,      /* It gives a step where the easier ones give none, but harder ones are needed too. */
    NN_NEEDED_LAST, /* The same, and nothing harder is needed. */
};

/* Solves with the techniques up to this one, easiest first and without words. The need is NN_NEEDLESS for a
 * puzzle that is not unique or is outside the technique's scope, and after a stop. */
nonet_status nn_needs(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                      const struct nn_technique *technique, const struct nn_logic_options *options,
                      enum nn_need *need);

/* ---- rate.c ---- */

enum { NN_UNRATABLE = 200 }; /* The scale's own rating for a puzzle that its techniques cannot finish. */

struct nn_level {
    const char *name;
    int lowest, highest; /* Ratings, in tenths. */
};

/* The levels in turn, easiest first, then NULL. */
const struct nn_level *nn_level_at(size_t index);
const struct nn_level *nn_level_of(int rating);
/* The first rating from `lowest` up that a puzzle of this size and these rules can have, or 0. */
int nn_next_rating(int lowest, const nonet_puzzle *blank);
/* The least rating of a technique's steps, or 0 if the scale has no rung of that name. */
int nn_rating_of(const struct nn_technique *technique);
/* A subset or fish that takes more than half of a unit has a smaller one for its complement. */
static inline bool nn_suits_size(const struct nn_pattern *pattern, int size) {
    return 2 * pattern->order <= size;
}
/* Whether it is plain that easier techniques finish every puzzle of this rating or less. */
bool nn_is_beyond(const struct nn_technique *technique, int rating);

/* As nonet_rate. A rating above the ceiling is only a lower bound. A puzzle that is not classic is rated by
 * singles, intersections, subsets and plain fish; with a ceiling, one that they cannot finish is NN_UNRATABLE
 * rather than NONET_EUNSUPPORTED. A classic puzzle allocates nothing once the reasoner is warm. */
nonet_status nn_rate(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                     const struct nn_logic_options *options, nonet_rating *rating, nonet_error *error);

#endif
