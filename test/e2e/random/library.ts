import { randomUUID } from "node:crypto";
import { arrange } from "../../../domain/manuscript/document/position.ts";
import { PNG } from "../../support/formats.ts";
import { startStorageProcess } from "../../support/killable.ts";
import { laterParagraph } from "../../support/later-scribe.ts";

const FACTS = [
  ["The bell was cast in Leith during the winter of #.", "1871", "1817"],
  ["The trustees paid the founder # pounds for the metal alone.", "460", "640"],
  ["Before the breakwater was built the harbour held # herring boats.", "213", "231"],
  ["The keeper climbed the # steps of the tower at every dusk.", "158", "185"],
  ["The lantern was shipped north from Birmingham in the spring of #.", "1893", "1839"],
  ["The gale drove # barrels of salt ashore at the northern point.", "327", "372"],
];
const SOURCE = FACTS.map(([sentence, right]) => sentence.replace("#", right)).join("\n\n");
export const MISTAKES = FACTS.map(([sentence, , wrong]) => sentence.replace("#", wrong));

/** A new kind of node, mark or property belongs here. */
const EVERY_NODE = `Ann said so.[^said] It was *soft*, **loud**, ~~gone~~ and \`typed\`, like H<sub>2</sub>O or m<sup>2</sup>.

${MISTAKES.slice(0, 3).join("\n\n")}

## A heading[^heading] with a note

Look ![a red square](red.png "Red") at [this *page*](https://example.org/a "A title"), at $a^2$ and at <kbd>.

> Quoted, with a break\\
> and a line
> that was wrapped.

- A point[^point]
  - Beneath it, **Ann**
- [x] Done

3. Third
4. Fourth

| Who | What |
| :-- | ---: |
| Ann | A cell[^cell] |

***

\`\`\`js title="bell"
ring();
  wait();
\`\`\`

<div class="aside">Raw</div>

${MISTAKES.slice(3).join("\n\n")}

The end, 😀 שלום 変換.[^end]

[^said]: Ann, *Letters*, p. 4.
[^heading]: Of the heading.
[^point]: See [the page](https://example.org/b).
[^cell]: Of the cell.
[^end]: The last note.
`;

/** Long enough that only part of it is drawn. */
const LONG = Array.from(
  { length: 150 },
  (_, index) => `Line ${index} runs *on* for Ann.[^${index}]\n\n[^${index}]: Note ${index}.`,
).join("\n\n");

export const PROJECTS = {
  Bells: { Long: LONG, Tower: EVERY_NODE },
  Boats: { Jetty: `A short one, for Ann.[^1]\n\n${MISTAKES.join("\n\n")}\n\n[^1]: Its note.` },
};

/** No file can be imported with the blocks and inline nodes of a later Scribe, so they are saved as a window would. */
async function addUnknown(call, { id: documentId, revision }) {
  const blocks = JSON.parse((await call("document.open", { documentId })).blocksJson);
  const [position, next] = arrange([undefined, undefined], blocks.at(-2).position, blocks.at(-1).position);
  const content = [{ type: "text", text: "From a later Scribe.", styles: {} }];
  const block = { id: randomUUID(), type: "callout", props: { tone: "warm" }, content, children: [] };
  const changes = {
    put: [
      { position, block },
      { position: next, block: laterParagraph(randomUUID()) },
    ],
    remove: [],
  };
  await call("document.save", {
    commandId: randomUUID(),
    documentId,
    baseRevision: revision,
    changes,
    decisions: [],
  });
}

/** Fills the data folder. The first project's last document is left open. */
export async function stockLibrary(scribe) {
  const { call, kill } = await startStorageProcess(scribe.dataFolder);
  const file = (name, text) => ({ name, path: scribe.file(name, text) });
  file("red.png", PNG);
  for (const [name, documents] of Object.entries(PROJECTS).toReversed()) {
    const { id: projectId } = await call("project.create", { name });
    await call("source.import", { projectId, file: file("Report.md", SOURCE) });
    for (const [title, markdown] of Object.entries(documents)) {
      const document = await call("document.import", { projectId, file: file(`${title}.md`, markdown) });
      if (markdown === EVERY_NODE) await addUnknown(call, document);
    }
    await call("project.dropBlankPage", { projectId });
    await call("project.open", { name });
  }
  await call("storage.close");
  await kill();
}
