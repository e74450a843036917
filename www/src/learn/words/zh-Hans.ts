/** The learning screen's text, in Simplified Chinese. It is model-translated. */
import { formats } from "../../words/format";
import type { Words } from "./en";

const { number } = formats("zh-Hans");
const nodes = (amount: number): string => `${number(amount)} 个节点`;

export const words: Words = {
  title: "看 IDA* 如何求解 SCOI2005",
  number,
  nodes,
  searching: "搜索中…",
  noNodes: "初始状态的估价太高，步数上限以内没有可用的阈值，无需搜索。",
  link: {
    unknown: (segment) => `没有“${segment}”这一课或这个选项。`,
    toFirstLesson: "从第一课开始",
  },
  guide: {
    name: "课程",
    place: (lesson, total) => `${lesson}/${total}`,
    previous: "上一课",
    next: "下一课",
    toSwitches: "调整选项",
  },
  lessons: {
    noBound: {
      title: "迭代加深",
      text: "给搜索深度设一个阈值，依次取 1、3、5……把棋盘黑白染色，每走一步空位就换一种颜色，而 c4 与中心格异色，所以解只能是奇数步。最先搜到的就是最优解，但要搜 1,652 个节点。",
    },
    strays: {
      title: "用错位骑士数估价",
      text: "不在己方格子上的骑士叫错位骑士（图中较大的）。它们每个至少要走一步，所以其个数 h 是剩余步数的下界。已走 g 步时，若 g + h 超过阈值就剪枝。这就是 IDA*，只需 38 个节点。",
    },
    tooHigh: {
      title: "估价函数不能高估",
      text: "这里 h 取错位骑士数的两倍。第 5 个节点离目标状态只有 5 步，h 却是 10，最优解因此被剪掉。阈值一直升到 13，才搜到一个 9 步的解，而其实 7 步就够了。",
    },
    rising: {
      title: "为什么逐轮提高阈值",
      text: "第 22 个节点是阈值为 5 时的最后一个。所有分支都被剪掉，说明 5 步以内无解。在此按“单步”，搜索会以阈值 7 从头再来，这一轮搜到的解必定最优。",
    },
    bug: {
      title: "经典错误：忘了减 1",
      text: "代码第一行统计与目标状态不同的格子，但最后一步能同时改对两格，本该减 1。忘了减，最优解上的第 68 个节点就被剪掉了。答案是 7，程序却输出 8；若跳过偶数阈值，则输出 9。",
    },
    own: {
      title: "动手试试",
      text: "每次只改一个选项，看代码和节点数怎样变化；也可以粘贴自己的局面。局面和选项都记在网址里，可以直接分享。",
    },
  },
  node: {
    place: (index, total) => `节点 ${number(index)} / ${number(total)}`,
    spoken: (index, g, h) => `第 ${number(index)} 个节点：g 为 ${g}，h 为 ${h}。`,
    threshold: "阈值",
    path: "路径",
    start: "初始状态",
    first: (threshold) => `搜索开始，阈值为 ${threshold}。`,
    restarts: (failed, threshold) =>
      `阈值为 ${failed} 时没有搜到解，提高到 ${threshold} 从头再搜。`,
    startNeverCut: "初始状态不做剪枝。",
    expanded: (sum, threshold) => `${sum} 没有超过阈值 ${threshold}，继续扩展这个节点。`,
    cut: (g, h, threshold) => `剪枝：已走 ${g} 步，估计还要 ${h} 步，合计超过阈值 ${threshold}。`,
    outOfMoves: "步数已用完，仍未到达目标状态，回溯。",
    solved: (length) => `到达目标状态，共 ${length} 步。`,
    seeksShorter: "接下来只找更短的解。",
    last: "搜索结束。",
  },
  code: { name: "伪代码", tooHigh: "高估了" },
  tree: {
    name: "搜索树。按上方向键到父节点，下方向键到第一个子节点，左右方向键到兄弟节点。",
    thresholds: "阈值",
    legend: {
      sum: "节点上的数是 g + h。",
      expanded: "已扩展",
      cut: "已剪枝",
      "out-of-moves": "步数用完",
      solved: "目标状态",
      folded: "折叠的子树",
      coming: "待搜索",
    },
  },
  controls: {
    back: "后退",
    step: "单步",
    play: "播放",
    pause: "暂停",
    skipSubtree: "跳过子树",
    skipIteration: "跳过本轮",
    node: "节点",
    speed: "速度",
    perSecond: (count) => `${number(count)} 节点/秒`,
    keys: "快捷键：← 后退，→ 单步，P 播放，S 跳过子树，I 跳过本轮。",
  },
  result: {
    cost: (count, played) =>
      `共 ${nodes(count)}：试走了 ${number(played)} 步，另加每轮的初始状态。`,
    right: (par) => `程序输出 ${par}，正是最少步数。`,
    wrong: (answer, par) => `答案错误：程序输出 ${answer}，而最少步数是 ${par}。`,
    returnsThreshold: (length) => `它输出的是最后一轮的阈值，实际搜到的解是 ${length} 步。`,
    withoutParity: (answer) => `关掉奇偶性剪枝则会输出 ${answer}。`,
    missed: (limit, par) => `答案错误：${limit} 步以内没有搜到解，而最少步数是 ${par}。`,
    overLimit: (limit, par) => `${limit} 步以内没有搜到解。这是对的，因为该局面最少要 ${par} 步。`,
    gaveUp: "节点数已达上限，放弃搜索。该局面其实有解。",
  },
  switches: {
    title: "搜索选项",
    about: "每个选项旁的数字，是选用它之后搜索的节点数。",
    wrong: "答案错误",
    stops: "只搜到 15 步",
    whenOn: (count) => `开启后 ${count}`,
    whenOff: (count) => `关闭后 ${count}`,
    more: "更多选项",
    groups: { bound: "估价函数 h", strategy: "阈值", order: "枚举走法的顺序", pruning: "剪枝" },
    values: {
      bound: {
        none: "不估价",
        strays: "错位骑士数",
        patterns: "模式数据库",
        squares: "不同的格子数减 1",
        uncorrected: "不同的格子数（经典错误）",
        doubled: "错位骑士数的两倍",
      },
      strategy: { "ida-star": "逐轮提高：IDA*", "branch-and-bound": "搜到解就降低：分支限界" },
      order: {
        reading: "从左上角起逐格枚举",
        "first-article": "题解一的顺序",
        "second-article": "题解二的顺序",
      },
    },
    parity: "奇偶性剪枝：阈值每次加 2",
    neverBack: "不走回头路",
    boundsStart: "初始状态也检查 g + h",
    contest: "按原题要求，只搜到 15 步",
  },
  position: {
    title: "局面",
    field: "输入或粘贴五行：1 是黑骑士，0 是白骑士，* 是空位。",
    examples: { sample: "原题样例", deep: "最少 15 步", deeper: "最少 20 步" },
    edit: "在棋盘上摆局面",
  },
  methods: {
    title: "算法对比",
    about:
      "本题出自竞赛题 SCOI2005：求最少步数，超过 15 步则输出 −1。下面列有两篇题解的做法。点选一种算法，搜索选项就会随之设好。",
    names: {
      deepening: "迭代加深（不估价）",
      misplaced: "标准 IDA*",
      article: "题解一：IDA*",
      "second-article": "题解二：分支限界",
      bidirectional: "双向搜索",
      patterns: "IDA* + 模式数据库",
      auto: "求解器：按需换用更大的数据库",
    },
    budget: (budget) =>
      `每种算法最多搜索 ${nodes(budget)}，建数据库的开销不计在内。横条用对数刻度。最后两种算法不能演示。`,
  },
};
