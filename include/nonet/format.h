/* Bytes to puzzles and back. Include <nonet/nonet.h> instead of this file. See docs/formats.md. */
#ifndef NONET_FORMAT_H
#define NONET_FORMAT_H

#include "puzzle.h"

typedef struct {
    size_t size;
    const char *name; /* Stable, such as "line". */
    const char *summary;
    const char *extensions; /* Without dots, parted by spaces; may be empty. */
    bool can_read, can_write;
    /* What it keeps beside the givens. */
    bool holds_entries, holds_candidates, holds_notes, holds_box_shape;
    bool holds_grid_rules; /* Those of the whole grid, such as "diagonal". */
    bool holds_clues;      /* Cages, lines and jigsaw regions, though perhaps not of every kind. */
    bool holds_solution;
    int min_digits, max_digits; /* Of the grids that it is written for. */
} nonet_format;
#define NONET_FORMAT ((nonet_format){.size = sizeof(nonet_format)})

/* Fills in the format with this index, counting from 0. False past the last one. */
NONET_API bool nonet_format_at(size_t index, nonet_format *format);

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
    /* Every puzzle has this layout, such as "butterfly", which implies `overlapping`. Default: as stated, else
     * found from the shape. */
    const char *layout;
    /* Also give puzzles of several overlapping grids, whose cells nonet_puzzle_size does not count. Default:
     * they are NONET_EUNSUPPORTED. */
    bool overlapping;
} nonet_read_options;
#define NONET_READ_OPTIONS(...) ((nonet_read_options){.size = sizeof(nonet_read_options), __VA_ARGS__})

/* Reads text that holds exactly one puzzle; none or several are NONET_ESYNTAX. Only a reader gives warnings.
 * The text needs no NUL. */
NONET_API nonet_status nonet_read(const char *text, size_t length, const nonet_read_options *options,
                                  nonet_puzzle **out, nonet_error *error);

/* Adds rules as a line's rules= field states them, such as "antiknight,killercage:10:r1c1:r1c2". The error has
 * the column of the first faulty word; the rules before it have been added. */
NONET_API nonet_status nonet_puzzle_add_rules(nonet_puzzle *puzzle, const char *words, nonet_error *error);

/* Reads a stream of any length. Feed it, take puzzles until NONET_MORE, and feed it again. A puzzle is ready as
 * soon as its text is whole and unambiguous. Where the feeds are cut changes no reading, with one exception: a
 * map of regions that follows a grid is an error either way, but takes that grid with it only if it has begun
 * to arrive. */
typedef struct nonet_reader nonet_reader;

/* NONET_EINVAL for an impossible box, an unknown layout, or a format that is unknown or only written. */
NONET_API nonet_status nonet_reader_new(const nonet_read_options *options, nonet_reader **out,
                                        nonet_error *error);
/* Accepts NULL. */
NONET_API void nonet_reader_free(nonet_reader *reader);
/* Copies the bytes, or on failure none of them. NONET_EINVAL after nonet_reader_finish. */
NONET_API nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t length);
/* A feed without the copy: get room for `count` bytes, put up to so many there, and say how many. NULL if out
 * of memory, or after nonet_reader_finish. Some 64 KiB at a time stay in the cache. */
NONET_API char *nonet_reader_room(nonet_reader *reader, size_t count);
NONET_API void nonet_reader_filled(nonet_reader *reader, size_t count);
/* Says that the input has ended. */
NONET_API void nonet_reader_finish(nonet_reader *reader);

/* NONET_OK gives a puzzle, which the caller frees; otherwise *out is NULL. NONET_MORE asks for a feed or a
 * finish, and NONET_END follows the last puzzle. Any other status stands for one unreadable puzzle, and reading
 * goes on with the next. An input with content but no puzzle is one unreadable puzzle. After NONET_ENOMEM, or
 * a line or document that is past its limit, NONET_END comes at once, even before a finish. */
NONET_API nonet_status nonet_reader_next(nonet_reader *reader, nonet_puzzle **out, nonet_error *error);

enum { NONET_GRID_STRIDE = 82 };

/* The fast way through a large file. Takes up to `room` of the puzzles that nonet_reader_next would give next,
 * as long as they are plain: a classic 9x9 in a common look, with only givens and no warning. With
 * `drop_extras`, one that has a right solution, a title or an author beside it is plain too.
 *
 * Each takes NONET_GRID_STRIDE bytes of `grids`: 81 of '.' and '1' to '9', and a newline. `lines`, which may be
 * NULL, receives their line numbers. It may write to all the room, and returns how many it took. If that is
 * less than `room`, call nonet_reader_next once, and then this again. */
NONET_API size_t nonet_reader_grids(nonet_reader *reader, char *grids, uint64_t *lines, size_t room,
                                    bool drop_extras);

/* The line on which the latest puzzle starts, from 1, whether or not it was readable. */
NONET_API uint64_t nonet_reader_line(const nonet_reader *reader);
/* The warnings about the latest puzzle in turn, then NULL. They last until the next nonet_reader_next. */
NONET_API const nonet_error *nonet_reader_warning(const nonet_reader *reader, size_t index);

typedef struct {
    size_t size;
    const char *format; /* Default "line". */
    /* Write 1-9 and A-P. Default: the symbols that the puzzle was read in, if its digits still tell them. */
    bool standard_symbols;
    bool lossy; /* Leave out what the format cannot hold, instead of NONET_EUNSUPPORTED. */
} nonet_write_options;
#define NONET_WRITE_OPTIONS(...) ((nonet_write_options){.size = sizeof(nonet_write_options), __VA_ARGS__})

/* Writes a whole file that holds one puzzle. *out ends with a NUL, which *length does not count; release it
 * with nonet_free or free. `length` may be NULL. NONET_EUNSUPPORTED is a format that is only read, that only
 * the command line can draw ("png", "pdf"), or that cannot hold the puzzle. */
NONET_API nonet_status nonet_write(const nonet_puzzle *puzzle, const nonet_write_options *options, char **out,
                                   size_t *length, nonet_error *error);

#endif
