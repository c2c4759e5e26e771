// The straightened photos. A phone may reload a tab at any time, so they last through that, but no longer than the tab.
import type { Pixels } from "../../lib/nonet.js";
import { make } from "../ui/dom.js";
import type { Arrival } from "./record.js";
import { ofThisTab } from "./storage.js";

const KEY = "nonet-photo-2:";
const MOST_KEPT = 16;
const JPEG_QUALITY = 0.85;
const PAPER = 240;

/** A dim photo is hard to compare with, so its lightest parts become as light as paper. */
function brightened(data: Pixels["data"]): Uint8ClampedArray<ArrayBuffer> {
  const greens = data.filter((_, i) => i % 4 === 1).sort();
  const light = greens[Math.floor(0.99 * greens.length)] ?? PAPER;
  const gain = Math.max(1, PAPER / Math.max(light, 1));
  return new Uint8ClampedArray(data).map((value) => value * gain);
}

/** Returns its name. Names sort by age. */
export function keepPicture({ data, width, height }: Pixels, grid: number): string {
  const canvas = Object.assign(make("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(brightened(data), width, height), 0, 0);
  const name = `${Date.now()}-${grid}`;
  const oldest = ofThisTab
    .keys(KEY)
    .sort()
    .slice(0, 1 - MOST_KEPT);
  for (const key of oldest) ofThisTab.remove(key);
  ofThisTab.set(KEY + name, canvas.toDataURL("image/jpeg", JPEG_QUALITY));
  return name;
}

/** A data: address, if the picture is still here. */
export const pictureOf = ({ picture }: Arrival) => picture && ofThisTab.get(KEY + picture);
