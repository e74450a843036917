import { useLayoutEffect, useState } from "preact/hooks";
import { answerListeners, type Outcome, type Question, type WorkerClient } from "./worker-client";

export interface Reply<Answer> extends Outcome<Answer> {
  isWaiting: boolean;
  /** While waiting for a long search, the share of it that is done, from 0 to 1. */
  progress?: number;
  /** The last answer under any key, to show until this one arrives. */
  lastAnswer?: Answer;
  /** Asks again. A reply that was `stopped` also does so once another question is answered. */
  retry: () => void;
}

/**
 * The reply to `question`, which is asked again whenever `key` changes, and not at all without one.
 * An answer shows only under the key that it was asked for, so it can't be stale.
 */
export function useReply<Api, Answer>(
  client: WorkerClient<Api>,
  key: string | false | undefined,
  question: Question<Api, Answer>,
): Reply<Answer> {
  const [state, setState] = useState<{
    key: string;
    outcome?: Outcome<Answer>;
    progress?: number;
  }>();
  const [lastAnswer, setLastAnswer] = useState<Answer>();
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((count) => count + 1);

  useLayoutEffect(() => {
    if (!key) return;
    let isWanted = true;
    const onProgress = (progress: number): unknown => isWanted && setState({ key, progress });
    client.ask(question, { isWanted: () => isWanted, onProgress }).then((outcome) => {
      if ("answer" in outcome) setLastAnswer(outcome.answer);
      if (!isWanted) return;
      setState({ key, outcome });
      if (outcome.problem?.code === "stopped") answerListeners.add(retry);
    });
    return () => {
      isWanted = false;
      answerListeners.delete(retry);
      // Keep an answer, which stays valid for its key. Drop a failure or a progress value.
      setState((state) => (state?.outcome && "answer" in state.outcome ? state : undefined));
    };
  }, [key, attempt]);

  const { outcome, progress } = (key && state?.key === key && state) || {};
  return { ...outcome, isWaiting: Boolean(key) && !outcome, progress, lastAnswer, retry };
}
