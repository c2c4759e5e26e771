/* The rows of the commonest PNG files, in a third of the time that libpng and zlib take. */
#include "codecs.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 8 }; /* Room after a row for a whole vector. */
enum filter { NONE, SUB, UP, AVERAGE, PAETH };

struct source {
    struct inflate_state state;
    const uint8_t *chunk, *end;
};

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* A chunk is its length, its type, its data, and a checksum of the last two. */
static void take_chunk(struct source *source) {
    const uint8_t *chunk = source->chunk;
    if (source->end - chunk < 12 || number_at(chunk) > (size_t)(source->end - chunk - 12))
        fail_as_cut_off("PNG");
    uint32_t length = number_at(chunk);
    if (memcmp(chunk + 4, "IDAT", 4) != 0)
        fail_to_decode("PNG", "it has too few pixels for its size");
    if (crc32_gzip_refl(0, chunk + 4, length + 4) != number_at(chunk + 8 + length))
        fail_to_decode("PNG", "a checksum is wrong");
    source->state.next_in = (uint8_t *)chunk + 8;
    source->state.avail_in = length;
    source->chunk += length + 12;
}

static void inflate_bytes(struct source *source, uint8_t *bytes, size_t count) {
    struct inflate_state *state = &source->state;
    state->next_out = bytes;
    state->avail_out = (uint32_t)count;
    for (;;) {
        if (isal_inflate(state) != ISAL_DECOMP_OK)
            fail_to_decode("PNG", "its pixels are damaged");
        if (!state->avail_out)
            return;
        if (state->block_state == ISAL_BLOCK_FINISH)
            fail_to_decode("PNG", "it has too few pixels for its size");
        if (!state->avail_in)
            take_chunk(source);
    }
}

/* The channels of one pixel, and whatever follows them. */
typedef uint8_t narrow __attribute__((vector_size(8), aligned(1), may_alias));
typedef int16_t wide __attribute__((vector_size(16)));

static inline wide pixel_at(const uint8_t *bytes) {
    return __builtin_convertvector(*(const narrow *)bytes, wide);
}
static inline wide either(wide condition, wide yes, wide no) { return (yes & condition) | (no & ~condition); }

static inline wide magnitude(wide values) {
    wide negated = -values;
    for (int i = 0; i < 8; i++)
        values[i] = values[i] > negated[i] ? values[i] : negated[i];
    return values;
}

/* Whichever of the three is nearest to left + up - corner, and the first of them in a tie. */
static inline wide paeth(wide left, wide up, wide corner) {
    wide to_left = magnitude(up - corner), to_up = magnitude(left - corner);
    wide to_corner = magnitude(left + (up - corner - corner));
    return either((to_left > to_up) | (to_left > to_corner), either(to_up > to_corner, corner, up), left);
}

static void unfilter(int filter, const uint8_t *coded, const uint8_t *above, uint8_t *restrict row, int length,
                     int channels) {
    if (filter > PAETH)
        fail_to_decode("PNG", "a row has an unknown filter");
    if (filter == NONE || filter == UP) {
        for (int i = 0; i < length; i++)
            row[i] = (uint8_t)(coded[i] + (filter == UP ? above[i] : 0));
        return;
    }
    wide left = {0}, corner = {0};
    for (int i = 0; i < length; i += channels) {
        wide up = pixel_at(above + i);
        wide guess = filter == SUB ? left : filter == AVERAGE ? (left + up) >> 1 : paeth(left, up, corner);
        left = (guess + pixel_at(coded + i)) & 255;
        corner = up;
        *(narrow *)(row + i) = __builtin_convertvector(left, narrow);
    }
}

void send_png_rows(const uint8_t *chunks, size_t length, struct sender *sender, int channels) {
    struct source *source = allocated(calloc(1, sizeof *source));
    isal_inflate_init(&source->state);
    source->state.crc_flag = ISAL_ZLIB;
    source->chunk = chunks;
    source->end = chunks + length;
    take_chunk(source);

    size_t size = (size_t)sender->width * channels, room = 1 + size + MARGIN;
    uint8_t *coded = allocated(calloc(3, room)), *rows[] = {coded + room, coded + 2 * room};
    for (int y = 0; y < sender->height; y++) {
        inflate_bytes(source, coded, 1 + size);
        unfilter(coded[0], coded + 1, rows[(y + 1) % 2], rows[y % 2], (int)size, channels);
        send_row(sender, y, rows[y % 2], channels);
    }
    free(coded);
    free(source);
}
