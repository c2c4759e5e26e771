/* The puzzle as the rest of nonet sees it, its rules, and the primitives that they compile to. */
#ifndef NN_CORE_H
#define NN_CORE_H

#include <nonet/puzzle.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define NN_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* ---- Sets of digits: bit 0 is the digit 1. ---- */

typedef uint32_t nn_digits;

static inline nn_digits nn_digit(int digit) { return (nn_digits)1 << (digit - 1); }
static inline nn_digits nn_all_digits(int size) { return ((nn_digits)1 << size) - 1; }
static inline int nn_lowest_digit(nn_digits digits) { return __builtin_ctz(digits) + 1; }
static inline int nn_highest_digit(nn_digits digits) { return 32 - __builtin_clz(digits); }
static inline int nn_digit_count(nn_digits digits) { return __builtin_popcount(digits); }
static inline bool nn_several_digits(nn_digits digits) { return digits & (digits - 1); }

/* ---- base.c ---- */

/* Fills `error`, if there is one, leaving the place unknown, and returns `status`. Control characters and
 * broken UTF-8 become '?', so the arguments may be a user's text. */
nonet_status nn_fail(nonet_error *error, nonet_status status, const char *format, ...) NN_PRINTF(3);

static inline nonet_status nn_out_of_memory(nonet_error *error) {
    return nn_fail(error, NONET_ENOMEM, "%s", nonet_status_text(NONET_ENOMEM));
}

static inline const char *nn_plural(uint64_t count) { return count == 1 ? "" : "s"; }

/* The length of the UTF-8 character that starts a string, or 0 if it is broken or a control character. */
size_t nn_printable_length(const char *string);

/* Copy between a caller's struct that begins with its `size` (or NULL) and ours, which may be longer or
 * shorter. */
void nn_import(void *ours, size_t our_size, const void *theirs);
void nn_export(void *theirs, const void *ours, size_t our_size);
/* A struct that was made without its macro would seem empty, and the call would quietly do something else. */
static inline bool nn_lacks_size(const void *theirs) { return theirs && !*(const size_t *)theirs; }
#define NN_LACKS_SIZE "a struct lacks its size; make it with its macro"

/* Returns `items` with room for `needed` elements, moved if need be, or NULL with `items` left as it was. */
void *nn_grow(void *items, size_t *capacity, size_t needed, size_t element_size);

/* ---- puzzle.c ---- */

struct nn_cell {
    uint8_t given, entry, region;
    nn_digits candidates, notes;
};

/* One use of a rule: a cage, a line, a dot, or a rule of the whole grid. */
struct nn_clue {
    const struct nn_rule *rule;
    int cell_count, value_count;
    int *cells, *values; /* One allocation, which `cells` owns. */
};

struct nonet_puzzle {
    int size, box_rows, box_columns;
    char symbols[NONET_MAX_SIZE + 1]; /* How the input wrote each digit: symbols[0] is the digit 1. */
    struct nn_clue *clues;
    size_t clue_count, clue_capacity;
    struct nn_cell cells[];
};

#define NN_STANDARD_SYMBOLS "123456789ABCDEFGHIJKLMNOP"

static inline int nn_cell_count(const nonet_puzzle *puzzle) { return puzzle->size * puzzle->size; }

/* Rows and columns count from 1 here. */
static inline bool nn_is_inside(int size, int row, int column) {
    return row >= 1 && row <= size && column >= 1 && column <= size;
}

/* The given, else the entry, else 0. */
static inline int nn_placed(const nonet_puzzle *puzzle, int cell) {
    return puzzle->cells[cell].given ? puzzle->cells[cell].given : puzzle->cells[cell].entry;
}

/* The digits that the position leaves to a cell, before any rule is applied. */
static inline nn_digits nn_allowed(const nonet_puzzle *puzzle, int cell) {
    int digit = nn_placed(puzzle, cell);
    return digit ? nn_digit(digit) : puzzle->cells[cell].candidates;
}

/* Leaves a cell nothing but its region and this given, which may be 0. */
static inline void nn_reset_cell(nonet_puzzle *puzzle, int cell, uint8_t given) {
    puzzle->cells[cell] = (struct nn_cell){
        .given = given, .region = puzzle->cells[cell].region, .candidates = nn_all_digits(puzzle->size)};
}

/* Whether marks restrict any empty cell. */
bool nn_has_marks(const nonet_puzzle *puzzle);
/* Whether any entry shows. */
bool nn_has_entries(const nonet_puzzle *puzzle);
/* Removes entries, marks and notes. */
void nn_drop_play(nonet_puzzle *puzzle);

/* Whether some grid has boxes of this shape. */
bool nn_is_box(int rows, int columns);
/* The usual box for a size is as near a square as can be, and wider than it is high. */
int nn_default_box_rows(int size);
int nn_box_of(const nonet_puzzle *puzzle, int cell);
bool nn_has_jigsaw_regions(const nonet_puzzle *puzzle);
/* No region may have more cells than there are digits. Moving cells one by one must pass through such states,
 * so each public call that uses the regions asks this first. */
nonet_status nn_check_regions(const nonet_puzzle *puzzle, nonet_error *error);
/* Nine by nine, with the usual boxes and no further rule. */
bool nn_is_classic(const nonet_puzzle *puzzle);
/* A classic puzzle from 81 bytes in which all but '1' to '9' are empty cells. */
nonet_status nn_puzzle_from_grid(const char *grid, nonet_puzzle **out);

/* ---- model.c: the rules as a few primitives, which is all that a solver needs to know ---- */

/* No constraint names a cell twice. */
enum nn_primitive {
    NN_DISTINCT, /* The cells differ. This is a unit; with as many cells as digits, it holds every digit. */
    NN_DIGITS,   /* One cell, which takes a digit of the set data[0]. */
    NN_PAIR,     /* Two cells. data[a - 1] is the set that the second may take when the first is a. */
    NN_SUM,      /* The sum of data[1 + i] times cell i is data[0]. No weight is 0; there may be no cells. */
    NN_SETS,     /* The cells differ, and their digits together are one of the data[0] sets that follow. */
    NN_REQUIRED, /* The digit d is in at least data[d - 1] of the cells. */
    /* The digits spell a path from state 0 to the last state. data[0] is the number of states, and the edges of
     * cell i are the nn_edge from number data[1 + i] up to data[2 + i]; see nn_edges_of. States are numbered in
     * order of depth, each lies on some path, and a state has at most one edge for a digit. */
    NN_AUTOMATON
};

struct nn_edge {
    int32_t from, to, digits;
};

struct nn_constraint {
    enum nn_primitive kind;
    const struct nn_rule *rule; /* NULL for rows, columns and regions. */
    bool implied;               /* Follows from the others, so that a solver may ignore it. */
    int cell_count;
    size_t cells, data; /* Offsets into the model's pool. */
};

struct nn_model {
    int size, cell_count;
    struct nn_constraint *constraints; /* First the rows, then the columns, then the regions that have cells. */
    size_t count, capacity;
    int32_t *pool;
    size_t pool_used, pool_capacity;
    const struct nn_rule *compiling;
    bool out_of_memory; /* Sticky, so that a rule's compiler has nothing to check. */
};

static inline const int32_t *nn_cells_of(const struct nn_model *model, const struct nn_constraint *constraint) {
    return model->pool + constraint->cells;
}
static inline const int32_t *nn_data_of(const struct nn_model *model, const struct nn_constraint *constraint) {
    return model->pool + constraint->data;
}

static inline const struct nn_edge *nn_edges_of(const struct nn_model *model,
                                                const struct nn_constraint *constraint) {
    return (const struct nn_edge *)(nn_data_of(model, constraint) + constraint->cell_count + 2);
}

/* On failure there is nothing to free. */
nonet_status nn_model_build(const nonet_puzzle *puzzle, struct nn_model *model);
void nn_model_free(struct nn_model *model);

struct nn_unit_name {
    char text[48];
};
/* Such as "row 4", to follow the word "in". */
struct nn_unit_name nn_name_unit(const struct nn_model *model, const nonet_puzzle *puzzle,
                                 const struct nn_constraint *unit);

/* Appends a constraint, and returns the room for its data, or NULL when out of memory. */
int32_t *nn_add_constraint(struct nn_model *model, enum nn_primitive kind, const int *cells, int count,
                           size_t data);
void nn_add_distinct(struct nn_model *model, const int *cells, int count);
void nn_add_digits(struct nn_model *model, int cell, nn_digits digits);
typedef bool nn_relation(int first, int second, int value);
void nn_add_pair(struct nn_model *model, int first, int second, nn_relation *allows, int value);

/* A sum in the making: a weight for every cell of the grid, so that a cell named twice is one term. */
struct nn_sum {
    int total, weights[NONET_MAX_CELLS];
};
void nn_add_terms(struct nn_sum *sum, const int *cells, int count, int weight);
void nn_add_sum(struct nn_model *model, const struct nn_sum *sum);

/* ---- automaton.c ---- */

enum { NN_REJECT = -1 };

/* A rule that reads its cells in turn, starting in state 0. */
struct nn_automaton {
    int states;              /* All are below this. */
    int size, length, value; /* At most NONET_MAX_SIZE cells. */
    /* The state after this digit in the cell at `index`, or NN_REJECT. After the last cell, any state accepts.
     */
    int (*step)(const struct nn_automaton *automaton, int state, int index, int digit);
};
void nn_add_automaton(struct nn_model *model, const int *cells, const struct nn_automaton *automaton);

/* ---- clashes.c ---- */

/* Two equal placed digits in one unit. */
struct nn_clash {
    int first, second;
    size_t unit; /* Index of the constraint. */
};
/* Stores up to `room` clashes, each pair of cells once, and returns how many it stored. */
size_t nn_find_clashes(const struct nn_model *model, const nonet_puzzle *puzzle, struct nn_clash *clashes,
                       size_t room);

/* ---- rules.c ---- */

struct nn_job;

/* The cells that a clue takes. */
enum nn_shape {
    NN_NO_CELLS,
    NN_ONE_CELL,
    NN_TWO_CELLS,
    NN_GROUP, /* One or more, each once. */
    NN_PATH,  /* One or more, in order; a path may cross itself. */
    NN_LINE   /* A whole row or column, starting beside the clue. */
};

struct nn_rule {
    const char *name; /* Stable: appears in options, JSON and saved lines. */
    const char *summary;
    bool whole_grid; /* Takes no cells or values, so its name alone states it. */
    enum nn_shape shape;
    int most_values;
    /* Optional: says why a clue of the right shape does not fit the puzzle. */
    nonet_status (*check)(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);
    void (*compile)(const struct nn_job *job);
};

/* Says what is wrong with a clue, if anything. */
nonet_status nn_check_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);
/* The rules in turn, then NULL. */
const struct nn_rule *nn_rule_at(size_t index);
const struct nn_rule *nn_find_rule(const char *name);
bool nn_adds_only_units(const struct nn_clue *clue);
bool nn_has_rule(const nonet_puzzle *puzzle, const char *name);
/* The cells of one of the units, as many as the size, that a diagonal rule or windoku adds. False past the last
 * of them, and for any other rule. */
bool nn_fixed_unit(const nonet_puzzle *puzzle, const struct nn_rule *rule, int index, int *cells);

/* ---- Random numbers: SplitMix64, so that a seed gives the same sequence on every platform. ---- */

static inline uint64_t nn_random(uint64_t *state) {
    uint64_t mixed = *state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

static inline int nn_random_below(uint64_t *state, int bound) {
    return (int)((nn_random(state) >> 32) * (uint64_t)bound >> 32);
}

#endif
