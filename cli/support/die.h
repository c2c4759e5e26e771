/* The ways in which the program gives up. */
#ifndef NONET_CLI_DIE_H
#define NONET_CLI_DIE_H

#include "base/error.h"
#include "support/status.h"

/* These end the program from any thread, and leave an output file as it was. */
_Noreturn void die(enum status status, const char *format, ...) NN_PRINTF(2);
_Noreturn void die_of_usage(const char *format, ...) NN_PRINTF(1);
_Noreturn void die_of(nonet_status status);

/* For the calls that only the system can make fail. */
static inline void require(nonet_status status) {
    if (status)
        die_of(status);
}

/* For the calls whose other failures the caller deals with. */
static inline void require_memory(nonet_status status) {
    if (status == NONET_ENOMEM)
        die_of(status);
}

/* For the calls that refuse what the user asked for. */
static inline void require_or_refuse(nonet_status status, const nonet_error *error) {
    if (status)
        die(status == NONET_ENOMEM ? STATUS_SYSTEM : STATUS_BAD_INPUT, "%s", error->message);
}

static inline void *allocated(void *memory) {
    if (!memory)
        die_of(NONET_ENOMEM);
    return memory;
}

#endif
