/* What the reader of a format sees: the caller's options, and the ways to hand over a puzzle, an error or a
 * warning. A function that takes the reader and fails has already given its reason. */
#ifndef NN_FORMAT_DELIVER_H
#define NN_FORMAT_DELIVER_H

#include "core/puzzle.h"
#include "format/descriptor.h"
#include "format/limits.h"

struct nn_named_layout;

struct nn_read_options {
    const struct nn_format *format; /* NULL if it is found from the content. */
    int box_rows, box_columns;      /* 0 if the input is to say. */
    nonet_marks marks;
    bool overlapping;                     /* nn_deliver sees to it, and to the next. */
    const struct nn_named_layout *layout; /* NULL if the input is to say. */
};

/* What the puzzles so far lead one to expect of the next. */
struct nn_list {
    bool is_open;           /* The latest puzzle was on one line. */
    int digits;             /* Its size if so, and if no title has come since; else 0. */
    char variant_title[64]; /* The heading of the list, if it names a variant. */
    char blank;             /* How the latest puzzle wrote an empty cell. */
};

struct nn_input;
struct nn_results;
struct nn_plain;
struct nn_tokens;
struct nn_verbatim;

struct nonet_reader {
    struct nn_read_options options;
    const struct nn_format *const *formats; /* The table, which ends with NULL. */
    const struct nn_format *document;       /* The latest, unless plain text has come since. */
    struct nn_list list;
    uint64_t start_line;     /* Of the puzzle that is being read. Set it before giving a result. */
    bool has_guessed;        /* About that puzzle; see nn_guess_reading. */
    bool is_asked_for_grids; /* So it pays to prepare a fast path. */
    bool out_of_memory;      /* Set it, and the reading ends with NONET_ENOMEM. */

    /* Each part is closed to a file that does not include its header. */
    char *states;                  /* Of the documents' formats, in the table's order. */
    struct nn_input *input;        /* input.h */
    struct nn_results *results;    /* results.h */
    struct nn_plain *plain;        /* text/state.h */
    struct nn_verbatim *verbatim;  /* verbatim.h; NULL unless records are kept */
    struct nn_tokens *cells, *row; /* text/token.h: scratch for a whole grid, and for one line */
};

/* Whether the options let the input be in this format, or in this layout of plain text. */
static inline bool nn_allows(const nonet_reader *reader, const struct nn_format *format) {
    const struct nn_format *chosen = reader->options.format;
    return !chosen || chosen == format || chosen->read_as == format || format->is_refused;
}
static inline bool nn_allows_layout(const nonet_reader *reader, enum nn_plain_layout layout) {
    return !reader->options.format || reader->options.format->plain_layouts & layout;
}

/* The private state of a format that is read as a document. */
void *nn_state_of(const nonet_reader *reader, const struct nn_format *format);
/* The room that it takes in reader->states. */
static inline size_t nn_state_room(const struct nn_format *format) {
    size_t unit = sizeof(max_align_t);
    return (format->document.state_size + unit - 1) / unit * unit;
}

/* An empty grid with the boxes that the options give, or else the input: `box_columns` is 0 if it does not say.
 */
nonet_puzzle *nn_new_puzzle(nonet_reader *reader, struct nn_span place, int digits, int box_columns);
/* The same with the usual boxes, for a size that the input states, and so may be any number. */
nonet_puzzle *nn_new_stated_puzzle(nonet_reader *reader, struct nn_span place, int digits);
/* Whether there are grids with so many digits: they have boxes, or the options give them some. */
bool nn_is_size(const nonet_reader *reader, int digits);

/* Takes the puzzle over, and accepts NULL. */
void nn_deliver(nonet_reader *reader, nonet_puzzle *puzzle);
/* The same if it is sound. If not, it has been rejected, and is freed. */
void nn_deliver_if(nonet_reader *reader, nonet_puzzle *puzzle, bool is_sound);
/* Stands for one puzzle that cannot be read. */
void nn_reject(nonet_reader *reader, struct nn_span place, nonet_status status, const char *format, ...)
    NN_PRINTF(4);
/* Goes with the puzzle or error that follows. */
void nn_warn(nonet_reader *reader, struct nn_span place, const char *format, ...) NN_PRINTF(3);
/* A warning that the puzzle could be read in another way. It is then answered only if it has one solution. */
void nn_guess_reading(nonet_reader *reader, struct nn_span place, const char *format, ...) NN_PRINTF(3);
/* Reads no further. */
void nn_stop_reading(nonet_reader *reader);
/* Rejects the input for breaking a limit, and reads no further. */
void nn_give_up(nonet_reader *reader, struct nn_span place, const char *reason);
/* The puzzles and errors so far. */
uint64_t nn_result_count(const nonet_reader *reader);

/* How long a puzzle is held. */
enum nn_patience {
    NN_UNTIL_A_PAUSE, /* Or a result. Whoever sent it may be waiting for its answer. */
    NN_UNTIL_A_RESULT /* It takes the warnings that come meanwhile. */
};

/* Delivers a puzzle that later lines may add to or disprove. */
void nn_hold(nonet_reader *reader, nonet_puzzle *puzzle, enum nn_patience patience);
/* Holds half of a puzzle until a result. Unless it is taken back by then, it becomes this error. */
void nn_hold_half(nonet_reader *reader, nonet_puzzle *half, const char *format, ...) NN_PRINTF(3);
void nn_release_held(nonet_reader *reader);
/* Each takes it back, and makes its line the start of the result that follows. */
nonet_puzzle *nn_take_held(nonet_reader *reader);
void nn_drop_held(nonet_reader *reader);

/* Turns notes into candidates or candidates into notes, as the option `marks` does. */
void nn_take_marks_as(nonet_puzzle *puzzle, nonet_marks marks);

#endif
