/* A game ID of Solo, such as 3x3x:a9e4a6_1..., where a to z are runs of 1 to 26 empty cells. After commas, a
 * jigsaw (9j) adds the walls of its regions, and a killer (3x3k) those of its cages and then a grid of sums. */
#include "format/clues.h"
#include "format/maps.h"
#include "format/text/record.h"
#include "format/text/words.h"

struct solo {
    int rows, columns; /* No columns for a jigsaw. */
    struct nn_span flags, cells;
    bool is_seed, lacks_colon;
};

/* In the cells of an ID, letters and numbers keep taking turns, as they do not in a file's name. */
static bool looks_like_cells(struct nn_span word) {
    size_t turns = 0;
    for (const char *at = word.at + 1; at < word.end; at++)
        turns += nn_is_digit(*at) != nn_is_digit(at[-1]) && (nn_is_letter(*at) || nn_is_letter(at[-1]));
    return turns >= 6 && 3 * turns >= nn_length(word);
}

static bool parse_solo(struct nn_span word, struct solo *solo) {
    solo->rows = nn_take_number(&word);
    solo->columns = nn_peek(word) != 'j' && nn_take_prefix(&word, "x") ? nn_take_number(&word) : 0;
    if (solo->rows < 1 || (solo->columns < 1 && nn_peek(word) != 'j'))
        return false;
    struct nn_span rest = solo->flags = word;
    while (nn_is_alnum(nn_peek(word)))
        nn_take(&word);
    solo->flags.end = word.at;
    solo->is_seed = nn_take_prefix(&word, "#") || nn_take_prefix(&word, "%23");
    solo->lacks_colon = !solo->is_seed && !nn_take_prefix(&word, ":") && !nn_take_prefix(&word, "%3a");
    solo->cells = nn_take_until(solo->lacks_colon ? &rest : &word, NN_SPACES);
    if (solo->is_seed)
        return nn_length(solo->cells) >= 8;
    if (solo->lacks_colon)
        return looks_like_cells(solo->cells);
    /* "3x3:" may also just be a field before a plain puzzle, which has many dots. */
    rest = solo->cells;
    nn_skip(&rest, "0123456789");
    return !nn_is_empty(rest) && nn_count_of(rest, '.') * 8 < nn_length(rest);
}

/* Removes the next part and the comma after it, which a link may have encoded. */
static struct nn_span take_part(struct nn_span *parts) {
    const char *encoded = nn_find(*parts, "%2c"), *comma = nn_find(*parts, ",");
    struct nn_span part = nn_up_to(*parts, comma ? comma : encoded ? encoded : parts->end);
    *parts = nn_from(*parts, part.end);
    nn_take_prefix(parts, comma ? "," : "%2c");
    return part;
}

/* `numbers` must start as zeros. */
static bool read_numbers(nonet_reader *reader, struct nn_span text, int side, int highest, int *numbers) {
    struct nn_span start = text;
    int count = 0;
    while (!nn_is_empty(text)) {
        struct nn_span item = text;
        int number = nn_take_number(&text);
        char c = (char)(number < 0 ? nn_take(&text) : '\0');
        if (number >= 1 && number <= highest) {
            numbers[count++ % NONET_MAX_CELLS] = number;
        } else if (c >= 'a' && c <= 'z') {
            count += c - 'a' + 1;
        } else if (c != '_') {
            nn_reject(reader, item, NONET_ESYNTAX, "found '%.*s'; this Solo ID has numbers 1-%d, '_' and a-z",
                      NN_QUOTED(nn_up_to(item, text.at)), highest);
            return false;
        }
    }
    reader->cells->count = count;
    return nn_size_of(reader, reader->cells, start, side);
}

/* Edges are numbered along each row and then down each column. A group is known by its first cell. */
static void join_across(int *groups, int side, int edge) {
    int line = edge / (side - 1), along = edge % (side - 1);
    int cell = line < side ? line * side + along : along * side + line - side;
    int a = groups[cell], b = groups[cell + (line < side ? 1 : side)];
    for (int i = 0; i < side * side; i++)
        if (groups[i] == a || groups[i] == b)
            groups[i] = a < b ? a : b;
}

/* '_' and a to y are 0 to 25 open edges and then a wall, and z is 25 with none. One more wall ends the list. */
static bool read_walls(nonet_reader *reader, struct nn_span text, int side, int *groups) {
    int edges = 2 * side * (side - 1), edge = 0;
    for (int cell = 0; cell < side * side; cell++)
        groups[cell] = cell;
    for (struct nn_span rest = text; !nn_is_empty(rest);) {
        struct nn_span item = rest;
        char c = nn_take(&rest);
        int open = c == '_' ? 0 : c == 'z' ? 25 : c - 'a' + 1;
        if ((c != '_' && (c < 'a' || c > 'z')) || edge + open > edges) {
            nn_reject(reader, item, NONET_ESYNTAX, "found '%.*s', which does not fit the walls of this Solo ID",
                      NN_QUOTED(nn_up_to(item, rest.at)));
            return false;
        }
        while (open--)
            join_across(groups, side, edge++);
        edge += c != 'z';
    }
    if (edge <= edges)
        nn_reject(reader, text, NONET_ESYNTAX, "this Solo ID is cut short: it has %d of its %d edges", edge,
                  edges);
    return edge > edges;
}

static void draft_group(struct nn_clue_draft *draft, const int *groups, int first, int side) {
    nn_clear_draft(draft);
    for (int cell = first; cell < side * side; cell++)
        if (groups[cell] == first)
            nn_draft_cell(draft, cell);
}

static bool read_regions(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span text) {
    int groups[NONET_MAX_CELLS] = {0}, side = puzzle->geometry.digits;
    struct nn_clue_draft draft;
    if (!read_walls(reader, text, side, groups))
        return false;
    for (int first = 0, region = 0; first < side * side; region += groups[first] == first, first++) {
        draft_group(&draft, groups, first, side);
        if (draft.cell_count && draft.cell_count != (size_t)side) {
            nn_reject(reader, text, NONET_ESYNTAX, "the region of %s has %zu cells; expected %d",
                      nn_name_cell(&puzzle->geometry, first).text, draft.cell_count, side);
            return false;
        }
        for (size_t i = 0; i < draft.cell_count; i++)
            puzzle->cells[draft.cells[i]].region = (uint8_t)region;
    }
    return !nn_settle_regions(puzzle, NULL);
}

static bool read_cages(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span *parts) {
    int groups[NONET_MAX_CELLS] = {0}, sums[NONET_MAX_CELLS] = {0}, side = puzzle->geometry.digits;
    struct nn_span walls = take_part(parts), text = take_part(parts);
    return read_walls(reader, walls, side, groups) &&
           read_numbers(reader, text, side, side * (side + 1) / 2, sums) &&
           nn_map_cages(reader, text, puzzle, groups, sums);
}

static bool fill_solo(nonet_reader *reader, nonet_puzzle *puzzle, const struct solo *solo) {
    int givens[NONET_MAX_CELLS] = {0};
    struct nn_span parts = solo->cells;
    if (!read_numbers(reader, take_part(&parts), puzzle->geometry.digits, puzzle->geometry.digits, givens))
        return false;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].given = (uint8_t)givens[cell];
    if ((nn_find(solo->flags, "j") && !read_regions(reader, puzzle, take_part(&parts))) ||
        (nn_find(solo->flags, "x") && !nn_add_named_rule(reader, puzzle, solo->flags, "diagonal")) ||
        (nn_find(solo->flags, "k") && !read_cages(reader, puzzle, &parts)))
        return false;
    if (!nn_is_empty(parts))
        nn_reject(reader, parts, NONET_ESYNTAX,
                  "found a part of this Solo ID that needs a 'j' or 'k' before ':'");
    return nn_is_empty(parts);
}

static void read_id(nonet_reader *reader, struct nn_span line, const struct solo *solo) {
    int columns = solo->columns ? solo->columns : 1;
    if (solo->lacks_colon) {
        nn_reject(reader, solo->cells, NONET_ESYNTAX,
                  "this Solo ID is damaged; expected a ':' before its cells");
    } else if (solo->is_seed) {
        nn_reject(reader, line, NONET_EUNSUPPORTED,
                  "found a random seed of Solo; only its game ID holds the puzzle");
    } else if (solo->rows > NONET_MAX_SIZE / columns || solo->rows * columns < NONET_MIN_SIZE) {
        nn_reject(reader, line, NONET_ELIMIT, "found %dx%d boxes; a grid is from 4x4 to the limit of 25x25",
                  solo->rows, columns);
    } else {
        nonet_puzzle *puzzle = nn_new_puzzle(reader, line, solo->rows * columns, solo->columns);
        nn_deliver_if(reader, puzzle, puzzle && fill_solo(reader, puzzle, solo));
    }
}

/* The ID may be the end of a link. */
static struct nn_span find_id(struct nn_span text) {
    static const char page[] = "solo.html#";
    const char *at = nn_length(text) && !nn_is_digit(*text.at) && nn_find_link(text).at == text.at
                         ? nn_find(text, page)
                         : NULL;
    return at ? nn_from(text, at + sizeof page - 1) : text;
}

static bool detect_solo(struct nn_span text, bool is_alone) {
    (void)is_alone;
    return parse_solo(find_id(text), &(struct solo){0});
}

static void read_solo(nonet_reader *reader, struct nn_span text) {
    struct nn_span id = find_id(text);
    struct solo solo;
    if (parse_solo(id, &solo))
        read_id(reader, id, &solo);
}

const struct nn_format nn_solo_format = {
    .name = "solo",
    .summary = "A game ID of Simon Tatham's Solo",
    .holds = NN_VARIANTS,
    .code = {detect_solo, read_solo},
};
