/* Which signs stand for the digits of a grid. */
#ifndef NN_VISION_ALPHABET_H
#define NN_VISION_ALPHABET_H

#include "vision/digit_network.h"
#include "vision/reading.h"

/* What the network makes of a cell, whatever the grid. */
struct nn_look {
    float signs[NN_SIGNS]; /* The chance of each. */
    float strange, written;
    nn_digits notes;
};

struct nn_alphabet;

/* The one that best explains the cells of a grid with so many digits. */
const struct nn_alphabet *nn_choose_alphabet(const struct nn_look *looks, int count, int digits);
/* As for nonet_puzzle_set_symbols, once it is cut to the number of digits. */
const char *nn_symbols_of(const struct nn_alphabet *alphabet);
/* Sets the cell's chances, its likeliest digit, and how strange and how handwritten it is. */
void nn_spell(const struct nn_alphabet *alphabet, int digits, const struct nn_look *look,
              struct nn_cell_reading *seen);
/* From 0 to 1, how unlike any upright sign, or none, a cell is. */
float nn_oddness(const struct nn_look *look, int digits);

#endif
