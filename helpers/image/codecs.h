/* What the decoders share. Each reads a whole file and sends its image, or ends the program. */
#ifndef NONET_IMAGE_CODECS_H
#define NONET_IMAGE_CODECS_H

#include "../fail.h"
#include "vision/vision.h"

_Noreturn void fail_as_cut_off(const char *kind);
_Noreturn void fail_to_decode(const char *kind, const char *reason);
/* Refuses a picture that has too many pixels. */
void check_size(uint64_t width, uint64_t height);

/* Sends an image on its way. Fresh memory is slow, so rows that come in order pass through a shrinker
 * of one row. */
struct sender {
    struct nn_shrinker shrinker;
    int width, height;
    bool streams;
};

struct sender begin_image(int width, int height, bool in_order);
void send_row(struct sender *sender, int y, const uint8_t *pixels, int channels);
void end_image(struct sender *sender);
void send_rgba(const uint8_t *rgba, int width, int height, size_t stride);
/* From the first IDAT chunk of a PNG file of 8 bits that is not interlaced. It needs ISA-L. */
void send_png_rows(const uint8_t *chunks, size_t length, struct sender *sender, int channels);

void decode_jpeg(const uint8_t *bytes, size_t length);
void decode_png(const uint8_t *bytes, size_t length);
void decode_webp(const uint8_t *bytes, size_t length);
void decode_heif(const uint8_t *bytes, size_t length);
/* To standard output. */
void encode_png(const uint8_t *rgb, int width, int height);

#endif
