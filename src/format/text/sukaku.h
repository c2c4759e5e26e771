/* A Sukaku in one word: a place for every digit of every cell, which holds that digit or a blank. */
#ifndef NN_FORMAT_TEXT_SUKAKU_H
#define NN_FORMAT_TEXT_SUKAKU_H

#include "format/deliver.h"

/* The size of the Sukaku that the text must be, or 0. */
int nn_sukaku_size(const nonet_reader *reader, struct nn_span text, int stated_side);
/* Whether the text has the length of one. */
bool nn_is_sukaku_of(struct nn_span text, const struct nn_geometry *geometry);
/* Fills the puzzle and returns it, or else frees it. Accepts NULL. */
nonet_puzzle *nn_read_sukaku(nonet_reader *reader, struct nn_span text, nonet_puzzle *puzzle);
/* The "marks" or the "notes" of a record. False once it has rejected the puzzle. */
bool nn_read_marks_field(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span text, bool as_notes);

#endif
