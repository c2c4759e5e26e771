/* A puzzle's rules, a word for each. */
#include "format/text/put_rules.h"
#include "base/span.h"
#include "core/layouts.h"
#include "core/rules/known.h"
#include "format/loss.h"

/* What parts words and fields is escaped as in a link. */
static void put_pattern(struct nn_text *text, const struct nn_clue *clue) {
    nn_put_char(text, ':');
    for (int i = 0; i < clue->value_count; i++)
        nn_put_format(text, nn_is_in((char)clue->values[i], ",|[]") ? "%%%02X" : "%c", clue->values[i]);
}

void nn_put_clue(struct nn_text *text, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_put(text, clue->rule->name);
    if (clue->rule == &nn_regex_rule)
        put_pattern(text, clue);
    for (int i = 0; clue->rule != &nn_regex_rule && i < clue->value_count; i++)
        nn_put_format(text, ":%d", clue->values[i]);
    for (int i = 0; i < clue->cell_count; i++) {
        nn_put_char(text, ':');
        nn_put(text, nn_name_cell(&puzzle->geometry, clue->cells[i]).text);
    }
}

static char symbol_of_region(int region) {
    return (char)(region == NONET_NO_REGION ? '.' : NONET_STANDARD_SYMBOLS[region]);
}

void nn_put_regions(struct nn_text *text, const nonet_puzzle *puzzle) {
    nn_put(text, "jigsaw:");
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        nn_put_char(text, symbol_of_region(puzzle->cells[cell].region));
}

void nn_put_box(struct nn_text *text, const nonet_puzzle *puzzle) {
    nn_put_format(text, "%dx%d", puzzle->geometry.box_rows, puzzle->geometry.box_columns);
}

static void put_layout(struct nn_text *text, const struct nn_geometry *geometry) {
    const struct nn_named_layout *layout = nn_layout_of(geometry);
    nn_put(text, layout ? layout->name : "grids");
    for (int i = 0; !layout && i < geometry->grid_count; i++)
        nn_put_format(text, ":%s", nn_name_place(geometry->corners[i]).text);
}

void nn_put_rules(struct nn_text *text, const nonet_puzzle *puzzle, unsigned holds, const char *before,
                  const char *between) {
    if (!nn_is_one_grid(&puzzle->geometry)) {
        nn_put(text, before);
        put_layout(text, &puzzle->geometry);
        before = between;
    } else if (holds & NN_CLUES && nn_has_jigsaw_regions(puzzle)) {
        nn_put(text, before);
        nn_put_regions(text, puzzle);
        before = between;
    }
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (holds & (nn_is_grid_rule(puzzle->clues[i].rule) ? NN_RULES : NN_CLUES)) {
            nn_put(text, before);
            nn_put_clue(text, puzzle, &puzzle->clues[i]);
            before = between;
        }
    if (holds & NN_UNREAD && nn_has_unread(puzzle)) {
        nn_put(text, before);
        nn_put(text, "unread");
    }
}
