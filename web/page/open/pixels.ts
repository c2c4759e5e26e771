// A picture file as pixels. The browser decodes it, and turns it as its tags say.
import type { Pixels } from "../../lib/nonet.js";

/** The reader works at about this size anyway, and phones limit the size of a canvas. */
const MOST_PIXELS = 4_000_000;

export const isPicture = (file: File) =>
  file.type.startsWith("image/") || /\.(avif|bmp|gif|hei[cf]|jpe?g|png|webp)$/i.test(file.name);

export async function pixelsOf(file: File): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("this browser cannot open that picture; try a JPEG, a PNG or a screenshot of it");
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("this browser has no room for that picture");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}
