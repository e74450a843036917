/** Everything that the page says, in Simplified Chinese. It is model-translated from `en.ts`. */
import type { Problems, Words } from "./en";
import { formats } from "./format";
import { boardProblems, solver } from "./solver/zh-Hans";

const { number, list, date } = formats("zh-Hans");
const moves = (amount: number): string => `${number(amount)} 步`;
const stars = (amount: number): string => `${amount} 颗星`;
const helped = (assisted: boolean): string => (assisted ? "（用过帮助）" : "");
const COLOURS = { black: "黑", white: "白" };
const KINDS = { homecoming: "归位", detour: "绕行", shift: "挪位", park: "暂放" };

const problems: Problems = {
  ...boardProblems,
  unreadable: () => "这不是一步棋。",
  "off-board": ({ square }) => `棋盘上没有 ${square} 这一格。`,
  "no-knight": ({ square }) => `${square} 上没有骑士。`,
  occupied: ({ square }) => `${square} 上已经有骑士了。`,
  "out-of-reach": ({ from }) => `${from} 的骑士跳不到空位。`,
  stuck: ({ square }) => `${square} 的骑士无处可跳。`,
  ambiguous: ({ square }) => `请选择 ${square} 的骑士要落在哪里。`,
  solved: () => "这道题已经解开了。",
  "too-long": () => "这一局太长，不能再走了。",
  unreachable: () => "无解：从这里无法到达目标状态。",
  "too-large": ({ arrangements, limit }) =>
    `棋盘太大，无法求解：它约有 ${number(Number(arrangements.toPrecision(3)))} 种状态，上限是 ${number(limit)}。`,
  "out-of-memory": () => "内存不足，无法求解。",
  stopped: () => "求解器无法运行。请检查网络后重试。",
  "no-daily": (problem) => `${date(problem.date, { dateStyle: "long" })}没有每日一题。`,
  "save-too-large": () => "它会超过浏览器能保存的 5 MB。",
  "not-a-save": () => "这不是《骑士精神》的存档。",
  "unknown-version": ({ version }) => `它的格式版本是 ${version}，需要更新版本的游戏。`,
  damaged: ({ line }) => `它的第 ${line} 行已损坏。`,
  "cut-short": () => "它不完整。",
  "after-end": ({ line }) => `它的第 ${line} 行位于存档结尾之后。`,
};

export const words: Words = {
  product: "骑士精神",
  thinking: "思考中…",
  problems,
  unknownProblem: "无法读取。",
  count: { moves, stars },
  start: {
    loading: "正在摆放骑士…",
    cannotRun: "这个浏览器无法运行游戏。需要 Chrome 111、Firefox 114、Safari 16.4 或更新版本。",
    notLoaded: "游戏加载失败。请检查网络后刷新页面。",
  },
  lost: { title: "这个链接无法打开", noSuchPage: "没有这个页面。", back: "返回游戏" },
  sections: {
    name: "栏目",
    levels: "关卡",
    daily: "每日",
    free: "自由",
    solver: "求解器",
    help: "帮助",
  },
  titles: {
    level: (level) => `第 ${level} 关`,
    chapter: (chapter) => `第 ${chapter} 章`,
    daily: (day) => `每日 · ${date(day, { day: "numeric", month: "short" })}`,
    free: "自由练习",
  },
  figures: {
    Moves: "步数",
    Par: "最少",
    Mistakes: "失误",
    Solved: "已解",
    Stars: "星数",
    Streak: "连续",
    Longest: "最长",
  },
  grades: { easy: "简单", medium: "中等", hard: "困难", expert: "专家" },
  rules: {
    standard: "把骑士跳进空位，直到黑白各归其位、中心留空。",
    picture: "拼出图案：黑骑士放在深色格，白骑士放在浅色格。",
    other: "把黑骑士跳到深色格，白骑士跳到浅色格。灰色格最后留空。",
  },
  chapters: [
    {
      title: "入门",
      idea: "引导空位经过每一个错位的骑士。",
      learnt: "你已经会引导空位了。整个游戏就是一条串起所有错位骑士的路线。",
    },
    {
      title: "连环",
      idea: "大多数步都能让骑士归位：找出把它们串起来的顺序。",
      learnt: "你已经能看出连环了：每次归位留下的空位，正是下一次所需要的。",
    },
    {
      title: "绕行",
      idea: "连环断开时，移动已归位的骑士来引导空位。",
      learnt: "你已经会接上断开的连环，也知道每次绕行要多花一步。",
    },
    {
      title: "以退为进",
      idea: "总有一个骑士要先落到对方那一边。",
      learnt: "你已经懂得先退一步，才能走得更好。",
    },
    {
      title: "咫尺天涯",
      idea: "开局只有两个骑士错位，却要绕很远的路。",
      learnt: "你已经知道：错位少不等于步数少，关键在于路线。",
    },
    {
      title: "大换位",
      idea: "许多骑士要换边。让归位一个接一个。",
      learnt: "这是最后一章，也是《第七访客》里的那道谜题。了不起！",
    },
  ],
  lessons: {
    intros: {
      1: "骑士走“日”字：朝一个方向两格，再横一格。绿色圆盘上的骑士能跳进空位。",
      2: "红色菱形表示骑士错位。空位里显示着它需要的颜色。",
      3: "每跳一步都会留下新的空位。规划一条路线，让它经过所有错位的骑士。",
      4: "变淡的骑士已经归位。让它在自己这一边移动，叫作绕行。",
      5: "错位的骑士移动后仍未归位，叫作挪位。有时非这样不可。",
      6: "空位最后必须回到中心，所以中心的骑士最后走。",
      7: "落在中心的骑士都算错位，但空位必须先走出去。",
      8: "“最少”是解开这道题所需的最少步数。每失误一次就要多走两步。",
      9: "用最少步数得三颗星，多走不超过六步得两颗星。撤销没有代价。",
      10: "打开“连线”，看看哪些错位骑士只隔一跳。这不算帮助。",
    },
    fill: {
      black: "空位需要黑骑士：让一个错位的黑骑士归位。",
      white: "空位需要白骑士：让一个错位的白骑士归位。",
    },
    choose: "能归位的骑士不止一个。哪一个留下的空位对后面最有利？",
    last: "点一下标出的骑士，让它归位。",
    heading: (square) => `空位正在前往 ${square}。`,
    lost: (undos) => `你离开了本课的路线。撤销 ${undos} 步即可回来。`,
  },
  reasons: {
    last: "这一步让最后一个错位的骑士归位。",
    homecoming: "这一步让一个骑士归位，并把空位引向其余的骑士。",
    chosen: "这一步让一个骑士归位，而这里并非每种归位都同样顺畅。",
    detour: {
      blocked: "暂时没有骑士能归位，所以让一个已归位的骑士绕行。",
      trap: "现在归位是个陷阱，所以让一个已归位的骑士绕行。",
      open: "在这里，让已归位的骑士绕行与直接归位一样快。",
    },
    shift: {
      blocked: "暂时没有骑士能归位，所以先挪动一个错位的骑士。",
      trap: "现在归位是个陷阱，所以先挪动一个错位的骑士。",
      open: "在这里，挪动一个错位的骑士与直接归位一样快。",
    },
    park: {
      blocked: "暂时没有骑士能归位，所以先把一个已归位的骑士暂放到别处。",
      trap: "现在归位是个陷阱，所以先把一个已归位的骑士暂放到别处。",
      open: "在这里，把已归位的骑士暂放到别处与直接归位一样快。",
    },
  },
  help: {
    jump: (move) => `跳 ${move}。`,
    left: (amount) => `还剩 ${moves(amount)}。`,
    takesBack: "这等于撤销上一步，所以你的步数会减一。",
    onPar: "你仍能以最少步数完成。",
    offPar: (over) => `你至少会比最少步数多 ${moves(over)}。`,
    firstHome: (square) => `在一条最短路线上，下一个归位的是 ${square} 的错位骑士。`,
    adrift: "这条路已经绕得很远了。",
    rewind: "回到第一次失误",
    rewindWithHelp: "回到第一次失误（算作帮助）",
    solution: "查看解法",
  },
  tools: {
    undo: "撤销",
    redo: "重做",
    restart: "重来",
    nudge: "点拨",
    hint: "提示",
    countAsHelp: "算作帮助",
    links: "连线",
    untangle: "展开",
  },
  actions: {
    jumped: (move, kind) => `跳了 ${move}，这是一次${KINDS[kind]}。`,
    count: (amount) => `目前走了 ${moves(amount)}。`,
    tookBack: "原路跳回等于撤销。",
    undone: "已撤销。",
    nothingToUndo: "没有可撤销的步。",
    redone: "已重做。",
    nothingToRedo: "没有可重做的步。",
    restarted: "已重新开始。",
    atStart: "这已经是开局了。",
    rewound: "已回到第一次失误之前。",
    switched: "已切换到你的另一局。",
  },
  standing: {
    puzzle: (name, par) => `${name}，最少 ${par} 步。`,
    result: (earned, assisted) => `${stars(earned)}${helped(assisted)}。`,
    unsolved: "未解开。",
    begun: "进行中。",
    best: (amount) => `最佳 ${amount}`,
    otherGame: (amount) => `另一局（${moves(amount)}）`,
    assisted: "用过帮助",
    onward: { puzzle: "跳过", archive: "往期", deal: "换一题", levels: "全部题目" },
  },
  result: {
    isGoal: "这已经是目标状态。",
    solved: (amount, assisted) => `用 ${moves(amount)}解开${helped(assisted)}。`,
    onPar: (amount, assisted) => `用 ${moves(amount)}解开，正是最少步数${helped(assisted)}。`,
    overPar: (amount, par, assisted) =>
      `用 ${moves(amount)}解开，最少 ${par} 步${helped(assisted)}。`,
    parIs: (par, { strays, detours, shifts, parks }) => {
      if (par === strays) return `最少 ${par} 步，即每个错位骑士各走一步。`;
      const parts = [
        `${strays} 个错位骑士`,
        detours ? `${detours} 次绕行` : [],
        shifts ? `${shifts} 次挪位` : [],
        parks ? `${parks} 次暂放（每次 2 步）` : [],
      ];
      return `最少 ${par} 步来自 ${list(parts.flat())}。`;
    },
    firstCounts: (amount, assisted) =>
      `分享和往期显示的是你第一次完成的成绩：${moves(amount)}${helped(assisted)}。`,
    shared: (amount, par, assisted) => `${moves(amount)}，最少 ${par} 步${helped(assisted)}`,
    review: "复盘",
    share: "分享",
    next: "继续",
  },
  steps: {
    moves: "步骤",
    move: (index, total, move) => `第 ${index} 步，共 ${total} 步：${move}。`,
    mistake: (move) => `${move}？失误。`,
    solved: "已解开。",
    back: "上一步",
    next: "下一步",
    close: "关闭",
  },
  review: {
    best: (index, move) => `第 ${index} 步 ${move} 是最优的。`,
    mistake: (index, move) => `第 ${index} 步 ${move} 是失误。`,
    kinds: {
      homecoming: "这是归位：错位的骑士落到自己的位置。",
      detour: "这是绕行：已归位的骑士仍留在自己这一边。",
      shift: "这是挪位：错位的骑士移动后仍然错位。",
      park: "这是暂放：已归位的骑士落到错误的位置。",
    },
    lures: {
      homecoming: "它很诱人，因为能让一个骑士归位。",
      detour: "它看似无害，因为骑士仍在自己这一边。",
      shift: "它很诱人，因为移动了错位的骑士，却没能归位。",
      park: "它把已归位的骑士暂放到别处，之后还得接回来。",
    },
    opens: {
      detour: "这次绕行很诱人，因为接着就有骑士能归位。",
      shift: "这次挪位很诱人，因为接着就有别的骑士能归位。",
      park: "这次暂放很诱人，因为接着就有骑士能归位。",
    },
    costs: {
      "dead-end": "这是死胡同：最快的走法是原路跳回。",
      detours: "它逼出的红色路线要多绕行两次。",
      shifts: "它逼出的红色路线要多挪位两次。",
      "detour-and-shift": "它逼出的红色路线要多绕行一次、多挪位一次。",
      park: "它逼出的红色路线要多暂放一次，也就是多两步。",
      "other-route": "它逼出的红色路线要多走两步。",
    },
    better: (move) => `从 ${move} 开始的绿色路线更好。`,
    back: "返回游戏",
    toMistake: "失误",
    nextMistake: "下一处失误",
    retry: "重试",
    retryFromHere: "从这里重试",
    countsAsHelp: "算作帮助",
  },
  chapterEnd: {
    complete: (chapter) => `第 ${chapter} 章完成！`,
    reached: (chapter) => `第 ${chapter} 章到此结束`,
    left: (levels) => `还有 ${levels} 关没有解开，随时可以回来。`,
    next: (title) => `下一章：${title}`,
    toDaily: "去玩今天的每日一题",
    offers: "或者换换口味",
  },
  shelf: {
    groups: {
      small: { title: "小棋盘", idea: "一个空位，几个骑士，心算就能规划。" },
      picture: { title: "图案", idea: "完整的棋盘，目标是一幅图案。" },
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
    title: "每日一题",
    month: (day) => date(day, { month: "long", year: "numeric" }),
    weekday: (day) => date(day, { weekday: "short" }),
    day: (day) => date(day, { weekday: "long", day: "numeric", month: "long" }),
    earlier: "上个月",
    later: "下个月",
    spread: "首次完成的成绩",
    withHelp: "用过帮助",
    about:
      "同一天大家拿到的是同一道题：周一简单，周日最难。只要在当天或第二天走出一步，之后无论何时完成都能保持连续记录。",
  },
  free: {
    par: (par) => `最少 ${par} 步`,
    remarks: {
      easy: "热热身。",
      medium: "仔细看，能一眼看到底。",
      hard: "路线要费些心思才能找到。",
      expert: "比任何每日一题都长。",
    },
    exact: "指定最少步数",
  },
  unfinished: {
    title: "未完成的对局",
    standing: (played, par) =>
      par === undefined ? `已走 ${moves(played)}` : `最少 ${par} 步，已走 ${moves(played)}`,
    remove: "删除这一局",
    removed: "已删除这一局。",
    more: "显示更多",
  },
  solver,
  embed: { fullGame: "打开完整游戏" },
  board: {
    name: "棋盘",
    knight: (square, colour, astray) =>
      `${square}，${COLOURS[colour]}骑士，${astray ? "错位" : "已归位"}。`,
    gap: (square, wanted) =>
      wanted
        ? `${square}，空位，需要${COLOURS[wanted]}骑士。`
        : `${square}，空位，与目标状态一致。`,
    canJump: (to) => `可以跳到 ${list(to, "disjunction")}。`,
    linked: (to) => `与 ${list(to)} 相连。`,
    marks: {
      hint: "提示。",
      target: "已标出。",
      best: "有最优走法。",
      landing: "选中的骑士可以落在这里。",
    },
    named: (square, colour) => `${COLOURS[colour]} ${square}`,
    jumpers: (knights) =>
      knights.length > 0 ? `可以跳的：${list(knights)}。` : "没有骑士可以跳。",
    strays: (knights) => `错位的：${list(knights)}。`,
    legend: {
      gap: "空位，以及它需要的颜色",
      ready: "可以跳进空位",
      astray: "错位：不在自己这一边",
      settled: "已经归位",
    },
  },
  manual: {
    title: "玩法",
    goal: "目标",
    goalPicture: "目标状态：黑骑士在右上，白骑士在左下",
    jumping:
      "骑士走“日”字：朝一个方向两格，再横一格，不会被蹩腿。点一下即可移动。黑白不必轮流走，也不吃子。",
    questions: [
      {
        question: "怎样找到正确的一步？",
        answer:
          "盯住空位，而不是骑士。每跳一步，空位就移到骑士原来的位置，所以要规划一条让它经过所有错位骑士的路线。“连线”会画出它们之间的跳法：实线表示骑士跳过去就能归位。",
      },
      {
        question: "“最少”是什么？",
        answer:
          "解开这道题所需的最少步数。每个错位的骑士都需要一步归位。绕行（已归位的骑士仍在自己这一边）和挪位（错位的骑士仍然错位）各加一步。暂放（已归位的骑士落到错误的位置）加两步。",
      },
      {
        question: "怎样得到星星？",
        answer:
          "用最少步数得三颗，多走不超过六步得两颗，完成即得一颗。撤销、重来和连线都没有代价。",
      },
      {
        question: "卡住了怎么办？",
        answer:
          "“点拨”告诉你下一个归位的是哪个骑士。“提示”给出走法和理由。两者都会给成绩加上灯泡标记，直到你不靠帮助完成为止。解开之后，“复盘”会讲解每一处失误。",
      },
    ],
    settings: "设置",
    language: "语言 · Language",
    languageFailed: "无法加载该语言。请检查网络后刷新页面。",
    translated: "中文和韩文由模型翻译。",
    sound: "声音和振动",
    shortcuts: "单键快捷键",
    keyboard: "对局中的按键",
    keys: {
      arrows: "在棋盘上移动，或逐步查看走法",
      enter: "让骑士跳，或先选骑士再选落点",
      escape: "放下骑士，或关闭提示",
      jumper: "移到下一个能跳的骑士",
      undo: "撤销",
      redo: "重做",
      restart: "重来",
      nudge: "点拨（算作帮助）",
      hint: "提示（算作帮助）",
      solution: "查看解法（算作帮助）",
      links: "打开或关闭连线",
      next: "跳过，或解开后继续",
      help: "本页",
    },
    learn: "观看求解器搜索",
    manual: "手册（英文）",
    source: "源代码",
    licences: "许可证",
  },
  saves: {
    title: "你的进度",
    about:
      "每一步都保存在这个浏览器里。要带到别处，可以导出文件或复制为文本。导入时会保留每道题更好的成绩，以及所有未完成的对局。",
    export: "导出",
    import: "导入",
    copy: "复制为文本",
    paste: "在这里粘贴复制的进度",
    imported: (results, games) =>
      `已导入 ${number(results)} 个新的或更好的成绩，以及 ${number(games)} 个未完成的对局。`,
    nothingNew: "这份存档里没有更好的成绩，也没有你缺少的未完成对局。",
    notImported: "没有导入任何内容。",
    aboutInstalling:
      "七天不访问，Safari 就会清除网站的进度，除非已安装游戏：点“共享”，再点“添加到主屏幕”。安装后的游戏一开始是空的，所以请先复制进度，再粘贴进去。",
    install: "安装游戏",
    copySetAside: (index) => `复制另存起来的第 ${index} 份无法读取的存档`,
  },
  copying: {
    outcome: "复制",
    copied: "已复制。",
    byHand: "这里不允许自动复制，请选中下面的文字自行复制：",
  },
  notices: {
    dismiss: "关闭",
    storageRefused: "这个浏览器拒绝保存你的进度。你可以在“帮助”里导出。",
    storageFull: "存储空间已满，新的步数不会保存。你可以在“帮助”里导出。",
    unreadable: "已保存的进度无法打开，新的步数不会保存。",
    setAside: "另存它并重新开始",
    newVersion: "新版本已就绪。",
    update: "更新",
    newDaily: "新的每日一题来了。",
    playDaily: "去玩",
    keepSafe: "浏览器可能清除网站的进度。请安装游戏，或留一份副本。",
    carryOver: "以前在浏览器里玩过？可以把进度带过来。",
    showHow: "查看方法",
  },
};
