import type { Crop, Picture } from "../import/crop-image.ts";
import { childOf, isTrue, within, type Tag } from "./xml.ts";

const SIDES = ["left", "top", "right", "bottom"] as const;
const EMUS_IN_PIXEL = 9525;
const PIXELS_IN: Partial<Record<string, number>> = {
  pt: 96 / 72,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  px: 1,
};

/** Each of Word's two drawing languages has its own way to write a fraction, and either may use per cent. */
function fraction(written = "0", whole: number): number {
  const unit = written.endsWith("%") ? 100 : written.endsWith("f") ? 65_536 : whole;
  return (Number.parseFloat(written) || 0) / unit;
}

const insets = (read: (side: (typeof SIDES)[number]) => number) =>
  Object.fromEntries(SIDES.map((side) => [side, read(side)])) as Crop;

const insetsOf = (rectangle: Tag | undefined): Crop =>
  insets((side) => fraction(rectangle?.attributes[side[0]!], 100_000));

/** A picture is cropped by its source's edges, and again where it is stretched beyond its frame. */
function cropOf(fill: Tag): Crop {
  const [source, frame] = [insetsOf(childOf(fill, "srcRect")), insetsOf(within(fill, "fillRect")[0])];
  return insets((side) => {
    const [from, to] =
      side === "left" || side === "right" ? (["left", "right"] as const) : (["top", "bottom"] as const);
    const beyond = Math.max(-frame[side], 0) / (1 - frame[from] - frame[to]);
    return source[side] + beyond * (1 - source[from] - source[to]);
  });
}

/** A negative inset only adds a margin. */
function ifCropped(crop: Crop): Crop | undefined {
  const inward = insets((side) => Math.max(crop[side], 0));
  return SIDES.some((side) => inward[side] > 0) ? inward : undefined;
}

function drawn(fill: Tag, shape: Tag | undefined): Picture {
  const place = childOf(shape, "xfrm");
  const { rot = 0, flipH, flipV } = place?.attributes ?? {};
  return {
    crop: ifCropped(cropOf(fill)),
    widthPx: Number(childOf(place, "ext")?.attributes.cx) / EMUS_IN_PIXEL,
    degrees: Number(rot) / 60_000,
    flip: { horizontal: isTrue(flipH), vertical: isTrue(flipV) },
    isShaped:
      Boolean(childOf(shape, "custGeom")) ||
      (childOf(shape, "prstGeom")?.attributes.prst ?? "rect") !== "rect",
  };
}

/** VML is what older files use, and newer ones beside a text box. */
function drawnInVml({ attributes }: Tag, shape: Tag): Picture {
  const style = shape.attributes.style ?? "";
  const [, width, unit = ""] = /(?:^|;)\s*width:([\d.]+)(\w*)/.exec(style) ?? [];
  return {
    crop: ifCropped(insets((side) => fraction(attributes[`crop${side}`], 1))),
    widthPx: Number(width) * (PIXELS_IN[unit] ?? NaN),
    degrees: Number(/rotation:(-?\d+)(?:;|$)/.exec(style)?.[1] ?? 0),
    flip: { horizontal: /flip:[y ]*x/.test(style), vertical: /flip:[x ]*y/.test(style) },
    isShaped: shape.name === "oval",
  };
}

/** Reads a `blipFill` or an `imagedata`. `drawing` describes the whole drawing that the former is in. */
export function pictureIn(tag: Tag, shape: Tag, drawing: Tag | undefined) {
  const isVml = tag.name === "imagedata";
  const { embed, link, id } = (isVml ? tag : childOf(tag, "blip"))?.attributes ?? {};
  return {
    id: embed ?? link ?? id,
    isHidden: isVml
      ? /visibility:\s*hidden/.test(shape.attributes.style ?? "")
      : isTrue(drawing?.attributes.hidden),
    picture: isVml ? drawnInVml(tag, shape) : drawn(tag, childOf(shape, "spPr")),
  };
}
