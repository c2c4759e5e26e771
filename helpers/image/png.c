/* PNG, a row at a time even if it is interlaced. */
#include "codecs.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

struct stream {
    const uint8_t *bytes;
    size_t left;
};

static void on_error(png_structp codec, const char *message) {
    (void)codec;
    fail_to_decode("PNG", message);
}

/* Warnings concern colour profiles and the like. */
static void on_warning(png_structp codec, const char *message) {
    (void)codec;
    (void)message;
}

static void on_read(png_structp codec, png_bytep out, size_t count) {
    struct stream *stream = png_get_io_ptr(codec);
    if (count > stream->left)
        fail_as_cut_off("PNG");
    memcpy(out, stream->bytes, count);
    stream->bytes += count;
    stream->left -= count;
}

static void send_rows(png_structp codec, png_infop info, bool interlaced, struct sender *sender) {
    png_set_expand(codec);
    png_set_strip_16(codec);
    png_set_gray_to_rgb(codec);
    png_read_update_info(codec, info);
    int channels = png_get_channels(codec, info), width = sender->width, height = sender->height;
    uint8_t *row = allocated(malloc(png_get_rowbytes(codec, info)));
    for (int y = 0; !interlaced && y < height; y++) {
        png_read_row(codec, row, NULL);
        send_row(sender, y, row, channels);
    }
    for (int pass = 0; interlaced && pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        int count = PNG_PASS_COLS(width, pass);
        for (int y = PNG_PASS_START_ROW(pass); count && y < height; y += PNG_PASS_ROW_OFFSET(pass)) {
            png_read_row(codec, row, NULL);
            nn_shrink_row(&sender->shrinker, y, PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass), row, count,
                          channels);
        }
    }
    free(row);
}

/* For rows that need no converting. libpng has stopped just after the length and type of their first chunk. */
static bool sent_quickly(png_structp codec, png_infop info, struct sender *sender) {
#ifdef HAS_ISAL
    const struct stream *stream = png_get_io_ptr(codec);
    int type = png_get_color_type(codec, info);
    if (png_get_bit_depth(codec, info) == 8 && type != PNG_COLOR_TYPE_PALETTE &&
        type != PNG_COLOR_TYPE_GRAY_ALPHA && !png_get_valid(codec, info, PNG_INFO_tRNS)) {
        send_png_rows(stream->bytes - 8, stream->left + 8, sender, png_get_channels(codec, info));
        return true;
    }
#endif
    (void)codec, (void)info, (void)sender;
    return false;
}

/* As from a program that writes each page to a pipe. All but the first would be lost without a word. */
static void refuse_series(const uint8_t *bytes, size_t length) {
    uint64_t at = 8;
    for (bool ended = false; !ended && at + 12 <= length; at += 12 + (uint64_t)png_get_uint_32(bytes + at))
        ended = !memcmp(bytes + at + 4, "IEND", 4);
    if (at + 8 <= length && !png_sig_cmp(bytes + at, 0, 8))
        fail(STATUS_BAD_INPUT, "several PNG files are joined together; give each as an input of its own");
}

void decode_png(const uint8_t *bytes, size_t length) {
    refuse_series(bytes, length);
    png_structp codec = allocated(png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning));
    png_infop info = allocated(png_create_info_struct(codec));
    struct stream stream = {bytes, length};
    png_set_read_fn(codec, &stream, on_read);
    png_read_info(codec, info);
    int width = (int)png_get_image_width(codec, info), height = (int)png_get_image_height(codec, info);
    check_size((uint64_t)width, (uint64_t)height);
    bool interlaced = png_get_interlace_type(codec, info) != PNG_INTERLACE_NONE;
    struct sender sender = begin_image(width, height, !interlaced);
    if (interlaced || !sent_quickly(codec, info, &sender))
        send_rows(codec, info, interlaced, &sender);
    png_destroy_read_struct(&codec, &info, NULL);
    end_image(&sender);
}

void encode_png(const uint8_t *rgb, int width, int height) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    if (!png_image_write_to_stdio(&image, stdout, 0, rgb, 0, NULL))
        fail(STATUS_SYSTEM, "cannot encode a PNG file: %s", image.message);
}
