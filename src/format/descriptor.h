/* All that nonet knows of a format. Each format defines one of these in its own file, and formats.c lists them.
 * A reader hands over what it finds through deliver.h. */
#ifndef NN_FORMAT_DESCRIPTOR_H
#define NN_FORMAT_DESCRIPTOR_H

#include "base/span.h"
#include "base/text.h"
#include <nonet/format.h>

/* What a format keeps, which loss.c compares with what a puzzle has. */
enum {
    NN_ENTRIES = 1 << 0, /* Apart from the givens. */
    NN_MARKS = 1 << 1,   /* Candidates. */
    NN_NOTES = 1 << 2,
    NN_BOX = 1 << 3,             /* Any box shape. */
    NN_RULES = 1 << 4,           /* Those of the whole grid. */
    NN_CLUES = 1 << 5,           /* All the other rules, and jigsaw regions. */
    NN_STORED_SOLUTION = 1 << 6, /* The one that is stored with the puzzle. */
    NN_UNREAD = 1 << 7,          /* What was not understood, so that the next reader is warned. */
    NN_OVERLAPS = 1 << 8,        /* Several grids that share boxes. */
    NN_MODEL = 1 << 9,           /* It is a problem for another solver, so a file holds just one. */
    NN_PICTURE = 1 << 10, /* One to a file too. The command line can write it even where the library cannot. */
    NN_ANY_SYMBOLS = 1 << 11, /* Even those that the digits do not tell. */

    NN_PLAY = NN_ENTRIES | NN_MARKS | NN_NOTES,
    NN_VARIANTS = NN_BOX | NN_RULES | NN_CLUES,
    NN_EXTRAS = NN_STORED_SOLUTION | NN_UNREAD
};

/* Plain text is written in so many ways that one reader takes them all, and whatever no other format detects.
 */
enum nn_plain_layout { NN_LINES = 1, NN_ROWS = 2 };

/* A puzzle in one word or on one line, such as a game ID or a link. */
struct nn_code_reader {
    /* Is shown each line and the puzzle column of a table (`is_alone`), and any link among other words. */
    bool (*detect)(struct nn_span text, bool is_alone);
    /* Delivers one puzzle or one error. */
    void (*read)(nonet_reader *reader, struct nn_span text);
};

/* The arguments of nonet_reader_grids. */
struct nn_packing {
    char *grids;
    uint64_t *lines;
    size_t room;
    bool drop_extras;
};

/* A document or a block of lines, which takes its text from reader->input until it ends. */
struct nn_document_reader {
    /* Is shown all the unread text at the start of each line. NONET_OK if a document opens `*start` bytes in,
     * NONET_MORE if it is too early to say, else NONET_ESYNTAX. */
    nonet_status (*detect)(const nonet_reader *reader, const void *state, struct nn_span text, size_t *start);
    /* Does a bounded piece of work. NONET_OK to be called again, NONET_MORE for more input, and NONET_END once
     * the document is consumed. */
    nonet_status (*read)(nonet_reader *reader, void *state);
    size_t state_size; /* Of the format's own state, which starts as zeros and lasts as long as the reader. */
    void (*free_state)(void *state); /* NULL if it owns nothing. */
    /* Optional: as nonet_reader_grids, while a document is open and no result is waiting. */
    size_t (*take_grids)(nonet_reader *reader, void *state, const struct nn_packing *packing);
};

/* An object at any depth of a JSON document. */
struct nn_value;
struct nn_object_reader {
    bool (*detect)(const struct nn_value *object);
    void (*read)(nonet_reader *reader, const struct nn_value *object);
};

struct nn_format {
    const char *name; /* Stable: appears in --from and --to. */
    const char *summary;
    const char *extensions; /* Without dots, parted by spaces; may be NULL. */
    unsigned holds;

    /* The ways in which it is read, if any. */
    unsigned plain_layouts;
    struct nn_code_reader code;
    struct nn_document_reader document;
    struct nn_object_reader object;
    const struct nn_format *read_as; /* The format that it is a dialect of. */
    bool is_refused;                 /* It is detected only to say why it is not read, and is not listed. */

    /* Optional: refuses what only this format cannot hold, where `holds` says too much. */
    nonet_status (*check)(const struct nn_format *format, const nonet_puzzle *puzzle, nonet_error *error);
    /* NULL if it cannot be written. It leaves out what it cannot hold, so call it through nn_write. */
    void (*write)(struct nn_text *text, const nonet_puzzle *puzzle);
    int min_size, max_size;
    /* A file is the header, the puzzles with a separator between each two, and the footer. None is NULL if the
     * format is written. A puzzle ends with a newline, except in "json", where the separator and the footer
     * begin with the rest. */
    const char *header, *separator, *footer;
};

#define NN_ANY_SIZE .min_size = NONET_MIN_SIZE, .max_size = NONET_MAX_SIZE
#define NN_NINE_ONLY .min_size = 9, .max_size = 9
#define NN_JOINED_BY(text) .header = "", .separator = (text), .footer = ""

static inline bool nn_can_read(const struct nn_format *format) {
    return format->plain_layouts || format->code.read || format->document.read || format->read_as;
}

#endif
