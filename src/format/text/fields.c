#include "format/text/fields.h"
#include "base/array.h"
#include "format/text/begin.h"
#include "format/text/named.h"
#include "format/text/sections.h"
#include "format/text/solutions.h"
#include "format/text/state.h"
#include "format/text/words.h"

/* Sixteen cells are a 4x4 if other fields go with them, and they are not one row among others. */
static bool is_4x4_field(const nonet_reader *reader, struct nn_span field, size_t line_length, bool has_rules) {
    if (nn_length(field) != 16 || line_length == 16 || (line_length > 256 && !has_rules) ||
        nn_is_made_of(field, "-_*+"))
        return false;
    return nn_is_made_of(field, "01234" NN_BLANKS) && (!reader->plain->block.count || line_length > 20);
}

struct nn_span nn_find_short_field(const nonet_reader *reader, struct nn_span line) {
    struct nn_span box = nn_box_field(line), rules = nn_rules_field(line);
    int rows = reader->options.box_rows, columns = reader->options.box_columns;
    if (box.at && !nn_parse_box(box.at, nn_length(box), &rows, &columns))
        rows = columns = 0;
    size_t side = (size_t)rows * (size_t)columns, line_length = nn_length(nn_trim(line, NN_DELIMITERS));
    struct nn_span full = {0};
    while (nn_length(line) >= sizeof "1e+80" - 1) {
        struct nn_span field = nn_take_word(&line, NN_DELIMITERS);
        bool is_stated = side && nn_length(field) == side * side && side <= 5 && !nn_is_made_of(field, "-_*+");
        if (!is_stated && !nn_is_rounded(field) && !is_4x4_field(reader, field, line_length, rules.at))
            continue;
        if (rules.at && field.at >= rules.at && field.at < rules.end)
            continue;
        if (!nn_is_full(field))
            return field;
        full = full.at ? full : field;
    }
    return full;
}

struct nn_span nn_find_named_grid(nonet_reader *reader, struct nn_span line) {
    struct nn_span before = nn_before_named_fields(line), rules = nn_rules_field(line);
    if (nn_even_word_length(before)) {
        nn_split(before, NN_SYMBOLS, reader->row);
        if (nn_is_square(reader->row->count) && !nn_find_grid_field(before).at)
            return before;
    }
    struct nn_span first = nn_find_grid_field(before);
    if (first.at)
        return first;
    /* A jigsaw's regions look like a grid too. */
    struct nn_span field = nn_find_grid_field(rules.at ? nn_up_to(line, rules.at) : line);
    return field.at || !rules.at ? field : nn_find_grid_field(nn_from(line, rules.end));
}

/* Whether the text has a word or a field for each cell of the solution. */
static bool has_cells_of(nonet_reader *reader, struct nn_span text, struct nn_span solution) {
    static const enum nn_splitter splitters[] = {NN_FIELDS, NN_WORDS, NN_SYMBOLS};
    for (size_t i = 0; i < COUNT_OF(splitters); i++) {
        nn_split(text, splitters[i], reader->row);
        if ((size_t)reader->row->count == nn_length(solution))
            return true;
    }
    return false;
}

/* Such as "53..7.... 6..195... ...": a group for each row or, in a 9x9, groups of any one length. */
static bool is_grouped_grid(struct nn_span field) {
    if (nn_length(field) < sizeof "1... ...2 .3.. ..4." - 1 || !nn_find(field, " "))
        return false;
    size_t group = nn_even_word_length(field), cells = nn_length(field) - nn_count_of(field, ' ');
    bool is_whole = cells == 81 || (cells == group * group && group != 9 && nn_find(field, "."));
    return group && is_whole &&
           nn_is_made_of(field, group > 9 ? " 0." NONET_STANDARD_SYMBOLS : " 0123456789" NN_BLANKS) &&
           !nn_is_made_of(field, " -_*+");
}

static struct nn_span take_grouped_grid(struct nn_span *line) {
    while (!nn_is_empty(*line)) {
        struct nn_span field = nn_take_until(line, "|`\"\t,;:");
        if (nn_length(field) > 16 && is_grouped_grid(field = nn_trim(field, " *")))
            return field;
    }
    return (struct nn_span){0};
}

void nn_read_field(nonet_reader *reader, struct nn_span line, struct nn_span field) {
    /* Three bands of 27, rather than a puzzle and two more fields. */
    if (nn_length(field) == 27 && nn_even_word_length(line))
        field = line;
    struct nn_span hidden = nn_find_hidden_puzzle(line, field);
    struct nn_span rest = hidden, grouped = take_grouped_grid(&rest);
    hidden = grouped.at ? grouped : hidden;
    if (!hidden.at && nn_skip_solution(reader, nn_up_to(line, field.at), field))
        return;
    struct nn_span lost = nn_find_lost_puzzle(reader, line, field);
    bool is_solution = lost.at || hidden.at;
    struct nn_listing listing;
    nn_start_listing(&listing, line, lost.at ? lost : hidden.at ? hidden : field);
    if (is_solution)
        listing.solution = field;
    if (!nn_begin_listing(reader, field, &listing))
        return;
    if (!lost.at && hidden.at && !has_cells_of(reader, hidden, field)) {
        nn_reject(reader, hidden, NONET_ESYNTAX,
                  "found a full grid beside '%.*s', which seems to be its puzzle but cannot be read",
                  NN_QUOTED(hidden));
        return;
    }
    if (!is_solution && field.end < line.end)
        nn_question_full_grid(reader, line, field);
    nn_read_listing(reader, &listing);
}

bool nn_try_grouped_fields(nonet_reader *reader, struct nn_span line) {
    enum { SHORTEST = 40 }; /* The rows of most grids are spared the search. */
    struct nn_span rest = line;
    struct nn_span grid = nn_length(line) > SHORTEST ? take_grouped_grid(&rest) : (struct nn_span){0};
    if (!grid.at || nn_length(grid) == nn_length(line))
        return false;
    while (grid.at) {
        struct nn_span next = take_grouped_grid(&rest);
        struct nn_listing listing;
        nn_start_listing(&listing, line, grid);
        if (next.at && nn_is_full(next) != nn_is_full(grid)) {
            listing.record.grid = nn_is_full(grid) ? next : grid;
            listing.solution = nn_is_full(grid) ? grid : next;
            next = take_grouped_grid(&rest);
        }
        if (!nn_skip_solution(reader, nn_up_to(line, grid.at), listing.record.grid) &&
            nn_begin_listing(reader, grid, &listing))
            nn_read_listing(reader, &listing);
        grid = next;
    }
    return true;
}
