/* An f-puzzles object as a whole: its grid, its words, and the keys that are not known. */
#include "format/apps/fpuzzles/read.h"
#include "base/array.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/apps/fpuzzles/drawings.h"
#include "format/apps/fpuzzles/kept.h"
#include "format/apps/fpuzzles/read_clues.h"
#include "format/apps/fpuzzles/ruleset.h"
#include "format/json/grid.h"
#include "format/prose/account.h"
#include "format/solution.h"

#include <string.h>

/* ---- Cells ---- */

static bool read_digit(const struct nn_json_reading *in, const struct nn_value *value, int *digit) {
    *digit = nn_number_of(value);
    return (*digit >= 1 && *digit <= in->puzzle->geometry.digits) ||
           nn_unexpected(in, value, "a digit from 1 to %d", in->puzzle->geometry.digits);
}

static bool read_marks(const struct nn_json_reading *in, const struct nn_value *cell, const char *key,
                       nn_digits *marks) {
    const struct nn_value *list = nn_filled_member(cell, key);
    int digit;
    if (list && !nn_expect(in, list, NN_ARRAY))
        return false;
    NN_FOR_EACH(mark, list) {
        if (!read_digit(in, mark, &digit))
            return false;
        *marks |= nn_digit(digit);
    }
    return true;
}

static bool read_region(const struct nn_json_reading *in, const struct nn_value *value, struct nn_cell *cell) {
    int region = nn_number_of(value);
    if (nn_is_word(value, "null"))
        region = NONET_NO_REGION;
    else if (region < 0 || region >= in->puzzle->geometry.digits)
        return nn_unexpected(in, value, "a region from 0 to %d, or null", in->puzzle->geometry.digits - 1);
    cell->region = (uint8_t)region;
    return true;
}

static bool read_cell(const struct nn_json_reading *in, const struct nn_value *object, int number) {
    struct nn_cell *cell = &in->puzzle->cells[number];
    if (!nn_expect(in, object, NN_OBJECT))
        return false;
    const struct nn_value *value = nn_filled_member(object, "value");
    const struct nn_value *region = nn_member(object, "region");
    int digit = 0;
    nn_digits allowed = 0;
    if ((value && nn_number_of(value) && !read_digit(in, value, &digit)) ||
        (region && !read_region(in, region, cell)) || !read_marks(in, object, "givenpencilmarks", &allowed) ||
        !read_marks(in, object, "centerpencilmarks", &cell->notes) ||
        !read_marks(in, object, "cornerpencilmarks", &cell->notes))
        return false;
    *(nn_filled_member(object, "given") ? &cell->given : &cell->entry) = (uint8_t)digit;
    if (digit)
        cell->notes = 0;
    if (!allowed || cell->given)
        return true;
    struct nn_clue_draft draft;
    nn_clear_draft(&draft);
    nn_draft_cell(&draft, number);
    for (; allowed; allowed &= allowed - 1)
        nn_draft_value(&draft, nn_lowest_digit(allowed));
    return nn_add_clue_at(in, object, nn_listed_digits.name, &draft);
}

static bool has_length(const struct nn_json_reading *in, const struct nn_value *list, const char *of_what) {
    if (!nn_expect(in, list, NN_ARRAY))
        return false;
    int count = list->count;
    return count == in->puzzle->geometry.digits ||
           nn_fault(in, list, NONET_ESYNTAX, "found %d %s; the size is %d", count, of_what,
                    in->puzzle->geometry.digits);
}

static bool read_grid(const struct nn_json_reading *in, const struct nn_value *grid) {
    int number = 0;
    if (!has_length(in, grid, "rows"))
        return false;
    NN_FOR_EACH(row, grid) {
        if (!has_length(in, row, "cells in this row"))
            return false;
        NN_FOR_EACH(cell, row)
            if (!read_cell(in, cell, number++))
                return false;
    }
    nonet_error error;
    return nn_accept_at(in, grid, nn_settle_regions(in->puzzle, &error), &error);
}

/* ---- Words ---- */

#define TITLE_KEYS "title name"
#define AUTHOR_KEYS "author authors"
#define RULES_KEYS "ruleset rules"
#define WORD_KEYS TITLE_KEYS " " AUTHOR_KEYS " " RULES_KEYS

/* A text, or a list of them. */
static bool is_words(const struct nn_value *value) {
    NN_FOR_ALL(part, value)
        if (part->type == NN_OBJECT)
            return false;
    return true;
}

static void add_words(struct nn_text *text, const char *separator, struct nn_span words) {
    if (nn_is_empty(words) ||
        (text->length == nn_length(words) && !memcmp(text->bytes, words.at, text->length)))
        return;
    nn_put(text, text->length ? separator : "");
    nn_put_bytes(text, words.at, nn_length(words));
}

static void add_members(struct nn_text *text, const char *separator, const struct nn_value *object,
                        const char *keys) {
    NN_FOR_EACH_KEY(key, object)
        if (nn_is_word(key, keys) && nn_is_filled(key + 1) && is_words(key + 1))
            NN_FOR_ALL(part, key + 1)
                if (part->type != NN_ARRAY)
                    add_words(text, separator, nn_text_of(part));
}

/* SudokuPad also takes words from "metadata" and from cages. None is passed over, as it could hold a rule. */
static void read_words(const struct nn_json_reading *in, const struct nn_value *object, nonet_text_kind kind,
                       const char *keys) {
    const char *separator = kind == NONET_RULES_TEXT ? "\n" : ", ";
    struct nn_text text = {0};
    struct nn_span remark;
    add_members(&text, separator, object, keys);
    add_members(&text, separator, nn_member(object, "metadata meta"), keys);
    NN_FOR_EACH(cage, nn_member(object, "cage"))
        if (nn_is_one_of(nn_remark_in(cage, &remark), keys))
            add_words(&text, separator, remark);
    if (text.out_of_memory)
        in->reader->out_of_memory = true;
    else if (text.length)
        in->reader->out_of_memory |= kind == NONET_RULES_TEXT
                                         ? nn_read_ruleset(in->puzzle, nn_span_of(text.bytes, text.length))
                                         : nn_set_text(in->puzzle, kind, text.bytes, text.length);
    nn_text_free(&text);
}

static void read_remarks(const struct nn_json_reading *in, const struct nn_value *object) {
    const struct nn_value *remarks[] = {nn_member(object, "description"), nn_member(object, "comment")};
    for (size_t i = 0; i < COUNT_OF(remarks); i++)
        if (nn_has_type(remarks[i], NN_STRING) && nn_account_for(in->puzzle, nn_text_of(remarks[i])))
            in->reader->out_of_memory = true;
}

/* The first that has the right size counts. */
static void try_solution(const struct nn_json_reading *in, const struct nn_value *solution) {
    uint8_t digits[NONET_MAX_CELLS];
    if (!solution || nn_stored_solution(in->puzzle))
        return;
    nn_list_cells(solution, in->reader->row);
    if (nn_digits_of(in->reader->row, in->puzzle, digits))
        nn_keep_solution(in->reader, in->puzzle, nn_text_of(solution), digits);
}

static void read_solution(const struct nn_json_reading *in, const struct nn_value *object) {
    struct nn_span digits;
    try_solution(in, nn_filled_member(object, "solution"));
    try_solution(in, nn_filled_member(nn_member(object, "metadata meta"), "solution"));
    NN_FOR_EACH(cage, nn_member(object, "cage"))
        if (nn_is_one_of(nn_remark_in(cage, &digits), "solution")) {
            struct nn_value text = *nn_member(cage, "value");
            text.bytes = digits.at;
            text.length = (uint32_t)nn_length(digits);
            try_solution(in, &text);
        }
}

/* ---- The other members ---- */

static const char harmless_keys[] =
    "highlightconflicts disabledlogic truecandidatesoptions source url id date "
    "version difficulty tags description comment copyright license successmessage "
    "msgcorrect msgincorrect fogofwar foglight solution";

static bool is_read(const struct nn_json_reading *in, const struct nn_value *key) {
    return !nn_is_filled(key + 1) || (nn_is_word(key, WORD_KEYS) && is_words(key + 1)) ||
           (nn_is_word(key, "solution") && nn_stored_solution(in->puzzle));
}

/* Among its remarks, SudokuPad keeps switches such as "antiknight" and "norowcol". */
static bool sort_metadata(void *context, const struct nn_value *key) {
    const struct nn_json_reading *in = context;
    if (is_read(in, key))
        return false;
    bool is_switch = nn_is_word(key + 1, "true");
    bool is_remark = !nn_is_container(key + 1) && !is_switch && !nn_suggests_rule(nn_text_of(key));
    bool is_repeated = is_switch && nn_has_rule(in->puzzle, nn_letters_of(nn_text_of(key)).text);
    if (!is_remark && !is_repeated && !nn_is_word(key, harmless_keys))
        nn_mark_unread(in, NONET_UNREAD_KEY, true, "the \"metadata\" key", key);
    return true;
}

static void read_other_keys(const struct nn_json_reading *in, const struct nn_value *object) {
    NN_FOR_EACH_KEY(key, object) {
        if (is_read(in, key) || nn_is_word(key, "size grid") || nn_is_rule_key(nn_text_of(key)) ||
            (nn_is_word(key, NN_DRAWING_KEYS) && key[1].type == NN_ARRAY))
            continue;
        bool is_metadata = nn_is_word(key, "metadata meta") && key[1].type != NN_ARRAY;
        nn_keep_for_writing(in, key, NN_NO_CELL, is_metadata ? sort_metadata : NULL, (void *)in);
        if (!is_metadata && !nn_is_word(key, harmless_keys))
            nn_mark_unread(in, NONET_UNREAD_KEY, true, "the key", key);
    }
}

void nn_read_fpuzzles(nonet_reader *reader, const struct nn_value *object) {
    struct nn_json_reading in = {reader, NULL};
    const struct nn_value *grid = nn_member(object, "grid");
    const struct nn_value *stated = nn_member(object, "size");
    int digits = stated ? nn_number_of(stated) : grid->count;
    if (digits < NONET_MIN_SIZE || digits > NONET_MAX_SIZE) {
        nn_fault(&in, stated ? stated : grid, digits > 0 ? NONET_ELIMIT : NONET_ESYNTAX,
                 "found no usable size; a grid is from 4x4 to the limit of 25x25");
        return;
    }
    in.puzzle = nn_new_puzzle(reader, nn_text_of(object), digits, 0);
    if (!in.puzzle || !read_grid(&in, grid) || !nn_read_rule_keys(&in, object)) {
        nonet_puzzle_free(in.puzzle);
        return;
    }
    read_words(&in, object, NONET_TITLE, TITLE_KEYS);
    read_words(&in, object, NONET_AUTHOR, AUTHOR_KEYS);
    read_words(&in, object, NONET_RULES_TEXT, RULES_KEYS);
    read_remarks(&in, object);
    read_solution(&in, object);
    read_other_keys(&in, object);
    nn_read_drawings(&in, object);
    nn_read_cell_colours(&in, grid);
    if (reader->out_of_memory) /* What is unread may not have been marked. */
        nonet_puzzle_free(in.puzzle);
    else
        nn_deliver(reader, in.puzzle);
}
