/* The cues in a digit's ink: it is written by hand, or it has another colour. */
#include "vision/boxes.h"
#include "vision/givens/cues.h"
#include "vision/quantile.h"

/* A stain or a selection may change the look of a digit or two. */
enum { MOST_STRAYS = 2 };

/* Distances in RGB. */
static const float LEAST_TINT_ON_SCREEN = 9, LEAST_TINT_IN_PHOTO = 20, VIVID = 60;
static const float SAME_PAPER = 6, OTHER_PAPER = 60;
/* In smaller cells, in pixels, the coloured fringes of a screen's type no longer cancel out. */
static const float FRINGED_PITCH = 32;

/* ---- Handwriting ---- */

/* One pen writes many digits, so those in the same ink have a say in each other's verdict. */
static float written_logit(const struct nn_game *game, int cell) {
    float sum = 0, total = 0;
    for (int other = 0; other < game->cells; other++) {
        float gap = nn_magnitude(game->inks[other] - game->inks[cell]) / 31;
        float weight = game->digits[other] ? expf(-nn_least(gap * gap, 30)) : 0;
        sum += weight * nn_clamp(game->reading->cells[other].written, -4, 4);
        total += weight;
    }
    return game->reading->cells[cell].written + sum / total;
}

bool nn_cue_of_pen(const struct nn_game *game, bool swapped, float *votes) {
    int written = 0, printed = 0;
    for (int cell = 0; cell < game->cells; cell++)
        if (game->digits[cell]) {
            votes[cell] = nn_clamp(written_logit(game, cell), -NN_PLAIN, NN_PLAIN);
            written += votes[cell] > 1;
            printed += votes[cell] < 0;
        }
    for (int cell = 0; cell < game->cells && written <= MOST_STRAYS; cell++)
        votes[cell] = nn_least(votes[cell], NN_UNSURE);
    /* With little in print, the whole puzzle was copied by hand. */
    return !swapped && written && printed >= game->least_givens;
}

/* ---- Colour ---- */

static float saturation(nn_colour colour) {
    return nn_most(colour[0], nn_most(colour[1], colour[2])) -
           nn_least(colour[0], nn_least(colour[1], colour[2]));
}

static float gap_to_blends(nn_colour away, nn_colour axis) {
    return nn_magnitude(away - axis * nn_clamp(nn_total(away * axis) / (nn_total(axis * axis) + 1), 0.2F, 4));
}

/* How far a digit's ink is from any blend of its paper and `ink`. Thin strokes are such blends. A highlight may
 * show through a thin stroke, lie over the digit like a film, or leave it as it is. */
static float tint_gap(const struct nn_game *game, int cell, nn_colour ink) {
    nn_colour seen = game->inks[cell], paper = game->papers[cell], ground = game->ground;
    float gap = gap_to_blends(seen - paper, ink - paper);
    if (nn_highlight(game, cell) < SAME_PAPER)
        return gap;
    return nn_least(
        gap, nn_least(gap_to_blends(seen - paper, ink - ground), gap_to_blends(seen - ground, ink - ground)));
}

/* An ink that many digits share. */
struct style {
    nn_colour ink;
    float tolerance; /* A digit that is farther from it has another. */
    int count;
};

/* The tolerance follows from how closely the nearest few digits agree, so it is small only in a clean picture.
 */
static struct style style_around(const struct nn_game *game, const bool *is_wanted, nn_colour ink) {
    float gaps[NN_READ_CELLS];
    int count = 0;
    for (int cell = 0; cell < game->cells; cell++)
        if (is_wanted[cell])
            gaps[count++] = tint_gap(game, cell, ink);
    /* Coloured print varies far more than black does, since cameras and JPEG blur colour. */
    float least = game->reading->is_photo ? LEAST_TINT_IN_PHOTO + 0.35F * saturation(ink)
                                          : LEAST_TINT_ON_SCREEN + 0.15F * saturation(ink);
    least += nn_most(FRINGED_PITCH - game->reading->pitch, 0);
    float spread = nn_quantile(gaps, count, nn_least((float)game->least_givens / (float)count, 0.9F));
    struct style style = {.tolerance = nn_clamp(3 * spread, least, 1.5F * least)};
    for (int cell = 0; cell < game->cells; cell++)
        if (is_wanted[cell] && tint_gap(game, cell, ink) < style.tolerance) {
            style.ink += game->inks[cell];
            style.count++;
        }
    style.ink /= nn_most((float)style.count, 1);
    return style;
}

/* Of the styles that at least `least` of these digits share, the commonest, with `greyness` in favour of grey.
 * Its count is 0 if there is none. */
static struct style best_style(const struct nn_game *game, const bool *is_wanted, int least, float greyness) {
    struct style best = {.count = 0};
    float most = -INFINITY;
    for (int cell = 0; cell < game->cells; cell++) {
        if (!is_wanted[cell] || (best.count && 3 * tint_gap(game, cell, best.ink) < best.tolerance))
            continue;
        struct style style = style_around(game, is_wanted, game->inks[cell]);
        float merit = (float)style.count - greyness * saturation(style.ink);
        if (style.count >= least && merit > most) {
            most = merit;
            best = style;
        }
    }
    return best.count ? style_around(game, is_wanted, best.ink) : best;
}

static bool has_style(const struct nn_game *game, int cell, const struct style *style) {
    return style->count && tint_gap(game, cell, style->ink) < style->tolerance;
}

/* Givens mostly have the greyer ink. */
static struct style style_of_givens(const struct nn_game *game, bool swapped) {
    bool is_wanted[NN_READ_CELLS];
    for (int cell = 0; cell < game->cells; cell++)
        is_wanted[cell] = game->digits[cell] && game->votes[cell] < NN_SURE;
    struct style usual = best_style(game, is_wanted, game->least_givens, 2);
    for (int cell = 0; cell < game->cells; cell++)
        is_wanted[cell] &= !has_style(game, cell, &usual);
    return swapped ? best_style(game, is_wanted, game->least_givens, 2) : usual;
}

/* The digits that an app may recolour together, givens among them: those that clash, those like the selected
 * one, and those on a highlight. */
enum company { IN_CLASH, OF_DIGIT, ON_PAPER, COMPANIES };

static bool keeps_company(const struct nn_game *game, enum company company, int cell, int other) {
    if (company == IN_CLASH)
        return game->clashes[cell] && game->clashes[other];
    if (company == OF_DIGIT)
        return game->digits[cell] == game->digits[other];
    bool is_highlight = nn_highlight(game, cell) > SAME_PAPER && game->votes[cell] < NN_SURE;
    return is_highlight && game->digits[other] &&
           nn_magnitude(game->papers[cell] - game->papers[other]) < SAME_PAPER;
}

/* That is so if a whole company has an odd ink. The selected digit may also be alone, in white or black. */
static bool may_be_recoloured(const struct nn_game *game, const bool *is_odd, int cell) {
    for (enum company company = 0; company < COMPANIES; company++) {
        int members = 0, odd = 0;
        for (int other = 0; other < game->cells; other++) {
            members += keeps_company(game, company, cell, other);
            odd += keeps_company(game, company, cell, other) && is_odd[other];
        }
        if (members > 1 && odd == members)
            return true;
    }
    return nn_highlight(game, cell) > OTHER_PAPER &&
           (saturation(game->inks[cell]) < VIVID || nn_is_inverted(game, cell));
}

/* In a dark theme, that white may be just the givens' ink. */
static bool may_be_selected(const struct nn_game *game, int cell) {
    int alike = 0;
    for (int other = 0; other < game->cells; other++)
        alike += keeps_company(game, ON_PAPER, cell, other);
    return alike == 1 && nn_highlight(game, cell) > OTHER_PAPER;
}

/* On a highlight of its own hue, a faint tint looks like a blend. */
static bool is_nearer(const struct nn_game *game, int cell, const struct style *near, const struct style *far) {
    return near->count && nn_highlight(game, cell) > SAME_PAPER &&
           2 * nn_magnitude(game->inks[cell] - near->ink) < nn_magnitude(game->inks[cell] - far->ink);
}

static float vote_between(const struct nn_game *game, int cell, const struct style *given,
                          const struct style *entry) {
    float from_given = tint_gap(game, cell, given->ink), from_entry = tint_gap(game, cell, entry->ink);
    return nn_clamp(2 * NN_PLAIN * (from_given - from_entry) / (from_given + from_entry + 1), -NN_PLAIN,
                    NN_PLAIN);
}

/* For a digit that clashes or may be recoloured, and has neither the givens' ink nor the entries'. */
static float vote_for_third_ink(const struct nn_game *game, const bool *is_odd, const struct style *entry,
                                int cell) {
    if (!may_be_recoloured(game, is_odd, cell))
        return NN_UNSURE; /* It clashes with a digit that has kept its colour. */
    for (int other = 0; other < game->cells; other++)
        if (game->digits[other] == game->digits[cell] && nn_share_unit(game->rules, cell, other) &&
            has_style(game, other, entry))
            return -2; /* The entry that it clashes with has kept its colour. */
    return 0;
}

bool nn_cue_of_tint(const struct nn_game *game, bool swapped, float *votes) {
    struct style given = style_of_givens(game, swapped);
    if (!given.count)
        return false;
    bool is_odd[NN_READ_CELLS] = {0}, is_entry[NN_READ_CELLS] = {0};
    int odd = 0, entries = 0;
    for (int cell = 0; cell < game->cells; cell++) {
        /* A highlight leaks into the ink. */
        float tolerance = given.tolerance + 0.08F * nn_highlight(game, cell);
        float excess = tint_gap(game, cell, given.ink) / tolerance - 1;
        votes[cell] = nn_clamp(2 * NN_PLAIN * excess, -NN_PLAIN, NN_PLAIN);
        odd += is_odd[cell] = game->digits[cell] && excess > 0;
    }
    for (int cell = 0; cell < game->cells; cell++)
        entries += is_entry[cell] =
            is_odd[cell] && !game->clashes[cell] && !may_be_recoloured(game, is_odd, cell);
    struct style entry = best_style(game, is_entry, 1, 0);
    for (int cell = 0; cell < game->cells && odd; cell++) {
        if (is_odd[cell] && !is_entry[cell] && !has_style(game, cell, &entry))
            votes[cell] = vote_for_third_ink(game, is_odd, &entry, cell);
        else if (!is_odd[cell] && is_nearer(game, cell, &entry, &given))
            votes[cell] = NN_PLAIN;
        else if (!is_odd[cell] && may_be_selected(game, cell))
            votes[cell] /= 3;
        else if (fabsf(votes[cell]) < NN_SURE && entry.count > MOST_STRAYS)
            votes[cell] = vote_between(game, cell, &given, &entry);
        if (entries <= MOST_STRAYS)
            votes[cell] = nn_least(votes[cell], game->reading->is_photo ? 1 : NN_UNSURE);
    }
    return odd;
}

/* ---- No givens at all ---- */

bool nn_cue_of_black_print(const struct nn_game *game, bool swapped, float *votes) {
    bool has_other = false;
    for (int cell = 0; cell < game->cells && !swapped && game->has_cages; cell++) {
        if (!game->digits[cell])
            continue;
        /* A thin black stroke on coloured paper is a blend of the two. */
        float vividness = nn_least(saturation(game->inks[cell]), 1.5F * tint_gap(game, cell, (nn_colour){0}));
        votes[cell] = vividness > VIVID || written_logit(game, cell) > 0 ? NN_PLAIN : -NN_PLAIN;
        has_other |= votes[cell] > 0 && game->votes[cell] < 0;
    }
    return has_other;
}
