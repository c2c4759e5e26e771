/* The options that say how to read the inputs, and what to make of each puzzle. */
#include "pipeline/input_options.h"
#include "core/rules/rule.h"
#include "format/descriptor.h"
#include "format/formats.h"
#include "format/text/cells.h"
#include "format/text/put_cells.h"
#include "options/named_values.h"
#include "support/die.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char *readable_format_name(size_t index) {
    const struct nn_format *format;
    for (size_t i = 0; (format = nn_format_at(i)); i++)
        if (nn_can_read(format) && !index--)
            return format->name;
    return NULL;
}

static bool parse_format(const char *text, void *field) {
    *(const struct nn_format **)field = nn_find_format(text);
    return find_name(text, strlen(text), readable_format_name) >= 0;
}

/* These are in the order of their enums. */
static const char *marks_name(size_t index) {
    return (const char *[]){"auto", "candidates", "notes", NULL}[index];
}
static const char *symbols_name(size_t index) { return (const char *[]){"input", "standard", NULL}[index]; }

static const struct value_type format_value = {"FORMAT", "", parse_format, .choices = readable_format_name};
static const struct value_type marks_value = {"AS", "", .choices = marks_name};
static const struct value_type symbols_value = {"WHICH", "", .choices = symbols_name};

const struct option_group input_options = {
    "Input",
    (const struct option[]){
        {"from", 0, &format_value, SHARED(from), "Read this format, whatever the content suggests"},
        {"diagonal", 'x', NULL, SHARED(rules.diagonal), "Add the rule of the two long diagonals"},
        {"rules", 0, &rules_value, SHARED(rules), "Add rules or clues, as in x,killer:10:r4c1:r4c2"},
        {"layout", 0, &layout_value, SHARED(rules.layout), "The grids overlap, as in 'nonet list layouts'"},
        {"box", 0, &box_value, SHARED(rules.box), "Boxes have R rows and C columns"},
        {"givens", 0, NULL, SHARED(givens), "Drop the player's entries and pencil marks"},
        {"marks", 0, &marks_value, SHARED(marks), "Take pencil marks as 'candidates' or 'notes'"},
        {"symbols", 0, &symbols_value, SHARED(symbols), "Write the symbols of the 'input', or 'standard' ones"},
        {"overlay", 0, &file_value, SHARED(overlay), "Show what was read in a picture, as a PNG file"},
        {"strict", 0, NULL, SHARED(strict), "End with status 2 after any warning"},
        {0}}};

bool has_input_options(const struct settings *settings) {
    const struct rule_settings *rules = &settings->rules;
    return settings->from || rules->box.rows || rules->named || rules->clues || rules->layout ||
           rules->diagonal || settings->givens || settings->marks || settings->symbols || settings->overlay;
}

void check_overlay(const struct settings *settings) {
    if (!settings->overlay)
        return;
    const char *extension = strrchr(settings->overlay, '.');
    if (!extension || strcasecmp(extension, ".png") != 0)
        die_of_usage("--overlay writes a PNG file, so its name must end in .png");
    if (settings->operand_count > 1)
        die_of_usage("--overlay shows one picture, but there are %d inputs", settings->operand_count);
    struct stat overlay;
    if (!stat(settings->overlay, &overlay) && !S_ISREG(overlay.st_mode))
        die_of_usage("--overlay would replace something that is not a file; choose another name");
}

nonet_status add_rules(const struct rule_settings *rules, nonet_puzzle *puzzle, nonet_error *error) {
    nonet_status status =
        rules->diagonal ? nonet_puzzle_add_rule(puzzle, "diagonal", NULL, 0, NULL, 0, error) : NONET_OK;
    for (uint64_t named = rules->named; named && !status; named &= named - 1) {
        const struct nn_rule *rule = nn_rule_at((size_t)__builtin_ctzll(named));
        status = nonet_puzzle_add_rule(puzzle, rule->name, NULL, 0, NULL, 0, error);
    }
    nonet_error fault;
    if (status || !rules->clues || !(status = nonet_puzzle_add_rules(puzzle, rules->clues, &fault)))
        return status;
    return nn_fail(error, status, "in --rules, %s", fault.message);
}

nonet_status apply_input_options(const struct job *job, nonet_puzzle *puzzle, nonet_error *error) {
    const struct settings *settings = job->settings;
    bool drops_play = settings->givens || (job->judges_puzzle && nn_has_entries(puzzle));
    /* The rules come first, since they help to tell a player's marks from a Sukaku's clues. */
    nonet_status status = add_rules(&settings->rules, puzzle, error);
    if (!status && drops_play)
        status = nonet_play(puzzle, "restart", 0, 0, error);
    /* An answer beside its puzzle must be in the same symbols, and those must read back. */
    bool repeats_puzzle = settings->with_puzzle || job->style == STYLE_CSV;
    if (settings->symbols == SYMBOLS_STANDARD ||
        ((drops_play || repeats_puzzle) && !nn_symbols_read_back(puzzle)))
        nn_use_standard_symbols(puzzle);
    return status;
}
