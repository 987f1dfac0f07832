import { fileURLToPath } from "node:url";

export const PDF_ASSETS = fileURLToPath(new URL("../../node_modules/pdfjs-dist", import.meta.url));

/** The pieces of text on each page, as PDF.js gives them. */
export async function textItemsOf(bytes) {
  const { withPdf } = await import("../../adapters/formats/pdf/open-pdf.ts");
  return withPdf(bytes, PDF_ASSETS, async (pdf) => {
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push({ view: page.view, items: (await page.getTextContent()).items });
    }
    return pages;
  });
}
