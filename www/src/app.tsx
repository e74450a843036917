import { IconBolt, IconCalendar, IconDice5, IconHelp, IconLayoutGrid } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Knight } from "./board/knight";
import { useKeys } from "./keys";
import { Notices } from "./notices";
import { Page } from "./parts/page";
import { current, go, type Route } from "./routes";
import { Archive } from "./screens/archive";
import { FreePlay } from "./screens/free-play";
import { Help } from "./screens/help";
import { Levels } from "./screens/levels";
import { Play } from "./screens/play";
import { Review } from "./screens/review";
import { Solver } from "./screens/solver";

const SECTIONS = [
  { label: "Levels", icon: IconLayoutGrid, names: ["levels", "level"] },
  { label: "Daily", icon: IconCalendar, names: ["daily", "archive"] },
  { label: "Free play", icon: IconDice5, names: ["free", "play"] },
  { label: "Solver", icon: IconBolt, names: ["solver", "7th-guest"] },
  { label: "Help", icon: IconHelp, names: ["help"] },
];

export function App(): JSX.Element {
  const { route, visit } = current.value;
  const here = location.hash.split("/")[1] ?? "";
  useKeys({ "?": () => go("#/help") });
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/" aria-label="Knight Spirit">
          <Knight colour="black" />
          <span>Knight Spirit</span>
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map(({ label, icon: Icon, names }) => (
            <a key={label} href={`#/${names[0]}`} aria-current={names.includes(here)}>
              <Icon aria-hidden />
              {label}
            </a>
          ))}
        </nav>
        <Notices />
      </header>
      <Screen key={visit} route={route} />
    </>
  );
}

function Screen({ route }: { route: Route }): JSX.Element {
  switch (route.screen) {
    case "loading":
    case "broken":
      return (
        <main class="splash">
          <h1>Knight Spirit</h1>
          {route.screen === "broken" ? (
            <p role="alert">{route.problem}</p>
          ) : (
            <p>Setting out the knights…</p>
          )}
        </main>
      );
    case "play":
      return <Play />;
    case "review":
      return <Review />;
    case "levels":
      return <Levels />;
    case "archive":
      return <Archive date={route.date} />;
    case "free":
      return <FreePlay />;
    case "solver":
      return <Solver position={route.position} turned={route.turned} />;
    case "help":
      return <Help />;
    case "lost":
      return (
        <Page title="This link does not work" narrow>
          <p role="alert">It can't be opened: {route.problem}.</p>
          <a class="button primary" href="#/">
            Back to the game
          </a>
        </Page>
      );
  }
}
