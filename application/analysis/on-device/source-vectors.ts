import { unwrapped } from "../../../domain/evidence/evidence.ts";
import {
  packVector,
  similarity,
  unpackVector,
  type Vector,
} from "../../../domain/evidence/on-device/vectors.ts";
import { mayBeEnglish } from "../../../domain/evidence/proofreading/fragments.ts";
import { sha256Of } from "../../storage/data/checksum.ts";
import type { IndexedProject } from "../indexed-project.ts";
import type { IndexedPassage } from "../ports.ts";
import type { Models } from "./models.ts";

const TOPIC = "vectors";

export const fingerprintOf = async (text: string): Promise<string> =>
  (await sha256Of(new TextEncoder().encode(text))).slice(0, 24);

interface Row {
  ownerId: string;
  ordinal: number;
  fingerprint: string;
}

/** What each English passage of the sources means. A vector is kept by its passage's text, wherever that stands. */
export class SourceVectors {
  readonly #vectors: Map<string, Vector>;
  readonly #rows = new Map<string, Map<number, Row>>();
  /** The last is read first. */
  #unread: Row[] = [];
  #sourcesVersion = -1;
  #listing: Promise<void> | undefined;

  constructor(
    private readonly project: IndexedProject,
    private readonly models: Models,
  ) {
    const kept = project.index.notes<string>(TOPIC);
    this.#vectors = new Map(Array.from(kept, ([fingerprint, packed]) => [fingerprint, unpackVector(packed)]));
  }

  get progress(): { done: number; total: number } {
    const total = this.#rows.values().reduce((sum, rows) => sum + rows.size, 0);
    return { done: total - this.#unread.length, total };
  }

  get isComplete(): boolean {
    return this.#unread.length === 0;
  }

  async catchUp(): Promise<void> {
    while (this.#listing || this.#sourcesVersion !== this.project.sourcesVersion)
      await (this.#listing ??= this.#list().finally(() => (this.#listing = undefined)));
  }

  async readNext(): Promise<void> {
    const row = this.#unread.at(-1)!;
    const passage = this.#passageOf(row);
    if (passage) await this.of(passage);
    if (this.#unread.at(-1) === row) this.#unread.pop();
  }

  /** Reads the passage now, if it has not been read. */
  async of({ text }: IndexedPassage): Promise<Vector> {
    const fingerprint = await fingerprintOf(text);
    const known = this.#vectors.get(fingerprint);
    if (known) return known;
    const vector = await this.models.embed(unwrapped(text));
    this.#vectors.set(fingerprint, vector);
    this.project.index.note(TOPIC, fingerprint, packVector(vector));
    return vector;
  }

  known({ ownerId, ordinal }: IndexedPassage): Vector | undefined {
    return this.#vectors.get(this.#rows.get(ownerId)?.get(ordinal)?.fingerprint ?? "");
  }

  /** Among those that have been read. Comparing with every one takes milliseconds, so there is no index. */
  nearest(query: Vector, limit: number): IndexedPassage[] {
    let best: { row: Row; likeness: number }[] = [];
    for (const rows of this.#rows.values()) {
      for (const row of rows.values()) {
        const vector = this.#vectors.get(row.fingerprint);
        const likeness = vector ? similarity(query, vector) : 0;
        if (likeness > (best[limit - 1]?.likeness ?? 0))
          best = [...best, { row, likeness }].toSorted((a, b) => b.likeness - a.likeness).slice(0, limit);
      }
    }
    return best.flatMap(({ row }) => this.#passageOf(row) ?? []);
  }

  #passageOf({ ownerId, ordinal }: Row): IndexedPassage | undefined {
    return this.project.index.range(ownerId, ordinal, ordinal)[0];
  }

  async #list(): Promise<void> {
    const { index, sources, sourcesVersion } = this.project;
    for (const ownerId of this.#rows.keys()) if (!sources.has(ownerId)) this.#rows.delete(ownerId);
    for (const ownerId of this.project.sourcesSince(this.#sourcesVersion)) {
      const rows = new Map<number, Row>();
      for (const { ordinal, text } of index.range(ownerId, 0, Number.MAX_SAFE_INTEGER))
        if (mayBeEnglish(text))
          rows.set(ordinal, { ownerId, ordinal, fingerprint: await fingerprintOf(text) });
      this.#rows.set(ownerId, rows);
    }
    const all = [...this.#rows.values()].flatMap((rows) => [...rows.values()]);
    const inUse = new Set(all.map(({ fingerprint }) => fingerprint));
    index.transaction(() => {
      for (const fingerprint of this.#vectors.keys()) {
        if (inUse.has(fingerprint)) continue;
        this.#vectors.delete(fingerprint);
        index.note(TOPIC, fingerprint, undefined);
      }
    });
    this.#unread = all.filter(({ fingerprint }) => !this.#vectors.has(fingerprint));
    this.#sourcesVersion = sourcesVersion;
  }
}
