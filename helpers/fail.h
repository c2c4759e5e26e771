/* How every helper ends when it cannot go on: one line, which nonet passes to the user, and a status. */
#ifndef NONET_HELPERS_FAIL_H
#define NONET_HELPERS_FAIL_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { STATUS_BAD_INPUT = 2, STATUS_SYSTEM = 4 };

__attribute__((format(printf, 2, 3))) static inline _Noreturn void fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _Exit(status);
}

static inline _Noreturn void fail_for_memory(void) { fail(STATUS_SYSTEM, "out of memory"); }

/* `command` is one that would use this helper. */
static inline _Noreturn void fail_by_hand(const char *name, const char *command) {
    fail(STATUS_SYSTEM, "%s is run by nonet; try 'nonet %s'", name, command);
}

static inline void *allocated(void *memory) {
    if (!memory)
        fail_for_memory();
    return memory;
}

#endif
