import type { Code, Extension, State, Tokenizer } from "micromark-util-types";

/** `[[Note|alias]]` or `![[embed]]`. An alias that may hold emphasis is left to be read as Markdown, as is real HTML. */
export const WIKILINK =
  /(!?\[\[(?!\^)(?:[^[\]\n\\`<|]|<(?=[\w ]*[>\]])){1,300}(?:\|[^[\]\n\\`<*_~]{0,300})?\]\])/;

const WHOLE = new RegExp(`^${WIKILINK.source}$`);
const [OPEN, CLOSE, PARENTHESIS, CARET] = [91, 93, 40, 94];

/** Followed by an address or a reference, the outer brackets are those of an ordinary link. */
const tokenizeLinkTarget: Tokenizer = (effects, ok, nok) => (code) => {
  if (code !== OPEN) return code === PARENTHESIS ? ok(code) : nok(code);
  effects.enter("data");
  effects.consume(code);
  effects.exit("data");
  return (next) => (next === OPEN || next === CARET ? nok(next) : ok(next));
};

/** Takes a wikilink as plain text, so that `[[__init__]]` does not become bold and name another note. */
const tokenize: Tokenizer = function (effects, ok, nok) {
  let length = 0;
  const closed: State = (code) => {
    const source = this.sliceSerialize(effects.exit("data"));
    const isReference = this.parser.defined.includes(source.slice(2, -2).toUpperCase());
    if (isReference || !WHOLE.test(source)) return nok(code);
    return effects.check({ tokenize: tokenizeLinkTarget, partial: true }, nok, ok)(code);
  };
  const inside =
    (previous: Code): State =>
    (code) => {
      if (code === null || code < 0 || (code === OPEN) !== ++length <= 2) return nok(code);
      effects.consume(code);
      return code === CLOSE && previous === CLOSE ? closed : inside(code);
    };
  return (code) => {
    effects.enter("data");
    return inside(null)(code);
  };
};

export const wikilinks: Extension = { text: { [OPEN]: { name: "wikilink", tokenize } } };
