/* --help and --version, made from the tables of commands and options. */
#include "help.h"
#include "commands/table.h"
#include "external/child.h"
#include "external/helpers.h"
#include "pipeline/solver.h"
#include "support/output.h"
#include "support/text.h"

#include <string.h>

enum { PAGE_WIDTH = 79, HELP_COLUMN = 26 };

const char about_input[] =
    "An INPUT is a file, '-', a puzzle or link typed as the argument, or 'nyt:LEVEL' for today's New York "
    "Times puzzle; with none, standard input is read. The format is found from the content, "
    "and may be a photo, a screenshot or a PDF file.";

const char about_status[] =
    "The exit status is the highest that occurred: 0 all is well, 1 a puzzle has no solution or several, 2 bad "
    "input or usage, 3 a timeout, 4 the system failed.";

static void put_paragraph(struct nn_text *text, const char *words) {
    nn_put_char(text, '\n');
    put_wrapped(text, words, PAGE_WIDTH);
}

static void put_option(struct nn_text *text, const struct option *option) {
    size_t start = text->length;
    if (option->letter)
        nn_put_format(text, "  -%c, --%s", option->letter, option->name);
    else
        nn_put_format(text, "      --%s", option->name);
    if (option->type)
        nn_put_format(text, " %s", option->type->placeholder);
    nn_put_repeated(text, ' ', HELP_COLUMN - (int)(text->length - start));
    nn_put_format(text, " %s\n", option->help);
}

static void put_command_help(struct nn_text *text, const struct command *command) {
    nn_put_format(text, "Usage: nonet %s [OPTIONS]", command->name);
    put_operands(text, command);
    nn_put_format(text, "\n\n%s.\n", command->summary);
    put_paragraph(text, command->details);
    if (command->reads_inputs)
        put_paragraph(text, about_input);
    const char *title = "";
    const struct option *option;
    for (size_t i = 0; (option = option_of(command, i)); i++) {
        if (strcmp(title, heading_of(command, option)) != 0) {
            title = heading_of(command, option);
            nn_put_format(text, "\n%s:\n", title);
        }
        put_option(text, option);
    }
}

static void put_program_help(struct nn_text *text) {
    nn_put(text, "Usage: nonet COMMAND [OPTIONS] [INPUT...]\n\nA Sudoku engine.\n");
    const struct command_group *group;
    for (size_t i = 0; (group = command_group_at(i)); i++) {
        nn_put_format(text, "\n%s:\n", group->purpose);
        for (const struct command *const *command = group->commands; *command; command++)
            nn_put_format(text, "  %-11s %s\n", (*command)->name, (*command)->summary);
    }
    put_paragraph(text, about_input);
    put_paragraph(text, about_status);
    put_paragraph(text, "'nonet COMMAND --help' lists a command's options.");
}

void show_help(const struct command *command) {
    struct nn_text text = {0};
    if (command)
        put_command_help(&text, command);
    else
        put_program_help(&text);
    output_write(&text);
    nn_text_free(&text);
}

void show_version(void) {
    nonet_solver *solver = new_solver();
    struct nn_text text = {0};
    nn_put_format(&text, "nonet %s\nkernel: %s\nhelpers:", nonet_version(), nonet_solver_kernel(solver));
    size_t bare = text.length;
    for (enum helper helper = 0; helper < HELPER_COUNT; helper++)
        if (helper_is_present(helper))
            nn_put_format(&text, " %s", helper_name(helper));
    nn_put(&text, text.length == bare ? " none\n" : "\n");
    output_write(&text);
    nn_text_free(&text);
    nonet_solver_free(solver);
}
