/* The parts of a request coming in, and the reply going out. */
#ifndef NONET_DRAW_STREAMS_H
#define NONET_DRAW_STREAMS_H

#include "request.h"

#include <cairo.h>
#include <stdio.h>

void read_bytes(FILE *file, void *bytes, size_t length);
/* The caller frees it. */
char *read_text(FILE *file);
/* False at the end of the file. The caller frees the drawing. */
bool read_sheet(FILE *file, struct sheet *sheet);
void write_sheet(FILE *file, const struct sheet *sheet);

__attribute__((format(printf, 1, 2))) void warn_user(const char *format, ...);
/* Both write to standard output. */
cairo_surface_t *new_pdf(double width, double height);
void write_png(cairo_surface_t *surface);

#endif
