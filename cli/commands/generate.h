/* nonet generate, whose options are also the keys of an order in a book file. */
#ifndef NONET_CLI_GENERATE_H
#define NONET_CLI_GENERATE_H

#include "options/command.h"

/* Its own settings are a struct order_settings. */
extern const struct command generate_command;

#endif
