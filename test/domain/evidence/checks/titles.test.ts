import { isTitle } from "../../../../domain/evidence/checks/titles.ts";

it.each([
  ["The Beagle Sailed from Plymouth", true],
  ["The Beagle sailed from Plymouth on 27 December", false],
])("takes “%s” for a title: %s", (words, expected) => {
  expect(isTitle(`“${words}”, p. 2`, { from: 1, to: 1 + words.length }, true)).toBe(expected);
});
