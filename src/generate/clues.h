/* Making a clue for a solution, and changing a puzzle's list of them. */
#ifndef NN_GENERATE_CLUES_H
#define NN_GENERATE_CLUES_H

#include "core/rules/descriptor.h"

/* Cells that might carry a clue. */
struct nn_clue_spot {
    int count, cells[NONET_MAX_SIZE];
};

struct nn_offer {
    enum nn_fit fit;
    int value_count, value;
};

/* What the rule makes of the solution's digits in a spot. */
struct nn_offer nn_propose(const nonet_puzzle *puzzle, const uint8_t *solution, const struct nn_rule *rule,
                           const struct nn_clue_spot *spot);
/* Appends the clue of a spot that fits. */
nonet_status nn_add_proposed(nonet_puzzle *puzzle, const uint8_t *solution, const struct nn_rule *rule,
                             const struct nn_clue_spot *spot);

/* The clues in between move up to close the gap. */
void nn_move_clue(nonet_puzzle *puzzle, size_t from, size_t to);
void nn_keep_first_clues(nonet_puzzle *puzzle, size_t count);
/* From `first` on, by rule and then by cells. */
void nn_sort_clues(nonet_puzzle *puzzle, size_t first);

#endif
