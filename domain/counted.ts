export const figure = (count: number): string => count.toLocaleString("en");

/** "1 word", "1,200 words". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
