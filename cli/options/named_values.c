/* Values that are names from the library's tables. */
#include "options/named_values.h"
#include "base/array.h"
#include "core/rules/rule.h"
#include "format/text/read_rules.h"
#include "logic/techniques.h"
#include "options/settings.h"
#include "support/die.h"
#include "support/text.h"

#include <nonet/nonet.h>
#include <stdlib.h>
#include <string.h>

/* Hands each of the names between the commas to `take`, for as long as that succeeds. */
static bool parse_list(const char *text, bool (*take)(const char *name, size_t length, void *field),
                       void *field) {
    for (;;) {
        size_t length = strcspn(text, ",");
        if (!take(text, length, field))
            return false;
        if (!text[length])
            return true;
        text += length + 1;
    }
}

/* ---- Methods ---- */

const char *method_name(size_t index) { return nonet_list("methods", index, NULL); }

static bool take_method(const char *name, size_t length, void *field) {
    int found = find_name(name, length, method_name);
    if (found >= 0)
        *(uint64_t *)field |= (uint64_t)1 << found;
    return found >= 0;
}

static bool parse_methods(const char *text, void *field) { return parse_list(text, take_method, field); }

const struct value_type method_value = {"METHOD", "", .choices = method_name};
const struct value_type methods_value = {"METHOD,...", "one or more of ", parse_methods, method_name,
                                         .is_list = true};

/* ---- Verdicts ---- */

static const nonet_verdict final_verdicts[] = {NONET_UNIQUE, NONET_MULTIPLE, NONET_NONE, NONET_INVALID};

static const char *final_verdict_name(size_t index) {
    return index < COUNT_OF(final_verdicts) ? nonet_verdict_name(final_verdicts[index]) : NULL;
}

static bool take_verdict(const char *name, size_t length, void *field) {
    int found = find_name(name, length, final_verdict_name);
    if (found >= 0)
        *(unsigned *)field |= 1U << final_verdicts[found];
    return found >= 0;
}

static bool parse_verdicts(const char *text, void *field) { return parse_list(text, take_verdict, field); }

const struct value_type verdicts_value = {"NAME,...", "one or more of ", parse_verdicts, final_verdict_name,
                                          .is_list = true};

/* ---- Layouts ---- */

static const char *layout_name(size_t index) { return nonet_list("layouts", index, NULL); }

static bool parse_layout(const char *text, void *field) {
    int found = find_name(text, strlen(text), layout_name);
    if (found >= 0)
        *(const char **)field = layout_name((size_t)found);
    return found >= 0;
}

const struct value_type layout_value = {"NAME", "", parse_layout, .choices = layout_name};

/* ---- Rules ---- */

static const char *whole_grid_rule_name(size_t index) {
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (nn_is_grid_rule(rule) && !index--)
            return rule->name;
    return NULL;
}

static const char *orderable_name(size_t index) {
    size_t kinds = 0;
    while (nonet_list("settable", kinds, NULL))
        kinds++;
    return index < kinds ? nonet_list("settable", index, NULL) : whole_grid_rule_name(index - kinds);
}

/* The words of one value that go into the lists of a struct rule_settings. */
struct additions {
    struct nn_text clues, kinds;
};

/* A new list, since copies of the settings share the old one. Options last as long as the program. */
static const char *extended(const char *list, struct nn_text *addition) {
    static struct lasting {
        struct lasting *earlier;
        struct nn_text text;
    } * latest;
    require_whole(addition);
    if (!addition->length)
        return list;
    struct lasting *longer = allocated(malloc(sizeof *longer));
    *longer = (struct lasting){.earlier = latest};
    latest = longer;
    nn_put_format(&longer->text, "%s%s", list ? list : "", string_of(addition));
    nn_text_free(addition);
    return string_of(&longer->text);
}

/* A clue's cells and values are checked later, against each puzzle. */
static bool take_rule(struct nn_span word, struct rule_settings *rules, struct additions *more,
                      bool takes_kinds) {
    struct nn_span parts = word, head = nn_take_until(&parts, ":");
    char name[32] = {0};
    for (size_t i = 0; i < nn_length(head) && i < sizeof name - 1; i++)
        name[i] = nn_lower(head.at[i]);
    const struct nn_rule *rule = nn_find_rule(name);
    bool is_jigsaw = !strcmp(name, "jigsaw");
    if (nn_is_empty(parts) && parse_layout(name, &rules->layout))
        return true;
    if (!nn_is_empty(parts) && (rule || is_jigsaw)) {
        nn_put_format(&more->clues, "%.*s,", (int)nn_length(word), word.at);
        return true;
    }
    if (takes_kinds && (is_jigsaw || (rule && !nn_is_grid_rule(rule)))) {
        nn_put_format(&more->kinds, "%s,", name);
        rules->is_jigsaw |= is_jigsaw;
        return true;
    }
    if (rule && !nn_is_grid_rule(rule))
        die(STATUS_BAD_INPUT, "the %s rule needs cells, as in --rules killercage:10:r4c1:r4c2", rule->name);
    for (size_t i = 0; rule && nn_rule_at(i); i++)
        if (nn_rule_at(i) == rule)
            rules->named |= (uint64_t)1 << i;
    return rule;
}

static bool take_rules(const char *text, struct rule_settings *rules, bool takes_kinds) {
    struct nn_span list = nn_span_of(text, strlen(text));
    struct additions more = {0};
    struct nn_span word;
    bool is_known;
    do {
        word = nn_take_rule(&list, ",");
        is_known = take_rule(nn_trim(word, " "), rules, &more, takes_kinds);
    } while (is_known && word.end != list.end);
    rules->clues = extended(rules->clues, &more.clues);
    rules->kinds = extended(rules->kinds, &more.kinds);
    return is_known;
}

static bool parse_rules(const char *text, void *field) { return take_rules(text, field, false); }
static bool parse_ordered_rules(const char *text, void *field) { return take_rules(text, field, true); }

const struct value_type ordered_rules_value = {"RULE,...", "one or more of ", parse_ordered_rules,
                                               orderable_name, .is_list = true};
const struct value_type rules_value = {"RULE,...", "clues such as killercage:10:r4c1:r4c2, or one or more of ",
                                       parse_rules, whole_grid_rule_name, .is_list = true};

/* ---- Symmetries ---- */

const char *symmetry_name(size_t index) { return nonet_list("symmetries", index, NULL); }

const struct value_type symmetry_value = {"KIND", "", .choices = symmetry_name};

/* ---- Techniques and levels ---- */

static const char *technique_name(size_t index) { return nonet_list("techniques", index, NULL); }

static const char *level_name(size_t index) { return nonet_list("levels", index, NULL); }

/* There are too many techniques to name them all in a message. */
static size_t require_technique(const char *text, size_t length) {
    int found = find_name(text, length, technique_name);
    if (found >= 0)
        return (size_t)found;
    char *word = allocated(strndup(text, length));
    const char *nearest = nearest_name(word, technique_name);
    if (nearest)
        die(STATUS_BAD_INPUT, "there is no technique '%s'; did you mean '%s'?", word, nearest);
    die(STATUS_BAD_INPUT, "there is no technique '%.100s'; 'nonet list techniques' names them", word);
}

static bool parse_technique(const char *text, void *field) {
    *(const struct nn_technique **)field = nn_technique_at(require_technique(text, strlen(text)));
    return true;
}

static bool take_technique(const char *name, size_t length, void *field) {
    bool *is_named = field;
    is_named[require_technique(name, length)] = true;
    return true;
}

static bool parse_techniques(const char *text, void *field) { return parse_list(text, take_technique, field); }

static bool parse_level(const char *text, void *field) {
    int found = find_name(text, strlen(text), level_name);
    if (found >= 0)
        *(const nonet_level **)field = nonet_level_at((size_t)found);
    return found >= 0;
}

const struct value_type technique_value = {"NAME", "a technique", parse_technique,
                                           .suggestions = technique_name};
const struct value_type techniques_value = {"NAME,...", "techniques", parse_techniques, .is_list = true,
                                            .suggestions = technique_name};
const struct value_type level_value = {"LEVEL", "", .parse = parse_level, .choices = level_name};
