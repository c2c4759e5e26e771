/* The names of all the library's tables, through one call. */
#include "base/array.h"
#include "core/layouts.h"
#include "core/rules/rule.h"
#include "format/formats.h"
#include "generate/kinds.h"
#include "generate/symmetry.h"
#include "logic/diagnose/diagnose.h"
#include "logic/techniques.h"
#include "solve/methods.h"

#include <nonet/logic.h>

#include <string.h>

/* The name is NULL past the end of a table. */
struct entry {
    const char *name, *summary;
};

static struct entry format_at(size_t index) {
    const struct nn_format *format = nn_format_at(index);
    return format ? (struct entry){format->name, format->summary} : (struct entry){0};
}

static struct entry method_at(size_t index) {
    const struct nn_method *method = nn_method_at(index);
    return method ? (struct entry){method->name, method->summary} : (struct entry){0};
}

static struct entry rule_at(size_t index) {
    const struct nn_rule *rule = nn_rule_at(index);
    return rule ? (struct entry){rule->name, rule->summary} : (struct entry){0};
}

static struct entry layout_at(size_t index) {
    const struct nn_named_layout *layout = nn_layout_at(index);
    return layout ? (struct entry){layout->name, layout->summary} : (struct entry){0};
}

static struct entry technique_at(size_t index) {
    const struct nn_technique *technique = nn_technique_at(index);
    return technique ? (struct entry){technique->name, technique->summary} : (struct entry){0};
}

static struct entry level_at(size_t index) {
    const nonet_level *level = nonet_level_at(index);
    return (struct entry){.name = level ? level->name : NULL};
}

static struct entry symmetry_at(size_t index) {
    const struct nn_symmetry *symmetry = nn_symmetry_at(index);
    return (struct entry){.name = symmetry ? symmetry->name : NULL};
}

static struct entry settable_at(size_t index) {
    struct entry entry = {0};
    entry.name = nn_kind_name(index, &entry.summary);
    return entry;
}

static struct entry finding_at(size_t index) {
    return (struct entry){.name =
                              index < NN_FINDING_COUNT ? nn_finding_name((enum nn_finding_kind)index) : NULL};
}

static const struct {
    const char *name;
    struct entry (*at)(size_t index);
} topics[] = {
    {"formats", format_at},       {"methods", method_at}, {"rules", rule_at},
    {"techniques", technique_at}, {"levels", level_at},   {"symmetries", symmetry_at},
    {"findings", finding_at},     {"layouts", layout_at}, {"settable", settable_at},
};

static struct entry entry_at(const char *topic, size_t index) {
    if (!topic)
        return (struct entry){.name = index < COUNT_OF(topics) ? topics[index].name : NULL};
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        if (!strcmp(topics[i].name, topic))
            return topics[i].at(index);
    return (struct entry){0};
}

const char *nonet_list(const char *topic, size_t index, const char **summary) {
    struct entry entry = entry_at(topic, index);
    if (summary)
        *summary = entry.summary;
    return entry.name;
}
