/* nonet list: the names that options take, and what each stands for. */
#include "base/array.h"
#include "core/rules/rule.h"
#include "options/command.h"
#include "pipeline/solver.h"
#include "solve/methods.h"
#include "support/die.h"
#include "support/output.h"
#include "support/text.h"

#include <string.h>
#include <unistd.h>

static void put_row(struct nn_text *text, bool aligned, const char *name, const char *summary,
                    const char *aside) {
    nn_put_format(text, aligned ? "%-17s %s%s\n" : "%s\t%s%s\n", name, summary, aside);
}

static void list_formats(struct nn_text *text, bool aligned) {
    nonet_format format = NONET_FORMAT;
    for (size_t i = 0; nonet_format_at(i, &format); i++) {
        const char *aside = "";
        if (!format.can_read)
            aside = " (output only)";
        else if (!format.can_write)
            aside = " (input only)";
        put_row(text, aligned, format.name, format.summary, aside);
    }
}

static void list_summaries(struct nn_text *text, bool aligned, const char *topic) {
    const char *name, *summary;
    for (size_t i = 0; (name = nonet_list(topic, i, &summary)); i++)
        put_row(text, aligned, name, summary, "");
}

static void list_layouts(struct nn_text *text, bool aligned) { list_summaries(text, aligned, "layouts"); }
static void list_settable(struct nn_text *text, bool aligned) { list_summaries(text, aligned, "settable"); }

static void list_methods(struct nn_text *text, bool aligned) {
    const struct nn_method *method;
    for (size_t i = 0; (method = nn_method_at(i)); i++)
        put_row(text, aligned, method->name, method->summary,
                method_is_installed(method) ? "" : " (not in this build)");
}

static void list_rules(struct nn_text *text, bool aligned) {
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        put_row(text, aligned, rule->name, rule->summary, nn_is_grid_rule(rule) ? "" : " (takes cells)");
}

static void list_techniques(struct nn_text *text, bool aligned) {
    const char *name, *summary;
    for (size_t i = 0; (name = nonet_list("techniques", i, &summary)); i++)
        nn_put_format(text, aligned ? "%-33s %s\n" : "%s\t%s\n", name, summary);
}

static const struct {
    const char *name;
    void (*list)(struct nn_text *text, bool aligned);
} topics[] = {{"formats", list_formats}, {"layouts", list_layouts},   {"methods", list_methods},
              {"rules", list_rules},     {"settable", list_settable}, {"techniques", list_techniques}};

static const char *topic_name(size_t index) { return index < COUNT_OF(topics) ? topics[index].name : NULL; }

static enum status run(const struct settings *settings, const void *own_settings) {
    (void)own_settings;
    struct nn_text text = {0};
    for (size_t i = 0; settings->operand_count == 1 && i < COUNT_OF(topics); i++)
        if (!strcmp(topics[i].name, settings->operands[0])) {
            topics[i].list(&text, isatty(STDOUT_FILENO));
            output_write(&text);
            nn_text_free(&text);
            return STATUS_OK;
        }
    put_choices(&text, topic_name);
    die_of_usage("say what to list: %s", string_of(&text));
}

const struct command list_command = {
    .name = "list",
    .summary = "List the names that options take",
    .details = "In a pipe or file, each line is a name, a TAB and what it is.",
    .operand_names = topic_name,
    .needs_operand = true,
    .run = run,
};
