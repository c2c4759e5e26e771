/* What the cells of a grid look like, before the rules have had a say. */
#ifndef NN_VISION_READING_H
#define NN_VISION_READING_H

#include "core/digits.h"
#include "core/geometry.h"
#include "vision/mesh.h"

enum {
    NN_READ_CELLS = 369, /* The most cells, which a samurai has. */
    NN_READINGS = 17     /* The most that a cell has: 0 for empty, and the digits. */
};

/* Below this confidence, a digit or a clue is in doubt. */
static const float NN_CONFIDENT = 0.92F;

struct nn_cell_reading {
    float chances[NN_READINGS]; /* 0 beyond the grid's highest digit. */
    float strange; /* The chance of a sign that is none of the grid's digits, or is turned or mirrored. */
    float written; /* A logit: above 0, it is more likely written by hand than printed. */
    nn_colour paper, colour;
    float stroke, height; /* The width of the digit's strokes, and its height, in cells. */
    nn_digits notes;
    uint8_t digit; /* The likeliest reading. */
    bool hidden;   /* Something covers the cell, or it lies partly outside the picture. */
};

struct nn_reading {
    struct nn_geometry geometry;
    char symbols[NN_READINGS]; /* As for nonet_puzzle_set_symbols, or empty for the standard ones. */
    struct nn_mesh mesh;       /* Upright: at[0][0] is the corner of r1c1. */
    float pitch;               /* The side of a cell, in pixels. */
    bool is_photo;             /* Its light is uneven, as no screenshot's is. */
    nn_spot lens; /* The share of a cell, across and down, in which its digit has the usual size. */
    struct nn_cell_reading cells[NN_READ_CELLS]; /* Numbered as in the geometry. */
};

#endif
