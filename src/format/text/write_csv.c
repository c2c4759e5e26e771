/* A puzzle as a row of a table. */
#include "format/text/write_csv.h"
#include "format/loss.h"
#include "format/text/cells.h"
#include "format/text/put_cells.h"
#include "format/text/put_rules.h"

static void put_fields(struct nn_text *text, const nonet_puzzle *puzzle, unsigned holds) {
    const char *symbols = nn_symbols_read_back(puzzle) ? puzzle->symbols : NONET_STANDARD_SYMBOLS;
    nn_put_format(text, "%d,", puzzle->geometry.digits);
    nn_put_field(text, puzzle, NN_GIVENS_FIELD, symbols);
    nn_put_char(text, ',');
    if (!nn_has_usual_box(puzzle))
        nn_put_box(text, puzzle);
    nn_put_char(text, ',');
    nn_put_rules(text, puzzle, holds, "", " ");
    for (enum nn_cell_field field = NN_ENTRIES_FIELD; field < NN_CELL_FIELDS; field++) {
        nn_put_char(text, ',');
        if (nn_has_field(puzzle, field))
            nn_put_field(text, puzzle, field, symbols);
    }
}

void nn_put_csv_fields(struct nn_text *text, const nonet_puzzle *puzzle, bool marks_unread) {
    put_fields(text, puzzle, NN_VARIANTS | (marks_unread ? NN_UNREAD : 0));
}

static void write_csv(struct nn_text *text, const nonet_puzzle *puzzle) {
    put_fields(text, puzzle, NN_VARIANTS);
    nn_put_char(text, '\n');
}

const struct nn_format nn_csv_format = {
    .name = "csv",
    .summary = "A table with a header and one puzzle a row",
    .extensions = "csv",
    .holds = NN_PLAY | NN_VARIANTS | NN_OVERLAPS,
    .plain_layouts = NN_LINES | NN_ROWS,
    .write = write_csv,
    NN_ANY_SIZE,
    .header = NN_CSV_COLUMNS "\n",
    .separator = "",
    .footer = "",
};
