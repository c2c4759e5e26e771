/* An input that is a picture, or a PDF file, each of whose pages is one.
 *
 * A picture is a chunk of its own. It takes far longer to read than to answer, so it is handed out unread, and
 * the worker reads it while others take the next. Only then is it known how many puzzles it holds. */
#ifndef NONET_CLI_PICTURES_H
#define NONET_CLI_PICTURES_H

#include "pipeline/chunk.h"
#include "pipeline/source.h"

/* Takes over the source's descriptor. A failure is reported when the first picture is read. */
struct pictures *pictures_open(const struct job *job, struct source *source);
void pictures_free(struct pictures *pictures);
/* Makes the next picture the chunk's, and returns whether that is the last. One thread at a time. */
bool pictures_hand_out(struct pictures *pictures, struct chunk *chunk);
/* Fills the chunk with the grids of its picture. Any threads may call this at once. */
void pictures_read(struct pictures *pictures, struct chunk *chunk);
/* Numbers those grids as if each were a line. Call it in the order of the chunks. The last call frees all. */
void pictures_finish(struct pictures *pictures, struct chunk *chunk);

#endif
