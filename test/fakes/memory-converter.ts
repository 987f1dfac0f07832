import { converterHandlers } from "../../adapters/formats/converter.ts";
import { converterContract } from "../../application/contracts/converter.ts";
import { dispatcher } from "../../application/rpc/contract.ts";
import { ok, refuse } from "../../domain/result.ts";
import { PDF_ASSETS } from "../support/pdf.ts";

/** `read` gives a path's content, or undefined. */
export const readingFrom =
  (read) =>
  async ({ path }) => {
    const content = await read(path);
    return content === undefined ? refuse("unreadable", `${path} is absent.`) : ok(Buffer.from(content));
  };

/** The real converters with no thread and no disk. */
export function memoryConverter(read, newId) {
  const handlers = converterHandlers({
    readFile: readingFrom(read),
    newId,
    locale: "en-US",
    pdfAssets: PDF_ASSETS,
    onPage: () => undefined,
  });
  return { call: dispatcher(converterContract, handlers, "host"), stop: async () => undefined };
}
