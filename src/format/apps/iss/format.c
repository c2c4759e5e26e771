/* The text of Interactive Sudoku Solver in a file. A puzzle may take many lines, with comments and empty lines
 * among them, and nothing marks its end. So the next one starts at a line that gives the grid anew. */
#include "format/apps/iss/item.h"
#include "format/apps/iss/read.h"
#include "format/input.h"
#include "format/numbers.h"

enum { FEWEST_GIVENS = 17 }; /* Of a classic puzzle. */
enum { MANY_CELLS = 17 };    /* A killer's cages hardly ever overlap in so many. */

/* What some lines say of the grid. */
struct claims {
    bool has_shape, has_all_givens;
    bool has_group; /* Its items may be alternatives, which claim nothing. */
    uint8_t givens[NONET_MAX_CELLS];
    bool is_caged[NONET_MAX_CELLS];
    int caged_again; /* The cells that a line has put in a cage, though an earlier one had. */
};

struct iss {
    struct nn_text text;
    uint64_t first_line, last_line, column;
    struct claims claims;
};

static nonet_status detect_iss(const nonet_reader *reader, const void *state, struct nn_span text,
                               size_t *start) {
    (void)state;
    const char *at = text.at;
    while (at < text.end && at < text.at + 64 && *at == ' ')
        at++;
    *start = (size_t)(at - text.at);
    text.at = at;
    return nn_opens_iss(text, reader->input->finished);
}

/* An index for the arrays of the claims, or NN_NO_CELL. */
static int index_of(struct nn_span name) {
    nonet_place place = nn_iss_place(name);
    bool is_known = (unsigned)place.row < NONET_MAX_SIZE && (unsigned)place.column < NONET_MAX_SIZE;
    return is_known ? place.row * NONET_MAX_SIZE + place.column : NN_NO_CELL;
}

/* Returns their number. */
static int claim_givens(struct claims *claims, struct nn_iss_item *item) {
    int count = 0;
    while (!nn_is_empty(item->arguments)) {
        struct nn_span digits = nn_take_iss_argument(item);
        int cell = index_of(nn_take_until(&digits, "_")), digit = nn_whole_number(nn_trim(digits, NN_SPACES));
        if (digit >= 0 && cell != NN_NO_CELL) {
            claims->givens[cell] = (uint8_t)digit;
            count++;
        }
    }
    return count;
}

/* A cage without a sum is only a further region, and those overlap freely. */
static void claim_cage(struct claims *claims, struct nn_iss_item *item) {
    if (nn_whole_number(nn_take_iss_argument(item)) <= 0)
        return;
    while (!nn_is_empty(item->arguments)) {
        int cell = index_of(nn_trim(nn_take_iss_argument(item), NN_SPACES));
        if (cell != NN_NO_CELL)
            claims->is_caged[cell] = true;
    }
}

static struct claims claims_of(struct nn_span line) {
    struct claims claims = {0};
    struct nn_iss_item item;
    int count = 0;
    while (nn_take_iss_item(&line, &item)) {
        claims.has_shape |= nn_is_one_of(item.type, "shape");
        claims.has_group |= nn_is_one_of(item.type, "or replicate");
        if (nn_is_empty(item.type))
            count += claim_givens(&claims, &item);
        else if (nn_is_one_of(item.type, "cage"))
            claim_cage(&claims, &item);
    }
    claims.has_all_givens = count >= FEWEST_GIVENS;
    return claims;
}

/* Adds the claims if they can be about the same puzzle, and returns whether they can. */
static bool add_claims(struct claims *known, struct claims more) {
    bool clash = (known->has_shape && more.has_shape) || (known->has_all_givens && more.has_all_givens);
    more.has_shape |= known->has_shape;
    more.has_all_givens |= known->has_all_givens;
    more.has_group |= known->has_group;
    for (int cell = 0; cell < NONET_MAX_CELLS; cell++) {
        clash |= known->givens[cell] && more.givens[cell] && known->givens[cell] != more.givens[cell];
        more.givens[cell] = more.givens[cell] ? more.givens[cell] : known->givens[cell];
        more.caged_again += known->is_caged[cell] && more.is_caged[cell];
        more.is_caged[cell] |= known->is_caged[cell];
    }
    clash |= more.caged_again >= MANY_CELLS && !known->has_shape;
    if (clash && !more.has_group)
        return false;
    more.caged_again += known->caged_again;
    *known = more;
    return true;
}

/* False if the line is no part of this puzzle. */
static bool add_line(struct iss *iss, struct nn_span line) {
    line = nn_trim(line, NN_SPACES);
    if (nn_is_empty(line) || *line.at == '#')
        return true;
    bool starts_item = nn_opens_iss(line, true) == NONET_OK;
    if (!iss->first_line) {
        iss->first_line = iss->last_line = line.line;
        iss->column = line.column;
        iss->claims = claims_of(line);
    } else if (starts_item ? !add_claims(&iss->claims, claims_of(line))
                           : !nn_find(line, "~") || nn_find(line, "/")) {
        return false;
    }
    for (; starts_item && iss->last_line < line.line; iss->last_line++)
        nn_put_char(&iss->text, '\n');
    for (const char *at = line.at; at < line.end; at++)
        if (!nn_is_in(*at, NN_SPACES))
            nn_put_char(&iss->text, *at);
    return true;
}

/* Killers that have a line for each cage run into each other, with nothing to show where. */
static void read_puzzle(nonet_reader *reader, const struct iss *iss) {
    struct nn_span text = {iss->text.bytes, iss->text.bytes + iss->text.length, iss->first_line, iss->column};
    reader->start_line = iss->first_line;
    if (iss->claims.caged_again >= MANY_CELLS && !iss->claims.has_shape && !iss->claims.has_group)
        nn_reject(reader, text, NONET_ESYNTAX,
                  "found cages on top of each other, as of several killers; start each puzzle with .Shape~9x9");
    else
        nn_read_iss(reader, text);
}

/* It takes a line at a time, and leaves in the input the first that is not its own. */
static nonet_status read_iss(nonet_reader *reader, void *state) {
    struct iss *iss = state;
    struct nn_input after = *reader->input;
    struct nn_span line = nn_unread(&after);
    nonet_status status = !nn_is_empty(line) ? nn_next_line(&after, &line)
                          : after.finished   ? NONET_END
                                             : NONET_MORE;
    if (status == NONET_MORE) {
        reader->input->searched = after.searched;
        return NONET_MORE;
    }
    if (status == NONET_ELIMIT || iss->text.length > NN_LINE_LIMIT) {
        nn_give_up(reader, line, "this text of ISS is past the limit of 1 MiB");
        return NONET_END;
    }
    if (status == NONET_OK && add_line(iss, line)) {
        *reader->input = after;
        reader->out_of_memory |= iss->text.out_of_memory;
        return NONET_OK;
    }
    read_puzzle(reader, iss);
    iss->text.length = iss->first_line = 0;
    return NONET_END;
}

static void free_iss(void *state) { nn_text_free(&((struct iss *)state)->text); }

const struct nn_format nn_iss_format = {
    .name = "iss",
    .summary = "The text of Interactive Sudoku Solver",
    .holds = NN_VARIANTS,
    .document = {detect_iss, read_iss, sizeof(struct iss), .free_state = free_iss},
};
