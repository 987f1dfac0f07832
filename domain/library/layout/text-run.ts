/** Upright text of one size on one baseline: a word or more. In points, from the top left of the page as it is read. */
export interface TextRun {
  text: string;
  /** The left edge. */
  x: number;
  /** The baseline. */
  y: number;
  width: number;
  /** The size of the type. Recognised words of one line should share their line's size and baseline. */
  size: number;
}

/** A page's runs, in the order in which the file or the recogniser gives them. A gap between two is a space. */
export interface PageOfRuns {
  width: number;
  height: number;
  runs: TextRun[];
  /** How far the file's page is turned clockwise to be read so, in degrees. */
  rotation?: number | undefined;
  /** Text that is set at another angle, such as a stamp in the margin or the label of an axis. */
  turned?: string[];
}
