/** Everything that the page says, in Korean. It is model-translated from `en.ts`. */
import type { TakeBacks } from "knight-spirit";
import type { Problems, Words } from "./en";
import { dated, formats } from "./format";
import { boardProblems, solver } from "./solver/ko";

const { join, number, list } = formats("ko");
const moves = (amount: number): string => `${number(amount)}수`;
const stars = (amount: number): string => `별 ${amount}개`;
const helped = (assisted: boolean): string => (assisted ? "(도움 받음)" : "");
const leaving = (left?: string): string => (left ? ` ${left}도 뒤에 남습니다.` : "");
const takenBack = ({ undos, restarts }: TakeBacks): string =>
  [undos > 0 && `되돌리기 ${undos}번`, restarts > 0 && `‘처음부터’ ${restarts}번`]
    .filter(Boolean)
    .join(", ") || "한 번에 성공";
const COLOURS = { black: "검은", white: "흰" };
const GRADES = { easy: "쉬움", medium: "보통", hard: "어려움", expert: "전문가" };
const WEEKDAYS = [..."월화수목금토일"];
const fullDate = dated(({ year, month, day }) => `${year}년 ${month}월 ${day}일`);

const problems: Problems = {
  ...boardProblems,
  unreadable: () => "알 수 없는 수입니다.",
  "off-board": ({ square }) => `판에 ${square} 칸이 없습니다.`,
  "no-knight": ({ square }) => `${square}에는 나이트가 없습니다.`,
  occupied: ({ square }) => `${square}에는 이미 나이트가 있습니다.`,
  "out-of-reach": ({ from, to }) => `${from} 나이트는 ${to} 빈칸으로 갈 수 없습니다.`,
  stuck: ({ square }) => `${square} 나이트는 갈 곳이 없습니다.`,
  ambiguous: ({ square }) => `${square} 나이트를 놓을 칸을 고르세요.`,
  solved: () => "이미 푼 퍼즐입니다.",
  "too-long": () => "게임이 너무 길어 더 둘 수 없습니다.",
  unreachable: () => "여기서는 목표 상태를 만들 수 없습니다.",
  "too-large": ({ arrangements, limit }) =>
    `판이 너무 커서 풀 수 없습니다. 배치가 약 ${number(Number(arrangements.toPrecision(3)))}가지인데 한도는 ${number(limit)}가지입니다.`,
  "out-of-memory": () => "메모리가 부족해 풀 수 없습니다.",
  stopped: () => "풀이기가 답을 찾기 전에 멈췄습니다.",
  "no-daily": (problem) => `${fullDate(problem.date)} 퍼즐은 없습니다.`,
  "save-too-large": () => "브라우저의 저장 한도인 5 MB를 넘습니다.",
  "not-a-save": () => "이 게임의 저장 데이터가 아닙니다.",
  "unknown-version": ({ version }) => `저장 형식이 버전 ${version}입니다. 게임을 업데이트하세요.`,
  damaged: ({ line }) => `저장 데이터의 ${line}행이 손상되었습니다.`,
  "cut-short": () => "저장 데이터가 중간에 잘렸습니다.",
  "after-end": ({ line }) => `저장 데이터 뒤에 다른 내용이 있습니다(${line}행).`,
};

export const words: Words = {
  product: "기사 정신",
  join,
  thinking: "생각 중…",
  tryAgain: "다시 시도",
  problems,
  unknownProblem: "읽을 수 없습니다.",
  count: { moves, stars, starsEarned: (earned) => `${stars(earned)}를 받았습니다.` },
  start: {
    loading: "나이트를 놓는 중…",
    cannotRun:
      "이 브라우저에서는 게임을 실행할 수 없습니다. Chrome 111, Firefox 114, Safari 16.4 이상이 필요합니다.",
    notLoaded: "게임을 불러오지 못했습니다. 인터넷 연결을 확인하고 새로고침하세요.",
  },
  lost: {
    title: "열 수 없는 링크입니다",
    noSuchPage: "없는 페이지입니다.",
    back: "게임으로 돌아가기",
  },
  sections: {
    name: "메뉴",
    levels: "레벨",
    daily: "일일 퍼즐",
    free: "연습",
    solver: "풀이기",
    help: "도움말",
  },
  titles: {
    level: (level) => `레벨 ${level}`,
    chapter: (chapter) => `${chapter}장`,
    daily: dated(({ month, day }) => `${month}월 ${day}일 퍼즐`),
    free: "연습",
  },
  figures: {
    Moves: "둔 수",
    Par: "최소 수",
    Mistakes: "실수",
    Solved: "푼 퍼즐",
    Stars: "별",
    Streak: "연속 기록",
    Longest: "최장 기록",
  },
  grades: GRADES,
  rules: {
    standard: "검은 나이트는 어두운 칸에, 흰 나이트는 밝은 칸에 놓고 가운데를 비우세요.",
    picture: "그림을 완성하세요. 검은 나이트는 어두운 칸, 흰 나이트는 밝은 칸에 놓습니다.",
    other: "검은 나이트는 어두운 칸에, 흰 나이트는 밝은 칸에 놓고 회색 칸을 비우세요.",
    severalGaps: "나이트를 누른 뒤 놓을 칸을 누르세요.",
    par: "‘최소 수’는 가장 짧은 풀이의 길이입니다.",
  },
  chapters: [
    {
      title: "첫걸음",
      idea: "빈칸이 어긋난 나이트를 모두 거쳐 가게 하세요.",
      learnt: "이제 빈칸을 이끌 수 있습니다. 어긋난 나이트를 모두 잇는 경로를 찾는 게임입니다.",
    },
    {
      title: "연쇄",
      idea: "거의 매 수 나이트가 제자리로 갑니다. 이어지는 순서를 찾으세요.",
      learnt: "이제 연쇄가 보입니다. 한 나이트가 비운 칸이 다음 나이트의 제자리가 됩니다.",
    },
    {
      title: "우회",
      idea: "연쇄가 끊기면 제자리에 있는 나이트를 움직여 빈칸을 이끄세요.",
      learnt: "이제 끊긴 연쇄를 이을 수 있습니다. 우회할 때마다 한 수가 더 듭니다.",
    },
    {
      title: "반대편",
      idea: "나이트 하나는 먼저 반대편 칸으로 가야 합니다.",
      learnt: "나이트를 일부러 반대편에 두는 편이 더 빠를 때도 있습니다.",
    },
    {
      title: "가깝고도 먼",
      idea: "어긋난 나이트는 둘뿐이지만 멀리 돌아가야 합니다.",
      learnt: "어긋난 나이트가 적다고 빨리 끝나지는 않습니다. 중요한 것은 경로입니다.",
    },
    {
      title: "자리 바꾸기",
      idea: "많은 나이트가 반대편으로 갑니다. 되도록 매 수 하나씩 제자리로 보내세요.",
      learnt: "마지막 장과 「7번째 손님」의 퍼즐까지 모두 풀었습니다. 대단합니다!",
    },
  ],
  lessons: {
    intros: {
      1: "목표: 검은 나이트는 어두운 칸, 흰 나이트는 밝은 칸. 나이트는 L자로 빈칸에 들어갑니다. ‘최소 수’는 가장 짧은 풀이의 길이입니다.",
      2: "크고 진한 나이트는 색이 어긋난 나이트입니다. 테두리가 있으면 빈칸으로 갈 수 있습니다.",
      3: "둘 때마다 빈칸이 옮겨 갑니다. 어긋난 나이트를 모두 거치는 경로를 짜 보세요.",
      4: "작은 나이트는 제자리에 있습니다. 자기 색 칸 안에서 움직이는 것을 우회라고 합니다.",
      5: "어긋난 나이트가 다른 칸을 거쳐야 제자리로 갈 수 있을 때도 있습니다.",
      6: "마지막에는 가운데가 비어야 하니 가운데 나이트를 맨 나중에 움직입니다.",
      7: "가운데로 간 나이트는 어긋나게 되지만, 빈칸을 밖으로 빼려면 필요합니다.",
      8: "이제 혼자 풀어 보세요. 실수할 때마다 두 수씩 늘어납니다.",
      9: "최소 수로 풀면 별 3개, 초과가 6수 이하면 2개입니다. 되돌려도 별은 줄지 않습니다.",
      10: "막히면 ‘귀띔’이 노릴 나이트를, ‘힌트’가 둘 수를 알려 줍니다.",
      11: "둔 수 옆의 ‘연결’을 켜면 연쇄가 보입니다. 도움으로 기록되지 않습니다.",
    },
    fill: {
      black: "빈칸이 어두운 칸입니다. 어긋난 검은 나이트를 제자리로 보내세요.",
      white: "빈칸이 밝은 칸입니다. 어긋난 흰 나이트를 제자리로 보내세요.",
    },
    choose: "제자리로 갈 나이트가 여럿입니다. 어느 것부터 보내야 다음이 이어질까요?",
    last: "테두리가 있는 나이트를 눌러 제자리로 보내세요.",
    tap: (square) => `테두리가 있는 ${square} 나이트를 누르세요.`,
    lost: (undos) => `최단 경로에서 벗어났습니다. ${moves(undos)} 되돌리세요.`,
  },
  reasons: {
    last: "마지막 나이트가 제자리로 갑니다.",
    chain: (stray, followers) => `${stray}에 이어 ${list(followers)}도 제자리로 갑니다.`,
    homeThen: (first, { stray, home, moves }) =>
      `${first} 나이트가 제자리로 가고, ${stray} 나이트가 ${moves}수 만에 ${home}에 놓입니다.`,
    frees: ({ stray, home }) => `${home} 칸을 비우면 다음 수에 ${stray} 나이트가 제자리로 갑니다.`,
    leads: ({ stray, home, moves }) =>
      `빈칸을 ${home}까지 이끌면 ${stray} 나이트가 ${moves}수 만에 제자리로 갑니다.`,
    goesRound: ({ home, moves }) =>
      `빈칸이 ${home}까지 돌아오면 이 나이트가 ${moves}수 만에 제자리로 갑니다.`,
    makesRoom: (square, knight) => `${knight} 나이트가 올 수 있게 ${square} 칸을 비웁니다.`,
    goesOn: (via, square) => `이 나이트는 ${via} 칸을 거쳐 ${square} 칸으로 갑니다.`,
  },
  flaws: {
    stalls: (then, idle, left) =>
      `${then.length > 0 ? `${list(then)}까지는 이어지지만 그 뒤` : "그렇게 두면"} ${idle > 1 ? `${idle}수 동안` : "다음 수에"} 아무도 제자리로 못 갑니다.${leaving(left)}`,
    passesUp: (stray) => `지금 제자리로 갈 수 있는 ${stray} 나이트를 놓칩니다.`,
    parks: (square) => `${square}에 어긋난 나이트가 하나 늘어 나중에 데려와야 합니다.`,
    costsLater: (then, left) => `${list(then)}까지는 순조롭지만 마무리가 깁니다.${leaving(left)}`,
    blocks: (knight, square) => `${knight} 나이트가 ${square} 칸을 먼저 써야 합니다.`,
    wrongWay: (to) =>
      to
        ? `최단 경로에서 그 나이트는 ${to} 칸으로 갑니다.`
        : "최단 경로에서 그 나이트는 그대로 둡니다.",
  },
  help: {
    jump: (move) => `${move} 수를 두세요.`,
    follow: (move) => `경로를 따라가세요. 다음은 ${move}입니다.`,
    not: (rival) => `${rival} 쪽은 안 됩니다.`,
    left: (amount) => `${moves(amount)} 남았습니다.`,
    takesBack: "방금 둔 수를 되돌리는 것이라 둔 수가 하나 줄어듭니다.",
    takeBack: "방금 둔 수를 되돌리세요.",
    aim: (stray, away) =>
      away === 1
        ? `${stray} 나이트를 노리세요. 1수 만에 제자리로 갑니다.`
        : `${stray} 나이트를 노리세요. 지금은 아니고 ${away}수 뒤에 제자리로 갑니다.`,
    onPar: "아직 최소 수로 풀 수 있습니다.",
    offPar: (over) => `이대로면 최소 수보다 ${moves(over)} 더 듭니다.`,
    farOverPar: "최소 수를 한참 넘겼습니다.",
    rewind: "첫 실수 전으로",
    rewindWithHelp: "첫 실수 전으로(도움으로 기록)",
    solution: "풀이 보기",
  },
  keys: {
    links: "화살표는 어긋난 나이트가 제자리로 가는 수입니다.",
    noLinks: "다음 수에 제자리로 갈 나이트가 없어 화살표가 없습니다.",
    untangled: "선으로 이어진 두 칸은 한 수에 오갈 수 있습니다.",
    spokenLinks: (links) =>
      links.length > 0 && `연결: ${list(links.map(({ ends }) => ends.join("에서 ")))}.`,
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
    jumped: (move, kind) =>
      `${move} 수를 두었습니다.${kind === "homecoming" ? " 제자리입니다." : ""}`,
    count: (amount) => `지금까지 ${moves(amount)}입니다.`,
    tookBack: "곧바로 되돌아가면 되돌리기와 같습니다.",
    undone: "되돌렸습니다.",
    nothingToUndo: "더 되돌릴 수 없습니다.",
    redone: "다시 두었습니다.",
    redoneWithHelp: "도움을 받고 둔 수라서 이 게임도 다시 ‘도움 받음’이 됩니다.",
    nothingToRedo: "되돌린 수가 없습니다.",
    restarted: "처음부터 시작합니다.",
    atStart: "이미 처음 상태입니다.",
    rewound: "첫 실수 직전으로 돌아왔습니다.",
    switched: "다른 게임으로 바꿨습니다.",
  },
  standing: {
    puzzle: (name, par) => `${name}, 최소 ${par}수.`,
    result: (earned, assisted) => `${stars(earned)}${helped(assisted)}.`,
    unsolved: "아직 못 풀었습니다.",
    late: "늦어서 연속 기록에 들어가지 않습니다.",
    begun: "진행 중입니다.",
    best: (amount) => `최고 기록 ${moves(amount)}`,
    otherGame: (amount) => `다른 게임(${moves(amount)})`,
    assisted: "도움 받음",
    next: { puzzle: "건너뛰기", archive: "지난 퍼즐", deal: "새 퍼즐", levels: "모든 퍼즐" },
  },
  result: {
    isGoal: "이미 목표 상태입니다.",
    solved: (amount, assisted) => `${moves(amount)} 만에 풀었습니다${helped(assisted)}.`,
    onPar: (amount, assisted) => `최소 수인 ${moves(amount)} 만에 풀었습니다${helped(assisted)}.`,
    overPar: (amount, par, assisted) =>
      `${moves(amount)} 만에 풀었습니다${helped(assisted)}. 최소는 ${par}수입니다.`,
    perfect: "완벽합니다. 한 수도 낭비하지 않았습니다.",
    tryWithoutHelp: "도움 없이 풀면 전구 표시가 사라집니다.",
    mistakes: (amount) => `실수 ${amount}번으로 ${moves(2 * amount)}가 늘었습니다. 복기해 보세요.`,
    tries: (takeBacks) => `${takenBack(takeBacks)}.`,
    firstStays: (amount, assisted) =>
      `공유와 지난 퍼즐에는 첫 기록인 ${moves(amount)}${helped(assisted)}가 표시됩니다.`,
    bestStays: (amount) =>
      `이번 별은 남지 않습니다. 도움 없이 푼 ${moves(amount)}가 최고 기록입니다.`,
    notSaved: "이 기록을 저장하지 못했습니다. 도움말에서 이유를 보고 내보낼 수 있습니다.",
    streak: (days) => `${days}일 연속입니다.`,
    late: "늦어서 연속 기록에 들어가지 않습니다.",
    tomorrow: (grade) => `내일 퍼즐(${GRADES[grade]})은 자정에 열립니다.`,
    shared: (amount, par, assisted, takeBacks) =>
      `${moves(amount)}${par === undefined ? "" : `, 최소 ${par}수`}${takeBacks ? `, ${takenBack(takeBacks)}` : ""}${helped(assisted)}`,
    review: "복기",
    share: "공유",
    next: "다음",
  },
  steps: {
    moves: "수순",
    move: (index, total, move) => `${total}수 중 ${index}수째: ${move}.`,
    mistake: (move) => `${move}, 실수.`,
    solved: "다 풀었습니다.",
    back: "이전",
    next: "다음",
    close: "닫기",
  },
  review: {
    best: (index, move) => `${index}수째 ${move}, 최선입니다.`,
    mistake: (index, move) => `${index}수째 ${move}, 실수입니다.`,
    kinds: {
      homecoming: "어긋난 나이트가 제자리로 갑니다.",
      detour: "우회입니다. 제자리에 있던 나이트가 자기 색의 다른 칸으로 갑니다.",
      shift: "경유입니다. 어긋난 나이트가 다른 칸을 거쳐 갑니다.",
      park: "비켜 주기입니다. 제자리에 있던 나이트가 잠시 어긋난 칸으로 갑니다.",
    },
    better: (move) => `${move}(노란 선) 쪽이 낫습니다.`,
    parIs: (par, { strays, detours, shifts, parks }) => {
      if (par === strays) return `최소 ${par}수는 어긋난 나이트마다 한 수씩입니다.`;
      const parts = [
        `어긋난 나이트 ${strays}개`,
        detours ? `우회 ${detours}번` : [],
        shifts ? `경유 ${shifts}번` : [],
        parks ? `비켜 주기 ${parks}번(2수씩)` : [],
      ];
      return `최소 ${par}수의 구성: ${list(parts.flat())}.`;
    },
    back: "게임으로",
    toMistake: "실수",
    nextMistake: "다음 실수",
    retry: "재도전",
    retryFromHere: "여기서 재도전",
    countsAsHelp: "도움 처리",
  },
  chapterEnd: {
    complete: (chapter) => `${chapter}장 완료!`,
    reached: (chapter) => `${chapter}장 끝`,
    left: (levels) => `아직 풀지 않은 레벨이 ${levels}개 있습니다. 언제든 다시 도전하세요.`,
    next: (title) => `다음 장: ${title}`,
    toDaily: "오늘의 일일 퍼즐 풀기",
    offers: "색다른 퍼즐도 있습니다",
  },
  shelf: {
    groups: {
      small: {
        title: "작은 판",
        idea: "빈칸 하나에 나이트 몇 개뿐이라 머릿속으로 풀 수 있습니다.",
      },
      picture: { title: "그림", idea: "5×5 판에서 그림을 만듭니다." },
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
      chequer: { title: "바둑판무늬" },
    },
  },
  archive: {
    title: "지난 퍼즐",
    month: dated(({ year, month }) => `${year}년 ${month}월`),
    weekdays: WEEKDAYS,
    day: dated(({ month, day, weekday }) => `${month}월 ${day}일 ${WEEKDAYS[weekday]}요일`),
    earlier: "이전 달",
    later: "다음 달",
    spread: "첫 기록",
    withHelp: "도움 받음",
    saveStreak: (days) => `어제 퍼즐을 오늘 풀면 ${days}일 연속 기록이 이어집니다`,
    lateKey: "점선 테두리는 늦게 시작해서 연속 기록에 들어가지 않은 날입니다.",
    about:
      "날마다 모두가 같은 퍼즐을 풉니다. 월요일이 가장 쉽고 일요일이 가장 어렵습니다. 당일이나 다음 날 시작하면 연속 기록에 들어가고, 마무리는 나중에 해도 됩니다.",
  },
  free: {
    par: (par) => `최소 ${par}수`,
    remarks: {
      easy: "가볍게 몸을 풉니다.",
      medium: "차근차근 보면 끝까지 읽힙니다.",
      hard: "경로를 찾으려면 고민이 필요합니다.",
      expert: "어떤 일일 퍼즐보다 풀이가 깁니다.",
    },
    exact: "최소 수 직접 고르기",
  },
  unfinished: {
    title: "하던 게임",
    standing: (played, par) =>
      par === undefined ? `${moves(played)} 둠` : `최소 ${par}수, ${moves(played)} 둠`,
    remove: "이 게임 삭제",
    removed: (games) => `게임 ${games}개를 삭제했습니다.`,
    more: "더 보기",
  },
  solver,
  embed: {
    fullGame: "전체 게임 열기",
    noNewTabs: "여기서는 새 탭을 열 수 없습니다. 전체 게임 주소는 다음과 같습니다.",
  },
  board: {
    name: "판",
    knight: (square, colour, astray) =>
      `${square}, ${COLOURS[colour]} 나이트, ${astray ? "어긋남" : "제자리"}.`,
    gap: (square, wanted) =>
      wanted
        ? `${square}, 빈칸, ${COLOURS[wanted]} 나이트 자리.`
        : `${square}, 빈칸, 비워 둘 자리.`,
    canJump: (to) => `${list(to, "disjunction")} 칸으로 갈 수 있습니다.`,
    marks: {
      hint: "힌트.",
      target: "여기를 누르세요.",
      aim: "노릴 나이트입니다.",
      best: "최선의 수가 있습니다.",
      landing: "고른 나이트를 놓을 수 있습니다.",
    },
    named: (square, colour) => `${square} ${COLOURS[colour]} 나이트`,
    jumpers: (knights) =>
      knights.length > 0 ? `움직일 수 있음: ${list(knights)}.` : "움직일 나이트가 없습니다.",
    strays: (knights) => `어긋남: ${list(knights)}.`,
    legend: {
      gap: "빈칸. 칸 색이 들어갈 나이트의 색입니다.",
      landing: "고른 나이트를 놓을 수 있는 칸.",
      astray: "어긋난 나이트. 칸 색이 맞지 않습니다.",
      settled: "제자리에 있는 나이트.",
      canJump: "지금 움직일 수 있는 나이트.",
    },
  },
  manual: {
    title: "게임 방법",
    goal: "목표",
    goalPicture: "목표 상태: 검은 나이트는 오른쪽 위, 흰 나이트는 왼쪽 아래",
    jumping:
      "나이트는 두 칸 곧게, 한 칸 옆으로 L자로 움직입니다. 누르기만 하면 됩니다. 색에 상관없이 언제든 둘 수 있고, 말을 잡지는 않습니다.",
    questions: [
      {
        question: "좋은 수는 어떻게 찾나요?",
        answer:
          "나이트보다 빈칸을 보세요. 둘 때마다 빈칸은 나이트가 있던 곳으로 가므로, 어긋난 나이트를 모두 거치는 경로를 짜면 됩니다. ‘연결’은 나이트가 제자리로 가는 수를 그려 줍니다.",
      },
      {
        question: "별은 어떻게 받나요?",
        answer:
          "최소 수로 풀면 3개, 초과가 6수 이하면 2개, 풀기만 해도 1개입니다. ‘되돌리기’, ‘처음부터’, ‘연결’을 써도 별은 줄지 않습니다.",
      },
      {
        question: "막히면 어떻게 하나요?",
        answer:
          "‘귀띔’은 노릴 나이트를, ‘힌트’는 둘 수와 그 이유를 알려 줍니다. 이를 쓰면 도움 없이 다시 풀 때까지 기록에 전구가 붙습니다. 다 푼 뒤에는 ‘복기’가 실수를 하나씩 설명합니다.",
      },
      {
        question: "빈칸이 여러 개면요?",
        answer: "나이트를 누른 뒤 놓을 칸을 누르거나, 그 칸으로 끌어다 놓으세요.",
      },
      {
        question: "‘펼치기’는 무엇인가요?",
        answer:
          "작은 판에서 한 수에 오가는 칸끼리 나란히 놓아 줍니다. 그 상태로 계속 둘 수 있고, 도움으로 기록되지 않습니다.",
      },
    ],
    settings: "설정",
    language: "언어 · Language",
    languageFailed: "그 언어를 불러오지 못했습니다. 인터넷 연결을 확인하고 새로고침하세요.",
    translated: "중국어와 한국어는 AI 번역입니다.",
    sound: "소리와 진동",
    shortcuts: "한 글자 단축키",
    keyboard: "게임 단축키",
    keys: {
      arrows: "칸 고르기, 또는 수순 넘기기",
      enter: "나이트 움직이기, 또는 나이트와 놓을 칸 고르기",
      escape: "선택 취소, 또는 힌트 닫기",
      jumper: "움직일 수 있는 다음 나이트 고르기",
      undo: "되돌리기",
      redo: "다시 두기",
      restart: "처음부터",
      nudge: "귀띔(도움으로 기록)",
      hint: "힌트(도움으로 기록)",
      solution: "풀이 보기(도움으로 기록)",
      links: "연결이나 펼치기 켜고 끄기",
      next: "건너뛰기, 또는 다 푼 뒤 다음으로",
      help: "이 페이지",
    },
    learn: "풀이기의 탐색 과정 보기",
    manual: "설명서(영어)",
    source: "소스 코드",
    licences: "라이선스",
  },
  saves: {
    title: "진행 상황",
    areSaved: "둘 때마다 이 브라우저에 저장됩니다.",
    setAside: "읽을 수 없는 데이터 따로 보관하기",
    about:
      "다른 기기로 옮기려면 파일로 내보내거나 텍스트로 복사하세요. 가져올 때는 퍼즐마다 더 좋은 기록을 남기고, 하던 게임도 모두 남깁니다.",
    export: "내보내기",
    import: "가져오기",
    copy: "텍스트로 복사",
    paste: "복사한 진행 상황을 여기에 붙여 넣으세요",
    imported: (results, games) =>
      `새롭거나 더 좋은 기록 ${number(results)}개와 하던 게임 ${number(games)}개를 가져왔습니다.`,
    streakDays: (days) => `연속 기록에 ${number(days)}일이 더 들어갑니다.`,
    notSaved: "가져온 내용을 저장하지 못했습니다. 페이지를 닫거나 새로고침하면 사라집니다.",
    nothingNew: "더 좋은 기록도, 새로 가져올 게임도 없습니다.",
    notImported: "아무것도 가져오지 못했습니다.",
    aboutInstalling:
      "Safari는 7일 동안 방문하지 않은 사이트의 진행 상황을 지웁니다. ‘공유’에서 ‘홈 화면에 추가’로 설치하면 지워지지 않습니다. 설치한 게임은 빈 상태로 시작하니 먼저 진행 상황을 복사해 두었다가 붙여 넣으세요.",
    install: "게임 설치",
    copySetAside: (index) => `따로 보관한 데이터 ${index} 복사`,
  },
  copying: {
    outcome: "복사",
    copied: "복사했습니다.",
    byHand: "여기서는 자동 복사가 안 됩니다. 아래 내용을 직접 복사하세요.",
  },
  notices: {
    dismiss: "닫기",
    refused: "이 브라우저에는 진행 상황을 저장할 수 없습니다. 도움말에서 내보낼 수 있습니다.",
    full: "저장 공간이 가득 차 새로 두는 수는 저장되지 않습니다. 도움말에서 내보낼 수 있습니다.",
    unreadable: "저장 데이터를 읽을 수 없어 새로 두는 수는 저장되지 않습니다.",
    setAside: "따로 보관하고 새로 시작",
    newVersion: "새 버전이 나왔습니다.",
    update: "업데이트",
    newDaily: "새 일일 퍼즐이 나왔습니다.",
    playDaily: "풀러 가기",
    keepSafe: "게임을 설치하면 진행 상황이 안전합니다.",
    carryOver: "브라우저에서 하던 진행 상황을 옮겨 올 수 있습니다.",
    showHow: "방법 보기",
  },
};
