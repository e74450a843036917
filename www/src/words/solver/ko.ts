/** The Solver screen's words and board errors in Korean, model-translated from `en.ts`. */
import type { BoardError } from "knight-spirit";
import { formats, type Messages } from "../format";
import type { SolverWords } from "./en";

const { number, list } = formats("ko");
const SYMBOLS = "빈칸은 *, 빠진 칸은 #으로 쓰세요.";

export const boardProblems: Messages<BoardError> = {
  character: ({ row, found }) =>
    `${row}행에 알 수 없는 문자가 있습니다: “${found}”. 1, 0, * 또는 b, w, e를 쓰세요.`,
  "row-length": ({ row, found, expected }) =>
    `${row}행이 ${found}칸입니다. ${expected}칸이어야 합니다.`,
  "crowded-cell": ({ row }) => `${row}행의 한 칸에 문자가 둘 이상 있습니다.`,
  misaligned: ({ row }) => `${row}행의 공백이나 들여쓰기가 고르지 않습니다. ${SYMBOLS}`,
  "mixed-separators": () =>
    "빈 줄이 있거나 행 구분이 섞여 있습니다. 판 하나만 쓰고 행은 /로 나누세요.",
  "mixed-empties": () => `빈칸 표기가 섞여 있습니다. ${SYMBOLS}`,
  squares: ({ found }) => `25칸이어야 하는데 ${found}칸입니다. 다른 판은 행을 /로 나누세요.`,
  oversized: () => "판이 8×8보다 큽니다.",
  "long-text": () => "판 하나로 보기에는 내용이 너무 깁니다.",
  "cut-link": () => "링크가 잘렸습니다. /to/와 목표 상태가 끝까지 있어야 합니다.",
  "two-goals": () => "링크에 담긴 목표 상태와 입력한 목표 상태가 다릅니다.",
  "no-empty-square": ({ hasZeros }) =>
    `빈칸이 없어 나이트가 움직일 수 없습니다.${hasZeros ? " 0은 흰 나이트이고, 빈칸은 *로 씁니다." : ""}`,
  rows: ({ found, columns }) => `이 판은 ${found}행 ${columns}열이고, 표준 판은 5행 5열입니다.`,
  "missing-square": () => "빠진 칸이 있습니다. 표준 판은 25칸이 모두 있습니다.",
  "empty-squares": ({ found }) => `빈칸은 1개여야 하는데 ${found}개입니다.`,
  "black-knights": ({ found }) =>
    `검은 나이트 ${found}개, 흰 나이트 ${24 - found}개입니다. 각각 12개여야 합니다.`,
  "other-squares": () => "목표 상태와 시작 상태의 칸이 서로 다릅니다.",
  "other-knights": ({ start, goal }) =>
    `검은 나이트 ${start[0]}개, 흰 나이트 ${start[1]}개인데 목표 상태는 ${goal[0]}개와 ${goal[1]}개입니다.`,
};

export const solver: SolverWords = {
  worth: (par, solutions, isExact) =>
    isExact
      ? `최소 ${par}수, 최적해는 ${number(solutions)}개입니다.`
      : `최소 ${par}수, 최적해는 ${number(solutions)}개보다 많습니다.`,
  isGoal: "목표 상태입니다. 배치를 만들거나 붙여 넣으세요.",
  refused: "아직 퍼즐이 아닙니다.",
  bestMoves: (best) => `최선의 수: ${list(best, "disjunction")}.`,
  rank: (rank, total) => `${number(total)}개 중 ${number(rank)}번째 해입니다.`,
  howToEdit: "나이트를 누르면 색이 바뀌고, 끌어서 옮길 수도 있습니다. 체크 표시는 최선의 수입니다.",
  matchScreen: "나이트를 눌러 색을 바꾸거나 끌어서 화면과 똑같이 맞추세요.",
  fillGap: "이 칸을 채울 나이트를 누르세요.",
  solve: "풀기",
  play: "플레이",
  link: "링크",
  copyLink: "링크 복사",
  embed: "퍼가기",
  copyEmbed: "퍼가기 코드 복사",
  another: "다른 해",
  copy: "복사",
  copyMoves: "수순 복사",
  edit: "편집",
  upright: "원래 방향으로",
  turn: "판 돌리기",
  watch: "탐색 과정 보기",
  paste: "배치나 링크를 붙여 넣으세요. 8×8까지의 판이면 되고, 빠진 칸은 #입니다.",
  pasteTurned: "게임에 보이는 그대로 배치를 붙여 넣으세요.",
  goalField: "다른 목표 상태는 여기에 붙여 넣고, 색 맞바꾸기는 swap이라고 쓰세요.",
  goal: (name) => `목표: ${name}`,
  goals: { standard: "표준 배치", swap: "색 맞바꾸기", other: "그림과 같이", none: "아직 없음" },
  needsGoal: "배치를 고치거나 아래에 목표 상태를 입력하세요.",
  swap: "색 맞바꾸기",
  classics: "고전 퍼즐로 시작하기",
  refusedGoal: "아직 이 판의 목표 상태가 아닙니다.",
  noPuzzle: "이 게임의 퍼즐로 연결되는 링크가 아닙니다.",
  standardOnly: "여기서는 표준 퍼즐만 탐색합니다. 다른 퍼즐은 풀이기를 쓰세요.",
};
