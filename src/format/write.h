/* The writers that the table of formats names. Each appends one puzzle that is known to fit the format. */
#ifndef NN_WRITE_H
#define NN_WRITE_H

#include "format/format.h"

/* ---- write_record.c: a puzzle on one line ---- */

/* Whether a reader that is told nothing would give the puzzle the boxes it has. */
bool nn_has_usual_box(const nonet_puzzle *puzzle);

void nn_write_line(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_json(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_jsonl(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_csv(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_sukaku(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_hodoku(struct nn_text *text, const nonet_puzzle *puzzle);

/* ---- write_grid.c: a puzzle in rows ---- */

/* The placed digits that share a row, a column or a box with a cell. */
nn_digits nn_seen_from(const nonet_puzzle *puzzle, int cell);

void nn_write_grid(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_spaced(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_boxed(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_rows(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_sdk(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_ss(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_marks(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_latex(struct nn_text *text, const nonet_puzzle *puzzle);
/* A member of an ipuz object, with the comma before it. */
void nn_put_ipuz_grid(struct nn_text *text, const nonet_puzzle *puzzle, const char *key, bool givens_only);

/* ---- write_ipuz.c and write_fpuzzles.c. Each leaves out the clues that it does not hold. ---- */

/* The first clue for NULL, and NULL after the last. */
static inline const struct nn_clue *nn_next_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    size_t index = clue ? (size_t)(clue - puzzle->clues) + 1 : 0;
    return index < puzzle->clue_count ? &puzzle->clues[index] : NULL;
}

bool nn_ipuz_holds(const nonet_puzzle *puzzle, const struct nn_clue *clue);
void nn_write_ipuz(struct nn_text *text, const nonet_puzzle *puzzle);
bool nn_fpuzzles_holds(const nonet_puzzle *puzzle, const struct nn_clue *clue);
void nn_write_fpuzzles(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_link(struct nn_text *text, const nonet_puzzle *puzzle);

/* ---- write_svg.c: a puzzle as a picture ---- */

void nn_write_svg(struct nn_text *text, const nonet_puzzle *puzzle);

/* ---- write_cnf.c and write_lp.c: a puzzle as a model for another solver ---- */

void nn_write_cnf(struct nn_text *text, const nonet_puzzle *puzzle);
void nn_write_lp(struct nn_text *text, const nonet_puzzle *puzzle);

#endif
