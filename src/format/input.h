/* The bytes that have been fed to a reader, as UTF-8. */
#ifndef NN_FORMAT_INPUT_H
#define NN_FORMAT_INPUT_H

#include "base/span.h"
#include "base/text.h"

#include <iconv.h>

/* So many newlines follow the text, which lets bulk.c load whole vectors and search without a bound. */
enum { NN_PADDING = 16 };

struct nn_input {
    struct nn_text text;
    size_t taken;    /* The bytes of `text` that are done with. */
    size_t searched; /* How many of the rest are known not to end the current line, tag or document. */
    uint64_t line, column;
    bool finished;
    bool after_cr; /* A line has just ended with CR, so an LF that follows is part of that ending. */

    int unit;            /* Bytes in a code unit; 0 until it is known whether there is a byte order mark. */
    struct nn_text wide; /* If more than 1, the bytes that `converter` has yet to turn into text. */
    iconv_t converter;
};

/* Room for `count` more bytes, or NULL; and then how many were put there. */
char *nn_input_room(struct nn_input *input, size_t count);
void nn_input_filled(struct nn_input *input, size_t count);
/* Drops all that has been fed. */
void nn_clear_input(struct nn_input *input);
void nn_free_input(struct nn_input *input);

/* Makes the latest feed ready. NONET_MORE while the encoding is unknown, and NONET_EUNSUPPORTED if iconv lacks
 * it. */
nonet_status nn_prepare_input(struct nn_input *input);
struct nn_span nn_unread(const struct nn_input *input);
void nn_consume(struct nn_input *input, size_t count);
/* The same, where the caller has kept count of the place. */
void nn_consume_up_to(struct nn_input *input, struct nn_span rest);
/* NONET_MORE if the line is not yet whole, or NONET_ELIMIT. The line lasts until the next feed. */
nonet_status nn_next_line(struct nn_input *input, struct nn_span *line);
/* The same in two steps, between which the line is as it was fed. */
nonet_status nn_next_raw_line(struct nn_input *input, struct nn_span *line);
void nn_tidy_line(struct nn_input *input, struct nn_span line);

#endif
