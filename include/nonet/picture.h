/* Puzzles from photos and screenshots. Include <nonet/nonet.h> instead of this file. See docs/pictures.md. */
#ifndef NONET_PICTURE_H
#define NONET_PICTURE_H

#include "puzzle.h"

typedef struct {
    size_t size;
    const uint8_t *pixels; /* Row by row from the top, a byte for each channel. */
    int width, height;
    int channels;  /* 1 for grey, 3 for RGB, or 4 for RGBA that is not premultiplied. */
    size_t stride; /* Bytes from one row to the next. Default: width times channels. */
    /* Optional: one grid whose boxes, regions and rules, but not digits, all grids of its size share. Grids of
     * other sizes take only its rules of the whole grid, such as "diagonal". */
    const nonet_puzzle *rules;
} nonet_pixels;
#define NONET_PIXELS(...) ((nonet_pixels){.size = sizeof(nonet_pixels), __VA_ARGS__})

/* The grids of one picture, in reading order. There is at least one. They may differ in size, and a samurai
 * counts as one. */
typedef struct nonet_picture nonet_picture;

/* NONET_ESYNTAX if the picture shows no puzzle, and NONET_ELIMIT above 256 million pixels. The pixels are not
 * needed afterwards. */
NONET_API nonet_status nonet_read_pixels(const nonet_pixels *pixels, nonet_picture **out, nonet_error *error);
/* Accepts NULL. */
NONET_API void nonet_picture_free(nonet_picture *picture);

/* The puzzles in turn, then NULL. They belong to the picture. One whose givens do not have exactly one
 * solution, or whose answer depends on a doubt, carries a NONET_UNREAD_DIGIT, and is not answered until its
 * reading is accepted: see extras.h. */
NONET_API const nonet_puzzle *nonet_picture_puzzle(const nonet_picture *picture, size_t grid);
/* The warnings about a grid in turn, then NULL. They too belong to the picture. A reading that has any should
 * be compared with what the picture shows. */
NONET_API const nonet_error *nonet_picture_warning(const nonet_picture *picture, size_t grid, size_t index);
/* How likely the cell's reading is, from 0 to 1; 0 if there is no such cell. */
NONET_API double nonet_picture_confidence(const nonet_picture *picture, size_t grid, int cell);

/* A cell that was hard to read. Later releases may append fields. */
typedef struct {
    int cell;
    double confidence;
    uint32_t other_readings; /* Bit D is set if the cell may show the digit D instead, and bit 0 if it may be
                                empty. */
    bool by_rules;           /* The likeliest reading had no solution, so this one was taken. */
    bool changes_answer;     /* Another reading would give another answer. */
    bool kind_is_unsure;     /* It was taken for a given but may be an entry, or the reverse. */
} nonet_doubt;

/* A grid's doubts in turn, then NULL. They belong to the picture. */
NONET_API const nonet_doubt *nonet_picture_doubt(const nonet_picture *picture, size_t grid, size_t index);

typedef enum {
    NONET_DOUBTFUL_SUM = 0,
    NONET_DOUBTFUL_CAGE_BORDER = 1,
    NONET_DOUBTFUL_REGION_BORDER = 2
} nonet_clue_doubt_kind;

/* A cage's sum, or a border between two cells, that was hard to read. Later releases may append fields. */
typedef struct {
    nonet_clue_doubt_kind kind;
    int cell;       /* Where the sum stands; or the cell to the left of the border, or above it. */
    int other_cell; /* The cell on the border's other side, or -1 for a sum. */
    /* What the puzzle has, and what else the picture may show: a sum, or 0 for none; for a border, 1 if it is
     * there and 0 if not. */
    int reading, other_reading;
    double confidence;             /* In the reading, by its look alone. */
    bool by_rules, changes_answer; /* As in nonet_doubt. */
} nonet_clue_doubt;

/* A grid's doubts about its cages and regions in turn, then NULL. They belong to the picture. */
NONET_API const nonet_clue_doubt *nonet_picture_clue_doubt(const nonet_picture *picture, size_t grid,
                                                           size_t index);

/* The next two return NONET_EINVAL if there is no such grid. */

/* Where a place of a grid lies, in pixels from the picture's top left corner. The place is so many cells across
 * and down from the outer corner of r1c1, so the middle of that cell is (0.5, 0.5). */
NONET_API nonet_status nonet_picture_locate(const nonet_picture *picture, size_t grid, double across,
                                            double down, double *x, double *y);
/* Draws a grid upright and square into `side` by `side` RGBA pixels, which its cells fill exactly. */
NONET_API nonet_status nonet_picture_straighten(const nonet_picture *picture, size_t grid, int side,
                                                uint8_t *rgba);

#endif
