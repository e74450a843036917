/** Everything that the page says, in Korean. It is model-translated from `en.ts`. */
import type { Problems, Words } from "./en";
import { formats } from "./format";
import { boardProblems, solver } from "./solver/ko";

const { number, list, date } = formats("ko");
const moves = (amount: number): string => `${number(amount)}수`;
const stars = (amount: number): string => `별 ${amount}개`;
const helped = (assisted: boolean): string => (assisted ? "(도움 받음)" : "");
const COLOURS = { black: "검은", white: "흰" };
const KINDS = { homecoming: "귀환", detour: "우회", shift: "옮기기", park: "대피" };

const problems: Problems = {
  ...boardProblems,
  unreadable: () => "올바른 수가 아닙니다.",
  "off-board": ({ square }) => `판에 ${square} 칸이 없습니다.`,
  "no-knight": ({ square }) => `${square}에는 나이트가 없습니다.`,
  occupied: ({ square }) => `${square}에는 이미 나이트가 있습니다.`,
  "out-of-reach": ({ from }) => `${from}의 나이트는 빈칸에 닿지 않습니다.`,
  stuck: ({ square }) => `${square}의 나이트는 뛸 곳이 없습니다.`,
  ambiguous: ({ square }) => `${square}의 나이트가 내릴 칸을 고르세요.`,
  solved: () => "이미 푼 퍼즐입니다.",
  "too-long": () => "게임이 너무 길어 더 둘 수 없습니다.",
  unreachable: () => "여기서는 목표 상태에 도달할 수 없습니다.",
  "too-large": ({ arrangements, limit }) =>
    `판이 너무 커서 풀 수 없습니다. 상태가 약 ${number(Number(arrangements.toPrecision(3)))}가지이고 한도는 ${number(limit)}가지입니다.`,
  "out-of-memory": () => "메모리가 부족해 풀 수 없습니다.",
  stopped: () => "풀이기를 실행하지 못했습니다. 연결을 확인하고 다시 시도하세요.",
  "no-daily": (problem) =>
    `${date(problem.date, { dateStyle: "long" })}에는 오늘의 퍼즐이 없습니다.`,
  "save-too-large": () => "브라우저가 저장할 수 있는 5 MB를 넘습니다.",
  "not-a-save": () => "기사 정신의 저장 데이터가 아닙니다.",
  "unknown-version": ({ version }) =>
    `형식 버전이 ${version}입니다. 더 새로운 버전의 게임이 필요합니다.`,
  damaged: ({ line }) => `${line}번째 줄이 손상되었습니다.`,
  "cut-short": () => "중간에 잘려 있습니다.",
  "after-end": ({ line }) => `${line}번째 줄이 저장 데이터의 끝 뒤에 있습니다.`,
};

export const words: Words = {
  product: "기사 정신",
  thinking: "생각 중…",
  problems,
  unknownProblem: "읽을 수 없습니다.",
  count: { moves, stars },
  start: {
    loading: "나이트를 놓는 중…",
    cannotRun:
      "이 브라우저에서는 게임을 실행할 수 없습니다. Chrome 111, Firefox 114, Safari 16.4 이상이 필요합니다.",
    notLoaded: "게임을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.",
  },
  lost: {
    title: "열 수 없는 링크입니다",
    noSuchPage: "그런 페이지는 없습니다.",
    back: "게임으로 돌아가기",
  },
  sections: {
    name: "메뉴",
    levels: "레벨",
    daily: "오늘",
    free: "자유",
    solver: "풀이기",
    help: "도움말",
  },
  titles: {
    level: (level) => `레벨 ${level}`,
    chapter: (chapter) => `${chapter}장`,
    daily: (day) => `${date(day, { day: "numeric", month: "short" })} 퍼즐`,
    free: "자유 플레이",
  },
  figures: {
    Moves: "이동",
    Par: "최소",
    Mistakes: "실수",
    Solved: "해결",
    Stars: "별",
    Streak: "연속",
    Longest: "최장",
  },
  grades: { easy: "쉬움", medium: "보통", hard: "어려움", expert: "전문가" },
  rules: {
    standard: "나이트를 빈칸으로 옮겨 모두 제 진영에 두고 가운데를 비우세요.",
    picture: "그림을 완성하세요. 검은 나이트는 어두운 칸, 흰 나이트는 밝은 칸입니다.",
    other: "검은 나이트는 어두운 칸으로, 흰 나이트는 밝은 칸으로 옮기세요. 회색 칸은 비웁니다.",
  },
  chapters: [
    {
      title: "첫걸음",
      idea: "빈칸이 길 잃은 나이트를 모두 지나가게 하세요.",
      learnt: "이제 빈칸을 이끌 수 있습니다. 이 게임은 길 잃은 나이트를 모두 잇는 경로 하나입니다.",
    },
    {
      title: "연쇄",
      idea: "대부분의 수가 귀환입니다. 이어지는 순서를 찾으세요.",
      learnt: "이제 연쇄가 보입니다. 귀환이 남긴 빈칸이 바로 다음 귀환에 필요한 칸입니다.",
    },
    {
      title: "우회",
      idea: "연쇄가 끊기면 제자리의 나이트를 움직여 빈칸을 이끄세요.",
      learnt: "이제 끊긴 연쇄를 이을 수 있고, 우회마다 한 수가 든다는 것도 압니다.",
    },
    {
      title: "반대편",
      idea: "어떤 나이트는 먼저 상대 진영에 내려야 합니다.",
      learnt: "이제 더 나아지기 위해 한 걸음 물러설 줄 압니다.",
    },
    {
      title: "가깝고도 먼",
      idea: "길 잃은 나이트는 둘뿐이지만 멀리 돌아가야 합니다.",
      learnt: "길 잃은 나이트가 적다고 수가 적은 것은 아닙니다. 중요한 것은 경로입니다.",
    },
    {
      title: "대교환",
      idea: "많은 나이트가 진영을 바꿉니다. 귀환이 끊기지 않게 하세요.",
      learnt: "마지막 장이자 「7번째 손님」의 퍼즐이었습니다. 훌륭합니다!",
    },
  ],
  lessons: {
    intros: {
      1: "나이트는 L자로 뜁니다. 한쪽으로 두 칸, 옆으로 한 칸입니다. 초록 원 위의 나이트가 빈칸에 닿습니다.",
      2: "빨간 마름모는 길 잃은 나이트입니다. 빈칸은 필요한 색을 보여 줍니다.",
      3: "뛸 때마다 새 빈칸이 생깁니다. 길 잃은 나이트를 모두 지나는 경로 하나를 짜세요.",
      4: "흐린 나이트는 제자리에 있습니다. 제 진영 안에서 움직이면 우회입니다.",
      5: "길 잃은 나이트가 귀환하지 못한 채 움직이면 옮기기입니다. 꼭 필요할 때도 있습니다.",
      6: "빈칸은 가운데에서 끝나야 하므로 가운데 나이트가 마지막에 갑니다.",
      7: "가운데에 선 나이트는 길을 잃은 것이지만, 빈칸은 밖으로 나가야 합니다.",
      8: "‘최소’는 퍼즐을 푸는 최소 이동 횟수입니다. 실수할 때마다 두 수가 늘어납니다.",
      9: "최소 횟수면 별 셋, 여섯 수 이내로 더 쓰면 별 둘입니다. 되돌리기는 공짜입니다.",
      10: "‘연결’을 켜면 한 번에 닿는 길 잃은 나이트들이 보입니다. 도움으로 치지 않습니다.",
    },
    fill: {
      black: "빈칸에 검은색이 필요합니다. 검은 나이트를 귀환시키세요.",
      white: "빈칸에 흰색이 필요합니다. 흰 나이트를 귀환시키세요.",
    },
    choose: "귀환할 수 있는 나이트가 여럿입니다. 어느 쪽이 더 좋은 빈칸을 남길까요?",
    last: "표시된 나이트를 눌러 귀환시키세요.",
    heading: (square) => `빈칸은 ${square} 칸으로 향합니다.`,
    lost: (undos) => `배우는 경로에서 벗어났습니다. ${undos}수 되돌리면 돌아옵니다.`,
  },
  reasons: {
    last: "마지막 길 잃은 나이트가 귀환합니다.",
    homecoming: "나이트 하나가 귀환하고, 빈칸은 나머지를 향해 갑니다.",
    chosen: "나이트 하나가 귀환하며, 여기서는 모든 귀환이 이만큼 잘 이어지지는 않습니다.",
    detour: {
      blocked: "아직 귀환할 수 없으니 제자리의 나이트가 우회합니다.",
      trap: "지금 귀환하면 함정이니 제자리의 나이트가 우회합니다.",
      open: "여기서는 우회도 귀환만큼 빠릅니다.",
    },
    shift: {
      blocked: "아직 귀환할 수 없으니 길 잃은 나이트를 옮겨 둡니다.",
      trap: "지금 귀환하면 함정이니 길 잃은 나이트를 옮겨 둡니다.",
      open: "여기서는 길 잃은 나이트를 옮기는 것도 귀환만큼 빠릅니다.",
    },
    park: {
      blocked: "아직 귀환할 수 없으니 제자리의 나이트를 잠시 대피시킵니다.",
      trap: "지금 귀환하면 함정이니 제자리의 나이트를 잠시 대피시킵니다.",
      open: "여기서는 제자리의 나이트를 대피시키는 것도 귀환만큼 빠릅니다.",
    },
  },
  help: {
    jump: (move) => `${move} 수를 두세요.`,
    left: (amount) => `${moves(amount)} 남았습니다.`,
    takesBack: "마지막 수를 되돌리는 수라서 이동 횟수가 하나 줄어듭니다.",
    onPar: "아직 최소 횟수로 풀 수 있습니다.",
    offPar: (over) => `최소 횟수보다 ${moves(over)} 더 걸립니다.`,
    firstHome: (square) => `최단 경로 하나에서는 ${square}의 나이트가 다음으로 귀환합니다.`,
    adrift: "너무 멀리 돌아왔습니다.",
    rewind: "첫 실수로 돌아가기",
    rewindWithHelp: "첫 실수로 돌아가기(도움으로 기록)",
    solution: "풀이 보기",
  },
  tools: {
    undo: "되돌리기",
    redo: "다시 두기",
    restart: "처음부터",
    nudge: "귀띔",
    hint: "힌트",
    countAsHelp: "도움으로 기록",
    links: "연결",
    untangle: "펼치기",
  },
  actions: {
    jumped: (move, kind) => `${move} 수를 두었습니다. ${KINDS[kind]}입니다.`,
    count: (amount) => `지금까지 ${moves(amount)}입니다.`,
    tookBack: "곧바로 되돌아 뛰면 되돌리기가 됩니다.",
    undone: "되돌렸습니다.",
    nothingToUndo: "되돌릴 이동이 없습니다.",
    redone: "다시 두었습니다.",
    nothingToRedo: "다시 둘 이동이 없습니다.",
    restarted: "처음부터 시작합니다.",
    atStart: "이미 시작 상태입니다.",
    rewound: "첫 실수 직전으로 돌아갔습니다.",
    switched: "다른 게임으로 바꿨습니다.",
  },
  standing: {
    puzzle: (name, par) => `${name}, 최소 ${par}수.`,
    result: (earned, assisted) => `${stars(earned)}${helped(assisted)}.`,
    unsolved: "아직 못 풀었습니다.",
    begun: "진행 중입니다.",
    best: (amount) => `최고 ${amount}`,
    otherGame: (amount) => `다른 게임(${moves(amount)})`,
    assisted: "도움 받음",
    onward: { puzzle: "건너뛰기", archive: "지난 퍼즐", deal: "새 퍼즐", levels: "모든 퍼즐" },
  },
  result: {
    isGoal: "이미 목표 상태입니다.",
    solved: (amount, assisted) => `${moves(amount)} 만에 풀었습니다${helped(assisted)}.`,
    onPar: (amount, assisted) => `최소 횟수인 ${moves(amount)} 만에 풀었습니다${helped(assisted)}.`,
    overPar: (amount, par, assisted) =>
      `${moves(amount)} 만에 풀었고 최소는 ${par}수입니다${helped(assisted)}.`,
    parIs: (par, { strays, detours, shifts, parks }) => {
      if (par === strays) return `최소 ${par}수는 길 잃은 나이트마다 한 수씩입니다.`;
      const parts = [
        `길 잃은 나이트 ${strays}개`,
        detours ? `우회 ${detours}번` : [],
        shifts ? `옮기기 ${shifts}번` : [],
        parks ? `대피 ${parks}번(2수씩)` : [],
      ];
      return `최소 ${par}수는 ${list(parts.flat())}입니다.`;
    },
    firstCounts: (amount, assisted) =>
      `공유와 지난 퍼즐에는 첫 완료 기록인 ${moves(amount)}가 표시됩니다${helped(assisted)}.`,
    shared: (amount, par, assisted) => `${moves(amount)}, 최소 ${par}수${helped(assisted)}`,
    review: "복기",
    share: "공유",
    next: "다음",
  },
  steps: {
    moves: "수순",
    move: (index, total, move) => `${total}수 중 ${index}번째: ${move}.`,
    mistake: (move) => `${move}? 실수입니다.`,
    solved: "풀었습니다.",
    back: "이전",
    next: "다음",
    close: "닫기",
  },
  review: {
    best: (index, move) => `${index}번째 수(${move})는 최선입니다.`,
    mistake: (index, move) => `${index}번째 수(${move})는 실수입니다.`,
    kinds: {
      homecoming: "귀환입니다. 길 잃은 나이트가 제자리에 내립니다.",
      detour: "우회입니다. 제자리의 나이트가 제 진영에 머뭅니다.",
      shift: "옮기기입니다. 길 잃은 나이트가 여전히 길을 잃은 채입니다.",
      park: "대피입니다. 제자리의 나이트가 진영 밖에 내립니다.",
    },
    lures: {
      homecoming: "나이트가 귀환하니 솔깃합니다.",
      detour: "나이트가 제 진영에 머무니 무해해 보입니다.",
      shift: "귀환은 아니어도 길 잃은 나이트가 움직이니 솔깃합니다.",
      park: "제자리의 나이트를 대피시키므로 나중에 데려와야 합니다.",
    },
    opens: {
      detour: "곧 귀환할 수 있게 되니 솔깃한 우회입니다.",
      shift: "곧 다른 나이트가 귀환할 수 있게 되니 솔깃한 옮기기입니다.",
      park: "곧 귀환할 수 있게 되니 솔깃한 대피입니다.",
    },
    costs: {
      "dead-end": "막다른 길이라 곧바로 되돌아가는 것이 가장 빠릅니다.",
      detours: "이어지는 빨간 경로는 우회가 두 번 더 듭니다.",
      shifts: "이어지는 빨간 경로는 옮기기가 두 번 더 듭니다.",
      "detour-and-shift": "이어지는 빨간 경로는 우회와 옮기기가 한 번씩 더 듭니다.",
      park: "이어지는 빨간 경로는 대피 한 번, 곧 두 수가 더 듭니다.",
      "other-route": "이어지는 빨간 경로는 두 수 더 깁니다.",
    },
    better: (move) => `${move}부터 가는 초록 경로가 낫습니다.`,
    back: "게임으로",
    toMistake: "실수",
    nextMistake: "다음 실수",
    retry: "재도전",
    retryFromHere: "여기서 재도전",
    countsAsHelp: "도움 기록",
  },
  chapterEnd: {
    complete: (chapter) => `${chapter}장 완료!`,
    reached: (chapter) => `${chapter}장의 끝`,
    left: (levels) => `아직 풀지 않은 레벨이 ${levels}개 있습니다. 언제든 돌아오세요.`,
    next: (title) => `다음 장: ${title}`,
    toDaily: "오늘의 퍼즐 풀기",
    offers: "색다른 퍼즐도 있습니다",
  },
  shelf: {
    groups: {
      small: { title: "작은 판", idea: "빈칸 하나와 나이트 몇 개, 머릿속으로 풀 수 있습니다." },
      picture: { title: "그림", idea: "온전한 판에서 그림을 만듭니다." },
      classic: { title: "고전", idea: "500년 동안 풀어 온 색 맞바꾸기입니다." },
    },
    puzzles: {
      guarini: {
        title: "과리니 퍼즐",
        history: "색을 맞바꾸세요. 포를리의 파올로 과리니가 1512년 체스 필사본에 실은 퍼즐입니다.",
      },
      "six-knights": {
        title: "여섯 나이트",
        history:
          "색을 맞바꾸세요. 과리니 퍼즐에 한 줄을 더한 것으로, 요즘 알고리즘 수업에 나옵니다.",
      },
      "11th-hour": {
        title: "11번째 시간",
        history: "색을 맞바꾸세요. 1995년 컴퓨터 게임 「11번째 시간」의 퍼즐입니다.",
      },
      "7th-guest": {
        title: "7번째 손님",
        history: "색을 맞바꾸세요. 1993년 CD-ROM 히트작 「7번째 손님」의 욕실 퍼즐입니다.",
      },
      fork: { title: "소리굽쇠" },
      lantern: { title: "등불" },
      tower: { title: "탑" },
      boat: { title: "배" },
      key: { title: "열쇠" },
      trident: { title: "삼지창" },
      mushroom: { title: "버섯" },
      tree: { title: "나무" },
      stairs: { title: "계단" },
      rocket: { title: "로켓" },
      cat: { title: "고양이" },
      pyramid: { title: "피라미드" },
      plus: { title: "더하기" },
      arrow: { title: "화살표" },
      heart: { title: "하트" },
      smile: { title: "미소" },
      house: { title: "집" },
      diamond: { title: "마름모" },
      ring: { title: "고리" },
      "letter-k": { title: "글자 K" },
      hourglass: { title: "모래시계" },
      cross: { title: "가위표" },
      alien: { title: "외계인" },
      chequer: { title: "체크무늬" },
    },
  },
  archive: {
    title: "오늘의 퍼즐",
    month: (day) => date(day, { month: "long", year: "numeric" }),
    weekday: (day) => date(day, { weekday: "short" }),
    day: (day) => date(day, { weekday: "long", day: "numeric", month: "long" }),
    earlier: "이전 달",
    later: "다음 달",
    spread: "첫 완료 기록",
    withHelp: "도움 받음",
    about:
      "같은 날짜에는 모두 같은 퍼즐을 받습니다. 월요일은 쉽고 일요일이 가장 어렵습니다. 그날이나 다음 날에 한 수만 두면 언제 끝내든 연속 기록이 이어집니다.",
  },
  free: {
    par: (par) => `최소 ${par}수`,
    remarks: {
      easy: "몸풀기입니다.",
      medium: "잘 보면 끝까지 보입니다.",
      hard: "경로를 찾는 데 공이 듭니다.",
      expert: "어떤 오늘의 퍼즐보다도 깁니다.",
    },
    exact: "최소 횟수 직접 고르기",
  },
  unfinished: {
    title: "끝내지 않은 게임",
    standing: (played, par) =>
      par === undefined ? `${moves(played)} 진행` : `최소 ${par}수, ${moves(played)} 진행`,
    remove: "이 게임 지우기",
    removed: "게임을 지웠습니다.",
    more: "더 보기",
  },
  solver,
  embed: { fullGame: "전체 게임 열기" },
  board: {
    name: "판",
    knight: (square, colour, astray) =>
      `${square}, ${COLOURS[colour]} 나이트, ${astray ? "길 잃음" : "제자리"}.`,
    gap: (square, wanted) =>
      wanted
        ? `${square}, 빈칸, ${COLOURS[wanted]} 나이트 필요.`
        : `${square}, 빈칸, 목표 상태와 같음.`,
    canJump: (to) => `${list(to, "disjunction")} 칸으로 뛸 수 있습니다.`,
    linked: (to) => `${list(to)} 칸과 연결됩니다.`,
    marks: {
      hint: "힌트.",
      target: "표시됨.",
      best: "최선의 수가 있습니다.",
      landing: "고른 나이트가 여기에 내릴 수 있습니다.",
    },
    named: (square, colour) => `${square} ${COLOURS[colour]} 나이트`,
    jumpers: (knights) =>
      knights.length > 0 ? `뛸 수 있음: ${list(knights)}.` : "뛸 수 있는 나이트가 없습니다.",
    strays: (knights) => `길 잃음: ${list(knights)}.`,
    legend: {
      gap: "빈칸과 그 칸에 필요한 색",
      ready: "빈칸으로 뛸 수 있음",
      astray: "길 잃은 나이트: 제 진영 밖에 있음",
      settled: "제자리에 있음",
    },
  },
  manual: {
    title: "게임 방법",
    goal: "목표",
    goalPicture: "목표 상태: 검은 나이트는 오른쪽 위, 흰 나이트는 왼쪽 아래",
    jumping:
      "나이트는 L자로 뜁니다. 한쪽으로 두 칸, 옆으로 한 칸입니다. 누르면 움직입니다. 색에 상관없이 언제든 움직일 수 있고, 잡는 일은 없습니다.",
    questions: [
      {
        question: "올바른 수는 어떻게 찾나요?",
        answer:
          "나이트가 아니라 빈칸을 따라가세요. 뛸 때마다 빈칸은 나이트가 있던 곳으로 가므로, 길 잃은 나이트를 모두 지나는 경로 하나를 짜면 됩니다. ‘연결’은 그 사이의 이동을 그려 줍니다. 실선은 귀환이 되는 이동입니다.",
      },
      {
        question: "‘최소’가 무엇인가요?",
        answer:
          "퍼즐을 푸는 최소 이동 횟수입니다. 길 잃은 나이트마다 귀환에 한 수가 듭니다. 우회(제자리의 나이트가 제 진영에 머묾)와 옮기기(길 잃은 나이트가 여전히 길을 잃음)는 한 수씩, 대피(제자리의 나이트가 진영 밖에 내림)는 두 수를 더합니다.",
      },
      {
        question: "별은 어떻게 얻나요?",
        answer:
          "최소 횟수면 셋, 여섯 수 이내로 더 쓰면 둘, 풀기만 하면 하나입니다. 되돌리기, 처음부터, 연결은 공짜입니다.",
      },
      {
        question: "막히면 어떻게 하나요?",
        answer:
          "‘귀띔’은 다음에 귀환할 나이트를, ‘힌트’는 둘 수와 그 이유를 알려 줍니다. 둘 다 도움 없이 풀 때까지 기록에 전구 표시를 남깁니다. 푼 뒤에는 ‘복기’가 실수를 하나씩 설명합니다.",
      },
    ],
    settings: "설정",
    language: "언어 · Language",
    languageFailed: "그 언어를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.",
    translated: "중국어와 한국어는 모델이 번역했습니다.",
    sound: "소리와 진동",
    shortcuts: "한 글자 단축키",
    keyboard: "게임 중의 키",
    keys: {
      arrows: "판 위를 이동하거나 수순을 넘기기",
      enter: "나이트를 뛰게 하거나, 나이트와 내릴 칸을 차례로 고르기",
      escape: "나이트를 놓거나 힌트 닫기",
      jumper: "뛸 수 있는 다음 나이트로 가기",
      undo: "되돌리기",
      redo: "다시 두기",
      restart: "처음부터",
      nudge: "귀띔(도움으로 기록)",
      hint: "힌트(도움으로 기록)",
      solution: "풀이 보기(도움으로 기록)",
      links: "연결 켜고 끄기",
      next: "건너뛰기, 또는 푼 뒤 다음으로",
      help: "이 페이지",
    },
    learn: "풀이기의 탐색 보기",
    manual: "설명서(영어)",
    source: "소스 코드",
    licences: "라이선스",
  },
  saves: {
    title: "진행 상황",
    about:
      "모든 수는 이 브라우저에 저장됩니다. 다른 곳으로 옮기려면 파일로 내보내거나 텍스트로 복사하세요. 가져올 때는 퍼즐마다 더 좋은 기록과 끝내지 않은 게임을 모두 남깁니다.",
    export: "내보내기",
    import: "가져오기",
    copy: "텍스트로 복사",
    paste: "복사한 진행 상황을 여기에 붙여 넣으세요",
    imported: (results, games) =>
      `새롭거나 더 좋은 기록 ${number(results)}개와 끝내지 않은 게임 ${number(games)}개를 가져왔습니다.`,
    nothingNew: "이 저장 데이터에는 더 좋은 기록도, 새로운 미완료 게임도 없습니다.",
    notImported: "아무것도 가져오지 않았습니다.",
    aboutInstalling:
      "Safari는 7일 동안 방문하지 않은 사이트의 진행 상황을 지웁니다. 게임을 설치하면 그렇지 않습니다. ‘공유’에서 ‘홈 화면에 추가’를 고르세요. 설치한 게임은 비어 있으니 먼저 진행 상황을 복사한 뒤 붙여 넣으세요.",
    install: "게임 설치",
    copySetAside: (index) => `따로 보관한, 읽을 수 없는 ${index}번째 저장 데이터 복사`,
  },
  copying: {
    outcome: "복사",
    copied: "복사했습니다.",
    byHand: "여기서는 자동 복사가 허용되지 않습니다. 아래를 선택해 복사하세요.",
  },
  notices: {
    dismiss: "닫기",
    storageRefused: "이 브라우저가 진행 상황 저장을 거부합니다. 도움말에서 내보낼 수 있습니다.",
    storageFull: "저장 공간이 가득 차 새 수가 저장되지 않습니다. 도움말에서 내보낼 수 있습니다.",
    unreadable: "저장된 진행 상황을 열 수 없어 새 수가 저장되지 않습니다.",
    setAside: "따로 보관하고 새로 시작",
    newVersion: "새 버전이 준비되었습니다.",
    update: "업데이트",
    newDaily: "새로운 오늘의 퍼즐이 나왔습니다.",
    playDaily: "풀러 가기",
    keepSafe: "브라우저가 진행 상황을 지울 수 있습니다. 게임을 설치하거나 사본을 남기세요.",
    carryOver: "브라우저에서 플레이한 적이 있나요? 진행 상황을 옮겨 올 수 있습니다.",
    showHow: "방법 보기",
  },
};
