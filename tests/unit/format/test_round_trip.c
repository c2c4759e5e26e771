/* Whatever nonet writes, it reads back the same; what a format would lose, it refuses. */
#include "support/support.h"

#include "base/array.h"
#include "base/random.h"
#include "core/extras.h"
#include "core/peers.h"
#include "core/rules/rule.h"
#include "core/verify.h"
#include "format/formats.h"
#include "format/loss.h"
#include "format/write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Words that a format might take for its own syntax, a solution that may be wrong, and things unread. */
static void add_random_extras(uint64_t *seed, nonet_puzzle *puzzle, uint8_t *digits) {
    if (nn_random_below(seed, 2)) {
        assert_ok(nonet_puzzle_set_text(puzzle, NONET_TITLE, "R\xc3\xa4tsel <b>\"1\" & \\ \xf0\x9f\xa7\xa9"));
        assert_ok(nonet_puzzle_set_text(puzzle, NONET_AUTHOR, "A,\nB"));
    }
    if (nn_random_below(seed, 2)) {
        digits[0] = nn_random_below(seed, 2) ? digits[0] : digits[1];
        assert_ok(nn_store_solution(puzzle, digits));
    }
    if (!nn_random_below(seed, 3))
        assert_ok(nn_add_unread(puzzle, (nonet_unread_kind)nn_random_below(seed, NONET_UNREAD_DIGIT),
                                nn_random_below(seed, 2), "Each clone is alike."));
}

/* From empty to full, and with rules, a jigsaw, entries, marks, notes or extras now and then. */
static nonet_puzzle *random_position(uint64_t *seed, int box_rows, int box_columns) {
    static const char *const rules[] = {"diagonal", "disjoint", "antiknight", "antiking", "nonconsecutive"};
    static const int percents[] = {0, 20, 35, 60, 100};
    uint8_t digits[NONET_MAX_CELLS];
    random_grid(seed, box_rows, box_columns, digits);
    nonet_puzzle *puzzle = empty_puzzle(box_rows, box_columns);
    int percent = percents[nn_random_below(seed, COUNT_OF(percents))],
        play = percent ? nn_random_below(seed, 8) : 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        struct nn_cell *at = &puzzle->cells[cell];
        nn_digits some = (nn_digits)nn_random(seed) & nn_all_digits(puzzle->geometry.digits);
        if (nn_random_below(seed, 100) < percent)
            at->given = digits[cell];
        else if (play & 1 && !nn_random_below(seed, 4))
            at->entry = digits[nn_random_below(seed, 8) ? cell : 0];
        else if (play & 2 && nn_random_below(seed, 2))
            at->candidates =
                some | nn_digit(digits[cell]) | nn_digit(digits[cell] % puzzle->geometry.digits + 1);
        else if (play & 4)
            at->notes = some;
    }
    while (!nn_random_below(seed, 4))
        add_rule(puzzle, rules[nn_random_below(seed, COUNT_OF(rules))]);
    if (!nn_random_below(seed, 6))
        bend_regions(seed, puzzle, digits);
    while (!nn_random_below(seed, 4))
        add_random_clue(seed, puzzle, random_rule(seed), NULL);
    if (!nn_random_below(seed, 3))
        add_random_extras(seed, puzzle, digits);
    return puzzle;
}

/* What a puzzle asks of a solution, whatever the order and the names of its rules. */
struct meaning {
    uint64_t *constraints; /* A hash of each, sorted and without repeats. */
    size_t count;
    nn_digits digits[NONET_MAX_CELLS]; /* What the constraints on one cell leave to it. */
    nn_digits seen[NONET_MAX_CELLS];
};

static uint64_t mix(uint64_t number) { return nn_random(&number); }

static uint64_t hash_constraint(const struct nn_model *model, size_t index) {
    const struct nn_constraint *constraint = &model->constraints[index];
    size_t end = index + 1 < model->count ? constraint[1].cells : model->pool_used;
    uint64_t hash = constraint->kind;
    for (size_t i = constraint->cells; i < end; i++) /* The cells of a unit have no order. */
        hash = (constraint->kind == NN_DISTINCT ? hash : mix(hash)) + mix((uint64_t)model->pool[i]);
    return hash;
}

static int compare_hashes(const void *a, const void *b) { return memcmp(a, b, sizeof(uint64_t)); }

static struct meaning meaning_of(const nonet_puzzle *puzzle) {
    struct nn_model model;
    assert_ok(nn_model_build(puzzle, &model));
    struct meaning meaning = {.constraints = calloc(model.count, sizeof(uint64_t))};
    memset(meaning.digits, 0xff, sizeof meaning.digits);
    size_t count = 0;
    for (size_t i = 0; i < model.count; i++) {
        const struct nn_constraint *constraint = &model.constraints[i];
        if (constraint->kind == NN_DIGITS)
            meaning.digits[*nn_cells_of(&model, constraint)] &= (nn_digits)*nn_data_of(&model, constraint);
        else
            meaning.constraints[count++] = hash_constraint(&model, i);
    }
    qsort(meaning.constraints, count, sizeof(uint64_t), compare_hashes);
    for (size_t i = 0; i < count; i++)
        if (!i || meaning.constraints[i] != meaning.constraints[meaning.count - 1])
            meaning.constraints[meaning.count++] = meaning.constraints[i];
    uint8_t placed[NONET_MAX_CELLS];
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        placed[cell] = (uint8_t)nn_placed(puzzle, cell);
    nn_find_seen(&model, placed, meaning.seen);
    nn_model_free(&model);
    return meaning;
}

static bool has_wrong_solution(const nonet_puzzle *puzzle) {
    nonet_puzzle *bare;
    assert_ok(nonet_puzzle_copy(puzzle, &bare));
    for (int cell = 0; cell < nn_cell_count(bare); cell++)
        nn_reset_cell(bare, cell, bare->cells[cell].given);
    bool is_wrong = nn_stored_solution(puzzle) && !is_solution(bare, nn_stored_solution(puzzle));
    /* The quick proof must agree with the referee. */
    assert_false(is_wrong && nn_plainly_solves(puzzle, nn_stored_solution(puzzle)));
    nonet_puzzle_free(bare);
    return is_wrong;
}

static bool same_text(const nonet_puzzle *a, const nonet_puzzle *b, nonet_text_kind kind) {
    const char *first = nonet_puzzle_text(a, kind), *second = nonet_puzzle_text(b, kind);
    return first && second ? !strcmp(first, second) : first == second;
}

/* All that a verdict depends on, and the rest where the format has a place for it. */
static bool same_extras(const nonet_puzzle *a, const nonet_puzzle *b, const struct nn_format *format) {
    const nonet_unread *before = nn_gravest_unread(a), *after = nn_gravest_unread(b);
    if (!before != !after || (before && before->looks_like_rule && !after->looks_like_rule) ||
        (has_wrong_solution(a) && !nn_stored_solution(b)))
        return false;
    if (nn_stored_solution(b) &&
        memcmp(nn_stored_solution(a), nn_stored_solution(b), (size_t)nn_cell_count(a)) != 0)
        return false;
    bool keeps_all = format->holds & NN_UNREAD || !strcmp(format->name, "ipuz");
    return !keeps_all || (same_text(a, b, NONET_TITLE) && same_text(a, b, NONET_AUTHOR) &&
                          !nn_stored_solution(a) == !nn_stored_solution(b));
}

static bool same_puzzle(const nonet_puzzle *a, const nonet_puzzle *b) {
    struct meaning first = meaning_of(a), second = meaning_of(b);
    bool same = a->geometry.digits == b->geometry.digits &&
                (a->geometry.box_rows == b->geometry.box_rows || nn_has_jigsaw_regions(a)) &&
                first.count == second.count &&
                !memcmp(first.constraints, second.constraints, first.count * sizeof(uint64_t));
    for (int cell = 0; same && cell < nn_cell_count(a); cell++) {
        /* Candidates that a placed digit strikes anyway make no difference. */
        nn_digits unseen = nn_placed(a, cell) ? ~0U : ~first.seen[cell];
        const struct nn_cell *before = &a->cells[cell], *after = &b->cells[cell];
        same = before->given == after->given && before->entry == after->entry &&
               before->notes == after->notes &&
               (nn_allowed(a, cell) & first.digits[cell] & unseen) ==
                   (nn_allowed(b, cell) & second.digits[cell] & unseen);
    }
    free(first.constraints);
    free(second.constraints);
    return same;
}

static void check_read_back(const struct nn_format *format, const char *from, const struct nn_text *text,
                            nonet_puzzle *const *puzzles, int count) {
    nonet_reader *reader;
    assert_ok(nonet_reader_new(&NONET_READ_OPTIONS(.format = from), &reader, NULL));
    assert_ok(nonet_reader_feed(reader, text->bytes, text->length));
    nonet_reader_finish(reader);
    nonet_puzzle *read;
    for (int i = 0; i < count; i++) {
        nonet_error error = {0};
        if (nonet_reader_next(reader, &read, &error) || !same_puzzle(puzzles[i], read) ||
            !same_extras(puzzles[i], read, format)) {
            fwrite(text->bytes, 1, text->length, stderr);
            fail_msg("%s, puzzle %d: %s", format->name, i + 1, read ? "it has changed" : error.message);
        }
        if (nonet_reader_warning(reader, 0) && !has_wrong_solution(read))
            fail_msg("%s: %s\n%.*s", format->name, nonet_reader_warning(reader, 0)->message, (int)text->length,
                     text->bytes);
        nonet_puzzle_free(read);
    }
    assert_int_equal(nonet_reader_next(reader, &read, NULL), NONET_END);
    nonet_reader_free(reader);
}

/* Returns how many puzzles the format took. */
static int check_file(uint64_t *seed, const struct nn_format *format, int box_rows, int box_columns) {
    nonet_puzzle *puzzles[4];
    struct nn_text text = {0};
    int count = 0;
    nn_put(&text, format->header);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        size_t length = text.length;
        nn_put(&text, count ? format->separator : "");
        puzzles[count] = random_position(seed, box_rows, box_columns);
        if (!nn_write(&text, format, puzzles[count], false, NULL)) {
            count++;
        } else {
            nonet_puzzle_free(puzzles[count]);
            text.length = length;
        }
    }
    nn_put(&text, format->footer);
    if (count) {
        check_read_back(format, NULL, &text, puzzles, count);
        check_read_back(format, format->name, &text, puzzles, count);
    }
    for (int i = 0; i < count; i++)
        nonet_puzzle_free(puzzles[i]);
    nn_text_free(&text);
    return count;
}

static void what_is_written_is_read_back(void **state) {
    (void)state;
    static const int boxes[][2] = {{3, 3}, {3, 3}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {2, 5},
                                   {3, 4}, {6, 2}, {4, 4}, {2, 8}, {4, 6}, {5, 5}, {1, 5}, {7, 1}};
    uint64_t seed = 1;
    const struct nn_format *format;
    for (size_t i = 0; (format = nn_format_at(i)); i++) {
        int count = 0;
        bool both_ways = format->write && nn_can_read(format);
        for (size_t round = 0; both_ways && round < 6 * COUNT_OF(boxes); round++)
            count +=
                check_file(&seed, format, boxes[round % COUNT_OF(boxes)][0], boxes[round % COUNT_OF(boxes)][1]);
        assert_true(count || !both_ways);
    }
}

/* A few givens and entries from a narrow range of digits, such as only letters, in any symbols that a reader
 * gives. */
static nonet_puzzle *sparse_position(uint64_t *seed, int box_rows, int box_columns) {
    static const char *const symbols[] = {NONET_STANDARD_SYMBOLS, "123456789abcdefghijklmnop",
                                          "ABCDEFGHIJKLMNOPQRSTUVWXY", "0123456789ABCDEFGHIJKLMNO"};
    uint8_t digits[NONET_MAX_CELLS];
    random_grid(seed, box_rows, box_columns, digits);
    nonet_puzzle *puzzle = empty_puzzle(box_rows, box_columns);
    int size = puzzle->geometry.digits, low = nn_random_below(seed, 3) ? 1 + nn_random_below(seed, size) : 1;
    int high = low + nn_random_below(seed, size + 1 - low), one_in = 1 + nn_random_below(seed, 2 * size);
    memcpy(puzzle->symbols, symbols[nn_random_below(seed, size > 9 ? 4 : 3)], (size_t)size);
    bool is_played = nn_random_below(seed, 2);
    for (int cell = 0; cell < size * size; cell++)
        if (digits[cell] >= low && digits[cell] <= high && !nn_random_below(seed, one_in))
            *(!is_played || nn_random_below(seed, 5) ? &puzzle->cells[cell].given
                                                     : &puzzle->cells[cell].entry) = digits[cell];
    return puzzle;
}

static void sparse_grids_are_read_back_in_any_symbols(void **state) {
    (void)state;
    static const int boxes[][2] = {{2, 2}, {2, 3}, {2, 4}, {3, 3}, {2, 5}, {3, 4},
                                   {3, 5}, {4, 4}, {4, 5}, {4, 6}, {5, 5}};
    uint64_t seed = 3;
    for (size_t round = 0; round < 40 * COUNT_OF(boxes); round++) {
        const int *box = boxes[round % COUNT_OF(boxes)];
        nonet_puzzle *puzzle = sparse_position(&seed, box[0], box[1]);
        const struct nn_format *format;
        for (size_t i = 0; (format = nn_format_at(i)); i++) {
            struct nn_text text = {0};
            if (!format->write || !nn_can_read(format) || nn_check_fit(format, puzzle, NULL) ||
                nn_check_loss(format, puzzle, NULL))
                continue;
            assert_ok(nonet_write(puzzle, &NONET_WRITE_OPTIONS(.format = format->name), &text.bytes,
                                  &text.length, NULL));
            check_read_back(format, NULL, &text, &puzzle, 1);
            free(text.bytes);
        }
        nonet_puzzle_free(puzzle);
    }
}

/* Returns whether the format took the puzzle. */
static bool check_alone(const char *name, nonet_puzzle *puzzle) {
    const struct nn_format *format = nn_find_format(name);
    struct nn_text text = {0};
    bool taken = !nn_write(&text, format, puzzle, false, NULL);
    if (taken)
        check_read_back(format, NULL, &text, &puzzle, 1);
    nn_text_free(&text);
    return taken;
}

static void every_rule_is_read_back(void **state) {
    (void)state;
    static const int boxes[][2] = {{2, 2}, {3, 2}, {3, 3}, {1, 5}};
    uint64_t seed = 2;
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        int links = 0, ipuz = 0;
        for (size_t round = 0; round < 8 * COUNT_OF(boxes); round++) {
            const int *box = boxes[round % COUNT_OF(boxes)];
            nonet_puzzle *puzzle = random_mixture(&seed, box[0], box[1], rule->name, 20);
            assert_true(check_alone("jsonl", puzzle));
            links += check_alone("link", puzzle) && puzzle->clue_count;
            ipuz += check_alone("ipuz", puzzle) && puzzle->clue_count;
            nonet_puzzle_free(puzzle);
        }
        /* Random cells are seldom a diagonal, which a little killer must be in f-puzzles. */
        assert_true(links || !rule->fpuzzles.key || !strcmp(rule->name, "littlekillersum"));
        assert_int_equal(ipuz > 0,
                         strstr("diagonal- diagonal+ windoku extraregion killercage", rule->name) != NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back),
        cmocka_unit_test(sparse_grids_are_read_back_in_any_symbols),
        cmocka_unit_test(every_rule_is_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
