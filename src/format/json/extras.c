/* What came with a puzzle, to nonet's JSON and back. */
#include "format/json/extras.h"
#include "base/array.h"
#include "core/extras.h"
#include "format/json/copy.h"
#include "format/loss.h"
#include "format/text/put_cells.h"

#include <string.h>

/* A doubt about a picture is not written. It is read, since the JavaScript package passes puzzles as JSON. */
static const char *const unread_kinds[] = {[NONET_UNREAD_SENTENCE] = "sentence",
                                           [NONET_UNREAD_DRAWING] = "drawing",
                                           [NONET_UNREAD_KEY] = "key",
                                           [NONET_UNREAD_DIGIT] = "digit"};

/* ---- Writing ---- */

static void put_unread(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    nn_json_begin_array(json, "unread");
    const nonet_unread *unread;
    for (size_t i = 0; (unread = nonet_puzzle_unread(puzzle, i)); i++) {
        if (unread->kind == NONET_UNREAD_DIGIT)
            continue;
        nn_json_begin_object(json, NULL);
        nn_json_string(json, "kind", unread_kinds[unread->kind]);
        nn_json_string(json, "text", unread->text);
        nn_json_bool(json, "looks_like_rule", unread->looks_like_rule);
        nn_json_end_object(json);
    }
    nn_json_end_array(json);
}

static void put_drawings(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    nn_json_begin_array(json, "drawings");
    const struct nn_kept_drawing *drawing;
    for (size_t i = 0; (drawing = nn_drawing_at(puzzle, i)); i++) {
        nn_json_begin_object(json, NULL);
        nn_json_string(json, "format", drawing->format);
        nn_json_string(json, "key", drawing->key);
        if (drawing->cell != NN_NO_CELL)
            nn_json_string(json, "cell", nn_name_cell(&puzzle->geometry, drawing->cell).text);
        nn_json_verbatim(json, "value", drawing->json, strlen(drawing->json));
        nn_json_end_object(json);
    }
    nn_json_end_array(json);
}

void nn_json_extras(struct nn_json_writer *json, const nonet_puzzle *puzzle, const char *symbols) {
    static const char *const keys[NN_TEXT_KINDS] = {
        [NONET_TITLE] = "title", [NONET_AUTHOR] = "author", [NONET_RULES_TEXT] = "rules_text"};
    for (int kind = 0; kind < NN_TEXT_KINDS; kind++) {
        const char *words = nonet_puzzle_text(puzzle, (nonet_text_kind)kind);
        if (words)
            nn_json_string(json, keys[kind], words);
    }
    if (nn_stored_solution(puzzle)) {
        nn_json_begin_string(json, "stored_solution");
        nn_put_in_symbols(json->text, puzzle, nn_stored_solution(puzzle), symbols);
        nn_json_end_string(json);
    }
    /* Even an empty list tells the reader that the text has been accounted for. */
    if (nn_has_unread(puzzle) || nonet_puzzle_text(puzzle, NONET_RULES_TEXT))
        put_unread(json, puzzle);
    if (nn_drawing_at(puzzle, 0))
        put_drawings(json, puzzle);
}

/* ---- Reading ---- */

/* Whatever is damaged is taken at its gravest. */
static nonet_status add_unread(nonet_puzzle *puzzle, const struct nn_value *item) {
    size_t kind = NONET_UNREAD_KEY;
    for (size_t i = 0; i < COUNT_OF(unread_kinds); i++)
        if (nn_is_word(nn_member(item, "kind"), unread_kinds[i]))
            kind = i;
    const struct nn_value *text = nn_member(item, "text");
    text = text ? text : item;
    return nn_add_unread(puzzle, (nonet_unread_kind)kind,
                         !nn_is_word(nn_member(item, "looks_like_rule"), "false"), "%.*s", (int)text->length,
                         text->bytes);
}

static nonet_status add_drawing(nonet_puzzle *puzzle, struct nn_span format, struct nn_span key, int cell,
                                const struct nn_value *value) {
    struct nn_text strings = {0};
    nn_put_format(&strings, "%.*s%c", (int)nn_length(format), format.at, '\0');
    size_t key_start = strings.length;
    nn_put_format(&strings, "%.*s%c", (int)nn_length(key), key.at, '\0');
    size_t json_start = strings.length;
    nn_json_copy(&(struct nn_json_writer){.text = &strings}, NULL, value);
    nn_put_char(&strings, '\0');
    nonet_status status = NONET_ENOMEM;
    if (!strings.out_of_memory)
        status = nn_add_drawing(puzzle, (struct nn_kept_drawing){strings.bytes, strings.bytes + key_start, cell,
                                                                 strings.bytes + json_start});
    nn_text_free(&strings);
    return status;
}

nonet_status nn_keep_member(nonet_puzzle *puzzle, const struct nn_value *key) {
    return add_drawing(puzzle, nn_span_of("json", strlen("json")), nn_text_of(key), NN_NO_CELL, key + 1);
}

nonet_status nn_keep_value(nonet_puzzle *puzzle, const char *format, const char *key,
                           const struct nn_value *value) {
    return add_drawing(puzzle, nn_span_of(format, strlen(format)), nn_span_of(key, strlen(key)), NN_NO_CELL,
                       value);
}

static bool read_drawing(const struct nn_json_reading *in, const struct nn_value *item) {
    const struct nn_value *format = nn_member(item, "format"), *key = nn_member(item, "key");
    const struct nn_value *value = nn_member(item, "value"), *place = nn_member(item, "cell");
    if (!nn_has_type(format, NN_STRING) || !nn_has_type(key, NN_STRING) || !value)
        return nn_succeeded(in, nn_add_unread(in->puzzle, NONET_UNREAD_DRAWING, true, "one of the 'drawings'"));
    int row, column, cell = NN_NO_CELL;
    if (nn_parse_cell(nn_text_of(place), &row, &column))
        cell = nn_cell_at(&in->puzzle->geometry, row - 1, column - 1);
    if (place && cell == NN_NO_CELL)
        return nn_unexpected(in, place, "a cell of the grid, such as r1c2");
    return nn_succeeded(in, add_drawing(in->puzzle, nn_text_of(format), nn_text_of(key), cell, value));
}

bool nn_read_leftovers(const struct nn_json_reading *in, const struct nn_value *object) {
    const struct nn_value *unread = nn_member(object, "unread"), *drawings = nn_member(object, "drawings");
    NN_FOR_EACH(item, unread)
        if (!nn_succeeded(in, add_unread(in->puzzle, item)))
            return false;
    NN_FOR_EACH(item, drawings)
        if (!read_drawing(in, item))
            return false;
    return true;
}
