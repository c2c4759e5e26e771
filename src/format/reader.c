/* The reader's life, and the loop that decides who reads next.
 *
 *     input.c --+-- text/bulk.c                     runs of plain 9x9 lines
 *               +-- text/bulk_rows.c                runs of plain 9x9 grids in rows
 *               +-- a format's document reader      JSON, XML, a saved page
 *               +-- text/line.c --+-- a format's code reader
 *                                 +-- plain text, on one line or in rows
 *
 * All of them hand what they find to deliver.c, and the caller takes it from results.c. */

#include "base/sized.h"
#include "core/extras.h"
#include "core/layouts.h"
#include "format/formats.h"
#include "format/input.h"
#include "format/results.h"
#include "format/text/bulk.h"
#include "format/text/bulk_rows.h"
#include "format/text/line.h"
#include "format/verbatim.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DOCUMENT_FORMATS = 16 };

struct document {
    const struct nn_format *format;
    void *state;
};

/* A reader with all its parts, in one allocation. */
struct whole_reader {
    nonet_reader shared;
    struct nn_input input;
    struct nn_results results;
    struct nn_plain plain;
    struct document allowed[MAX_DOCUMENT_FORMATS + 1]; /* Ends with one that has no format. */
    const struct document *open;
    uint64_t given_line;

    /* Scratch, which is never cleared, so that a new reader costs little. */
    struct nn_row rows[NN_BLOCK_ROWS];
    struct nn_tokens row, cells;

    max_align_t states[];
};

static struct whole_reader *whole_of(const nonet_reader *reader) { return (struct whole_reader *)reader; }

static nonet_status check_options(const nonet_read_options *options, struct nn_read_options *out,
                                  nonet_error *error) {
    if (nn_lacks_size(options))
        return nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE);
    nonet_read_options chosen;
    nn_import(&chosen, sizeof chosen, options);
    const struct nn_format *format = chosen.format ? nn_find_format(chosen.format) : NULL;
    if (chosen.format && (!format || !nn_can_read(format)))
        return nn_fail(error, NONET_EINVAL, "no format named '%.60s' can be read", chosen.format);
    if ((chosen.box_rows || chosen.box_columns) && !nn_is_box(chosen.box_rows, chosen.box_columns))
        return nn_fail(error, NONET_EINVAL, "a box has from 4 to 25 cells, not %dx%d", chosen.box_rows,
                       chosen.box_columns);
    if ((unsigned)chosen.marks > NONET_MARKS_AS_NOTES)
        return nn_fail(error, NONET_EINVAL, "there is no such way to read marks");
    const struct nn_named_layout *layout =
        chosen.layout ? nn_find_layout(chosen.layout, strlen(chosen.layout)) : NULL;
    if (chosen.layout && !layout)
        return nn_fail(error, NONET_EINVAL, "there is no layout named '%.60s'", chosen.layout);
    *out = (struct nn_read_options){
        format, chosen.box_rows, chosen.box_columns, chosen.marks, chosen.overlapping || layout, layout};
    return NONET_OK;
}

/* They are asked about every line, so they are picked from the table once. */
static void list_documents(struct whole_reader *whole) {
    struct document *next = whole->allowed;
    for (const struct nn_format *const *format = nn_formats; *format; format++)
        if ((*format)->document.detect && nn_allows(&whole->shared, *format)) {
            assert(next < whole->allowed + MAX_DOCUMENT_FORMATS);
            *next++ = (struct document){*format, nn_state_of(&whole->shared, *format)};
        }
}

nonet_status nonet_reader_new(const nonet_read_options *options, nonet_reader **out, nonet_error *error) {
    *out = NULL;
    struct nn_read_options checked;
    nonet_status status = check_options(options, &checked, error);
    if (status)
        return status;
    size_t state_bytes = 0;
    for (const struct nn_format *const *format = nn_formats; *format; format++)
        state_bytes += nn_state_room(*format);
    struct whole_reader *whole = malloc(sizeof *whole + state_bytes);
    if (!whole)
        return nn_out_of_memory(error);
    memset(whole, 0, offsetof(struct whole_reader, rows));
    memset(whole->states, 0, state_bytes);
    whole->input.line = whole->input.column = 1;
    whole->plain.block.rows = whole->rows;
    whole->shared = (nonet_reader){.options = checked,
                                   .formats = nn_formats,
                                   .list.blank = '.',
                                   .states = (char *)whole->states,
                                   .input = &whole->input,
                                   .results = &whole->results,
                                   .plain = &whole->plain,
                                   .cells = &whole->cells,
                                   .row = &whole->row};
    list_documents(whole);
    *out = &whole->shared;
    return NONET_OK;
}

void nonet_reader_free(nonet_reader *reader) {
    if (!reader)
        return;
    nn_free_plain(reader->plain);
    for (const struct document *document = whole_of(reader)->allowed; document->format; document++)
        if (document->format->document.free_state)
            document->format->document.free_state(document->state);
    nn_free_verbatim(reader->verbatim);
    nn_free_results(reader->results);
    nn_free_input(reader->input);
    free(whole_of(reader));
}

/* ---- Feeding ---- */

char *nonet_reader_room(nonet_reader *reader, size_t count) {
    if (reader->input->finished)
        return NULL;
    if (reader->results->is_closed)
        nn_clear_input(reader->input);
    return nn_input_room(reader->input, count);
}

void nonet_reader_filled(nonet_reader *reader, size_t count) { nn_input_filled(reader->input, count); }

nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t length) {
    if (reader->input->finished)
        return NONET_EINVAL;
    if (!length)
        return NONET_OK;
    char *room = nonet_reader_room(reader, length);
    if (!room)
        return NONET_ENOMEM;
    memcpy(room, bytes, length);
    nonet_reader_filled(reader, length);
    return NONET_OK;
}

void nonet_reader_finish(nonet_reader *reader) { reader->input->finished = true; }

/* ---- The loop ---- */

/* Opens the document that starts here, if one does. Its lines have no limit, so this comes before any is read.
 */
static nonet_status open_document(nonet_reader *reader, struct nn_span text) {
    for (const struct document *document = whole_of(reader)->allowed; document->format; document++) {
        size_t start = 0;
        nonet_status status = document->format->document.detect(reader, document->state, text, &start);
        if (status == NONET_OK) {
            nn_interrupt_text(reader, text.line);
            nn_consume(reader->input, start);
            reader->document = document->format;
            whole_of(reader)->open = document;
            return NONET_OK;
        }
        if (status == NONET_MORE && !reader->input->finished) /* A later format must not jump the queue. */
            return NONET_MORE;
    }
    return NONET_ESYNTAX;
}

/* Each step returns false if it needs more input. */
static bool step_in_text(nonet_reader *reader) {
    struct nn_input *input = reader->input;
    struct nn_span text = nn_unread(input), line;
    if (nn_is_empty(text)) {
        if (input->finished) {
            nn_end_text(reader);
            nn_stop_reading(reader);
        }
        return input->finished;
    }
    nonet_status status = open_document(reader, text);
    if (status != NONET_ESYNTAX)
        return status == NONET_OK;
    status = nn_next_raw_line(input, &line);
    if (status == NONET_OK) {
        nn_keep_line(reader, line, nn_record_of_table(&reader->plain->table));
        nn_tidy_line(input, line);
        nn_read_line(reader, line);
    } else if (status == NONET_ELIMIT && open_document(reader, text) != NONET_OK) {
        nn_interrupt_text(reader, text.line);
        nn_give_up(reader, text, "this line is past the limit of 1 MiB");
    }
    return status != NONET_MORE;
}

static bool step_in_document(nonet_reader *reader) {
    struct whole_reader *whole = whole_of(reader);
    nonet_status status = reader->document->document.read(reader, whole->open->state);
    if (status == NONET_END)
        whole->open = NULL;
    return status != NONET_MORE;
}

static bool step(nonet_reader *reader) {
    nonet_status status = nn_prepare_input(reader->input);
    if (status == NONET_ENOMEM)
        reader->out_of_memory = true;
    if (status == NONET_EUNSUPPORTED) {
        reader->start_line = 1;
        nn_reject(reader, nn_unread(reader->input), status,
                  "this system's iconv cannot convert UTF-16 or UTF-32; save the text as UTF-8");
        nn_stop_reading(reader);
    }
    if (status)
        return status != NONET_MORE;
    return whole_of(reader)->open ? step_in_document(reader) : step_in_text(reader);
}

static nonet_status find_result(nonet_reader *reader, nonet_error *error) {
    nn_forget_results(reader->results);
    while (!nn_has_result(reader->results)) {
        if (reader->out_of_memory) {
            reader->out_of_memory = false;
            nn_stop_reading(reader);
            whole_of(reader)->given_line = reader->start_line;
            return nn_out_of_memory(error);
        }
        if (reader->results->is_closed)
            return NONET_END;
        if (step(reader))
            continue;
        if (!reader->results->held || reader->results->held_waits || nn_is_within_grid(reader))
            return NONET_MORE;
        nn_release_held(reader);
    }
    return NONET_OK;
}

/* ---- Records ---- */

static bool are_alike(const nonet_puzzle *a, const nonet_puzzle *b) {
    bool alike = nn_cell_count(a) == nn_cell_count(b) && a->clue_count == b->clue_count &&
                 !nn_gravest_unread(a) == !nn_gravest_unread(b);
    for (int cell = 0; alike && cell < nn_cell_count(a); cell++)
        alike = nn_allowed(a, cell) == nn_allowed(b, cell) && a->cells[cell].given == b->cells[cell].given &&
                a->cells[cell].region == b->cells[cell].region;
    return alike;
}

/* The lines or the objects around a text may add to its puzzle, and it may have several. Where either could be
 * so, the surest test is to read it alone. */
static nonet_status check_alone(const nonet_reader *reader, const struct nn_kept_text *kept,
                                const nonet_puzzle *puzzle, bool *stands_alone) {
    *stands_alone = reader->results->count == kept->results_before + 1 && nn_is_classic(puzzle) &&
                    !nn_has_entries(puzzle) && !nn_gravest_unread(puzzle);
    if (*stands_alone)
        return NONET_OK;
    const struct nn_read_options *own = &reader->options;
    nonet_read_options options = NONET_READ_OPTIONS(.box_rows = own->box_rows, .box_columns = own->box_columns,
                                                    .marks = own->marks, .overlapping = own->overlapping);
    nonet_puzzle *alone;
    nonet_status status = nonet_read(kept->bytes.bytes, kept->bytes.length, &options, &alone, NULL);
    *stands_alone = alone && are_alike(alone, puzzle);
    nonet_puzzle_free(alone);
    return status == NONET_ENOMEM ? status : NONET_OK;
}

static nonet_status give_record(nonet_reader *reader, const struct nn_result *result) {
    struct nn_verbatim *verbatim = reader->verbatim;
    const struct nn_kept_text *kept = nn_kept_text_at(verbatim, result->line);
    if (!kept)
        return NONET_OK;
    if (!nn_make_room_to_give(verbatim, 1))
        return NONET_ENOMEM;
    verbatim->given[verbatim->given_count++] = kept->record;
    return result->puzzle ? check_alone(reader, kept, result->puzzle, &verbatim->given->stands_alone)
                          : NONET_OK;
}

static nonet_status abandon(nonet_reader *reader, nonet_puzzle *taken, nonet_error *error) {
    nonet_puzzle_free(taken);
    while (nn_has_result(reader->results))
        nonet_puzzle_free(nn_take_result(reader->results)->puzzle);
    nn_stop_reading(reader);
    return nn_out_of_memory(error);
}

static size_t take_lines_with_records(nonet_reader *reader, char *grids, uint64_t *lines, size_t room,
                                      bool drop_extras) {
    nonet_record table = nn_record_of_table(&reader->plain->table);
    if (nn_prepare_input(reader->input) || !nn_make_room_to_give(reader->verbatim, room))
        return 0;
    struct nn_span text = nn_unread(reader->input);
    if (table.separator && !nn_is_empty(text) && memchr(text.at, '"', nn_length(text)))
        return 0; /* A row may go on over several lines. */
    size_t count = nn_take_plain_lines(reader, grids, lines, room, drop_extras);
    nn_give_lines(reader->verbatim, nn_up_to(text, nn_unread(reader->input).at), table);
    return count;
}

/* ---- Taking ---- */

nonet_status nonet_reader_next(nonet_reader *reader, nonet_puzzle **out, nonet_error *error) {
    *out = NULL;
    if (reader->verbatim)
        reader->verbatim->given_count = 0;
    nonet_status status = nn_has_result(reader->results) ? NONET_OK : find_result(reader, error);
    if (status)
        return status;
    const struct nn_result *result = nn_take_result(reader->results);
    whole_of(reader)->given_line = result->line;
    if (reader->verbatim && give_record(reader, result))
        return abandon(reader, result->puzzle, error);
    *out = result->puzzle;
    if (result->status && error)
        *error = result->error;
    return result->status;
}

static size_t take_grids(nonet_reader *reader, const struct nn_packing *packing) {
    const struct document *open = whole_of(reader)->open;
    bool has_held = reader->results->held;
    if (open && open->format->document.take_grids && !has_held)
        return open->format->document.take_grids(reader, open->state, packing);
    if (reader->document)
        return 0;
    size_t count = has_held ? 0
                            : nn_take_plain_lines(reader, packing->grids, packing->lines, packing->room,
                                                  packing->drop_extras);
    return count ? count : nn_take_plain_rows(reader, packing);
}

size_t nonet_reader_grids(nonet_reader *reader, char *grids, uint64_t *lines, size_t room, bool drop_extras) {
    const struct nn_results *results = reader->results;
    bool is_idle = !reader->out_of_memory && !results->is_closed && results->taken == results->queued &&
                   !results->is_muted;
    reader->is_asked_for_grids = true;
    if (reader->verbatim) {
        reader->verbatim->given_count = 0;
        bool is_between_lines = is_idle && !reader->document && !results->held;
        return is_between_lines ? take_lines_with_records(reader, grids, lines, room, drop_extras) : 0;
    }
    return is_idle ? take_grids(reader, &(struct nn_packing){grids, lines, room, drop_extras}) : 0;
}

uint64_t nonet_reader_line(const nonet_reader *reader) { return whole_of(reader)->given_line; }

const nonet_error *nonet_reader_warning(const nonet_reader *reader, size_t index) {
    const struct nn_results *results = reader->results;
    return index < results->warning_count ? &results->at[results->first_warning + index].error : NULL;
}

/* ---- One puzzle in one call ---- */

static nonet_status expect_end(nonet_reader *reader, nonet_error *error) {
    nonet_puzzle *second;
    nonet_status status = nonet_reader_next(reader, &second, error);
    nonet_puzzle_free(second);
    if (status)
        return status == NONET_END ? NONET_OK : status;
    nn_fail(error, NONET_ESYNTAX, "found a second puzzle; expected only one");
    if (error)
        error->line = nonet_reader_line(reader);
    return NONET_ESYNTAX;
}

/* The commonest text is 81 cells, which the fast path reads in a tenth of the time. It takes only lines that
 * have ended. */
static bool take_lone_grid(nonet_reader *reader, size_t length, char *grid) {
    enum { CELLS = NONET_GRID_STRIDE - 1 };
    return length == CELLS && !nonet_reader_feed(reader, "\n", 1) &&
           nonet_reader_grids(reader, grid, NULL, 1, false);
}

nonet_status nonet_read(const char *text, size_t length, const nonet_read_options *options, nonet_puzzle **out,
                        nonet_error *error) {
    *out = NULL;
    nonet_reader *reader;
    nonet_status status = nonet_reader_new(options, &reader, error);
    if (status)
        return status;
    status = nonet_reader_feed(reader, text, length) ? nn_out_of_memory(error) : NONET_OK;
    char grid[NONET_GRID_STRIDE];
    if (!status && take_lone_grid(reader, length, grid)) {
        nonet_reader_free(reader);
        return nn_puzzle_from_grid(grid, out) ? nn_out_of_memory(error) : NONET_OK;
    }
    nonet_reader_finish(reader);
    if (!status)
        status = nonet_reader_next(reader, out, error);
    if (status == NONET_END)
        status = nn_fail(error, NONET_ESYNTAX, "the text is empty; expected a puzzle");
    else if (!status)
        status = expect_end(reader, error);
    if (status) {
        nonet_puzzle_free(*out);
        *out = NULL;
    }
    nonet_reader_free(reader);
    return status;
}
