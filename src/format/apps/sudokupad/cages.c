/* The only clues that SudokuPad keeps with their cells. */
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/apps/sudokupad/areas.h"

#include <stdlib.h>
#include <string.h>

static int compare_cells(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

/* In reading order. False if a cell is not in the grid. */
static bool draft_cage(struct nn_recognition *in, const struct nn_pad_figure *cage) {
    if (!cage->point_count || cage->point_count > NONET_MAX_CELLS)
        return false;
    for (int i = 0; i < cage->point_count; i++)
        nn_draft_cell(&in->draft, nn_cell_under(in, cage->points[i]));
    qsort(in->draft.cells, in->draft.cell_count, sizeof(int), compare_cells);
    return in->draft.cells[0] != NN_NO_CELL;
}

static bool lies_in_one_unit(const nonet_puzzle *puzzle, const struct nn_clue_draft *draft) {
    bool in_row = nn_is_one_grid(&puzzle->geometry), in_column = in_row;
    int region = puzzle->cells[draft->cells[0]].region;
    nonet_place first = nn_place_of(&puzzle->geometry, draft->cells[0]);
    for (size_t i = 1; i < draft->cell_count; i++) {
        nonet_place place = nn_place_of(&puzzle->geometry, draft->cells[i]);
        in_row &= place.row == first.row;
        in_column &= place.column == first.column;
        region = puzzle->cells[draft->cells[i]].region == region ? region : NONET_NO_REGION;
    }
    return in_row || in_column || region != NONET_NO_REGION;
}

/* A hidden cage only tells SudokuPad which digits clash. */
static void take_hidden(struct nn_recognition *in, struct nn_pad_figure *cage) {
    if (!nn_filled_member(cage->source, "unique") || lies_in_one_unit(in->puzzle, &in->draft))
        cage->is_read = true;
    else
        nn_take_clue(in, cage, (struct nn_rule_choice){&nn_extra_region, .value = -1});
}

/* SudokuPad's importer of f-puzzles says which rule a cage stands for. */
static const struct nn_rule *rule_in_tag(const struct nn_pad_figure *cage) {
    struct nn_span tag = nn_text_of(nn_member(cage->source, "fromconstraint"));
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        const char *label = rule->fpuzzles.label;
        if (label && rule->shape == NN_GROUP && nn_length(tag) == strlen(label) &&
            !memcmp(tag.at, label, strlen(label)))
            return rule;
    }
    return NULL;
}

/* A cage without a value may have its sum as a label in the corner of its first cell. */
static struct nn_pad_figure *corner_label(struct nn_recognition *in) {
    struct nn_pad_spot middle = nn_spot_in(nn_place_of(&in->puzzle->geometry, in->draft.cells[0]));
    return nn_label_near(in, (struct nn_pad_spot){middle.y - 30, middle.x - 28}, 18);
}

static void take_cage(struct nn_recognition *in, struct nn_pad_figure *cage) {
    struct nn_pad_figure *label = nn_is_empty(cage->text) ? corner_label(in) : NULL;
    struct nn_span text = label ? label->text : cage->text;
    nn_pad_colour colour = nn_parse_colour(nn_text_of(nn_member(cage->source, "outlinec bordercolor")));
    nn_sign_set signs = NN_SIGN_OF(CAGE) | NN_SIGN_OF(CAGE_WITH_LINE);
    struct nn_rule_choice choice = nn_choose_or_usual(in, signs, colour, NN_SHOW_CAGE);
    bool is_explained = nn_choose_rule(in, signs | NN_SIGN_OF(SHADED_AREA) | NN_SIGN_OF(WINDOWS), colour).rule;
    if (nn_is_empty(text) ? !is_explained && !nn_filled_member(cage->source, "unique") : nn_number_in(text) < 0)
        return;
    if (!nn_is_empty(text))
        nn_draft_value(&in->draft, nn_number_in(text));
    choice.is_guess |= choice.rule == &nn_killer_cage && nn_is_word(nn_member(cage->source, "unique"), "false");
    if (nn_take_clue(in, cage, choice) && label)
        label->is_read = true;
}

void nn_recognise_cages(struct nn_recognition *in) {
    NN_FOR_EACH_FIGURE(cage, &in->figures) {
        if (cage->kind != NN_CAGE_FIGURE)
            continue;
        bool is_hidden = nn_filled_member(cage->source, "hidden"), is_in_grid = draft_cage(in, cage);
        /* Fog hides clues from the player, but changes no answer. */
        if (nn_is_one_of(cage->text, "fow foglight") || (is_hidden && !is_in_grid))
            cage->is_read = true;
        else if (is_in_grid && is_hidden)
            take_hidden(in, cage);
        else if (is_in_grid && rule_in_tag(cage))
            nn_take_clue(in, cage, (struct nn_rule_choice){rule_in_tag(cage), .value = -1});
        else if (is_in_grid)
            take_cage(in, cage);
        nn_clear_draft(&in->draft);
    }
}
