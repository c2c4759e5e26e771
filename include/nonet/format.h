/* Bytes to puzzles and back. Include <nonet/nonet.h> instead of this file. See docs/formats.md. */
#ifndef NONET_FORMAT_H
#define NONET_FORMAT_H

#include "puzzle.h"

typedef enum {
    NONET_MARKS_AS_FORMAT = 0,     /* Pencil marks restrict a cell if the format states all candidates. */
    NONET_MARKS_AS_CANDIDATES = 1, /* They always do. */
    NONET_MARKS_AS_NOTES = 2       /* They never do. */
} nonet_marks;

typedef struct {
    size_t size;
    const char *format;        /* A name such as "line" or "json". Default: found from the content. */
    int box_rows, box_columns; /* Default: as stated or drawn, else as near a square as can be, and wide. */
    nonet_marks marks;
} nonet_read_options;
#define NONET_READ_OPTIONS(...) ((nonet_read_options){.size = sizeof(nonet_read_options), __VA_ARGS__})

/* Reads text that holds exactly one puzzle; none or several are NONET_ESYNTAX. Only a reader gives warnings.
 * The text needs no NUL. */
NONET_API nonet_status nonet_read(const char *text, size_t length, const nonet_read_options *options,
                                  nonet_puzzle **out, nonet_error *error);

/* Reads a stream of any length. Feed it, take puzzles until NONET_MORE, and feed it again. Where the feeds are
 * cut never changes a reading, and a puzzle is ready as soon as no later byte could change it. */
typedef struct nonet_reader nonet_reader;

/* NONET_EINVAL for an impossible box, or a format that is unknown or only written. */
NONET_API nonet_status nonet_reader_new(const nonet_read_options *options, nonet_reader **out,
                                        nonet_error *error);
/* Accepts NULL. */
NONET_API void nonet_reader_free(nonet_reader *reader);
/* Copies the bytes, or on failure none of them. NONET_EINVAL after nonet_reader_finish. */
NONET_API nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t length);
/* Says that the input has ended. */
NONET_API void nonet_reader_finish(nonet_reader *reader);

/* NONET_OK gives a puzzle, which the caller frees; otherwise *out is NULL. NONET_MORE asks for a feed or a
 * finish, and NONET_END follows the last puzzle. Any other status stands for one unreadable puzzle, and reading
 * goes on with the next. An input with content but no puzzle is one unreadable puzzle. After NONET_ENOMEM, or
 * a line or document that is past its limit, NONET_END comes at once, even before a finish. */
NONET_API nonet_status nonet_reader_next(nonet_reader *reader, nonet_puzzle **out, nonet_error *error);
/* The line on which the latest puzzle starts, from 1, whether or not it was readable. */
NONET_API uint64_t nonet_reader_line(const nonet_reader *reader);
/* The warnings about the latest puzzle in turn, then NULL. They last until the next nonet_reader_next. */
NONET_API const nonet_error *nonet_reader_warning(const nonet_reader *reader, size_t index);

typedef struct {
    size_t size;
    const char *format; /* Default "line". */
    /* Write 1-9 and A-P. Default: the symbols that the puzzle was read in, if its digits still tell them. */
    bool standard_symbols;
    bool lossy; /* Leave out rules that the format cannot hold, instead of NONET_EUNSUPPORTED. */
} nonet_write_options;
#define NONET_WRITE_OPTIONS(...) ((nonet_write_options){.size = sizeof(nonet_write_options), __VA_ARGS__})

/* Writes a whole file that holds one puzzle. *out ends with a NUL, which *length does not count; release it
 * with free. `length` may be NULL. NONET_EUNSUPPORTED is a format that is only read, that only the command
 * line can draw ("png", "pdf"), or that cannot hold the puzzle. */
NONET_API nonet_status nonet_write(const nonet_puzzle *puzzle, const nonet_write_options *options, char **out,
                                   size_t *length, nonet_error *error);

#endif
