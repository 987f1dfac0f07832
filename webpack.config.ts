import { join } from "node:path";
import HtmlPlugin from "html-webpack-plugin";
import CssPlugin from "mini-css-extract-plugin";
import MinimizerPlugin from "minimizer-webpack-plugin";
import webpack, { type Configuration } from "webpack";
import swc from "./.config/swc.json" with { type: "json" };
import { buildId, ROOT } from "./infrastructure/bin/build-id.js";
import manifest from "./package.json" with { type: "json" };

const entries = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, `./infrastructure/${name}.ts`]));

/** For the window and the converter alike. The Liberation fonts are GPL, and Scribe runs no PDF's scripts. */
const PDF_ASSETS = {
  context: "node_modules/pdfjs-dist",
  from: ["cmaps/*", "iccs/*", "standard_fonts/*{Foxit,FOXIT}*", "wasm/*.wasm", "wasm/LICENSE*"],
  globOptions: { ignore: ["wasm/*{quickjs,QUICKJS}*"] },
  to: "pdfjs",
};

/** The runtime looks for these beside its bundle. */
const ONNX_RUNTIME = {
  context: "node_modules/onnxruntime-web/dist",
  from: ["ort-wasm-simd-threaded.{mjs,wasm}"],
};

/** Every Node that runs Scribe has relaxed SIMD, so of Tesseract's six builds it takes this one. */
const TESSERACT_CORE = "tesseract-core-relaxedsimd";
const TESSERACT_ASSETS = [
  { context: "node_modules/tesseract.js-core", from: `${TESSERACT_CORE}.wasm`, to: "." },
  { context: "node_modules/@tesseract.js-data/eng/4.0.0_best_int", from: "eng.traineddata.gz", to: "." },
];

export default function configure(_env: unknown, { mode = "production" }: Configuration): Configuration[] {
  const typescript = { test: /\.tsx?$/, loader: "swc-loader", options: { ...swc, swcrc: false } };
  const pdfWorker = { test: /pdf\.worker\.mjs$/, loader: join(ROOT, "infrastructure/bin/pdfjs-hyphens.cjs") };
  const common = (name: string): Configuration => ({
    name,
    mode,
    context: ROOT,
    // The page's policy forbids eval, which webpack's faster source maps rely on.
    devtool: mode === "development" && "cheap-module-source-map",
    cache: {
      type: "filesystem",
      cacheDirectory: join(ROOT, ".cache"),
      buildDependencies: { config: [import.meta.filename] },
    },
    stats: "errors-warnings",
    performance: false,
    module: { rules: [typescript] },
    optimization: { minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify })] },
  });

  const processes: Configuration = {
    ...common("processes"),
    target: "node24",
    entry: entries(
      "cli",
      "main",
      "storage",
      "snapshot",
      "analysis",
      "converter",
      "recogniser",
      "models",
      "agent",
    ),
    output: {
      path: join(ROOT, "dist"),
      module: true,
      filename: "[name].js",
      chunkFilename: "chunk-[id].js",
      copy: [ONNX_RUNTIME],
    },
    externalsType: "module-import",
    externals: [
      "electron",
      "better-sqlite3",
      "@napi-rs/canvas",
      "open",
      "undici",
      /^@myriaddreamin\//,
      /^@earendil-works\//,
    ],
    // Otherwise webpack bakes this machine's paths into import.meta.
    module: {
      rules: [
        typescript,
        pdfWorker,
        { test: /\.png$/, type: "asset/resource", generator: { filename: "[name][ext]", publicPath: "" } },
      ],
      parser: { javascript: { importMeta: false, createRequire: false } },
    },
    optimization: { minimize: false },
    plugins: [
      new webpack.DefinePlugin({
        SCRIBE_BUILD: JSON.stringify(buildId()),
        SCRIBE_VERSION: JSON.stringify(manifest.version),
        "process.env.WS_NO_BUFFER_UTIL": "true",
        "process.env.WS_NO_UTF_8_VALIDATE": "true",
      }),
    ],
  };

  const tesseract: Configuration = {
    ...common("tesseract"),
    target: "node24",
    entry: "tesseract.js/src/worker-script/node/index.js",
    output: {
      path: join(ROOT, "dist", "tesseract"),
      module: false,
      filename: "worker.cjs",
      copy: TESSERACT_ASSETS,
    },
    node: { __dirname: false, __filename: false },
    plugins: [
      new webpack.IgnorePlugin({
        resourceRegExp: new RegExp(`^node-fetch$|^tesseract\\.js-core/(?!${TESSERACT_CORE}$)`),
      }),
    ],
  };

  const preload: Configuration = {
    ...common("preload"),
    target: "web",
    entry: entries("preload"),
    output: { path: join(ROOT, "dist"), module: false, filename: "preload.cjs" },
    externals: { electron: "commonjs electron" },
  };

  const page: Configuration = {
    ...common("page"),
    target: ["web", "es2024"],
    entry: entries("renderer"),
    output: { path: join(ROOT, "dist", "page"), module: false, publicPath: "./", copy: [PDF_ASSETS] },
    module: {
      rules: [
        typescript,
        pdfWorker,
        { test: /\.css$/, use: [CssPlugin.loader, "css-loader"], sideEffects: true },
      ],
    },
    plugins: [
      new CssPlugin(),
      new HtmlPlugin({ template: "adapters/ui/index.html", favicon: "adapters/ui/icon.svg", hash: true }),
    ],
  };

  return [processes, tesseract, preload, page];
}
