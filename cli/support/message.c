/* Messages for standard error. */
#include "support/message.h"
#include "base/error.h"
#include "support/files.h"

#include <inttypes.h>
#include <unistd.h>

static enum when color;
static const char *command;

static const struct {
    const char *plain, *painted;
} labels[] = {
    [SEVERITY_NOTE] = {"note:", PAINT("1;36") "note:" PAINT("")},
    [SEVERITY_WARNING] = {"warning:", PAINT("1;35") "warning:" PAINT("")},
    [SEVERITY_ERROR] = {"error:", PAINT("1;31") "error:" PAINT("")},
};

void messages_set_color(enum when when) { color = when; }
void messages_set_command(const char *name) { command = name; }
const char *running_command(void) { return command; }

const char *severity_label(enum severity severity) {
    return terminal_wants_color(STDERR_FILENO, color) ? labels[severity].painted : labels[severity].plain;
}

void put_message(struct nn_text *text, const char *source, int page, enum severity severity,
                 const nonet_error *message) {
    nn_put_printable(text, source);
    if (message->line)
        nn_put_format(text, ":%" PRIu64, message->line);
    if (message->line && message->column)
        nn_put_format(text, ":%" PRIu64, message->column);
    nn_put_format(text, ": %s ", severity_label(severity));
    if (page)
        nn_put_format(text, "page %d: ", page);
    nn_put_format(text, "%s\n", message->message);
}

void show_message(const char *source, enum severity severity, const char *words) {
    nonet_error message;
    nn_fail(&message, NONET_OK, "%s", words);
    struct nn_text text = {0};
    put_message(&text, source, 0, severity, &message);
    write_all(STDERR_FILENO, text.bytes, text.length);
    nn_text_free(&text);
}
