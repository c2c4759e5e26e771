/* Colours as a drawing gives them, and as a rules text names them. */
#ifndef NN_FORMAT_APPS_SUDOKUPAD_COLOURS_H
#define NN_FORMAT_APPS_SUDOKUPAD_COLOURS_H

#include "base/span.h"

/* 0xRRGGBB as it looks on white paper, which is also what no colour at all looks like. */
typedef uint32_t nn_pad_colour;
enum { NN_BLANK = 0xffffff };

/* From 3, 4, 6 or 8 hex digits, or a name. */
nn_pad_colour nn_parse_colour(struct nn_span text);

bool nn_is_blank(nn_pad_colour colour);
bool nn_is_dark(nn_pad_colour colour);
bool nn_are_alike(nn_pad_colour a, nn_pad_colour b);

/* How badly a word of the lexicon names the colour: 0 at best, and NN_MISNAMED if nobody would call it so.
 * `shade` is 1 after "light", -1 after "dark", else 0. */
enum { NN_MISNAMED = 1000 };
int nn_misfit(nn_pad_colour colour, const char *word, int shade);

#endif
