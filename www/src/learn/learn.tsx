/** The learning screen: a guide, the search that it speaks of, and the switches. */
import "./learn.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { rewriteAddress } from "../browser/history";
import { viewOf } from "../engine";
import { Page } from "../parts/page";
import { useAnswer } from "../search/client";
import { Comparison } from "./comparison";
import { Guide } from "./guide";
import { lessons } from "./lessons";
import { Position } from "./position";
import { EXAMPLES, type Setup } from "./setup";
import { SwitchBoard } from "./switches";
import { Watch } from "./watch";
import { words } from "./words";
import { workers } from "./workers";

export { loadWords } from "./words";

export function Learn({ argument: letters }: { argument: string }): JSX.Element {
  const all = useMemo(lessons, []);
  const linked = useMemo(() => (letters ? viewOf(letters) : undefined), [letters]);
  const free = all.length - 1;
  const [step, setStep] = useState(linked?.standard ? free : 0);
  // What the student has set up waits for them at the end of the guide.
  const [own, setOwn] = useState<Partial<Setup>>(
    linked?.standard ? { position: linked.position } : {},
  );
  const lesson = all[step] ?? all[0];
  const setup = { position: EXAMPLES.sample, options: lesson.options, ...(step === free && own) };
  const { position } = setup;
  const par = useAnswer(position, (searcher) => searcher.par(position)).answer;

  const takeOver = (chosen: Partial<Setup>): void => {
    setOwn(chosen);
    setStep(free);
    if (chosen.position && (linked || own.position || chosen.position !== EXAMPLES.sample)) {
      rewriteAddress(`#/learn/${viewOf(chosen.position).letters}`);
    }
  };

  useEffect(() => {
    // The focus that the last screen dropped may have come to the board, which would keep the arrows.
    if (document.activeElement?.closest(".board")) document.querySelector("h1")?.focus();
    return () => {
      for (const worker of Object.values(workers)) worker.close();
    };
  }, []);

  const cards = useInTurn([
    <SwitchBoard
      key="switches"
      setup={setup}
      par={par}
      onChange={(options) => takeOver({ position, options })}
    />,
    <Position
      key="position"
      position={position}
      onChange={(position) => takeOver({ ...own, position })}
    />,
    <Comparison key="comparison" position={position} />,
  ]);

  return (
    <Page title={words().title}>
      {linked?.standard === false && <p class="notice">{words().position.standardOnly}</p>}
      <Watch
        setup={setup}
        lesson={lesson}
        guide={<Guide lessons={all} step={step} onStep={setStep} />}
      />
      <div class="workbench">{cards}</div>
    </Page>
  );
}

/** Lets the parts in one by one, so that no task has to draw them all. */
function useInTurn(parts: JSX.Element[]): JSX.Element[] {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setCount(Math.min(count + 1, parts.length)), 30);
    return () => clearTimeout(timer);
  }, [count]);
  return parts.slice(0, count);
}
