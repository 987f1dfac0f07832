/** The only way in which a writer's text enters the program, so none of it can be taken for code. */
export const string = (text: string): string =>
  `"${text.toWellFormed().replace(/["\\\p{Cc}]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`)}"`;
