/* A diagnosis as one sentence: a clause for each finding, joined by semicolons. */
#include "logic/diagnose/sentence.h"
#include "base/error.h"
#include "core/rules/sentence.h"

#include <stdarg.h>
#include <stdio.h>

enum { FEW = 12 }; /* A longer list is cut short, unless the reader needs every cell of it. */

struct sentence {
    const nonet_puzzle *puzzle;
    struct nn_diagnosis *diagnosis;
    size_t length;
};

/* How a list is written: "r1c2", then the digit between `before` and `after` if there is a `before`. */
struct style {
    const char *before, *after, *last_joint;
    int most;
};

static void say(struct sentence *sentence, const char *format, ...) NN_PRINTF(2);
static void say(struct sentence *sentence, const char *format, ...) {
    size_t room = sizeof sentence->diagnosis->text - sentence->length;
    va_list arguments;
    va_start(arguments, format);
    size_t wanted = (size_t)vsnprintf(sentence->diagnosis->text + sentence->length, room, format, arguments);
    va_end(arguments);
    sentence->length += wanted < room ? wanted : room - 1;
}

/* Starts a clause with words whose first letter is in lower case. */
static void begin(struct sentence *sentence, const char *words) {
    if (sentence->length)
        say(sentence, "; %s", words);
    else
        say(sentence, "%c%s", words[0] - 'a' + 'A', words + 1);
}

static int count_of(const struct sentence *sentence, enum nn_finding_kind finding) {
    return sentence->diagnosis->findings[finding].count;
}

static void say_cell(struct sentence *sentence, int cell) {
    say(sentence, "%s", nn_name_cell(&sentence->puzzle->geometry, cell).text);
}

static void say_list(struct sentence *sentence, enum nn_finding_kind finding, struct style style) {
    const struct nn_cell_list *list = &sentence->diagnosis->findings[finding];
    int shown = style.most && list->count > style.most ? style.most - 2 : list->count;
    const char *last_joint = style.last_joint ? style.last_joint : " and ";
    for (int i = 0; i < shown; i++) {
        if (i)
            say(sentence, "%s", i == list->count - 1 ? last_joint : ", ");
        say_cell(sentence, list->at[i].cell);
        if (style.before && list->at[i].digit)
            say(sentence, "%s%c%s", style.before, sentence->puzzle->symbols[list->at[i].digit - 1],
                style.after ? style.after : "");
    }
    if (shown < list->count)
        say(sentence, "%s%d more", last_joint, list->count - shown);
}

static void begin_with_clues(struct sentence *sentence, const struct nn_clue_indexes *list) {
    const char *last_joint = " and ";
    int shown = list->count > FEW ? FEW - 2 : list->count;
    for (int i = 0; i < shown; i++) {
        struct nn_clue_words name = nn_name_clue(sentence->puzzle, &sentence->puzzle->clues[list->at[i]]);
        if (i)
            say(sentence, "%s%s", i == list->count - 1 ? last_joint : ", ", name.text);
        else
            begin(sentence, name.text);
    }
    if (shown < list->count)
        say(sentence, "%s%d more", last_joint, list->count - shown);
}

static void word_clashes(struct sentence *sentence) {
    struct nn_clash clash = sentence->diagnosis->clash;
    begin(sentence, "cells ");
    say_cell(sentence, clash.first);
    say(sentence, " and ");
    say_cell(sentence, clash.second);
    say(sentence, " both hold %c in %s",
        sentence->puzzle->symbols[nn_placed(sentence->puzzle, clash.first) - 1],
        sentence->diagnosis->unit.text);
    if (count_of(sentence, NN_CLASHING) > 2) {
        begin(sentence, "in all, ");
        say_list(sentence, NN_CLASHING, (struct style){.most = FEW});
        say(sentence, " clash");
    }
}

static void word_conflict(struct sentence *sentence) {
    const struct nn_cell_list *list = &sentence->diagnosis->findings[NN_CONFLICTING];
    int givens = 0, entries = 0;
    for (int i = 0; i < list->count; i++) {
        givens += sentence->puzzle->cells[list->at[i].cell].given != 0;
        entries += list->at[i].digit != 0;
    }
    bool one = list->count == 1;
    if (givens)
        begin(sentence, one ? "the given " : "the givens ");
    else if (entries == list->count)
        begin(sentence, one ? "the entry " : "the entries ");
    else
        begin(sentence, entries ? "the entries and marks at " : "the marks at ");
    say_list(sentence, NN_CONFLICTING, (struct style){.before = "="});
    say(sentence, one ? " cannot be right" : givens ? " cannot stand together" : " cannot all be right");
}

/* The suspects are all equally likely, so they are named together or not at all. */
static void say_changes(struct sentence *sentence) {
    int count = count_of(sentence, NN_SUSPECTS);
    if (count == 1) {
        say(sentence, ", and changing ");
        say_list(sentence, NN_SUSPECTS, (struct style){.before = " to "});
        say(sentence, " would leave exactly one solution");
    } else if (count > 1) {
        say(sentence, ", and each of %d changes would leave exactly one solution", count);
        if (count <= FEW) {
            say(sentence, ": ");
            say_list(sentence, NN_SUSPECTS, (struct style){.before = " to ", .last_joint = " or "});
        }
    }
}

static void word_remedies(struct sentence *sentence) {
    struct style style = {.before = " (should be ", .after = ")", .most = FEW};
    if (count_of(sentence, NN_WRONG_ENTRIES)) {
        bool one = count_of(sentence, NN_WRONG_ENTRIES) == 1;
        begin(sentence, one ? "the entry at " : "the entries at ");
        say_list(sentence, NN_WRONG_ENTRIES, style);
        say(sentence, one ? " is wrong" : " are wrong");
    }
    if (count_of(sentence, NN_WRONG_MARKS)) {
        begin(sentence, "the marks lack the right digit at ");
        say_list(sentence, NN_WRONG_MARKS, style);
    }
    if (count_of(sentence, NN_SUSPECTS) == 1 && !sentence->diagnosis->partial) {
        begin(sentence, "the likely mistake is ");
        say_list(sentence, NN_SUSPECTS, style);
    } else if (count_of(sentence, NN_SUSPECTS)) {
        begin(sentence, "a given may be mistyped");
        say_changes(sentence);
    } else if (count_of(sentence, NN_BLOCKING) && count_of(sentence, NN_BLOCKING) <= FEW &&
               count_of(sentence, NN_BLOCKING) < count_of(sentence, NN_CONFLICTING)) {
        begin(sentence, "if only one is wrong, it is ");
        say_list(sentence, NN_BLOCKING, (struct style){.last_joint = " or "});
    }
}

static void word_none(struct sentence *sentence) {
    if (count_of(sentence, NN_CONFLICTING))
        word_conflict(sentence);
    const struct nn_clue_indexes *clues = &sentence->diagnosis->conflicting_clues;
    if (clues->count) {
        begin_with_clues(sentence, clues);
        say(sentence, clues->count == 1 ? " cannot hold in any grid" : " cannot stand together");
    }
    word_remedies(sentence);
    if (!sentence->length)
        begin(sentence, sentence->diagnosis->partial ? "no grid fits this position"
                                                     : "no grid obeys these rules, whatever the givens");
}

static void word_multiple(struct sentence *sentence) {
    if (count_of(sentence, NN_IN_DOUBT)) {
        begin(sentence, "the solutions differ in ");
        say(sentence, "%d cells: ", count_of(sentence, NN_IN_DOUBT));
        say_list(sentence, NN_IN_DOUBT, (struct style){.most = FEW});
    } else {
        begin(sentence, "there are several solutions");
    }
    if (count_of(sentence, NN_SETTLING)) {
        begin(sentence, "adding the given ");
        say_list(sentence, NN_SETTLING, (struct style){.before = "="});
        say(sentence, " would leave only one");
    } else if (!sentence->diagnosis->partial) {
        begin(sentence, "no single added given would leave only one");
    }
    begin(sentence, nn_count_givens(sentence->puzzle) ? "a given may be missing or mistyped"
                                                      : "givens or clues may be missing");
    say_changes(sentence);
}

static void word_wrong_solution(struct sentence *sentence) {
    bool has_right_digits = sentence->diagnosis->findings[NN_WRONG_SOLUTION].at[0].digit;
    begin(sentence, has_right_digits ? "the stored solution is wrong at "
                                     : "no solution has the stored solution's digits at ");
    say_list(sentence, NN_WRONG_SOLUTION, (struct style){.before = " (should be ", .after = ")", .most = FEW});
}

static void word_needless_givens(struct sentence *sentence) {
    int count = count_of(sentence, NN_NOT_NEEDED);
    if (!count) {
        begin(sentence, sentence->diagnosis->partial ? "no needless given was found" : "every given is needed");
        return;
    }
    begin(sentence, count == 1 ? "the given " : "any one of the givens ");
    say_list(sentence, NN_NOT_NEEDED, (struct style){0});
    say(sentence, " can be dropped");
}

static void word_minimal(struct sentence *sentence) {
    const struct nn_clue_indexes *clues = &sentence->diagnosis->clues_not_needed;
    bool has_clues = nn_has_clues_on_cells(sentence->puzzle);
    if (nn_count_givens(sentence->puzzle) || !has_clues)
        word_needless_givens(sentence);
    if (clues->count) {
        begin_with_clues(sentence, clues);
        say(sentence, clues->count == 1 ? " can be dropped" : " can each be dropped, one at a time");
    } else if (has_clues) {
        begin(sentence, sentence->diagnosis->partial ? "no needless clue was found" : "every clue is needed");
    }
}

void nn_word_diagnosis(const nonet_puzzle *puzzle, bool minimal, struct nn_diagnosis *diagnosis) {
    struct sentence sentence = {.puzzle = puzzle, .diagnosis = diagnosis};
    nonet_verdict verdict = diagnosis->result.verdict;
    if (verdict == NONET_INVALID) {
        word_clashes(&sentence);
        word_remedies(&sentence);
    } else if (verdict == NONET_NONE) {
        word_none(&sentence);
    } else if (verdict == NONET_MULTIPLE) {
        word_multiple(&sentence);
    } else if (verdict == NONET_UNIQUE && minimal) {
        word_minimal(&sentence);
    }
    if (count_of(&sentence, NN_WRONG_SOLUTION))
        word_wrong_solution(&sentence);
    if (sentence.length)
        say(&sentence, diagnosis->partial ? " (a partial answer: the search was cut short)." : ".");
}
