const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose label holds every word typed, whatever the case or accents. One that begins so comes first. */
export function bestNamed<T extends { label: string }>(items: T[], typed: string): T[] {
  const wanted = plain(typed).trim();
  const words = wanted.split(/\s+/);
  const { first = [], rest = [] } = Object.groupBy(items, ({ label }) => {
    const name = plain(label);
    if (name.startsWith(wanted)) return "first";
    return words.every((word) => name.includes(word)) ? "rest" : "none";
  });
  return [...first, ...rest];
}
