import type { Extension as MdastExtension } from "mdast-util-from-markdown";
import type { Code, Extension, State, Tokenizer } from "micromark-util-types";
import { isFormula } from "../../../domain/manuscript/text/formula.ts";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    dollarMaths: "dollarMaths";
    dollarMathsText: "dollarMathsText";
  }
}

declare module "mdast-util-math" {
  interface InlineMathData {
    /** With its signs, where they were single. */
    source?: string;
  }
}

const [DOLLAR, BACKSLASH, BACKTICK] = [36, 92, 96];
const isLineEnd = (code: Code) => code !== null && code < -2;
const isSpace = (code: Code) => code === null || code < 0 || code === 32;
const isDigit = (code: Code) => code !== null && code >= 48 && code <= 57;

const characterOf = (code: Code) => (isSpace(code) ? "" : String.fromCharCode(code!));

/** Pandoc's rule is no space just inside either sign, and no digit after. What passes it may still be prose. */
const tokenize: Tokenizer = function (effects, ok, nok) {
  const before = characterOf(this.previous);
  let previous: Code = null;
  let isEscaped = false;

  function take(code: Code): void {
    const type = isLineEnd(code) ? "lineEnding" : "dollarMathsText";
    effects.enter(type);
    effects.consume(code);
    effects.exit(type);
    isEscaped = code === BACKSLASH && !isEscaped;
    previous = code;
  }
  const closed: State = (code) => {
    if (isDigit(code)) return nok(code);
    const source = this.sliceSerialize(effects.exit("dollarMaths"));
    return isFormula(source.slice(1, -1), before, characterOf(code)) ? ok(code) : nok(code);
  };
  const inside: State = (code) => {
    const closes = code === DOLLAR && !isEscaped;
    if (code === null || code === BACKTICK || (closes && isSpace(previous))) return nok(code);
    take(code);
    return closes ? closed : inside;
  };
  return (code) => {
    effects.enter("dollarMaths");
    take(code);
    return (first) => (isSpace(first) || first === DOLLAR ? nok(first) : inside(first));
  };
};

export const dollarMaths: Extension = { text: { [DOLLAR]: { name: "dollarMaths", tokenize } } };

export const dollarMathsFromMarkdown: MdastExtension = {
  enter: {
    dollarMaths(token) {
      const source = this.sliceSerialize(token);
      this.enter({ type: "inlineMath", value: source.slice(1, -1), data: { source } }, token);
      this.buffer();
    },
  },
  exit: {
    dollarMaths(token) {
      this.resume();
      this.exit(token);
    },
  },
};
