const rule = (name, from, to) => ({ name, severity: "error", from, to });
const packages = (...names) => `node_modules/(${names.join("|")})/`;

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
