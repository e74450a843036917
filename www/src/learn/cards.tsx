/** All that lies below the search: its result, and the cards that change it. */
import type { JSX } from "preact";
import { TryAgain } from "../parts/status";
import { useAnswer } from "../search/client";
import { type Reply, useReply } from "../search/use-reply";
import { describeProblem, words as pageWords } from "../words";
import { describeResult } from "./commentary";
import { Methods } from "./methods";
import { Position } from "./position";
import { keyOf, type Options, type Setup } from "./setup";
import { Switches } from "./switches";
import { words } from "./words";
import { workers } from "./workers";

interface Props {
  setup: Setup;
  onOptions: (options: Options) => void;
  onPosition: (position: string) => void;
}

export function Cards({ setup, onOptions, onPosition }: Props): JSX.Element {
  const solved = useAnswer(setup.position, (searcher) => searcher.par(setup.position));
  return (
    <div class="learn-cards">
      <Result setup={setup} solved={solved} />
      <div class="cards">
        <Methods setup={setup} par={solved.answer} onChange={onOptions} />
        <Switches setup={setup} par={solved.answer} onChange={onOptions} />
        <Position position={setup.position} onChange={onPosition} />
      </div>
    </div>
  );
}

/** It is drawn before the choices, so the worker runs its search before theirs. */
function Result({ setup, solved }: { setup: Setup; solved: Reply<number> }): JSX.Element {
  const { result, searching } = words();
  const searched = useReply(workers.counting, keyOf(setup), (ask) => ask.run(setup));
  const [par, run] = [solved.answer, searched.answer];
  const failed = [searched, solved].find(({ problem }) => problem);
  const cost = run ? result.cost(run.nodes, run.nodes - run.iterations.length) : searching;
  const { sentences = [], isWrong = false } =
    run && par !== undefined ? describeResult(run, setup.options, par) : {};
  return (
    <div class="result" aria-live="polite" data-nodes={run?.nodes} data-wrong={isWrong}>
      <strong>{failed ? describeProblem(failed.problem) : cost}</strong>{" "}
      {pageWords().join(sentences)}
      {failed && <TryAgain reply={failed} />}
    </div>
  );
}
