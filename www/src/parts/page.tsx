/** The layouts: the loading screen, a page of text and tiles, and a board with its controls. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { restoreScroll } from "../browser/history";
import { current } from "../routes";
import { type Words, words } from "../words";

/** Names the screen, and takes the focus on arrival so that a screen reader says where it is. */
function Title({ title, describedBy }: { title: string; describedBy?: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const { product } = words();
  useEffect(() => {
    document.title = `${title} · ${product}`;
  }, [title, product]);
  // After the first paint, since focusing would pull the layout into the task that draws.
  useEffect(() => {
    if (current.peek().visit === 1) return;
    if (!document.activeElement?.closest("main")) heading.current?.focus({ preventScroll: true });
    restoreScroll();
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} aria-describedby={describedBy}>
      {title}
    </h1>
  );
}

export function Splash({ says }: { says: keyof Words["start"] }): JSX.Element {
  return (
    <main class="splash">
      <h1>{words().product}</h1>
      <p role={says === "loading" ? undefined : "alert"}>{words().start[says]}</p>
    </main>
  );
}

interface PageProps {
  title: string;
  aside?: ComponentChildren;
  narrow?: boolean;
  children: ComponentChildren;
}

export function Page({ title, aside, narrow, children }: PageProps): JSX.Element {
  return (
    <main class={narrow ? "page narrow" : "page"}>
      <div class="row heading">
        <Title title={title} />
        {aside}
      </div>
      {children}
    </main>
  );
}

interface StageProps extends Omit<PageProps, "narrow"> {
  /** Names the screen for its styles. */
  kind: string;
  /** The id of instructions, which a screen reader then reads with the title. */
  describedBy?: string;
  /** A line under the title. */
  detail?: ComponentChildren;
  board: ComponentChildren;
  /** What may lie below the fold on a small screen. */
  more?: ComponentChildren;
}

export function Stage({ kind, title, detail, aside, board, ...props }: StageProps): JSX.Element {
  return (
    <main class={`stage ${kind}`}>
      <div class="row heading">
        <div>
          <Title title={title} describedBy={props.describedBy} />
          <div class="detail">{detail}</div>
        </div>
        {aside}
      </div>
      <div class="board-slot">{board}</div>
      <div class="panel">{props.children}</div>
      {props.more && <div class="more">{props.more}</div>}
    </main>
  );
}

type Figure = keyof Words["figures"];

export function Figures({ of }: { of: Partial<Record<Figure, number | undefined>> }): JSX.Element {
  return (
    <dl class="row figures">
      {(Object.keys(of) as Figure[]).map((figure) => (
        <div key={figure}>
          <dt>{words().figures[figure]}</dt>
          <dd data-figure={figure}>{of[figure] ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
