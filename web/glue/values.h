/* The library's values as parts of a reply. A failure is left in the session. */
#ifndef NONET_GLUE_VALUES_H
#define NONET_GLUE_VALUES_H

#include "reply.h"
#include "session.h"

void reply_digits(const char *key, const uint8_t *digits, int count);
void reply_cells(const char *key, const int *cells, size_t count);
/* The digits of the loaded puzzle's solution, in its symbols; null for NULL. */
void reply_line(const char *key, const uint8_t *digits);
/* As `load` takes it. */
void reply_puzzle(const char *key, const nonet_puzzle *puzzle);
/* The member "picture": the SVG, and apart from it the caption. */
void reply_picture(const nonet_puzzle *puzzle, const nonet_draw_options *options);
void reply_step_members(const nonet_step *step);

#endif
