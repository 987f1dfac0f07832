import { withoutAccents } from "../../manuscript/text/fold.ts";
import { LINE_END_HYPHEN, wordsOf } from "../terms.ts";

/** In any case. A source that is old or was scanned may have "Galapagos" for the writer's "Galápagos". */
export function hasWord(text: string, word: string): boolean {
  const wanted = word.toLowerCase().replaceAll("’", "'");
  const forms = [wanted, withoutAccents(wanted)];
  return wordsOf(text).some(({ from, to }) => {
    const written = text.slice(from, to).normalize("NFKC").toLowerCase().replaceAll("’", "'");
    const ways = [written.replace(LINE_END_HYPHEN, ""), ...written.split(LINE_END_HYPHEN)];
    return ways.some((way) => forms.includes(way.replace(/\u00AD|'s$/g, "")));
  });
}
