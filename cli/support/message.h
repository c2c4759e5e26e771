/* Messages for standard error. */
#ifndef NONET_CLI_MESSAGE_H
#define NONET_CLI_MESSAGE_H

#include "base/text.h"
#include "support/tty.h"

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

/* These are set before there are threads. */
void messages_set_color(enum when when);
void messages_set_command(const char *name);
/* The name of the command that is running, or NULL. */
const char *running_command(void);

/* Such as "error:", in colour if that is wanted. */
const char *severity_label(enum severity severity);
/* "SOURCE:LINE:COLUMN: error: ...", with as much of the place as there is. The page is that of a PDF file, or
 * 0. */
void put_message(struct nn_text *text, const char *source, int page, enum severity severity,
                 const nonet_error *message);
/* The same, straight to standard error, for a message about a whole file. */
void show_message(const char *source, enum severity severity, const char *words);

#endif
