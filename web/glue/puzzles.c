/* Where puzzles come from and go to, and their solutions. */
#include "values.h"

#include <string.h>

static void reply_reading(const nonet_reader *reader, const nonet_puzzle *puzzle) {
    reply_object(NULL);
    reply_puzzle("puzzle", puzzle);
    reply_array("warnings");
    for (size_t i = 0; nonet_reader_warning(reader, i); i++)
        reply_text(NULL, nonet_reader_warning(reader, i)->message);
    reply_end();
    reply_end();
}

/* Gives the first `most` puzzles. It fails only if there is none; else the first refusal is in the reply. */
static nonet_status reply_readings(nonet_reader *reader, size_t most) {
    size_t count = 0, refused = 0;
    nonet_status status = NONET_OK, refusal = NONET_OK;
    reply_object(NULL);
    reply_array("readings");
    while (count <= most && status != NONET_END) {
        nonet_puzzle *puzzle;
        nonet_error error = {0};
        status = nonet_reader_next(reader, &puzzle, &error);
        if (puzzle && count++ < most)
            reply_reading(reader, puzzle);
        if (!puzzle && status != NONET_END && !refused++) {
            refusal = status;
            session.error = error;
        }
        nonet_puzzle_free(puzzle);
    }
    reply_end();
    reply_bool("hasMore", count > most);
    reply_number("refused", (double)refused);
    if (refused)
        reply_number("refusedLine", (double)session.error.line);
    reply_text("refusal", refused ? session.error.message : NULL);
    reply_end();
    if (!count && !refused)
        return refuse(NONET_ESYNTAX, "there is no puzzle here");
    return count ? NONET_OK : refusal;
}

CALL(read, const char *text, size_t length, size_t most, const char *layout) {
    nonet_reader *reader;
    nonet_read_options options = NONET_READ_OPTIONS(.overlapping = true, .layout = layout);
    nonet_status status = nonet_reader_new(&options, &reader, &session.error);
    if (!status)
        status = nonet_reader_feed(reader, text, length);
    if (!status) {
        nonet_reader_finish(reader);
        status = reply_readings(reader, most);
    }
    nonet_reader_free(reader);
    return status;
}

/* Another program would show the notes that entries hide. */
static nonet_status drop_hidden_notes(void) {
    uint32_t marks[MAX_CELLS], barred[MAX_CELLS];
    nonet_status status = nonet_look_at_marks(session.puzzle, marks, barred, &session.error);
    for (int cell = 0; !status && cell < nonet_puzzle_cell_count(session.puzzle); cell++)
        status = nonet_puzzle_set(session.puzzle, NONET_NOTES, cell,
                                  nonet_puzzle_get(session.puzzle, NONET_NOTES, cell) & marks[cell]);
    return status;
}

CALL(write, const char *format, bool lossy) {
    bool is_own_json = !strncmp(format, "json", strlen("json"));
    nonet_status status = is_own_json ? NONET_OK : drop_hidden_notes();
    if (status)
        return status;
    char *text;
    nonet_write_options options = NONET_WRITE_OPTIONS(.format = format, .lossy = lossy);
    status = nonet_write(session.puzzle, &options, &text, NULL, &session.error);
    reply_text(NULL, text);
    nonet_free(text);
    return status;
}

static bool reply_generated(void *context, const nonet_puzzle *puzzle, const uint8_t *solution) {
    (void)context, (void)solution;
    reply_puzzle(NULL, puzzle);
    return !session.failure;
}

/* The loaded puzzle is the blank. A count of 0 only checks the order. */
CALL(generate, double seed, size_t count, double attempts, const char *rules, const char *level,
     const char *symmetry, const char *needs, const char *pattern, int lowest_rating, int highest_rating,
     int fewest_clues, int most_clues) {
    nonet_generate_options options =
        NONET_GENERATE_OPTIONS(.seed = (uint64_t)seed, .count = count, .attempts = limit_of(attempts),
                               .rules = rules, .level = level, .symmetry = symmetry, .needs = needs,
                               .pattern = pattern, .lowest_rating = lowest_rating,
                               .highest_rating = highest_rating, .fewest_clues = fewest_clues,
                               .most_clues = most_clues, .on_puzzle = reply_generated);
    reply_array(NULL);
    nonet_status status = nonet_generate(session.solver, session.puzzle, &options, &session.error);
    reply_end();
    return status;
}

CALL(solve, double limit, const char *method) {
    uint8_t digits[MAX_CELLS];
    nonet_result result = NONET_RESULT;
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limit_of(limit), .method = method);
    nonet_status status =
        nonet_solve(session.solver, session.puzzle, &options, digits, &result, &session.error);
    if (status)
        return status;
    reply_object(NULL);
    reply_text("verdict", nonet_verdict_name(result.verdict));
    reply_number("solutions", (double)result.solutions);
    reply_line("solution", result.solutions ? digits : NULL);
    if (method) {
        reply_number("guesses", (double)result.guesses);
        reply_number("backtracks", (double)result.backtracks);
        reply_number("placements", (double)result.placements);
        reply_number("removals", (double)result.removals);
    }
    reply_end();
    return NONET_OK;
}

/* `answers` receives 81 bytes for each grid, and then a verdict for each. The reply names the verdicts. */
CALL(solve_batch, const char *grids, size_t count, char *answers) {
    nonet_batch batch =
        NONET_BATCH(.count = count, .puzzles = grids, .verdicts = (uint8_t *)answers + 81 * count);
    batch.solutions = answers;
    reply_array(NULL);
    for (nonet_verdict verdict = 0; verdict <= NONET_MALFORMED; verdict++)
        reply_text(NULL, nonet_verdict_name(verdict));
    reply_end();
    return nonet_solve_batch(session.solver, &batch, NULL, NULL, NULL);
}
