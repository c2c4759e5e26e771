/* Calls to the reasoner, under the job's timeout and progress bar. */
#ifndef NONET_CLI_REASONING_H
#define NONET_CLI_REASONING_H

#include "logic/options.h"
#include "pipeline/item.h"

/* One call for one item. */
struct reasoning {
    struct item *item;
    nn_step_listener *listener; /* Optional. It is given the start, and then each step. */
    void *context;
    nonet_error error; /* For the call to fill. */
};

/* Makes the worker's reasoner if need be, and gives the options for the call. */
struct nn_logic_options reasoning_begin(struct reasoning *reasoning);
/* The verdict that the call's status stands for. Reports what is not supported, and dies if the
 * system failed. */
enum verdict reasoning_end(const struct reasoning *reasoning, nonet_status status, nonet_verdict verdict);

/* For a puzzle that is known to be unique. The rating has no level if the techniques or the time run out.
 * `ceiling` is that of the reasoner's options, or 0. */
nonet_rating rate_unique_item(struct item *item, int ceiling);

#endif
