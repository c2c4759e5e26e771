/* The table of commands. */
#ifndef NONET_CLI_TABLE_H
#define NONET_CLI_TABLE_H

#include "options/command.h"

/* The commands that serve one purpose, which --help and the manual list together. */
struct command_group {
    const char *purpose;
    const struct command *commands[8]; /* Up to the first NULL. */
};

/* The groups in turn, then NULL. */
const struct command_group *command_group_at(size_t index);

/* The commands of all groups in turn, then NULL. */
const struct command *command_at(size_t index);

#endif
