/* What lasts from call to call. */
#include "session.h"
#include "reply.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

struct session session;

bool succeeds(nonet_status status) {
    if (!session.failure)
        session.failure = status;
    return !status;
}

nonet_status refuse(nonet_status status, const char *reason) {
    snprintf(session.error.message, sizeof session.error.message, "%s", reason);
    return status;
}

const char *const *split_names(char *list, const char *names[MAX_NAMES + 1]) {
    size_t count = 0;
    for (char *name = list ? strtok(list, ",") : NULL; name && count < MAX_NAMES; name = strtok(NULL, ","))
        names[count++] = name;
    names[count] = NULL;
    return names;
}

CALL(start, void) {
    setlocale(LC_CTYPE, "C.UTF-8"); /* Otherwise the iconv of wasi-libc drops every character beyond ASCII. */
    nonet_status status = nonet_solver_new(NULL, &session.solver, NULL);
    return status ? status : nonet_reasoner_new(session.solver, &session.reasoner);
}

/* Comes after each call, with its status. Returns the final one, and after a failure replies with the reason.
 */
CALL(finish, nonet_status status) {
    status = status ? status : session.failure;
    if (status) {
        reply_object(NULL);
        reply_text("message", *session.error.message ? session.error.message : nonet_status_text(status));
        reply_number("line", (double)session.error.line);
        reply_end();
    }
    session.failure = NONET_OK;
    session.error = (nonet_error){0};
    return status;
}

/* Takes nonet's JSON in the standard symbols, with the symbols to show, which may be empty; or else any format,
 * with NULL. */
CALL(load, const char *text, size_t length, const char *symbols, bool is_accepted) {
    nonet_puzzle *puzzle;
    nonet_read_options options = NONET_READ_OPTIONS(.format = symbols ? "json" : NULL, .overlapping = true);
    nonet_status status = nonet_read(text, length, &options, &puzzle, &session.error);
    if (status)
        return status;
    nonet_puzzle_free(session.puzzle);
    session.puzzle = puzzle;
    if (is_accepted)
        nonet_puzzle_accept_reading(puzzle);
    return symbols && *symbols ? nonet_puzzle_set_symbols(puzzle, symbols, &session.error) : NONET_OK;
}
