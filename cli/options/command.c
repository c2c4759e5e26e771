/* What follows from a command's declaration, and the options that every command takes. */
#include "options/command.h"

static const char *when_name(size_t index) { return (const char *[]){"auto", "always", "never", NULL}[index]; }
static const struct value_type when_value = {"WHEN", "", .choices = when_name};

static const struct option_group general_options = {
    "General", (const struct option[]){
                   {"color", 0, &when_value, SHARED(color), "Use colour: 'auto', 'always' or 'never'"},
                   {"help", 'h', NULL, SHARED(help), "Show this help"},
                   {"version", 0, NULL, SHARED(version), "Show the version, instruction set and helpers"},
                   {0}}};

/* The groups that a command takes, in turn, then NULL. */
static const struct option_group *group_at(const struct command *command, size_t index) {
    size_t count = 0;
    while (command && count < MOST_GROUPS && command->shared[count])
        count++;
    if (index < count)
        return command->shared[index];
    return index == count ? &general_options : NULL;
}

static size_t length_of(const struct option *table) {
    size_t length = 0;
    while (table && table[length].name)
        length++;
    return length;
}

static bool holds(const struct option *table, const struct option *option) {
    for (; table && table->name; table++)
        if (table == option)
            return true;
    return false;
}

const struct option *option_of(const struct command *command, size_t index) {
    const struct option *table = command ? command->options : NULL;
    for (size_t next = 0; index >= length_of(table); next++) {
        index -= length_of(table);
        const struct option_group *group = group_at(command, next);
        if (!group)
            return NULL;
        table = group->options;
    }
    return &table[index];
}

bool is_own_option(const struct command *command, const struct option *option) {
    return command && holds(command->options, option);
}

const char *heading_of(const struct command *command, const struct option *option) {
    const struct option_group *group;
    for (size_t i = 0; (group = group_at(command, i)); i++)
        if (group->heading && holds(group->options, option))
            return group->heading;
    return "Options";
}

void put_operands(struct nn_text *text, const struct command *command) {
    if (command->reads_inputs)
        nn_put(text, " [INPUT...]");
    if (!command->operand_names)
        return;
    nn_put(text, command->needs_operand ? " " : " [");
    for (size_t i = 0; command->operand_names(i); i++)
        nn_put_format(text, "%s%s", i ? "|" : "", command->operand_names(i));
    nn_put(text, command->needs_operand ? "" : "]");
}
