/* Reads the arguments by GNU habits: options and operands in any order, -j2 or -j 2, -qx, --threads=2 or
 * --threads 2, any unambiguous start of a long name, and -- before operands that look like options. */
#include "options/parse.h"
#include "base/array.h"
#include "support/die.h"
#include "support/text.h"

#include <assert.h>
#include <nonet/nonet.h>
#include <string.h>

struct parser {
    command_source *commands;
    const struct command *command;
    struct settings *settings;
    void *own_settings;
    char **next, **end;
};

enum { MOST_GIVEN = 128 };

/* The options that the arguments named, each once. */
static const struct option *given[MOST_GIVEN];
static size_t given_count;

bool was_given(const struct option *option) {
    for (size_t i = 0; i < given_count; i++)
        if (given[i] == option)
            return true;
    return false;
}

/* The command's option with that name, or if `name` is NULL with that letter; or NULL. */
static const struct option *find_option(const struct command *command, const char *name, char letter) {
    const struct option *option;
    for (size_t i = 0; (option = option_of(command, i)); i++)
        if (name ? !strcmp(option->name, name) : option->letter == letter)
            break;
    return option;
}

/* ---- Options that the command does not take ---- */

/* A command that has no use for one of these already does as it asks, so a script may pass them to all. */
static bool is_harmless(const struct option *option) {
    static const char *const names[] = {"threads", "quiet", "lossy", "symbols"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!strcmp(option->name, names[i]))
            return true;
    return false;
}

static _Noreturn void reject_misplaced(const struct parser *parser, const char *name) {
    struct nn_text owners = {0};
    const struct command *owner;
    for (size_t i = 0; (owner = parser->commands(i)); i++) {
        if (!find_option(owner, name, 0))
            continue;
        if (!parser->command)
            die_of_usage("a command comes first, as in 'nonet %s --%s'", owner->name, name);
        nn_put_format(&owners, "%s%s", owners.length ? ", " : "", owner->name);
    }
    die_of_usage("%s does not take --%s, which is for %s", parser->command ? parser->command->name : "nonet",
                 name, string_of(&owners));
}

static _Noreturn void reject_name(const struct command *command, const char *name) {
    const char *nearest = NULL;
    for (size_t i = 0; option_of(command, i); i++)
        nearest = nearer_name(name, nearest, option_of(command, i)->name);
    if (nearest)
        die_of_usage("there is no option --%s; did you mean --%s?", name, nearest);
    die_of_usage("there is no option --%.100s", name);
}

/* Another command's option with that name or letter, if it is harmless. Else this dies. */
static const struct option *borrow_option(const struct parser *parser, const char *name, char letter) {
    for (size_t i = 0; parser->commands(i); i++) {
        const struct option *option = find_option(parser->commands(i), name, letter);
        if (option && parser->command && is_harmless(option))
            return option;
        if (option)
            reject_misplaced(parser, option->name);
    }
    if (name)
        reject_name(parser->command, name);
    die_of_usage("there is no option -%c", letter);
}

/* ---- Values ---- */

static _Noreturn void reject_value(const struct option *option, const char *dashes, const char *value) {
    struct nn_text text = {0};
    nn_put_format(&text, "%s%s takes %s", dashes, option->name, option->type->expected);
    if (option->type->choices)
        put_choices(&text, option->type->choices);
    if (value)
        nn_put_format(&text, ", not '%.100s'", value);
    die_of_usage("%s", string_of(&text));
}

static bool parse_value(const struct value_type *type, const char *text, void *field) {
    if (type->parse)
        return type->parse(text, field);
    int *choice = field;
    *choice = find_name(text, strlen(text), type->choices);
    return *choice >= 0;
}

void parse_setting(const struct option *option, const char *value, void *settings) {
    if (!value || !parse_value(option->type, value, (char *)settings + option->field))
        reject_value(option, "", value);
}

/* `value` is what was attached to the option, or NULL. */
static void apply(struct parser *parser, const struct option *option, const char *value) {
    bool is_own = is_own_option(parser->command, option);
    assert(option->field < (is_own ? parser->command->settings_size : sizeof *parser->settings));
    void *settings = is_own ? parser->own_settings : parser->settings;
    void *field = (char *)settings + option->field;
    assert(given_count < MOST_GIVEN);
    if (!was_given(option))
        given[given_count++] = option;
    if (!option->type) {
        if (value)
            die_of_usage("--%s takes no value", option->name);
        *(bool *)field = true;
        return;
    }
    if (!value && parser->next < parser->end)
        value = *parser->next++;
    if (!value || !parse_value(option->type, value, field))
        reject_value(option, "--", value);
}

/* ---- Arguments ---- */

/* The command's one option whose name starts so, or NULL. */
static const struct option *complete_name(const struct command *command, const char *start) {
    const struct option *option, *found = NULL;
    for (size_t i = 0; *start && (option = option_of(command, i)); i++) {
        if (strncmp(option->name, start, strlen(start)) != 0)
            continue;
        if (found)
            die_of_usage("--%s could mean --%s or --%s", start, found->name, option->name);
        found = option;
    }
    return found;
}

static void parse_long_option(struct parser *parser, char *name) {
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    const struct option *option = find_option(parser->command, name, 0);
    if (!option)
        option = complete_name(parser->command, name);
    apply(parser, option ? option : borrow_option(parser, name, 0), value);
}

static void parse_letters(struct parser *parser, const char *letters) {
    for (; *letters; letters++) {
        const struct option *option = find_option(parser->command, NULL, *letters);
        if (!option)
            option = borrow_option(parser, NULL, *letters);
        apply(parser, option, option->type && letters[1] ? letters + 1 : NULL);
        if (option->type)
            return;
    }
}

/* A puzzle may begin with '-' for an empty cell, but no option has so many characters before its first small
 * letter. */
static bool is_operand(const char *argument) {
    return argument[0] != '-' || !argument[1] ||
           strcspn(argument, "abcdefghijklmnopqrstuvwxyz") >= NONET_MIN_SIZE * NONET_MIN_SIZE;
}

void parse_arguments(command_source *commands, struct settings *settings, void *own_settings, int count,
                     char **arguments) {
    struct parser parser = {commands, settings->command, settings, own_settings, arguments, arguments + count};
    settings->operands = arguments;
    for (bool options_ended = false; parser.next < parser.end;) {
        char *argument = *parser.next++;
        if (options_ended || is_operand(argument))
            settings->operands[settings->operand_count++] = argument;
        else if (!strcmp(argument, "--"))
            options_ended = true;
        else if (argument[1] == '-')
            parse_long_option(&parser, argument + 2);
        else
            parse_letters(&parser, argument + 1);
    }
}
