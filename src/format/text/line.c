/* Which kind of line this is, and so who reads it. */
#include "format/text/line.h"
#include "format/input.h"
#include "format/results.h"
#include "format/text/begin.h"
#include "format/text/block.h"
#include "format/text/fields.h"
#include "format/text/fragment.h"
#include "format/text/literal.h"
#include "format/text/markup.h"
#include "format/text/moves.h"
#include "format/text/named.h"
#include "format/text/sections.h"
#include "format/text/table.h"
#include "format/text/words.h"

/* ---- 81 dashes ----
 * They are an empty puzzle in a list that has dashes for blanks, or if nothing else comes; else a rule. */

static void take_dashes_as_puzzle(nonet_reader *reader) {
    struct nn_span place = {.line = reader->plain->dashes_line, .column = 1};
    reader->list.blank = reader->plain->dash;
    reader->plain->dashes_line = 0;
    if (nn_begin_line(reader, place))
        nn_deliver_plain(reader, nn_new_puzzle(reader, place, 9, 0));
}

static void settle_dashes(nonet_reader *reader, struct nn_span field) {
    if (reader->plain->dashes_line && reader->plain->dashes_line + 1 == field.line && nn_length(field) == 81 &&
        nn_find(field, (char[]){reader->plain->dash, '\0'}))
        take_dashes_as_puzzle(reader);
}

static bool try_dashes(nonet_reader *reader, struct nn_span content) {
    struct nn_span rest = content, field = nn_take_until(&rest, NN_DELIMITERS);
    if (nn_length(field) != 81 || !nn_is_in(*field.at, "-_*+?xX") ||
        !nn_is_made_of(field, (char[]){*field.at, '\0'}))
        return false;
    settle_dashes(reader, field);
    if (!nn_allows_layout(reader, NN_ROWS) || reader->plain->loose_field.at ||
        (reader->list.is_open && reader->list.blank == nn_lower(*field.at) && !reader->plain->block.count)) {
        nn_read_field(reader, content, field);
    } else {
        reader->plain->dashes_line = field.line;
        reader->plain->dash = nn_lower(*field.at);
        reader->plain->block.rule = true;
    }
    return true;
}

/* ---- Lines without a long field ---- */

static bool try_binary(nonet_reader *reader, struct nn_span line) {
    const char *at = line.at;
    while (at < line.end && ((unsigned char)*at >= ' ' || nn_is_in(*at, "\t\n\v\f\r\a\b\x1a\x1b")))
        at++;
    if (at == line.end)
        return false;
    nn_close_block(reader);
    reader->start_line = line.line;
    nn_reject(reader, nn_from(line, at), NONET_ESYNTAX, "found binary data; expected a puzzle as text%s",
              *at ? "" : ", which needs a byte order mark if it is UTF-16");
    reader->results->is_muted = true;
    return true;
}

/* nonet's own line for a puzzle that has no result. It has two dashes if the puzzle was to be repeated. */
static bool try_no_result(nonet_reader *reader, struct nn_span line) {
    struct nn_span rest = line;
    if (!nn_take_prefix(&rest, "-\t"))
        return false;
    nn_take_prefix(&rest, "-\t");
    struct nn_span verdict = nn_take_until(&rest, "\t");
    /* With more fields, it is a row of a sheet. */
    if (!nn_is_one_of(verdict, "multiple none invalid timeout error unsupported") || nn_find(rest, "\t"))
        return false;
    nn_close_block(reader);
    reader->start_line = line.line;
    nn_reject(reader, line, NONET_ESYNTAX, "found no puzzle; an earlier command had no result here (%.*s)",
              NN_QUOTED(verdict));
    return true;
}

/* ---- The kinds of line ---- */

/* "# 5 | 3 |   #" is a row and "#######" a rule. */
static bool is_comment(struct nn_span content) {
    if (*content.at != '#')
        return nn_starts_with(content, "//") || nn_starts_with(content, "/*") || nn_is_percent_comment(content);
    if (nn_is_sheet_error(content))
        return false;
    int bars = 0;
    for (const char *at = content.at; at < content.end; at++) {
        bars += *at == '#' || *at == '|';
        if (at > content.at && nn_is_letter(at[-1]) && nn_is_letter(*at))
            return true;
    }
    return content.end[-1] != '#' || bars < 3;
}

/* A line that is a row of a Sukaku, unless too few like it follow. */
static bool try_sukaku_row(nonet_reader *reader, struct nn_span content) {
    struct nn_row row;
    nn_split(content, NN_NINES, reader->row);
    if (!nn_allows_layout(reader, NN_ROWS) || !reader->row->count ||
        nn_measure_line(reader, content, &row) != NN_ROW)
        return false;
    if (reader->plain->block.count && !reader->plain->block.rows[reader->plain->block.count - 1].fit[NN_NINES])
        nn_close_block(reader);
    nn_add_row(reader, content, row);
    return true;
}

/* A heading such as [Puzzle], or a line of a section that is not read. */
static bool try_section(nonet_reader *reader, struct nn_span content) {
    if (!nn_is_heading(content))
        return nn_lead_in(reader)->section == NN_UNKNOWN_SECTION;
    nn_close_block(reader);
    nn_open_section(reader, content);
    return true;
}

static bool has_bracket(struct nn_span text) {
    struct nn_span rest = text;
    return nn_take_until(&rest, "[]{}(").end != text.end;
}

/* What follows a code or a link on its line may be more puzzles. */
static void read_after_code(nonet_reader *reader, struct nn_span rest) {
    while (!nn_is_empty(rest)) {
        struct nn_span word = nn_take_word(&rest, NN_SPACES ";|\"'<>()[]"), link = nn_find_link(word);
        struct nn_span field = link.at ? link : nn_find_grid_field(word);
        if (link.at)
            rest = nn_from(nn_up_to(link, rest.end), link.end);
        if (!nn_try_code(reader, link.at ? link : word, false) && !link.at && field.at && !nn_is_full(field))
            nn_read_field(reader, word, field);
    }
}

static bool try_code(nonet_reader *reader, struct nn_span content) {
    if (!nn_try_code(reader, content, true))
        return false;
    nn_take_until(&content, NN_SPACES);
    read_after_code(reader, content);
    return true;
}

/* A link or a code that has a line to itself, and that no format has taken. */
static bool is_stray(struct nn_span content, struct nn_span link) {
    struct nn_span rest = content;
    bool is_one_word = nn_take_until(&rest, NN_SPACES "<>\"|[{").end == content.end;
    return link.at ? nn_length(link) == nn_length(content)
                   : is_one_word && nn_is_code_like(content) && nn_count_of(content, ',') < 3;
}

static struct nn_span find_field(nonet_reader *reader, struct nn_span content) {
    bool has_fields =
        reader->plain->loose_field.at || (nn_count_of(content, '=') && nn_before_named_fields(content).at);
    return has_fields ? nn_find_named_grid(reader, content) : nn_find_grid_field(content);
}

static void read_content(nonet_reader *reader, struct nn_span line, struct nn_span content) {
    if (try_section(reader, content) || try_code(reader, content) || try_dashes(reader, content))
        return;
    struct nn_span field = find_field(reader, content);
    if (!field.at &&
        (try_binary(reader, content) || try_no_result(reader, content) || nn_try_table_header(reader, line)))
        return;
    if (nn_try_table_row(reader, line))
        return;
    /* A link after a puzzle is a remark. */
    struct nn_span before = field.at ? nn_up_to(content, field.at) : content, link = nn_find_link(content);
    if (link.at && link.at <= before.end) {
        if (nn_try_code(reader, link, false)) {
            read_after_code(reader, nn_from(content, link.end));
            return;
        }
        field = nn_find_grid_field(nn_from(content, link.end));
    } else if (has_bracket(before) && nn_try_literal(reader, line)) {
        return;
    }
    settle_dashes(reader, field);
    if (field.at && try_sukaku_row(reader, content))
        return;
    if (!field.at)
        field = nn_find_short_field(reader, content);
    if (!field.at && nn_try_grouped_fields(reader, content))
        return;
    if (field.at)
        nn_read_field(reader, content, field);
    else if (is_stray(content, link) && !reader->plain->loose_field.at && nn_allows_layout(reader, NN_ROWS))
        nn_question_stray(reader, content);
    else
        nn_read_cells(reader, line);
}

/* Tabs alone may be an empty row of a sheet, and spaces one of a grid that is read by column. */
static bool may_be_empty_row(const nonet_reader *reader, struct nn_span line) {
    return nn_allows_layout(reader, NN_ROWS) &&
           (nn_find(line, "\t\t\t") || (nn_length(line) >= NONET_MIN_SIZE && nn_wants_spaces(reader)));
}

void nn_read_line(nonet_reader *reader, struct nn_span line) {
    if (reader->plain->table.open_row.length && nn_continue_row(reader, line))
        return;
    if (reader->plain->literal.open && nn_continue_literal(reader, &line))
        return;
    if (line.column > 1 && nn_is_made_of(line, NN_SPACES ",;)")) /* What is left after a document. */
        return;
    line = nn_without_leading_comment(nn_without_quoting(line));
    struct nn_span content = nn_trim(line, NN_SPACES);
    if (!nn_is_empty(content)) {
        reader->document = NULL;
        reader->plain->content_line = reader->plain->content_line ? reader->plain->content_line : line.line;
        if (!is_comment(content) && !nn_try_logged_move(reader, content)) {
            reader->plain->loose_field = nn_find_named_field(content);
            read_content(reader, line, content);
            nn_reject_loose_field(reader);
        } else if (!reader->plain->block.gap) {
            nn_add_gap(reader);
        }
    } else if (may_be_empty_row(reader, line)) {
        nn_read_cells(reader, line);
    } else {
        nn_add_gap(reader);
    }
}

/* ---- Where plain text ends ---- */

static void end_all(nonet_reader *reader) {
    nn_abandon_row(reader);
    nn_abandon_literal(reader);
    nn_close_block(reader);
    nn_release_held(reader);
}

void nn_interrupt_text(nonet_reader *reader, uint64_t line) {
    end_all(reader);
    if (!reader->plain->content_line)
        reader->plain->content_line = line;
    reader->list.is_open = false;
    reader->plain->lead_in = (struct nn_lead_in){0};
}

/* `line` is 0 if there was no such thing. */
static void explain_no_result(nonet_reader *reader, uint64_t line, const char *reason) {
    if (!line || nn_result_count(reader))
        return;
    reader->start_line = line;
    nn_reject(reader, (struct nn_span){.line = line, .column = 1}, NONET_ESYNTAX, "%s", reason);
}

void nn_end_text(nonet_reader *reader) {
    const struct nn_plain *plain = reader->plain;
    end_all(reader);
    if (plain->dashes_line && !nn_result_count(reader))
        take_dashes_as_puzzle(reader);
    if (!nn_result_count(reader))
        nn_reject_strays(reader);
    explain_no_result(reader, plain->solution_line,
                      "found a solution but no puzzle; to read it as a puzzle, take away its name");
    explain_no_result(reader, plain->variables_line,
                      "found a program's variables, but no puzzle; expected digits for the givens");
    explain_no_result(reader, plain->content_line,
                      "found no puzzle; expected 81 cells on one line or nine rows of nine, with '.' or '0' "
                      "for an empty cell");
}

bool nn_is_within_grid(const nonet_reader *reader) {
    const struct nn_block *block = &reader->plain->block;
    for (const struct nn_row *row = block->rows; row < block->rows + block->count; row++)
        if (!row->optional && !row->like_title)
            return true;
    return block->count > 1 || nn_length(nn_unread(reader->input)) >= NONET_MIN_SIZE;
}

void nn_free_plain(struct nn_plain *plain) {
    nn_free_table(&plain->table);
    nn_text_free(&plain->literal.text);
    nn_text_free(&plain->block.text);
}
