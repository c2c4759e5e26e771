/* The rules once more, each as a plain statement about digits, so that a mistake in the library's model of them
 * cannot hide itself. referee.c applies them. */
#ifndef NONET_TESTS_STATEMENTS_H
#define NONET_TESTS_STATEMENTS_H

#include "core/rules/rule.h"
#include "support/support.h"

#include <string.h>

/* One clue, and the digits of its cells in their order. */
struct view {
    const nonet_puzzle *puzzle;
    const struct nn_clue *clue;
    int count;
    const uint8_t *digits;
    const uint8_t *grid; /* The digit of every cell, or 0. */
};

struct place {
    int cell, row, column, digit;
};

static inline int value_or(const struct nn_clue *clue, int otherwise) {
    return clue->value_count ? clue->values[0] : otherwise;
}

static inline bool named(const struct nn_clue *clue, const char *name) {
    return !strcmp(clue->rule->name, name);
}

static inline bool covers(const struct nn_clue *clue, int cell) {
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] == cell)
            return true;
    return false;
}

/* Whether one clue of this name covers both cells. */
static inline bool joined_by(const nonet_puzzle *puzzle, const char *name, int first, int second) {
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        if (covers(clue, first) && covers(clue, second) && named(clue, name))
            return true;
    }
    return false;
}

/* A rule has one of the two. */
struct statement {
    const char *name;
    bool (*broken_by)(const struct view *view, struct place a, struct place b);
    bool (*kept)(const struct view *view);
};

/* Each ends with one that has no name. */
extern const struct statement statements_of_pairs[], statements_of_clues[];

/* Whether two equal digits are in one row or column of some grid. */
bool repeats_in_line(const nonet_puzzle *puzzle, struct place a, struct place b);

#endif
