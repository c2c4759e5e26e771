/* What an object means is never judged here. The full reader reads one, and if it finds just a grid, then any
 * other that matches its template is just a grid too. */
#include "format/json/bulk.h"
#include "core/extras.h"
#include "format/input.h"
#include "format/json/cell_objects.h"
#include "format/packed.h"
#include "format/results.h"
#include "format/text/is_solution.h"

enum { PATIENCE = 8 }; /* So many objects may be tried in vain. */

static bool is_wanted(const nonet_reader *reader) { return reader->is_asked_for_grids && !reader->verbatim; }

static bool make_template(nonet_reader *reader, struct nn_json_bulk *bulk, const struct nn_value *object) {
    bulk->is_trusted = false;
    bool is_made = object->type == NN_OBJECT && !nn_find_dialect(reader, object) &&
                   nn_make_template(&bulk->template, nn_text_of(object), object);
    reader->out_of_memory |= bulk->template.text.out_of_memory;
    return is_made;
}

/* ---- Lists ---- */

static const char *pass_spaces(const char *at, const char *end) {
    while (at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
        at++;
    return at;
}

/* The end of the valid object that the text starts with, or NULL. */
static const char *parse_object(nonet_reader *reader, struct nn_span text, struct nn_document *document) {
    if (nn_is_empty(text) || *text.at != '{')
        return NULL;
    text.end = nn_end_of_json(text);
    nonet_status status = nn_parse_json(document, text, &(nonet_error){0});
    reader->out_of_memory |= status == NONET_ENOMEM;
    return status ? NULL : text.end;
}

/* A fault anywhere rejects the whole list, so all of it is checked before any puzzle is given. */
static bool is_like_list(nonet_reader *reader, struct nn_json_bulk *bulk, struct nn_span list,
                         struct nn_document *scratch) {
    list.at = pass_spaces(list.at + 1, list.end);
    if (!parse_object(reader, list, scratch))
        return false;
    /* Such a list may be the cells of one grid. */
    const struct nn_value *first = scratch->values, *cell = nn_unwrap_cell(first);
    if ((cell != first && cell->length < 81) || !make_template(reader, bulk, first))
        return false;
    for (int credit = PATIENCE; credit > 0;) {
        struct nn_match match;
        bool matches = nn_match_template(&bulk->template, list, &match);
        const char *end = matches ? match.end : parse_object(reader, list, scratch);
        if (!end || (end = pass_spaces(end, list.end)) == list.end)
            return false;
        if (*end != ',')
            return *end == ']' && end + 1 == list.end;
        list.at = pass_spaces(end + 1, list.end);
        credit += matches ? 1 : -1;
    }
    return false;
}

bool nn_enter_list(nonet_reader *reader, struct nn_json_bulk *bulk, struct nn_document *scratch) {
    struct nn_span text = nn_unread(reader->input);
    text.end = text.at + reader->input->searched;
    bulk->is_in_list = is_wanted(reader) && *text.at == '[' && is_like_list(reader, bulk, text, scratch);
    if (bulk->is_in_list)
        nn_consume(reader->input, 1);
    return bulk->is_in_list;
}

static const char *next_element(struct nn_span text) {
    const char *at = pass_spaces(text.at, text.end);
    return *at == ',' ? pass_spaces(at + 1, text.end) : at;
}

bool nn_find_element(nonet_reader *reader, struct nn_json_bulk *bulk) {
    struct nn_span text = nn_unread(reader->input);
    const char *start = next_element(text);
    bulk->is_in_list = *start != ']';
    nn_consume(reader->input, (size_t)(start - text.at) + !bulk->is_in_list);
    if (bulk->is_in_list)
        reader->input->searched = (size_t)(nn_end_of_json(nn_unread(reader->input)) - start);
    return bulk->is_in_list;
}

/* ---- Objects ---- */

static bool is_plain(const struct nn_json_bulk *bulk, const struct nn_match *match) {
    return nn_is_ordinary(match->grid) &&
           (!bulk->template.has_solution || nn_is_solution(match->solution, match->grid));
}

static bool has_only_harmless_extras(const nonet_puzzle *puzzle) {
    return !nonet_puzzle_text(puzzle, NONET_RULES_TEXT) && !nonet_puzzle_unread(puzzle, 0) &&
           !nn_drawing_at(puzzle, 0);
}

static bool has_credits(const nonet_puzzle *puzzle) {
    return nonet_puzzle_text(puzzle, NONET_TITLE) || nonet_puzzle_text(puzzle, NONET_AUTHOR);
}

void nn_learn_from(nonet_reader *reader, struct nn_json_bulk *bulk, const struct nn_value *object) {
    const struct nn_results *results = reader->results;
    const nonet_puzzle *puzzle =
        results->queued == results->taken + 1 ? results->at[results->taken].puzzle : NULL;
    char grid[81];
    if (!is_wanted(reader) || !puzzle || !has_only_harmless_extras(puzzle) || !nn_pack_givens(puzzle, grid))
        return;
    struct nn_match match;
    struct nn_span text = nn_text_of(object);
    if (!nn_match_template(&bulk->template, text, &match)) {
        /* Where it is of no use, try only now and then. */
        bool is_due = bulk->failures < PATIENCE || bulk->failures % (8 * PATIENCE) == 0;
        bulk->failures++;
        if (!is_due || !make_template(reader, bulk, object) ||
            !nn_match_template(&bulk->template, text, &match))
            return;
    }
    if (is_plain(bulk, &match) && !memcmp(grid, match.grid, sizeof grid) &&
        (bulk->template.has_solution || !nn_stored_solution(puzzle)) &&
        (bulk->template.has_credits || !has_credits(puzzle)))
        bulk->is_trusted = true;
}

/* In JSON Lines, where the next line starts. */
static const char *next_line(struct nn_span text) {
    const char *at = text.at + (*text.at == '\r');
    return at < text.end && *at == '\n' ? at + 1 : text.end;
}

static bool may_take(const nonet_reader *reader, const struct nn_json_bulk *bulk,
                     const struct nn_packing *packing) {
    bool is_plain_list = reader->list.blank == '.' && !*reader->list.variant_title;
    bool has_extras = bulk->template.has_solution || bulk->template.has_credits;
    return bulk->is_trusted && is_plain_list && (packing->drop_extras || !has_extras);
}

static bool take_object(nonet_reader *reader, struct nn_json_bulk *bulk, struct nn_span text,
                        struct nn_match *match) {
    if (!nn_match_template(&bulk->template, text, match) || !is_plain(bulk, match))
        return false;
    bulk->failures = 0;
    reader->results->count++;
    return true;
}

size_t nn_take_like_objects(nonet_reader *reader, struct nn_json_bulk *bulk, const struct nn_packing *packing) {
    if (!may_take(reader, bulk, packing))
        return 0;
    struct nn_span rest = nn_unread(reader->input);
    size_t count = 0;
    for (; count < packing->room; count++) {
        struct nn_span object = nn_from(rest, bulk->is_in_list ? next_element(rest) : next_line(rest));
        struct nn_match match;
        if (!take_object(reader, bulk, object, &match))
            break;
        nn_put_packed(packing, count, match.grid, object.line);
        rest = nn_from(object, match.end);
    }
    nn_consume_up_to(reader->input, rest);
    return count;
}

size_t nn_take_like_values(nonet_reader *reader, struct nn_json_bulk *bulk, struct nn_json_walk *walk,
                           const struct nn_packing *packing) {
    if (!may_take(reader, bulk, packing))
        return 0;
    size_t count = 0;
    for (; count < packing->room && nn_is_at_free_object(walk); count++) {
        struct nn_match match;
        if (!take_object(reader, bulk, nn_text_of(walk->next), &match))
            break;
        nn_put_packed(packing, count, match.grid, walk->next->line);
        walk->next = nn_after(walk->next);
    }
    return count;
}
