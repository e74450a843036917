/** The one file of this folder that every visitor downloads. It fetches the rest when opened. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Splash } from "../parts/page";
import { language } from "../words";

/** `argument` is the address after `#/learn/`, unchecked. */
type Screen = (props: { argument: string }) => JSX.Element;

export const LazyLearn: Screen = ({ argument }) => {
  const [{ Learn, hasFailed }, setLoaded] = useState<{ Learn?: Screen; hasFailed?: true }>({});
  const chosen = language();
  useEffect(() => {
    import("./learn")
      .then((screen) => screen.loadWords(chosen).then(() => screen.Learn))
      .then((Learn) => setLoaded({ Learn }))
      .catch(() => setLoaded({ hasFailed: true }));
  }, [chosen]);

  if (Learn) return <Learn argument={argument} />;
  return <Splash says={hasFailed ? "notLoaded" : "loading"} />;
};
