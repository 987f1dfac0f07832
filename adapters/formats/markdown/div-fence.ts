import type { Extension, State, Tokenizer } from "micromark-util-types";

const COLON = 58;

/** The `:::` that closes one of pandoc's divs would otherwise be drawn into the list, quote or table above it. */
const tokenize: Tokenizer = function (effects, ok, nok) {
  let length = 0;
  const inside: State = (code) => {
    if (code === COLON) {
      length++;
      effects.consume(code);
      return inside;
    }
    if (length < 3 || (code !== null && code >= -2)) return nok(code);
    effects.exit("data");
    effects.exit("paragraph");
    return ok(code);
  };
  return (code) => {
    if (this.interrupt && !this.parser.lazy[this.now().line]) return nok(code);
    effects.enter("paragraph");
    effects.enter("data");
    return inside(code);
  };
};

export const divFence: Extension = { flow: { [COLON]: { name: "divFence", tokenize } } };
