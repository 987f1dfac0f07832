// Typst and InDesign record a printed hyphen as a soft one, which PDF.js takes for invisible and leaves out of the
// text: "well-known" loses its hyphen, and a broken word cannot be mended. It has no setting for this.
const ASSIGNMENT = "this.unicode = unicode;";

/** A loader for webpack and a transform for Jest, of PDF.js's worker. */
function withPrintedHyphens(source) {
  if (!source.includes(ASSIGNMENT))
    throw new Error("PDF.js has changed. See whether it still drops soft hyphens.");
  return source.replace(
    ASSIGNMENT,
    String.raw`this.unicode = unicode === "\xAD" && width > 0 ? "-" : unicode;`,
  );
}

module.exports = Object.assign(withPrintedHyphens, {
  process: (source) => ({ code: withPrintedHyphens(source) }),
});
