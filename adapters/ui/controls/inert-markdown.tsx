import type { Components } from "react-markdown";

/** For text from a model or a source: nothing in it is fetched or followed, or adds to the window's outline. */
export function inertComponents(headingClass: string): Components {
  const Heading: Components["h1"] = ({ children }) => <p className={headingClass}>{children}</p>;
  return {
    a: ({ children, href }) => <u title={href}>{children}</u>,
    img: ({ alt }) => <span className="hint">[{alt || "image"}]</span>,
    input: ({ checked }) => (checked ? "☑" : "☐"),
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, Heading])),
  };
}
