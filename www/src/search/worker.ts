import { reportProgressTo, searcher } from "./searcher";
import { serve } from "./serve";

reportProgressTo((progress) => postMessage({ progress }));
serve(searcher);
