/* The formats that are pictures. nonet-draw makes PNG and PDF, so the library has no writer for those. */
#include "draw/svg.h"
#include "format/descriptor.h"

static void write_svg(struct nn_text *text, const nonet_puzzle *puzzle) {
    nn_put_svg(text, &(struct nn_puzzle_scene){.puzzle = puzzle});
}

const struct nn_format nn_svg_format = {
    .name = "svg",
    .summary = "A picture of one puzzle, in lines and text",
    .extensions = "svg",
    .holds = NN_PLAY | NN_VARIANTS | NN_OVERLAPS | NN_PICTURE,
    .write = write_svg,
    NN_ANY_SIZE,
    NN_JOINED_BY(""),
};

const struct nn_format nn_png_format = {
    .name = "png",
    .summary = "A picture of one puzzle, 100 pixels to a cell",
    .extensions = "png",
    .holds = NN_PLAY | NN_VARIANTS | NN_OVERLAPS | NN_PICTURE,
    NN_ANY_SIZE,
    NN_JOINED_BY(""),
};

const struct nn_format nn_pdf_format = {
    .name = "pdf",
    .summary = "A picture of one puzzle, or the book that 'print' makes",
    .extensions = "pdf",
    .holds = NN_PLAY | NN_VARIANTS | NN_OVERLAPS | NN_PICTURE,
    NN_ANY_SIZE,
    NN_JOINED_BY(""),
};
