/* nonet's own JSON form of a puzzle, which record.c reads. */
#include "format/json/write_record.h"
#include "format/json/extras.h"
#include "format/loss.h"
#include "format/text/cells.h"
#include "format/text/lookalikes.h"
#include "format/text/put_cells.h"
#include "format/text/put_rules.h"

#include <nonet/layout.h>

#include <string.h>

static void put_field(struct nn_json_writer *json, const nonet_puzzle *puzzle, enum nn_cell_field field,
                      const char *symbols) {
    static const char *const keys[NN_CELL_FIELDS] = {"puzzle", "entries", "marks", "notes"};
    if (!nn_has_field(puzzle, field))
        return;
    nn_json_begin_string(json, keys[field]);
    nn_put_field(json->text, puzzle, field, symbols);
    nn_json_end_string(json);
}

static void put_shape(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    if (!nn_has_usual_box(puzzle) || nn_may_look_overlapping(puzzle)) {
        nn_json_begin_string(json, "box");
        nn_put_box(json->text, puzzle);
        nn_json_end_string(json);
    }
    if (nn_is_one_grid(geometry))
        return;
    if (nonet_puzzle_layout(puzzle))
        nn_json_string(json, "layout", nonet_puzzle_layout(puzzle));
    nn_json_begin_array(json, "grids");
    for (const nonet_place *at = geometry->corners; at < geometry->corners + geometry->grid_count; at++)
        nn_json_string(json, NULL, nn_name_place(*at).text);
    nn_json_end_array(json);
}

static void put_rules(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    bool is_jigsaw = nn_is_one_grid(&puzzle->geometry) && nn_has_jigsaw_regions(puzzle);
    if (!is_jigsaw && !puzzle->clue_count)
        return;
    nn_json_begin_array(json, "rules");
    if (is_jigsaw) {
        nn_json_begin_string(json, NULL);
        nn_put_regions(json->text, puzzle);
        nn_json_end_string(json);
    }
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        nn_json_begin_string(json, NULL);
        nn_put_clue(json->text, puzzle, &puzzle->clues[i]);
        nn_json_end_string(json);
    }
    nn_json_end_array(json);
}

static void put_members(struct nn_json_writer *json, const nonet_puzzle *puzzle, bool in_own_symbols,
                        bool with_extras) {
    size_t digits = (size_t)puzzle->geometry.digits;
    const char *symbols = in_own_symbols ? puzzle->symbols : NONET_STANDARD_SYMBOLS;
    nn_json_count(json, "size", digits);
    put_field(json, puzzle, NN_GIVENS_FIELD, symbols);
    put_shape(json, puzzle);
    put_rules(json, puzzle);
    for (enum nn_cell_field field = NN_ENTRIES_FIELD; field < NN_CELL_FIELDS; field++)
        put_field(json, puzzle, field, symbols);
    if (memcmp(puzzle->symbols, symbols, digits) != 0) {
        char own[NONET_MAX_SIZE + 1] = {0};
        nn_json_string(json, "symbols", memcpy(own, puzzle->symbols, digits));
    }
    if (with_extras)
        nn_json_extras(json, puzzle, symbols);
}

void nn_json_whole_puzzle(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    put_members(json, puzzle, nn_symbols_read_back(puzzle), true);
}

void nn_json_puzzle_members(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    put_members(json, puzzle, nn_symbols_read_back(puzzle), nn_has_unread(puzzle));
}

void nn_put_portable_json(struct nn_text *text, const nonet_puzzle *puzzle) {
    struct nn_json_writer json = {.text = text};
    nn_json_begin_object(&json, NULL);
    put_members(&json, puzzle, false, true);
    nn_json_end_object(&json);
}
