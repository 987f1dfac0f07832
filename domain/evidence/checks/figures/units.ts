import { termsOf } from "../../terms.ts";

/** What a number measures, and how many of that measure's base unit each one is. Some names have two meanings. */
export interface Unit {
  measure: string;
  size: number;
}

const YEAR_DAYS = 365.25;
/** By measure: each size with its names. */
const TABLE: Record<string, [number, string][]> = {
  length: [
    [0.001, "mm millimetre millimeter"],
    [0.01, "cm centimetre centimeter"],
    [0.0254, "inch inches"],
    [0.3048, "ft foot feet"],
    [0.9144, "yd yard"],
    [1, "m metre meter"],
    [1.8288, "fathom"],
    [1000, "km kilometre kilometer"],
    [1609.344, "mi mile"],
    [4828, "league"],
  ],
  area: [
    [4046.86, "acre"],
    [1e4, "ha hectare"],
    [1e6, "km2"],
  ],
  weight: [
    [1e-6, "mg milligram"],
    [0.001, "g gram gramme"],
    [0.02835, "oz ounce"],
    [0.4536, "lb lbs pound"],
    [1, "kg kilo kilogram"],
    [50.8, "cwt hundredweight"],
    [1000, "ton tonne"],
  ],
  volume: [
    [0.001, "ml millilitre milliliter"],
    [0.568, "pint"],
    [1, "litre liter"],
    [4.546, "gallon"],
    [3.785, "gallon"],
  ],
  time: [
    [1 / 86_400, "second sec"],
    [1 / 1440, "minute min"],
    [1 / 24, "hour hr"],
    [1, "day night"],
    [7, "week"],
    [14, "fortnight"],
    [YEAR_DAYS / 12, "month"],
    [YEAR_DAYS, "year"],
    [10 * YEAR_DAYS, "decade"],
    [100 * YEAR_DAYS, "century"],
  ],
  speed: [
    [1, "kph"],
    [1.609, "mph"],
    [1.852, "knot"],
  ],
  "£": [[1, "pound"]],
  $: [[1, "dollar usd"]],
  "€": [[1, "euro"]],
  "°C": [[1, "celsius centigrade"]],
  "°F": [[1, "fahrenheit"]],
};

const UNITS = new Map<string, Unit[]>();
for (const [measure, sizes] of Object.entries(TABLE)) {
  for (const [size, names] of sizes) {
    for (const term of new Set(termsOf(names)))
      UNITS.set(term, [...(UNITS.get(term) ?? []), { measure, size }]);
  }
}

/** Also "20-odd miles", "three more years" and "23 square kilometres". */
const AFTER =
  /^(?:-odd)?[\s\-‐‑]?(?:(?:more|further|full|whole|long|following|successive|consecutive|British|English|metric) )?(°\s?|degrees? |square |sq\.? )?(\p{L}+[2²]?)/u;

/** The units that a number may be in, by the text on each side of it, and how much of the text after it names them. */
export function unitsBetween(before: string, after: string): { units: Unit[]; length: number } {
  const sign = /\p{Sc}(?=\s?$)/u.exec(before)?.[0];
  if (sign) return { units: [{ measure: sign, size: 1 }], length: 0 };
  if (/\b(?:aged?|age of) $/i.test(before)) return { units: UNITS.get("year")!, length: 0 };
  const [whole = "", prefix = "", name = ""] = AFTER.exec(after) ?? [];
  const named =
    prefix && /^[CF]$/.test(name)
      ? [{ measure: `°${name}`, size: 1 }]
      : (UNITS.get(termsOf(name)[0] ?? "") ?? []);
  const units = prefix.startsWith("sq")
    ? named.map(({ size }) => ({ measure: "area", size: size ** 2 }))
    : named;
  return { units, length: units.length > 0 ? whole.length : 0 };
}

export const isMoney = ({ measure }: Unit): boolean => /\p{Sc}/u.test(measure);

/** A value in one unit as it would be in another, if it can be put so. */
export function convert(value: number, from: Unit, to: Unit): number | undefined {
  if (from.measure === to.measure) return (value * from.size) / to.size;
  if (from.measure === "°C" && to.measure === "°F") return value * 1.8 + 32;
  return from.measure === "°F" && to.measure === "°C" ? (value - 32) / 1.8 : undefined;
}
