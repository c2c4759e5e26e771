/* An order for new puzzles, and the job that makes them, for generate and for a section of a book. */
#ifndef NONET_CLI_ORDER_H
#define NONET_CLI_ORDER_H

#include "pipeline/job.h"

struct order_settings {
    uint64_t count, size, attempts;
    struct seed seed;
    const nonet_level *level;
    struct range rating, clues;
    const struct nn_technique *technique;
    int symmetry; /* An index for symmetry_name. */
    struct rule_settings rules;
    const char *pattern;
    bool with_solution;
};

/* The result for each new puzzle, unless the job has an `answer` of its own. */
struct made {
    const uint8_t *solution; /* NULL if time ran out, and then there is no puzzle. */
    uint64_t seed;
    bool with_solution;
};

/* `own` must outlast it, and `seed` serves if that has none. Dies if the order cannot be met. */
struct order *order_new(const struct settings *settings, const struct order_settings *own, uint64_t seed);
/* Accepts NULL. */
void order_free(struct order *order);
/* The job then makes its puzzles, and takes over its `context`. If it has an `answer`, that gets each one. */
void give_order(struct job *job, struct order *order);

#endif
