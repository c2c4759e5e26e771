/* Every grid of plain text is delivered here, since the lines around it may say that it is no puzzle of its
 * own. In SadMan's .sdk, [Puzzle] has the givens, and [State] has them again with the entries. */
#include "format/text/sections.h"
#include "format/input.h"
#include "format/results.h"
#include "format/text/jigsaw.h"
#include "format/text/state.h"

bool nn_is_heading(struct nn_span line) {
    if (nn_take(&line) != '[' || !nn_is_letter(nn_peek(line)))
        return false;
    while (nn_is_letter(nn_peek(line)) || nn_peek(line) == ' ')
        nn_take(&line);
    return nn_take(&line) == ']' && nn_is_empty(line);
}

void nn_open_section(nonet_reader *reader, struct nn_span heading) {
    enum nn_section *section = &nn_lead_in(reader)->section;
    bool has_puzzle = reader->results->held && reader->results->held_waits;
    if (nn_is_one_of(heading, "[puzzle]")) {
        nn_release_held(reader);
        *section = NN_PUZZLE_SECTION;
    } else if (has_puzzle && nn_is_one_of(heading, "[state]")) {
        *section = NN_STATE_SECTION;
    } else if (has_puzzle && *section != NN_UNKNOWN_SECTION) {
        nn_warn(reader, heading, "the section %.*s is not read", NN_QUOTED(heading));
        *section = NN_UNKNOWN_SECTION;
    }
}

/* Returns the first cell in which the state is not the puzzle and some entries, or -1. */
static int add_state(nonet_puzzle *puzzle, const nonet_puzzle *state) {
    if (state->geometry.digits != puzzle->geometry.digits)
        return 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int digit = nn_placed(state, cell), given = puzzle->cells[cell].given;
        if (digit && given && digit != given)
            return cell;
        puzzle->cells[cell].entry = (uint8_t)(given ? 0 : digit);
    }
    return -1;
}

static void read_state(nonet_reader *reader, const nonet_puzzle *state) {
    struct nn_results *results = reader->results;
    int wrong = add_state(results->held, state);
    if (wrong < 0)
        return;
    struct nn_span place = {.line = reader->start_line, .column = 1};
    struct nn_cell_name name = nn_name_cell(&results->held->geometry, wrong);
    nn_drop_held(reader);
    nn_reject(reader, place, NONET_ESYNTAX, "[State] differs from [Puzzle] in the given at %s", name.text);
    reader->plain->lead_in = (struct nn_lead_in){0};
}

static bool next_line_is_region_map(const nonet_reader *reader) {
    struct nn_span word = nn_unread(reader->input);
    word.at += reader->input->after_cr && !nn_is_empty(word) && *word.at == '\n';
    const char *end = word.at;
    while (end < word.end && end <= word.at + NONET_MAX_CELLS && nn_is_alnum(*end))
        end++;
    return nn_spells_region_map(nn_up_to(word, end));
}

static bool lacks_boxes(const nonet_reader *reader, const nonet_puzzle *puzzle) {
    return !nn_is_size(reader, puzzle->geometry.digits);
}

static void hold_for_regions(nonet_reader *reader, nonet_puzzle *puzzle) {
    int side = puzzle->geometry.digits;
    nn_hold_half(reader, puzzle,
                 "found a %dx%d grid; no such grid has boxes, so it needs the box shape 1x%d or jigsaw regions",
                 side, side, side);
}

void nn_deliver_plain(nonet_reader *reader, nonet_puzzle *puzzle) {
    if (!puzzle)
        return;
    struct nn_lead_in *lead_in = nn_lead_in(reader);
    if (lead_in->solution_depth && nn_count_givens(puzzle) == nn_cell_count(puzzle)) {
        reader->plain->solution_line = reader->start_line;
        nonet_puzzle_free(puzzle);
        return;
    }
    lead_in->solution_depth = 0;
    if (lead_in->section == NN_PUZZLE_SECTION && !reader->results->held) {
        nn_hold(reader, puzzle, NN_UNTIL_A_RESULT);
        nn_lead_in(reader)->section = NN_PUZZLE_SECTION;
    } else if (lead_in->section == NN_STATE_SECTION && reader->results->held) {
        lead_in->section = NN_PUZZLE_SECTION;
        read_state(reader, puzzle);
        nonet_puzzle_free(puzzle);
    } else if (nn_follows_region_map(reader)) {
        nn_finish_jigsaw(reader, puzzle);
    } else if (!reader->list.is_open && lacks_boxes(reader, puzzle)) {
        hold_for_regions(reader, puzzle);
    } else if (reader->plain->has_sequels) {
        nn_hold(reader, puzzle, NN_UNTIL_A_RESULT);
    } else if (!reader->list.is_open || next_line_is_region_map(reader)) {
        nn_hold(reader, puzzle, NN_UNTIL_A_PAUSE); /* A map of its regions, or a log of moves, may follow. */
    } else {
        nn_deliver(reader, puzzle);
    }
}
