/* Rules of the whole grid about neighbours that no mark joins. */
#include "base/array.h"
#include "core/rules/compile.h"
#include "core/rules/known.h"
#include "core/rules/waiver.h"

#include <stdlib.h>

/* Relates each two cells that share an edge, unless a clue of either rule lies on it. */
static void relate_unmarked(const struct nn_rule_use *use, const struct nn_rule *mark,
                            const struct nn_rule *other_mark, nn_relation *allows, int value) {
    const struct nn_geometry *geometry = &use->puzzle->geometry;
    bool marked_right[NN_MAX_CELLS] = {0}, marked_below[NN_MAX_CELLS] = {0};
    for (size_t i = 0; i < use->puzzle->clue_count; i++) {
        const struct nn_clue *clue = &use->puzzle->clues[i];
        if (!nn_counts_as(clue, mark) && !nn_counts_as(clue, other_mark))
            continue;
        bool is_in_order = clue->cells[0] < clue->cells[1];
        int first = clue->cells[is_in_order ? 0 : 1], second = clue->cells[is_in_order ? 1 : 0];
        marked_right[first] |= second == nn_cell_beside(geometry, first, 0, 1);
        marked_below[first] |= second == nn_cell_beside(geometry, first, 1, 0);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int right = nn_cell_beside(geometry, cell, 0, 1), below = nn_cell_beside(geometry, cell, 1, 0);
        if (right != NN_NO_CELL && !marked_right[cell])
            nn_add_pair(use->model, cell, right, allows, value);
        if (below != NN_NO_CELL && !marked_below[cell])
            nn_add_pair(use->model, cell, below, allows, value);
    }
}

static bool not_apart_by(int a, int b, int gap) { return abs(a - b) != gap; }

static void compile_nonconsecutive(const struct nn_rule_use *use) {
    relate_unmarked(use, &nn_difference, &nn_ratio, not_apart_by, 1);
}

static const struct nn_rule nonconsecutive = {
    .name = "nonconsecutive",
    .aliases = "non-consecutive",
    .summary = "Neighbours with no dot between them do not differ by 1",
    .sentence = "Cells that share an edge with no dot on it do not differ by 1.",
    .wording = "nonconsecutive "
               "/ adjacent|edge nonconsecutive + orthogonal horizontal vertical share "
               "/ negative white|kropki + dot circle adjacent orthogonal consecutive "
               "/ negative black white + dot circle kropki "
               "/ negative dot|circle + adjacent orthogonal consecutive ?difference "
               "/ negative dot|circle + adjacent orthogonal consecutive ?nonconsecutive "
               "/ not nonconsecutive + dot white adjacent orthogonal",
    .noun = "nonconsecutive rule",
    .claim = "keeps neighbours without a dot from differing by 1",
    .shape = NN_NO_CELLS,
    .compile = compile_nonconsecutive,
    .fpuzzles = {.key = "nonconsecutive", .layout = NN_AS_FLAG},
};

static bool in_no_ratio_of(int a, int b, int ratios) {
    for (nn_digits left = (nn_digits)ratios; left; left &= left - 1)
        if (nn_in_ratio(a, b, nn_lowest_digit(left)))
            return false;
    return true;
}

static void compile_negative_ratio(const struct nn_rule_use *use) {
    const nonet_puzzle *puzzle = use->puzzle;
    nn_digits ratios = 0;
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        if (nn_counts_as(clue, &nn_ratio))
            ratios |= nn_digit(clue->value_count ? clue->values[0] : nn_ratio.usual_value);
    }
    if (!ratios)
        ratios = nn_digit(nn_ratio.usual_value);
    relate_unmarked(use, &nn_difference, &nn_ratio, in_no_ratio_of, (int)ratios);
}

static const struct nn_rule negative_ratio = {
    .name = "negative-ratio",
    .title = "negative black dot",
    .summary = "Neighbours with no dot between them are in no dot's ratio",
    .sentence = "Cells that share an edge with no dot on it are not in the ratio of any black dot (or 1 to 2, "
                "if there is none).",
    .wording = "negative kropki + dot "
               "/ negative black + dot circle kropki adjacent orthogonal ratio double 1 2 "
               "/ negative black white + dot circle kropki "
               "/ negative dot|circle + adjacent orthogonal ratio double 1 2 ?ratio "
               "/ negative dot|circle + adjacent orthogonal ratio double 1 2 ?negative-ratio "
               "/ not dot ratio|double + black adjacent orthogonal nor nonconsecutive 1 2",
    .noun = "rule that all black dots are given",
    .claim = "keeps other neighbours out of their ratio",
    .shape = NN_NO_CELLS,
    .compile = compile_negative_ratio,
    .fpuzzles = {.key = "ratio", .layout = NN_AS_NEGATIVE},
};

static bool neither_x_nor_v(int a, int b, int unused) {
    (void)unused;
    return a + b != 5 && a + b != 10;
}

static void compile_negative_xv(const struct nn_rule_use *use) {
    relate_unmarked(use, &nn_xv, &nn_xv, neither_x_nor_v, 0);
}

static const struct nn_rule negative_xv = {
    .name = "negative-xv",
    .title = "negative XV",
    .summary = "Neighbours with no X or V sum to neither 10 nor 5",
    .sentence = "Cells that share an edge with no X or V on it sum to neither 10 nor 5.",
    .wording = "negative xv "
               "/ negative x v + xv adjacent orthogonal sum 5 10 "
               "/ negative x|v|xv + adjacent orthogonal sum 5 10 ?negative-xv "
               "/ not sum 5 10 + x v xv adjacent orthogonal nor "
               "/ not x v sum + adjacent orthogonal neither nor 5 10 "
               "/ not x|v|xv sum + adjacent orthogonal neither nor 5 10 ?negative-xv",
    .noun = "rule that every X and V is given",
    .claim = "keeps other neighbours from making 5 or 10",
    .shape = NN_NO_CELLS,
    .compile = compile_negative_xv,
    .fpuzzles = {.key = "xv", .layout = NN_AS_NEGATIVE},
    .iss_type = "strictxv",
};

static const struct nn_rule *const rules[] = {
    &nonconsecutive,
    &negative_ratio,
    &negative_xv,
};
const struct nn_family nn_negative_rules = {rules, COUNT_OF(rules)};
