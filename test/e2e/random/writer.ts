import { expect } from "../fixtures.ts";
import { identified } from "./expectations.ts";
import { PROJECTS } from "./library.ts";
import { isProse, missingImages, shownLines, storedLines } from "./lines.ts";

/** A writer at the window, who remembers what every document should hold. */
export class Writer {
  project = "Bells";
  title = "Tower";
  leftOpen = { Boats: "Jetty" };
  /** What was last cut or copied: its atoms, and the lines that lay wholly inside it. */
  clipboard;
  log = [];

  constructor({ app, page, scribe }, dice) {
    Object.assign(this, { app, page, scribe, dice, keyboard: page.keyboard });
    const titles = Object.values(PROJECTS).flatMap(Object.keys);
    this.documents = new Map(titles.map((title) => [title, storedLines(scribe, title)]));
  }

  get lines() {
    return this.documents.get(this.title);
  }

  note(...details) {
    this.log.push(`  ${details.map((each) => JSON.stringify(each)).join(" ")}`);
  }

  /** Once the page passes the check, it is what the document should hold. */
  async see(check) {
    const before = this.lines;
    await expect(async () => {
      const after = await shownLines(this.app.draft);
      await check(before, after);
      this.documents.set(this.title, after);
    }).toPass({ timeout: 10_000, intervals: [20, 50, 200] });
  }

  seeNoChange() {
    return this.see((before, after) => expect(identified(after)).toEqual(identified(before)));
  }

  /** "Saved" is a promise, so the database gets no time to catch up with it. */
  async expectStored() {
    await this.app.saved();
    await this.seeNoChange();
    for (const [title, lines] of this.documents) {
      expect(identified(storedLines(this.scribe, title)), title).toEqual(identified(lines));
      await expect.poll(() => missingImages(this.scribe, title), { timeout: 10_000 }).toEqual([]);
    }
  }

  /** Starts and ends of lines are where editors go wrong, so they come up often. Undefined if no line suits. */
  somewhere(suits = isProse) {
    const line = this.dice.pick(this.lines.flatMap((each, index) => (suits(each, index) ? index : [])));
    if (line === undefined) return undefined;
    const { atoms } = this.lines[line];
    const offset = this.dice.pick([0, atoms.length, ...[1, 2].map(() => this.dice.below(atoms.length + 1))]);
    return { line, offset: /^[\udc00-\udfff]/.test(atoms[offset]?.is ?? "") ? offset - 1 : offset };
  }

  /** Some words, of one line or of several. It may hold a table, but neither starts nor ends in one. */
  someRange() {
    const start = this.somewhere((line) => isProse(line) && line.atoms.length > 0);
    if (!start) return undefined;
    const reach = this.dice.pick([0, 0, 2, 9]);
    const end = this.somewhere(
      (line, index) => isProse(line) && index >= start.line && index <= start.line + reach,
    );
    const isWholeLine = end.line === start.line && end.offset <= start.offset;
    return isWholeLine
      ? { from: { ...start, offset: 0 }, to: { ...start, offset: this.lines[start.line].atoms.length } }
      : { from: start, to: end };
  }

  /** Through the editor, since a click cannot be aimed at an offset. Keys and buttons are then real. */
  async select(from, to = from) {
    this.note("select", from, to);
    const [anchor, head] = [from, to].map(({ line, offset }) => this.lines[line].start + offset);
    await this.app.draft.evaluate(
      ({ editor }, range) => {
        editor.view.focus();
        editor.chain().setTextSelection(range).scrollIntoView().run();
        return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      },
      { from: anchor, to: head },
    );
  }

  /** The second click of a double one comes after the window has redrawn, as a hand's does. */
  async press(button, isDouble) {
    this.note(isDouble ? "double click" : "click");
    await button.click();
    if (!isDouble) return;
    await this.page.evaluate(() => new Promise((later) => setTimeout(later, 120)));
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
  }
}
