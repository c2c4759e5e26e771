/* The board that every technique reads.
 *
 * A *set* is a group of candidates of which exactly one is true: those of a cell, or the places of a digit in a
 * house. The board keeps every set as a bit mask, so that both views of a candidate cost the same:
 *
 *     sets[cell]                            the digits that may go in the cell
 *     sets[set_of(board, house, digit)]     bit i: the digit may go in the house's place i
 *
 * A filled cell has no candidates, and a digit that a house holds already has no places there. */
#ifndef NN_LOGIC_BOARD_H
#define NN_LOGIC_BOARD_H

#include "logic/bits.h"
#include "logic/layout.h"

enum { MAX_SETS = NN_MAX_CELLS + MAX_HOUSES * NONET_MAX_SIZE };

struct board {
    const struct layout *layout;
    int digits, cell_count, open_count;
    uint8_t placed[1 + NONET_MAX_SIZE]; /* How often each digit is placed. */
    uint8_t open[MAX_HOUSES];           /* How many cells of each house are empty. */
    uint8_t filled[NN_MAX_CELLS];       /* The cell's digit, or 0. */
    nn_digits sets[MAX_SETS + 3];       /* They are read in fours. */
};

static inline int set_of(const struct board *board, int house, int digit) {
    return board->cell_count + house * board->digits + digit - 1;
}
static inline bool is_cell_set(const struct board *board, int set) { return set < board->cell_count; }
/* The reverse of set_of. */
static inline int house_of_set(const struct board *board, int set) {
    return (set - board->cell_count) / board->digits;
}
static inline int digit_of_set(const struct board *board, int set) {
    return (set - board->cell_count) % board->digits + 1;
}
static inline int set_count(const struct board *board) { return set_of(board, board->layout->house_count, 1); }

static inline nn_digits marks(const struct board *board, int cell) { return board->sets[cell]; }
/* The digit of a filled cell, or else its candidates. */
static inline nn_digits allowed_in(const struct board *board, int cell) {
    return board->filled[cell] ? nn_digit(board->filled[cell]) : marks(board, cell);
}
static inline nn_digits places(const struct board *board, int house, int digit) {
    return board->sets[set_of(board, house, digit)];
}
/* The places of all the digits in turn: the index is that of the digit's bit. */
static inline const nn_digits *places_of_all(const struct board *board, int house) {
    return &board->sets[set_of(board, house, 1)];
}
static inline int cell_at(const struct board *board, int house, int place) {
    return board->layout->houses[house].cells[place];
}
static inline enum house_kind kind_of(const struct board *board, int house) {
    return board->layout->houses[house].kind;
}

/* Gives each empty cell the candidates that its marks and the placed digits allow. */
void nn_board_load(struct board *board, const struct layout *layout, const nonet_puzzle *puzzle);
void nn_board_copy(struct board *to, const struct board *from);
/* For two boards of one puzzle. */
bool nn_same_boards(const struct board *a, const struct board *b);
void nn_board_strike(struct board *board, int cell, nn_digits digits);
/* Also strikes the digit from the cell's peers. */
void nn_board_place(struct board *board, int cell, int digit);

#endif
