import "./file-name.css";

/** Enough for a year and the number of a copy: from the start of a word if one is near, and never from an accent. */
const ENDINGS = [/(?<=.{8})[ _-].{6,12}$/u, /(?<=.{8})\P{M}.{7}$/u];

/** A name on one line. Where it does not fit, its middle gives way, because files often differ only at the end. */
export function FileName({ name }: { name: string }) {
  const ending = ENDINGS.map((pattern) => pattern.exec(name)?.[0]).find(Boolean) ?? "";
  return (
    <span className="file-name" dir="auto">
      <span>{name.slice(0, name.length - ending.length)}</span>
      {ending && <span>{ending}</span>}
    </span>
  );
}
