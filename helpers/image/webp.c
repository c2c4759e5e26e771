/* WebP, lossy or lossless. */
#include "codecs.h"

#include <webp/decode.h>

static void check(VP8StatusCode status) {
    if (status == VP8_STATUS_NOT_ENOUGH_DATA || status == VP8_STATUS_SUSPENDED)
        fail_as_cut_off("WebP");
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        fail_for_memory();
    if (status != VP8_STATUS_OK)
        fail_to_decode("WebP", "it is damaged");
}

void decode_webp(const uint8_t *bytes, size_t length) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        fail(STATUS_SYSTEM, "libwebp is not the version that nonet-image was built with");
    check(WebPGetFeatures(bytes, length, &config.input));
    if (config.input.has_animation)
        fail(STATUS_BAD_INPUT, "the WebP file is an animation; save one frame of it");
    check_size((uint64_t)config.input.width, (uint64_t)config.input.height);
    int factor = nn_shrink_factor(config.input.width, config.input.height);
    config.options.use_scaling = factor > 1;
    config.options.scaled_width = config.input.width / factor;
    config.options.scaled_height = config.input.height / factor;
    config.output.colorspace = MODE_RGBA;
    check(WebPDecode(bytes, length, &config));
    const WebPRGBABuffer *buffer = &config.output.u.RGBA;
    send_rgba(buffer->rgba, config.output.width, config.output.height, (size_t)buffer->stride);
    WebPFreeDecBuffer(&config.output);
}
