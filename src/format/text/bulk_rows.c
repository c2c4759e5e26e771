/* The fast path for runs of 9x9 grids in nine rows, which all have one frame.
 *
 *     Grid 01                      Between grids: empty lines, comments, two rules and a numbered title.
 *     5 3 . | . 7 . | . . .
 *     6 . . | 1 9 5 | . . .        The frame is what a row has beside its cells.
 *     . 9 8 | . . . | . 6 .
 *     ------+-------+------        Between bands: nothing, an empty line or a rule, but the same both times.
 *
 * A map of regions or a log of moves may follow a grid. So it is taken only once the next is seen to be another
 * grid, and the last of a run is left to block.c. */
#include "format/text/bulk_rows.h"
#include "format/input.h"
#include "format/packed.h"
#include "format/results.h"
#include "format/text/bulk.h"
#include "format/text/state.h"

/* With its ending. A line is looked at only if so many bytes are left. */
enum { LONGEST_LINE = 48, LONGEST_ROW = 40 };
enum { LONGEST_RULE = 128, MOST_LINES_BETWEEN = 8 };

struct frame {
    int length; /* With the line's ending; 0 until the first row is seen. */
    uint8_t cells[9];
    char text[LONGEST_LINE], is_fixed[LONGEST_LINE];
};

struct run {
    const char *at, *end;
    uint64_t line;
    struct frame frame;
    struct nn_span rules[4]; /* The latest that were found to be rules, with their endings. */
    size_t rule_count;
};

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }
static const char *past_line_end(const char *at) { return at + 1 + (at[0] == '\r' && at[1] == '\n'); }

/* The rest of the current line, or nothing if that is longer, or may be cut short. */
static struct nn_span peek_line(const struct run *run, size_t longest) {
    const char *end = run->at;
    while (end < run->end && end <= run->at + longest && !is_line_end(*end))
        end++;
    bool is_whole = end + 1 < run->end && end <= run->at + longest;
    return is_whole ? nn_span_of(run->at, (size_t)(end - run->at)) : (struct nn_span){0};
}

static bool go_to(struct run *run, const char *next_line) {
    run->at = next_line;
    run->line++;
    return true;
}

/* ---- Rows ---- */

static bool is_cell(char c) { return nn_is_digit(c) || c == '.'; }

/* A few spaces, and one bar at most. */
static bool is_wall(struct nn_span text, int most_spaces) {
    int spaces = 0, bars = 0;
    while (!nn_is_empty(text)) {
        bool is_ascii = !(*text.at & 0x80), is_space = *text.at == ' ';
        char c = nn_take(&text);
        if (!is_space && c != '|' && (c != '#' || is_ascii))
            return false;
        *(is_space ? &spaces : &bars) += 1;
    }
    return spaces <= most_spaces && bars <= 1;
}

/* `gaps` has what comes before each cell, and after the last. */
static bool is_plain_frame(const struct nn_span *gaps) {
    for (int i = 2; i < 9; i++)
        if (!nn_same_text(gaps[i], gaps[i % 3 ? 1 : 3]))
            return false;
    if (nn_starts_with(gaps[1], ","))
        return nn_length(gaps[1]) == 1 + nn_count_of(gaps[1], ' ') && nn_length(gaps[1]) <= 2 &&
               nn_same_text(gaps[1], gaps[3]) && nn_is_empty(gaps[0]) && nn_is_empty(gaps[9]);
    return nn_length(gaps[1]) == nn_count_of(gaps[1], ' ') && nn_length(gaps[1]) <= 2 &&
           nn_length(gaps[3]) >= nn_length(gaps[1]) && is_wall(gaps[3], 4) && is_wall(gaps[0], 2) &&
           is_wall(gaps[9], 2);
}

static bool learn_frame(struct run *run) {
    struct nn_span line = peek_line(run, LONGEST_ROW), gaps[10];
    struct frame frame = {0};
    int count = 0;
    const char *gap = line.at;
    for (const char *at = line.at; at != line.end && count < 10; at++)
        if (is_cell(*at) && count++ < 9) {
            frame.cells[count - 1] = (uint8_t)(at - line.at);
            gaps[count - 1] = nn_span_of(gap, (size_t)(at - gap));
            gap = at + 1;
        }
    if (count != 9)
        return false;
    gaps[9] = nn_span_of(gap, (size_t)(line.end - gap));
    /* After a lone CR, an LF would be part of the ending. */
    if (!is_plain_frame(gaps) || past_line_end(line.end)[-1] != '\n')
        return false;
    frame.length = (int)(past_line_end(line.end) - line.at);
    for (int i = 0; i < frame.length; i++) {
        frame.text[i] = line.at[i];
        frame.is_fixed[i] = (char)(is_cell(line.at[i]) ? 0 : -1);
    }
    run->frame = frame;
    return true;
}

/* Copies what stands in the places of the cells, without judging it. */
static inline bool take_row(struct run *run, char *cells) {
    const struct frame *frame = &run->frame;
    if (run->end - run->at < LONGEST_LINE)
        return false;
    bytes differences = {0};
    for (int i = 0; i < LONGEST_LINE; i += 16)
        differences |= (load(run->at + i) != load(frame->text + i)) & load(frame->is_fixed + i);
    if (any(differences))
        return false;
    for (int i = 0; i < 9; i++)
        cells[i] = run->at[frame->cells[i]];
    return go_to(run, run->at + frame->length);
}

/* ---- Other lines ---- */

static bool take_empty_line(struct run *run) {
    return run->end - run->at > 2 && is_line_end(*run->at) && go_to(run, past_line_end(run->at));
}

/* Of dashes or box drawing, and too short for a whole puzzle. */
static bool is_rule(struct nn_span line) {
    int strokes = 0, others = 0;
    while (!nn_is_empty(line)) {
        bool is_ascii = !(*line.at & 0x80), is_space = *line.at == ' ';
        char c = nn_take(&line);
        if (is_ascii ? !is_space && !nn_is_in(c, "-+|") : c != '=')
            return false;
        *(c == '-' || c == '=' ? &strokes : &others) += 1;
    }
    return strokes >= 9 && strokes + others <= 35;
}

static bool take_rule(struct run *run) {
    for (size_t i = 0; i < run->rule_count && i < COUNT_OF(run->rules); i++) {
        size_t length = nn_length(run->rules[i]);
        if (*run->at == *run->rules[i].at && (size_t)(run->end - run->at) > length &&
            !memcmp(run->at, run->rules[i].at, length))
            return go_to(run, run->at + length);
    }
    struct nn_span line = nn_is_alnum(*run->at) ? (struct nn_span){0} : peek_line(run, LONGEST_RULE);
    if (!is_rule(line) || past_line_end(line.end)[-1] != '\n')
        return false;
    run->rules[run->rule_count++ % COUNT_OF(run->rules)] = nn_up_to(line, past_line_end(line.end));
    return go_to(run, past_line_end(line.end));
}

/* Such as "Grid 01" or "Puzzle #12:". Other words may name a variant, or call the grid a solution. */
static bool take_title(struct run *run) {
    struct nn_span line = nn_is_letter(*run->at) ? peek_line(run, LONGEST_ROW) : (struct nn_span){0};
    const char *space = line.at ? memchr(line.at, ' ', nn_length(line)) : NULL;
    if (!space || !nn_is_one_of(nn_up_to(line, space), "grid puzzle sudoku game board problem"))
        return false;
    const char *number = space + 1 + (space[1] == '#'), *at = number;
    while (nn_is_digit(*at))
        at++;
    return at > number && at <= number + 7 && at + (*at == ':') == line.end &&
           go_to(run, past_line_end(line.end));
}

/* With a word at its start, it is no row of a drawing. */
static bool take_comment(struct run *run) {
    if (*run->at != '#' || run->at[1] != ' ' || !nn_is_letter(run->at[2]) || !nn_is_letter(run->at[3]))
        return false;
    struct nn_span line = peek_line(run, LONGEST_RULE);
    return line.at && go_to(run, past_line_end(line.end));
}

/* ---- Grids ---- */

static void pass_lines_between(struct run *run) {
    for (int lines = 0, rules = 0, titles = 0; lines < MOST_LINES_BETWEEN && !is_cell(*run->at); lines++) {
        if (!titles && take_title(run))
            titles++;
        else if (rules < 2 && take_rule(run))
            rules++;
        else if (!take_empty_line(run) && !take_comment(run))
            return;
    }
}

enum parting { BY_NOTHING, BY_GAP, BY_RULE };

static enum parting take_parting(struct run *run) {
    if (is_cell(*run->at))
        return BY_NOTHING;
    return take_empty_line(run) ? BY_GAP : take_rule(run) ? BY_RULE : BY_NOTHING;
}

/* A row that counts up may label the columns. With both kinds of blank, a row may be a date. */
static bool is_beyond_doubt(const char *cells, const char *grid) {
    for (int cell = 0; cell < 81; cell += 9)
        if (!memcmp(grid + cell, "12345678", 8) || !memcmp(grid + cell, ".1234567", 8))
            return false;
    return nn_is_ordinary(grid) && !(memchr(cells, '.', 81) && memchr(cells, '0', 81));
}

/* Returns the line of its first row, or 0. */
static uint64_t take_grid(struct run *run, char *grid) {
    pass_lines_between(run);
    if (!run->frame.length && !learn_frame(run))
        return 0;
    uint64_t line = run->line;
    char cells[81];
    enum parting partings[3];
    for (int row = 0; row < 9; row++) {
        if (row == 3 || row == 6)
            partings[row / 3] = take_parting(run);
        if (!take_row(run, cells + 9 * row))
            return 0;
    }
    return partings[1] == partings[2] && copy_cells(cells, grid, '.') && is_beyond_doubt(cells, grid) ? line
                                                                                                      : 0;
}

/* Whether nothing that has been read bears on the next grid. */
static bool is_between_grids(const nonet_reader *reader) {
    const struct nn_plain *plain = reader->plain;
    return nn_may_take_plain(reader, NN_ROWS) && reader->list.blank == '.' && !plain->table.separator &&
           (!plain->titles.count || plain->titles.results_before != nn_result_count(reader));
}

/* The grid that block.c has read last waits to see what follows it. */
static bool take_held(nonet_reader *reader, const struct nn_packing *packing) {
    struct nn_results *results = reader->results;
    char grid[81];
    if (results->held_waits || results->held->extras || !nn_pack_givens(results->held, grid))
        return false;
    nn_put_packed(packing, 0, grid, results->held_line);
    nonet_puzzle_free(results->held);
    results->held = NULL;
    return true;
}

/* Leaves the reader as block.c would, after so many grids that end here. */
static void end_run(nonet_reader *reader, struct nn_span rest, size_t count) {
    struct nn_plain *plain = reader->plain;
    plain->content_line = plain->content_line ? plain->content_line : reader->input->line;
    plain->block.gap = 0;
    plain->block.rule = false;
    plain->block.after_grid = rest.line;
    reader->list.is_open = false;
    reader->list.digits = 0;
    reader->results->count += count;
    nn_consume_up_to(reader->input, rest);
}

size_t nn_take_plain_rows(nonet_reader *reader, const struct nn_packing *packing) {
    if (!packing->room || !is_between_grids(reader) || nn_prepare_input(reader->input))
        return 0;
    struct nn_span rest = nn_unread(reader->input);
    struct run run = {.at = rest.at, .end = rest.end, .line = rest.line};
    char grid[81];
    uint64_t line = nn_is_empty(rest) ? 0 : take_grid(&run, grid);
    size_t held = reader->results->held != NULL, count = held;
    if (!line || (held && !take_held(reader, packing)))
        return 0;
    for (; count < packing->room; count++) {
        struct nn_span after = {run.at, run.end, run.line, 1};
        nn_put_packed(packing, count, grid, line);
        if (!(line = take_grid(&run, grid)))
            break;
        rest = after;
    }
    if (count > held)
        end_run(reader, rest, count - held);
    return count;
}
