/* The shared options that a command may list. Each group is declared with the part that obeys it. */
#ifndef NONET_CLI_OPTIONS_H
#define NONET_CLI_OPTIONS_H

#include "options/command.h"
#include "pipeline/admission.h"
#include "pipeline/input_options.h"
#include "pipeline/present/kept.h"
#include "pipeline/present/line.h"
#include "pipeline/shard.h"
#include "pipeline/solver.h"
#include "pipeline/solving.h"
#include "pipeline/style.h"
#include "pipeline/threads.h"

/* Those of a command that gives an answer to each puzzle of its input. */
#define ANSWERING_OPTIONS                                                                                      \
    &with_puzzle_option, &lossy_option, &shard_option, &threads_option, &input_options, &output_options,       \
        &timeout_option

#endif
