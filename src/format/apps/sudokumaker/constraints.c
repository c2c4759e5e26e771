#include "format/apps/sudokumaker/constraints.h"
#include "core/extras.h"
#include "core/rules/rule.h"
#include "format/apps/sudokumaker/clues.h"
#include "format/apps/sudokumaker/negative.h"
#include "format/apps/typed.h"
#include "format/json/extras.h"
#include "format/maps.h"

/* ---- What nonet cannot state ---- */

static const char *describe(int type) {
    switch (type) {
    case NN_MAKER_CODE: return "a constraint in program code, which is never run";
    case NN_MAKER_DRAWN_LINES: return "lines that are only drawn";
    case NN_MAKER_DRAWN_CAGES: return "cages that are only drawn";
    case NN_MAKER_DRAWN_SYMBOLS: return "symbols that are only drawn";
    case NN_MAKER_LOOK_AND_SAY: return "look-and-say cages";
    case NN_MAKER_GLOBAL_GROUPS: return "a rule for every 2x2, with groups of the setter's own";
    case NN_MAKER_GROUP_LINES: return "lines with groups of the setter's own";
    default: return "a constraint in a form that is not known";
    }
}

static bool leave_unread(const struct nn_json_reading *in, const struct nn_value *constraint) {
    int type = nn_maker_type(constraint);
    bool is_drawn = type >= NN_MAKER_DRAWN_LINES && type <= NN_MAKER_DRAWN_SYMBOLS;
    if (is_drawn && !nn_filled_member(constraint, "lines cages symbols"))
        return true;
    struct nn_span name = nn_text_of(nn_member(constraint, "name"));
    name = name.at ? name : nn_text_of(nn_member(nn_member(constraint, "definition"), "name"));
    nonet_unread_kind kind = is_drawn ? NONET_UNREAD_DRAWING : NONET_UNREAD_KEY;
    nonet_status status =
        name.at ? nn_add_unread(in->puzzle, kind, !is_drawn, "'%.*s' (%s)", NN_QUOTED(name), describe(type))
                : nn_add_unread(in->puzzle, kind, !is_drawn, "type %d (%s)", type, describe(type));
    return nn_succeeded(in,
                        status ? status : nn_keep_value(in->puzzle, "sudokumaker", "constraint", constraint));
}

/* ---- Groups of digits, which are masks with bit d for the digit d ---- */

enum grouping { OTHER_GROUPS, THIRDS, REMAINDERS };

static enum grouping grouping_of(const struct nn_value *groups, int digits) {
    int count = nn_has_type(groups, NN_ARRAY) ? groups->count : 0;
    if (count < 2 || count > digits)
        return OTHER_GROUPS;
    int thirds[NONET_MAX_SIZE] = {0}, remainders[NONET_MAX_SIZE] = {0};
    for (int digit = 1; digit <= digits; digit++) {
        thirds[(digit - 1) * 3 / digits] |= 1 << digit;
        remainders[digit % count] |= 1 << digit;
    }
    nn_digits thirds_found = 0, remainders_found = 0;
    NN_FOR_EACH(group, groups)
        for (int i = 0; i < count; i++) {
            thirds_found |= nn_number_of(group) == thirds[i] ? nn_digit(i + 1) : 0;
            remainders_found |= nn_number_of(group) == remainders[i] ? nn_digit(i + 1) : 0;
        }
    if (count == 3 && digits % 3 == 0 && thirds_found == nn_all_digits(3))
        return THIRDS;
    return remainders_found == nn_all_digits(count) ? REMAINDERS : OTHER_GROUPS;
}

static bool read_grouped(const struct nn_json_reading *in, const struct nn_value *constraint) {
    const struct nn_value *groups = nn_member(constraint, "groups");
    enum grouping grouping = grouping_of(groups, in->puzzle->geometry.digits);
    bool is_global = nn_maker_type(constraint) == NN_MAKER_GLOBAL_GROUPS;
    if (grouping == OTHER_GROUPS || (is_global && groups->count != 3))
        return leave_unread(in, constraint);
    const char *rule = is_global            ? (grouping == THIRDS ? "globalentropy" : "globalmod")
                       : grouping == THIRDS ? "entropicline"
                       : groups->count == 2 ? "parityline"
                                            : "modularline";
    return nn_read_maker_clues(in, constraint, nn_find_rule(rule), groups->count > 3 ? groups->count : -1);
}

/* ---- The other types ---- */

static bool read_regions(const struct nn_json_reading *in, const struct nn_value *constraint, bool is_first) {
    const struct nn_value *regions = nn_member(constraint, "regions");
    if (!nn_has_type(regions, NN_ARRAY) || regions->count != nn_cell_count(in->puzzle))
        return nn_unexpected(in, constraint, "\"regions\", with a number for each cell");
    int labels[NONET_MAX_CELLS], cell = 0;
    NN_FOR_EACH(region, regions)
        labels[cell++] = nn_number_of(region) < 0 ? NN_NO_LABEL : nn_number_of(region);
    return (is_first ? nn_map_regions : nn_map_extra_regions)(in->reader, nn_text_of(regions), in->puzzle,
                                                              labels);
}

static bool read_clones(const struct nn_json_reading *in, const struct nn_value *constraint) {
    if (!nn_has_type(nn_member(constraint, "groups"), NN_ARRAY))
        return leave_unread(in, constraint);
    NN_FOR_EACH(group, nn_member(constraint, "groups")) {
        struct nn_clue_draft cells = {0};
        if (!nn_draft_maker_cells(in, group, &cells) ||
            !nn_add_equal_cells(in->reader, in->puzzle, nn_text_of(group), &cells))
            return false;
    }
    return true;
}

static const struct nn_rule *rule_of(const struct nn_value *constraint) {
    int type = nn_maker_type(constraint);
    if (type == NN_MAKER_THERMOMETER && nn_is_word(nn_member(constraint, "slow"), "true"))
        return nn_find_rule("slowthermometer");
    /* The pieces of a line that are in one region are added up together. */
    if (nn_is_word(nn_member(constraint, "singleregiontotals"), "true"))
        return NULL;
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)) && rule->sudokumaker_type != type; i++) {
    }
    return rule;
}

static bool read_constraint(const struct nn_json_reading *in, const struct nn_value *constraint) {
    switch (nn_maker_type(constraint)) {
    case NN_MAKER_DISABLED:
    case NN_MAKER_FOG:
    case NN_MAKER_FOG_TRIGGERS:
    case NN_MAKER_GIVENS: /* These four are read elsewhere. */
    case NN_MAKER_REGIONS:
    case NN_MAKER_ROWS_AND_COLUMNS:
    case NN_MAKER_NONCONSECUTIVE: return true;
    case NN_MAKER_CLONE: return read_clones(in, constraint);
    case NN_MAKER_GLOBAL_GROUPS:
    case NN_MAKER_GROUP_LINES: return read_grouped(in, constraint);
    default: break;
    }
    const struct nn_rule *rule = rule_of(constraint);
    return rule
               ? nn_read_maker_clues(in, constraint, rule, nn_number_of(nn_member(constraint, "mindifference")))
               : leave_unread(in, constraint);
}

/* Some clues are checked against the regions, and the rules of edges depend on the clues. */
bool nn_read_maker_constraints(const struct nn_json_reading *in, const struct nn_value *constraints) {
    int region_maps = 0;
    bool is_nonconsecutive = false;
    nn_clear_regions(in->puzzle);
    NN_FOR_EACH(constraint, constraints) {
        is_nonconsecutive |= nn_maker_type(constraint) == NN_MAKER_NONCONSECUTIVE;
        if (nn_maker_type(constraint) == NN_MAKER_REGIONS && !read_regions(in, constraint, !region_maps++))
            return false;
    }
    NN_FOR_EACH(constraint, constraints)
        if (!nn_expect(in, constraint, NN_OBJECT) || !read_constraint(in, constraint))
            return false;
    nonet_error error;
    return nn_read_maker_negatives(in, constraints) &&
           (!is_nonconsecutive ||
            nn_add_strict_nonconsecutive(in->reader, in->puzzle, nn_text_of(constraints))) &&
           nn_accept_at(in, constraints, nn_name_rules(in->puzzle, &error), &error);
}
