import { areVariants, skeletonOf } from "../checks/names.ts";
import { keysOf, wordsOf } from "../terms.ts";

const setOf = (words: string) => new Set(words.split(" "));
const MALE = setOf("mr sir lord king prince uncle father brother herr monsieur señor don");
const FEMALE = setOf("mrs ms miss madam madame mme lady dame queen princess aunt mother sister frau señora");
const TITLES = setOf(
  "dr doctor captain capt professor prof reverend rev st saint colonel major old young little",
)
  .union(MALE)
  .union(FEMALE);
const PARTICLES = setOf("the a an of and de du da di la le van von der den al el");
const FIRST_PERSON = setOf("i i'm i've i'd me my myself narrator");
const NARRATOR = "narrator";

interface Name {
  written: string;
  /** The words that tell it from others, without titles. */
  keys: string[];
  /** Those of its keys that have no lower-case initial, as written. */
  capitalised: Map<string, string>;
  /** It is a name and nothing more, so a part of it can stand for it. "Ahab's leg" is not. */
  isProper: boolean;
  sex: "male" | "female" | undefined;
}

const isLowerCase = (written: string): boolean => /^\p{Ll}/u.test(written);
const withoutPossessive = (written: string): string => written.replace(/['’]s$/, "");

function readName(written: string): Name {
  const all = wordsOf(written).map((word) => ({ ...word, text: written.slice(word.from, word.to) }));
  const named = all.filter(
    ({ plain, text, isCommon }) => !PARTICLES.has(plain) && !(isCommon && isLowerCase(text)),
  );
  const untitled = named.filter(({ plain }, index) => !TITLES.has(plain) || index === named.length - 1);
  const isNarrator =
    untitled.length <= 1 &&
    all.some(({ plain }) => FIRST_PERSON.has(plain)) &&
    all.every(({ plain, isCommon }) => isCommon || plain === NARRATOR);
  const capitals = isNarrator ? [] : untitled.filter(({ text }) => !isLowerCase(text));
  const keys = isNarrator ? [NARRATOR] : keysOf(untitled.map((word) => ({ ...word, isCommon: false })));
  const has = (titles: Set<string>) => named.slice(0, -1).some(({ plain }) => titles.has(plain));
  return {
    written,
    keys: keys.length > 0 ? keys : [written],
    capitalised: new Map(capitals.map(({ term, text }) => [term, withoutPossessive(text)])),
    isProper: capitals.length === untitled.length && !/['’]s\s/.test(written),
    sex: has(MALE) ? "male" : has(FEMALE) ? "female" : undefined,
  };
}

/** The people, places and things that facts are about, and the ways in which a text may name them. */
export class Subjects {
  readonly #names: Map<string, Name>;
  readonly #byKey = new Map<string, Name[]>();
  readonly #spellings: Map<string, [key: string, written: string][]>;
  readonly #fullest = new Map<string, Name[]>();

  constructor(abouts: Iterable<string>) {
    this.#names = new Map(Array.from(new Set(abouts), (about) => [about, readName(about)]));
    for (const name of this.#names.values())
      for (const key of name.keys) this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), name]);
    const spellings = new Map(this.#names.values().flatMap(({ capitalised }) => capitalised));
    this.#spellings = Map.groupBy(spellings, ([, written]) => skeletonOf(written));
  }

  keysOf(about: string): string[] {
    return this.#names.get(about)!.keys;
  }

  /** Two subjects may be one if they have one of these in common: "Marit" and "Mrs Halvorsen" have "Marit Halvorsen". */
  fullNamesOf(about: string): string[] {
    return this.#fullestOf(this.#names.get(about)!).map(({ written }) => written);
  }

  /** The same for names that are surely one subject's. A surname alone may be anybody's in the family. */
  headingKeyOf(about: string): string {
    const name = this.#names.get(about)!;
    const alike = this.#holdersOf(name);
    const longer = alike.filter(({ keys }) => keys.length > name.keys.length);
    const isGivenName = !name.sex && longer.every(({ keys }) => keys[0] === name.keys[0]);
    const fuller = new Set(longer.map(({ keys }) => keys.join(" ")));
    if (isGivenName && fuller.size === 1) return this.headingKeyOf(longer[0]!.written);
    const sexes = new Set(name.keys.flatMap((key) => this.#byKey.get(key)!).flatMap(({ sex }) => sex ?? []));
    return [...name.keys, ...(sexes.size > 1 && name.sex ? [name.sex] : [])].join(" ");
  }

  /** The subjects that a text names, each with how surely, up to 1. */
  namedIn(text: string): Map<string, number> {
    const words = wordsOf(text);
    const said = new Set(keysOf(words));
    const asNames = new Set<string>();
    for (const { from, to, term, plain } of words) {
      const written = withoutPossessive(text.slice(from, to));
      if (FIRST_PERSON.has(plain)) said.add(NARRATOR);
      if (!isLowerCase(written)) for (const key of [term, ...this.#slipsOf(written)]) asNames.add(key);
    }
    const shareOf = ({ keys, capitalised, isProper }: Name): number => {
      // A name's word without its capital is another word, but a model may give "Lighthouse" one that it lacks.
      const met = keys.map((key) =>
        asNames.has(key) ? 1 : !said.has(key) ? 0 : capitalised.has(key) ? 0.6 : 1,
      );
      const share = met.reduce((sum: number, each) => sum + each, 0) / keys.length;
      return isProper && met.includes(1) ? Math.max(0.9, share) : share;
    };
    const named = new Map<string, number>();
    for (const name of new Set([...said.union(asNames)].flatMap((key) => this.#byKey.get(key) ?? [])))
      named.set(name.written, shareOf(name));
    for (const [about, share] of new Map(named))
      for (const { written } of this.#partsOf(this.#names.get(about)!))
        named.set(written, Math.max(named.get(written) ?? 0, 0.9 * share));
    return named;
  }

  #slipsOf(written: string): string[] {
    const alike = this.#spellings.get(skeletonOf(written)) ?? [];
    return alike.flatMap(([key, spelling]) => (areVariants(written, spelling) ? key : []));
  }

  /** Whether the first is the second, or the second with more. A slip is forgiven where another word agrees. */
  #holds(full: Name, part: Name): boolean {
    if (full.sex && part.sex && full.sex !== part.sex) return false;
    if (full.keys.length !== part.keys.length && !(full.isProper && part.isProper)) return false;
    const isSlip = (key: string) =>
      this.#slipsOf(part.capitalised.get(key) ?? key).some((each) => full.keys.includes(each));
    return part.keys.every((key) => full.keys.includes(key) || isSlip(key));
  }

  #sharingAWord({ keys }: Name): Name[] {
    return [...new Set(keys.flatMap((key) => this.#byKey.get(key)!))];
  }

  #holdersOf(name: Name): Name[] {
    return this.#sharingAWord(name).filter((each) => this.#holds(each, name));
  }

  #partsOf(name: Name): Name[] {
    return name.keys.length > 1 ? this.#sharingAWord(name).filter((each) => this.#holds(name, each)) : [];
  }

  #fullestOf(name: Name): Name[] {
    if (!this.#fullest.has(name.written)) {
      const holders = this.#holdersOf(name);
      const most = Math.max(...holders.map(({ keys }) => keys.length));
      this.#fullest.set(
        name.written,
        holders.filter(({ keys }) => keys.length === most),
      );
    }
    return this.#fullest.get(name.written)!;
  }
}
