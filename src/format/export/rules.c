/* The rules as nonet has understood them, in words for people:
 *
 *     Kite
 *     One 4x4 grid with 2x2 boxes and 3 givens.
 *     killercage: No digit repeats, and they sum to the value.
 *       r1c1 r1c2, value 3
 *     Not understood: "The kite flies high."
 */
#include "core/extras.h"
#include "core/rules/rule.h"
#include "core/rules/sentence.h"
#include "format/descriptor.h"

#include <string.h>

static void put_heading(struct nn_text *text, const nonet_puzzle *puzzle) {
    const char *title = nonet_puzzle_text(puzzle, NONET_TITLE),
               *author = nonet_puzzle_text(puzzle, NONET_AUTHOR);
    nn_put_printable(text, title ? title : "");
    if (author) {
        nn_put(text, title ? ", by " : "By ");
        nn_put_printable(text, author);
    }
    nn_put(text, title || author ? "\n" : "");
}

static void put_grid(struct nn_text *text, const nonet_puzzle *puzzle) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    int givens = nn_count_givens(puzzle);
    if (nn_is_one_grid(geometry))
        nn_put_format(text, "One %dx%d grid", geometry->digits, geometry->digits);
    else
        nn_put_format(text, "%d overlapping %dx%d grids", geometry->grid_count, geometry->digits,
                      geometry->digits);
    if (nn_has_jigsaw_regions(puzzle))
        nn_put(text, " with irregular regions");
    else
        nn_put_format(text, " with %dx%d boxes", geometry->box_rows, geometry->box_columns);
    nn_put_format(text, " and %d given%s.\n", givens, nn_plural((uint64_t)givens));
}

static void put_clue(struct nn_text *text, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_put_char(text, ' ');
    for (int i = 0; i < clue->cell_count; i++)
        nn_put_format(text, " %s", nn_name_cell(&puzzle->geometry, clue->cells[i]).text);
    if (!clue->value_count && clue->rule->usual_value && strstr(clue->rule->summary, "value"))
        nn_put_format(text, ", value %d", nn_value_of(puzzle, clue));
    nn_put_clue_values(text, clue);
    nn_put_char(text, '\n');
}

static void put_unread(struct nn_text *text, const nonet_unread *unread) {
    const char *quote = unread->kind == NONET_UNREAD_SENTENCE ? "\"" : "";
    nn_put_format(text, "%s: %s", unread->looks_like_rule ? "Not understood" : "Passed over", quote);
    nn_put_printable(text, unread->text);
    nn_put_format(text, "%s\n", quote);
}

static void write_rules(struct nn_text *text, const nonet_puzzle *puzzle) {
    const struct nn_rule *rule;
    const nonet_unread *unread;
    put_heading(text, puzzle);
    put_grid(text, puzzle);
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        if (nn_uses_rule(puzzle, rule))
            nn_put_format(text, "%s: %s.\n", rule->name, rule->summary);
        for (size_t clue = 0; !nn_is_grid_rule(rule) && clue < puzzle->clue_count; clue++)
            if (puzzle->clues[clue].rule == rule)
                put_clue(text, puzzle, &puzzle->clues[clue]);
    }
    for (size_t i = 0; (unread = nonet_puzzle_unread(puzzle, i)); i++)
        put_unread(text, unread);
}

/* It is a report and no copy of the puzzle, so it refuses none. */
const struct nn_format nn_rules_format = {
    .name = "rules",
    .summary = "The rules as they were understood, in words",
    .holds = NN_PLAY | NN_VARIANTS | NN_EXTRAS | NN_OVERLAPS,
    .write = write_rules,
    NN_ANY_SIZE,
    NN_JOINED_BY("\n"),
};
