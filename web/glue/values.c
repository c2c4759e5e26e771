/* Puzzles, pictures and steps for JavaScript. */
#include "values.h"

#include <string.h>

void reply_digits(const char *key, const uint8_t *digits, int count) {
    reply_array(key);
    for (int i = 0; i < count; i++)
        reply_number(NULL, digits[i]);
    reply_end();
}

void reply_cells(const char *key, const int *cells, size_t count) {
    reply_array(key);
    for (size_t i = 0; i < count; i++)
        reply_number(NULL, cells[i]);
    reply_end();
}

void reply_line(const char *key, const uint8_t *digits) {
    char line[MAX_CELLS + 1] = "";
    for (int cell = 0; digits && cell < nonet_puzzle_cell_count(session.puzzle); cell++)
        line[cell] = nonet_puzzle_symbols(session.puzzle)[digits[cell] - 1];
    reply_text(key, digits ? line : NULL);
}

/* A file leaves these out, since it is written to be corrected. A value must keep them, or the next call would
 * answer the reading as if it were sure. Such a puzzle has nothing else that is unread. */
static void reply_doubts_about_picture(const nonet_puzzle *puzzle) {
    const nonet_unread *doubt = nonet_puzzle_unread(puzzle, 0);
    if (!doubt || doubt->kind != NONET_UNREAD_DIGIT)
        return;
    reply_array("unread");
    for (size_t i = 0; (doubt = nonet_puzzle_unread(puzzle, i)); i++) {
        reply_object(NULL);
        reply_text("kind", "digit");
        reply_text("text", doubt->text);
        reply_bool("looks_like_rule", doubt->looks_like_rule);
        reply_end();
    }
    reply_end();
}

void reply_puzzle(const char *key, const nonet_puzzle *puzzle) {
    char *json;
    nonet_write_options options = NONET_WRITE_OPTIONS(.format = "jsonl", .standard_symbols = true);
    if (!succeeds(nonet_write(puzzle, &options, &json, NULL, &session.error)))
        return;
    reply_object(key);
    reply_members(json);
    const char *symbols = nonet_puzzle_symbols(puzzle);
    if (strncmp(symbols, NONET_STANDARD_SYMBOLS, strlen(symbols)) != 0)
        reply_text("symbols", symbols);
    reply_doubts_about_picture(puzzle);
    reply_end();
    nonet_free(json);
}

void reply_picture(const nonet_puzzle *puzzle, const nonet_draw_options *options) {
    char *svg, *caption;
    if (!succeeds(nonet_draw(puzzle, options, &svg, &caption, &session.error)))
        return;
    reply_object("picture");
    reply_text("svg", svg);
    reply_text("caption", caption ? caption : "");
    reply_end();
    nonet_free(svg);
    nonet_free(caption);
}

void reply_step_members(const nonet_step *step) {
    char *json;
    if (!succeeds(nonet_step_json(step, &json)))
        return;
    reply_members(json);
    reply_text("title", step->title);
    reply_text("notation", step->notation);
    nonet_free(json);
}
