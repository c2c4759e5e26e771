/* From the names in an order to its blank and its kinds of clue. Their sequence makes no difference. */
#include "generate/kinds.h"
#include "base/error.h"
#include "base/span.h"
#include "core/layouts.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "generate/clues.h"

#include <assert.h>
#include <string.h>

const char *nn_kind_name(size_t index, const char **summary) {
    if (!index) {
        *summary = "Regions of irregular shape take the place of the boxes";
        return "jigsaw";
    }
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->setting.propose && !--index) {
            *summary = rule->summary;
            return rule->name;
        }
    return NULL;
}

const struct nn_rule *nn_cage_rule(const struct nn_kinds *kinds) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->at[i].rule->setting.site == NN_IN_CAGES)
            return kinds->at[i].rule;
    return NULL;
}

static struct nn_span take_name(struct nn_span *list) { return nn_take_word(list, "," NN_SPACES); }

static const struct nn_rule *rule_named(struct nn_span word) {
    char name[32] = {0};
    for (size_t i = 0; i < nn_length(word) && i < sizeof name - 1; i++)
        name[i] = nn_lower(word.at[i]);
    return nn_find_rule(name);
}

/* One clue that is called kropki is a white dot, but a Kropki puzzle has black ones too. */
static bool names_rule(struct nn_span list, const struct nn_rule *rule) {
    for (struct nn_span word; !nn_is_empty(word = take_name(&list));)
        if (rule_named(word) == rule || (rule == &nn_ratio && nn_is_one_of(word, "kropki")))
            return true;
    return false;
}

static nonet_status take_layout(const struct nn_named_layout *layout, nonet_puzzle **blank,
                                nonet_error *error) {
    if (nn_layout_of(&(*blank)->geometry) == layout)
        return NONET_OK;
    if (!nn_is_classic(*blank))
        return nn_fail(error, NONET_EINVAL, "the layout %s is of plain 9x9 grids, and the blank is not one",
                       layout->name);
    struct nn_geometry geometry = nn_geometry_of_layout(layout);
    nonet_puzzle_free(*blank);
    *blank = NULL;
    return nn_puzzle_new(&geometry, blank);
}

/* Takes "jigsaw" and a layout, and checks that any other word is a rule that can be ordered. */
static nonet_status take_word(struct nn_span word, nonet_puzzle **blank, struct nn_kinds *kinds,
                              nonet_error *error) {
    if (nn_is_one_of(word, "jigsaw")) {
        kinds->is_jigsaw = true;
        return NONET_OK;
    }
    const struct nn_named_layout *layout = nn_find_layout(word.at, nn_length(word));
    if (layout)
        return take_layout(layout, blank, error);
    const struct nn_rule *rule = rule_named(word);
    if (!rule)
        return nn_fail(error, NONET_EINVAL, "there is no rule or layout named '%.*s'", NN_QUOTED(word));
    if (!nn_is_grid_rule(rule) && !rule->setting.propose)
        return nn_fail(error, NONET_EUNSUPPORTED, "clues of the %s rule cannot be generated",
                       nn_rule_title(rule));
    return NONET_OK;
}

static nonet_status take_rules(struct nn_span list, nonet_puzzle *blank, struct nn_kinds *kinds,
                               nonet_error *error) {
    nonet_status status = NONET_OK;
    const struct nn_rule *rule;
    for (size_t i = 0; !status && (rule = nn_rule_at(i)); i++) {
        if (!names_rule(list, rule))
            continue;
        assert(kinds->count < NN_MOST_KINDS);
        if (nn_is_grid_rule(rule))
            status = nonet_puzzle_add_rule(blank, rule->name, NULL, 0, NULL, 0, error);
        else
            kinds->at[kinds->count++] = (struct nn_kind){.rule = rule};
    }
    return status;
}

static void withhold_negative_rule(nonet_puzzle *blank, struct nn_kind *kind) {
    const char *name = kind->rule->setting.negative;
    for (size_t i = 0; name && i < blank->clue_count && !kind->negative; i++)
        if (!strcmp(blank->clues[i].rule->name, name)) {
            kind->negative = blank->clues[i].rule;
            nn_remove_clue(blank, i);
        }
}

static bool is_complete(const struct nn_kinds *kinds, const struct nn_rule *rule) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->at[i].rule == rule)
            return kinds->at[i].negative;
    return false;
}

static nonet_status check_kinds(const nonet_puzzle *blank, const struct nn_kinds *kinds, nonet_error *error) {
    bool is_one_grid = nn_is_one_grid(&blank->geometry);
    int size = blank->geometry.digits;
    if (kinds->is_jigsaw && (!is_one_grid || size > NN_LARGEST_JIGSAW))
        return nn_fail(error, NONET_EUNSUPPORTED, "jigsaws are generated only as one grid of up to %dx%d",
                       NN_LARGEST_JIGSAW, NN_LARGEST_JIGSAW);
    if (kinds->is_jigsaw && nn_has_jigsaw_regions(blank))
        return nn_fail(error, NONET_EINVAL, "the regions are given, so jigsaw cannot make new ones");
    if (is_complete(kinds, &nn_xv) && (is_complete(kinds, &nn_difference) || is_complete(kinds, &nn_ratio)))
        return nn_fail(error, NONET_EUNSUPPORTED,
                       "to give every dot and every X and V would put two marks on one edge");
    for (int i = 0; i < kinds->count; i++) {
        const struct nn_rule *rule = kinds->at[i].rule;
        if (size > NN_LARGEST_WITH_CLUES)
            return nn_fail(error, NONET_EUNSUPPORTED, "clues of the %s rule are generated only up to %dx%d",
                           nn_rule_title(rule), NN_LARGEST_WITH_CLUES, NN_LARGEST_WITH_CLUES);
        if (!is_one_grid &&
            (rule->setting.site == NN_BESIDE_A_LINE || rule->setting.site == NN_BESIDE_A_DIAGONAL))
            return nn_fail(error, NONET_EUNSUPPORTED,
                           "overlapping grids have no room outside for clues of the %s rule",
                           nn_rule_title(rule));
        if (kinds->at[i].negative && nn_has_clues_on_cells(blank))
            return nn_fail(error, NONET_EUNSUPPORTED,
                           "%s needs every edge for its marks, so no clue can be given",
                           kinds->at[i].negative->name);
        if (rule->setting.site == NN_IN_CAGES && nn_uses_rule(blank, rule))
            return nn_fail(error, NONET_EINVAL, "new cages cover the whole grid, so none can be given");
    }
    return NONET_OK;
}

nonet_status nn_take_kinds(const char *names, nonet_puzzle **blank, struct nn_kinds *kinds,
                           nonet_error *error) {
    *kinds = (struct nn_kinds){0};
    if (!names)
        return NONET_OK;
    nonet_status status = NONET_OK;
    struct nn_span list = nn_span_of(names, strlen(names)), rest = list;
    for (struct nn_span word; !status && !nn_is_empty(word = take_name(&rest));)
        status = take_word(word, blank, kinds, error);
    if (!status)
        status = take_rules(list, *blank, kinds, error);
    for (int i = 0; !status && i < kinds->count; i++)
        withhold_negative_rule(*blank, &kinds->at[i]);
    return status ? status : check_kinds(*blank, kinds, error);
}
