/* The options of the output, and the choice of its format and style. */
#include "pipeline/style.h"
#include "base/array.h"
#include "format/formats.h"
#include "options/command.h"
#include "support/die.h"
#include "support/tty.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Then "grid" is that format, and not the view. */
static bool are_grids(enum answers answers) {
    return answers == ANSWERS_WITH_GRIDS || answers == ANSWERS_WITH_PUZZLES || answers == ANSWERS_AS_BOOK;
}

static bool have_view(enum answers answers) {
    return answers != ANSWERS_AS_DATA && answers != ANSWERS_AS_STREAM && answers != ANSWERS_AS_READ;
}

static enum style style_of(const struct nn_format *format, enum answers answers) {
    if (!strcmp(format->name, "line"))
        return STYLE_LINE;
    if (!strcmp(format->name, "json") || !strcmp(format->name, "jsonl"))
        return STYLE_JSON;
    if (!strcmp(format->name, "csv"))
        return STYLE_CSV;
    return !are_grids(answers) && !strcmp(format->name, "grid") ? STYLE_VIEW : STYLE_FORMAT;
}

static bool command_writes(const struct command *command, const struct nn_format *format) {
    enum style style = style_of(format, command->answers);
    switch (command->answers) {
    case ANSWERS_AS_EVENTS: return style != STYLE_FORMAT && style != STYLE_CSV;
    case ANSWERS_IN_WORDS:
    case ANSWERS_AS_TABLE: return style != STYLE_FORMAT;
    case ANSWERS_AS_DATA: return style != STYLE_FORMAT && style != STYLE_VIEW;
    case ANSWERS_AS_STREAM: return style != STYLE_FORMAT && style != STYLE_VIEW && !*format->separator;
    case ANSWERS_AS_READ: return style == STYLE_LINE;
    case ANSWERS_WITH_STEP: return style != STYLE_FORMAT || format->holds & NN_PICTURE;
    case ANSWERS_WITH_MARKS:
        return style != STYLE_FORMAT || (format->holds & (NN_MARKS | NN_MODEL)) == NN_MARKS;
    case ANSWERS_WITH_GRIDS: return !(format->holds & NN_MODEL);
    case ANSWERS_AS_BOOK: return !strcmp(format->name, "pdf");
    case ANSWERS_WITH_PUZZLES: break;
    }
    return true;
}

static _Noreturn void reject_format(const struct command *command, const struct nn_format *format) {
    static const char *const suitable[] = {[ANSWERS_AS_EVENTS] = "line, grid, json or jsonl",
                                           [ANSWERS_IN_WORDS] = "line, grid, json, jsonl or csv",
                                           [ANSWERS_AS_TABLE] = "line, grid, json, jsonl or csv",
                                           [ANSWERS_AS_DATA] = "line, json, jsonl or csv",
                                           [ANSWERS_AS_STREAM] = "line, jsonl or csv",
                                           [ANSWERS_AS_READ] = "records as they came",
                                           [ANSWERS_WITH_STEP] =
                                               "line, grid, json, jsonl, csv, svg, png or pdf"};
    if (command->answers < COUNT_OF(suitable))
        die_of_usage("%s writes %s, not %s", command->name, suitable[command->answers], format->name);
    if (command->answers == ANSWERS_AS_BOOK)
        die_of_usage("print writes pdf, not %s; 'nonet convert' draws one puzzle as svg or png", format->name);
    if (format->holds & NN_MODEL)
        die_of_usage("%s is a model of the puzzle, which 'nonet convert' writes", format->name);
    die_of_usage("the %s format cannot hold candidates; try sukaku or marks", format->name);
}

/* Lines of text under a name that promises something else would help nobody. */
static const struct nn_format *format_of_output(const struct settings *settings) {
    static const char *const foreign[] = {".doc",  ".docx", ".gif", ".gz",   ".heic", ".htm",
                                          ".html", ".jpeg", ".jpg", ".ods",  ".odt",  ".opensudoku",
                                          ".sdx",  ".webp", ".xls", ".xlsx", ".xml",  ".zip"};
    const char *extension = strrchr(settings->output, '.');
    for (size_t i = 0; extension && i < COUNT_OF(foreign); i++)
        if (!strcasecmp(extension, foreign[i]))
            die_of_usage("%s cannot write a %s file; choose another name, or a format with --to",
                         settings->command->name, foreign[i]);
    return nn_format_for_file(settings->output);
}

/* NULL if it is left to the terminal, which gets the view. */
static const struct nn_format *choose_format(const struct settings *settings, bool on_terminal) {
    if (settings->to)
        return settings->to;
    const struct nn_format *named = settings->output ? format_of_output(settings) : NULL;
    const struct nn_format *line = nn_find_format("line");
    if (settings->command->answers == ANSWERS_AS_TABLE && (!named || named == line))
        return nn_find_format("grid");
    bool can_be_copy = !named || style_of(named, ANSWERS_AS_READ) != STYLE_FORMAT;
    if (settings->command->answers == ANSWERS_AS_READ && can_be_copy)
        return line;
    if (named)
        return named;
    if (settings->command->answers == ANSWERS_AS_BOOK)
        return nn_find_format("pdf");
    return on_terminal && have_view(settings->command->answers) && !settings->keep ? NULL : line;
}

void choose_style(struct job *job) {
    const struct settings *settings = job->settings;
    job->on_terminal = !settings->output && isatty(STDOUT_FILENO);
    const struct nn_format *format = choose_format(settings, job->on_terminal);
    if (format && !command_writes(settings->command, format))
        reject_format(settings->command, format);
    job->style = format ? style_of(format, settings->command->answers) : STYLE_VIEW;
    if (settings->keep && (job->style == STYLE_VIEW || job->style == STYLE_FORMAT))
        die_of_usage("--keep needs a place for the fields; write line, json, jsonl or csv");
    if (!format || job->style == STYLE_VIEW) {
        job->separator = "\n";
        job->has_color = settings->color == WHEN_ALWAYS ||
                         (job->on_terminal && terminal_wants_color(STDOUT_FILENO, (enum when)settings->color));
    } else {
        job->format = format;
        job->separator = format->separator;
        job->writes_model = format->holds & NN_MODEL;
        job->draws = format->holds & NN_PICTURE;
    }
}

/* ---- The options ---- */

static const char *writable_format_name(size_t index) {
    const struct nn_format *format;
    for (size_t i = 0; (format = nn_format_at(i)); i++)
        if ((format->write || format->holds & NN_PICTURE) && !index--)
            return format->name;
    return NULL;
}

static bool parse_format(const char *text, void *field) {
    *(const struct nn_format **)field = nn_find_format(text);
    return find_name(text, strlen(text), writable_format_name) >= 0;
}

static bool suits_command(const struct command *command, const char *name) {
    return command_writes(command, nn_find_format(name));
}

static const struct value_type format_value = {"FORMAT", "", parse_format, writable_format_name,
                                               .suits = suits_command};

#define REPORT_OPTIONS                                                                                         \
    {"stats", 0, NULL, SHARED(stats), "Report totals and speed on standard error"}, {                          \
        "quiet", 'q', NULL, SHARED(quiet), "Show no warnings and no progress"                                  \
    }

const struct option_group output_options = {
    "Output", (const struct option[]){
                  {"to", 't', &format_value, SHARED(to), "Write a format from 'nonet list formats'"},
                  {"output", 'o', &file_value, SHARED(output), "Write to FILE, in the format of its extension"},
                  REPORT_OPTIONS,
                  {0}}};

const struct option_group copy_output_options = {
    "Output", (const struct option[]){
                  {"output", 'o', &file_value, SHARED(output), "Write to FILE"}, REPORT_OPTIONS, {0}}};
