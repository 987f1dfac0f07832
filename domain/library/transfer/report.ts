const MAX_EXAMPLES = 3;
const MAX_EXAMPLE_CHARACTERS = 60;

function quoted(example: string): string {
  const words = example.replace(/\s+/g, " ").trim();
  const shown = Array.from(words.slice(0, 2 * MAX_EXAMPLE_CHARACTERS))
    .slice(0, MAX_EXAMPLE_CHARACTERS)
    .join("");
  return `“${shown}${shown.length < words.length ? "…" : ""}”`;
}

/** What a conversion dropped or decided: one line for each kind, with a count and the first examples. */
export class ConversionReport {
  readonly #kinds = new Map<string, { count: number; examples: Set<string> }>();

  note(what: string, example = ""): void {
    const kind = this.#kinds.get(what) ?? { count: 0, examples: new Set() };
    this.#kinds.set(what, kind);
    kind.count++;
    if (example.trim() && kind.examples.size < MAX_EXAMPLES) kind.examples.add(quoted(example));
  }

  get lines(): string[] {
    return Array.from(this.#kinds, ([what, { count, examples }]) => {
      const counted = count > 1 ? `${what} (${count})` : what;
      return examples.size > 0 ? `${counted}: ${[...examples].join(", ")}` : `${counted}.`;
    });
  }
}
