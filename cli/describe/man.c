/* nonet(1), and a page for each command. */
#include "describe/man.h"
#include "base/array.h"
#include "commands/table.h"
#include "describe/offer.h"
#include "help.h"
#include "support/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const struct entry {
    const char *term, *meaning;
} variables[] = {{"NONET_ISA", "The instruction set to use: generic, avx2, avx512 or neon."},
                 {"NONET_NYT_URL", "Replaces the address of the New York Times puzzles, up to the level."},
                 {"NO_COLOR", "If set, there is no colour unless --color asks for it."},
                 {"BROWSER", "The program with which 'nonet web' opens the page."}},
  examples[] = {{"nonet solve puzzles.txt -o solutions.txt", "Solve a file of any length, on every core."},
                {"nonet hint photo.jpg", "Find a mistake or the next step in a photo of a puzzle."},
                {"nonet generate -n 60 --level hard | nonet print --answers -o book.pdf", "Make a book."}};

/* Writes text so that roff shows it as typed, and so that what is copied from the page works in a shell. */
static void write_text(const char *text) {
    if (*text == '.')
        fputs("\\&", stdout);
    for (; *text; text++)
        switch (*text) {
        case '-': fputs("\\-", stdout); break;
        case '\'': fputs("\\(aq", stdout); break;
        case '\\': fputs("\\e", stdout); break;
        default: putchar(*text);
        }
}

static void write_styled(char font, const char *text) {
    printf("\\f%c", font);
    write_text(text);
    fputs("\\fR", stdout);
}

static void write_line(const char *text, const char *end) {
    write_text(text);
    puts(end);
}

static void write_entries(const char *heading, const struct entry *entries, size_t count) {
    printf(".SH %s\n", heading);
    for (size_t i = 0; i < count; i++) {
        puts(".TP");
        write_styled('B', entries[i].term);
        putchar('\n');
        write_line(entries[i].meaning, "");
    }
}

static void write_title(const char *name, const char *summary) {
    const char *epoch = getenv("SOURCE_DATE_EPOCH");
    time_t now = epoch && *epoch ? strtoll(epoch, NULL, 10) : time(NULL);
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d", gmtime(&now));
    fputs(".TH ", stdout);
    for (const char *letter = name; *letter; letter++)
        putchar(toupper((unsigned char)*letter));
    printf(" 1 %s \"nonet " NONET_VERSION "\" \"nonet Manual\"\n", date);
    /* Names and lists of names read better unbroken and unspread. */
    printf(".nh\n.ad l\n.SH NAME\n%s \\- %c", name, tolower((unsigned char)*summary));
    write_line(summary + 1, "");
}

static bool needs_telling(const struct command *command, const struct option *option) {
    const struct value_type *type = option->type;
    for (size_t i = 0; type->choices && type->choices(i); i++)
        if (is_of_use(command, type, type->choices(i)) && !strstr(option->help, type->choices(i)))
            return true;
    return !type->choices && !type->is_file && type != &text_value;
}

/* Says what the value may be, as the message for a wrong one does. */
static void write_value(const struct command *command, const struct option *option) {
    struct nn_text text = {0};
    put(&text, option->type->expected);
    struct offer offer = offer_for_value(command, option);
    const char *last = strrchr(offer.words, ' ');
    for (const char *at = offer.words; option->type->choices && *at; at++)
        if (*at == ' ')
            put(&text, at == last ? " or " : ", ");
        else
            nn_put_bytes(&text, at, 1);
    fputs(".br\nTakes ", stdout);
    write_line(string_of(&text), ".");
    nn_text_free(&text);
}

static void write_option(const struct command *command, const struct option *option) {
    puts(".TP 4"); /* Narrower than any option, so that each stands on a line of its own. */
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    fputs("\\fB\\-\\-", stdout);
    write_styled('B', option->name);
    if (option->type) {
        putchar(' ');
        write_styled('I', option->type->placeholder);
    }
    putchar('\n');
    write_line(option->help, option->help[strlen(option->help) - 1] == '.' ? "" : ".");
    if (option->type && needs_telling(command, option))
        write_value(command, option);
}

static void write_command_page(const struct command *command) {
    char name[64];
    snprintf(name, sizeof name, "nonet-%s", command->name);
    write_title(name, command->summary);
    printf(".SH SYNOPSIS\n.B nonet %s\n[\\fIOPTIONS\\fR]", command->name);
    struct nn_text operands = {0};
    put_operands(&operands, command);
    write_line(string_of(&operands), "\n.SH DESCRIPTION");
    nn_text_free(&operands);
    write_line(command->summary, ".\n.PP");
    write_line(command->details, "");
    if (command->reads_inputs) {
        puts(".PP");
        write_line(about_input, "");
    }
    puts(".SH OPTIONS");
    const char *heading = "Options";
    const struct option *option;
    for (size_t i = 0; (option = option_of(command, i)); i++) {
        if (strcmp(heading, heading_of(command, option)) != 0)
            printf(".SS %s\n", heading = heading_of(command, option));
        write_option(command, option);
    }
    puts(".SH EXIT STATUS");
    write_line(about_status, "\n.SH SEE ALSO\n.BR nonet (1)");
}

static void write_program_page(void) {
    write_title("nonet", "Solve, check, explain, rate, generate and print Sudoku puzzles");
    puts(".SH SYNOPSIS\n.B nonet\n\\fICOMMAND\\fR [\\fIOPTIONS\\fR] [INPUT...]\n.SH DESCRIPTION");
    write_line(about_input, "\n.PP");
    write_line(
        "Results go to standard output in the order of the input, and messages to standard error. A "
        "terminal gets drawn grids and sentences; a pipe or file gets lines, unless --to names a format.",
        "\n.SH COMMANDS");
    const struct command_group *group;
    for (size_t i = 0; (group = command_group_at(i)); i++) {
        printf(".SS %s\n", group->purpose);
        for (const struct command *const *command = group->commands; *command; command++) {
            printf(".TP\n.BR nonet\\-%s (1)\n", (*command)->name);
            write_line((*command)->summary, ".");
        }
    }
    write_entries("ENVIRONMENT", variables, COUNT_OF(variables));
    puts(".SH EXIT STATUS");
    write_line(about_status, "");
    write_entries("EXAMPLES", examples, COUNT_OF(examples));
    puts(".SH SEE ALSO\n.BR libnonet (3),\nand the full manual in\n.IR share/doc/nonet .");
}

void write_man_page(const struct command *command) {
    if (command)
        write_command_page(command);
    else
        write_program_page();
}
