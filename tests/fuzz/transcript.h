/* All that a reader says about some bytes, as text, so that two ways of reading them can be compared. */
#ifndef NONET_TESTS_TRANSCRIPT_H
#define NONET_TESTS_TRANSCRIPT_H

#include "base/random.h"
#include "format/json/write_record.h"

#include <nonet/format.h>

#include <inttypes.h>

struct feeding {
    const nonet_read_options *options;
    size_t longest; /* Feeds have random lengths up to this; 0 feeds everything at once. */
    uint64_t seed;
    bool bulk; /* Take plain puzzles through nonet_reader_grids. */
};

static void transcribe_place(struct nn_text *text, const char *kind, const nonet_error *error) {
    nn_put_format(text, " %s %" PRIu64 ":%" PRIu64 " %s", kind, error->line, error->column, error->message);
}

static void transcribe_grids(struct nn_text *text, nonet_reader *reader) {
    enum { ROOM = 3 };
    char grids[ROOM * NONET_GRID_STRIDE];
    uint64_t lines[ROOM];
    for (size_t count = ROOM; count == ROOM;) {
        count = nonet_reader_grids(reader, grids, lines, ROOM, true);
        for (size_t i = 0; i < count; i++) {
            const char *grid = grids + i * NONET_GRID_STRIDE;
            nn_put_format(text, "%" PRIu64 " \"size\":9,\"puzzle\":\"%.81s\"%c", lines[i], grid, grid[81]);
        }
    }
}

static nonet_status transcribe_next(struct nn_text *text, nonet_reader *reader) {
    nonet_puzzle *puzzle;
    nonet_error error;
    nonet_status status = nonet_reader_next(reader, &puzzle, &error);
    if (status == NONET_MORE || status == NONET_END)
        return status;
    nn_put_format(text, "%" PRIu64, nonet_reader_line(reader));
    if (puzzle) {
        nn_put_char(text, ' ');
        nn_json_puzzle_members(&(struct nn_json_writer){.text = text}, puzzle);
    } else {
        transcribe_place(text, "error", &error);
    }
    for (size_t i = 0; nonet_reader_warning(reader, i); i++)
        transcribe_place(text, "warning", nonet_reader_warning(reader, i));
    nn_put_char(text, '\n');
    nonet_puzzle_free(puzzle);
    return status;
}

/* A line for each result, which starts with its line number. The caller frees the string. */
static char *transcribe(const char *input, size_t length, struct feeding feeding) {
    struct nn_text text = {0};
    nonet_reader *reader;
    nonet_status status = nonet_reader_new(feeding.options, &reader, NULL) ? NONET_END : NONET_MORE;
    while (status != NONET_END) {
        if (status == NONET_MORE && !length) {
            nonet_reader_finish(reader);
        } else if (status == NONET_MORE) {
            size_t piece = feeding.longest ? 1 + nn_random(&feeding.seed) % feeding.longest : length;
            piece = piece < length ? piece : length;
            nonet_reader_feed(reader, input, piece);
            input += piece;
            length -= piece;
        }
        if (feeding.bulk)
            transcribe_grids(&text, reader);
        status = transcribe_next(&text, reader);
    }
    nonet_reader_free(reader);
    nn_put_char(&text, '\0');
    return text.bytes;
}

#endif
