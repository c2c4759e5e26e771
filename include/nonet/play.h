/* A game in progress: the player's moves, and what the board shows. Include <nonet/nonet.h> instead of this
 * file.
 *
 * Pencil marks are loose notes until the player fills in the candidates. An entry hides the marks of its cell,
 * and its digit among those of the cells that see it. They stay stored, so that erasing it brings them back. */
#ifndef NONET_PLAY_H
#define NONET_PLAY_H

#include "step.h"

/* Makes a move. A cell or a digit that the move does not use may be 0. On failure the puzzle is as it was.
 *
 *     "enter"    Writes the player's digit in the cell, or erases it for 0. A given stays.
 *     "mark"     Turns the cell's pencil mark for the digit on or off, unless it is hidden.
 *     "fill"     Fills in the candidates that the givens and the sums of killer cages leave. It brings back
 *                none that the player has struck.
 *     "clear"    Removes all pencil marks.
 *     "set"      Corrects the cell's digit, which is a given unless the cell holds an entry.
 *     "swap"     Turns the cell's given into an entry, or the reverse.
 *     "unfill"   Only drops the candidates.
 *     "restart"  Takes back all the player's moves.
 *
 * The last four drop the pencil marks, unless these are clues, as in a Sukaku. They count as clues if the
 * givens alone have several solutions, which can take a short search to find out. */
NONET_API nonet_status nonet_play(nonet_puzzle *puzzle, const char *move, int cell, int digit,
                                  nonet_error *error);

/* Makes the moves that a step of a hint calls for, or mends its mistake. `puzzle` is a copy of the one that the
 * hint is about, which must not change while the hint runs. A step that has `steps_to_follow` first fills in
 * the candidates: without them to keep its removals, the same hint would come again. */
NONET_API nonet_status nonet_play_step(nonet_puzzle *puzzle, const nonet_step *step, nonet_error *error);

/* What a player sees of the position, without any search. Both arrays have room for each cell. `candidates`
 * receives those of the empty cells, less the digits that each sees; they are all 0 until they are filled in.
 * `clashes` says whether the cell's digit breaks a rule: it is repeated where it may not be, or it is part of a
 * clue that is filled in and wrong. */
NONET_API nonet_status nonet_look(const nonet_puzzle *puzzle, uint32_t *candidates, bool *clashes,
                                  nonet_error *error);

/* The pencil marks that show in each cell, whether they are candidates or notes. `barred` receives the digits
 * that cannot be marked there, since a placed digit hides them. */
NONET_API nonet_status nonet_look_at_marks(const nonet_puzzle *puzzle, uint32_t *marks, uint32_t *barred,
                                           nonet_error *error);

/* Says for each cell whether some rule keeps it from holding the same digit as this one. */
NONET_API nonet_status nonet_peers(const nonet_puzzle *puzzle, int cell, bool *peers, nonet_error *error);

/* The sets of digits that can still fill a killer cage, given the placed digits and the candidates. `cage` is
 * an index for nonet_puzzle_rule, and NONET_EINVAL unless that is a cage with a sum. The sets come in the order
 * in which players list them, 19 before 28. *count receives their number, and `sets` as many as it has room
 * for. */
NONET_API nonet_status nonet_combinations(const nonet_puzzle *puzzle, size_t cage, uint32_t *sets, size_t room,
                                          size_t *count, nonet_error *error);

#endif
