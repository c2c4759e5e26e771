/* What the finders of this folder keep from one scan to the next. None of it changes what they find. */
#ifndef NN_LOGIC_CLUES_MEMORY_H
#define NN_LOGIC_CLUES_MEMORY_H

#include "logic/scan.h"

enum { MOST_DERIVED_CELLS = 8, IDLE_SLOTS = 1 << 13 };

/* Houses that share no cell, as bits counted from the first. */
struct area {
    int first;
    uint32_t houses;
};

/* What to do with a cage that lies partly in an area. */
enum cut { LEAVE_INNIES, LEAVE_OUTIES, LEAVE_FEWEST, CUTS };

/* Where the cells of a derived sum lie: all in one cage, or else on one side of the area's edge or on both. */
enum leftover_kind { SPLIT_CAGE, ONE_SIDE, BOTH_SIDES };

/* A sum of empty cells that the rule of 45 gives. */
struct derived_sum {
    struct condition condition; /* First, so that it leads back here. */
    struct area area;
    enum cut cut;
    enum leftover_kind kind;
    int split_clue; /* For SPLIT_CAGE. */
    int32_t cells[MOST_DERIVED_CELLS], data[1 + MOST_DERIVED_CELLS];
    uint64_t hash;
};

struct clue_memory {
    nn_digits allowed[NN_MAX_CELLS]; /* The scan's board. Whoever narrows it puts it back. */
    const struct layout *layout;
    uint64_t serial; /* The layout's. */

    /* derived.c */
    bool has_areas, has_sums;
    LIST(const struct condition *) cages;
    LIST(struct area) areas; /* The smallest first. */
    LIST(struct derived_sum) sums;
    size_t areas_done;            /* Those that have given their sums. */
    uint8_t filled[NN_MAX_CELLS]; /* The board that `sums` are for. */

    /* Most conditions have not changed since a test last found nothing in them. These are hashes of the test,
     * the condition and its candidates. */
    uint64_t idle[IDLE_SLOTS];
};

/* Brings the memory up to date with the scan's board. NULL when memory runs out. */
struct clue_memory *nn_clue_memory(struct scan *scan);
/* Accepts NULL. */
void nn_clue_memory_free(struct clue_memory *memory);

/* `test` is any number that tells one test from the others. */
uint64_t nn_hash_test(const struct clue_memory *memory, const struct condition *condition,
                      const nn_digits *allowed, int test);
static inline bool is_idle(const struct clue_memory *memory, uint64_t hash) {
    return memory->idle[hash % IDLE_SLOTS] == hash;
}
static inline void note_idle(struct clue_memory *memory, uint64_t hash) {
    memory->idle[hash % IDLE_SLOTS] = hash;
}

static inline const struct derived_sum *derivation_of(const struct condition *condition) {
    return condition->clue == NN_NO_CLUE ? (const struct derived_sum *)condition : NULL;
}

#endif
