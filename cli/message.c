/* Messages for standard error, and the ways in which the program gives up. */
#include "cli.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static enum when color; /* Set once, before there are threads. */

static const struct {
    const char *plain, *painted;
} labels[] = {
    [SEVERITY_NOTE] = {"note:", PAINT("1;36") "note:" PAINT("")},
    [SEVERITY_WARNING] = {"warning:", PAINT("1;35") "warning:" PAINT("")},
    [SEVERITY_ERROR] = {"error:", PAINT("1;31") "error:" PAINT("")},
};

void messages_set_color(enum when when) { color = when; }

static const char *label(enum severity severity) {
    return terminal_wants_color(STDERR_FILENO, color) ? labels[severity].painted : labels[severity].plain;
}

void put_message(struct nn_text *text, const char *source, enum severity severity, const nonet_error *message) {
    nn_put_printable(text, source);
    if (message->line)
        nn_put_format(text, ":%" PRIu64, message->line);
    if (message->line && message->column)
        nn_put_format(text, ":%" PRIu64, message->column);
    nn_put_format(text, ": %s %s\n", label(severity), message->message);
}

void show_message(const char *source, enum severity severity, const char *words) {
    nonet_error message;
    nn_fail(&message, NONET_OK, "%s", words);
    struct nn_text text = {0};
    put_message(&text, source, severity, &message);
    write_all(STDERR_FILENO, string_of(&text), text.length);
    nn_text_free(&text);
}

/* Allocates nothing, since memory may be what ran out. Other threads may be blocked in a read or a long search,
 * so nothing waits for them. */
__attribute__((format(printf, 3, 0))) static _Noreturn void last_words(enum status status, const char *advice,
                                                                       const char *format, va_list arguments) {
    static pthread_mutex_t only_one = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&only_one);
    output_discard();
    progress_erase();
    screen_restore();

    char words[1024], line[sizeof words + 200];
    vsnprintf(words, sizeof words, format, arguments);
    for (char *at = words; *at; at += nn_printable_length(at))
        if (!nn_printable_length(at))
            *at = '?';
    int length = snprintf(line, sizeof line, "nonet: %s %s\n%s", label(SEVERITY_ERROR), words, advice);
    write_all(STDERR_FILENO, line, (size_t)length);
    _exit((int)status);
}

void die(enum status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    last_words(status, "", format, arguments);
}

void die_of_usage(const struct command *command, const char *format, ...) {
    char advice[80];
    snprintf(advice, sizeof advice, "Try 'nonet %s%s--help'.\n", command ? command->name : "",
             command ? " " : "");
    va_list arguments;
    va_start(arguments, format);
    last_words(STATUS_BAD_INPUT, advice, format, arguments);
}

void die_of(nonet_status status) { die(STATUS_SYSTEM, "%s", nonet_status_text(status)); }
