/** The tool that `report_page` replaced. A writer's own copy of the prompts may still name it. */
const FORMER_TOOL = "record_checks";

const FOR_FORMER_PROMPTS =
  "Where the instructions above differ from this, follow this. A cycle opens with its page and the passages for it, " +
  "so it needs no read_document and seldom a search. Scribe turns each faulty verdict into a suggestion: do not make another.";

/** The partner's instructions, and then the rules by which Review all judges a page too. */
export function standingInstructions(prompts: { instructions: string; review: string }): string {
  const { instructions, review } = prompts;
  return [
    instructions.replaceAll(FORMER_TOOL, "report_page"),
    "## Checking a cycle's page",
    ...(instructions.includes(FORMER_TOOL) ? [FOR_FORMER_PROMPTS] : []),
    review,
  ].join("\n\n");
}
