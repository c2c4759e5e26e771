/* HEIC and AVIF. Loading libheif and its codecs takes longer than reading most pictures, so it is loaded here
 * and not at the start of the program. */
#include "codecs.h"

#ifdef HAS_HEIF

#include <dlfcn.h>
#include <libheif/heif.h>

static void *function_named(const char *name) {
    static void *library;
    if (!library)
        library = dlopen("libheif.so.1", RTLD_LAZY);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function)
        fail(STATUS_SYSTEM, "reading HEIC or AVIF needs libheif; install libheif1");
    return function;
}

#define HEIF(name) ((__typeof__(&heif_##name))function_named("heif_" #name))

static void check(struct heif_error error) {
    if (error.subcode == heif_suberror_End_of_data)
        fail_as_cut_off("HEIF");
    if (error.code != heif_error_Ok)
        fail_to_decode("HEIF", error.message);
}

void decode_heif(const uint8_t *bytes, size_t length) {
    struct heif_context *context = allocated(HEIF(context_alloc)());
    struct heif_image_handle *handle;
    struct heif_image *decoded;
    check(HEIF(context_read_from_memory_without_copy)(context, bytes, length, NULL));
    check(HEIF(context_get_primary_image_handle)(context, &handle));
    check_size((uint32_t)HEIF(image_handle_get_width)(handle), (uint32_t)HEIF(image_handle_get_height)(handle));
    check(HEIF(decode_image)(handle, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, NULL));

    int width = HEIF(image_get_width)(decoded, heif_channel_interleaved);
    int height = HEIF(image_get_height)(decoded, heif_channel_interleaved), stride;
    const uint8_t *rgba = HEIF(image_get_plane_readonly)(decoded, heif_channel_interleaved, &stride);
    if (!rgba || width < 1 || height < 1)
        fail_to_decode("HEIF", "it has no pixels");
    check_size((uint64_t)width, (uint64_t)height);
    send_rgba(rgba, width, height, (size_t)stride);
    HEIF(image_release)(decoded);
    HEIF(image_handle_release)(handle);
    HEIF(context_free)(context);
}

#else

void decode_heif(const uint8_t *bytes, size_t length) {
    (void)bytes;
    (void)length;
    fail(STATUS_SYSTEM, "reading HEIC or AVIF needs libheif; install libheif-dev, and build nonet again");
}

#endif
