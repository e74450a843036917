/** The end of a chapter: how it went, what comes next, and some other puzzles to try. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addressOf } from "../address";
import { offerToProtectProgress } from "../browser/install";
import { Figures, Page } from "../parts/page";
import { LevelTiles, Shelf, totalsOf } from "../parts/tile";
import { savedPlayer } from "../player";
import { words } from "../words";

export function ChapterEnd({ number }: { number: number }): JSX.Element {
  const { chapters: texts, chapterEnd, titles } = words();
  const chapters = savedPlayer().read().chapters();
  const { levels = [], offers = [] } = chapters[number - 1] ?? {};
  const [next] = chapters[number]?.levels ?? [];
  const totals = totalsOf(levels);
  const left = levels.length - totals.Solved;
  useEffect(() => void (totals.Solved > 0 && offerToProtectProgress()), []);
  return (
    <Page title={left ? chapterEnd.reached(number) : chapterEnd.complete(number)} narrow>
      <section class="card chapter" data-complete={!left || undefined}>
        <div class="row heading">
          <h2>
            <small>{titles.chapter(number)}</small> {texts[number - 1]?.title}
          </h2>
          <Figures of={totals} />
        </div>
        <p>{left ? chapterEnd.left(left) : texts[number - 1]?.learnt}</p>
        <LevelTiles levels={levels} />
      </section>
      <a class="button primary large" href={next ? addressOf(next) : "#/daily"}>
        {next ? chapterEnd.next(texts[number]?.title ?? "") : chapterEnd.toDaily}
      </a>
      <section class="card">
        <h2>{chapterEnd.offers}</h2>
        <Shelf puzzles={offers} />
      </section>
    </Page>
  );
}
