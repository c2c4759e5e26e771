/* The publisher's words in place of ours. */
#include "phrases.h"
#include "../fail.h"
#include "base/text.h"
#include "streams.h"

#include <glib.h>
#include <string.h>

/* A list of phrases serves many books, so it is no slip if one of them does without these. */
static const char *const occasional[] = {"Puzzle",
                                         "Puzzles",
                                         "puzzle",
                                         "puzzles",
                                         "Answer",
                                         "Answers",
                                         "with answers",
                                         "Answer on page",
                                         "Answers on page",
                                         "Answers on pages",
                                         "Contents",
                                         "Example",
                                         "Easy",
                                         "Medium",
                                         "Hard",
                                         "Expert",
                                         "Extreme",
                                         "One of several",
                                         "No solution",
                                         "Not solved",
                                         "Use the digits",
                                         NULL};

struct phrases read_phrases(size_t count) {
    struct phrases phrases = {allocated(calloc(count + 1, sizeof *phrases.list)), count};
    for (size_t i = 0; i < count; i++) {
        phrases.list[i].ours = read_text(stdin);
        phrases.list[i].theirs = read_text(stdin);
    }
    return phrases;
}

void phrases_free(struct phrases *phrases) {
    for (size_t i = 0; i < phrases->count; i++) {
        free(phrases->list[i].ours);
        free(phrases->list[i].theirs);
    }
    free(phrases->list);
}

static bool is_inside_word(const char *words, const char *at) {
    return at > words && g_ascii_isalpha(at[-1]) && g_ascii_isalpha(*at);
}

static struct phrase *phrase_at(const struct phrases *phrases, const char *words, const char *at) {
    struct phrase *found = NULL;
    size_t longest = 0;
    for (size_t i = 0; i < phrases->count && !is_inside_word(words, at); i++) {
        size_t length = strlen(phrases->list[i].ours);
        if (length > longest && !strncmp(at, phrases->list[i].ours, length) &&
            !is_inside_word(words, at + length)) {
            found = &phrases->list[i];
            longest = length;
        }
    }
    return found;
}

char *translate(const struct phrases *phrases, const char *words) {
    struct nn_text text = {0};
    for (const char *at = words; *at;) {
        struct phrase *phrase = phrase_at(phrases, words, at);
        if (!phrase) {
            nn_put_char(&text, *at++);
            continue;
        }
        phrase->is_used = true;
        nn_put(&text, phrase->theirs);
        at += strlen(phrase->ours);
    }
    nn_put_char(&text, '\0');
    if (text.out_of_memory)
        fail_for_memory();
    return text.bytes;
}

const char *say(const struct phrases *phrases, const char *words) {
    char *translated = translate(phrases, words);
    const char *lasting = g_intern_string(translated);
    free(translated);
    return lasting;
}

void warn_of_unused(const struct phrases *phrases) {
    for (size_t i = 0; i < phrases->count; i++)
        if (!phrases->list[i].is_used && !g_strv_contains(occasional, phrases->list[i].ours))
            warn_user("\"words\" replaces '%.100s', which this book does not print", phrases->list[i].ours);
}
