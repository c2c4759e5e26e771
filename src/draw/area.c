/* Outlines, traced along the edges of cells. */
#include "draw/area.h"
#include "draw/places.h"

#include <string.h>

/* The grid with a rim of empty cells, so that every cell has four neighbours. */
enum { PITCH = NN_MAX_SIDE + 2, INSIDE = 16 };
enum { NECK = 12 }; /* How far from a corner the outline turns into a neck. */
struct area {
    uint8_t places[PITCH * PITCH]; /* INSIDE, and a bit for each side that has been traced. */
    bool has_necks;
};

/* The sides of a cell, clockwise from the top. An outline runs clockwise too, so towards the next side. */
static const struct { int x, y; } sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static int place_of(const struct nn_canvas *canvas, int cell) {
    nonet_place place = nn_place_of(&canvas->puzzle->geometry, cell);
    return (place.row + 1) * PITCH + place.column + 1;
}

static int beyond(int place, int side) { return place + sides[side].y * PITCH + sides[side].x; }

static struct area area_of(const struct nn_canvas *canvas, const int *cells, int count) {
    struct area area = {.has_necks = false};
    for (int i = 0; i < count; i++)
        area.places[place_of(canvas, cells[i])] = INSIDE;
    return area;
}

static struct nn_xy moved(struct nn_xy point, int side, float length) {
    return nn_shifted(point, length * (float)sides[side].x, length * (float)sides[side].y);
}

static void trace_loop(struct nn_canvas *canvas, struct area *area, int place, int side, float inset) {
    void (*reach)(struct nn_canvas *, struct nn_xy) = nn_move_to;
    while (!(area->places[place] & 1 << side)) {
        area->places[place] |= 1 << side;
        int heading = (side + 1) % 4, ahead = beyond(place, heading), across = beyond(ahead, side);
        if (area->places[ahead] && !area->places[across]) {
            place = ahead;
            continue;
        }
        struct nn_xy centre = nn_centre_at((nonet_place){place / PITCH - 1, place % PITCH - 1});
        struct nn_xy corner = moved(moved(centre, side, NN_CELL / 2.0F), heading, NN_CELL / 2.0F);
        bool is_neck = area->has_necks && !area->places[ahead] && area->places[across];
        bool turns_left = area->places[ahead] || is_neck;
        int next_side = turns_left ? (side + 3) % 4 : heading;
        if (is_neck) {
            reach(canvas, moved(moved(corner, side, -inset), heading, -inset - NECK));
            nn_line_to(canvas, moved(moved(corner, side, inset + NECK), heading, inset));
        } else {
            reach(canvas, moved(moved(corner, side, -inset), next_side, -inset));
        }
        reach = nn_line_to;
        place = turns_left ? across : place;
        side = next_side;
    }
}

static void paint_outline(struct nn_canvas *canvas, enum nn_part part, const int *cells, int count, float inset,
                          bool has_necks) {
    struct area area = area_of(canvas, cells, count);
    area.has_necks = has_necks;
    if (count)
        nn_begin(canvas, part, NN_LOOPS);
    for (int i = 0; i < count; i++)
        for (int side = 0, place = place_of(canvas, cells[i]); side < 4; side++)
            if (!area.places[beyond(place, side)])
                trace_loop(canvas, &area, place, side, inset);
}

void nn_paint_area(struct nn_canvas *canvas, enum nn_part part, const int *cells, int count, float inset) {
    paint_outline(canvas, part, cells, count, inset, false);
}

void nn_paint_joined_area(struct nn_canvas *canvas, enum nn_part part, const int *cells, int count,
                          float inset) {
    paint_outline(canvas, part, cells, count, inset, !nn_are_joined(canvas, cells, count));
}

static void clear_from(struct area *area, int place) {
    if (!area->places[place])
        return;
    area->places[place] = 0;
    for (int side = 0; side < 4; side++) {
        clear_from(area, beyond(place, side));
        if (area->has_necks)
            clear_from(area, beyond(beyond(place, side), (side + 1) % 4));
    }
}

static bool is_one_piece(const struct nn_canvas *canvas, const int *cells, int count, bool has_necks) {
    struct area area = area_of(canvas, cells, count);
    area.has_necks = has_necks;
    if (count)
        clear_from(&area, place_of(canvas, cells[0]));
    return !memchr(area.places, INSIDE, sizeof area.places);
}

bool nn_are_joined(const struct nn_canvas *canvas, const int *cells, int count) {
    return is_one_piece(canvas, cells, count, false);
}

bool nn_are_joined_at_corners(const struct nn_canvas *canvas, const int *cells, int count) {
    return is_one_piece(canvas, cells, count, true);
}
