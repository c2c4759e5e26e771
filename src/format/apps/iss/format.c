/* The text of Interactive Sudoku Solver in a file: its lines, gathered for one puzzle at a time. */
#include "format/apps/iss/extent.h"
#include "format/apps/iss/read.h"
#include "format/input.h"

struct iss {
    struct nn_text text;
    uint64_t first_line, last_line, column;
    struct nn_iss_extent extent;
    bool follows_gap; /* The latest line was empty, or a comment. */
};

static nonet_status detect_iss(const nonet_reader *reader, const void *state, struct nn_span text,
                               size_t *start) {
    (void)state;
    const char *at = text.at;
    while (at < text.end && at < text.at + 64 && *at == ' ')
        at++;
    *start = (size_t)(at - text.at);
    text.at = at;
    return nn_opens_iss(text, reader->input->finished);
}

/* False if the line is no part of this puzzle. */
static bool add_line(struct iss *iss, struct nn_span line) {
    line = nn_trim(line, NN_SPACES);
    bool follows_gap = iss->follows_gap;
    iss->follows_gap = nn_is_empty(line) || *line.at == '#';
    if (iss->follows_gap)
        return true;
    bool starts_item = nn_opens_iss(line, true) == NONET_OK;
    if (!iss->first_line) {
        iss->first_line = iss->last_line = line.line;
        iss->column = line.column;
        iss->extent = nn_iss_extent_of(line);
    } else if (starts_item ? !nn_extend_iss(&iss->extent, line, follows_gap)
                           : !nn_find(line, "~") || nn_find(line, "/")) {
        return false;
    }
    for (; starts_item && iss->last_line < line.line; iss->last_line++)
        nn_put_char(&iss->text, '\n');
    for (const char *at = line.at; at < line.end; at++)
        if (!nn_is_in(*at, NN_SPACES))
            nn_put_char(&iss->text, *at);
    return true;
}

static void read_puzzle(nonet_reader *reader, const struct iss *iss) {
    struct nn_span text = {iss->text.bytes, iss->text.bytes + iss->text.length, iss->first_line, iss->column};
    reader->start_line = iss->first_line;
    if (nn_iss_has_run_together(&iss->extent))
        nn_reject(reader, text, NONET_ESYNTAX,
                  "found cages on top of each other, as of several killers; start each puzzle with .Shape~9x9");
    else
        nn_read_iss(reader, text, nn_iss_may_be_several(&iss->extent));
}

/* It takes a line at a time, and leaves in the input the first that is not its own. */
static nonet_status read_iss(nonet_reader *reader, void *state) {
    struct iss *iss = state;
    struct nn_input after = *reader->input;
    struct nn_span line = nn_unread(&after);
    nonet_status status = !nn_is_empty(line) ? nn_next_line(&after, &line)
                          : after.finished   ? NONET_END
                                             : NONET_MORE;
    if (status == NONET_MORE) {
        reader->input->searched = after.searched;
        return NONET_MORE;
    }
    if (status == NONET_ELIMIT || iss->text.length > NN_LINE_LIMIT) {
        nn_give_up(reader, line, "this text of ISS is past the limit of 1 MiB");
        return NONET_END;
    }
    if (status == NONET_OK && add_line(iss, line)) {
        *reader->input = after;
        reader->out_of_memory |= iss->text.out_of_memory;
        return NONET_OK;
    }
    read_puzzle(reader, iss);
    iss->text.length = iss->first_line = 0;
    return NONET_END;
}

static void free_iss(void *state) { nn_text_free(&((struct iss *)state)->text); }

const struct nn_format nn_iss_format = {
    .name = "iss",
    .summary = "The text of Interactive Sudoku Solver",
    .holds = NN_VARIANTS,
    .document = {detect_iss, read_iss, sizeof(struct iss), .free_state = free_iss},
};
