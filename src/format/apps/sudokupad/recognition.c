#include "format/apps/sudokupad/recognition.h"
#include "core/rules/rule.h"

#include <assert.h>
#include <string.h>

static_assert(NN_SIGN_COUNT <= 64, "a set of signs has a bit for each");

/* ---- What a sign means ---- */

static bool has_colour(const struct nn_mention *mention) { return mention->colour.word[0]; }

static bool is_given_a_colour(const struct nn_legend *legend, const struct nn_mention *mention) {
    for (const struct nn_mention *other = legend->at; other < legend->at + legend->count; other++)
        if (other->rule == mention->rule && has_colour(other) &&
            (other->evidence > NN_HINTED || mention->evidence == NN_HINTED))
            return true;
    return false;
}

/* The lowest wins. A colour that fits beats any mention without one. Among those, lines go by the colours that
 * their rules usually have. */
static int cost_of(const struct nn_legend *legend, const struct nn_mention *mention, nn_pad_colour colour) {
    enum { WITHOUT_COLOUR = 200, UNUSUAL_COLOUR = 40, MOST_DOUBT = 16 };
    int weight = mention->weight + (mention->evidence == NN_NAMED ? 4 : 0);
    int doubt = mention->evidence == NN_STATED ? 0 : weight < MOST_DOUBT - 4 ? MOST_DOUBT - weight : 4;
    if (has_colour(mention))
        return doubt + nn_misfit(colour, mention->colour.word, mention->shade);
    if (is_given_a_colour(legend, mention))
        return NN_MISNAMED;
    const char *usual = mention->rule->depiction.colour_name;
    bool is_unusual = usual && nn_misfit(colour, usual, 0) == NN_MISNAMED;
    return doubt + WITHOUT_COLOUR + (is_unusual ? UNUSUAL_COLOUR : 0);
}

/* A heading may give the colour, and the next sentence the value. */
static int value_for(const struct nn_legend *legend, const struct nn_mention *chosen) {
    int value = chosen->value;
    for (const struct nn_mention *other = legend->at; value < 0 && other < legend->at + legend->count; other++)
        if (other->rule == chosen->rule && other->evidence >= chosen->evidence &&
            (!has_colour(other) || !strcmp(other->colour.word, chosen->colour.word)))
            value = other->value;
    return value;
}

static bool has_sign(const struct nn_mention *mention, nn_sign_set signs) {
    return signs >> mention->rule->depiction.sign & 1;
}

/* Whether the text leaves it open: it says something else of the same sign, in the same colour or in none. */
static bool has_rival(const struct nn_legend *legend, const struct nn_mention *chosen, nn_sign_set signs,
                      nn_pad_colour colour) {
    int margin = has_colour(chosen) ? 3 : 100, cost = cost_of(legend, chosen, colour);
    for (const struct nn_mention *other = legend->at; other < legend->at + legend->count; other++) {
        bool differs =
            other->rule != chosen->rule || (other->value >= 0 && other->value != value_for(legend, chosen));
        if (differs && has_sign(other, signs) && other->evidence >= chosen->evidence &&
            cost_of(legend, other, colour) < cost + margin)
            return true;
    }
    return false;
}

struct nn_rule_choice nn_choose_rule(const struct nn_recognition *in, nn_sign_set signs, nn_pad_colour colour) {
    const struct nn_legend *legend = &in->legend;
    const struct nn_mention *best = NULL;
    int least = NN_MISNAMED;
    for (const struct nn_mention *mention = legend->at; mention < legend->at + legend->count; mention++) {
        int cost = has_sign(mention, signs) ? cost_of(legend, mention, colour) : NN_MISNAMED;
        /* A later statement narrows an earlier one, as "digits may repeat in cages" does. */
        if (cost < least || (best && cost == least && mention->evidence == NN_STATED)) {
            best = mention;
            least = cost;
        }
    }
    if (!best)
        return (struct nn_rule_choice){.value = -1};
    return (struct nn_rule_choice){best->rule, value_for(legend, best),
                                   best->evidence == NN_HINTED || has_rival(legend, best, signs, colour),
                                   has_colour(best)};
}

struct nn_rule_choice nn_usual_choice(enum nn_sign sign) {
    size_t index = 0;
    while (nn_rule_at(index)->depiction.sign != sign)
        index++;
    return (struct nn_rule_choice){nn_rule_at(index), .value = -1};
}

struct nn_rule_choice nn_choose_or_usual(const struct nn_recognition *in, nn_sign_set signs,
                                         nn_pad_colour colour, enum nn_sign usual) {
    struct nn_rule_choice assumed = nn_usual_choice(usual), chosen = nn_choose_rule(in, signs, colour);
    return !chosen.rule || (chosen.rule == assumed.rule && chosen.is_guess && chosen.value < 0) ? assumed
                                                                                                : chosen;
}

/* ---- Taking figures ---- */

static bool is_drafted(const struct nn_clue *clue, const struct nn_clue_draft *draft) {
    return (size_t)clue->cell_count == draft->cell_count && (size_t)clue->value_count == draft->value_count &&
           !memcmp(clue->cells, draft->cells, draft->cell_count * sizeof(int)) &&
           !memcmp(clue->values, draft->values, draft->value_count * sizeof(int));
}

/* A setter may draw a clue twice, as a line with an outline. */
static nonet_status add_once(nonet_puzzle *puzzle, const struct nn_rule *rule,
                             const struct nn_clue_draft *draft) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule == rule && is_drafted(&puzzle->clues[i], draft))
            return NONET_OK;
    return nn_add_draft(puzzle, rule->name, draft, NULL);
}

bool nn_take_clue(struct nn_recognition *in, struct nn_pad_figure *figure, struct nn_rule_choice choice) {
    if (choice.rule && !in->draft.value_count && choice.value >= 0 && choice.rule->most_values &&
        choice.value != nn_usual_value(in->puzzle, choice.rule))
        nn_draft_value(&in->draft, choice.value);
    nonet_status status = choice.rule ? add_once(in->puzzle, choice.rule, &in->draft) : NONET_EUNSUPPORTED;
    nn_clear_draft(&in->draft);
    in->out_of_memory |= status == NONET_ENOMEM;
    if (status)
        return false;
    figure->is_read = true;
    figure->guess = choice.is_guess ? choice.rule : figure->guess;
    return true;
}

void nn_take_shapes_at(struct nn_recognition *in, struct nn_pad_spot spot) {
    NN_FOR_EACH_FIGURE(shape, &in->figures)
    if (nn_is_unread(shape, NN_SHAPE_FIGURE) && nn_is_empty(shape->text) && shape->height <= NN_SPAN &&
        shape->width <= NN_SPAN && nn_gap_between(shape->centre, spot) <= 15)
        shape->is_read = true;
}

/* ---- Looking at figures ---- */

int nn_cell_under(const struct nn_recognition *in, struct nn_pad_spot spot) {
    nonet_place place = nn_place_under(spot);
    return nn_cell_at(&in->puzzle->geometry, place.row, place.column);
}

bool nn_is_chevron(const struct nn_pad_figure *figure) {
    return nn_is_unread(figure, NN_STROKE_FIGURE) && figure->point_count == 3 && !figure->has_head &&
           nn_gap_between(figure->points[0], figure->points[1]) <= 45 &&
           nn_gap_between(figure->points[1], figure->points[2]) <= 45;
}

struct nn_pad_spot nn_aim_of(const struct nn_pad_figure *chevron) {
    const struct nn_pad_spot *at = chevron->points;
    return (struct nn_pad_spot){2 * at[1].y - at[0].y - at[2].y, 2 * at[1].x - at[0].x - at[2].x};
}

struct nn_pad_figure *nn_label_near(struct nn_recognition *in, struct nn_pad_spot spot, int reach) {
    struct nn_pad_figure *nearest = NULL;
    NN_FOR_EACH_FIGURE(label, &in->figures)
    if (nn_is_label(label) && nn_gap_between(label->centre, spot) <= reach) {
        nearest = label;
        reach = nn_gap_between(label->centre, spot) - 1;
    }
    return nearest;
}

int nn_number_in(struct nn_span text) {
    int number = nn_take_number(&text);
    return nn_is_empty(text) ? number : -1;
}

bool nn_draft_digits(struct nn_recognition *in, struct nn_span text) {
    if (!nn_is_made_of(text, "0123456789," NN_SPACES))
        return false;
    for (nn_skip(&text, "," NN_SPACES); !nn_is_empty(text); nn_skip(&text, "," NN_SPACES))
        nn_draft_value(&in->draft,
                       in->puzzle->geometry.digits > 9 ? nn_take_number(&text) : nn_take(&text) - '0');
    return true;
}
