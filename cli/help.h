/* The parts of --help that the man pages share. */
#ifndef NONET_CLI_HELP_H
#define NONET_CLI_HELP_H

#include "cli.h"

extern const char about_input[], about_status[];

/* The heading under which an option is listed. */
const char *heading_of(const struct option *option);

#endif
