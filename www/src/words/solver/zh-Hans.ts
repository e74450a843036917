/** The Solver screen's words and board errors in Simplified Chinese, model-translated from `en.ts`. */
import type { BoardError } from "knight-spirit";
import { formats, type Messages } from "../format";
import type { SolverWords } from "./en";

const { number, list } = formats("zh-Hans");
const SYMBOLS = "空位请用 *，缺格请用 #。";

export const boardProblems: Messages<BoardError> = {
  character: ({ row, found }) =>
    `第 ${row} 行有无法识别的字符“${found}”。请用 1、0 和 *，或 b、w 和 e。`,
  "row-length": ({ row, found, expected }) => `第 ${row} 行有 ${found} 格，应为 ${expected} 格。`,
  "crowded-cell": ({ row }) => `第 ${row} 行有一格里不止一个字符。`,
  misaligned: ({ row }) => `第 ${row} 行的空格或缩进不一致。${SYMBOLS}`,
  "mixed-separators": () => "行间有空行，或分隔方式不一致。请只输入一个棋盘，各行用 / 分隔。",
  "mixed-empties": () => `空位的写法不止一种。${SYMBOLS}`,
  squares: ({ found }) => `应有 25 格，实际有 ${found} 格。其他棋盘请用 / 分行。`,
  oversized: () => "棋盘超过了 8×8。",
  "long-text": () => "内容太长，不可能是一个棋盘。",
  "cut-link": () => "链接不完整：结尾应是 /to/ 和完整的目标状态。",
  "two-goals": () => "链接自带的目标状态与输入框里的不同。",
  "no-empty-square": ({ hasZeros }) =>
    `棋盘上没有空位，骑士都走不了。${hasZeros ? "0 表示白骑士，空位请用 *。" : ""}`,
  rows: ({ found, columns }) => `这个棋盘是 ${found} 行 ${columns} 列，标准棋盘是 5 行 5 列。`,
  "missing-square": () => "棋盘有缺格，标准棋盘是完整的 25 格。",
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
  howToEdit: "点骑士可换颜色，也可以拖动它。对勾表示最优走法。",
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
  copyMoves: "复制走法",
  edit: "编辑",
  upright: "转回原方向",
  turn: "旋转棋盘",
  watch: "观看搜索过程",
  paste: "粘贴局面或链接。8×8 以内的棋盘都可以，用 # 表示缺格。",
  pasteTurned: "按游戏里显示的样子粘贴局面。",
  goalField: "如需别的目标状态，请粘贴在这里，或输入 swap 表示黑白互换。",
  goal: (name) => `目标：${name}`,
  goals: { standard: "标准布局", swap: "黑白互换", other: "如图", none: "尚未指定" },
  needsGoal: "请修改局面，或在下方指定目标状态。",
  swap: "黑白互换",
  classics: "也可以从经典题开始",
  refusedGoal: "这还不能作为这个棋盘的目标状态。",
  noPuzzle: "这个链接没有指向本游戏的题目。",
  standardOnly: "这里只搜索标准题，其他题目请用求解器。",
};
