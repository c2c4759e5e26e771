/* A constraint lists under "negative" the differences, ratios or sums that are barred where it has no clue. One
 * kind of dot may also "override" what the other kind bars. nonet has a rule for the usual choices, and states
 * any other as a relation on each edge. */
#include "format/apps/sudokumaker/negative.h"
#include "core/rules/known.h"
#include "format/apps/sudokumaker/clues.h"
#include "format/apps/sudokumaker/constraints.h"

#include <stdlib.h>

enum { MOST_EDGES = 2 * NONET_MAX_CELLS, HIGHEST_VALUE = 2 * NONET_MAX_SIZE };

struct negative {
    int type;
    uint64_t barred; /* Bit n is the value n. */
    bool is_excused[MOST_EDGES];
    bool is_usual; /* The edges that are excused are those that nonet's rule would excuse. */
};

static uint64_t bit_of(int value) { return value > 0 && value <= HIGHEST_VALUE ? UINT64_C(1) << value : 0; }

static bool is_dot(int type) { return type == NN_MAKER_DIFFERENCE || type == NN_MAKER_RATIO; }

static void gather(struct negative *negative, const struct nn_value *constraint) {
    int type = nn_maker_type(constraint);
    bool is_own = type == negative->type;
    if (!is_own && !(is_dot(type) && is_dot(negative->type)))
        return;
    bool excuses =
        is_own ||
        nn_is_word(nn_member(constraint, "overridenegativeratios overridenegativedifferences"), "true");
    NN_FOR_EACH(value, is_own ? nn_member(constraint, "negative") : NULL)
        negative->barred |= bit_of(nn_number_of(value));
    NN_FOR_EACH(clue, nn_member(constraint, "clues")) {
        int edge = nn_number_of(nn_member(clue, "edge"));
        if (edge >= 0 && edge < MOST_EDGES)
            negative->is_excused[edge] |= excuses;
        negative->is_usual &= excuses;
    }
}

static const char *usual_rule(const nonet_puzzle *puzzle, const struct negative *negative) {
    uint64_t ratios = 0;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule == &nn_ratio)
            ratios |= bit_of(nn_value_of(puzzle, &puzzle->clues[i]));
    if (!negative->is_usual)
        return NULL;
    switch (negative->type) {
    case NN_MAKER_DIFFERENCE: return negative->barred == bit_of(1) ? "nonconsecutive" : NULL;
    case NN_MAKER_RATIO: return negative->barred == (ratios ? ratios : bit_of(2)) ? "negative-ratio" : NULL;
    default: return negative->barred == (bit_of(5) | bit_of(10)) ? "negative-xv" : NULL;
    }
}

static int value_of_pair(int type, int a, int b) {
    switch (type) {
    case NN_MAKER_DIFFERENCE: return abs(a - b);
    case NN_MAKER_RATIO: return a % b == 0 ? a / b : b % a == 0 ? b / a : 0;
    default: return a + b;
    }
}

static bool add_relations(const struct nn_json_reading *in, const struct nn_value *place,
                          const struct negative *negative) {
    int digits = in->puzzle->geometry.digits;
    struct nn_clue_draft relation = {.cell_count = 2};
    for (int a = 1; a <= digits; a++)
        for (int b = 1; b <= digits; b++)
            if (!(negative->barred & bit_of(value_of_pair(negative->type, a, b))))
                nn_draft_value(&relation, nn_pair_value(digits, a, b));
    for (int edge = 0; edge < 2 * digits * digits; edge++)
        if (!negative->is_excused[edge] && nn_maker_edge(in->puzzle, edge, relation.cells) &&
            !nn_add_clue_at(in, place, "relation", &relation))
            return false;
    return true;
}

bool nn_read_maker_negatives(const struct nn_json_reading *in, const struct nn_value *constraints) {
    for (int type = NN_MAKER_DIFFERENCE; type <= NN_MAKER_XV; type++) {
        struct negative negative = {.type = type, .is_usual = true};
        NN_FOR_EACH(constraint, constraints)
            gather(&negative, constraint);
        const char *rule = usual_rule(in->puzzle, &negative);
        if (negative.barred &&
            !(rule ? nn_add_clue_at(in, constraints, rule, NULL) : add_relations(in, constraints, &negative)))
            return false;
    }
    return true;
}
