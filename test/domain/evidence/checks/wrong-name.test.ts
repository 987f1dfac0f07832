import { namedIn } from "../../../../domain/evidence/checks/named.ts";
import { nameCard, wrongNames } from "../../../../domain/evidence/checks/wrong-name.ts";
import { beside } from "../../../support/reworded.ts";

const SOURCE = `By Edith Marsh
The breakwater was designed by Thomas Reid and built by James Meek. Mr. Baird and Mr. Lowe opened a fund for the widows.
Dr. Gow counted 251 wrecks, whereas Dr. Muir listed only 112 losses. The gale took a bridge at Sorna and a school at Vell.
Captain Orr came in May. He surveyed the outer reef for Mr. Dunn. Far up the Firth, in Alloa, Mr. Kerr saw herring spawning.
Priya Raman, the chief engineer, blamed flooding at the depot for the delay. Tom Lind, the treasurer, raised a loan.`;

function questionsFor(draft) {
  const { statement, counterparts, weigh } = beside(SOURCE.replace(/(?<=\.)\n/g, " "), draft);
  const names = namedIn(statement);
  return wrongNames(names, names, counterparts, weigh).map((wrong) => nameCard(wrong).title);
}

describe("a name from the same passage", () => {
  it.each([
    ["Thomas Reid built the breakwater.", "Is Thomas Reid right? The source has James Meek"],
    ["It was Meek who opened the widows' fund.", "Is Meek right? The source has Lowe"],
    ["Tom Lind put the delay down to a flooded depot.", "Is Tom Lind right? The source has Priya Raman"],
    ["Raman, a newcomer, raised the loan.", "Is Raman right? The source has Tom Lind"],
    ["According to Muir there were 251 wrecks.", "Is Muir right? The source has Gow"],
    ["The school at Sorna was lost in the gale.", "Is Sorna right? The source has Vell"],
    [
      "Muir counted 251 wrecks, and Gow listed 112.",
      "Is Muir right? The source has Gow",
      "Is Gow right? The source has Muir",
    ],
  ])("is questioned in “%s”", (draft, ...titles) => expect(questionsFor(draft)).toEqual(titles));

  it.each([
    ["the right person", "Meek built the breakwater that Reid designed."],
    ["one of a pair", "Baird opened a fund for the widows."],
    ["the author", "Marsh says that a fund was opened for the widows."],
    ["the person that “he” stands for", "Orr surveyed the outer reef."],
    ["a place that holds the other", "Kerr saw herring spawning in the Firth."],
    ["a stranger to the source", "Telford admired how the breakwater was built."],
  ])("passes as %s", (_name, draft) => expect(questionsFor(draft)).toEqual([]));
});
