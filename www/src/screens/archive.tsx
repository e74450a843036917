/** The dailies of one month as a calendar, and how the player has done at them all. */
import { IconChevronLeft, IconChevronRight } from "@tabler/icons-preact";
import type { DailyRecord } from "knight-spirit";
import { today } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rewriteAddress } from "../browser/history";
import { Button } from "../parts/button";
import { Figures, Page } from "../parts/page";
import { Stars } from "../parts/stars";
import { Tile } from "../parts/tile";
import { savedPlayer } from "../player";
import { words } from "../words";

function yesterday(): string {
  return new Date(Date.parse(today()) - 86_400_000).toISOString().slice(0, 10);
}

export function Archive(props: { date: string }): JSX.Element {
  const { archive } = words();
  const [date, setDate] = useState(props.date);
  const player = savedPlayer().read();
  const { firstWeekday, days, earlier, later } = player.month(date);
  const record = player.dailyRecord();
  const turnTo = (wanted = date): void => {
    setDate(wanted);
    rewriteAddress(`#/archive/${wanted}`);
  };
  const numbered = days.map((puzzle, index) => ({ puzzle, day: index + 1 }));
  return (
    <Page
      title={archive.title}
      aside={<Figures of={{ Streak: record.streak, Longest: record.longest }} />}
      narrow
    >
      {record.streakAtRisk > 0 && (
        <a class="button primary large" href={`#/daily/${yesterday()}`}>
          {archive.saveStreak(record.streakAtRisk)}
        </a>
      )}
      <section class="card">
        <div class="row heading">
          <Button
            look="icon"
            icon={IconChevronLeft}
            label={archive.earlier}
            disabled={!earlier}
            onPress={() => turnTo(earlier)}
          />
          <h2 aria-live="polite">{archive.month(date)}</h2>
          <Button
            look="icon"
            icon={IconChevronRight}
            label={archive.later}
            disabled={!later}
            onPress={() => turnTo(later)}
          />
        </div>
        <div class="tiles calendar" style={{ "--first-weekday": firstWeekday + 1 }}>
          {archive.weekdays.map((day) => (
            <small key={day} aria-hidden>
              {day}
            </small>
          ))}
          {numbered.map(({ puzzle, day }) =>
            puzzle?.date ? (
              <Tile
                key={day}
                puzzle={puzzle}
                name={archive.day(puzzle.date)}
                isNext={puzzle.date === today()}
              >
                {day}
              </Tile>
            ) : (
              <span key={day} class="tile closed" aria-hidden>
                {day}
              </span>
            ),
          )}
        </div>
        {days.some((puzzle) => puzzle?.late) && <p class="aside">{archive.lateKey}</p>}
      </section>
      <Spread {...record} />
      <p class="aside">{archive.about}</p>
    </Page>
  );
}

function Spread({ stars, assisted }: DailyRecord): JSX.Element | null {
  const { archive, count } = words();
  const rows = [3, 2, 1].map((earned) => ({ earned, amount: stars[earned - 1] ?? 0 }));
  rows.push({ earned: 0, amount: assisted });
  const most = Math.max(...rows.map(({ amount }) => amount));
  if (most === 0) return null;
  return (
    <section class="card">
      <h2>{archive.spread}</h2>
      <dl class="spread">
        {rows.map(({ earned, amount }) => (
          <div key={earned}>
            <dt>
              {earned > 0 && <Stars earned={earned} />}
              <span class={earned > 0 ? "unseen" : "aside"}>
                {earned > 0 ? count.stars(earned) : archive.withHelp}
              </span>
            </dt>
            <dd style={{ "--share": amount / most }}>{amount}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
