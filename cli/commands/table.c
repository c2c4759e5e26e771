/* The table of commands, in the order of --help. Each is declared in a file of this folder. */
#include "commands/table.h"
#include "base/array.h"

extern const struct command solve_command, count_command, check_command, candidates_command, hint_command,
    explain_command, rate_command, depth_command, canonical_command, filter_command, search_command,
    generate_command, convert_command, fetch_command, compare_command, replay_command, print_command,
    web_command, list_command;

static const struct command_group groups[] = {
    {"Solve and check", {&solve_command, &check_command, &count_command, &candidates_command}},
    {"Play and learn", {&hint_command, &explain_command, &rate_command, &fetch_command, &web_command}},
    {"Make and share", {&generate_command, &print_command, &convert_command}},
    {"Study collections", {&filter_command, &canonical_command, &search_command, &depth_command}},
    {"See how solvers work", {&replay_command, &compare_command}},
    {"Look up", {&list_command}},
};

const struct command_group *command_group_at(size_t index) {
    return index < COUNT_OF(groups) ? &groups[index] : NULL;
}

const struct command *command_at(size_t index) {
    for (size_t group = 0; group < COUNT_OF(groups); group++)
        for (const struct command *const *command = groups[group].commands; *command; command++)
            if (index-- == 0)
                return *command;
    return NULL;
}
