/* What nonet sends to nonet-draw, which answers with a PNG or PDF file.
 *
 *     a picture    product, sheet
 *     an overlay   product, sheet, backdrop, pixels
 *     a book       product, book_request, its texts, two texts for each phrase, and sheets
 *
 * A sheet is followed by its elements, points and caption, and a text is its length and then its bytes. What
 * the user should be warned of comes back on standard error, in lines that begin with HELPER_WARNING.
 *
 * The two programs are built together, so these travel as they lie in memory. */
#ifndef NONET_DRAW_REQUEST_H
#define NONET_DRAW_REQUEST_H

#include "../warning.h"
#include "draw/draw.h"

/* The one argument, by which a helper of another release knows to refuse. */
#define DRAW_GREETING "--for-nonet=" NONET_VERSION

enum product { PRODUCT_PNG, PRODUCT_PDF, PRODUCT_BOOK, PRODUCT_OVERLAY };

/* The least width and height that the margins of a book may leave, in points. */
enum { LEAST_TYPE_AREA = 144 };
/* The most digits for which there are shapes. */
enum { SHAPE_COUNT = 6 };

struct book_request {
    double width, height, margin, gutter; /* In points. */
    uint64_t first_number;
    bool has_title_page, has_emblem, has_contents, is_large_print;
    bool is_for_shop; /* It should meet a print shop's limits. */
    size_t phrase_count;
};

/* Any may be empty. */
enum book_text { TEXT_TITLE, TEXT_SUBTITLE, TEXT_AUTHOR, TEXT_COPYRIGHT, TEXT_FONT, BOOK_TEXT_COUNT };

/* Its title and its text follow. A section that gets no puzzles is only those. */
struct section_request {
    int per_page, answers_per_page; /* 0 leaves the choice to nonet-draw. */
    bool has_opener;
};

enum role {
    ROLE_PUZZLE,
    ROLE_ANSWER,  /* To the puzzle before it. */
    ROLE_EXAMPLE, /* For the page that opens the section. */
    ROLE_SECTION  /* It has no drawing, and a section_request follows. A book begins with one. */
};

struct sheet {
    struct nn_drawing drawing; /* Its pointers do not travel. */
    enum role role;
    bool has_shapes;                  /* In place of digits. */
    char symbols[NONET_MAX_SIZE + 1]; /* Of its digits. */
    char remark[36];                  /* Across from its number, such as the level. */
    char credit[200];                 /* After its number: the setter's title and name. */
};

/* The picture under an overlay: so many RGB pixels, and how they are turned and enlarged to be shown. */
struct backdrop {
    int width, height, shown_width, shown_height;
    float origin[2], x_step[2], y_step[2]; /* Where its corner is shown, and a pixel's step along each axis. */
    float pixels_per_unit;                 /* As shown, for a unit of the sheet's drawing. */
};

#endif
