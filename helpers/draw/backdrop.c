/* Turns a picture's pixels into a cairo surface. */
#include "backdrop.h"
#include "../fail.h"
#include "streams.h"

static cairo_surface_t *new_image(int width, int height) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (cairo_surface_status(image))
        fail(STATUS_SYSTEM, "cannot draw: %s", cairo_status_to_string(cairo_surface_status(image)));
    return image;
}

static cairo_surface_t *read_pixels(int width, int height) {
    cairo_surface_t *image = new_image(width, height);
    uint8_t *rgb = allocated(malloc((size_t)width * 3));
    for (int y = 0; y < height; y++) {
        uint32_t *row =
            (uint32_t *)(cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image));
        read_bytes(stdin, rgb, (size_t)width * 3);
        for (int x = 0; x < width; x++)
            row[x] = (uint32_t)(rgb[3 * x] << 16 | rgb[3 * x + 1] << 8 | rgb[3 * x + 2]);
    }
    free(rgb);
    cairo_surface_mark_dirty(image);
    return image;
}

cairo_surface_t *read_backdrop(struct backdrop *backdrop) {
    read_bytes(stdin, backdrop, sizeof *backdrop);
    cairo_surface_t *source = read_pixels(backdrop->width, backdrop->height);
    cairo_surface_t *shown = new_image(backdrop->shown_width, backdrop->shown_height);
    cairo_t *cairo = cairo_create(shown);
    cairo_transform(cairo, &(cairo_matrix_t){backdrop->x_step[0], backdrop->x_step[1], backdrop->y_step[0],
                                             backdrop->y_step[1], backdrop->origin[0], backdrop->origin[1]});
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(source);
    return shown;
}
