import { Locator } from "../../domain/evidence/locator.ts";
import { byPage, joinPassages, sourcePassages } from "../../domain/evidence/source-passages.ts";
import { findInSource } from "../../domain/library/reader/find.ts";
import { NOTE_MARK, notesIn } from "../../domain/library/reader/notes.ts";
import { mapOf } from "../../domain/library/reader/source-map.ts";
import { stretchOf } from "../../domain/library/reader/stretch.ts";
import { partsOf } from "../../domain/library/source/parts.ts";
import { missingFile } from "../../domain/library/source/source.ts";
import { ok, refuse } from "../../domain/result.ts";
import type { sourceTextOperations } from "../contracts/reader.ts";
import type { Handlers } from "../rpc/contract.ts";
import { NO_SUCH_SOURCE } from "../storage/refusals.ts";
import type { AnalysisPorts } from "./ports.ts";

function readText(bytes: Uint8Array) {
  const markdown = new TextDecoder().decode(bytes);
  const passages = [...sourcePassages(markdown)].flatMap(byPage);
  return {
    markdown,
    passages,
    text: joinPassages(passages),
    parts: partsOf(markdown),
    notes: notesIn(markdown),
    locator: new Locator(passages),
  };
}
type SourceText = ReturnType<typeof readText>;

/** What the reader asks about a source's words. It needs no index, and so does not wait for one. */
export function sourceTextHandlers({ stores, files }: AnalysisPorts): Handlers<typeof sourceTextOperations> {
  let latest: { version: string; text: Promise<SourceText> } | undefined;

  const withText =
    <Input extends { sourceId: string }, Output>(answer: (text: SourceText, input: Input) => Output) =>
    async (input: Input) => {
      const source = stores.sources.get(input.sourceId);
      if (!source || stores.trash.get(source.id)) return NO_SUCH_SOURCE;
      const stamp = files.sourceStamp(source.projectId, source.name);
      if (stamp === undefined) return refuse("missing-source", missingFile(source));
      const version = `${source.id} ${stamp}`;
      if (latest?.version !== version) {
        latest = { version, text: files.readSource(source.projectId, source.name).then(readText) };
        latest.text.catch(() => (latest = undefined));
      }
      return ok(answer(await latest.text, input));
    };

  return {
    "source.map": withText(({ markdown, passages }) => mapOf(markdown, passages)),
    "source.readPart": withText(({ markdown: whole, parts, notes }, { index }) => {
      const { from, to } = parts[index] ?? parts.at(-1)!;
      const markdown = whole.slice(from, to);
      const labels = new Set(Array.from(markdown.matchAll(NOTE_MARK), ([, label]) => label));
      return { markdown, notes: notes.filter(({ label }) => labels.has(label)) };
    }),
    "source.readStretches": withText(({ text, passages }, { spans }) =>
      spans.map((span) => stretchOf(text, passages, span)),
    ),
    "source.locate": withText(({ locator }, { places }) =>
      places.map((sought) => locator.find(sought) ?? null),
    ),
    "source.find": withText(({ text }, { words }) => findInSource(text, words)),
  };
}
