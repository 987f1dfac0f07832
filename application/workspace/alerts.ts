import type { Result } from "../../domain/result.ts";
import { Observable } from "../signal.ts";

/** Things that went wrong, shown until the writer closes them. */
export class Alerts {
  readonly messages = new Observable<string[]>([]);

  raise(message: string): void {
    this.messages.set([...new Set([...this.messages.get(), message])]);
  }

  close(message: string): void {
    this.messages.set(this.messages.get().filter((each) => each !== message));
  }

  /** The result's value; a refusal becomes an alert. */
  unwrap<T>(result: Result<T>): T | undefined {
    if (!result.ok) this.raise(result.message);
    return result.ok ? result.value : undefined;
  }
}
