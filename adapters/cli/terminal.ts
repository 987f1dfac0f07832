import { stripVTControlCharacters } from "node:util";

const CLEAR_LINE = "\r\u001B[K";

/** Names and a model's words must not be able to drive the terminal. */
const inert = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");

/** A passing line, shown only to a person. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + inert(text));
}

export function print(text: string): void {
  showProgress("");
  console.log(inert(text));
}

export const withReport = (outcome: string, report: string[]): string => [outcome, ...report].join("\n  ");

export const printJson = (value: object): void => console.log(JSON.stringify(value, null, 2));

export function printWarning(message: string): void {
  showProgress("");
  console.error(`scribe: ${inert(message).replace(/\s*\n\s*/g, " ")}`);
}

export function printFailure(message: string): void {
  printWarning(message);
  process.exitCode = 1;
}

/** A reader that leaves early, as `head` does, must not cut the work short. Any other lost output is a failure. */
export function watchOutput(): void {
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== "EPIPE") printFailure(`The output could not be written: ${message}`);
  });
}
