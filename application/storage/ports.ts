import type { Result } from "../../domain/result.ts";
import type { OutsideFile } from "../contracts/transfers.ts";
import type { DataStores } from "./data/ports.ts";
import type { ClaimStore } from "./evidence/ports.ts";
import type { LibraryStores } from "./library/ports.ts";
import type { ManuscriptStores } from "./manuscript/ports.ts";
import type { PartnerStores } from "./partner/ports.ts";
import type { SuggestionStore } from "./suggestion/ports.ts";

export interface Stores extends ManuscriptStores, LibraryStores, PartnerStores, DataStores {
  suggestions: SuggestionStore;
  claims: ClaimStore;
  /** All of the work is on disk when this returns, and none of it if it throws. */
  transaction<T>(work: () => T): T;
  close(): void;
}

/** With `within`, a file that a link leads to outside that folder is refused as "outside". */
export type ReadOutsideFile = (
  file: OutsideFile,
  maxBytes: number,
  within?: string,
) => Promise<Result<Uint8Array>>;
