#include "format/json/cell_objects.h"
#include "format/json/reading.h"

#include <string.h>

#define NOTE_KEYS "candidates notes marks pencilmarks pencil_marks possibilities"
#define GIVEN_KEYS                                                                                             \
    "given isgiven is_given fixed isfixed is_fixed readonly isreadonly locked initial isinitial prefilled"

/* A record of a list may have a "number" too, but then it has a grid beside it. */
static bool is_small(const struct nn_value *object) {
    NN_FOR_ALL(part, object)
        if (part->type == NN_STRING ? part->length >= 16 : part - object > 2 * NONET_MAX_SIZE)
            return false;
    return true;
}

const struct nn_value *nn_unwrap_cell(const struct nn_value *cell) {
    if (cell->type != NN_OBJECT)
        return cell;
    const struct nn_value *inner = nn_member(cell, "given cell value val digit");
    if (nn_is_word(inner, "true false")) /* It only says that the value is a given. */
        inner = nn_member(cell, "cell value val digit");
    if (!inner && is_small(cell))
        inner = nn_member(cell, "number num");
    return inner ? inner : cell;
}

/* The cells in the order in which they are written. Returns their number, or 0 if any is no object. */
static int list_objects(const struct nn_value *grid, const struct nn_value **objects) {
    int count = 0;
    for (const struct nn_value *part = grid; part != nn_after(grid);) {
        if (part->type == NN_ARRAY) {
            part++;
            continue;
        }
        if (part->type != NN_OBJECT || count == NONET_MAX_CELLS)
            return 0;
        objects[count++] = part;
        part = nn_after(part);
    }
    return count;
}

static void read_play(struct nn_cell *cell, const struct nn_value *object, int digits) {
    if (nn_is_word(nn_member(object, GIVEN_KEYS), "false") ||
        nn_is_word(nn_member(object, "editable"), "true")) {
        cell->entry = cell->given ? cell->given : cell->entry;
        cell->given = 0;
    }
    nn_digits notes = 0;
    NN_FOR_EACH(note, nn_member(object, NOTE_KEYS))
        if (nn_number_of(note) >= 1 && nn_number_of(note) <= digits)
            notes |= nn_digit(nn_number_of(note));
    if (!cell->given && !cell->entry && notes != nn_all_digits(digits))
        cell->notes = notes;
}

static nonet_place stated_place(const struct nn_value *object) {
    return (nonet_place){nn_number_of(nn_member(object, "row")), nn_number_of(nn_member(object, "col column"))};
}

/* Rows and columns count from 0 or from 1. */
static bool move_to_places(const struct nn_json_reading *in, const struct nn_value **objects) {
    int count = nn_cell_count(in->puzzle), first = 1;
    for (int i = 0; i < count; i++)
        first = stated_place(objects[i]).row ? first : 0;
    struct nn_cell written[NONET_MAX_CELLS];
    bool is_filled[NONET_MAX_CELLS] = {0};
    memcpy(written, in->puzzle->cells, (size_t)count * sizeof *written);
    for (int i = 0; i < count; i++) {
        nonet_place place = stated_place(objects[i]);
        int cell = nn_cell_at(&in->puzzle->geometry, place.row - first, place.column - first);
        if (cell == NN_NO_CELL || is_filled[cell])
            return nn_unexpected(in, objects[i], "a row and a column in the grid that no other cell has");
        is_filled[cell] = true;
        written[i].region = in->puzzle->cells[cell].region;
        in->puzzle->cells[cell] = written[i];
    }
    return true;
}

/* Such as "cage". */
static const struct nn_value *find_rule_key(const struct nn_value *object) {
    NN_FOR_EACH_KEY(key, object)
        if (nn_is_filled(key + 1) && nn_suggests_rule(nn_text_of(key)))
            return key;
    return NULL;
}

bool nn_read_cell_objects(nonet_reader *reader, nonet_puzzle *puzzle, const struct nn_value *grid) {
    const struct nn_json_reading in = {reader, puzzle};
    const struct nn_value *objects[NONET_MAX_CELLS], *rule_key = NULL;
    int count = list_objects(grid, objects);
    if (!count || count != nn_cell_count(puzzle))
        return true;
    for (int cell = 0; cell < count; cell++) {
        read_play(&puzzle->cells[cell], objects[cell], puzzle->geometry.digits);
        rule_key = rule_key ? rule_key : find_rule_key(objects[cell]);
    }
    if (rule_key && !nn_succeeded(&in, nn_leave_key_unread(puzzle, nn_text_of(rule_key), false)))
        return false;
    nonet_place place = stated_place(objects[0]);
    return place.row < 0 || place.column < 0 || move_to_places(&in, objects);
}
