/* The object as a whole. The rules text is read twice: first for what the figures may mean, and at the end
 * against the rules that were found, so that whatever it says beyond them is marked as unread. */
#include "format/apps/sudokupad/read.h"
#include "core/extras.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "core/verify.h"
#include "format/apps/sudokupad/areas.h"
#include "format/apps/sudokupad/board.h"
#include "format/apps/sudokupad/kept.h"
#include "format/apps/sudokupad/lines.h"
#include "format/apps/sudokupad/marks.h"
#include "format/apps/sudokupad/outside.h"
#include "format/json/extras.h"
#include "format/prose/account.h"
#include "format/solution.h"
#include "format/text/read_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pad {
    struct nn_json_reading in;
    const struct nn_value *object, *metadata;
    const struct nn_value *own; /* What nonet has added to the metadata, or NULL; see write.c. */
    struct nn_pad_board board;
    struct nn_text words;
    struct nn_recognition found;
};

bool nn_is_sudokupad(const struct nn_value *object) {
    const struct nn_value *rows = nn_member(object, "cells"), *regions = nn_filled_member(object, "regions");
    if (!nn_has_type(rows, NN_ARRAY) || !rows->count || rows[1].type != NN_ARRAY || !rows[1].count ||
        rows[2].type != NN_OBJECT)
        return false;
    /* Other programs spell out their empty cells, and do not list a region's cells as pairs. */
    bool has_pairs = nn_has_type(regions, NN_ARRAY) && regions->extent > 2 && regions[2].type == NN_ARRAY;
    return has_pairs || nn_member(object, "cellsize underlays overlays") ||
           (!rows[2].count && nn_member(object, "regions cages lines arrows metadata"));
}

/* ---- Words ---- */

static void add_words(struct nn_text *text, struct nn_span words) {
    if (nn_is_empty(words) ||
        (text->length == nn_length(words) && !memcmp(text->bytes, words.at, text->length)))
        return;
    nn_put(text, text->length ? "\n" : "");
    nn_put_bytes(text, words.at, nn_length(words));
}

/* All that stands under a key: in the metadata, at the top, or in cages. It lasts until the next call. */
static struct nn_span words_under(struct pad *pad, const char *key) {
    const struct nn_value *members[] = {nn_filled_member(pad->metadata, key),
                                        nn_filled_member(pad->object, key)};
    struct nn_span remark;
    pad->words.length = 0;
    for (int i = 0; i < 2; i++)
        NN_FOR_ALL(part, members[i])
            if (!nn_is_container(part))
                add_words(&pad->words, nn_text_of(part));
    NN_FOR_EACH(cage, nn_member(pad->object, "cages"))
        if (nn_is_one_of(nn_remark_in_cage(cage, &remark), key))
            add_words(&pad->words, remark);
    pad->in.reader->out_of_memory |= pad->words.out_of_memory;
    return nn_span_of(pad->words.length ? pad->words.bytes : "", pad->words.length);
}

/* The text without the lines that nonet has added to it, which are written afresh each time. */
static struct nn_span without_own_lines(const struct pad *pad, struct nn_span text) {
    struct nn_span added = nn_text_of(nn_member(pad->own, "text"));
    size_t length = nn_length(added);
    if (length && length <= nn_length(text) && !memcmp(text.end - length, added.at, length))
        text.end -= length;
    return text;
}

static bool read_words(struct pad *pad) {
    static const char *const keys[NN_TEXT_KINDS] = {
        [NONET_TITLE] = "title", [NONET_AUTHOR] = "author", [NONET_RULES_TEXT] = "rules"};
    for (nonet_text_kind kind = 0; kind <= NONET_RULES_TEXT; kind++) {
        struct nn_span text = words_under(pad, keys[kind]);
        text = kind == NONET_RULES_TEXT ? without_own_lines(pad, text) : text;
        if (!nn_succeeded(&pad->in, nn_set_text(pad->in.puzzle, kind, text.at, nn_length(text))))
            return false;
    }
    return true;
}

static struct nn_span rules_text(const struct pad *pad) {
    const char *text = nonet_puzzle_text(pad->in.puzzle, NONET_RULES_TEXT);
    return text ? nn_span_of(text, strlen(text)) : nn_span_of("", 0);
}

/* ---- Rules of the whole grid ---- */

/* A rule that does not fit the grid is left out, and so whatever states it is found unread. */
static bool add_grid_rule(struct pad *pad, const struct nn_rule *rule) {
    nonet_status status = nonet_puzzle_add_rule(pad->in.puzzle, rule->name, NULL, 0, NULL, 0, NULL);
    pad->found.out_of_memory |= status == NONET_ENOMEM;
    return !status;
}

/* SudokuPad has "antiknight" for a rule, and "antixv" for all the Xs and Vs being given. */
static const struct nn_rule *rule_of_switch(const struct nn_value *name) {
    struct nn_letters letters = nn_letters_of(nn_text_of(name));
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->fpuzzles.layout == NN_AS_NEGATIVE && !strncmp(letters.text, "anti", 4) &&
            !strcmp(letters.text + 4, rule->fpuzzles.key))
            return rule;
    rule = nn_find_rule(letters.text);
    return rule && nn_is_grid_rule(rule) && rule->depiction.sign == NN_SHOW_NOTHING ? rule : NULL;
}

static void add_switches(struct pad *pad) {
    NN_FOR_EACH(name, nn_member(pad->object, "global"))
        if (rule_of_switch(name))
            add_grid_rule(pad, rule_of_switch(name));
    NN_FOR_EACH_KEY(key, pad->metadata)
        if (nn_is_word(key + 1, "true") && rule_of_switch(key))
            add_grid_rule(pad, rule_of_switch(key));
}

/* Whether the drawing has had its say on a rule that can be drawn. */
static bool is_drawn(const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    enum nn_sign sign = rule->depiction.sign;
    for (size_t i = 0; sign != NN_SHOW_NOTHING && i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule->depiction.sign == sign ||
            (sign == NN_SHOW_WINDOWS && nn_adds_only_units(&puzzle->clues[i])))
            return true;
    return false;
}

static void add_mentioned_rules(struct pad *pad, enum nn_evidence evidence) {
    const struct nn_legend *legend = &pad->found.legend;
    for (const struct nn_mention *mention = legend->at; mention < legend->at + legend->count; mention++) {
        const struct nn_rule *rule = mention->rule;
        bool is_unseen = rule->depiction.sign == NN_SHOW_NOTHING;
        if (mention->evidence != evidence || !nn_is_grid_rule(rule) || nn_uses_rule(pad->in.puzzle, rule) ||
            is_drawn(pad->in.puzzle, rule) || (!is_unseen && evidence != NN_STATED))
            continue;
        if (add_grid_rule(pad, rule) && (evidence == NN_HINTED || !is_unseen))
            pad->found.grid_guess = rule;
    }
}

/* ---- Clues ---- */

static bool recognise(struct pad *pad) {
    struct nn_recognition *found = &pad->found;
    found->puzzle = pad->in.puzzle;
    if (found->figures.count)
        nn_read_legend(&found->legend, found->puzzle, rules_text(pad));
    nn_recognise_cages(found);
    nn_recognise_outside(found);
    nn_recognise_lines(found);
    nn_recognise_marks(found);
    nn_recognise_shading(found);
    if (!pad->own) {
        add_switches(pad);
        nn_read_legend(&found->legend, found->puzzle, rules_text(pad));
        add_mentioned_rules(pad, NN_STATED);
        add_mentioned_rules(pad, NN_NAMED);
        add_mentioned_rules(pad, NN_HINTED);
    }
    const struct nn_geometry *geometry = &found->puzzle->geometry;
    bool has_frame = pad->board.rows != geometry->height || pad->board.columns != geometry->width;
    return nn_succeeded(&pad->in, found->out_of_memory ? NONET_ENOMEM : nn_name_rules(found->puzzle, NULL)) &&
           nn_succeeded(&pad->in, nn_keep_figures(found->puzzle, &found->figures, has_frame));
}

/* ---- What is left ---- */

static bool has_grave_doubt(const nonet_puzzle *puzzle) {
    return nn_gravest_unread(puzzle) && nn_gravest_unread(puzzle)->looks_like_rule;
}

static nonet_status mark_figure(nonet_puzzle *puzzle, const struct nn_pad_figure *figure) {
    nonet_place place = nn_place_under(figure->point_count ? figure->points[0] : figure->centre);
    char guess[80] = "";
    if (figure->is_read)
        snprintf(guess, sizeof guess, ", though it guesses %s", figure->guess->name);
    return nn_add_unread(puzzle, NONET_UNREAD_DRAWING, figure->is_read || !nn_is_shading(figure),
                         "the %s at %s under \"%s\"%s", nn_is_shading(figure) ? "colour" : "drawing",
                         nn_name_place(place).text, figure->list, guess);
}

/* The first of each list says enough. A guess matters only if nothing else asks for the stored solution. */
static nonet_status mark_figures(const struct pad *pad) {
    nonet_puzzle *puzzle = pad->in.puzzle;
    const char *marked_lists[2] = {0};
    nonet_status status = NONET_OK;
    NN_FOR_EACH_FIGURE(figure, &pad->found.figures)
    if (!status && !figure->is_read && marked_lists[nn_is_shading(figure)] != figure->list) {
        marked_lists[nn_is_shading(figure)] = figure->list;
        status = mark_figure(puzzle, figure);
    }
    NN_FOR_EACH_FIGURE(figure, &pad->found.figures)
    if (!status && figure->is_read && figure->guess && !has_grave_doubt(puzzle))
        status = mark_figure(puzzle, figure);
    if (!status && pad->found.grid_guess && !has_grave_doubt(puzzle))
        status = nn_add_unread(puzzle, NONET_UNREAD_KEY, true, "the rules text well enough to be sure of %s",
                               pad->found.grid_guess->name);
    if (!status && pad->board.lacks_regions)
        status =
            nn_add_unread(puzzle, NONET_UNREAD_KEY, true, "a board without regions, though it guesses boxes");
    return status;
}

/* Metadata is for people, unless it is a switch, names a rule, or is a picture, which may have clues in it. */
static bool is_remark(struct nn_span name, struct nn_span value) {
    return nn_is_one_of(name, "title author rules solution") ||
           (!nn_is_one_of(value, "true") && !nn_suggests_rule(name) && !nn_is_one_of(name, "bgimage"));
}

static bool is_known(const struct pad *pad, const struct nn_value *key, bool is_metadata) {
    if (!nn_is_filled(key + 1) || nn_is_word(key, "title author rules solution"))
        return true;
    if (!is_metadata)
        return nn_is_word(key,
                          "id cellsize cells regions cages lines arrows underlays overlays metadata global "
                          "settings videos duration source foglight fogofwar foglink triggereffect");
    if (rule_of_switch(key))
        return nn_uses_rule(pad->in.puzzle, rule_of_switch(key));
    return key + 1 == pad->own ||
           (!nn_is_container(key + 1) && is_remark(nn_text_of(key), nn_text_of(key + 1)));
}

static nonet_status mark_key(nonet_puzzle *puzzle, const struct nn_value *name) {
    enum { MOST_MARKS = 1000 };
    if (nonet_puzzle_unread(puzzle, MOST_MARKS))
        return NONET_OK;
    nonet_status status = name->type == NN_KEY ? nn_keep_member(puzzle, name) : NONET_OK;
    return status ? status : nn_leave_key_unread(puzzle, nn_text_of(name), true);
}

static nonet_status mark_keys(const struct pad *pad) {
    nonet_puzzle *puzzle = pad->in.puzzle;
    nonet_status status = NONET_OK;
    NN_FOR_EACH_KEY(key, pad->object)
        status = status || is_known(pad, key, false) ? status : mark_key(puzzle, key);
    NN_FOR_EACH_KEY(key, pad->metadata)
        status = status || is_known(pad, key, true) ? status : mark_key(puzzle, key);
    NN_FOR_EACH(cage, nn_member(pad->object, "cages")) {
        struct nn_span value, name = nn_remark_in_cage(cage, &value);
        if (!status && name.at && !is_remark(name, value))
            status = mark_key(puzzle, nn_member(cage, "value"));
    }
    NN_FOR_EACH(name, nn_member(pad->object, "global"))
        if (!status && !(rule_of_switch(name) && nn_uses_rule(puzzle, rule_of_switch(name))))
            status = mark_key(puzzle, name);
    return status;
}

/* ---- The stored solution ---- */

/* A rule that the setter's solution breaks was most likely misread, so the reading must not be answered. */
static nonet_status check_reading(nonet_puzzle *puzzle, const uint8_t *digits) {
    struct nn_model model;
    if (memchr(digits, 0, (size_t)nn_cell_count(puzzle)) || has_grave_doubt(puzzle))
        return NONET_OK;
    if (nn_model_build(puzzle, &model))
        return NONET_ENOMEM;
    const struct nn_constraint *broken = nn_find_broken(&model, digits);
    nonet_status status = NONET_OK;
    if (broken)
        status = nn_add_unread(puzzle, NONET_UNREAD_KEY, true, "why the stored solution breaks the %s rule",
                               broken->rule ? nn_rule_title(broken->rule) : "row, column and region");
    nn_model_free(&model);
    return status;
}

static nonet_status read_solution(struct pad *pad) {
    nonet_puzzle *puzzle = pad->in.puzzle;
    uint8_t digits[NN_MAX_CELLS];
    struct nn_span text = nn_trim(words_under(pad, "solution"), NN_SPACES);
    if (nn_is_empty(text))
        return NONET_OK;
    if (!nn_parse_solution(puzzle, &pad->board, text, digits))
        return nn_add_unread(puzzle, NONET_UNREAD_KEY, nn_length(text) == (size_t)nn_cell_count(puzzle),
                             "the stored solution, which is not in this grid's digits");
    nonet_status status = pad->own ? NONET_OK : check_reading(puzzle, digits);
    if (status || has_grave_doubt(puzzle)) /* Then a warning that it is wrong would blame the setter. */
        return status ? status : nn_store_solution(puzzle, digits);
    nn_keep_solution(pad->in.reader, puzzle, nn_text_of(pad->object), digits);
    return NONET_OK;
}

static bool read_pad(struct pad *pad) {
    const struct nn_json_reading *in = &pad->in;
    if (!nn_read_board(&pad->in, pad->object, pad->own, &pad->board))
        return false;
    pad->found.figures.origin = pad->board.origin;
    return nn_read_figures(in, pad->object, &pad->found.figures) &&
           nn_read_givens(in, pad->object, &pad->found.figures) && read_words(pad) && recognise(pad) &&
           nn_read_rules(in->reader, in->puzzle, nn_text_of(nn_member(pad->own, "clues"))) &&
           nn_succeeded(in, nn_account_for(in->puzzle, rules_text(pad))) && nn_succeeded(in, mark_keys(pad)) &&
           nn_succeeded(in, mark_figures(pad)) && nn_succeeded(in, read_solution(pad));
}

void nn_read_sudokupad(nonet_reader *reader, const struct nn_value *object) {
    struct pad *pad = calloc(1, sizeof *pad);
    reader->out_of_memory |= !pad;
    if (!pad)
        return;
    pad->in.reader = reader;
    pad->object = object;
    pad->metadata = nn_member(object, "metadata");
    pad->own = nn_member(pad->metadata, NN_OWN_CLASS);
    if (read_pad(pad) && !reader->out_of_memory)
        nn_deliver(reader, pad->in.puzzle);
    else
        nonet_puzzle_free(pad->in.puzzle);
    nn_figures_free(&pad->found.figures);
    nn_text_free(&pad->words);
    free(pad);
}
