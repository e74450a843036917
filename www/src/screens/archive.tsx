import { IconChevronLeft, IconChevronRight } from "@tabler/icons-preact";
import { today } from "knight-spirit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button";
import { Figures, Page } from "../parts/page";
import { Tile } from "../parts/tile";
import { readPlayer } from "../player";
import { rewriteAddress } from "../routes";
import { partsOf, WEEKDAYS } from "../words";

/** The dailies of one month, as a calendar. */
export function Archive(props: { date: string }): JSX.Element {
  const [date, setDate] = useState(props.date);
  const player = readPlayer();
  const { firstWeekday, days, earlier, later } = player.month(date);
  const turnTo = (wanted = date): void => {
    setDate(wanted);
    rewriteAddress(`#/archive/${wanted}`);
  };
  const { month, year } = partsOf(date);
  const numbered = days.map((puzzle, index) => ({ puzzle, day: index + 1 }));
  return (
    <Page title="Dailies" aside={<Figures of={{ Streak: player.streak() }} />} narrow>
      <section class="card">
        <div class="heading">
          <Button
            look="icon"
            icon={IconChevronLeft}
            label="Earlier month"
            disabled={!earlier}
            onPress={() => turnTo(earlier)}
          />
          <h2 aria-live="polite">{`${month} ${year}`}</h2>
          <Button
            look="icon"
            icon={IconChevronRight}
            label="Later month"
            disabled={!later}
            onPress={() => turnTo(later)}
          />
        </div>
        <div class="tiles calendar" style={{ "--first-weekday": firstWeekday + 1 }}>
          {WEEKDAYS.map((weekday) => (
            <small key={weekday} aria-hidden>
              {weekday.slice(0, 3)}
            </small>
          ))}
          {numbered.map(({ puzzle, day }) =>
            puzzle?.date ? (
              <Tile
                key={day}
                puzzle={puzzle}
                number={day}
                name={`${WEEKDAYS[(firstWeekday + day - 1) % 7]} ${day} ${month}`}
                isNext={puzzle.date === today()}
              />
            ) : (
              <span key={day} class="tile closed" aria-hidden>
                {day}
              </span>
            ),
          )}
        </div>
      </section>
      <p class="aside">
        Everyone gets the same puzzle on a date: gentle on Monday, hard on Sunday. Start it on its
        day or the next, and any finish keeps your streak.
      </p>
    </Page>
  );
}
