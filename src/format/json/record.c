/* A JSON object that holds one puzzle. */
#include "format/json/record.h"
#include "core/extras.h"
#include "format/apps/fpuzzles/drawings.h"
#include "format/apps/fpuzzles/read_clues.h"
#include "format/json/extras.h"
#include "format/json/fields.h"
#include "format/json/find.h"
#include "format/json/grid.h"

#include "format/json/named_rules.h"
#include "format/remarks.h"
#include "format/solution.h"
#include "format/text/layouts.h"
#include "format/text/words.h"
#include "format/variants.h"

#include <stdio.h>
#include <string.h>

/* ---- Regions ---- */

/* Numbers the labels in order of appearance. False unless each of them is on as many cells as there are digits.
 */
static bool number_regions(const struct nn_tokens *map, int digits, uint8_t *regions) {
    const char *labels[NONET_MAX_SIZE];
    int sizes[NONET_MAX_SIZE] = {0}, count = 0;
    for (int cell = 0; cell < map->count; cell++) {
        int region = 0;
        while (region < count && strcmp(labels[region], map->at[cell].text) != 0)
            region++;
        if (region == digits || ++sizes[region] > digits)
            return false;
        labels[region] = map->at[cell].text;
        count += region == count;
        regions[cell] = (uint8_t)region;
    }
    return true;
}

/* "areas" has a label for each cell. In other kinds of puzzle they are cages, or have any size. */
static nonet_status read_areas(const struct nn_json_reading *in, const struct nn_value *areas) {
    nonet_puzzle *puzzle = in->puzzle;
    struct nn_tokens *map = in->reader->row;
    uint8_t regions[NONET_MAX_CELLS];
    nn_list_cells(areas, map);
    if (!nn_is_one_grid(&puzzle->geometry) || map->count != nn_cell_count(puzzle) ||
        !number_regions(map, puzzle->geometry.digits, regions)) {
        nonet_status status = nn_leave_key_unread(puzzle, nn_text_of(areas - 1), true);
        return status ? status : nn_keep_member(puzzle, areas - 1);
    }
    for (int cell = 0; cell < map->count; cell++)
        puzzle->cells[cell].region = regions[cell];
    return nn_settle_regions(puzzle, NULL);
}

/* ---- Rules ---- */

/* Where it is not the grid, "puzzle" may be a title, or say what kind of puzzle this is. */
static nonet_status read_kind(nonet_puzzle *puzzle, const struct nn_value *object,
                              const struct nn_value *grid) {
    const struct nn_value *name = nn_member(object, "puzzle");
    if (name == grid || !nn_has_type(name, NN_STRING) || nn_find_grid_field(nn_text_of(name)).at)
        return NONET_OK;
    enum nn_key_kind kind = nn_member(object, "problem") ? NN_VARIANT_KEY : NN_LOOSE_KEY;
    if (kind == NN_LOOSE_KEY && nn_starts_with(nn_text_of(name), "sudoku,"))
        kind = NN_VARIANT_KEY;
    return nn_read_variant_as(puzzle, kind, nn_text_of(name - 1), nn_text_of(name));
}

/* Whether nn_read_rule_keys has read it. */
static bool is_in_fpuzzles_form(const struct nn_value *key) {
    return (key[1].type == NN_ARRAY || nn_is_word(key + 1, "true")) && nn_is_rule_key(nn_text_of(key));
}

static size_t count_unread(const nonet_puzzle *puzzle, size_t at_least) {
    while (nonet_puzzle_unread(puzzle, at_least))
        at_least++;
    return at_least;
}

static nonet_status read_named_rules(nonet_puzzle *puzzle, const struct nn_value *object,
                                     const struct nn_value *grid, const char *keys_read, bool is_prose) {
    size_t count = count_unread(puzzle, 0);
    NN_FOR_EACH_KEY(key, object) {
        if (nn_is_word(key, keys_read) || nn_holds_prose(key) != is_prose || is_in_fpuzzles_form(key))
            continue;
        /* The grid's own key may say something too, as in {"killer": "..3.."}. */
        if (key + 1 == grid && nn_kind_of_key(nn_text_of(key)) != NN_RULE_KEY)
            continue;
        nonet_status status = nn_read_named_rules(puzzle, key);
        size_t before = count;
        count = count_unread(puzzle, before);
        if (!status && count > before && nn_is_container(key + 1) && key + 1 != grid)
            status = nn_keep_member(puzzle, key);
        if (status)
            return status;
    }
    return NONET_OK;
}

/* Names may add rules that the prose describes, so they come first. */
bool nn_read_other_members(const struct nn_json_reading *in, const struct nn_value *object,
                           const struct nn_value *grid, const char *keys_read) {
    if (!nn_read_rule_keys(in, object) || !nn_succeeded(in, read_kind(in->puzzle, object, grid)) ||
        !nn_succeeded(in, read_named_rules(in->puzzle, object, grid, keys_read, false)) ||
        !nn_succeeded(in, read_named_rules(in->puzzle, object, grid, keys_read, true)))
        return false;
    nn_read_stray_cells(in, object);
    return true;
}

/* ---- What came with the puzzle ---- */

static nonet_status keep_text(nonet_puzzle *puzzle, nonet_text_kind kind, const struct nn_value *value) {
    return nn_has_type(value, NN_STRING) ? nn_set_text(puzzle, kind, value->bytes, value->length) : NONET_OK;
}

static nonet_status keep_texts(nonet_puzzle *puzzle, const struct nn_value *object, bool is_accounted) {
    nonet_status status = keep_text(puzzle, NONET_TITLE, nn_member(object, "title"));
    if (!status)
        status = keep_text(puzzle, NONET_AUTHOR, nn_member(object, "author"));
    if (!status && is_accounted)
        status = keep_text(puzzle, NONET_RULES_TEXT, nn_member(object, "rules_text"));
    return status;
}

static const struct nn_value *find_solution(const struct nn_value *object) {
    const struct nn_value *stored = nn_filled_member(object, "stored_solution");
    /* Beside a verdict, "solution" is nonet's own answer. It must not vouch for a reading that is in doubt, and
     * it is in the puzzle's own symbols. */
    if (stored || (nn_member(object, "verdict") && nn_member(object, "unread symbols")))
        return stored;
    const struct nn_value *solution = nn_filled_member(object, "solution");
    return solution ? solution : nn_filled_member(nn_member(object, "metadata"), "solution");
}

static void keep_solution(const struct nn_json_reading *in, const struct nn_value *solution) {
    uint8_t digits[NONET_MAX_CELLS];
    if (!solution)
        return;
    if (!nn_is_one_grid(&in->puzzle->geometry)) {
        nn_read_overlapping_solution(in->reader, in->puzzle, nn_text_of(solution));
        return;
    }
    nn_list_cells(solution, in->reader->row);
    if (nn_digits_of(in->reader->row, in->puzzle, digits))
        nn_keep_solution(in->reader, in->puzzle, nn_text_of(solution), digits);
}

/* nonet writes the grid in the standard symbols, and these to show it in. Another program's grid may be in the
 * symbols themselves, and then has been read as something else. */
static nonet_status read_symbols(nonet_puzzle *puzzle, const struct nn_value *symbols,
                                 const struct nn_value *grid) {
    char own[NONET_MAX_SIZE + 1] = {0};
    size_t digits = (size_t)puzzle->geometry.digits;
    if (!nn_has_type(symbols, NN_STRING) || symbols->length != digits || nn_is_word(symbols, puzzle->symbols))
        return NONET_OK;
    memcpy(own, symbols->bytes, digits);
    if (!nn_is_container(grid) && nn_is_made_of(nn_text_of(grid), "." NONET_STANDARD_SYMBOLS) &&
        puzzle->symbols[0] == '1')
        nonet_puzzle_set_symbols(puzzle, own, NULL); /* If they are unfit, the standard ones stay. */
    else if (strchr(own, '0') && puzzle->symbols[0] != '0')
        return nn_leave_key_unread(puzzle, nn_text_of(symbols - 1), true);
    return NONET_OK;
}

/* ---- The whole ---- */

/* A key that this file comes to read must be added here, or the fast path would pass over it. A title and
 * an author say nothing of the puzzle, and a template notes that it has them. */
bool nn_is_mere_remark(const struct nn_value *key) {
    static const char own_keys[] = "areas saved solution stored_solution symbols unread drawings";
    return !nn_is_word(key, own_keys) && !nn_names_field(key) &&
           !nn_is_word(key, NN_PROSE_KEYS " " NN_REMARK_KEYS) &&
           nn_kind_of_key(nn_text_of(key)) == NN_OTHER_KEY && !nn_is_rule_key(nn_text_of(key)) &&
           (key[1].type == NN_SCALAR || !nn_names_puzzle(key));
}

static bool add_members(const struct nn_json_reading *in, const struct nn_value *object,
                        const struct nn_value *grid, bool has_rule_list) {
    /* With a list of what is unread, even an empty one, the text has been accounted for. */
    bool is_accounted = nn_has_type(nn_member(object, "unread"), NN_ARRAY);
    char keys_read[128];
    snprintf(keys_read, sizeof keys_read, "%s%s%s",
             "size puzzle box entries marks solution stored_solution source line verdict areas",
             has_rule_list ? " rules" : "", is_accounted ? " rules_text" : "");

    const struct nn_value *areas = nn_filled_member(object, "areas");
    if ((areas && !nn_succeeded(in, read_areas(in, areas))) ||
        !nn_read_other_members(in, object, grid, keys_read) || !nn_read_leftovers(in, object) ||
        !nn_succeeded(in, keep_texts(in->puzzle, object, is_accounted)))
        return false;
    keep_solution(in, find_solution(object));
    return nn_succeeded(in, read_symbols(in->puzzle, nn_member(object, "symbols"), grid));
}

nonet_puzzle *nn_read_object(nonet_reader *reader, const struct nn_value *object, const struct nn_value *grid) {
    struct nn_fields fields;
    struct nn_json_reading in = {reader, NULL};
    if (nn_find_fields(reader, object, &fields)) {
        fields.record.lacks_boxes = nn_filled_member(object, "areas");
        in.puzzle = nn_read_grid(reader, grid, nn_member(object, "saved entries"), &fields.record);
    }
    nn_free_fields(&fields);
    if (in.puzzle && add_members(&in, object, grid, fields.record.rules.at))
        return in.puzzle;
    nonet_puzzle_free(in.puzzle);
    return NULL;
}
