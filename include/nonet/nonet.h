/* nonet, a Sudoku engine. This is the only header that a program includes.
 *
 * The library never prints, exits, starts a thread or keeps mutable globals. An object belongs to one thread at
 * a time, but threads may share a const puzzle or picture. A callback runs on the calling thread. It must
 * return, and must not use the solver or reasoner that is calling it.
 *
 * Any `error`, `options`, `result`, `totals` or `verdict` may be NULL; other pointers only where a comment says
 * so. `error` is written only on failure. A call that fails sets each object or text that it would have made to
 * NULL, each count to 0 and each verdict to NONET_STOPPED. Names that the library returns, such as a rule's or
 * a level's, last for ever.
 *
 * A struct that begins with `size` grows only at its end, and zero always means the default. Make it with the
 * macro that follows it, since a size of 0 is NONET_EINVAL; in C++, assign the macro to a variable. The library
 * neither reads nor writes the fields that `size` leaves out, or those that are newer than itself. Later
 * releases may add values to an enum; a status that is unknown to a program is a failure.
 */
#ifndef NONET_NONET_H
#define NONET_NONET_H

#include "base.h"
#include "count.h"
#include "depth.h"
#include "diagnose.h"
#include "draw.h"
#include "edit.h"
#include "extras.h"
#include "format.h"
#include "generate.h"
#include "json.h"
#include "layout.h"
#include "logic.h"
#include "picture.h"
#include "play.h"
#include "puzzle.h"
#include "record.h"
#include "replay.h"
#include "research.h"
#include "solve.h"
#include "step.h"
#include "symmetry.h"

#endif
