/* What a puzzle carries beside its cells and rules. A plain puzzle has a null pointer for all of it. */
#ifndef NN_CORE_EXTRAS_H
#define NN_CORE_EXTRAS_H

#include "base/error.h"
#include "core/geometry.h"

#include <nonet/extras.h>

enum { NN_TEXT_KINDS = NONET_RULES_TEXT + 1 };

/* A drawing, a cell's color or an unknown key, in its source's own terms, so that it can be written back. */
struct nn_kept_drawing {
    const char *format; /* Such as "fpuzzles". */
    const char *key;    /* What it stood under there, such as "circle". */
    int cell;           /* The cell whose member it was, or NN_NO_CELL. */
    const char *json;   /* The value. */
};

/* ---- For readers. Each copies what it is given, and fails only for lack of memory. ---- */

/* As nonet_puzzle_set_text, for bytes without a NUL. For a rules text, see format/prose/account.h. */
nonet_status nn_set_text(nonet_puzzle *puzzle, nonet_text_kind kind, const char *bytes, size_t length);
/* A digit for each cell, or 0 where the source does not say. */
nonet_status nn_store_solution(nonet_puzzle *puzzle, const uint8_t *digits);
nonet_status nn_add_drawing(nonet_puzzle *puzzle, struct nn_kept_drawing drawing);
/* What looks like a rule is excused only by a stored solution; anything else also by a unique one. */
nonet_status nn_add_unread(nonet_puzzle *puzzle, nonet_unread_kind kind, bool looks_like_rule,
                           const char *format, ...) NN_PRINTF(4);
/* How a NONET_UNREAD_DIGIT begins if it concerns only the player's entries, and so can go when they do. */
#define NN_DOUBT_ABOUT_ENTRIES "whether the entries are right depends on what is hard to read in the picture"
void nn_drop_doubt_about_entries(nonet_puzzle *puzzle);

/* ---- For writers and solvers ---- */

/* As it was stored, right or wrong, or NULL. */
const uint8_t *nn_stored_solution(const nonet_puzzle *puzzle);
/* The drawings in turn, then NULL. */
const struct nn_kept_drawing *nn_drawing_at(const nonet_puzzle *puzzle, size_t index);
/* Whether something is unread, and the caller has not accepted the reading. Such a puzzle must not be answered
 * by any path that goes round nonet_solve, such as a batch of grids. */
bool nn_is_in_doubt(const nonet_puzzle *puzzle);
/* The first unread thing that looks like a rule, else the first, else NULL. */
const nonet_unread *nn_gravest_unread(const nonet_puzzle *puzzle);
/* NONET_EUNSUPPORTED, with a message that quotes or names that thing and ends with `consequence`. */
nonet_status nn_refuse_unread(const nonet_puzzle *puzzle, const char *consequence, nonet_error *error);

/* ---- For puzzle.c ---- */

struct nn_extras;
/* `to` has none yet. After a failure it has some, which are freed with it. */
nonet_status nn_copy_extras(const nonet_puzzle *from, nonet_puzzle *to);
void nn_free_extras(struct nn_extras *extras);
nonet_status nn_store_solution_digit(nonet_puzzle *puzzle, int cell, uint8_t digit);

#endif
