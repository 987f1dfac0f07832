import {
  Dialect as HarperDialect,
  LocalLinter,
  SuggestionKind,
  type BinaryModule,
  type Lint,
} from "harper.js";
import type { Proofread } from "../../application/window/ports.ts";
import type { Dialect } from "../../domain/evidence/proofreading/dialect.ts";
import type { Slip } from "../../domain/evidence/proofreading/slip.ts";

const MAX_FIXES = 3;

const DIALECTS: Record<Dialect, HarperDialect> = {
  american: HarperDialect.American,
  british: HarperDialect.British,
  canadian: HarperDialect.Canadian,
  australian: HarperDialect.Australian,
  indian: HarperDialect.Indian,
};

// Matters of taste, which are the writer's own.
const SILENCED_KINDS = new Set([
  "Style",
  "Readability",
  "Enhancement",
  "Formatting",
  "Redundancy",
  "Regionalism",
]);
const SILENCED_RULES = { AvoidCurses: false, DiscourseMarkers: false, LongSentences: false };

function toSlip(lint: Lint): Slip {
  const { start: from, end: to } = lint.span();
  const words = lint.get_problem_text();
  const fixes = lint
    .suggestions()
    .slice(0, MAX_FIXES)
    .map((fix) => (fix.kind() === SuggestionKind.InsertAfter ? words : "") + fix.get_replacement_text());
  const isUnknown = ["Spelling", "Typo"].includes(lint.lint_kind()) && !/\s/.test(words);
  const message =
    lint.lint_kind() === "Spelling" ? "Not in the dictionary." : lint.message().replace(/`([^`]*)`/g, "“$1”");
  return { from, to, message, fixes, unknownWord: isUnknown ? words : undefined };
}

export function harperProofreader(binary: BinaryModule): Proofread {
  let loaded: { dialect: Dialect; linter: LocalLinter } | undefined;

  return async (text, dialect) => {
    if (loaded?.dialect !== dialect) {
      await loaded?.linter.dispose();
      loaded = { dialect, linter: new LocalLinter({ binary, dialect: DIALECTS[dialect] }) };
      await loaded.linter.setLintConfig(SILENCED_RULES);
    }
    // Harper's own de-duplication would let a silenced lint hide a real one.
    const lints = await loaded.linter.lint(text, { language: "plaintext", dedup: false });
    const slips = lints.filter((lint) => !SILENCED_KINDS.has(lint.lint_kind())).map(toSlip);
    for (const lint of lints) lint.free();
    return slips.filter(
      (slip, index) => !slips.slice(0, index).some(({ from, to }) => from < slip.to && slip.from < to),
    );
  };
}
