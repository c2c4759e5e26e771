/* The threads of a job. */
#ifndef NONET_CLI_THREADS_H
#define NONET_CLI_THREADS_H

#include "pipeline/totals.h"

extern const struct option_group threads_option;

/* As many as were asked for, or else one for each CPU that the program may use. */
int thread_limit(const struct settings *settings);
/* Runs workers until the inputs end, and adds up their totals. */
struct totals run_threads(const struct job *job);

#endif
