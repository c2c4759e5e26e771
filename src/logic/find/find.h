/* The finders, one for each family, and what they share. Each comment says what the pattern's `order` and
 * `variant` mean. Where the rating scale has the same pattern, the order of the scan is the scale's. */
#ifndef NN_FIND_H
#define NN_FIND_H

#include "logic/reasoner.h"

/* ---- singles.c ---- */

bool nn_find_full_house(struct hunt *hunt);
bool nn_find_hidden_single(struct hunt *hunt);
bool nn_find_naked_single(struct hunt *hunt);

/* DIRECT places the single that the pattern leaves, and removes nothing. */
enum { POINTING = 1, CLAIMING = 2, DIRECT = 4 };
bool nn_find_intersection(struct hunt *hunt);

/* ---- subsets.c: the order is the number of cells or lines ---- */

enum { LOCKED = 1 };
bool nn_find_naked_subset(struct hunt *hunt);
bool nn_find_hidden_subset(struct hunt *hunt); /* May be DIRECT. */
bool nn_find_basic_fish(struct hunt *hunt);

/* A search for items whose bits together number exactly `size`. */
struct subset_search {
    struct hunt *hunt;
    const nn_digits *items;
    int size;
    /* Returns true to end the search. */
    bool (*visit)(const struct subset_search *search, uint32_t chosen, nn_digits together);
    int subject; /* For the visitor: a house, or a digit. */
    const void *context;
};
/* Visits each choice of `count` of the usable items, by ascending mask. `together` starts as `given`. */
bool nn_choose(const struct subset_search *search, uint32_t usable, int count, uint32_t chosen,
               nn_digits given);

/* ---- fish.c: the order is the number of base houses ---- */

enum { FINNED = 1, SASHIMI = 2, FRANKEN = 4, MUTANT = 8, SIAMESE = 16 };
bool nn_find_fish(struct hunt *hunt);

/* ---- templates.c ---- */

enum { TEMPLATE_SET, TEMPLATE_DELETE };
bool nn_find_template(struct hunt *hunt);
const struct templates *nn_templates(nonet_reasoner *reasoner, const struct board *board, int digit);

/* ---- turbots.c ---- */

enum { SKYSCRAPER = 1, KITE = 2, DUAL = 4 }; /* Or none, for any turbot fish. */
bool nn_find_turbot(struct hunt *hunt);
bool nn_find_empty_rectangle(struct hunt *hunt); /* May be DUAL. */

/* ---- wings.c ---- */

bool nn_find_wing(struct hunt *hunt); /* The order is the number of candidates in the pivot. */
bool nn_find_w_wing(struct hunt *hunt);
bool nn_find_exclusion(struct hunt *hunt); /* The order is the number of cells. */

/* ---- colors.c ---- */

enum { TRAP, WRAP };
bool nn_find_simple_colors(struct hunt *hunt);
bool nn_find_multi_colors(struct hunt *hunt);
bool nn_find_remote_pair(struct hunt *hunt);

/* ---- deadly.c, rectangles.c, graves.c: the variant is a set of types ---- */

#define TYPE(number) (1U << (number))
enum { HIDDEN_TYPE = 7, ANY_TYPE = 0xff };

/* Cells that would make a second solution if they held only the two digits of `pair`. */
struct deadly {
    cell_set cells, roof; /* The roof is those that have other candidates: the extras. */
    int p, q;             /* The first two of the roof. */
    nn_digits pair, extras;
};
/* Tries those of the types 1 to 4 that are in `types`. */
bool nn_avoid_deadly(struct hunt *hunt, const struct deadly *deadly, unsigned types);
void nn_tell_deadly(struct hunt *hunt, const struct deadly *deadly);

bool nn_find_unique_loop(struct hunt *hunt); /* The order is the least number of cells. */
bool nn_find_rectangle(struct hunt *hunt);
bool nn_find_avoidable_rectangle(struct hunt *hunt);
bool nn_find_grave(struct hunt *hunt);

/* ---- chains.c: the order, if any, is the most nodes in an explanation ---- */

enum {
    IN_HOUSES = 1 << 0, /* The strong links to use. */
    IN_CELLS = 1 << 1,
    IN_GROUPS = 1 << 2,
    IN_SETS = 1 << 3,
    CONTINUOUS = 1 << 4, /* What to make of a chain; by default, all that its two ends rule out. */
    DISCONTINUOUS = 1 << 5
};
bool nn_find_chain(struct hunt *hunt);
bool nn_find_set_chain(struct hunt *hunt); /* The order is the number of sets, where 4 stands for more too. */
void nn_graph_free(struct graph *graph);

/* ---- blossoms.c ---- */

bool nn_find_death_blossom(struct hunt *hunt);
bool nn_find_sue_de_coq(struct hunt *hunt);

/* ---- trial.c ---- */

bool nn_find_trial(struct hunt *hunt);

/* ---- story.c: chains in words, in Eureka notation and as figures ---- */

/* "The digit is in one of these cells." Along a chain, nodes are false and true by turns. */
struct node {
    cell_set cells;
    int digit;
    /* For a true node, the strong link that leads to it: a house, or else an almost locked set or one cell. */
    int house;
    cell_set set;
};

static inline struct node node_at(int cell, int digit, int house) {
    return (struct node){only(cell), digit, house, house < 0 ? only(cell) : NO_CELLS};
}

struct chain {
    const struct node *nodes;
    int length;
    bool starts_true, is_loop;
};

/* Adds it to the notation. */
void nn_note_chain(struct hunt *hunt, struct chain chain);
/* Adds the premises, the figure and the notation. */
void nn_show_chain(struct hunt *hunt, struct chain chain);
/* For a chain from a false node to a true one: all of that, and the reason. */
void nn_tell_chain(struct hunt *hunt, struct chain chain);

/* The sentence for a candidate that is the last of its set. */
void nn_tell_forced(struct hunt *hunt, int set, int cell, int digit);
/* The contradiction of a set with nothing left. A conclusion must follow. */
void nn_tell_emptied(struct hunt *hunt, int set);
/* Concludes that one of the cells has the digit, unless the draft's effect is to say just that. */
void nn_tell_proved(struct hunt *hunt, cell_set cells, int digit);

#endif
