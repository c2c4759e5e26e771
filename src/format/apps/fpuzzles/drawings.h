/* The drawings and cell colours of an f-puzzles object, set against its clues. */
#ifndef NN_FORMAT_APPS_FPUZZLES_DRAWINGS_H
#define NN_FORMAT_APPS_FPUZZLES_DRAWINGS_H

#include "core/rules/descriptor.h"
#include "format/json/reading.h"

/* For each place in the grid or just outside it, the rules that have a clue there. Bit i stands for rules[i].
 */
struct nn_cover {
    int rule_count;
    const struct nn_rule *rules[64];
    uint64_t at[NONET_MAX_SIZE + 2][NONET_MAX_SIZE + 2];
};

void nn_find_cover(const nonet_puzzle *puzzle, struct nn_cover *cover);
/* The rule whose clues a drawing only shows to players, or NULL. */
const struct nn_rule *nn_rule_shown(const struct nn_cover *cover, const struct nn_value *drawing);
/* SudokuPad takes a cage with a value such as "rules: ..." for a remark. This is what comes before the colon,
 * with the rest in `text`, or is empty for any other drawing. */
struct nn_span nn_remark_in(const struct nn_value *drawing, struct nn_span *text);

/* These keep what the object has, and mark as unread what no clue accounts for. Call them after its rules and
 * its rules text are read. */
void nn_read_drawings(const struct nn_json_reading *in, const struct nn_value *object);
void nn_read_cell_colours(const struct nn_json_reading *in, const struct nn_value *grid);
/* For an object that is not f-puzzles, and so may have any key: its drawings, and other lists of cells. */
void nn_read_stray_cells(const struct nn_json_reading *in, const struct nn_value *object);

#endif
