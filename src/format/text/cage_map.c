/* A killer as a map of its cages, with its sums in a list or in a second grid. Either part may come first.
 *
 *     AABB      A = 3   B = 7            3 0 7 0      1 1 2 2
 *     CDDE      C = 7   D = 5            7 5 0 5      3 4 4 5
 *     ...       ...                      ...          ...
 *
 * Row by row these look much like ordinary grids, so the reader looks ahead, and takes nothing until it is
 * sure. An ordinary grid gives itself away within two rows. */
#include "format/input.h"
#include "format/maps.h"
#include "format/text/state.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_LINE = 1024, MOST_IDLE_LINES = 12, LABELS = 1000 };

#define BETWEEN_CELLS " \t,;|"

/* The text that is still to be looked at. */
struct ahead {
    const char *at, *end;
    bool is_all;     /* No more will come. */
    bool needs_more; /* The text ran out, so whatever was concluded is void. */
};

struct square {
    int side;
    bool in_letters; /* Then a value is a character. */
    int values[NONET_MAX_CELLS];
};

struct killer {
    struct square cages, sums;
    bool is_listed;
    int listed[LABELS]; /* The sum for each label, or 0. */
};

/* ---- Lines ---- */

/* CR LF counts as two ends, with an empty line between them. */
static bool take_line(struct ahead *ahead, struct nn_span *line) {
    const char *end = ahead->at;
    while (end < ahead->end && end < ahead->at + LONGEST_LINE && *end != '\n' && *end != '\r')
        end++;
    ahead->needs_more |= end == ahead->end && !ahead->is_all;
    if (ahead->needs_more || ahead->at == ahead->end || end == ahead->at + LONGEST_LINE)
        return false;
    *line = nn_span_of(ahead->at, (size_t)(end - ahead->at));
    ahead->at = end + (end < ahead->end);
    return true;
}

/* Passes over empty lines and rules. */
static bool take_content(struct ahead *ahead, struct nn_span *line) {
    for (int idle = 0; idle < MOST_IDLE_LINES && take_line(ahead, line); idle++)
        if (!nn_is_made_of(*line, BETWEEN_CELLS "-+=*"))
            return true;
    return false;
}

/* ---- Squares. A row is given room for NONET_MAX_SIZE values, and its length is 0 if it is no row. ---- */

static int read_numbers(struct nn_span line, int *values) {
    int count = 0;
    for (const char *at = line.at; at < line.end;) {
        const char *start = at;
        int number = 0;
        while (at < line.end && at < start + 4 && nn_is_digit(*at))
            number = number * 10 + *at++ - '0';
        at += at == start && nn_is_in(*at, "._-");
        if (at > start + 3 || (at < line.end && !nn_is_in(*at, BETWEEN_CELLS)) ||
            (at > start && count == NONET_MAX_SIZE))
            return 0;
        if (at > start)
            values[count++] = number;
        at += at < line.end;
    }
    return count;
}

static int read_letters(struct nn_span line, int *values) {
    int count = 0;
    for (const char *at = line.at; at < line.end; at++) {
        if (nn_is_alnum(*at) && count < NONET_MAX_SIZE)
            values[count++] = (unsigned char)*at;
        else if (!nn_is_in(*at, BETWEEN_CELLS))
            return 0;
    }
    return count;
}

static bool has_letter(const int *values, int count) {
    for (int i = 0; i < count; i++)
        if (nn_is_letter((char)values[i]))
            return true;
    return false;
}

/* What the first rows have that those of a Sudoku have not. */
struct signs {
    int twins;  /* Neighbours that are alike, and not empty. */
    int high;   /* Numbers above the highest digit. */
    int absurd; /* Numbers too high for a sum or a cage, such as pencil marks. */
};

static struct signs signs_in(const struct square *square, int rows) {
    assert(square->side >= NONET_MIN_SIZE);
    struct signs signs = {0};
    for (int cell = 0, side = square->side; cell < rows * side; cell++) {
        int value = square->values[cell];
        bool is_blank = value == (square->in_letters ? '0' : 0) ||
                        (square->in_letters && nn_is_in((char)value, "xXoO") && rows < side);
        signs.twins += !is_blank && cell % side && value == square->values[cell - 1];
        signs.twins += !is_blank && cell >= side && value == square->values[cell - side];
        signs.high += !square->in_letters && value > side;
        signs.absurd += !square->in_letters && value > side * side;
    }
    return signs;
}

static bool take_square(struct ahead *ahead, struct square *square) {
    struct nn_span line;
    if (!take_content(ahead, &line))
        return false;
    int side = read_numbers(line, square->values);
    square->in_letters = side < NONET_MIN_SIZE;
    square->side = side = square->in_letters ? read_letters(line, square->values) : side;
    if (side < NONET_MIN_SIZE || (square->in_letters && !has_letter(square->values, side)))
        return false;
    for (int row = 1; row < side; row++) {
        if (!take_content(ahead, &line) ||
            (square->in_letters ? read_letters : read_numbers)(line, square->values + row * side) != side)
            return false;
        struct signs signs = signs_in(square, row + 1);
        if (signs.absurd || (!signs.twins && !signs.high))
            return false;
    }
    return true;
}

/* A jigsaw's map has only as many labels as a row has cells, and a puzzle's blank fills more than a cage. */
static bool is_map(const struct square *square) {
    int sizes[LABELS] = {0}, labels = 0, side = square->side;
    for (int cell = 0; cell < side * side; cell++) {
        labels += !sizes[square->values[cell]]++;
        if (sizes[square->values[cell]] > side)
            return false;
    }
    /* A cage of n cells that hangs together has at least n - 1 pairs of neighbours. */
    int twins = signs_in(square, side).twins;
    return labels > side + 1 && twins >= side && twins + side / 4 >= side * side - labels;
}

static bool may_be_sums(const struct square *square) {
    return signs_in(square, square->side).high >= square->side / 2;
}

/* ---- Lists of sums, such as "A = 15, B = 13" or "12: 7" ---- */

static bool read_sums(struct nn_span line, bool in_letters, int *listed) {
    for (nn_skip(&line, BETWEEN_CELLS); !nn_is_empty(line); nn_skip(&line, BETWEEN_CELLS)) {
        int label = !in_letters ? nn_take_number(&line) : nn_is_alnum(nn_peek(line)) ? nn_take(&line) : -1;
        const char *after_label = line.at;
        nn_skip(&line, " \t=:,");
        int sum = line.at > after_label ? nn_take_number(&line) : -1;
        if (label < 0 || label >= LABELS || sum < 1 || listed[label])
            return false;
        listed[label] = sum;
    }
    return true;
}

/* The first cell whose cage is not in the list, or NN_NO_CELL. */
static int find_unlisted(const struct killer *killer) {
    for (int cell = 0; cell < killer->cages.side * killer->cages.side; cell++)
        if (!killer->listed[killer->cages.values[cell]])
            return cell;
    return NN_NO_CELL;
}

/* If the map has come, the list ends as soon as it is complete. */
static bool take_list(struct ahead *ahead, struct killer *killer, bool has_map) {
    memset(killer->listed, 0, sizeof killer->listed);
    killer->is_listed = false;
    struct ahead next = *ahead;
    for (struct nn_span line; (!has_map || find_unlisted(killer) != NN_NO_CELL) && take_content(&next, &line) &&
                              read_sums(line, !has_map || killer->cages.in_letters, killer->listed);) {
        killer->is_listed = true;
        *ahead = next;
    }
    ahead->needs_more |= next.needs_more;
    return killer->is_listed;
}

/* ---- Both parts ---- */

/* The sum of all the cages, or -1 if one of them has two. */
static int total_of(const struct square *cages, const struct square *sums) {
    int sum_of[LABELS] = {0}, total = 0;
    for (int cell = 0; cell < cages->side * cages->side; cell++) {
        int *known = &sum_of[cages->values[cell]], sum = sums->values[cell];
        if (sum && *known && sum != *known)
            return -1;
        total += *known ? 0 : sum;
        *known = sum ? sum : *known;
    }
    return total;
}

/* A grid with the sum in every cell of a cage passes for a map too. */
static bool are_swapped(const struct killer *killer) {
    int side = killer->cages.side;
    if (killer->cages.in_letters || !is_map(&killer->sums))
        return false;
    return killer->sums.in_letters || !is_map(&killer->cages) || total_of(&killer->cages, &killer->sums) < 0 ||
           total_of(&killer->sums, &killer->cages) == side * side * (side + 1) / 2;
}

static bool take_second_square(struct ahead *ahead, struct killer *killer) {
    killer->is_listed = false;
    if (!take_square(ahead, &killer->sums) || killer->sums.side != killer->cages.side)
        return false;
    if (are_swapped(killer)) {
        struct square first = killer->cages;
        killer->cages = killer->sums;
        killer->sums = first;
    }
    return is_map(&killer->cages) && may_be_sums(&killer->sums);
}

static bool take_map(struct ahead *ahead, struct killer *killer) {
    return take_square(ahead, &killer->cages) && is_map(&killer->cages);
}

static bool take_sums(struct ahead *ahead, struct killer *killer) {
    struct ahead list = *ahead;
    if (take_second_square(ahead, killer))
        return true;
    list.needs_more = ahead->needs_more;
    *ahead = list;
    return is_map(&killer->cages) && take_list(ahead, killer, true);
}

/* The second part may have a title, such as "Sums:". */
static bool take_second_part(struct ahead *ahead, struct killer *killer,
                             bool (*take)(struct ahead *, struct killer *)) {
    struct ahead titled = *ahead;
    if (take(ahead, killer))
        return true;
    titled.needs_more = ahead->needs_more;
    *ahead = titled;
    struct nn_span title;
    return take_content(ahead, &title) && nn_take_until(&title, "0123456789").end == title.end &&
           take(ahead, killer);
}

static bool starts_list(struct nn_span line) {
    if (nn_lower(nn_take(&line)) != 'a')
        return false;
    nn_skip(&line, " ");
    return nn_is_in(nn_take(&line), "=:");
}

enum outcome { NO_KILLER, ONLY_A_MAP, KILLER };

static enum outcome take_killer(struct ahead *ahead, struct killer *killer) {
    if (starts_list(nn_span_of(ahead->at, (size_t)(ahead->end - ahead->at))))
        return take_list(ahead, killer, false) && take_second_part(ahead, killer, take_map) ? KILLER
                                                                                            : NO_KILLER;
    if (!take_square(ahead, &killer->cages) || !(is_map(&killer->cages) || may_be_sums(&killer->cages)))
        return NO_KILLER;
    const char *after_first = ahead->at;
    bool is_plainly_map = killer->cages.in_letters && killer->cages.side >= 6;
    if (take_second_part(ahead, killer, take_sums))
        return KILLER;
    ahead->at = after_first;
    return is_plainly_map ? ONLY_A_MAP : NO_KILLER;
}

/* ---- The format ---- */

static nonet_status detect_cage_map(const nonet_reader *reader, const void *state, struct nn_span text,
                                    size_t *start) {
    (void)state;
    *start = 0;
    /* Looking ahead from within an ordinary grid would keep it waiting. */
    const struct nn_block *block = &reader->plain->block;
    if (block->count > 2 || (block->count && !block->rows[block->count - 1].like_title))
        return NONET_ESYNTAX;
    /* Nor must an empty line or a rule wait for the next. */
    const char *at = text.at;
    while (at < text.end && at < text.at + LONGEST_LINE && nn_is_in(*at, BETWEEN_CELLS))
        at++;
    if (at < text.end && !nn_is_alnum(*at))
        return NONET_ESYNTAX;
    struct ahead ahead = {text.at, text.end, reader->input->finished, false};
    struct killer killer;
    enum outcome outcome = take_killer(&ahead, &killer);
    if (ahead.needs_more)
        return NONET_MORE;
    /* After some rows, a map without sums may be the end of one grid and the start of the next. */
    return outcome == KILLER || (outcome == ONLY_A_MAP && !block->count) ? NONET_OK : NONET_ESYNTAX;
}

static void deliver_killer(nonet_reader *reader, struct nn_span place, struct killer *killer) {
    int side = killer->cages.side, unlisted = killer->is_listed ? find_unlisted(killer) : NN_NO_CELL;
    if (unlisted != NN_NO_CELL) {
        struct nn_geometry square = nn_one_grid(1, side);
        nn_reject(reader, place, NONET_ESYNTAX, "the cage of %s is not in the list of sums",
                  nn_name_cell(&square, unlisted).text);
        return;
    }
    for (int cell = 0; killer->is_listed && cell < side * side; cell++)
        killer->sums.values[cell] = killer->listed[killer->cages.values[cell]];
    nonet_puzzle *puzzle = nn_new_stated_puzzle(reader, place, side);
    nn_deliver_if(reader, puzzle,
                  puzzle && nn_map_cages(reader, place, puzzle, killer->cages.values, killer->sums.values));
}

static nonet_status read_cage_map(nonet_reader *reader, void *state) {
    (void)state;
    struct nn_span text = nn_unread(reader->input);
    struct ahead ahead = {text.at, text.end, reader->input->finished, false};
    struct killer killer = {0};
    reader->start_line = text.line;
    if (take_killer(&ahead, &killer) == KILLER)
        deliver_killer(reader, text, &killer);
    else
        nn_reject(reader, text, NONET_ESYNTAX,
                  "found a map of cages without their sums; expected a list such as A = 15 after it");
    nn_consume(reader->input, (size_t)(ahead.at - text.at));
    return NONET_END;
}

const struct nn_format nn_cage_map_format = {
    .name = "cagemap",
    .summary = "A killer as a map of its cages, and their sums",
    .holds = NN_CLUES,
    .document = {.detect = detect_cage_map, .read = read_cage_map},
};
