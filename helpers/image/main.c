/* nonet-image: a picture file to pixels, by gdk-pixbuf. See protocol.h. */
#include "../fail.h"
#include "base/array.h"
#include "base/text.h"
#include "headers.h"
#include "protocol.h"
#include "vision/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { BLOCK_BYTES = 1 << 16, MOST_BYTES = 1 << 30 };

/* What a loader can do for less than it costs to load the whole picture. Any other scaling is left to
 * nn_shrink, which is quicker than gdk-pixbuf's and keeps thin lines. */
enum scaling { NO_SCALING, BY_HALVES, BY_ANY_FACTOR };

static const struct kind {
    const char *name, *loader, *package;
    enum scaling scaling;
    uint64_t (*find_end)(const uint8_t *bytes, size_t length); /* Optional. */
} kinds[] = {
    {"JPEG", "jpeg", "libgdk-pixbuf-2.0-0", BY_HALVES, end_of_jpeg},
    {"PNG", "png", "libgdk-pixbuf-2.0-0", NO_SCALING, end_of_png},
    {"WebP", "webp", "webp-pixbuf-loader", BY_ANY_FACTOR, end_of_webp},
    {"HEIF", "heif/avif", "heif-gdk-pixbuf", NO_SCALING, NULL},
    {"GIF", "gif", "libgdk-pixbuf-2.0-0", NO_SCALING, NULL},
    {"BMP", "bmp", "libgdk-pixbuf-2.0-0", NO_SCALING, NULL},
    {"TIFF", "tiff", "libgdk-pixbuf-2.0-0", NO_SCALING, NULL},
};

struct load {
    const struct kind *kind;
    int64_t rows;      /* That have been filled, in all passes. */
    char warning[200]; /* The first. Some loaders give their reason for failing only in this way. */
};

/* ---- The file ---- */

static struct nn_text read_file(void) {
    struct nn_text file = {0};
    for (size_t got; (got = fread(allocated(nn_text_room(&file, BLOCK_BYTES)), 1, BLOCK_BYTES, stdin));)
        if ((file.length += got) > MOST_BYTES)
            fail(STATUS_BAD_INPUT, "the picture's file is larger than the limit of 1 GiB");
    if (ferror(stdin))
        fail(STATUS_SYSTEM, "cannot read the picture");
    return file;
}

static void require_fair_size(struct image_size size) {
    nonet_error error;
    if (nn_check_pixels((uint32_t)size.width, (uint32_t)size.height, &error))
        fail(STATUS_BAD_INPUT, "%s", error.message);
}

static bool is_heif(const struct kind *kind) { return !strcmp(kind->name, "HEIF"); }

static void check_headers(const struct kind *kind, const uint8_t *bytes, size_t length) {
    enum { SIGNATURE_BYTES = 3 };
    uint64_t end = kind->find_end ? kind->find_end(bytes, length) : length;
    if (end > length)
        fail(STATUS_BAD_INPUT, "the %s file is cut off", kind->name);
    /* As from a program that writes each page to a pipe. */
    if (length - end >= SIGNATURE_BYTES && !memcmp(bytes + end, bytes, SIGNATURE_BYTES))
        fail(STATUS_BAD_INPUT, "several %s files are joined together; give each as an input of its own",
             kind->name);
    struct image_size stated = is_heif(kind) ? size_of_heif(bytes, length) : (struct image_size){0, 0};
    if (stated.width)
        require_fair_size(stated);
}

/* ---- Decoding ---- */

static void on_size(GdkPixbufLoader *loader, int width, int height, struct load *load) {
    require_fair_size((struct image_size){width, height});
    int factor = nn_shrink_factor(width, height);
    if (factor > 1 && load->kind->scaling == BY_ANY_FACTOR)
        gdk_pixbuf_loader_set_size(loader, width / factor, height / factor);
    if (factor > 1 && load->kind->scaling == BY_HALVES) {
        /* libjpeg rounds up, and any other size would be scaled a second time. */
        int divisor = factor > 4 ? 8 : factor > 2 ? 4 : 2;
        gdk_pixbuf_loader_set_size(loader, (width + divisor - 1) / divisor, (height + divisor - 1) / divisor);
    }
}

static void on_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, struct load *load) {
    (void)loader, (void)x, (void)y, (void)width;
    load->rows += height;
}

static void on_warning(const char *domain, GLogLevelFlags level, const char *message, void *context) {
    (void)domain;
    struct load *load = context;
    if (!*load->warning && level & (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL))
        snprintf(load->warning, sizeof load->warning, "%s", message);
}

/* libheif has several wordings for a decoder that it lacks. */
static bool lacks_heif_plugin(const struct kind *kind, const char *reason) {
    return is_heif(kind) && (strstr(reason, "Unsupported codec") || strstr(reason, "decoding plugin") ||
                             strstr(reason, "plugin generated an error: Unspecified"));
}

static _Noreturn void fail_to_decode(const struct load *load, const GError *error) {
    const char *reason = error ? error->message : *load->warning ? load->warning : "it is damaged";
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
        fail_for_memory();
    if (lacks_heif_plugin(load->kind, reason))
        fail(STATUS_SYSTEM,
             "libheif has no decoder for this file; install libheif-plugin-libde265 for HEIC, or "
             "libheif-plugin-dav1d for AVIF");
    if (strstr(reason, "Unexpected end of file"))
        fail(STATUS_BAD_INPUT, "the %s file is cut off", load->kind->name);
    fail(STATUS_BAD_INPUT, "cannot decode the %s file: %.*s", load->kind->name, (int)strcspn(reason, "\n"),
         reason);
}

/* The EXIF orientation is ignored, since it is often wrong and the digits tell which way is up. */
static GdkPixbuf *decode(const struct kind *kind, const uint8_t *bytes, size_t length) {
    static struct load load; /* The handlers keep it to the end. */
    load.kind = kind;
    g_log_set_default_handler(on_warning, &load);
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_type(kind->loader, NULL);
    if (!loader)
        fail(STATUS_SYSTEM, "gdk-pixbuf has no loader for %s files; install %s", kind->name, kind->package);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &load);
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_rows), &load);
    GError *error = NULL;
    if (!gdk_pixbuf_loader_write(loader, bytes, length, &error) || !gdk_pixbuf_loader_close(loader, &error) ||
        !gdk_pixbuf_loader_get_pixbuf(loader))
        fail_to_decode(&load, error);

    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (!gdk_pixbuf_animation_is_static_image(gdk_pixbuf_loader_get_animation(loader)))
        fail(STATUS_BAD_INPUT, "the %s file is an animation; save one frame of it", kind->name);
    if (gdk_pixbuf_get_option(pixbuf, "multipage"))
        fail(STATUS_BAD_INPUT, "the %s file has several pages; save each as a file of its own", kind->name);
    if (load.rows < gdk_pixbuf_get_height(pixbuf))
        fail(STATUS_BAD_INPUT, "cannot decode the %s file: it has too few pixels for its size", kind->name);
    return pixbuf;
}

static void send_image(const GdkPixbuf *pixbuf) {
    nonet_pixels pixels =
        NONET_PIXELS(.pixels = gdk_pixbuf_read_pixels(pixbuf), .width = gdk_pixbuf_get_width(pixbuf),
                     .height = gdk_pixbuf_get_height(pixbuf), .channels = gdk_pixbuf_get_n_channels(pixbuf),
                     .stride = (size_t)gdk_pixbuf_get_rowstride(pixbuf));
    if (pixels.channels != 3 || nn_shrink_factor(pixels.width, pixels.height) > 1) {
        struct nn_image image;
        if (nn_shrink(&pixels, &image))
            fail_for_memory();
        pixels = NONET_PIXELS(.pixels = image.pixels, .width = image.width, .height = image.height,
                              .stride = (size_t)image.width * 3);
    }
    for (int y = 0; y < pixels.height; y++)
        fwrite(pixels.pixels + y * pixels.stride, 3, (size_t)pixels.width, stdout);
    fwrite(&(struct image_size){pixels.width, pixels.height}, sizeof(struct image_size), 1, stdout);
    if (fflush(stdout) || ferror(stdout))
        fail(STATUS_SYSTEM, "cannot write the picture");
}

static const struct kind *kind_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (!strcmp(kinds[i].name, name))
            return &kinds[i];
    return NULL;
}

int main(int count, char **arguments) {
    const struct kind *kind = count == 2 ? kind_named(arguments[1]) : NULL;
    if (!kind)
        fail_by_hand("nonet-image", "solve photo.jpg");
    static char buffer[BLOCK_BYTES];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    struct nn_text file = read_file();
    check_headers(kind, (const uint8_t *)file.bytes, file.length);
    send_image(decode(kind, (const uint8_t *)file.bytes, file.length));
    _Exit(EXIT_SUCCESS); /* nonet is waiting, and the system frees everything sooner than GLib would. */
}
