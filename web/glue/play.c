/* A game in progress: what the board shows, and the player's moves. */
#include "cages.h"
#include "values.h"

#include <stdlib.h>

struct board {
    uint32_t candidates[MAX_CELLS], marks[MAX_CELLS], barred[MAX_CELLS];
    bool clashes[MAX_CELLS];
};

static void reply_cell(const struct board *board, int row, int column) {
    const nonet_puzzle *puzzle = session.puzzle;
    int cell = nonet_puzzle_cell_at(puzzle, row, column);
    if (cell < 0)
        return;
    uint32_t given = nonet_puzzle_get(puzzle, NONET_GIVEN, cell);
    reply_object(NULL);
    reply_number("row", row);
    reply_number("column", column);
    reply_number("digit", given ? given : nonet_puzzle_get(puzzle, NONET_ENTRY, cell));
    reply_bool("isGiven", given);
    reply_number("marks", board->marks[cell]);
    reply_number("barred", board->barred[cell]);
    reply_number("region", nonet_puzzle_get(puzzle, NONET_REGION, cell));
    reply_bool("clashes", board->clashes[cell]);
    reply_end();
}

static void reply_cages(void) {
    reply_array("cages");
    struct cage cage;
    for (size_t index = 0; find_cage(index, ANY_CELL, &cage); index = cage.index + 1) {
        reply_object(NULL);
        reply_cells("cells", cage.cells, cage.cell_count);
        reply_number("sum", cage.sum);
        reply_end();
    }
    reply_end();
}

CALL(view, void) {
    const nonet_puzzle *puzzle = session.puzzle;
    struct board board;
    nonet_status status = nonet_look(puzzle, board.candidates, board.clashes, &session.error);
    if (!status)
        status = nonet_look_at_marks(puzzle, board.marks, board.barred, &session.error);
    if (status)
        return status;
    bool has_candidates = false;
    for (int cell = 0; cell < nonet_puzzle_cell_count(puzzle); cell++)
        has_candidates |= board.candidates[cell] != 0;
    reply_object(NULL);
    reply_number("size", nonet_puzzle_size(puzzle));
    reply_number("width", nonet_puzzle_width(puzzle));
    reply_number("height", nonet_puzzle_height(puzzle));
    reply_text("symbols", nonet_puzzle_symbols(puzzle));
    reply_bool("hasCandidates", has_candidates);
    reply_picture(puzzle, &NONET_DRAW_OPTIONS(.has_region_numbers = true));
    reply_array("cells");
    for (int row = 0; row < nonet_puzzle_height(puzzle); row++)
        for (int column = 0; column < nonet_puzzle_width(puzzle); column++)
            reply_cell(&board, row, column);
    reply_end();
    reply_cages();
    reply_end();
    return NONET_OK;
}

CALL(peers, int cell) {
    bool peers[MAX_CELLS];
    nonet_status status = nonet_peers(session.puzzle, cell, peers, &session.error);
    reply_array(NULL);
    for (int other = 0; !status && other < nonet_puzzle_cell_count(session.puzzle); other++)
        if (peers[other])
            reply_number(NULL, other);
    reply_end();
    return status;
}

/* Replies with sets of digits, or with null if the cell is in no cage with a sum. */
CALL(combinations, int cell) {
    struct cage cage = {0};
    for (size_t index = 0; !cage.sum; index = cage.index + 1)
        if (!find_cage(index, cell, &cage)) {
            reply_text(NULL, NULL);
            return NONET_OK;
        }
    size_t count;
    nonet_status status = nonet_combinations(session.puzzle, cage.index, NULL, 0, &count, &session.error);
    uint32_t *sets = malloc((count + 1) * sizeof *sets);
    if (!status)
        status = sets ? nonet_combinations(session.puzzle, cage.index, sets, count, &count, &session.error)
                      : NONET_ENOMEM;
    reply_array(NULL);
    for (size_t i = 0; !status && i < count; i++)
        reply_number(NULL, sets[i]);
    reply_end();
    free(sets);
    return status;
}

CALL(theme, bool is_dark) {
    char *css;
    nonet_status status = nonet_theme_css(is_dark ? NONET_DARK : NONET_LIGHT, &css);
    reply_text(NULL, css);
    nonet_free(css);
    return status;
}

/* Replies with the puzzle after the move. */
CALL(move, const char *name, int cell, int digit) {
    nonet_status status = nonet_play(session.puzzle, name, cell, digit, &session.error);
    if (!status)
        reply_puzzle(NULL, session.puzzle);
    return status;
}

/* Replies with the puzzle after entering a digit for each cell. */
CALL(complete, const uint8_t *digits, int count) {
    nonet_status status = nonet_play(session.puzzle, "restart", 0, 0, &session.error);
    for (int cell = 0; cell < count && !status; cell++)
        if (!nonet_puzzle_get(session.puzzle, NONET_GIVEN, cell))
            status = nonet_puzzle_set(session.puzzle, NONET_ENTRY, cell, digits[cell]);
    if (!status)
        reply_puzzle(NULL, session.puzzle);
    return status;
}
