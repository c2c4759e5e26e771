/* Lists as Python, NumPy, C and their like write them. Only the innermost brackets matter: what they hold is a
 * row or a whole puzzle, and a bracket that closes anything larger ends a grid. */
#include "format/text/literal.h"
#include "format/text/begin.h"
#include "format/text/block.h"
#include "format/text/fragment.h"
#include "format/text/markup.h"
#include "format/text/sections.h"
#include "format/text/solutions.h"
#include "format/text/state.h"
#include "format/text/words.h"

#define BRACKETS "[]{}()"
#define AROUND_ITEMS NN_SPACES ",;\"'"

/* Room for the largest grid with each cell on a line of its own, deeply indented. */
enum { MAX_LIST_BYTES = 64 << 10 };

/* Counts the items, or returns -1 if one is too long or too wordy to be a cell. */
static int count_cells(struct nn_span text) {
    int count = 0;
    for (struct nn_span item; item = nn_take_word(&text, AROUND_ITEMS), !nn_is_empty(item); count++)
        if (nn_length(item) > 4 ||
            (nn_length(item) > 2 && nn_is_letter(*item.at) && !nn_is_one_of(item, NN_EMPTY_WORDS)))
            return -1;
    return count;
}

static bool holds_cells(struct nn_span list) {
    int items = 0;
    for (struct nn_span rest = list; !nn_is_empty(nn_take_word(&rest, AROUND_ITEMS));)
        items++;
    return nn_count_of(list, ',') >= 3 || items >= NONET_MIN_SIZE || nn_find_grid_field(list).at;
}

/* Such as [A1, A2, A3, A4] or [AI, AH, AG, AF]. */
static bool holds_variables(struct nn_span list) {
    int count = 0;
    for (struct nn_span name; name = nn_take_word(&list, NN_SPACES ","), !nn_is_empty(name); count++) {
        if (nn_length(name) < 2 || nn_length(name) > 4 || !nn_is_letter(*name.at) ||
            nn_is_one_of(name, "xx oo " NN_EMPTY_WORDS))
            return false;
        for (const char *at = name.at; at < name.end; at++)
            if (!nn_is_alnum(*at) && *at != '_')
                return false;
    }
    return count >= NONET_MIN_SIZE;
}

static void read_list(nonet_reader *reader, struct nn_span list) {
    list = nn_trim(list, NN_SPACES ",");
    if (nn_starts_with(list, "qw") && nn_length(list) > 2 &&
        nn_is_in(list.at[2], "/<|!")) /* Perl's, as in qw/1 _ 3/ */
        list = nn_trim(nn_from(list, list.at + 2), NN_SPACES "/<>|!");
    struct nn_span field = nn_find_grid_field(list);
    if (field.at) {
        struct nn_listing listing;
        nn_start_listing(&listing, list, field);
        if (!nn_skip_solution(reader, nn_up_to(list, field.at), field) && nn_begin_line(reader, field))
            nn_read_listing(reader, &listing);
    } else if (nn_find(list, ",") && holds_variables(list)) {
        nn_close_block(reader);
        reader->plain->variables_line = list.line;
    } else {
        nn_read_cells(reader, list);
    }
}

/* As in Lua, Haskell and SQL. Without a word, the dashes may be an empty cell. */
static bool is_dashed_comment(struct nn_span text) {
    return nn_take_prefix(&text, "-- ") && nn_is_letter(nn_take(&text)) && nn_is_letter(nn_take(&text));
}

static struct nn_span without_comment(struct nn_span line) {
    for (struct nn_span rest = line; rest.at < line.end; rest.at++) {
        char c = *rest.at;
        if (c == '#' || (c == '/' && (nn_starts_with(rest, "//") || nn_starts_with(rest, "/*"))) ||
            (c == '%' && nn_is_percent_comment(rest)) || (c == '-' && is_dashed_comment(rest)))
            return nn_up_to(line, rest.at);
    }
    return line;
}

static void keep(nonet_reader *reader, struct nn_span text, bool ends_line) {
    struct nn_text *kept = &reader->plain->literal.text;
    nn_put_bytes(kept, text.at, nn_length(text));
    nn_put(kept, ends_line ? "\n" : "");
    reader->out_of_memory = reader->out_of_memory || kept->out_of_memory;
}

static struct nn_span take_kept(nonet_reader *reader) {
    struct nn_open_literal *literal = &reader->plain->literal;
    const char *at = literal->text.length ? literal->text.bytes : "";
    struct nn_span kept = {at, at + literal->text.length, literal->line, literal->column};
    literal->open = false;
    literal->text.length = 0;
    return kept;
}

void nn_abandon_literal(nonet_reader *reader) {
    for (struct nn_span rest = take_kept(reader); !nn_is_empty(rest);) {
        struct nn_span line = nn_take_until(&rest, "\n");
        if (!nn_is_empty(nn_trim(line, AROUND_ITEMS)))
            nn_read_cells(reader, line);
    }
}

/* Keeps count of the brackets of a solution, whose grids nn_deliver_plain drops. */
static void pass_bracket(nonet_reader *reader, char bracket, bool is_named) {
    int *depth = &nn_lead_in(reader)->solution_depth;
    bool opens = nn_is_in(bracket, "[{("), closes = nn_is_in(bracket, "]})");
    if (*depth ? closes && *depth == 1 : opens && is_named)
        nn_close_block(reader);
    depth = &nn_lead_in(reader)->solution_depth;
    if (*depth || (opens && is_named))
        *depth += opens - closes;
}

bool nn_continue_literal(nonet_reader *reader, struct nn_span *line) {
    struct nn_span rest = without_comment(nn_without_leading_comment(*line)),
                   items = nn_take_until(&rest, BRACKETS);
    char bracket = (char)(items.end == rest.at ? '\0' : *items.end);
    if (count_cells(items) < 0 || nn_is_in(bracket, "[{(") ||
        reader->plain->literal.text.length + nn_length(items) > MAX_LIST_BYTES) {
        nn_abandon_literal(reader);
        return false;
    }
    keep(reader, items, !bracket);
    if (bracket) {
        struct nn_span list = take_kept(reader);
        if (!nn_is_empty(nn_trim(list, AROUND_ITEMS)))
            read_list(reader, list);
        pass_bracket(reader, bracket, false);
        *line = nn_trim(rest, AROUND_ITEMS);
    }
    return !bracket || nn_is_empty(*line);
}

/* The text between two brackets of a line. A space stands for the line's start, and '\0' for its end. */
struct piece {
    char before, after;
    struct nn_span text;
};

/* Start with `after` set to a space. Returns false past the end of the line. */
static bool take_piece(struct nn_span *rest, struct piece *piece) {
    if (!piece->after)
        return false;
    piece->before = piece->after;
    piece->text = nn_take_until(rest, BRACKETS);
    piece->after = (char)(piece->text.end == rest->at ? '\0' : *piece->text.end);
    return true;
}

static bool is_whole_list(struct piece piece) {
    return nn_is_in(piece.before, "[{(") && nn_is_in(piece.after, "]})");
}

static bool is_open_list(struct piece piece) {
    return nn_is_in(piece.before, "[{") && !piece.after && count_cells(piece.text) >= 0;
}

/* In Perl's [qw( 1 _ 3 )], the outer bracket ends only a row. */
static bool wraps_row(struct piece piece) {
    return piece.before == '[' && piece.after == '(' && nn_is_one_of(nn_trim(piece.text, NN_SPACES), "qw");
}

static bool is_literal(struct nn_span line) {
    bool only_brackets = true;
    for (struct piece piece = {.after = ' '}; take_piece(&line, &piece);) {
        if ((is_whole_list(piece) && holds_cells(piece.text)) || is_open_list(piece))
            return true;
        only_brackets = only_brackets && nn_is_made_of(piece.text, AROUND_ITEMS);
    }
    return only_brackets;
}

static void read_piece(nonet_reader *reader, struct piece piece) {
    bool is_short_row = is_whole_list(piece) && piece.after != ')' && nn_find(piece.text, ",");
    if (is_open_list(piece)) {
        reader->plain->literal.line = piece.text.line;
        reader->plain->literal.column = piece.text.column;
        reader->plain->literal.open = true;
        keep(reader, piece.text, true);
    } else if (is_short_row || (nn_is_in(piece.before, "[{(") && holds_cells(piece.text)) ||
               nn_find_grid_field(piece.text).at) {
        read_list(reader, piece.text);
    } else if (!is_whole_list(piece) && nn_is_in(piece.after, "]}")) {
        nn_close_block(reader);
    }
}

/* Whether the brackets after this text hold a solution. In "solution[9][9] = {", the name is further back. */
static bool leads_to_solution(struct nn_span text, bool so_far) {
    for (const char *at = text.at; at < text.end; at++)
        if (*at == ',' || *at == ';') {
            text.at = at + 1;
            so_far = false;
        }
    return so_far || nn_names_solution(text);
}

bool nn_try_literal(nonet_reader *reader, struct nn_span line) {
    line = without_comment(line);
    /* In a pencil-mark grid, parentheses hold a lone candidate. */
    bool is_drawn = nn_is_in(nn_peek(nn_trim(line, NN_SPACES)), NN_BARS);
    if (!nn_allows_layout(reader, NN_ROWS) || is_drawn || !is_literal(line))
        return false;
    if (nn_reject_loose_field(reader))
        return true;
    bool is_named = false, is_wrapped = false;
    for (struct piece piece = {.after = ' '}; take_piece(&line, &piece);) {
        bool unwraps = is_wrapped && piece.before == ')' && nn_is_made_of(piece.text, NN_SPACES);
        is_wrapped = !unwraps && (is_wrapped || wraps_row(piece));
        if (!unwraps)
            read_piece(reader, piece);
        is_named = !reader->options.format && leads_to_solution(piece.text, is_named);
        pass_bracket(reader, piece.after, is_named);
    }
    return true;
}
