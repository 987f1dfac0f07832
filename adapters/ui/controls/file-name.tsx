import "./file-name.css";

/** Enough for a year and the number of a copy: from a space if one is near, and never from an accent. */
const ENDING = /(?<=.{8})(?: .{6,12}|\P{M}.{9})$/u;

/** A name on one line. Where it does not fit, its middle gives way, because files often differ only at the end. */
export function FileName({ name }: { name: string }) {
  const ending = ENDING.exec(name)?.[0] ?? "";
  return (
    <span className="file-name" dir="auto">
      <span>{name.slice(0, name.length - ending.length)}</span>
      {ending && <span>{ending}</span>}
    </span>
  );
}
