/* A book in the making, as all who lay it out or paint it see it. Lengths are in points. */
#ifndef NONET_DRAW_VOLUME_H
#define NONET_DRAW_VOLUME_H

#include "paint.h"
#include "phrases.h"
#include "request.h"

#include <stdio.h>

#define EN_DASH "\xe2\x80\x93"

struct area {
    double x, y, width, height;
};

struct arrangement {
    int columns, rows;
};

/* Some sheets of a run, which share a page. */
struct grid_page {
    uint64_t first;
    int count;
    struct arrangement arrangement;
};

/* A section's sheets of one role. They wait in a temporary file, which the runs of that role share. */
struct run {
    enum role role;
    FILE *file;
    off_t start;
    uint64_t count, first_page;
    GArray *pages; /* Of struct grid_page. */
};

struct section {
    struct section_request request;
    char *title, *text;
    struct run runs[ROLE_SECTION];
    uint64_t first_number, first_page;
    char *rules;                      /* The caption that all its puzzles have; NULL if they differ. */
    char symbols[NONET_MAX_SIZE + 1]; /* Those that all its puzzles have, or empty. */
    bool has_shapes;
};

struct book {
    struct book_request request;
    char *texts[BOOK_TEXT_COUNT];
    struct phrases phrases;
    struct section *sections;
    size_t section_count;
    uint64_t puzzle_count, answer_count;
    char level[sizeof(struct sheet){0}.remark]; /* That all its puzzles have, or empty. */

    struct painter painter;
    cairo_surface_t *pdf;
    double space;         /* All spaces and sizes of type are in proportion to this. */
    double least_type;    /* 0 but in large print. */
    uint64_t front_pages; /* Before page 1. */
};

/* The size of type that is so many times the usual. */
static inline double type_size(const struct book *book, double times) {
    return MAX(times * book->space, book->least_type);
}

#endif
