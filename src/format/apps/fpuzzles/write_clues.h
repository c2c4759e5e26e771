/* A puzzle's rules under the keys of f-puzzles. */
#ifndef NN_FORMAT_APPS_FPUZZLES_WRITE_CLUES_H
#define NN_FORMAT_APPS_FPUZZLES_WRITE_CLUES_H

#include "base/json_writer.h"
#include "core/rules/descriptor.h"

/* What the setter's marks and the player's candidates leave to a cell: none for a given, or if that is all. */
nn_digits nn_marks_written(const nonet_puzzle *puzzle, int cell);
/* False for a clue that the format has no way to say. */
bool nn_fpuzzles_holds(const nonet_puzzle *puzzle, const struct nn_clue *clue);
/* Whether the clue is held, and worth writing. */
bool nn_is_written(const nonet_puzzle *puzzle, const struct nn_clue *clue);

/* A member whose list is opened by its first element, so that an empty one is left out. */
struct nn_json_list {
    struct nn_json_writer *json;
    const char *key;
    bool is_open;
};

/* The writer, ready for an element. */
struct nn_json_writer *nn_extend_list(struct nn_json_list *list);
void nn_end_list(const struct nn_json_list *list);

/* Adds to the list that has the rule's key: an object for each clue. */
void nn_list_clues(struct nn_json_list *list, const nonet_puzzle *puzzle, const struct nn_rule *rule);
/* The members "lines" and "value" of a clue's object or drawing. */
void nn_json_line(struct nn_json_writer *json, const nonet_puzzle *puzzle, const int *cells, int count);
void nn_json_clue_value(struct nn_json_writer *json, const struct nn_clue *clue);

#endif
