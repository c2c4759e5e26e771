/* The weak links of a board under any rules. Two candidates are *rivals* if they cannot both be true: they
 * share a cell, they are one digit in two peers, or some clue has no room for both.
 *
 * The candidates that are left are numbered from 0, cell by cell, and a *row* is a set of them as bits. */
#ifndef NN_LOGIC_LINKS_LINKS_H
#define NN_LOGIC_LINKS_LINKS_H

#include "logic/scan.h"

struct candidate {
    int cell, digit;
};

enum { MOST_MEMBERS = 6 };

/* "One of these candidates is true." They all have one digit. */
struct group {
    int count, members[MOST_MEMBERS];
    int first_strong; /* Its strong links, or -1. */
    int next_alike;   /* The next group with the same first member, or -1. */
};

/* One of two groups is true. */
struct strong_link {
    int to, next;
    enum strength { OF_CELL = 1, OF_HOUSE = 2, OF_CLUE = 4, OF_SET = 8 } kind;
    int source;       /* The cell, the house or the condition. */
    nn_digits places; /* Of an almost locked set, in its house. */
};

/* A group that is supposed false, and how the search came to it. */
struct stop {
    int group, length;
    int from, by_link;
};

struct links {
    int count, words; /* The candidates, and the length of a row. */
    int first_of_cell[NN_MAX_CELLS];
    LIST(struct candidate) candidates;
    /* The rivals of each candidate, and then those of all the members of each further group. */
    LIST(uint64_t) rows;

    /* The board that the above are for. */
    const struct layout *layout;
    uint64_t serial;
    nn_digits marks[NN_MAX_CELLS];
    uint8_t filled[NN_MAX_CELLS];

    /* For chains. The first groups are the single candidates. */
    LIST(struct group) groups;
    LIST(struct strong_link) strong;
    LIST(struct stop) stops;
    LIST(int) stamps;
    LIST(uint64_t) spare_rows;
};

/* Those of the scan's board, or NULL when memory runs out. */
struct links *nn_links_of(struct scan *scan);
/* Accepts NULL. */
void nn_links_free(struct links *links);
/* So many empty rows, which last until the next call, or NULL. */
uint64_t *nn_spare_rows(struct scan *scan, int count);

static inline int number_of(const struct links *links, int cell, int digit) {
    return links->first_of_cell[cell] + bit_count(links->marks[cell] & (nn_digit(digit) - 1));
}
static inline uint64_t *rivals_of(const struct links *links, int group) {
    return links->rows.at + (size_t)group * (size_t)links->words;
}
static inline bool is_in(const uint64_t *row, int number) { return row[number / 64] >> number % 64 & 1; }
static inline void put_in(uint64_t *row, int number) { row[number / 64] |= (uint64_t)1 << number % 64; }

/* Strikes the candidates that are in both rows. */
void nn_strike_common(struct scan *scan, const uint64_t *row, const uint64_t *other);

/* Names the clue that makes two candidates rivals and relies on its cells. Returns it, or NN_NO_CLUE. */
int nn_show_rivalry(struct scan *scan, int number, int other);
/* The same between a candidate and each of its rivals that the draft strikes. Returns one of the clues. */
int nn_show_rivalry_with_effects(struct scan *scan, int number);
/* A sentence names only the first of the clues that a step takes. */
static inline int first_clue(int earlier, int later) { return earlier == NN_NO_CLUE ? later : earlier; }
/* Names that clue, if there is one, just before the effects. */
void nn_tell_means(struct scan *scan, int clue);

#endif
