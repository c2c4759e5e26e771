/* What every part of the API shares. Include <nonet/nonet.h> instead of this file. */
#ifndef NONET_BASE_H
#define NONET_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define NONET_API extern "C" __attribute__((visibility("default")))
#else
#define NONET_API __attribute__((visibility("default")))
#endif

#define NONET_VERSION "1.1.0"
#define NONET_VERSION_NUMBER 10100 /* The same, for comparing: 1.2.3 would be 10203. */

/* The version of the library that is running, which may be later than NONET_VERSION. */
NONET_API const char *nonet_version(void);
NONET_API int nonet_version_number(void);

/* Releases a text or a diagnosis that the library has made. Accepts NULL. */
NONET_API void nonet_free(void *memory);

/* The names of one topic in turn, then NULL: "formats", "methods", "rules", "techniques", "levels",
 * "symmetries", "findings", "layouts", or "settable" for what nonet_generate can set. A NULL topic lists the
 * topics. `summary` may be NULL; it receives a line about the name, or NULL if there is none. */
NONET_API const char *nonet_list(const char *topic, size_t index, const char **summary);

typedef enum {
    NONET_OK = 0,
    NONET_MORE = 1,         /* A reader needs more input. */
    NONET_END = 2,          /* A reader has given all its puzzles. */
    NONET_ESYNTAX = 3,      /* The input is not a puzzle. */
    NONET_EINVAL = 4,       /* An argument is out of range, or an unknown name. */
    NONET_ENOMEM = 5,       /* Out of memory. The objects passed in remain usable. */
    NONET_EUNSUPPORTED = 6, /* Well formed, but beyond this call, this format or this processor. */
    NONET_ELIMIT = 7        /* The input is larger than a documented limit. */
} nonet_status;

/* A few words for any status, such as "out of memory". */
NONET_API const char *nonet_status_text(nonet_status status);

/* Why a call failed. The caller owns it, so reporting cannot fail, and it never grows. The wording of a message
 * may change between releases. */
typedef struct {
    uint64_t line, column; /* From 1; 0 where the place is unknown. */
    char message[240];     /* One line of UTF-8, free of control characters. */
} nonet_error;

#endif
