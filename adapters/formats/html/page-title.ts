import type { Element, Parents } from "hast";
import { asTitle } from "../../../domain/library/source/title.ts";
import { elementsIn, textIn } from "./elements.ts";

/** What stands between a page's title and the name of its site. */
const SEPARATOR = / (?:[|·•»–—-]|::) /g;

function* descendants(parent: Parents, skipped = /^svg$/): Generator<Element> {
  for (const child of elementsIn(parent)) {
    if (skipped.test(child.tagName)) continue;
    yield child;
    yield* descendants(child, skipped);
  }
}

/** Without the mark of a note, or the ¶ that links to the heading. */
const wordsOf = (heading: Element): string | undefined =>
  asTitle(
    heading.children
      .map((child) => (child.type === "element" && child.tagName === "sup" ? "" : textIn(child)))
      .join("")
      .replace(/[¶#]\s*$/, ""),
  );

/** The title of the piece on a page, without the name of its site. */
export function titleOfPage(page: Parents): string | undefined {
  const all = [...descendants(page)];
  const named = (tag: RegExp, among: Iterable<Element> = all) =>
    [...among].filter(({ tagName }) => tag.test(tagName));
  const meta = (name: RegExp) =>
    asTitle(
      String(
        named(/^meta$/).find(({ properties }) => name.test(String(properties.name ?? properties.property)))
          ?.properties.content ?? "",
      ),
    );
  const scholarly = meta(/^(?:citation_title|dc(?:terms)?\.title)$/i);
  if (scholarly) return scholarly;

  const [ofArticle, ofAnother] = new Set(
    named(/^article$/).flatMap((article) => named(/^h1$/, descendants(article))),
  );
  const ownHeading = ofArticle && !ofAnother ? wordsOf(ofArticle) : undefined;
  const stated = meta(/^og:title$/) ?? named(/^title$/).map(wordsOf)[0];
  if (ownHeading || !stated) return ownHeading;

  const cuts = [...stated.matchAll(SEPARATOR)].map(({ 0: sign, index }) => ({
    sign,
    before: stated.slice(0, index),
    after: stated.slice(index + sign.length),
  }));
  const headings = new Set(named(/^h[12]$/, descendants(page, /^(?:svg|header|nav|footer)$/)).map(wordsOf));
  const site = meta(/^og:site_name$/);
  if (headings.has(stated)) return stated;
  return (
    cuts.findLast(({ before, after }) => after === site || (before !== site && headings.has(before)))
      ?.before ??
    cuts.find(({ before, after }) => before === site || headings.has(after))?.after ??
    cuts.find(({ sign }) => sign === " | ")?.before ??
    stated
  );
}
