/* The frame of the command line: commands, options, messages, the output file and the terminal. */
#ifndef NONET_CLI_H
#define NONET_CLI_H

#include "logic/reason.h"
#include "text.h"

#include <nonet/nonet.h>
#include <sys/stat.h>

/* The program ends with the highest that occurred. */
enum status { STATUS_OK, STATUS_IMPROPER, STATUS_BAD_INPUT, STATUS_TIMEOUT, STATUS_SYSTEM };

enum when { WHEN_AUTO, WHEN_ALWAYS, WHEN_NEVER };
enum symbols { SYMBOLS_OF_INPUT, SYMBOLS_STANDARD };

/* I/N: the Ith of N equal shares of some work, from 1. */
struct share {
    uint64_t number, count;
};

/* All that the user asked for. Zero means that an option was not given. */
struct settings {
    const struct command *command;
    char **operands;
    int operand_count;
    bool help, version;

    const struct nn_format *from;
    struct box {
        int rows, columns;
    } box;
    uint64_t rules; /* Bit i stands for nn_rule_at(i). */
    bool diagonal, givens, strict;
    int marks; /* A nonet_marks. */
    const char *overlay;

    const struct nn_format *to;
    const char *output;
    int symbols, color; /* An enum symbols and an enum when. */
    bool with_puzzle, lossy, quiet, stats;

    int method;       /* An index for nn_method_at, where 0 is "auto". */
    uint64_t methods; /* Bit i stands for nn_method_at(i). */
    uint64_t threads, limit, speed;
    struct share shard, part;
    double timeout;
    bool first, all, minimal, position;

    uint64_t per_page, answers_per_page, start_number;
    bool answers, title_page;
    const char *title, *font;
    struct length {
        bool is_given;
        double points;
    } paper[2], margin, gutter; /* The paper's width, then its height. */

    const struct nn_technique *technique;
    bool without[NN_MAX_TECHNIQUES], nudge;

    uint64_t count, size;
    struct seed {
        bool is_given;
        uint64_t value;
    } seed;
    const struct nn_level *level;
    struct range {
        int low, high;
    } rating, clues; /* Ratings are in tenths. */
    int symmetry;    /* An index for nn_symmetry_at. */
    bool with_solution;
};

/* ---- main.c: the table of commands ---- */

/* A command takes an option if they have a group in common. */
enum group {
    FOR_SOLVE = 1 << 0,
    FOR_COUNT = 1 << 1,
    FOR_CHECK = 1 << 2,
    FOR_CANDIDATES = 1 << 3,
    FOR_HINT = 1 << 4,
    FOR_EXPLAIN = 1 << 5,
    FOR_RATE = 1 << 6,
    FOR_GENERATE = 1 << 7,
    FOR_PRINT = 1 << 8,
    FOR_COMPARE = 1 << 9,
    FOR_REPLAY = 1 << 10,
    FOR_CONVERT = 1 << 11,
    FOR_WEB = 1 << 12,
    FOR_INPUT = 1 << 13,
    FOR_OUTPUT = 1 << 14,
    FOR_SEARCH = 1 << 15,
    FOR_ALL = 1 << 16
};

/* Which formats suit a command's answers. */
enum answers {
    ANSWERS_AS_EVENTS,    /* Lines, JSON, and "grid", which stands for the view. */
    ANSWERS_IN_WORDS,     /* Those and CSV, which all that follow have too, but for a book. */
    ANSWERS_WITH_STEP,    /* Also pictures. */
    ANSWERS_WITH_MARKS,   /* Also those that hold marks. */
    ANSWERS_WITH_GRIDS,   /* All but models. */
    ANSWERS_WITH_PUZZLES, /* All. */
    ANSWERS_AS_BOOK       /* Only PDF. */
};

struct command {
    const char *name, *operands, *summary;
    const char *details; /* A paragraph for --help. */
    unsigned groups;
    enum answers answers;
    enum status (*run)(const struct settings *settings);
};

/* The commands in turn, then NULL. */
const struct command *command_at(size_t index);

enum status run_solve(const struct settings *settings);
enum status run_count(const struct settings *settings);
enum status run_check(const struct settings *settings);
enum status run_candidates(const struct settings *settings);
enum status run_steps(const struct settings *settings); /* hint and explain */
enum status run_rate(const struct settings *settings);
enum status run_generate(const struct settings *settings);
enum status run_convert(const struct settings *settings);
enum status run_fetch(const struct settings *settings);
enum status run_compare(const struct settings *settings);
enum status run_replay(const struct settings *settings);
enum status run_print(const struct settings *settings);
enum status run_web(const struct settings *settings);
enum status run_list(const struct settings *settings);

/* ---- options.c: the table of options ---- */

/* Gives the names of a set in turn, then NULL. */
typedef const char *name_source(size_t index);

struct value_type {
    const char *placeholder; /* For help, as in "--limit N". */
    const char *expected;    /* Completes "--limit takes ...". The choices, if any, follow. */
    name_source *choices;
    bool (*parse)(const char *text, name_source *choices, void *field);
};

struct option {
    const char *name;
    char letter;
    enum group group;
    const struct value_type *type; /* NULL for a flag. */
    size_t field;                  /* Its offset in the settings. */
    const char *help;
};

/* The options in turn, then NULL. */
const struct option *option_at(size_t index);

/* ---- arguments.c ---- */

/* Fills the settings from what follows the command's name, or dies. The operands move to the front. */
void parse_arguments(struct settings *settings, int count, char **arguments);
/* The number of inputs, and each in turn, where NULL is standard input. */
int input_count(const struct settings *settings);
const char *input_at(const struct settings *settings, int index);
/* As stat, for one of those. */
int stat_input(const char *operand, struct stat *file);
/* The name that `word` is most likely a slip for, or NULL. */
const char *nearest_name(const char *word, name_source *names);
/* Writes "a, b or c". */
void put_choices(struct nn_text *text, name_source *names);

/* ---- help.c ---- */

/* For one command, or for the program if `command` is NULL. */
void show_help(const struct command *command);
void show_version(void);

/* ---- message.c ---- */

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

void messages_set_color(enum when when);
/* "SOURCE:LINE:COLUMN: error: ...", with as much of the place as there is. */
void put_message(struct nn_text *text, const char *source, enum severity severity, const nonet_error *message);

/* The same, straight to standard error, for a message about a whole file. */
void show_message(const char *source, enum severity severity, const char *words);

/* These end the program from any thread, and leave an output file as it was. */
_Noreturn void die(enum status status, const char *format, ...) NN_PRINTF(2);
_Noreturn void die_of_usage(const struct command *command, const char *format, ...) NN_PRINTF(2);
_Noreturn void die_of(nonet_status status);

/* For the calls that only the system can make fail. */
static inline void require(nonet_status status) {
    if (status)
        die_of(status);
}

/* For the calls that refuse what the user asked for. */
static inline void require_or_refuse(nonet_status status, const nonet_error *error) {
    if (status)
        die(status == NONET_ENOMEM ? STATUS_SYSTEM : STATUS_BAD_INPUT, "%s", error->message);
}

static inline void *allocated(void *memory) {
    if (!memory)
        die_of(NONET_ENOMEM);
    return memory;
}

/* ---- output.c: each of these dies if the system fails ---- */

/* A file, or standard output for NULL. */
void output_open(const char *name);
bool is_same_file(const struct stat *a, const struct stat *b);
bool output_is(const struct stat *file);
/* Whether the output, once it appears, will take the place of this file. */
bool output_replaces(const struct stat *file);
bool output_is_terminal(void);
/* Writes the text and empties it. */
void output_write(struct nn_text *text);
/* From now on, output_write hands the text to `taker` instead; NULL ends that. */
void output_divert(void (*taker)(const struct nn_text *text));
/* Makes the file appear. */
void output_commit(void);
/* Leaves the file as it was. Safe in a signal handler. */
void output_discard(void);
/* From now on, a fatal signal first discards the output and erases the progress bar. */
void tidy_on_signals(void);
/* Returns 0 or an errno value. */
int write_all(int descriptor, const char *bytes, size_t length);

/* ---- terminal.c ---- */

#define PAINT(codes) "\033[" codes "m"

bool terminal_has_escapes(int descriptor);
bool terminal_wants_color(int descriptor, enum when when);
bool terminal_has_unicode(void);
int terminal_width(int descriptor);
/* The string in these colours, if there is to be colour. */
void put_painted(struct nn_text *text, bool has_color, const char *paint, const char *string);

/* ---- screen.c ---- */

/* Ends any full-screen use of the terminal. Safe in a signal handler. */
void screen_restore(void);

/* ---- progress.c ---- */

struct phrase {
    char text[24];
};

double seconds_now(void);
struct phrase duration_phrase(double seconds); /* "0.04 ms", "12 s" */
struct phrase amount_phrase(double amount);    /* "950", "1.25M" */

struct progress {
    const char *unit; /* What is being counted, such as "puzzles". */
    double done, seconds;
    double share; /* Of the whole, from 0 to 1; 0 if that is not known. */
};

/* Erases the bar, and keeps it away until work has gone on for a while. */
void progress_restart(void);
/* Any thread may call this, as often as it likes. */
void progress_show(const struct progress *progress);
/* The bar stays off the screen between these two. */
void progress_suspend(void);
void progress_resume(void);
/* Safe in a signal handler. */
void progress_erase(void);

#endif
