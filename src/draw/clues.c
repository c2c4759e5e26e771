/* A rule whose clues are drawn gets its sentence in the key. Any other clue is written out in full. */
#include "draw/clues.h"
#include "base/array.h"
#include "core/rules/rule.h"
#include "core/rules/sentence.h"
#include "draw/painter.h"

#include <assert.h>

/* Each has the painters of its own file, and NULL for the other signs. */
extern nn_painter *const nn_cell_painters[NN_SIGN_COUNT];
extern nn_painter *const nn_line_painters[NN_SIGN_COUNT];
extern nn_painter *const nn_outside_painters[NN_SIGN_COUNT];

static bool paint_clue(struct nn_canvas *canvas, const struct nn_clue *clue) {
    static nn_painter *const *const lists[] = {nn_cell_painters, nn_line_painters, nn_outside_painters};
    enum nn_sign sign = clue->rule->depiction.sign;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (lists[i][sign])
            return lists[i][sign](canvas, clue);
    assert(sign == NN_SHOW_NOTHING);
    return nn_is_grid_rule(clue->rule); /* Then its sentence says all. */
}

/* Such as "r1c1 r5c5, value 12: No digit repeats, and they sum to the value (killer cage)." */
static void write_clue(struct nn_canvas *canvas, const struct nn_clue *clue) {
    struct nn_text *caption = &canvas->caption;
    nn_say_cells(canvas, clue->cells, clue->cell_count);
    nn_put_clue_values(caption, clue);
    nn_put_format(caption, ": %s (%s).\n", clue->rule->summary, nn_rule_title(clue->rule));
}

static void paint_rule(struct nn_canvas *canvas, const struct nn_rule *rule) {
    const nonet_puzzle *puzzle = canvas->puzzle;
    bool needs_key = false;
    canvas->clues->shown.values = false;
    for (const struct nn_clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++) {
        if (clue->rule != rule)
            continue;
        if (paint_clue(canvas, clue))
            needs_key = true;
        else
            write_clue(canvas, clue);
    }
    if (needs_key) {
        nn_put_rule_sentence(&canvas->caption, puzzle, rule, canvas->clues->shown);
        nn_put_char(&canvas->caption, '\n');
    }
}

/* Whether some lines would differ only in colour. */
static bool needs_tags(const nonet_puzzle *puzzle) {
    const struct nn_rule *first = NULL;
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_rule *rule = puzzle->clues[i].rule;
        if (rule->depiction.sign != NN_SHOW_COLOURED_LINE)
            continue;
        if (first && rule != first)
            return true;
        first = rule;
    }
    return false;
}

void nn_paint_clues(struct nn_canvas *canvas) {
    if (!canvas->puzzle->clue_count)
        return;
    struct nn_clue_sheet sheet = {.shown.tags = needs_tags(canvas->puzzle)};
    canvas->clues = &sheet;
    for (; nn_rule_at((size_t)sheet.rule_index); sheet.rule_index++)
        paint_rule(canvas, nn_rule_at((size_t)sheet.rule_index));
    canvas->clues = NULL;
}
