import { IconBolt, IconCalendar, IconDice5, IconHelp, IconLayoutGrid } from "@tabler/icons-preact";
import type { JSX } from "preact";
import { Knight } from "./board/knight";
import { CopyOutcome } from "./browser/clipboard";
import { go } from "./browser/history";
import { useKeys } from "./browser/keys";
import { LazyLearn } from "./learn/lazy";
import { Notices } from "./notices";
import { Page, Splash } from "./parts/page";
import { current, type Route } from "./routes";
import { Archive } from "./screens/archive";
import { ChapterEnd } from "./screens/chapter-end";
import { Embed } from "./screens/embed";
import { FreePlay } from "./screens/free-play";
import { Help } from "./screens/help";
import { Levels } from "./screens/levels";
import { Play } from "./screens/play";
import { Review } from "./screens/review";
import { Solver } from "./screens/solver";
import { describeProblem, words } from "./words";

const SECTIONS = {
  levels: IconLayoutGrid,
  daily: IconCalendar,
  free: IconDice5,
  solver: IconBolt,
  help: IconHelp,
};

type Section = keyof typeof SECTIONS;

export function App(): JSX.Element {
  const { route, visit } = current.value;
  const isBare = location.hash.startsWith("#/embed");
  return (
    <>
      {!isBare && <Bar here={sectionOf(route)} />}
      <Screen key={visit} route={route} isBare={isBare} />
      <Notices />
      <CopyOutcome />
    </>
  );
}

function sectionOf(route: Route): Section | undefined {
  switch (route.screen) {
    case "play":
    case "review": {
      const { date, level, name } = route.puzzle;
      return date ? "daily" : level || name ? "levels" : "free";
    }
    case "chapter":
      return "levels";
    case "archive":
      return "daily";
    case "learn":
      return "solver";
    default:
      return (Object.keys(SECTIONS) as Section[]).find((section) => section === route.screen);
  }
}

function Bar({ here }: { here?: Section }): JSX.Element {
  const { product, sections } = words();
  useKeys({ "?": () => go("#/help") });
  return (
    <header class="row bar">
      <a class="row brand" href="#/" aria-label={product}>
        <Knight colour="black" />
        <span>{product}</span>
      </a>
      <nav aria-label={sections.name}>
        {(Object.keys(SECTIONS) as Section[]).map((section) => {
          const Icon = SECTIONS[section];
          return (
            <a key={section} href={`#/${section}`} aria-current={section === here}>
              <Icon aria-hidden />
              {sections[section]}
            </a>
          );
        })}
      </nav>
    </header>
  );
}

/** An embedded board `isBare`: it never leads to the rest of the site inside its frame. */
function Screen({ route, isBare }: { route: Route; isBare: boolean }): JSX.Element {
  const { lost } = words();
  switch (route.screen) {
    case "starting":
      return <Splash says={route.says} />;
    case "play":
      return <Play {...route} />;
    case "review":
      return <Review {...route} />;
    case "levels":
      return <Levels />;
    case "chapter":
      return <ChapterEnd number={route.number} />;
    case "archive":
      return <Archive date={route.date} />;
    case "free":
      return <FreePlay />;
    case "solver":
      return <Solver opened={route.letters} turned={route.turned} />;
    case "learn":
      return <LazyLearn argument={route.argument} />;
    case "embed":
      return <Embed {...route} />;
    case "help":
      return <Help topic={route.topic} />;
    case "lost":
      return (
        <Page title={lost.title} narrow>
          <p role="alert">{route.problem ? describeProblem(route.problem) : lost.noSuchPage}</p>
          {!isBare && (
            <a class="button primary" href="#/">
              {lost.back}
            </a>
          )}
        </Page>
      );
  }
}
