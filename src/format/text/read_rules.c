/* The rules of a record, a word for each:  diagonal  killercage:10:r1c1:r1c2  jigsaw:1112122233343444 */
#include "format/text/read_rules.h"
#include "base/array.h"
#include "core/extras.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/clues.h"
#include "format/text/layouts.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

/* A list that is being read. After a fault, `place` is what the error is about. */
struct rule_list {
    nonet_puzzle *puzzle;
    bool is_of_record;
    struct nn_span place;
    nonet_error *error;
};

static nonet_status read_regions(struct rule_list *in, struct nn_span map) {
    nonet_puzzle *puzzle = in->puzzle;
    int digits = puzzle->geometry.digits;
    assert(digits >= NONET_MIN_SIZE);
    in->place = map;
    if (!nn_is_one_grid(&puzzle->geometry))
        return nn_fail(in->error, NONET_EUNSUPPORTED, "jigsaw needs a single grid; this puzzle has %d",
                       puzzle->geometry.grid_count);
    if (nn_length(map) != (size_t)nn_cell_count(puzzle))
        return nn_fail(in->error, NONET_ESYNTAX, "found regions for %zu cells; the puzzle has %d",
                       nn_length(map), nn_cell_count(puzzle));
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int region = 0;
        while (region < digits && nn_lower(NONET_STANDARD_SYMBOLS[region]) != nn_lower(map.at[cell]))
            region++;
        if (region == digits && map.at[cell] != '.') {
            in->place = nn_from(map, map.at + cell);
            return nn_fail(in->error, NONET_ESYNTAX,
                           "found no region here; a region of this grid is 1-%c, or '.' for none",
                           NONET_STANDARD_SYMBOLS[digits - 1]);
        }
        puzzle->cells[cell].region = (uint8_t)(region < digits ? region : NONET_NO_REGION);
    }
    return nn_settle_regions(puzzle, in->error);
}

/* A whole number, perhaps negative. One that an int cannot hold becomes the largest, which no rule takes. */
static bool parse_value(struct nn_span text, int *value) {
    int sign = nn_take_prefix(&text, "-") ? -1 : 1;
    int64_t size = 0;
    if (nn_is_empty(text) || !nn_is_made_of(text, "0123456789"))
        return false;
    while (!nn_is_empty(text) && size < INT_MAX)
        size = 10 * size + nn_take(&text) - '0';
    *value = sign * (int)(size < INT_MAX ? size : INT_MAX);
    return true;
}

static void read_pattern(struct nn_span pattern, struct nn_clue_draft *draft) {
    static const struct {
        const char *escape;
        char character;
    } escapes[] = {{"%2c", ','}, {"%7c", '|'}, {"%5b", '['}, {"%5d", ']'}};
    while (!nn_is_empty(pattern)) {
        size_t i = 0;
        while (i < COUNT_OF(escapes) && !nn_take_prefix(&pattern, escapes[i].escape))
            i++;
        nn_draft_value(draft, i < COUNT_OF(escapes) ? escapes[i].character : *pattern.at++);
    }
}

static nonet_status read_parts(struct rule_list *in, struct nn_span parts, struct nn_clue_draft *draft) {
    const struct nn_geometry *geometry = &in->puzzle->geometry;
    while (!nn_is_empty(parts)) {
        struct nn_span part = nn_take_until(&parts, ":");
        int row, column, value;
        if (parse_value(part, &value)) {
            nn_draft_value(draft, value);
        } else if (nn_parse_cell(part, &row, &column) &&
                   nn_cell_at(geometry, row - 1, column - 1) != NN_NO_CELL) {
            nn_draft_cell(draft, nn_cell_at(geometry, row - 1, column - 1));
        } else {
            in->place = part;
            return nn_fail(in->error, NONET_ESYNTAX,
                           "found '%.*s'; expected a number, or a cell from r1c1 to %s%s", NN_QUOTED(part),
                           nn_name_place((nonet_place){geometry->height - 1, geometry->width - 1}).text,
                           nn_is_one_grid(geometry) ? "" : " that is in a grid");
        }
    }
    return NONET_OK;
}

static nonet_status read_clue(struct rule_list *in, const char *name, struct nn_span parts) {
    const struct nn_rule *rule = nn_find_rule(name);
    if (rule && !nn_is_grid_rule(rule) && nn_is_empty(parts))
        return nn_fail(in->error, NONET_EUNSUPPORTED, "the %s rule needs more than its name", name);
    struct nn_clue_draft draft;
    nn_clear_draft(&draft);
    if (rule == &nn_regex_rule)
        read_pattern(nn_take_until(&parts, ":"), &draft);
    size_t pattern_length = draft.value_count;
    nonet_status status = rule ? read_parts(in, parts, &draft) : NONET_OK;
    if (!status && rule == &nn_regex_rule && draft.value_count > pattern_length)
        return nn_fail(in->error, NONET_ESYNTAX, "regex takes only cells after its pattern");
    return status ? status : nn_add_draft(in->puzzle, name, &draft, in->error);
}

struct nn_span nn_take_rule(struct nn_span *list, const char *separators) {
    struct nn_span word = *list;
    if (nn_take_prefix(list, "regex:"))
        nn_take_until(list, ":" NN_SPACES);
    word.end = nn_take_until(list, separators).end;
    return word;
}

/* Empty only at the end. */
static struct nn_span take_word(struct nn_span *list) {
    static const char between[] = NN_SPACES ",;|\"[]";
    nn_skip(list, between);
    return nn_take_rule(list, between);
}

struct name {
    char text[32];
};

static struct name take_name(struct nn_span *word) {
    struct nn_span head = nn_take_until(word, ":");
    struct name name = {{0}};
    for (size_t i = 0; i < nn_length(head) && i < sizeof name.text - 1; i++)
        name.text[i] = nn_lower(head.at[i]);
    return name;
}

struct nn_span nn_find_layout_word(struct nn_span list) {
    for (struct nn_span word; word = take_word(&list), !nn_is_empty(word);)
        if (nn_is_layout_word(word))
            return word;
    return (struct nn_span){0};
}

static bool is_plain(struct nn_span word) { return nn_is_one_of(word, "classic standard normal"); }

/* "diagonal sideways" is a list with a mistake, but "Diagonal rules apply" and "killer" are prose. */
bool nn_is_prose(struct nn_span text) {
    bool may_be_list = false;
    for (struct nn_span word; word = take_word(&text), !nn_is_empty(word);) {
        struct nn_span parts = word;
        struct name name = take_name(&parts);
        const struct nn_rule *rule = nn_find_rule(name.text);
        bool has_parts = !nn_is_empty(parts) && (rule || !strcmp(name.text, "jigsaw"));
        if (has_parts || nn_starts_with(word, "grids:"))
            return false;
        if (!is_plain(word) && !nn_is_layout_word(word) && !nn_is_one_of(word, "unread") &&
            !(rule && nn_is_grid_rule(rule)))
            return !may_be_list;
        may_be_list = may_be_list || (rule && *word.at == *name.text);
    }
    return false;
}

/* nonet writes "unread" where a rule of the source was not understood. */
static nonet_status mark_unread(struct rule_list *in) {
    if (nn_add_unread(in->puzzle, NONET_UNREAD_KEY, true, "a rule of this puzzle's source, which was left out"))
        return nn_out_of_memory(in->error);
    return NONET_OK;
}

/* The puzzle was made from the first such word, if the list is a record's. */
static nonet_status confirm_layout(const struct rule_list *in, struct nn_span word, bool is_first) {
    const struct nn_geometry *geometry = &in->puzzle->geometry;
    const struct nn_named_layout *layout = nn_find_layout(word.at, nn_length(word));
    if (layout ? layout == nn_layout_of(geometry) : is_first && in->is_of_record)
        return NONET_OK;
    return nn_fail(in->error, NONET_ESYNTAX, "found the layout '%.*s', but the puzzle has its own already",
                   NN_QUOTED(word));
}

static nonet_status read_list(struct rule_list *in, struct nn_span list) {
    nonet_status status = NONET_OK;
    bool has_map = false;
    int layouts = 0;
    for (struct nn_span word; !status && (word = take_word(&list), !nn_is_empty(word));) {
        struct nn_span parts = in->place = word;
        struct name name = take_name(&parts);
        bool is_map = !strcmp(name.text, "jigsaw") && !nn_is_empty(parts);
        if (is_map && has_map)
            return nn_fail(in->error, NONET_ESYNTAX, "found a second jigsaw; a puzzle has only one");
        has_map = has_map || is_map;
        if (is_map)
            status = read_regions(in, parts);
        else if (nn_is_layout_word(word))
            status = confirm_layout(in, word, !layouts++);
        else if (nn_is_one_of(word, "unread"))
            status = mark_unread(in);
        else if (!is_plain(word))
            status = read_clue(in, name.text, parts);
    }
    return status;
}

bool nn_read_rules(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span list) {
    nonet_error error;
    struct rule_list in = {.puzzle = puzzle, .is_of_record = true, .error = &error};
    nonet_status status = read_list(&in, list);
    return nn_accept_clue(reader, in.place, status, &error);
}

nonet_status nonet_puzzle_add_rules(nonet_puzzle *puzzle, const char *words, nonet_error *error) {
    struct rule_list in = {.puzzle = puzzle, .error = error};
    nonet_status status = read_list(&in, nn_span_of(words, strlen(words)));
    if (status && error) {
        error->line = in.place.line;
        error->column = in.place.column;
    }
    return status;
}
