#include "format/text/jigsaw.h"
#include "format/maps.h"
#include "format/results.h"
#include "format/text/state.h"

#include <string.h>

/* ---- Telling a map from a puzzle ---- */

static bool may_name_region(char symbol, int side) {
    enum nn_token_kind kind = nn_meaning_of_symbol(symbol, side).kind;
    return kind == NN_NUMBER || kind == NN_LETTER;
}

/* In a puzzle no two neighbors are the same, but in a map many are, both across and down. Zeros that are a
 * puzzle's blanks are too many to be a region, and so is a digit that fills the grid. */
bool nn_is_region_map(const char *symbols, int side) {
    int across = 0, down = 0, zeros = 0, like_first = 0;
    for (int cell = 0; cell < side * side; cell++) {
        if (!may_name_region(symbols[cell], side))
            return false;
        across += cell % side && symbols[cell] == symbols[cell - 1];
        down += cell >= side && symbols[cell] == symbols[cell - side];
        zeros += symbols[cell] == '0';
        like_first += symbols[cell] == symbols[0];
    }
    /* Joined regions have side * (side - 1) such pairs; some are let off for a slip, or for wrapping round. */
    bool has_regions = across >= side && down >= side && 4 * (across + down) >= 3 * side * (side - 1);
    return has_regions && zeros <= side + 1 && like_first <= 2 * side;
}

bool nn_spells_region_map(struct nn_span word) {
    int side = nn_root_of(nn_length(word), 2);
    return side >= NONET_MIN_SIZE && side <= NONET_MAX_SIZE && nn_is_region_map(word.at, side);
}

/* Writes a symbol for each cell. False if one is no letter or small number. */
static bool spell_cells(const struct nn_tokens *cells, int side, char *symbols) {
    for (int cell = 0; cell < side * side; cell++) {
        struct nn_token_meaning meant = nn_meaning_of(&cells->at[cell], side);
        if (meant.kind != NN_LETTER && (meant.kind != NN_NUMBER || meant.value > NONET_MAX_SIZE))
            return false;
        symbols[cell] = (char)(meant.kind == NN_LETTER ? cells->at[cell].text[0]
                                                       : ("0" NONET_STANDARD_SYMBOLS)[meant.value]);
    }
    return true;
}

/* ---- Putting the two together ---- */

bool nn_read_region_word(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span word) {
    int labels[NONET_MAX_CELLS];
    if (nn_length(word) != (size_t)nn_cell_count(puzzle) || nn_has_jigsaw_regions(puzzle)) {
        nn_reject(reader, word, NONET_ESYNTAX,
                  "this map of regions goes with a puzzle that has another size, or regions of its own");
        return false;
    }
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        labels[cell] = (unsigned char)word.at[cell];
    return nn_map_regions(reader, word, puzzle, labels);
}

static void join(nonet_reader *reader, nonet_puzzle *puzzle) {
    struct nn_region_map *map = &reader->plain->map;
    struct nn_span word = {map->symbols, map->symbols + map->length, map->line, 1};
    nn_deliver_if(reader, puzzle, nn_read_region_word(reader, puzzle, word));
    map->is_waiting = false;
    map->results_to_jigsaw = nn_result_count(reader);
    reader->plain->lead_in = (struct nn_lead_in){0};
}

bool nn_follows_region_map(const nonet_reader *reader) {
    const struct nn_region_map *map = &reader->plain->map;
    return map->is_waiting && reader->results->held && map->results_to_map == nn_result_count(reader);
}

/* An empty grid stands for it meanwhile. */
static void hold_map(nonet_reader *reader, struct nn_span place, int side) {
    struct nn_region_map *map = &reader->plain->map;
    map->is_doubtful = !reader->results->held && nn_result_count(reader) != map->results_to_jigsaw;
    nonet_puzzle *empty = nn_new_puzzle(reader, place, side, 0);
    if (empty)
        nn_hold_half(reader, empty, "found the map of a jigsaw's regions, which is no puzzle by itself");
    map->is_waiting = !reader->document;
    map->results_to_map = nn_result_count(reader);
}

bool nn_try_region_map(nonet_reader *reader, int side) {
    char symbols[NONET_MAX_CELLS] = {0};
    if (!spell_cells(reader->cells, side, symbols) || !nn_is_region_map(symbols, side))
        return false;
    const nonet_puzzle *held = reader->results->held;
    bool follows_givens = held && !reader->document && !nn_follows_region_map(reader) &&
                          nn_cell_count(held) == side * side && !nn_has_jigsaw_regions(held);
    struct nn_region_map *map = &reader->plain->map;
    map->length = (size_t)side * (size_t)side;
    map->line = reader->start_line;
    memcpy(map->symbols, symbols, map->length);
    reader->plain->has_sequels |= follows_givens;
    if (follows_givens)
        join(reader, nn_take_held(reader));
    else
        hold_map(reader, reader->cells->at[0].span, side);
    return true;
}

void nn_finish_jigsaw(nonet_reader *reader, nonet_puzzle *puzzle) {
    nn_drop_held(reader);
    if (!reader->plain->map.is_doubtful) {
        join(reader, puzzle);
        return;
    }
    nonet_puzzle_free(puzzle);
    nn_reject(reader, (struct nn_span){.line = reader->start_line, .column = 1}, NONET_ESYNTAX,
              "this map of regions may go with the grid after it, or with the one before, which has been "
              "answered; put it on one line with its givens");
}
