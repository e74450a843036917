import type { JSX } from "preact";
import { Figures, Page } from "../parts/page";
import { Tile } from "../parts/tile";
import { Unfinished } from "../parts/unfinished";
import { readPlayer } from "../player";

export function Levels(): JSX.Element {
  const player = readPlayer();
  const chapters = player.chapters();
  const all = chapters.flatMap(({ levels }) => levels);
  const next = player.resume()?.level ?? all.find(({ best }) => !best)?.level;
  const results = all.flatMap(({ best }) => best ?? []);
  const stars = results.reduce((sum, best) => sum + (best.stars ?? 0), 0);
  return (
    <Page title="Levels" aside={<Figures of={{ Solved: results.length, Stars: stars }} />}>
      <Unfinished most={1} />
      <div class="cards">
        {chapters.map(({ title, idea, levels }, index) => (
          <section key={title} class="card chapter">
            <h2>
              <small>Chapter {index + 1}</small> {title}
            </h2>
            <p>{idea}</p>
            <div class="tiles">
              {levels.map((puzzle) => (
                <Tile
                  key={puzzle.letters}
                  puzzle={puzzle}
                  number={puzzle.level ?? 0}
                  name={`Level ${puzzle.level}`}
                  isNext={puzzle.level === next}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}
