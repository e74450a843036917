/** The two layouts: a page of text and tiles, and a stage round a board. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { current } from "../routes";

/** Names the screen, and takes the focus on arrival so that a screen reader says where it is. */
function Title({ children: title }: { children: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // After the first paint, since focusing would pull the layout into the task that draws.
  useEffect(() => {
    document.title = `${title} · Knight Spirit`;
    if (current.peek().visit === 1 || document.activeElement?.closest("main")) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  );
}

interface PageProps {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({
  title,
  aside,
  narrow,
  children,
}: PageProps & { narrow?: boolean }): JSX.Element {
  return (
    <main class={narrow ? "page narrow" : "page"}>
      <div class="heading">
        <Title>{title}</Title>
        {aside}
      </div>
      {children}
    </main>
  );
}

interface StageProps extends PageProps {
  /** A line under the title. */
  detail?: ComponentChildren;
  board: ComponentChildren;
  /** What may lie below the fold on a small screen. */
  more?: ComponentChildren;
}

export function Stage({ title, detail, aside, board, more, children }: StageProps): JSX.Element {
  return (
    <main class="stage">
      <div class="heading">
        <div>
          <Title>{title}</Title>
          <div class="detail">{detail}</div>
        </div>
        {aside}
      </div>
      {board}
      <div class="panel">{children}</div>
      {more && <div class="more">{more}</div>}
    </main>
  );
}

export function Figures({ of }: { of: Record<string, number | undefined> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd data-figure={label}>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
