import { crc32 } from "node:zlib";

/** Guards a row against accident, not against forgery. */
export const checksumOf = (...fields: (string | number)[]): number => crc32(fields.join("\n"));
