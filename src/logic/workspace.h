/* What all finders share: the puzzle, fixed tables, memory that is kept between scans, and the two reasons to
 * halt. Halting is sticky, so a finder has no errors to pass on: it only has to end soon. */
#ifndef NN_LOGIC_WORKSPACE_H
#define NN_LOGIC_WORKSPACE_H

#include "logic/grid9.h"

/* Where a digit can lie, given only its own candidates. */
struct templates {
    cell_set plane; /* The candidates that the rest was worked out for. */
    cell_set in_some, in_all;
    int count;
};

/* A list that grows; see RESERVE and APPEND below. */
#define LIST(type)                                                                                             \
    struct {                                                                                                   \
        type *at;                                                                                              \
        size_t count, capacity;                                                                                \
    }

struct workspace {
    struct grid9 grid;
    struct layout classic;

    /* The call in progress. */
    const nonet_puzzle *puzzle;
    const struct layout *layout; /* The puzzle's, once a board is loaded. */
    bool givens_suffice;         /* They have one solution even without the player's entries and marks. */
    bool is_draft;               /* The position has several solutions. */
    bool (*stop)(void *context, int steps);
    void *context;
    int steps, work_since_asking;
    bool out_of_memory, stopped;

    bool takes_no_shortcuts; /* For tests: search even where it is known that nothing can be found. */

    /* What finders keep from one scan to the next. */
    struct templates templates[DIGIT_SLOTS];
    struct graph *graph;
    struct forcing *forcing;
    struct clue_memory *clues;
    struct links *links;
    struct trial *trial;
    LIST(uint8_t) states; /* Of an automaton. */
};

static inline bool halted(const struct workspace *workspace) {
    return workspace->out_of_memory || workspace->stopped;
}

/* Asks the caller whether to stop, and returns the answer. */
bool nn_ask_to_stop(struct workspace *workspace);
/* Counts so many microseconds of work, roughly, and asks the caller now and then. */
bool nn_should_halt(struct workspace *workspace, int work);
/* Zeroed memory, or NULL and a halted workspace. */
void *nn_allocate(struct workspace *workspace, size_t size);

/* ---- Lists that grow. When memory runs out they stay as they are, and the workspace is halted. ---- */

#define RESERVE(workspace, list, needed)                                                                       \
    ((needed) <= (list).capacity ||                                                                            \
     nn_reserve(workspace, &(list).at, &(list).capacity, needed, sizeof *(list).at))
#define APPEND(workspace, list, ...)                                                                           \
    (RESERVE(workspace, list, (list).count + 1) ? (void)((list).at[(list).count++] = (__VA_ARGS__)) : (void)0)

/* New elements are zeroed, so that lists within them start empty. */
bool nn_reserve(struct workspace *workspace, void *address_of_items, size_t *capacity, size_t needed,
                size_t size);

typedef LIST(char) words; /* Ends with a NUL that `count` leaves out, unless it has never held anything. */

static inline const char *string_in(const words *text) { return text->count ? text->at : ""; }

#endif
