/* The fast path: runs of plain 9x9 puzzles, sixteen bytes at a time. It takes a line only if line.c would read
 * it as just that puzzle, and leaves anything else to it. */
#include "format/text/bulk.h"
#include "base/array.h"
#include "format/input.h"
#include "format/packed.h"
#include "format/results.h"
#include "format/text/state.h"

#include <string.h>

#include "format/text/is_solution.h"
#include "format/text/jigsaw.h"
#include "format/text/named.h"
#include "format/text/vector.h"
#include "format/text/words.h"

/* Longer text before or after the puzzle is left to line.c, which enforces the limit on a line. */
enum { MAX_BEFORE = 256, MAX_AFTER = 1024 };
/* No shorter word can be a further grid beside a 9x9. */
enum { LONG_WORD = 36 };

/* In a row of a Sukaku every digit is in its own place, and every nine places have one. */
static inline bool may_be_sukaku_row(const char *grid) {
    static const char places[] = "12345678912345678912345678912345";
    for (int cell = 0; cell < 32; cell += 16)
        if (any(~((load(grid + cell) == load(places + cell)) | (load(grid + cell) == '.'))))
            return false;
    for (int cell = 0; cell < 81; cell += 9)
        if (!memcmp(grid + cell, ".........", 9))
            return false;
    return true;
}

static inline bool has_blank(const char *grid) { return any(load(grid) == '.') || memchr(grid, '.', 81); }

static inline bytes line_ends(bytes text) { return (text == '\n') | (text == '\r'); }

/* A map of regions has the same digit twice in a row, as no sound puzzle does. */
static inline bool may_be_region_map(const char *grid) {
    static const bytes in_one_row = {-1, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1};
    bytes cells = load(grid);
    return any((cells == load(grid + 1)) & in_range(cells, '1', 9) & in_one_row);
}

/* ---- The rest of a line, which must hold nothing that line.c would read ---- */

/* All that is needed beside the line itself. */
struct run {
    const char *end; /* Of the input. */
    char separator;  /* Of the table, or '\0'. */
    int column, solution_column;
    bool drop_extras;
    struct nn_remark_keys *remark_keys;
};

static inline bool is_delimiter(char c) {
    return c == '\n' || c == ',' || c == '\t' || (!nn_is_digit(c) && nn_is_in(c, NN_DELIMITERS));
}

static inline bool is_solution_at(const struct run *run, const char *at, const char *grid) {
    return run->drop_extras && !any(~in_range(load(at), '1', 9)) && run->end - at > 81 &&
           is_delimiter(at[81]) && nn_is_solution(at, grid);
}

/* Finding out that a key is a mere remark is slow, so the latest few are kept, each with the byte before it. */
static bool learn_remark_key(struct nn_remark_keys *known, const char *sign) {
    const char *start = sign;
    while (nn_is_alnum(start[-1]) || start[-1] == '_')
        start--;
    size_t length = (size_t)(sign - start);
    if (sign[-1] == ' ' || nn_is_field_name(nn_span_of(start, length)))
        return false;
    if (length < sizeof *known->at) {
        char *slot = known->at[known->count++ % COUNT_OF(known->at)];
        memset(slot, 0, sizeof *known->at);
        memcpy(slot + sizeof *known->at - length - 1, start - 1, length + 1);
    }
    return true;
}

/* A grid and a delimiter come before the sign, so there is room to look back. */
static inline bool is_remark_key(struct nn_remark_keys *known, const char *sign) {
    bytes before = load(sign - sizeof before);
    for (size_t i = 0; i < known->count && i < COUNT_OF(known->at); i++) {
        bytes key = load(known->at[i]);
        if (!any(~((key == before) | (key == 0))))
            return true;
    }
    return learn_remark_key(known, sign);
}

/* The end of the word that `at` is in, or NULL if that may be a grid other than the first right solution. */
static const char *pass_word(const struct run *run, const char *at, const char *grid, bool *wants_solution) {
    while (!is_delimiter(at[-1]))
        at--;
    if (*wants_solution && is_solution_at(run, at, grid)) {
        *wants_solution = false;
        return at + 81;
    }
    const char *end = at;
    while (!is_delimiter(*end) && end < at + MAX_AFTER)
        end++;
    return end - at >= LONG_WORD && nn_is_nearly_grid(nn_span_of(at, (size_t)(end - at)), 81) ? NULL : end;
}

/* The next CR or LF, or NULL if it is far off or something before it is more than a remark. A long word covers
 * at least one whole vector. */
static inline const char *find_line_end(const struct run *run, const char *at, const char *grid,
                                        bool wants_solution) {
    const char *start = at;
    while (at && at < start + MAX_AFTER) {
        bytes text = load(at), stops = line_ends(text) | (text == '=');
        if (!any(stops)) {
            bool has_break = any((text == ',') | (text == ' ') | (text == '\t') | (text == ':'));
            at = has_break || is_delimiter(at[15]) ? at + 16 : pass_word(run, at + 15, grid, &wants_solution);
            continue;
        }
        at += first_set(stops);
        if (*at == '\n' || *at == '\r')
            return at;
        bool names_solution = at - start > 8 && !memcmp(at - 8, "solution", 8);
        if (names_solution && wants_solution && is_solution_at(run, at + 1, grid)) {
            wants_solution = false;
            at += 81;
        } else if (!is_remark_key(run->remark_keys, at)) {
            return NULL;
        }
        at++;
    }
    return NULL;
}

/* ---- The start of a line ---- */

/* Passes letters, digits, "_-." and `also`, for sixteen bytes at most. */
static inline const char *skip_plain(const char *at, char also) {
    bytes text = load(at);
    bytes others = ~(in_range(text, '0', 10) | in_range(text | 0x20, 'a', 26) | in_range(text, '-', 2) |
                     (text == '_') | (text == (int8_t)also));
    return at + (any(others) ? first_set(others) : 16);
}

/* The start of a table's puzzle column, or NULL. The column of the solutions is noted on the way. */
static inline const char *skip_columns(const struct run *run, const char *at, const char **solution) {
    const char *limit = at + MAX_BEFORE;
    for (int column = 0; column < run->column; column++, at++) {
        bool quoted = *at == '"';
        const char *start = at + quoted, *from = start;
        while ((at = skip_plain(from, ' ')) == from + 16 && at < limit)
            from = at;
        if (column == run->solution_column && at - start == 81)
            *solution = start;
        else if (at - start >= 16 && (column == run->solution_column ||
                                      nn_find_grid_field(nn_span_of(start, (size_t)(at - start))).at))
            return NULL;
        if ((quoted && *at++ != '"') || *at != run->separator || at >= limit)
            return NULL;
    }
    return at + (*at == '"');
}

/* The start of the first long field, after such as a number or a hash, or NULL. */
static inline const char *skip_short_fields(const char *at) {
    for (const char *limit = at + MAX_BEFORE; at < limit;) {
        const char *end = skip_plain(at, '_');
        if (end == at + 16)
            return at;
        if (!nn_is_in(*end, " ,\t;\""))
            return NULL;
        at = end + 1;
    }
    return NULL;
}

static inline bool ends_cells(const char *at, char separator) {
    if (!separator)
        return *at == '\t' || *at == ' ' || *at == ',' || nn_is_in(*at, "\n\r:;#|\"");
    at += *at == '"';
    return *at == separator || *at == '\n' || *at == '\r';
}

/* ---- Whole lines ---- */

/* A table names the column of its solutions, and whatever is in it must be checked. Returns the end of that
 * column if it follows the puzzle's. */
static inline const char *pass_solution_column(const struct run *run, const char *at, const char *grid,
                                               const char *earlier) {
    if (run->solution_column < run->column)
        return earlier && is_solution_at(run, earlier, grid) ? at : NULL;
    at += *at == '"';
    if (run->solution_column != run->column + 1 || *at++ != run->separator)
        return NULL;
    at += *at == '"';
    return is_solution_at(run, at, grid) && ends_cells(at + 81, run->separator) ? at + 81 : NULL;
}

/* Copies the puzzle of a line and returns where the line ends, or NULL. */
static ALWAYS_INLINE const char *take_line(const struct run *run, const char *at, char *grid, char blank) {
    const char *start = at, *solution = NULL;
    if (run->separator)
        at = skip_columns(run, at, &solution);
    if (!at || run->end - at <= 81)
        return NULL;
    if (!copy_cells(at, grid, blank)) {
        at = run->separator ? NULL : skip_short_fields(at);
        if (!at || run->end - at <= 81 || !copy_cells(at, grid, blank))
            return NULL;
    }
    if (may_be_sukaku_row(grid))
        return NULL;
    at += 81;
    if (at == start + 81 && (*at == '\n' || *at == '\r'))
        return at;
    /* Among other fields, a full grid may be a solution. */
    if (!has_blank(grid) || !ends_cells(at, run->separator))
        return NULL;
    if (run->solution_column >= 0 && !(at = pass_solution_column(run, at, grid, solution)))
        return NULL;
    if (*at == '\n' || *at == '\r')
        return at;
    if (run->solution_column < 0 && is_solution_at(run, at + 1, grid))
        return find_line_end(run, at + 82, grid, false);
    return find_line_end(run, at, grid, run->solution_column < 0);
}

/* The end of an empty line or of a comment, or NULL. A drawing may start with # too, but then it ends so, or
 * with something that stands for a space. */
static inline const char *skip_line(const char *at) {
    if (*at != '#')
        return at;
    const char *end = at;
    for (; end < at + MAX_AFTER && !any(line_ends(load(end))); end += 16) {
    }
    if (end >= at + MAX_AFTER)
        return NULL;
    end += first_set(line_ends(load(end)));
    return end[-1] > '#' && end[-1] <= '~' && end[-2] != '\\' ? end : NULL;
}

static bool is_between_lines(const nonet_reader *reader) {
    const struct nn_lead_in *lead_in = nn_lead_in(reader);
    return !reader->plain->block.count && !reader->plain->literal.open && !lead_in->section &&
           !lead_in->solution_depth && reader->input->column == 1 && !reader->plain->has_sequels;
}

bool nn_may_take_plain(const nonet_reader *reader, enum nn_plain_layout layout) {
    return is_between_lines(reader) && nn_allows_layout(reader, layout) && !reader->plain->table.has_extras &&
           !reader->options.layout && !*reader->list.variant_title &&
           (!reader->options.box_rows || (reader->options.box_rows == 3 && reader->options.box_columns == 3));
}

/* Whether the line at `at` is the map of the regions of the puzzle above it. */
static bool is_region_map_at(const struct run *run, const char *at) {
    return run->end - at > 81 && !nn_is_alnum(at[81]) && nn_is_region_map(at, 9);
}

/* Where the line of a puzzle ends, if it holds nothing more, or only its solution after a comma; or NULL. */
static inline const char *end_of_bare_line(const struct run *run, const char *at, const char *grid) {
    const char *end = at + 81;
    if (*end == ',') {
        bool may_follow = (!run->separator || run->separator == ',') &&
                          (run->solution_column < 0 || run->solution_column == 1);
        if (!may_follow || !has_blank(grid) || !is_solution_at(run, end + 1, grid))
            return NULL;
        end += 82;
    }
    end += *end == '\r';
    return *end == '\n' && end < run->end ? end : NULL;
}

/* Nearly all large files have only such lines, so they get a loop with nothing else to keep in its registers.
 * It moves `from` on, and returns how many it took. The line before `from` then starts at `latest`. */
static __attribute__((noinline)) size_t take_bare_lines(const struct run *shared, const char **from,
                                                        const char **latest, char *grid, size_t room) {
    const struct run run = *shared;
    const char *at = *from, *before = *latest, *end;
    size_t count = 0;
    for (; count < room && run.end - at > 81; count++, grid += NONET_GRID_STRIDE) {
        if (!copy_cells(at, grid, '.') || may_be_sukaku_row(grid) || may_be_region_map(at) ||
            !(end = end_of_bare_line(&run, at, grid)))
            break;
        grid[81] = '\n';
        before = at;
        at = end + 1;
    }
    *from = at;
    *latest = before;
    return count;
}

static ALWAYS_INLINE size_t take_run(nonet_reader *reader, const struct run *run, char *grids, uint64_t *lines,
                                     size_t room, char blank) {
    struct nn_input *input = reader->input;
    const struct nn_span text = nn_unread(input);
    const bool has_puzzle = nn_result_count(reader); /* Before the first, a comment counts as content. */
    const char *at = text.at, *latest = NULL;        /* The line before, if it was a puzzle. */
    uint64_t line = text.line;
    bool may_be_bare = blank == '.' && !(run->separator && run->column);
    size_t count = may_be_bare ? take_bare_lines(run, &at, &latest, grids, room) : 0;
    for (size_t i = 0; lines && i < count; i++)
        lines[i] = line + i;
    line += count;
    for (; count < room && at < text.end; line++) {
        char *grid = grids + count * NONET_GRID_STRIDE;
        bool is_puzzle = *at != '#' && *at != '\n' && *at != '\r';
        const char *end = is_puzzle ? take_line(run, at, grid, blank) : skip_line(at);
        if (!end || end >= text.end || !(is_puzzle || count || has_puzzle) ||
            (is_puzzle && may_be_region_map(grid)))
            break;
        grid[81] = '\n';
        if (lines)
            lines[count] = line;
        count += is_puzzle;
        latest = is_puzzle ? at : NULL;
        at = end + 1;
        if (*end == '\r' && at < text.end && *at == '\n')
            at++;
    }
    if (latest && is_region_map_at(run, at)) {
        at = latest;
        line--;
        count--;
    }
    if (at > text.at) {
        input->taken += (size_t)(at - text.at);
        input->searched = 0;
        input->after_cr = at[-1] == '\r';
        input->line = line;
    }
    return count;
}

size_t nn_take_plain_lines(nonet_reader *reader, char *grids, uint64_t *lines, size_t room, bool drop_extras) {
    if (!nn_may_take_plain(reader, NN_LINES) || nn_prepare_input(reader->input))
        return 0;
    const struct nn_table *table = &reader->plain->table;
    const struct run run = {nn_unread(reader->input).end,
                            table->separator,
                            table->column,
                            table->separator ? table->solution_column : -1,
                            drop_extras,
                            &reader->plain->remark_keys};
    size_t count = reader->list.blank == '.' ? take_run(reader, &run, grids, lines, room, '.')
                                             : take_run(reader, &run, grids, lines, room, reader->list.blank);
    reader->results->count += count;
    if (count) {
        reader->list.is_open = true;
        reader->list.digits = 9;
    }
    return count;
}
