/* Calls to the solver, under the job's timeout and progress bar. */
#ifndef NONET_CLI_SOLVING_H
#define NONET_CLI_SOLVING_H

#include "pipeline/item.h"

extern const struct option_group timeout_option;

bool time_is_up(const struct job *job, double started);
/* A stop callback for an item whose clock is running. */
bool watch_time(void *item);

typedef bool solution_listener(void *context, const uint8_t *digits);

struct watch {
    struct item *item;
    solution_listener *listener;
    void *context;
    nonet_error failure; /* Of nonet-ilp. */
};

/* Options that stop a search when the item's time is up. */
nonet_solve_options watch_item(struct watch *watch, struct item *item);
/* Follows that search, if it used the job's method. A helper that failed costs only this puzzle. */
enum verdict watch_end(struct watch *watch, const nonet_result *result);

/* Solves the chunk's grids into `solutions`, which may be NULL, and returns the highest verdict. */
enum verdict search_grids(struct worker *worker, char *solutions);
/* Searches up to `limit` solutions, unless the batch has done so. */
const struct outcome *search_item(struct item *item, uint64_t limit);
/* The same, and gives each solution to the listener as it is found. */
const struct outcome *list_solutions(struct item *item, uint64_t limit, solution_listener *listener,
                                     void *context);

/* The verdict and its reason, for nonet_free. `minimal` asks for the spare givens too. */
nonet_diagnosis *diagnose_item(struct item *item, bool minimal);

#endif
