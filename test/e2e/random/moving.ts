import { expect } from "../fixtures.ts";
import { between, described, expectEdit } from "./expectations.ts";
import { isProse } from "./lines.ts";
import { switchDocument, switchProject } from "./windows.ts";

async function take(writer, key) {
  const range = writer.someRange();
  if (!range) return false;
  const { from, to } = range;
  const atoms = between(writer.lines, from, to);
  if (atoms.length === 0) return false;
  const inner = writer.lines.slice(from.line + 1, to.line);
  writer.clipboard = { atoms, inner, isOneLine: from.line === to.line };
  await writer.select(from, to);
  await writer.keyboard.press(`ControlOrMeta+${key}`);
  await (key === "x"
    ? writer.see((before, after) => expectEdit(before, after, range))
    : writer.seeNoChange());
  return true;
}

async function paste(writer) {
  const { atoms, inner, isOneLine } = writer.clipboard;
  const from = writer.somewhere((line) => isProse(line) || (isOneLine && line.kind === "cell"));
  if (!from) return;
  await writer.select(from);
  writer.note("paste");
  await writer.keyboard.press("ControlOrMeta+v");
  await writer.see((before, after) => {
    expectEdit(before, after, { from, atoms });
    expect(described(after).join("\n")).toContain(described(inner).join("\n"));
  });
}

const moveWith = (key) => async (writer) => {
  if (!(await take(writer, key))) return;
  await writer.dice.pick([undefined, undefined, switchDocument, switchProject])?.(writer);
  await paste(writer);
};

/** Drags a block by its handle to the edge of a neighbour. */
async function drag(writer) {
  const { app, dice, page } = writer;
  const place = writer.somewhere((line) => isProse(line) && line.ids.length === 1);
  if (!place) return;
  await writer.select(place);
  const [id] = writer.lines[place.line].ids;
  const block = app.draft.locator(`.bn-block-outer[data-id="${id}"]`);
  await block.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await block.hover({ position: { x: 4, y: 10 } });
  await page.locator(".bn-side-menu [draggable=true]").hover();
  const { x, y, height } = await block.boundingBox();
  const distance = dice.pick([-1, 1]) * (height + 30 + dice.below(150));
  writer.note(distance);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 10, { steps: 3 });
  await page.mouse.move(x + 40, y + distance, { steps: 3 });
  await page.mouse.up();
  await writer.see((before, after) => {
    const parted = (lines) => Object.groupBy(lines, ({ ids }) => (ids.includes(id) ? "dragged" : "others"));
    const [was, is] = [parted(before), parted(after)];
    expect(described(is.dragged ?? [])).toEqual(described(was.dragged));
    expect(described(is.others ?? [])).toEqual(described(was.others ?? []));
  });
}

export const MOVING = { cutAndPaste: moveWith("x"), copyAndPaste: moveWith("c"), drag };
