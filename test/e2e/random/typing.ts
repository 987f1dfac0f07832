import { expect } from "../fixtures.ts";
import { between, described, expectEdit, offsetOf } from "./expectations.ts";
import { atomsOf, contentOf, isProse, textOf } from "./lines.ts";

const WORDS = ["old ", "harbour", " and then", "way", "Ann "];
const LINE_OPENERS = ["# ", "- ", "1. ", "> ", "[] ", "* * *", "***", "___"];
/** These make blocks that cannot hold what a paragraph does. */
const REPLACING_OPENERS = ["---", "``` "];

async function type(writer) {
  const from = writer.somewhere((line) => isProse(line) || /^(cell|codeBlock)/.test(line.kind));
  const word = writer.dice.pick(WORDS);
  // After a dash or a number at the start of a line, a space would be an input rule.
  if (!from || /^[^a-z]+$/i.test(textOf(writer.lines[from.line].atoms.slice(0, from.offset)))) return;
  await writer.select(from);
  writer.note(word);
  const pause = 1 + writer.dice.below(word.length - 1);
  await writer.keyboard.type(word.slice(0, pause));
  if (writer.dice.oneIn(2)) await writer.app.saved();
  await writer.keyboard.type(word.slice(pause));
  await writer.see((before, after) => expectEdit(before, after, { from, atoms: atomsOf(word) }));
}

async function erase(writer) {
  const range = writer.someRange();
  if (!range || range.to.line > range.from.line + 2) return;
  await writer.select(range.from, range.to);
  await writer.keyboard.press(writer.dice.pick(["Backspace", "Delete"]));
  await writer.see((before, after) => expectEdit(before, after, range));
}

async function split(writer) {
  const from = writer.somewhere((line) => isProse(line) && line.atoms.length > 0);
  if (!from) return;
  await writer.select(from);
  await writer.keyboard.press("Enter");
  await writer.see((before, after) => {
    expectEdit(before, after, { from });
    expect(after).toHaveLength(before.length + 1);
  });
}

/** Whatever stands on the other side, joining takes no words. A scene break or an unknown block may go. */
async function join(writer) {
  const step = writer.dice.pick([-1, 1]);
  const place = writer.somewhere((line, index) => {
    const neighbour = writer.lines[index + step];
    return isProse(line) && neighbour && !/^(divider|unknownBlock)/.test(neighbour.kind);
  });
  if (!place) return;
  const { line } = place;
  await writer.select({ line, offset: step < 0 ? 0 : writer.lines[line].atoms.length });
  writer.note(step < 0 ? "Backspace" : "Delete");
  await writer.keyboard.press(step < 0 ? "Backspace" : "Delete");
  const from = { line: Math.min(line, line + step), offset: 0 };
  const to = { line: from.line + 1, offset: 0 };
  await writer.see((before, after) =>
    expectEdit(before, after, { from, to, atoms: between(before, from, to) }),
  );
}

/** The marker may stay, become a dash or a scene break, or restyle the line. The line's words stay. */
const openLineWith = (markers) => async (writer) => {
  const place = writer.somewhere();
  if (!place) return;
  const [from, marker] = [{ ...place, offset: 0 }, writer.dice.pick(markers)];
  await writer.select(from);
  writer.note(marker);
  await writer.keyboard.type(marker);
  await writer.see((before, after) => {
    const start = offsetOf(before, from);
    const added = Math.max(0, contentOf(after).length - contentOf(before).length);
    const atoms = contentOf(after).slice(start, start + added);
    expectEdit(before, after, { from, atoms });
    const strays = atoms.filter(({ is }) => !`${marker}–—`.includes(is) && !is.startsWith("⟦divider"));
    expect(strays).toEqual([]);
  });
  // Moving on makes the rule final, so that a later undo is the document's.
  await writer.select(writer.somewhere() ?? from);
};

async function format(writer) {
  const range = writer.someRange();
  if (!range || range.to.line > range.from.line) return;
  const [key, mark] = writer.dice.pick([
    ["b", "bold"],
    ["i", "italic"],
  ]);
  await writer.select(range.from, range.to);
  await writer.keyboard.press(`ControlOrMeta+${key}`);
  const otherMarks = (atoms) =>
    atoms.map(({ marks }) => marks.split(" ").filter((each) => each && each !== mark));
  await writer.see((before, after) => {
    const [was, is] = [before, after].map((lines) => between(lines, range.from, range.to));
    expectEdit(before, after, { ...range, atoms: was.map((atom) => ({ is: atom.is })) });
    expect(otherMarks(is)).toEqual(otherMarks(was));
  });
}

async function addFootnote(writer) {
  const from = writer.somewhere((line) => isProse(line) || line.kind === "cell");
  if (!from) return;
  await writer.select(from);
  await writer.keyboard.press("ControlOrMeta+Alt+f");
  await expect(writer.page.getByRole("textbox", { name: "Footnote" })).toBeFocused();
  await writer.keyboard.type("A new note.\n");
  const atoms = [{ is: "⟦footnote markdown=A new note.⟧" }];
  await writer.see((before, after) => expectEdit(before, after, { from, atoms }));
}

/** Where an undo step ends is the editor's business, but it must end at a text that this document has had. */
async function undo(writer) {
  const { app, keyboard, lines } = writer;
  await app.draft.evaluate(({ editor }) => editor.view.focus());
  await keyboard.press("ControlOrMeta+z");
  const isFamiliar = () =>
    app.draft.evaluate(({ editor }) => editor.pastTexts.some((doc) => doc.eq(editor.state.doc)));
  await writer.see(async (before, after) => {
    if (!(await isFamiliar())) expect(described(after)).toEqual(described(before));
  });
  if (writer.dice.oneIn(2) || described(writer.lines).join() === described(lines).join()) return;
  writer.note("redo");
  await keyboard.press("ControlOrMeta+Shift+z");
  await writer.see((_, after) => expect(described(after)).toEqual(described(lines)));
}

export const TYPING = {
  type,
  erase,
  split,
  join,
  format,
  addFootnote,
  undo,
  restyleByRule: openLineWith(LINE_OPENERS),
  replaceByRule: openLineWith(REPLACING_OPENERS),
};
