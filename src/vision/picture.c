/* The public calls for pictures. */
#include "vision/picture.h"
#include "base/error.h"
#include "base/sized.h"
#include "core/puzzle.h"
#include "vision/sample.h"

#include <stdlib.h>

static nonet_status check_pixels(const nonet_pixels *pixels, nonet_error *error) {
    int channels = pixels->channels;
    if (!pixels->pixels || pixels->width < 1 || pixels->height < 1)
        return nn_fail(error, NONET_EINVAL, "the picture has no pixels");
    if (channels != 1 && channels != 3 && channels != 4)
        return nn_fail(error, NONET_EINVAL, "a pixel has 1, 3 or 4 channels, not %d", channels);
    if (pixels->stride && pixels->stride < (uint64_t)pixels->width * (uint64_t)channels)
        return nn_fail(error, NONET_EINVAL, "the stride is shorter than a row");
    if (pixels->rules && !nn_is_one_grid(&pixels->rules->geometry))
        return nn_fail(error, NONET_EUNSUPPORTED, "the rules for a picture must be those of one grid");
    if (pixels->rules && nn_check_regions(pixels->rules, error))
        return NONET_EINVAL;
    return nn_check_pixels((uint64_t)pixels->width, (uint64_t)pixels->height, error);
}

nonet_status nn_read_image(struct nn_image image, const nonet_puzzle *rules, nonet_picture **out,
                           nonet_error *error) {
    *out = NULL;
    nonet_picture *picture = malloc(sizeof *picture);
    if (!picture) {
        free(image.pixels);
        return nn_out_of_memory(error);
    }
    *picture = (nonet_picture){.image = image, .shrink_factor = 1};
    nonet_status status = nn_check_pixels((uint64_t)image.width, (uint64_t)image.height, error);
    if (!status)
        status = nn_read_page(&picture->image, rules, &picture->page, error);
    if (status)
        nonet_picture_free(picture);
    else
        *out = picture;
    return status;
}

nonet_status nonet_read_pixels(const nonet_pixels *pixels, nonet_picture **out, nonet_error *error) {
    *out = NULL;
    if (nn_lacks_size(pixels))
        return nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE);
    nonet_pixels source;
    nn_import(&source, sizeof source, pixels);
    nonet_status status = check_pixels(&source, error);
    if (status)
        return status;
    if (!source.stride)
        source.stride = (size_t)source.width * source.channels;
    struct nn_image image;
    if (nn_shrink(&source, &image))
        return nn_out_of_memory(error);
    status = nn_read_image(image, source.rules, out, error);
    if (*out)
        (*out)->shrink_factor = nn_shrink_factor(source.width, source.height);
    return status == NONET_END ? NONET_ESYNTAX : status;
}

void nonet_picture_free(nonet_picture *picture) {
    if (!picture)
        return;
    nn_page_free(&picture->page);
    free(picture->image.pixels);
    free(picture);
}

static const struct nn_grid *grid_at(const nonet_picture *picture, size_t grid) {
    return grid < picture->page.count ? &picture->page.grids[grid] : NULL;
}

const nonet_puzzle *nonet_picture_puzzle(const nonet_picture *picture, size_t grid) {
    const struct nn_grid *found = grid_at(picture, grid);
    return found ? found->puzzle : NULL;
}

const nonet_error *nonet_picture_warning(const nonet_picture *picture, size_t grid, size_t index) {
    const struct nn_grid *found = grid_at(picture, grid);
    return found && index < found->warning_count ? &found->warnings[index] : NULL;
}

const nonet_doubt *nonet_picture_doubt(const nonet_picture *picture, size_t grid, size_t index) {
    const struct nn_grid *found = grid_at(picture, grid);
    return found && index < found->doubts.count ? &found->doubts.at[index] : NULL;
}

const nonet_clue_doubt *nonet_picture_clue_doubt(const nonet_picture *picture, size_t grid, size_t index) {
    const struct nn_grid *found = grid_at(picture, grid);
    return found && index < found->doubts.clues.count ? &found->doubts.clues.at[index] : NULL;
}

double nonet_picture_confidence(const nonet_picture *picture, size_t grid, int cell) {
    const struct nn_grid *found = grid_at(picture, grid);
    return found && cell >= 0 && cell < nn_cell_count(found->puzzle) ? found->confidence[cell] : 0;
}

nonet_status nonet_picture_locate(const nonet_picture *picture, size_t grid, double across, double down,
                                  double *x, double *y) {
    const struct nn_grid *found = grid_at(picture, grid);
    if (!found)
        return NONET_EINVAL;
    nn_spot spot = nn_mesh_point(&found->mesh, (float)across, (float)down) * (float)picture->shrink_factor;
    *x = spot[0];
    *y = spot[1];
    return NONET_OK;
}

nonet_status nonet_picture_straighten(const nonet_picture *picture, size_t grid, int side, uint8_t *rgba) {
    const struct nn_grid *found = grid_at(picture, grid);
    if (!found || side < 1)
        return NONET_EINVAL;
    float step = (float)found->puzzle->geometry.width / (float)side; /* In cells. */
    float footprint = nn_mesh_pitch(&found->mesh) * step;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++, rgba += 4) {
            nn_spot point = nn_mesh_point(&found->mesh, ((float)x + 0.5F) * step, ((float)y + 0.5F) * step);
            nn_colour colour = nn_sample(&picture->image, point, footprint) + 0.5F;
            for (int channel = 0; channel < 3; channel++)
                rgba[channel] = (uint8_t)colour[channel];
            rgba[3] = UINT8_MAX;
        }
    return NONET_OK;
}
