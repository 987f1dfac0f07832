import { expect } from "@playwright/test";
import { busyScribe } from "./busy-scribe.ts";
import { median, printTable, untilQuiet } from "./measure.ts";
import { servePeers } from "./peers/serve.ts";
import { launchBrowser, timedPage } from "./timed-page.ts";
import { keyColumns, medianOf, repeat, typeKeys } from "./typing.ts";

const ROUNDS = 3;
const KEYS_A_ROUND = 34;
const WARM_UP_KEYS = 6;
const ACTION_RUNS = 9;
/** An editor slower than these gets fewer runs, or a million words in stock BlockNote would take minutes. */
const SLOW_OPEN_MS = 4_000;
const SLOW_KEY_MS = 100;

async function timeOpening(entrants) {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { editor, url, opens } of entrants) {
      if (opens[0] > SLOW_OPEN_MS) continue;
      await untilQuiet();
      opens.push(await editor.open(url));
    }
  }
}

async function timeTyping(entrants) {
  for (const entrant of entrants) {
    await entrant.editor.clickMiddle();
    const isSlow = medianOf(await typeKeys(entrant.editor, WARM_UP_KEYS)) > SLOW_KEY_MS;
    entrant.keysARound = isSlow ? Math.floor(KEYS_A_ROUND / 4) : KEYS_A_ROUND;
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { editor, keys, keysARound, during = (work) => work() } of entrants) {
      await untilQuiet();
      keys.push(...(await during(() => typeKeys(editor, keysARound))));
    }
  }
}

async function timeActions(editor) {
  const { page } = editor;
  async function click(locator) {
    await locator.hover();
    return editor.time(async () => {
      await page.mouse.down();
      await page.mouse.up();
    });
  }
  const actions = {
    Enter: () => editor.press("Enter"),
    async Undo() {
      await page.keyboard.press("Enter");
      return editor.press("ControlOrMeta+z");
    },
    Accept: () => click(page.getByRole("button", { name: "Accept" }).first()),
    "Scroll step": (run) => editor.scroll(run < ACTION_RUNS / 2 ? 400 : -400),
    async "Jump to a heading"() {
      await page.locator(".page").evaluate((scroller) => scroller.scrollBy(0, scroller.scrollHeight));
      await page.locator(".bn-editor").focus();
      await page.keyboard.press("ControlOrMeta+End");
      return click(page.getByRole("region", { name: "Outline" }).getByRole("listitem").first());
    },
  };
  const row = {};
  for (const [name, action] of Object.entries(actions)) {
    const samples = await repeat(ACTION_RUNS, action);
    row[name] = `${medianOf(samples).toFixed(1)} (${medianOf(samples, "cpuMs").toFixed(1)})`;
  }
  return row;
}

async function compare(browser, peers, { name, markdown }) {
  const busy = await busyScribe(markdown);
  try {
    peers.show(markdown);
    const enter = async (label, url) => ({
      label,
      url,
      editor: await timedPage(browser),
      opens: [],
      keys: [],
    });
    const link = await busy.scribe.serve();
    const scribe = { ...(await enter("Scribe", new URL(link).origin)), during: busy.whileStreaming };
    const entrants = [
      scribe,
      await enter("Stock BlockNote", peers.urlOf("blocknote")),
      await enter("CodeMirror 6", peers.urlOf("codemirror")),
    ];

    // Pi loads in the background at launch, which would slow whichever editor went first.
    await scribe.editor.open(link);
    await expect(scribe.editor.page.getByRole("button", { name: "Start Agent" })).toBeEnabled({
      timeout: 120_000,
    });
    await timeOpening(entrants);
    await scribe.editor.clickMiddle();
    await busy.fillInbox(scribe.editor.page);
    await timeTyping(entrants);
    const actions = await busy.whileStreaming(() => timeActions(scribe.editor));

    const rows = [];
    for (const { label, editor, opens, keys } of entrants) {
      rows.push({
        Text: name,
        Editor: label,
        Open: median(opens),
        ...keyColumns(keys),
        "Heap, MB": await editor.heapMb(),
      });
      await editor.page.close();
    }
    return { name, rows, actions };
  } finally {
    await busy.remove();
  }
}

const ratios = ({ name, rows: [scribe, stock, codeMirror] }) => ({
  Text: name,
  "Key p95, stock": stock["Key p95"] / scribe["Key p95"],
  "Key p95, CodeMirror": codeMirror["Key p95"] / scribe["Key p95"],
  "Open, stock": stock.Open / scribe.Open,
  "Open, CodeMirror": codeMirror.Open / scribe.Open,
});

export default async function editorSuite({ manuscripts }) {
  const peers = await servePeers();
  const browser = await launchBrowser();
  const results = [];
  try {
    for (const manuscript of manuscripts) results.push(await compare(browser, peers, manuscript));
  } finally {
    await browser.close();
    peers.close();
  }
  printTable(
    "Three editors, ms",
    results.flatMap(({ rows }) => rows),
  );
  printTable("How many times as long as Scribe they take", results.map(ratios));
  printTable(
    "Scribe's other actions, median ms (CPU ms)",
    results.map(({ name, actions }) => ({ Text: name, ...actions })),
  );
}
