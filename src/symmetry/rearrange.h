/* Random rearrangements, and which puzzles can take one. */
#ifndef NN_SYMMETRY_REARRANGE_H
#define NN_SYMMETRY_REARRANGE_H

#include <nonet/symmetry.h>

struct nn_rearrangement {
    uint16_t source[NONET_MAX_CELLS];  /* For each cell, the one whose content it gets. */
    uint8_t digit[NONET_MAX_SIZE + 1]; /* What each digit becomes; 0 stays. */
};

/* Each one that keeps the shape of the boxes is as likely as any other. */
void nn_draw_rearrangement(int box_rows, int box_columns, uint64_t *random, struct nn_rearrangement *out);

/* NONET_EUNSUPPORTED, with the reason, unless every rearrangement keeps the puzzle's rules. */
nonet_status nn_check_rearrangeable(const nonet_puzzle *puzzle, nonet_error *error);

#endif
