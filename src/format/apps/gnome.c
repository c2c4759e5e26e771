/* A saved game of GNOME Sudoku. It lists only the cells that hold something, by row and column from 0:
 *
 *     {"cells": [{"position": [0, 6], "value": 7, "fixed": true, "earmarks": []}, ...]} */
#include "format/json/formats.h"
#include "format/json/reading.h"

enum { SIDE = 9 };

static bool detect_gnome(const struct nn_value *object) {
    const struct nn_value *cells = nn_member(object, "cells");
    return nn_has_type(cells, NN_ARRAY) && cells->count && nn_member(cells + 1, "position") &&
           nn_member(cells + 1, "fixed");
}

static int cell_at(const nonet_puzzle *puzzle, const struct nn_value *position) {
    if (!nn_has_type(position, NN_ARRAY) || position->count != 2)
        return NN_NO_CELL;
    return nn_cell_at(&puzzle->geometry, nn_number_of(position + 1), nn_number_of(nn_after(position + 1)));
}

static bool read_cell(const struct nn_json_reading *in, const struct nn_value *item) {
    int cell = cell_at(in->puzzle, nn_member(item, "position")), digit = nn_number_of(nn_member(item, "value"));
    if (cell == NN_NO_CELL || digit < 0 || digit > SIDE)
        return nn_unexpected(in, item, "a position from [0, 0] to [8, 8], and a value from 0 to 9");
    struct nn_cell *held = &in->puzzle->cells[cell];
    *(nn_is_word(nn_member(item, "fixed"), "true") ? &held->given : &held->entry) = (uint8_t)digit;
    NN_FOR_EACH(earmark, nn_member(item, "earmarks")) {
        int note = nn_number_of(earmark);
        if (note < 1 || note > SIDE)
            return nn_unexpected(in, earmark, "an earmark from 1 to 9");
        held->notes |= digit ? 0 : nn_digit(note);
    }
    return true;
}

static void read_gnome(nonet_reader *reader, const struct nn_value *object) {
    struct nn_json_reading in = {reader, nn_new_puzzle(reader, nn_text_of(object), SIDE, 0)};
    bool is_sound = in.puzzle;
    NN_FOR_EACH(item, nn_member(object, "cells"))
        is_sound = is_sound && read_cell(&in, item);
    nn_deliver_if(reader, in.puzzle, is_sound);
}

const struct nn_format nn_gnome_format = {
    .name = "gnome",
    .summary = "A saved game of GNOME Sudoku",
    .holds = NN_ENTRIES | NN_NOTES,
    .read_as = &nn_json_format,
    .object = {detect_gnome, read_gnome},
};
