/** In points. */
export interface Paper {
  width: number;
  height: number;
}

const A4: Paper = { width: 595.3, height: 841.9 };
const LETTER: Paper = { width: 612, height: 792 };

/** As the Unicode CLDR lists them. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

export const paperFor = (locale: string): Paper =>
  LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? "") ? LETTER : A4;
