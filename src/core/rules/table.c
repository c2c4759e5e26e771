/* All the rules, family by family. */
#include "base/array.h"
#include "core/rules/rule.h"

#include <string.h>

extern const struct nn_family nn_grid_rules, nn_negative_rules, nn_square_rules, nn_cell_rules, nn_pair_rules,
    nn_group_rules, nn_arithmetic_rules, nn_bulb_rules, nn_line_rules, nn_step_rules, nn_outside_rules,
    nn_general_rules;

static const struct nn_family *const families[] = {
    &nn_grid_rules, &nn_negative_rules, &nn_square_rules,     &nn_cell_rules,
    &nn_pair_rules, &nn_group_rules,    &nn_arithmetic_rules, &nn_bulb_rules,
    &nn_line_rules, &nn_step_rules,     &nn_outside_rules,    &nn_general_rules,
};

const struct nn_rule *nn_rule_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (index < families[i]->count)
            return families[i]->rules[index];
        index -= families[i]->count;
    }
    return NULL;
}

static bool has_name(const struct nn_rule *rule, const char *name) { return !strcmp(rule->name, name); }

static bool has_alias(const struct nn_rule *rule, const char *name) {
    for (const char *alias = rule->aliases; alias && *alias; alias += strspn(alias, " ")) {
        size_t length = strcspn(alias, " ");
        if (!strncmp(alias, name, length) && !name[length])
            return true;
        alias += length;
    }
    return false;
}

static const struct nn_rule *find(bool (*matches)(const struct nn_rule *, const char *), const char *name) {
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (size_t j = 0; j < families[i]->count; j++)
            if (matches(families[i]->rules[j], name))
                return families[i]->rules[j];
    return NULL;
}

const struct nn_rule *nn_find_rule(const char *name) {
    const struct nn_rule *rule = find(has_name, name);
    return rule ? rule : find(has_alias, name);
}

bool nn_has_rule(const nonet_puzzle *puzzle, const char *name) {
    return puzzle->clue_count && nn_uses_rule(puzzle, nn_find_rule(name));
}
