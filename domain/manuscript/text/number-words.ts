/** Each of these names, parted by spaces, with its value. */
export const numbered = (names: string, first: number, step = 1): [string, number][] =>
  names.split(" ").map((name, index) => [name, first + index * step]);

export const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
export const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
export const FIRST_ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
export const CARDINALS = new Map([...numbered(UNITS, 1), ...numbered(TENS, 20, 10)]);
