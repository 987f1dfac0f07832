const rule = (name, from, to) => ({ name, severity: "error", from, to });
const packages = (...names) => `node_modules/(${names.join("|")})/`;

/** The features of the window, each with the others that it may take from. */
const WINDOW_FEATURES = {
  data: [],
  library: [],
  manuscript: ["data", "library"],
  evidence: ["library"],
  partner: ["library"],
  suggestion: ["evidence", "partner"],
};
const ANY_FEATURE = Object.keys(WINDOW_FEATURES).join("|");
/** What `application/window/core.ts` makes for all of them. */
const CORE =
  "^application/window/.*/(project-feed|active-document|open-document|journal|lost-pages|inbox)\\.ts$";
const windowParts = (...names) => `^(adapters/ui|application/window)/(${names.join("|")})[/.]`;
const ALL_FEATURES_AT_ONCE = ["frame", "commands", "features"];

const windowRules = [
  ...Object.entries(WINDOW_FEATURES).map(([feature, others]) =>
    rule(
      `${feature}-takes-only-what-it-declares`,
      { path: windowParts(feature), pathNot: CORE },
      {
        path: windowParts(ANY_FEATURE, ...ALL_FEATURES_AT_ONCE),
        pathNot: [windowParts(feature, ...others), CORE],
      },
    ),
  ),
  rule(
    "a-feature-keeps-its-context",
    { path: `^adapters/ui/(${ANY_FEATURE})/` },
    { path: "^adapters/ui/[^/]+/context\\.ts$", pathNot: "^adapters/ui/($1|controls)/" },
  ),
  rule(
    "the-editor-and-the-controls-know-no-feature",
    { path: "^adapters/ui/(editor|controls)/" },
    { path: windowParts(ANY_FEATURE, ...ALL_FEATURES_AT_ONCE) },
  ),
];

module.exports = {
  forbidden: [
    rule(
      "domain-stands-alone",
      { path: "^domain/" },
      {
        pathNot: [
          "^domain/",
          packages(
            "zod",
            "diff",
            "fractional-indexing",
            "sanitize-filename",
            "stemmer",
            "micromark-util-decode-string",
          ),
        ],
      },
    ),
    rule(
      "application-sees-only-the-domain",
      { path: "^application/" },
      { pathNot: ["^(domain|application)/", packages("zod")] },
    ),
    rule("adapters-point-inward", { path: "^adapters/" }, { path: "^(extensions|infrastructure)/" }),
    rule(
      "adapters-do-not-meet",
      { path: "^adapters/([^/]+)/" },
      { path: "^adapters/", pathNot: "^adapters/$1/" },
    ),
    rule("extensions-point-inward", { path: "^extensions/" }, { path: "^(adapters|infrastructure)/" }),
    rule(
      "only-infrastructure-knows-tsyringe",
      { pathNot: "^infrastructure/" },
      { path: packages("tsyringe", "reflect-metadata") },
    ),
    rule(
      "only-its-adapter-knows-sqlite",
      { pathNot: "^adapters/sqlite/" },
      { path: packages("better-sqlite3") },
    ),
    rule(
      "only-the-agent-knows-pi",
      { pathNot: "^(adapters/pi|extensions)/" },
      { path: packages("@earendil-works") },
    ),
    rule(
      "the-renderer-reaches-no-platform",
      { path: "^infrastructure/renderer\\.ts$" },
      {
        reachable: true,
        path: [
          packages("electron", "better-sqlite3", "@earendil-works"),
          `^(node:)?(${require("node:module").builtinModules.join("|")})$`,
        ],
      },
    ),
    ...windowRules,
    rule("source-never-imports-tests", {}, { path: "^test/" }),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    parser: "swc",
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "types", "default"],
      mainFields: ["main", "types"],
    },
  },
};
