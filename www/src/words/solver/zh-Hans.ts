/** The Solver screen's words and board errors in Simplified Chinese, model-translated from `en.ts`. */
import type { BoardError } from "knight-spirit";
import { formats, type Messages } from "../format";
import type { SolverWords } from "./en";

const { number, list } = formats("zh-Hans");

export const boardProblems: Messages<BoardError> = {
  character: ({ row, found }) =>
    `第 ${row} 行有无法识别的字符“${found}”。请用 1、0 和 *，或 b、w 和 e。`,
  "row-length": ({ row, found, expected }) => `第 ${row} 行有 ${found} 格，应为 ${expected} 格。`,
  rows: ({ found }) => `应有 5 行，实际有 ${found} 行。`,
  squares: ({ found }) => `应有 25 格，实际有 ${found} 格。`,
  oversized: () => "棋盘超过了 8×8。",
  "missing-square": () => "有缺格的棋盘需要指定目标状态。",
  "empty-squares": ({ found }) => `应有 1 个空位，实际有 ${found} 个。`,
  "black-knights": ({ found }) => `黑骑士 ${found} 个，白骑士 ${24 - found} 个：应各为 12 个。`,
  "other-squares": () => "目标状态与初始状态的格子不同。",
  "other-knights": ({ start, goal }) =>
    `黑骑士 ${start[0]} 个，白骑士 ${start[1]} 个，但目标状态分别是 ${goal[0]} 个和 ${goal[1]} 个。`,
};

export const solver: SolverWords = {
  worth: (par, solutions, isExact) =>
    isExact
      ? `最少 ${par} 步，共 ${number(solutions)} 个最优解。`
      : `最少 ${par} 步，最优解超过 ${number(solutions)} 个。`,
  isGoal: "这就是目标状态。请摆一个局面，或粘贴一个。",
  refused: "这还不是一道题。",
  bestMoves: (best) => `最优走法：${list(best, "disjunction")}。`,
  rank: (rank, total) => `这是 ${number(total)} 个解中的第 ${number(rank)} 个。`,
  howToEdit: "点骑士可换颜色，也可以拖动它。绿色对勾表示最优走法。",
  matchScreen: "点骑士可换颜色，也可以拖动它，直到棋盘与你的屏幕一致。",
  fillGap: "现在点一下要填入这一格的骑士。",
  solve: "求解",
  play: "开始玩",
  link: "链接",
  copyLink: "复制链接",
  embed: "嵌入",
  copyEmbed: "复制嵌入代码",
  another: "另一解",
  copy: "复制",
  copyMoves: "复制步骤",
  edit: "编辑",
  upright: "正向求解器",
  watch: "观看搜索过程",
  paste: "粘贴局面或链接。8×8 以内的棋盘都可以，用 # 表示缺格。",
  pasteTurned: "按游戏里显示的样子粘贴局面。",
  goal: "如需别的目标状态，请粘贴在这里，或输入 swap 表示黑白互换。",
};
