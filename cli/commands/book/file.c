/* The book file. Its keys and their values are looked up in the declarations of print and generate, so a new
 * option needs nothing here. */
#include "commands/book/file.h"
#include "base/random.h"
#include "commands/generate.h"
#include "commands/order.h"
#include "format/json/document.h"
#include "options/parse.h"
#include "pipeline/input_options.h"
#include "pipeline/overwrite.h"
#include "support/die.h"
#include "support/files.h"
#include "support/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_FILE_BYTES = 1 << 20, MOST_TEXT_BYTES = 100000, MOST_PHRASES = 1000 };

/* Where a key stands. */
enum scope { IN_BOOK, IN_SECTION, IN_ORDER };

/* The keys that are no options. */
static const char *const further_keys[][4] = {
    [IN_BOOK] = {"sections", "words"}, [IN_SECTION] = {"title", "text", "puzzles"}, [IN_ORDER] = {NULL}};

/* ---- Values ---- */

static struct file_place place_of(const struct plan *plan, const struct nn_value *value) {
    return (struct file_place){plan->own.book, value->line, value->column};
}

/* Whatever goes wrong from now on is this value's fault. */
static void visit(const struct plan *plan, const struct nn_value *value) { set_place(place_of(plan, value)); }

static char *copy_of(struct plan *plan, const char *bytes, size_t length) {
    char *copy = plan_allocate(plan, length, 1);
    return length ? memcpy(copy, bytes, length) : copy;
}

static bool is_same_text(const struct nn_value *value, const char *bytes, size_t length) {
    return value->length == length && (!length || !memcmp(value->bytes, bytes, length));
}

static bool is_number(const struct nn_value *value) {
    return nn_has_type(value, NN_SCALAR) && !nn_is_word(value, "true false null");
}

/* A string or a number, or with a `joint` also a list of those. NULL for anything else. */
static const char *text_of(struct plan *plan, const struct nn_value *value, const char *joint) {
    const struct nn_value *first = joint && nn_has_type(value, NN_ARRAY) ? value + 1 : value;
    struct nn_text text = {0};
    bool is_text = true;
    for (const struct nn_value *part = first; part != nn_after(value); part++) {
        is_text &= nn_has_type(part, NN_STRING) || nn_has_type(part, NN_KEY) || is_number(part);
        nn_put(&text, joint && part != first ? joint : "");
        nn_put_bytes(&text, part->bytes, is_text ? part->length : 0);
    }
    if (strlen(string_of(&text)) != text.length)
        die(STATUS_BAD_INPUT, "a text cannot hold the character U+0000");
    if (text.length > MOST_TEXT_BYTES)
        die(STATUS_BAD_INPUT, "a text may have up to %d bytes", MOST_TEXT_BYTES);
    const char *copy = is_text ? copy_of(plan, text.bytes, text.length) : NULL;
    nn_text_free(&text);
    return copy;
}

/* The same, but NULL only for a value that is absent. */
static const char *require_text(struct plan *plan, const struct nn_value *value, const char *joint) {
    if (!value)
        return NULL;
    visit(plan, value);
    const char *text = text_of(plan, value, joint);
    if (!text)
        die(STATUS_BAD_INPUT, "there should be text in quotes here%s", joint ? ", or a list of such" : "");
    return text;
}

static void require_type(const struct plan *plan, const struct nn_value *value, enum nn_value_type type,
                         const char *advice) {
    visit(plan, value);
    if (!nn_has_type(value, type))
        die(STATUS_BAD_INPUT, "%s", advice);
}

static char *beside_book(struct plan *plan, const char *name) {
    char path[PATH_MAX];
    int failure = path_beside(plan->own.book, name, path);
    if (failure)
        die(STATUS_BAD_INPUT, "%.200s: %s", name, strerror(failure));
    const char *file = strcmp(path, "-") ? path : "./-";
    return copy_of(plan, file, strlen(file));
}

/* ---- Keys ---- */

/* The one whose options are the keys there. */
static const struct command *command_for(const struct plan *plan, enum scope scope) {
    return scope == IN_ORDER ? &generate_command : plan->settings.command;
}

static bool suits_scope(const struct command *command, const struct option *option, enum scope scope) {
    bool is_own = is_own_option(command, option);
    if (scope == IN_ORDER)
        return is_own;
    if (is_own && scope == IN_SECTION)
        return option->field >= offsetof(struct print_settings, section);
    if (is_own)
        return option->field != offsetof(struct print_settings, book);
    size_t field = option->field;
    if (field == SHARED(help) || field == SHARED(version) || field == SHARED(color) || field == SHARED(overlay))
        return false;
    return scope == IN_BOOK || (strcmp(heading_of(command, option), "Output") != 0 && field != SHARED(strict));
}

/* A key that is one step too far in or out is the likeliest slip. */
static void refuse_misplaced(const struct plan *plan, const char *key, enum scope scope) {
    const struct command *other = command_for(plan, scope == IN_ORDER ? IN_SECTION : IN_ORDER);
    for (const struct option *option = other->options; option->name; option++)
        if (!strcmp(option->name, key))
            die(STATUS_BAD_INPUT, "the key \"%s\" belongs %s an order, which is the object under \"puzzles\"",
                key, scope == IN_ORDER ? "outside" : "inside");
}

/* NULL for one of the further keys. Dies if it is neither. */
static const struct option *option_for(const struct plan *plan, const char *key, enum scope scope) {
    const struct command *command = command_for(plan, scope);
    const char *nearest = NULL;
    for (const char *const *name = further_keys[scope]; *name; name++) {
        if (!strcmp(*name, key))
            return NULL;
        nearest = nearer_name(key, nearest, *name);
    }
    const struct option *option;
    for (size_t i = 0; (option = option_of(command, i)); i++) {
        bool suits = suits_scope(command, option, scope), matches = !strcmp(option->name, key);
        if (suits && matches)
            return option;
        if (matches && scope == IN_SECTION && suits_scope(command, option, IN_BOOK))
            die(STATUS_BAD_INPUT, "the key \"%s\" is for the whole book, not for a section", key);
        if (suits)
            nearest = nearer_name(key, nearest, option->name);
    }
    refuse_misplaced(plan, key, scope);
    const char *owner = (const char *[]){"a book", "a section", "an order to generate"}[scope];
    if (nearest)
        die(STATUS_BAD_INPUT, "%s has no key \"%.100s\"; did you mean \"%s\"?", owner, key, nearest);
    die(STATUS_BAD_INPUT, "%s has no key \"%.100s\"; 'nonet %s --help' lists the options", owner, key,
        command->name);
}

static void require_first_use(const struct nn_value *object, const struct nn_value *key) {
    NN_FOR_EACH_KEY(earlier, object)
        if (earlier < key && is_same_text(earlier, key->bytes, key->length))
            die(STATUS_BAD_INPUT, "the key \"%.*s\" is here twice", NN_QUOTED(nn_text_of(key)));
}

static void store(struct plan *plan, const struct option *option, const struct nn_value *value,
                  void *settings) {
    visit(plan, value);
    if (!option->type) {
        if (!nn_has_type(value, NN_SCALAR) || !nn_is_word(value, "true false"))
            die(STATUS_BAD_INPUT, "%s takes true or false", option->name);
        *(bool *)((char *)settings + option->field) = nn_is_word(value, "true");
        return;
    }
    const char *text = text_of(plan, value, option->type->is_list ? "," : NULL);
    bool is_path = text && option->type->is_file && *text && strcmp(text, "-") != 0;
    parse_setting(option, is_path ? beside_book(plan, text) : text, settings);
}

/* Stores each option of the object in the shared settings, or in the command's own. */
static void store_options(struct plan *plan, const struct nn_value *object, enum scope scope,
                          struct settings *shared, void *own) {
    const struct command *command = command_for(plan, scope);
    NN_FOR_EACH_KEY(key, object) {
        visit(plan, key);
        const struct option *option = option_for(plan, text_of(plan, key, NULL), scope);
        require_first_use(object, key);
        if (option && !(scope == IN_BOOK && was_given(option)))
            store(plan, option, key + 1, is_own_option(command, option) ? own : (void *)shared);
    }
}

static bool implies_answers(const struct nn_value *object) {
    return nn_member(object, "answers-per-page") && !nn_member(object, "answers");
}

/* ---- Sections ---- */

/* The same file makes the same book each time, and another title makes other puzzles. */
static uint64_t seed_of(const struct plan *plan, const struct section *section) {
    uint64_t seed = section->number;
    for (const char *at = plan->own.title; at && *at; at++)
        seed = nn_mix(seed, (unsigned char)*at);
    return nn_random(&seed);
}

static void take_order(struct plan *plan, struct section *section, const struct nn_value *order) {
    struct order_settings *own = plan_allocate(plan, 1, sizeof *own);
    store_options(plan, order, IN_ORDER, &section->settings, own);
    visit(plan, order);
    if (has_input_options(&section->settings))
        die(STATUS_BAD_INPUT, "keys such as \"rules\" belong inside an order; outside it, they are for files");
    section->order = order_new(&section->settings, own, seed_of(plan, section));
}

static void name_input(struct plan *plan, struct settings *settings, char *file) {
    settings->operands = plan_allocate(plan, 1, sizeof *settings->operands);
    settings->operands[0] = file;
    settings->operand_count = 1;
    refuse_overwriting(settings);
}

static void take_file(struct plan *plan, struct section *section, const struct nn_value *name) {
    require_type(plan, name, NN_STRING,
                 "puzzles takes the name of a file, or an order such as {\"number\": 20}");
    char *file = beside_book(plan, text_of(plan, name, NULL));
    if (access(file, R_OK))
        die(STATUS_BAD_INPUT, "cannot read %.300s: %s", file, strerror(errno));
    name_input(plan, &section->settings, file);
}

static void take_section(struct plan *plan, const struct nn_value *object) {
    require_type(plan, object, NN_OBJECT, "a section is an object, such as {\"puzzles\": \"easy.txt\"}");
    struct section *section = plan_add_section(plan);
    struct print_settings own = plan->own;
    store_options(plan, object, IN_SECTION, &section->settings, &own);
    section->own = own.section;
    section->own.answers |= implies_answers(object);
    section->title = require_text(plan, nn_member(object, "title"), NULL);
    section->text = require_text(plan, nn_member(object, "text"), "\n");

    const struct nn_value *puzzles = nn_member(object, "puzzles");
    section->has_puzzles = puzzles != NULL;
    section->place = place_of(plan, puzzles ? puzzles : object);
    set_place(section->place);
    if (nn_has_type(puzzles, NN_OBJECT))
        take_order(plan, section, puzzles);
    else if (puzzles)
        take_file(plan, section, puzzles);
    else if (!section->text)
        die(STATUS_BAD_INPUT, "a section needs \"puzzles\" or \"text\"");
}

/* ---- The book ---- */

static void take_phrases(struct plan *plan, const struct nn_value *words) {
    require_type(plan, words, NN_OBJECT, "words takes an object, such as {\"Answers\": \"Solutions\"}");
    if (words->count > MOST_PHRASES)
        die(STATUS_BAD_INPUT, "words takes up to %d phrases", MOST_PHRASES);
    plan->phrases = plan_allocate(plan, 2 * (size_t)words->count, sizeof *plan->phrases);
    NN_FOR_EACH_KEY(key, words) {
        const char **pair = &plan->phrases[2 * plan->phrase_count++];
        pair[0] = require_text(plan, key, NULL);
        require_first_use(words, key);
        pair[1] = require_text(plan, key + 1, NULL);
    }
}

static void take_book(struct plan *plan, const struct nn_value *book) {
    plan->own.title_page |= nn_member(book, "title subtitle author emblem") != NULL;
    plan->own.section.opener = true;
    store_options(plan, book, IN_BOOK, &plan->settings, &plan->own);
    plan->own.section.answers |= implies_answers(book);
    visit(plan, book);
    name_input(plan, &plan->settings, copy_of(plan, plan->own.book, strlen(plan->own.book)));
    if (nn_member(book, "words"))
        take_phrases(plan, nn_member(book, "words"));

    const struct nn_value *sections = nn_member(book, "sections");
    require_type(plan, sections ? sections : book, NN_ARRAY, "a book needs \"sections\", which is a list");
    plan->sections = plan_allocate(plan, sections ? (size_t)sections->count : 0, sizeof *plan->sections);
    bool has_puzzles = false;
    NN_FOR_EACH(section, sections) {
        take_section(plan, section);
        has_puzzles |= plan->sections[plan->section_count - 1].has_puzzles;
    }
    visit(plan, book);
    if (!has_puzzles)
        die(STATUS_BAD_INPUT, "no section has puzzles");
}

static struct nn_span load(struct plan *plan) {
    FILE *file = fopen(plan->own.book, "rb");
    if (!file && errno == ENOMEM)
        die_of(NONET_ENOMEM);
    if (!file)
        die(STATUS_BAD_INPUT, "%s", strerror(errno));
    char *bytes = plan_allocate(plan, MOST_FILE_BYTES + 1, 1);
    size_t length = fread(bytes, 1, MOST_FILE_BYTES + 1, file);
    if (ferror(file))
        die(STATUS_BAD_INPUT, "%s", strerror(errno));
    fclose(file);
    if (length > MOST_FILE_BYTES)
        die(STATUS_BAD_INPUT, "a book file may have up to 1 MiB");
    struct nn_span text = nn_span_of(bytes, length);
    nn_take_prefix(&text, "\xef\xbb\xbf");
    return nn_trim(text, NN_SPACES);
}

void read_book_file(struct plan *plan) {
    set_place((struct file_place){.file = plan->own.book});
    struct nn_span text = load(plan);
    if (nn_is_empty(text) || *text.at != '{')
        die(STATUS_BAD_INPUT,
            "a book file is a JSON object, such as {\"sections\": [{\"puzzles\": \"easy.txt\"}]}");
    struct nn_document document = {0};
    nonet_error error = {0};
    nonet_status status = nn_parse_json(&document, text, &error);
    set_place((struct file_place){plan->own.book, error.line, error.column});
    require_or_refuse(status, &error);
    take_book(plan, document.values);
    nn_document_free(&document);
    set_place((struct file_place){0});
}
