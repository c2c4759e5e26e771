/* Man pages and completions, made at build time from the command line's tables. Each writer prints its file to
 * standard output. */
#ifndef NONET_DESCRIBE_H
#define NONET_DESCRIBE_H

#include "help.h"

#include <stdio.h>

/* ---- tables.c ---- */

/* The options that a command takes, in turn, then NULL. */
const struct option *option_of(const struct command *command, size_t index);

/* What a shell can offer for the value of an option, or for an operand. */
struct offer {
    enum { OFFER_NOTHING, OFFER_FILE, OFFER_WORD, OFFER_LIST } kind; /* A list is words parted by commas. */
    char words[4096];                                                /* Parted by spaces. None needs quoting. */
};

/* The parser knows some of an option's choices only so that the command can say why it refuses them. */
bool is_of_use(const struct command *command, const struct option *option, const char *name);
struct offer offer_for_value(const struct command *command, const struct option *option);
struct offer offer_for_operand(const struct command *command);

/* For tools/interface.py: a line for each command's operands, and one for each of its options. */
void write_tables(void);

/* ---- man.c ---- */

/* For one command, or for the program if `command` is NULL. */
void write_man_page(const struct command *command);

/* ---- completion.c ---- */

void write_bash_completion(void);
void write_zsh_completion(void);
void write_fish_completion(void);

#endif
