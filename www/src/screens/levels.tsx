/** The levels by chapter, and the "shelf": small boards, pictures and classics. */
import type { Group } from "knight-spirit";
import type { JSX } from "preact";
import { Button } from "../parts/button";
import { Figures, Page } from "../parts/page";
import { LevelTiles, Shelf, totalsOf } from "../parts/tile";
import { Unfinished } from "../parts/unfinished";
import { savedPlayer } from "../player";
import { words } from "../words";

const GROUPS: Group[] = ["small", "picture", "classic"];

function goToGroup(group: Group): void {
  const section = document.getElementById(group);
  section?.scrollIntoView();
  section?.querySelector("a")?.focus({ preventScroll: true });
}

export function Levels(): JSX.Element {
  const text = words();
  const player = savedPlayer().read();
  const chapters = player.chapters();
  const shelf = player.shelf();
  const levels = chapters.flatMap((chapter) => chapter.levels);
  const next = player.nextLevel();
  const unfinished = player.unfinished(1);
  return (
    <Page
      title={text.sections.levels}
      aside={<Figures of={totalsOf([...levels, ...shelf.filter(({ level }) => !level)])} />}
    >
      <div class="row groups">
        {GROUPS.map((it) => (
          <Button key={it} label={text.shelf.groups[it].title} onPress={() => goToGroup(it)} />
        ))}
      </div>
      {unfinished.length > 0 && <Unfinished games={unfinished} />}
      <div class="cards">
        {text.chapters.map(({ title, idea }, index) => (
          <section key={title} class="card chapter">
            <h2>
              <small>{text.titles.chapter(index + 1)}</small> {title}
            </h2>
            <p>{idea}</p>
            <LevelTiles levels={chapters[index]?.levels ?? []} next={next} />
          </section>
        ))}
      </div>
      <div class="cards shelves">
        {GROUPS.map((group) => (
          <section key={group} id={group} class="card chapter">
            <h2>{text.shelf.groups[group].title}</h2>
            <p>{text.shelf.groups[group].idea}</p>
            <Shelf puzzles={shelf.filter((puzzle) => puzzle.group === group)} />
          </section>
        ))}
      </div>
    </Page>
  );
}
