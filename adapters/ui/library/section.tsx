import type { ReactNode } from "react";

interface SectionProps {
  title: string;
  actions?: ReactNode;
  /** Takes the height that the other sections leave. */
  grows?: boolean;
  children: ReactNode;
}

export function Section({ title, actions, grows, children }: SectionProps) {
  return (
    <section className="library-section" aria-label={title} data-grows={grows}>
      <header>
        <h2 className="section-label">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}
