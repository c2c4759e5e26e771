/* What is to be printed, whether the arguments say so or a book file. */
#ifndef NONET_CLI_BOOK_PLAN_H
#define NONET_CLI_BOOK_PLAN_H

#include "commands/book/paper.h"
#include "options/settings.h"
#include "support/place.h"

/* Those options of print that each section may set for itself. */
struct section_settings {
    int per_page, answers_per_page;
    bool answers, opener, shapes, credits, position, allow_repeats;
};

struct print_settings {
    const char *book, *title, *subtitle, *author, *copyright, *font;
    uint64_t start_number;
    bool title_page, emblem, contents, large_print;
    struct length paper[2], margin, gutter;
    struct section_settings section;
};

struct section {
    size_t number;            /* From 1. */
    const char *title, *text; /* Either may be NULL. */
    bool has_puzzles;
    struct order *order;     /* NULL if they come from the operands of its settings. */
    struct file_place place; /* Where the book file names them. */
    struct settings settings;
    struct section_settings own;
};

struct plan {
    struct settings settings;
    struct print_settings own;
    struct section *sections;
    size_t section_count;
    const char **phrases; /* In pairs: ours, and what is to be printed in its place. */
    size_t phrase_count;

    void **memory; /* All that the above point to, but for the orders and the arguments. */
    size_t memory_count, memory_capacity;
};

/* The plan has no sections yet. */
struct plan plan_new(const struct settings *settings, const struct print_settings *own);
/* Zeros that last as long as the plan. */
void *plan_allocate(struct plan *plan, size_t count, size_t size);
/* A section with the settings of the whole book. There must be room for it. */
struct section *plan_add_section(struct plan *plan);
void plan_free(struct plan *plan);

#endif
