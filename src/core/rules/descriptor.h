/* All that nonet knows of a rule is in its descriptor, which stands beside its compiler in the file of its
 * family. Readers, writers, solvers, drawings and lists all work from it. */
#ifndef NN_CORE_RULES_DESCRIPTOR_H
#define NN_CORE_RULES_DESCRIPTOR_H

#include "core/puzzle.h"
#include "core/rules/depiction.h"
#include "core/rules/foreign.h"
#include "core/rules/setting.h"

struct nn_rule_use;

/* The cells that a clue takes. */
enum nn_shape {
    NN_NO_CELLS,
    NN_ONE_CELL,
    NN_TWO_CELLS,
    NN_GROUP, /* One or more, each once. */
    NN_PATH,  /* One or more, in order; a path may cross itself. */
    NN_LINE   /* A whole row or column, starting beside the clue. */
};

/* A usual value that depends on the puzzle: half the number of digits, rounded up or down. */
enum { NN_HALF_THE_DIGITS = -1, NN_HALF_ROUNDED_DOWN = -2 };

struct nn_rule {
    const char *name;     /* Stable: appears in options, JSON and saved lines. */
    const char *title;    /* Optional: the name in plain words, for messages. See nn_rule_title. */
    const char *unit;     /* Optional: what one of its units is called, if not by the title. */
    const char *aliases;  /* Optional: other names that are read but never written, parted by spaces. */
    const char *summary;  /* For lists, and for a clue that is written out. It does not speak of a drawing. */
    const char *sentence; /* For players, who see the drawing. sentence.h explains its placeholders. */
    const char *wording;  /* Optional: how setters state it. format/prose/wording.h explains the notation. */

    /* Optional, for the steps of a solve: what a clue is called, and what it does to its digits. They make a
     * sentence such as "The thermometer from r1c1 to r1c4 rises at every step". See sentence.h. */
    const char *noun, *claim;

    enum nn_shape shape;
    int most_values;
    int usual_value; /* What a clue without a value stands for; 0 if it has none. */
    /* Optional: says why a clue of the right shape does not fit the puzzle. */
    nonet_status (*check)(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);

    void (*compile)(const struct nn_rule_use *use);
    bool is_units; /* Without a value, a clue says only that some cells differ. */
    /* Optional: the units that the rule adds at fixed places; see nn_fixed_unit. */
    bool (*list_unit)(const struct nn_geometry *geometry, int index, int *cells);

    struct nn_setting setting; /* Optional: how the generator makes clues. */
    struct nn_depiction depiction;
    struct nn_fpuzzles_form fpuzzles;
    /* Optional: what follows "ipuz.org/sudoku/" among the kinds of a puzzle that uses it. */
    const char *ipuz_kind;
    /* Optional: its types in two other programs, where a clue there is a clue here and needs no more than its
     * shape to be read. That of Interactive Sudoku Solver is in lower case. */
    const char *iss_type;
    int sudokumaker_type;
};

/* The rules of one file, in the order in which they are listed and stated. */
struct nn_family {
    const struct nn_rule *const *rules;
    size_t count;
};

/* A rule of the whole grid takes no cells or values, so its name alone states it. */
static inline bool nn_is_grid_rule(const struct nn_rule *rule) { return rule->shape == NN_NO_CELLS; }

/* Such as "killer cage", to stand between "the" and "rule". */
static inline const char *nn_rule_title(const struct nn_rule *rule) {
    return rule->title ? rule->title : rule->name;
}

/* Such as "window". */
static inline const char *nn_unit_noun(const struct nn_rule *rule) {
    return rule->unit ? rule->unit : nn_rule_title(rule);
}

static inline bool nn_uses_rule(const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule == rule)
            return true;
    return false;
}

/* Whether some clue of the rule starts in the cell. */
static inline bool nn_has_clue_at(const nonet_puzzle *puzzle, const struct nn_rule *rule, int cell) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule == rule && puzzle->clues[i].cells[0] == cell)
            return true;
    return false;
}

static inline int nn_usual_value(const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    if (rule->usual_value == NN_HALF_ROUNDED_DOWN)
        return puzzle->geometry.digits / 2;
    return rule->usual_value == NN_HALF_THE_DIGITS ? (puzzle->geometry.digits + 1) / 2 : rule->usual_value;
}

/* The clue's first value, or else the usual one. */
static inline int nn_value_of(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    return clue->value_count ? clue->values[0] : nn_usual_value(puzzle, clue->rule);
}

static inline bool nn_adds_only_units(const struct nn_clue *clue) {
    return clue->rule->is_units && !(clue->value_count && clue->values[0]);
}

/* The cells of one of the units, a cell for each digit, that a diagonal rule or windoku adds. False past the
 * last of them, and for any other rule. */
static inline bool nn_fixed_unit(const nonet_puzzle *puzzle, const struct nn_rule *rule, int index,
                                 int *cells) {
    return rule->list_unit && rule->list_unit(&puzzle->geometry, index, cells);
}

#endif
