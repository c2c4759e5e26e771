/* What one line could be, judged by itself. */
#ifndef NN_FORMAT_TEXT_ROW_H
#define NN_FORMAT_TEXT_ROW_H

#include "format/deliver.h"
#include "format/text/split.h"

enum { NN_MAX_WIDTH = 32, NN_MAX_ROW_BYTES = 2048 };
/* The most lines that wait to become a grid. */
enum { NN_BLOCK_ROWS = 64 };
enum nn_row_fit { NN_NO_FIT, NN_FLAWED, NN_CLEAN };

struct nn_row {
    size_t offset, length; /* In the block's text. */
    uint64_t line, column;
    uint8_t width[NN_SPLITTERS], fit[NN_SPLITTERS];
    char blank; /* How it writes an empty cell; '\0' if it has none. */
    /* A row only if the grid needs it: ---------, which may be a rule, an empty row of a sheet, or 1 2 3 4 ...,
     * which may label the columns. */
    bool optional, counts_up;
    bool like_title; /* Alone, it would be a title rather than a broken puzzle. */
    bool above_four; /* It has a symbol that no 4x4 has. */
    bool repeats;    /* It has some symbol twice. */
    bool after_gap, after_rule, after_title;
};

enum nn_line_kind { NN_TITLE, NN_RULE, NN_ROW, NN_WHOLE_GRID };
enum nn_line_kind nn_measure_line(nonet_reader *reader, struct nn_span text, struct nn_row *row);
/* The place of a label such as 3, C or r3 in its series, or -1. */
int nn_label_value(const struct nn_token *token);
/* Whether a field of a sheet starts with a word. */
bool nn_is_remark(const struct nn_token *token);

#endif
