/** What each method costs on the position. Pressing a depth-first one sets the switches to it. */
import type { JSX } from "preact";
import { useReply } from "../search/use-reply";
import { barOf, Choice, type ChoiceContext, countOf } from "./choice";
import { BUDGET, PRESETS, preset } from "./setup";
import { words } from "./words";
import { workers } from "./workers";

const ARTICLES: Record<string, JSX.Element> = {
  article: <cite lang="zh-Hans">[SCOI2005]骑士精神【迭代加深+IDA*】</cite>,
  "second-article": (
    <cite lang="ko">A * 입문 두 문제 - 제 k 단락 문제 & [SCOI 2005] 기사 정신</cite>
  ),
};

export function Methods(context: ChoiceContext): JSX.Element {
  const { title, about, names, budget } = words().methods;
  return (
    <section class="card methods" aria-labelledby="methods">
      <h2 id="methods">{title}</h2>
      <p>{about}</p>
      <div>
        {PRESETS.map((name) => (
          <Choice key={name} {...context} to={preset(name)}>
            {names[name]} {ARTICLES[name]}
          </Choice>
        ))}
        <CountOnly name="bidirectional" position={context.setup.position} />
        <CountOnly name="auto" position={context.setup.position} />
      </div>
      <p class="aside">{budget(BUDGET)}</p>
    </section>
  );
}

type CountOnlyProps = { name: "bidirectional" | "auto"; position: string };

/** A method that has no switches, and so can't be watched. */
function CountOnly({ name, position }: CountOnlyProps): JSX.Element {
  const reply = useReply(workers.counting, position, (ask) => ask.method(position, name));
  const run = reply.answer;
  return (
    <div class="row choice" style={barOf(run?.nodes)}>
      <span>{words().methods.names[name]}</span>{" "}
      <span class="count">
        {run ? countOf(run.nodes, !run.solved) : reply.isWaiting ? "…" : "–"}
      </span>
    </div>
  );
}
