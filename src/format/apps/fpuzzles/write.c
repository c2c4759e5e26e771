/* The object as a whole. What came with the puzzle is written back as it was, and nonet adds only the drawings
 * and sentences that a player would otherwise lack. */
#include "format/apps/fpuzzles/write.h"
#include "base/array.h"
#include "core/marks.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/apps/fpuzzles/draw_clues.h"
#include "format/apps/fpuzzles/drawings.h"
#include "format/apps/fpuzzles/kept.h"
#include "format/apps/fpuzzles/read_clues.h"
#include "format/apps/fpuzzles/ruleset.h"
#include "format/json/copy.h"
#include "format/loss.h"
#include "format/prose/account.h"
#include "format/prose/wording.h"

#include <string.h>

nonet_status nn_check_fpuzzles(const struct nn_format *format, const nonet_puzzle *puzzle, nonet_error *error) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (!nn_fpuzzles_holds(puzzle, &puzzle->clues[i]))
            return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold this use of the %s rule",
                           format->name, nn_rule_title(puzzle->clues[i].rule));
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (!(nn_allowed(puzzle, cell) & nn_marks_of(puzzle, cell))) /* Its marks become the setter's. */
            return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold %s", format->name,
                           nn_placed(puzzle, cell) ? "an entry that is not among its cell's candidates"
                                                   : "a cell without candidates");
    return NONET_OK;
}

static struct nn_span span_of_key(const struct nn_kept_walk *walk) {
    return nn_span_of(walk->member->key, strlen(walk->member->key));
}

/* ---- Cells ---- */

static void write_marks(struct nn_json_writer *json, const char *key, nn_digits marks) {
    struct nn_json_list list = {.json = json, .key = key};
    for (; marks; marks &= marks - 1)
        nn_json_number(nn_extend_list(&list), NULL, nn_lowest_digit(marks));
    nn_end_list(&list);
}

static void write_cell(struct nn_json_writer *json, const nonet_puzzle *puzzle, int cell, int usual_box) {
    const struct nn_cell *at = &puzzle->cells[cell];
    nn_json_begin_object(json, NULL);
    if (nn_placed(puzzle, cell))
        nn_json_number(json, "value", nn_placed(puzzle, cell));
    if (at->given)
        nn_json_bool(json, "given", true);
    if (at->region == NONET_NO_REGION)
        nn_json_string(json, "region", NULL);
    else if (at->region != usual_box)
        nn_json_number(json, "region", at->region);
    write_marks(json, "givenPencilMarks", nn_marks_written(puzzle, cell));
    write_marks(json, "centerPencilMarks", nn_placed(puzzle, cell) ? 0 : at->notes);
    struct nn_kept_walk walk = {.puzzle = puzzle};
    for (const struct nn_value *value; (value = nn_next_kept(&walk, cell, json->text));)
        if (nn_is_one_of(span_of_key(&walk), "c carray"))
            nn_json_copy(json, walk.member->key, value);
    nn_json_end_object(json);
}

static void write_grid(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    int digits = puzzle->geometry.digits, box_rows = nn_default_box_rows(digits);
    struct nn_geometry usual = nn_one_grid(box_rows, digits / box_rows);
    nn_json_number(json, "size", digits);
    nn_json_begin_array(json, "grid");
    for (int row = 0; row < usual.height; row++) {
        nn_json_begin_array(json, NULL);
        for (int column = 0; column < usual.width; column++) {
            int cell = nn_cell_at(&usual, row, column);
            write_cell(json, puzzle, cell, nn_box_of(&usual, cell));
        }
        nn_json_end_array(json);
    }
    nn_json_end_array(json);
}

/* ---- Rules and drawings ---- */

static void list_kept(struct nn_json_list *list, const nonet_puzzle *puzzle) {
    struct nn_kept_walk walk = {.puzzle = puzzle};
    for (const struct nn_value *value; (value = nn_next_kept(&walk, NN_NO_CELL, list->json->text));)
        if (nn_is_one_of(span_of_key(&walk), list->key))
            NN_FOR_EACH(element, value)
                nn_json_copy(nn_extend_list(list), NULL, element);
}

static void write_rules(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    const struct nn_rule *rule;
    struct nn_json_list negatives = {.json = json, .key = "negative"};
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->fpuzzles.layout == NN_AS_NEGATIVE && nn_uses_rule(puzzle, rule))
            nn_json_string(nn_extend_list(&negatives), NULL, rule->fpuzzles.key);
    list_kept(&negatives, puzzle);
    nn_end_list(&negatives);

    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        if (rule->fpuzzles.layout == NN_AS_FLAG && nn_keeps_rule(puzzle, rule))
            nn_json_bool(json, rule->fpuzzles.key, true);
        if (nn_is_grid_rule(rule) || !rule->fpuzzles.key)
            continue;
        struct nn_json_list clues = {.json = json, .key = rule->fpuzzles.key};
        nn_list_clues(&clues, puzzle, rule);
        if (rule->fpuzzles.layout == NN_AS_ARROW)
            list_kept(&clues, puzzle);
        nn_end_list(&clues);
    }
}

/* Whether a rule needs drawings that the setter has not made. */
static bool needs_drawing(const nonet_puzzle *puzzle, const struct nn_rule *rule, struct nn_text *output) {
    if (!rule->fpuzzles.label || !nn_uses_rule(puzzle, rule))
        return rule == &nn_listed_digits;
    struct nn_cover cover;
    struct nn_kept_walk walk = {.puzzle = puzzle};
    bool is_drawn = false;
    nn_find_cover(puzzle, &cover);
    for (const struct nn_value *value; (value = nn_next_kept(&walk, NN_NO_CELL, output));)
        NN_FOR_EACH(drawing, value)
            is_drawn |= nn_rule_shown(&cover, drawing) == rule;
    return !is_drawn;
}

static void write_drawings(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    static const char *const keys[] = {"cage", "line", "text", "circle", "rectangle"};
    const struct nn_rule *rule;
    for (size_t key = 0; key < COUNT_OF(keys); key++) {
        struct nn_json_list list = {.json = json, .key = keys[key]};
        list_kept(&list, puzzle);
        for (size_t i = 0; (rule = nn_rule_at(i)); i++)
            if (needs_drawing(puzzle, rule, json->text))
                nn_draw_clues(&list, puzzle, rule);
        nn_end_list(&list);
    }
}

/* ---- Words ---- */

static void add_to_setters_text(struct nn_text *text, const nonet_puzzle *puzzle) {
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        bool is_unseen = rule->depiction.sign == NN_SHOW_NOTHING && nn_uses_rule(puzzle, rule);
        if (is_unseen ? !nn_text_states(puzzle, rule) : needs_drawing(puzzle, rule, text))
            nn_explain_rule(text, puzzle, rule);
    }
}

static bool has_prose(const nonet_puzzle *puzzle) {
    const struct nn_kept_drawing *member;
    for (size_t i = 0; (member = nn_drawing_at(puzzle, i)); i++)
        if (!strcmp(member->format, NN_FPUZZLES) &&
            nn_is_one_of(nn_span_of(member->key, strlen(member->key)), "description comment"))
            return true;
    return nonet_puzzle_text(puzzle, NONET_RULES_TEXT);
}

/* What another format left unread has no place but the text. There it warns players and the next reader alike.
 */
static void add_warnings(struct nn_text *text, const nonet_puzzle *puzzle) {
    const nonet_unread *unread;
    for (size_t i = 0; (unread = nonet_puzzle_unread(puzzle, i)); i++) {
        if (i > NN_MOST_UNREAD) {
            nn_put(text, "\nFurther rules may be missing.");
            return;
        }
        bool is_sentence = unread->kind == NONET_UNREAD_SENTENCE;
        if (unread->kind == NONET_UNREAD_DIGIT ||
            (is_sentence ? has_prose(puzzle) : nn_follows_from_kept(puzzle, unread)))
            continue;
        nn_put_format(text, "%s%s%s", text->length ? "\n" : "",
                      is_sentence ? "" : "A rule may be missing: ", unread->text);
    }
}

static void write_ruleset(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    struct nn_text text = {0};
    if (nonet_puzzle_text(puzzle, NONET_RULES_TEXT)) {
        nn_put(&text, nonet_puzzle_text(puzzle, NONET_RULES_TEXT));
        add_to_setters_text(&text, puzzle);
    } else {
        nn_put_own_ruleset(&text, puzzle);
    }
    add_warnings(&text, puzzle);
    nn_put_char(&text, '\0');
    if (!text.out_of_memory && *text.bytes)
        nn_json_string(json, "ruleset", text.bytes);
    json->text->out_of_memory |= text.out_of_memory;
    nn_text_free(&text);
}

static void write_extras(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    if (nonet_puzzle_text(puzzle, NONET_TITLE))
        nn_json_string(json, "title", nonet_puzzle_text(puzzle, NONET_TITLE));
    if (nonet_puzzle_text(puzzle, NONET_AUTHOR))
        nn_json_string(json, "author", nonet_puzzle_text(puzzle, NONET_AUTHOR));

    const uint8_t *digits = nn_stored_solution(puzzle);
    struct nn_json_list solution = {.json = json, .key = "solution"};
    for (int cell = 0; digits && cell < nn_cell_count(puzzle); cell++)
        nn_json_number(nn_extend_list(&solution), NULL, digits[cell]);
    nn_end_list(&solution);

    struct nn_kept_walk walk = {.puzzle = puzzle};
    for (const struct nn_value *value; (value = nn_next_kept(&walk, NN_NO_CELL, json->text));) {
        struct nn_span key = span_of_key(&walk);
        bool is_written = nn_is_rule_key(key) || nn_is_one_of(key, "size grid") ||
                          (value->type == NN_ARRAY && nn_is_one_of(key, NN_DRAWING_KEYS)) ||
                          (digits && nn_is_one_of(key, "solution"));
        if (!is_written)
            nn_json_copy(json, walk.member->key, value);
    }
}

void nn_put_fpuzzles(struct nn_text *text, const nonet_puzzle *puzzle) {
    struct nn_json_writer json = {.text = text};
    nn_json_begin_object(&json, NULL);
    write_grid(&json, puzzle);
    write_rules(&json, puzzle);
    write_drawings(&json, puzzle);
    write_ruleset(&json, puzzle);
    write_extras(&json, puzzle);
    nn_json_end_object(&json);
}
