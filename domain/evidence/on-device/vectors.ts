/** No part of a unit vector of some hundred dimensions comes near a third, so a byte holds each. */
const SCALE = 400;

/** What a text means, as a point on a sphere. */
export type Vector = Int8Array;

export function vectorOf(values: number[]): Vector {
  const length = Math.hypot(...values) || 1;
  return Int8Array.from(values, (value) =>
    Math.max(-127, Math.min(127, Math.round((value / length) * SCALE))),
  );
}

/** About 1 for the same meaning, and about 0 for texts that have nothing in common. */
export function similarity(a: Vector, b: Vector): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum / (SCALE * SCALE);
}

export const packVector = (vector: Vector): string => btoa(String.fromCharCode(...new Uint8Array(vector)));

export function unpackVector(packed: string): Vector {
  const text = atob(packed);
  return new Int8Array(text.length).map((_, index) => text.charCodeAt(index));
}
