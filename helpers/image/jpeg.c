/* JPEG. The EXIF orientation is ignored, since it is often wrong and the digits tell which way is up. */
#include "codecs.h"

#include <stdio.h>
#include <stdlib.h>

/* These need stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

static void on_error(j_common_ptr codec) {
    char message[JMSG_LENGTH_MAX];
    codec->err->format_message(codec, message);
    if (codec->err->msg_code == JWRN_JPEG_EOF)
        fail_as_cut_off("JPEG");
    if (codec->err->msg_code == JERR_OUT_OF_MEMORY)
        fail_for_memory();
    fail_to_decode("JPEG", message);
}

/* After these warnings, the library would make up the pixels that it lacks. */
static void on_message(j_common_ptr codec, int level) {
    int code = codec->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                      code == JWRN_MUST_RESYNC))
        on_error(codec);
}

/* In place. Adobe's programs, which write nearly all such files, store the inks inverted. */
static void cmyk_to_rgb(uint8_t *row, int width, bool inverted) {
    int flip = inverted ? 0 : 255;
    for (int x = 0; x < width; x++)
        for (int channel = 0; channel < 3; channel++)
            row[3 * x + channel] = (uint8_t)((row[4 * x + channel] ^ flip) * (row[4 * x + 3] ^ flip) / 255);
}

/* Whether the scan that begins is one of details, and too little is still to come to be seen: the last bit of
 * anything, and the last two of what is measured in the finest steps. */
static bool adds_little(const struct jpeg_decompress_struct *codec) {
    for (int component = 0; component < codec->num_components; component++)
        for (int i = 0; i < DCTSIZE2; i++)
            if (codec->coef_bits[component][i] < 0 || codec->coef_bits[component][i] > 1)
                return false;
    const JQUANT_TBL *steps = codec->cur_comp_info[0]->quant_table;
    bool is_fine = steps;
    for (int i = codec->Ss; is_fine && i < DCTSIZE2; i++)
        is_fine = steps->quantval[i] == 1;
    return codec->Ss > 0 && (codec->Ah == 1 || (codec->Ah == 2 && is_fine));
}

/* In a progressive file of high quality, the scans for the last bits of each detail take most of the time and
 * show nothing. A file that may be cut off is read to its end, so that this is noticed. */
static void start_decoding(struct jpeg_decompress_struct *codec, const uint8_t *bytes, size_t length) {
    codec->buffered_image = codec->progressive_mode && bytes[length - 2] == 0xff &&
                            bytes[length - 1] == JPEG_EOI &&
                            length > (size_t)codec->image_width * codec->image_height / 4;
    jpeg_start_decompress(codec);
    if (!codec->buffered_image)
        return;
    int step;
    do
        step = jpeg_consume_input(codec);
    while (step != JPEG_REACHED_EOI && !(step == JPEG_REACHED_SOS && adds_little(codec)));
    jpeg_start_output(codec, codec->input_scan_number - (step == JPEG_REACHED_SOS));
}

void decode_jpeg(const uint8_t *bytes, size_t length) {
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct codec = {.err = jpeg_std_error(&errors)};
    errors.error_exit = on_error;
    errors.emit_message = on_message;
    jpeg_create_decompress(&codec);
    jpeg_mem_src(&codec, bytes, length);
    jpeg_read_header(&codec, TRUE);
    check_size(codec.image_width, codec.image_height);

    /* The decoder shrinks by 2, 4 or 8 for less than it costs not to. */
    unsigned factor = (unsigned)nn_shrink_factor((int)codec.image_width, (int)codec.image_height);
    while (codec.scale_denom < factor && codec.scale_denom < 8)
        codec.scale_denom *= 2;
    bool has_inks = codec.num_components == 4;
    codec.out_color_space = has_inks ? JCS_CMYK : JCS_RGB;
    codec.do_block_smoothing = FALSE;
    start_decoding(&codec, bytes, length);

    int width = (int)codec.output_width, height = (int)codec.output_height;
    struct sender sender = begin_image(width, height, true);
    uint8_t *row = allocated(malloc((size_t)width * 4));
    for (int y = 0; y < height; y++) {
        jpeg_read_scanlines(&codec, &row, 1);
        if (has_inks)
            cmyk_to_rgb(row, width, codec.saw_Adobe_marker);
        send_row(&sender, y, row, 3);
    }
    free(row);
    jpeg_destroy_decompress(&codec);
    end_image(&sender);
}
