/** Everything that the page says, in Simplified Chinese. It is model-translated from `en.ts`. */
import type { TakeBacks } from "knight-spirit";
import type { Problems, Words } from "./en";
import { dated, formats } from "./format";
import { boardProblems, solver } from "./solver/zh-Hans";

const { join, number, list } = formats("zh-Hans");
const moves = (amount: number): string => `${number(amount)} 步`;
const stars = (amount: number): string => `${amount} 颗星`;
const helped = (assisted: boolean): string => (assisted ? "（用过提示）" : "");
const squares = (names: string[]): string => names.join("、");
const leaving = (left?: string): string => (left ? `，还落下了 ${left}` : "");
const takenBack = ({ undos, restarts }: TakeBacks): string =>
  [undos > 0 && `撤销 ${moves(undos)}`, restarts > 0 && `重开 ${restarts} 次`]
    .filter(Boolean)
    .join("，") || "一次通过";
const COLOURS = { black: "黑", white: "白" };
const GRADES = { easy: "简单", medium: "中等", hard: "困难", expert: "专家" };
const WEEKDAYS = [..."一二三四五六日"];
const fullDate = dated(({ year, month, day }) => `${year}年${month}月${day}日`);

const problems: Problems = {
  ...boardProblems,
  unreadable: () => "无法识别这个走法。",
  "off-board": ({ square }) => `棋盘上没有 ${square} 这一格。`,
  "no-knight": ({ square }) => `${square} 上没有骑士。`,
  occupied: ({ square }) => `${square} 上已经有骑士了。`,
  "out-of-reach": ({ from, to }) => `${from} 的骑士走不到 ${to} 的空位。`,
  stuck: ({ square }) => `${square} 的骑士无路可走。`,
  ambiguous: ({ square }) => `${square} 的骑士走到哪一格？请选择。`,
  solved: () => "这道题已经解开了。",
  "too-long": () => "本局步数已达上限。",
  unreachable: () => "无解：从这里到不了目标状态。",
  "too-large": ({ arrangements, limit }) =>
    `棋盘太大，无法求解：约有 ${number(Number(arrangements.toPrecision(3)))} 种状态，上限是 ${number(limit)}。`,
  "out-of-memory": () => "内存不足，无法求解。",
  stopped: () => "求解器意外中断，没有算出结果。",
  "no-daily": (problem) => `${fullDate(problem.date)}没有每日一题。`,
  "save-too-large": () => "存档会超过浏览器 5 MB 的上限。",
  "not-a-save": () => "这不是《骑士精神》的存档。",
  "unknown-version": ({ version }) => `存档格式是第 ${version} 版，请先更新游戏。`,
  damaged: ({ line }) => `存档第 ${line} 行已损坏。`,
  "cut-short": () => "存档不完整。",
  "after-end": ({ line }) => `存档结束后还有多余内容（第 ${line} 行）。`,
};

export const words: Words = {
  product: "骑士精神",
  join,
  thinking: "思考中…",
  tryAgain: "再试一次",
  problems,
  unknownProblem: "无法读取。",
  count: { moves, stars, starsEarned: (earned) => `获得 ${stars(earned)}。` },
  start: {
    loading: "正在摆放骑士…",
    cannotRun: "此浏览器无法运行本游戏，需要 Chrome 111、Firefox 114、Safari 16.4 或更高版本。",
    notLoaded: "游戏加载失败。请检查网络后刷新页面。",
  },
  lost: { title: "链接无效", noSuchPage: "页面不存在。", back: "返回游戏" },
  sections: {
    name: "导航",
    levels: "关卡",
    daily: "每日一题",
    free: "自由练习",
    solver: "求解器",
    help: "帮助",
  },
  titles: {
    level: (level) => `第 ${level} 关`,
    chapter: (chapter) => `第 ${chapter} 章`,
    daily: dated(({ month, day }) => `${month}月${day}日的题`),
    free: "自由练习",
  },
  figures: {
    Moves: "步数",
    Par: "最少",
    Mistakes: "失误",
    Solved: "已解开",
    Stars: "星星",
    Streak: "连续天数",
    Longest: "最长连续",
  },
  grades: GRADES,
  rules: {
    standard: "让黑骑士都站到深色格，白骑士都站到浅色格，最后空出中心。",
    picture: "拼出图案：黑骑士站深色格，白骑士站浅色格。",
    other: "让黑骑士都站到深色格，白骑士都站到浅色格，最后空出灰色格。",
    severalGaps: "先点骑士，再点落脚的格子。",
    par: "“最少”指解开这道题的最少步数。",
  },
  chapters: [
    {
      title: "入门",
      idea: "让空位经过每一个错位骑士。",
      learnt: "你已经会引导空位了。解题就是找一条串起所有错位骑士的路线。",
    },
    {
      title: "连环",
      idea: "几乎每一步都能让骑士归位，关键是排对顺序。",
      learnt: "你已经能看出连环了：前一个骑士让出的格子，正好给下一个归位。",
    },
    {
      title: "绕行",
      idea: "连环接不上时，就借已归位的骑士把空位带过去。",
      learnt: "你已经会接上断开的连环，也知道每绕行一次要多花一步。",
    },
    {
      title: "以退为进",
      idea: "总得有个骑士先去对方那边。",
      learnt: "你已经明白：先让一个骑士错位，有时反而更快。",
    },
    {
      title: "咫尺天涯",
      idea: "开局只有两个骑士错位，却要绕很远的路。",
      learnt: "错位少不等于步数少，关键还是路线。",
    },
    {
      title: "大换位",
      idea: "大批骑士要换边，尽量做到步步归位。",
      learnt: "最后一章完成，连《第七访客》里的那道题也解开了。了不起！",
    },
  ],
  lessons: {
    intros: {
      1: "目标：黑骑士站深色格，白骑士站浅色格。骑士按“日”字走进空位。“最少”指过关的最少步数。",
      2: "又大又醒目的是错位骑士，它站错了颜色。带框的骑士可以走进空位。",
      3: "每走一步，空位就换一个地方。想一条路线，让它经过所有错位骑士。",
      4: "小一号的骑士已经归位。让它在己方格子间移动，叫作绕行。",
      5: "有时错位骑士得先换个地方，才能归位。",
      6: "最后空位要回到中心，所以中心的骑士最后走。",
      7: "骑士走到中心就算错位，可空位总得先离开中心。",
      8: "从这一关起要靠你自己了。每失误一次，就要多走两步。",
      9: "用最少步数过关得三颗星，多走六步以内得两颗。撤销不扣星。",
      10: "卡住了？“点拨”会指出该瞄准哪个骑士，“提示”会直接给出走法。",
      11: "打开步数旁边的“连线”就能看到连环。这不算用提示。",
    },
    fill: {
      black: "空位在深色格：让一个错位的黑骑士归位。",
      white: "空位在浅色格：让一个错位的白骑士归位。",
    },
    choose: "能归位的骑士不止一个。先走哪个，后面才接得上？",
    last: "点一下带框的骑士，让它归位。",
    tap: (square) => `点一下 ${square} 上带框的骑士。`,
    lost: (undos) => `这样走就绕远了。撤销 ${moves(undos)}即可回到最短路线。`,
  },
  reasons: {
    last: "最后一个错位骑士就此归位。",
    chain: (stray, followers) => `${stray} 归位后，${squares(followers)} 可以接着归位。`,
    homeThen: (first, { stray, home, moves }) =>
      `${first} 先归位。下一个是 ${stray}，它 ${moves} 步后走到 ${home}。`,
    frees: ({ stray, home }) => `空出 ${home}，下一步 ${stray} 就能归位。`,
    leads: ({ stray, home, moves }) => `把空位引到 ${home}，${stray} 就能在 ${moves} 步后归位。`,
    goesRound: ({ home, moves }) => `等空位绕到 ${home}，这个骑士就能在 ${moves} 步后归位。`,
    makesRoom: (square, knight) => `让出 ${square}，给 ${knight} 的骑士落脚。`,
    goesOn: (via, square) => `这个骑士要经 ${via} 前往 ${square}。`,
  },
  flaws: {
    stalls: (then, idle, left) =>
      `${then.length > 0 ? `那样 ${squares(then)} 虽能跟上，但之后` : "那样走完，"}${idle > 1 ? `连续 ${idle} 步都` : "下一步"}没有骑士能归位${leaving(left)}。`,
    passesUp: (stray) => `${stray} 现在就能归位，那样走就错过了。`,
    parks: (square) => `那样会在 ${square} 多出一个错位骑士，之后还得接回来。`,
    costsLater: (then, left) => `那样 ${squares(then)} 虽能跟上，但收尾更慢${leaving(left)}。`,
    blocks: (knight, square) => `${knight} 的骑士要先用 ${square} 这一格。`,
    wrongWay: (to) => (to ? `按最短路线，那个骑士该去 ${to}。` : "按最短路线，那个骑士不用动。"),
  },
  help: {
    jump: (move) => `走 ${move}。`,
    follow: (move) => `沿着路线，接着走 ${move}。`,
    not: (rival) => `别走 ${rival}。`,
    left: (amount) => `还剩 ${moves(amount)}。`,
    takesBack: "这等于撤销上一步，步数会减一。",
    takeBack: "撤销你的上一步。",
    aim: (stray, away) =>
      away === 1
        ? `瞄准 ${stray}，它 1 步就能归位。`
        : `瞄准 ${stray}。别急，它 ${away} 步后才归位。`,
    onPar: "目前还能以最少步数完成。",
    offPar: (over) => `照现在的局面，会比最少步数多 ${moves(over)}。`,
    farOverPar: "已经比最少步数多出不少了。",
    rewind: "回到第一次失误前",
    rewindWithHelp: "回到第一次失误前（算用提示）",
    solution: "查看解法",
  },
  keys: {
    links: "箭头表示能让错位骑士归位的走法。",
    noLinks: "下一步没有骑士能归位，所以没有箭头。",
    untangled: "用线连着的两格，骑士一步就能走到。",
    spokenLinks: (links) =>
      links.length > 0 && `连线：${squares(links.map(({ ends }) => ends.join(" 到 ")))}。`,
  },
  tools: {
    undo: "撤销",
    redo: "恢复",
    restart: "重开",
    nudge: "点拨",
    hint: "提示",
    countAsHelp: "都算用提示",
    links: "连线",
    untangle: "展开",
  },
  actions: {
    jumped: (move, kind) => `走了 ${move}${kind === "homecoming" ? "，骑士归位" : ""}。`,
    count: (amount) => `已走 ${moves(amount)}。`,
    tookBack: "原路走回等于撤销。",
    undone: "已撤销。",
    nothingToUndo: "没有可撤销的走法。",
    redone: "已恢复。",
    redoneWithHelp: "这些走法用过提示，所以本局重新记为用过提示。",
    nothingToRedo: "没有可恢复的走法。",
    restarted: "已重开。",
    atStart: "现在就是开局。",
    rewound: "已回到第一次失误之前。",
    switched: "已切换到另一局。",
  },
  standing: {
    puzzle: (name, par) => `${name}，最少 ${par} 步。`,
    result: (earned, assisted) => `${stars(earned)}${helped(assisted)}。`,
    unsolved: "未解开。",
    late: "补做，不计入连续天数。",
    begun: "进行中。",
    best: (amount) => `最佳 ${moves(amount)}`,
    otherGame: (amount) => `另一局（${moves(amount)}）`,
    assisted: "用过提示",
    next: { puzzle: "跳过", archive: "往期题目", deal: "换一题", levels: "全部题目" },
  },
  result: {
    isGoal: "这已经是目标状态了。",
    solved: (amount, assisted) => `${moves(amount)}解开${helped(assisted)}。`,
    onPar: (amount, assisted) => `${moves(amount)}解开，正是最少步数${helped(assisted)}。`,
    overPar: (amount, par, assisted) => `${moves(amount)}解开，最少 ${par} 步${helped(assisted)}。`,
    perfect: "完美，一步都没浪费。",
    tryWithoutHelp: "不用提示再解一次，就能去掉灯泡。",
    mistakes: (amount) => `失误 ${amount} 次，多走了 ${moves(2 * amount)}。复盘可以看到错在哪里。`,
    tries: (takeBacks) => `${takenBack(takeBacks)}。`,
    firstStays: (amount, assisted) =>
      `分享和往期题目显示的是首次成绩：${moves(amount)}${helped(assisted)}。`,
    bestStays: (amount) => `这次的星星不会保留：你 ${moves(amount)}的那局没用提示，仍是最佳成绩。`,
    notSaved: "这次成绩没能保存。可到“帮助”查看原因并导出。",
    streak: (days) => `已连续 ${days} 天。`,
    late: "这是补做，不计入连续天数。",
    tomorrow: (grade) => `明天的题零点更新，难度为“${GRADES[grade]}”。`,
    shared: (amount, par, assisted, takeBacks) =>
      `${moves(amount)}${par === undefined ? "" : `，最少 ${par} 步`}${takeBacks ? `，${takenBack(takeBacks)}` : ""}${helped(assisted)}`,
    review: "复盘",
    share: "分享",
    next: "继续",
  },
  steps: {
    moves: "走法",
    move: (index, total, move) => `第 ${index} 步（共 ${total} 步）：${move}。`,
    mistake: (move) => `${move}，失误。`,
    solved: "已解开。",
    back: "上一步",
    next: "下一步",
    close: "关闭",
  },
  review: {
    best: (index, move) => `第 ${index} 步 ${move} 是最优走法。`,
    mistake: (index, move) => `第 ${index} 步 ${move} 是失误。`,
    kinds: {
      homecoming: "这是归位：错位骑士回到己方格子。",
      detour: "这是绕行：已归位的骑士换到另一个己方格子。",
      shift: "这是挪位：错位骑士换了地方，仍未归位。",
      park: "这是让位：已归位的骑士暂时离开己方格子。",
    },
    better: (move) => `应该走 ${move}（黄线）。`,
    parIs: (par, { strays, detours, shifts, parks }) => {
      if (par === strays) return `最少 ${par} 步，正好每个错位骑士走一步。`;
      const parts = [
        `${strays} 个错位骑士各一步`,
        detours ? `${detours} 次绕行` : [],
        shifts ? `${shifts} 次挪位` : [],
        parks ? `${parks} 次让位（每次 2 步）` : [],
      ];
      return `最少 ${par} 步的构成：${squares(parts.flat())}。`;
    },
    back: "返回游戏",
    toMistake: "失误",
    nextMistake: "下一处失误",
    retry: "重走",
    retryFromHere: "从这里重走",
    countsAsHelp: "算用提示",
  },
  chapterEnd: {
    complete: (chapter) => `第 ${chapter} 章完成！`,
    reached: (chapter) => `第 ${chapter} 章到此结束`,
    left: (levels) => `还有 ${levels} 关没解开，随时可以回来。`,
    next: (title) => `下一章：${title}`,
    toDaily: "去做今天的每日一题",
    offers: "或者换换口味",
  },
  shelf: {
    groups: {
      small: { title: "小棋盘", idea: "只有一个空位和几个骑士，在脑中就能推演。" },
      picture: { title: "图案", idea: "在完整的棋盘上拼出图案。" },
      classic: { title: "经典", idea: "黑白互换，人们已经玩了五百年。" },
    },
    puzzles: {
      guarini: {
        title: "瓜里尼问题",
        history: "让黑白互换。1512 年，弗利的保罗·瓜里尼把这道题写进了一部国际象棋手稿。",
      },
      "six-knights": {
        title: "六骑士",
        history: "让黑白互换。这是多了一行的瓜里尼问题，如今常见于算法课程。",
      },
      "11th-hour": {
        title: "第十一小时",
        history: "让黑白互换。这道题出自 1995 年的电脑游戏《第十一小时》。",
      },
      "7th-guest": {
        title: "第七访客",
        history: "让黑白互换。这是 1993 年的光盘游戏《第七访客》中的浴室谜题。",
      },
      fork: { title: "音叉" },
      lantern: { title: "灯笼" },
      tower: { title: "塔楼" },
      boat: { title: "小船" },
      key: { title: "钥匙" },
      trident: { title: "三叉戟" },
      mushroom: { title: "蘑菇" },
      tree: { title: "大树" },
      stairs: { title: "楼梯" },
      rocket: { title: "火箭" },
      cat: { title: "小猫" },
      pyramid: { title: "金字塔" },
      plus: { title: "加号" },
      arrow: { title: "箭头" },
      heart: { title: "爱心" },
      smile: { title: "笑脸" },
      house: { title: "房子" },
      diamond: { title: "菱形" },
      ring: { title: "圆环" },
      "letter-k": { title: "字母 K" },
      hourglass: { title: "沙漏" },
      cross: { title: "叉号" },
      alien: { title: "外星人" },
      chequer: { title: "棋盘格" },
    },
  },
  archive: {
    title: "往期题目",
    month: dated(({ year, month }) => `${year}年${month}月`),
    weekdays: WEEKDAYS,
    day: dated(({ month, day, weekday }) => `${month}月${day}日星期${WEEKDAYS[weekday]}`),
    earlier: "上个月",
    later: "下个月",
    spread: "首次成绩",
    withHelp: "用过提示",
    saveStreak: (days) => `今天做完昨天的题，就能保住连续 ${days} 天的记录`,
    lateKey: "虚线框表示补做，不计入连续天数。",
    about:
      "每天所有人做同一道题，周一最简单，周日最难。当天或第二天开始做，就能计入连续天数，晚些做完也没关系。",
  },
  free: {
    par: (par) => `最少 ${par} 步`,
    remarks: {
      easy: "热热身。",
      medium: "步数不多，能算到底。",
      hard: "路线要费些心思才能找到。",
      expert: "步数比任何每日一题都多。",
    },
    exact: "自选最少步数",
  },
  unfinished: {
    title: "未完成的棋局",
    standing: (played, par) =>
      par === undefined ? `已走 ${moves(played)}` : `最少 ${par} 步，已走 ${moves(played)}`,
    remove: "删除这一局",
    removed: (games) => `已删除 ${games} 局。`,
    more: "显示更多",
  },
  solver,
  embed: { fullGame: "打开完整游戏", noNewTabs: "此处不允许打开新标签页。完整游戏的网址是：" },
  board: {
    name: "棋盘",
    knight: (square, colour, astray) =>
      `${square}，${COLOURS[colour]}骑士，${astray ? "错位" : "已归位"}。`,
    gap: (square, wanted) =>
      wanted ? `${square}，空位，应放${COLOURS[wanted]}骑士。` : `${square}，空位，最后也应留空。`,
    canJump: (to) => `可以走到 ${list(to, "disjunction")}。`,
    marks: {
      hint: "提示走这个。",
      target: "点这个。",
      aim: "要瞄准的错位骑士。",
      best: "有最优走法。",
      landing: "选中的骑士可以走到这里。",
    },
    named: (square, colour) => `${COLOURS[colour]} ${square}`,
    jumpers: (knights) => (knights.length > 0 ? `可走：${squares(knights)}。` : "没有骑士可走。"),
    strays: (knights) => `错位：${squares(knights)}。`,
    legend: {
      gap: "空位。格子的颜色表示该放哪种骑士。",
      landing: "选中的骑士可以走到这里。",
      astray: "错位骑士：站错了颜色。",
      settled: "已经归位。",
      canJump: "这个骑士可以走。",
    },
  },
  manual: {
    title: "玩法",
    goal: "目标",
    goalPicture: "目标状态：黑骑士在右上，白骑士在左下",
    jumping:
      "骑士走“日”字：直走两格，再横走一格，没有蹩马腿。点一下骑士就能走。黑白不必轮流，也不吃子。",
    questions: [
      {
        question: "怎样找到正确的走法？",
        answer:
          "盯住空位，而不是骑士。每走一步，空位就移到骑士原来的格子，所以要想一条路线，让它经过所有错位骑士。“连线”会画出能让骑士归位的走法。",
      },
      {
        question: "怎样得星？",
        answer: "用最少步数得三颗，多走六步以内得两颗，解开就有一颗。撤销、重开和连线都不扣星。",
      },
      {
        question: "卡住了怎么办？",
        answer:
          "“点拨”指出该瞄准哪个错位骑士，“提示”给出走法和理由。两者都算用提示，成绩会带上灯泡标记，直到你独立解开为止。解开后，“复盘”会讲解每一处失误。",
      },
      { question: "有多个空位时怎么走？", answer: "先点骑士，再点落脚的格子，也可以直接拖过去。" },
      {
        question: "“展开”是什么？",
        answer:
          "它把小棋盘的格子重新排列，让一步可达的格子挨在一起。展开后可以照常走，也不算用提示。",
      },
    ],
    settings: "设置",
    language: "语言 · Language",
    languageFailed: "无法加载该语言。请检查网络后刷新页面。",
    translated: "中文和韩文为 AI 翻译。",
    sound: "声音和振动",
    shortcuts: "单键快捷键",
    keyboard: "游戏快捷键",
    keys: {
      arrows: "在棋盘上移动，或逐步查看走法",
      enter: "走这个骑士，或先选骑士再选格子",
      escape: "取消选择，或关闭提示",
      jumper: "移到下一个可走的骑士",
      undo: "撤销",
      redo: "恢复",
      restart: "重开",
      nudge: "点拨（算用提示）",
      hint: "提示",
      solution: "查看解法（算用提示）",
      links: "开关“连线”或“展开”",
      next: "跳过，或解开后继续",
      help: "本页",
    },
    learn: "看求解器如何搜索",
    manual: "手册（英文）",
    source: "源代码",
    licences: "许可证",
  },
  saves: {
    title: "游戏进度",
    areSaved: "每一步都会保存在此浏览器中。",
    setAside: "备份无法读取的存档并继续",
    about:
      "要换设备，可以导出文件或复制为文本。导入时，每道题保留更好的成绩，未完成的棋局全部保留。",
    export: "导出",
    import: "导入",
    copy: "复制为文本",
    paste: "在这里粘贴复制的进度",
    imported: (results, games) =>
      `已导入 ${number(results)} 项新的或更好的成绩，以及未完成的 ${number(games)} 局。`,
    streakDays: (days) => `又有 ${number(days)} 天计入连续天数。`,
    notSaved: "导入的内容没能保存，关闭或刷新页面后就会丢失。",
    nothingNew: "这份存档里没有更好的成绩，也没有新的未完成棋局。",
    notImported: "没有导入任何内容。",
    aboutInstalling:
      "连续七天不访问，Safari 就会清除网站的进度，安装游戏可以避免：点“共享”，再点“添加到主屏幕”。安装后进度是空的，请先复制进度，再粘贴进去。",
    install: "安装游戏",
    copySetAside: (index) => `复制无法读取的存档（备份 ${index}）`,
  },
  copying: { outcome: "复制", copied: "已复制。", byHand: "此处不允许自动复制，请手动复制：" },
  notices: {
    dismiss: "关闭",
    refused: "此浏览器不允许保存进度。可以在“帮助”里导出。",
    full: "存储空间已满，新的走法不会保存。可以在“帮助”里导出进度。",
    unreadable: "存档无法读取，新的走法不会保存。",
    setAside: "备份后新建存档",
    newVersion: "有新版本了。",
    update: "更新",
    newDaily: "每日一题已更新。",
    playDaily: "去做题",
    keepSafe: "安装游戏，进度更不容易丢失。",
    carryOver: "之前在浏览器里玩过？可以把进度转过来。",
    showHow: "查看方法",
  },
};
