/* Going through a JSON document. Each object is offered to the dialects in the table of formats, then taken as
 * a record if it has a grid, and else looked into. */
#include "format/json/walk.h"
#include "core/extras.h"
#include "format/json/find.h"
#include "format/json/grid.h"
#include "format/json/named_rules.h"
#include "format/json/record.h"
#include "format/verbatim.h"

void nn_begin_walk(struct nn_json_walk *walk, const struct nn_value *whole) {
    walk->whole = walk->next = whole;
    walk->outer_count = 0;
}

const struct nn_format *nn_find_dialect(const nonet_reader *reader, const struct nn_value *object) {
    const struct nn_format *const *format = reader->formats;
    while (*format && !((*format)->object.detect && (*format)->object.detect(object)))
        format++;
    return *format;
}

/* ---- What holds for every puzzle in an object, as in {"variant": "diagonal", "puzzles": [...]} ---- */

static void enter_object(struct nn_json_walk *walk, const struct nn_value *object) {
    NN_FOR_EACH_KEY(key, object)
        if (walk->outer_count < NN_MOST_OUTER_KEYS && nn_may_name_rules(key)) {
            bool is_last = walk->outer_count == NN_MOST_OUTER_KEYS - 1;
            walk->outer[walk->outer_count++] = (struct nn_outer_key){is_last ? NULL : key, nn_after(object)};
        }
}

static void leave_objects(struct nn_json_walk *walk) {
    while (walk->outer_count && walk->next >= walk->outer[walk->outer_count - 1].end)
        walk->outer_count--;
}

static void deliver(nonet_reader *reader, const struct nn_json_walk *walk, nonet_puzzle *puzzle) {
    for (int i = 0; puzzle && i < walk->outer_count; i++) {
        const struct nn_value *key = walk->outer[i].key;
        if (key ? nn_read_outer_rules(puzzle, key)
                : nn_add_unread(puzzle, NONET_UNREAD_KEY, true, "so many keys that name rules"))
            reader->out_of_memory = true;
    }
    nn_deliver(reader, puzzle);
}

/* ---- Values. Each function returns whether the value was a puzzle, readable or not. ---- */

static bool read_object(nonet_reader *reader, struct nn_json_walk *walk, const struct nn_value *object) {
    const struct nn_format *dialect = nn_find_dialect(reader, object);
    const struct nn_value *grid = dialect ? NULL : nn_find_keyed_grid(object);
    reader->start_line = object->line;
    if (!dialect && !grid) {
        grid = nn_find_only_grid(object);
        reader->start_line = grid ? grid->line : object->line;
    }
    if (dialect || grid)
        nn_keep_object(reader, nn_text_of(object), reader->start_line);
    if (grid)
        nn_mark_puzzle(reader, nn_text_of(grid - 1));
    if (dialect)
        dialect->object.read(reader, object);
    else if (grid)
        deliver(reader, walk, nn_read_object(reader, object, grid));
    else
        enter_object(walk, object);
    return dialect || grid;
}

static bool read_bare_grid(nonet_reader *reader, const struct nn_json_walk *walk,
                           const struct nn_value *value) {
    if (!nn_is_plainly_grid(value) && (value != walk->whole || nn_shape_of(value) == NN_NO_SHAPE))
        return false;
    reader->start_line = value->line;
    deliver(reader, walk, nn_read_grid(reader, value, NULL, &(struct nn_record){0}));
    return true;
}

bool nn_walk_on(nonet_reader *reader, struct nn_json_walk *walk) {
    const struct nn_value *value = walk->next;
    if (nn_is_walked(walk))
        return false;
    leave_objects(walk);
    nn_keep_nothing(reader);
    if (value->type == NN_KEY) {
        walk->next = nn_holds_other_grid(value) ? nn_after(value + 1) : value + 1;
        return true;
    }
    bool was_puzzle =
        value->type == NN_OBJECT ? read_object(reader, walk, value) : read_bare_grid(reader, walk, value);
    walk->next = was_puzzle ? nn_after(value) : value + 1;
    return true;
}
