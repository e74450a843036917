/** The learning screen's text, in Korean. It is model-translated. */
import { formats } from "../../words/format";
import type { Words } from "./en";

const { number } = formats("ko");
const nodes = (amount: number): string => `노드 ${number(amount)}개`;

export const words: Words = {
  title: "IDA*로 SCOI2005 풀어 보기",
  number,
  nodes,
  searching: "탐색 중…",
  noNodes: "시작 상태의 h가 너무 커서, 제한 안에는 탐색할 임계값이 없습니다.",
  link: {
    unknown: (segment) => `그런 단원이나 옵션은 없습니다: ${segment}`,
    toFirstLesson: "첫 번째 단원으로",
  },
  guide: {
    name: "단원",
    place: (lesson, total) => `${lesson}/${total}`,
    previous: "이전 단원",
    next: "다음 단원",
    toSwitches: "옵션 바꾸기",
  },
  lessons: {
    noBound: {
      title: "반복적 깊이 증가 탐색",
      text: "깊이 제한인 임계값을 1, 3, 5로 늘려 가며 탐색합니다. 체스판처럼 칠하면 빈칸의 색은 한 수마다 바뀌는데, c4와 가운데는 색이 다르므로 해의 길이는 홀수입니다. 처음 찾은 해가 최적해이지만 노드가 1,652개나 듭니다.",
    },
    strays: {
      title: "어긋난 나이트 세기",
      text: "제자리에 없어 크게 그린 것이 어긋난 나이트입니다. 모두 한 번은 움직여야 하므로 그 개수 h는 남은 수의 하한입니다. g수를 둔 뒤 g + h가 임계값을 넘으면 가지치기하는 것이 IDA*입니다. 노드 38개면 됩니다.",
    },
    tooHigh: {
      title: "h는 과대평가하면 안 됩니다",
      text: "이번에는 h가 어긋난 나이트 개수의 두 배입니다. 5번 노드는 목표 상태까지 5수인데 h가 10이어서 최적해가 잘려 나갑니다. 임계값이 13까지 오른 뒤에야, 7수면 될 것을 9수로 풉니다.",
    },
    rising: {
      title: "임계값을 올리는 이유",
      text: "22번은 임계값이 5일 때의 마지막 노드입니다. 가지가 모두 잘렸으니 5수 안에는 해가 없습니다. 거기서 ‘한 단계’를 누르면 임계값을 7로 올려 다시 탐색합니다. 그래서 이때 찾는 해는 최적해입니다.",
    },
    bug: {
      title: "흔한 버그: 1을 빼지 않기",
      text: "코드 첫 줄은 목표 상태와 다른 칸을 셉니다. 마지막 수는 두 칸을 맞추는데 1을 빼지 않아, 최적해로 가는 68번 노드가 잘립니다. 정답은 7인데 8을 출력하고, 짝수 임계값을 건너뛰면 9를 출력합니다.",
    },
    own: {
      title: "직접 해 보기",
      text: "옵션을 하나씩 바꾸면서 코드와 노드 개수가 어떻게 달라지는지 보세요. 원하는 배치를 붙여 넣어도 됩니다. 배치와 옵션은 주소에 담기므로 그대로 공유할 수 있습니다.",
    },
  },
  node: {
    place: (index, total) => `노드 ${number(index)} / ${number(total)}`,
    spoken: (index, g, h) => `${number(index)}번 노드: g는 ${g}, h는 ${h}입니다.`,
    threshold: "임계값",
    path: "경로",
    start: "시작 상태",
    first: (threshold) => `탐색을 시작합니다. 임계값은 ${threshold}입니다.`,
    restarts: (failed, threshold) =>
      `임계값 ${failed}에서 해를 못 찾아 ${threshold}에서 다시 시작합니다.`,
    startNeverCut: "시작 상태는 가지치기하지 않습니다.",
    expanded: (sum, threshold) =>
      `합이 ${sum}수로 임계값 ${threshold} 이하이므로 이 노드를 확장합니다.`,
    cut: (g, h, threshold) =>
      `가지치기: ${g}수를 두었고 ${h}수가 더 들 것으로 보여 ${threshold}수를 넘습니다.`,
    outOfMoves: "수를 다 썼는데 목표 상태가 아니므로 되돌아갑니다.",
    solved: (length) => `${length}수 만에 목표 상태에 도달했습니다.`,
    seeksShorter: "이제부터는 더 짧은 해만 찾습니다.",
    last: "탐색이 끝났습니다.",
  },
  code: { name: "의사 코드", tooHigh: "과대평가" },
  tree: {
    name: "탐색 트리. 위 방향키는 부모, 아래 방향키는 첫 번째 자식, 좌우 방향키는 형제 노드로 갑니다.",
    thresholds: "임계값",
    legend: {
      sum: "노드 안의 숫자는 g + h입니다.",
      expanded: "확장",
      cut: "가지치기",
      "out-of-moves": "남은 수 없음",
      solved: "목표 상태",
      folded: "접힌 서브트리",
      coming: "탐색 전",
    },
  },
  controls: {
    back: "뒤로",
    step: "한 단계",
    play: "재생",
    pause: "일시 정지",
    skipSubtree: "서브트리 건너뛰기",
    skipIteration: "다음 임계값",
    node: "노드",
    speed: "속도",
    perSecond: (count) => `초당 ${number(count)}개`,
    keys: "단축키: ← 뒤로, → 한 단계, P 재생, S 서브트리 건너뛰기, I 다음 임계값",
  },
  result: {
    cost: (count, played) =>
      `${nodes(count)}: 시도한 ${number(played)}수에 임계값마다 시작 상태를 하나씩 더한 개수입니다.`,
    right: (par) => `출력은 ${par}입니다. 최소 수와 같습니다.`,
    wrong: (answer, par) => `오답: 출력은 ${answer}인데 최소 수는 ${par}입니다.`,
    returnsThreshold: (length) =>
      `마지막 임계값을 출력한 것이고, 실제로 찾은 해는 ${length}수입니다.`,
    withoutParity: (answer) => `홀짝 가지치기를 끄면 출력은 ${answer}입니다.`,
    missed: (limit, par) => `오답: ${limit}수 안에서 해를 찾지 못했지만 최소 수는 ${par}입니다.`,
    overLimit: (limit, par) =>
      `${limit}수 안에서는 해를 찾지 못합니다. 이 배치는 최소 ${par}수가 필요하므로 맞는 결과입니다.`,
    gaveUp: "노드 한도에 이르러 탐색을 포기합니다. 해가 없는 것은 아닙니다.",
  },
  switches: {
    title: "탐색 옵션",
    about: "각 항목 옆의 숫자는 그 항목을 골랐을 때 탐색하는 노드 개수입니다.",
    wrong: "오답",
    stops: "15수까지만 탐색",
    whenOn: (count) => `켜면 ${count}`,
    whenOff: (count) => `끄면 ${count}`,
    more: "옵션 더 보기",
    groups: {
      bound: "휴리스틱 함수 h",
      strategy: "임계값",
      order: "수를 시도하는 순서",
      pruning: "가지치기",
    },
    values: {
      bound: {
        none: "없음",
        strays: "어긋난 나이트 개수",
        patterns: "패턴 데이터베이스",
        squares: "목표와 다른 칸 − 1",
        uncorrected: "목표와 다른 칸(흔한 버그)",
        doubled: "어긋난 나이트 개수의 두 배",
      },
      strategy: {
        "ida-star": "점점 올리기: IDA*",
        "branch-and-bound": "해를 찾으면 낮추기: 분기 한정",
      },
      order: {
        reading: "왼쪽 위 칸부터",
        "first-article": "첫 번째 해설의 순서",
        "second-article": "두 번째 해설의 순서",
      },
    },
    parity: "홀짝 가지치기: 임계값을 2씩 올리기",
    neverBack: "직전 상태로 돌아가지 않기",
    boundsStart: "시작 상태에서도 g + h 검사",
    contest: "대회 문제처럼 15수까지만 탐색",
  },
  position: {
    title: "배치",
    field: "다섯 줄을 입력하거나 붙여 넣으세요. 1은 검은 나이트, 0은 흰 나이트, *는 빈칸입니다.",
    examples: { sample: "대회 예제", deep: "최소 15수", deeper: "최소 20수" },
    edit: "판에 직접 배치하기",
  },
  methods: {
    title: "알고리즘 비교",
    about:
      "이 퍼즐은 SCOI2005 대회 문제입니다. 최소 수를 출력하되, 15수를 넘으면 −1을 출력해야 합니다. 아래에 해설 두 편의 방법도 있습니다. 알고리즘을 누르면 탐색 옵션이 그에 맞게 바뀝니다.",
    names: {
      deepening: "반복적 깊이 증가 탐색",
      misplaced: "기본 IDA*",
      article: "첫 번째 해설: IDA*",
      "second-article": "두 번째 해설: 분기 한정",
      bidirectional: "양방향 탐색",
      patterns: "IDA* + 패턴 데이터베이스",
      auto: "풀이기: 필요하면 더 큰 데이터베이스 사용",
    },
    budget: (budget) =>
      `알고리즘마다 ${nodes(budget)}까지 탐색하며, 데이터베이스를 만드는 작업은 세지 않습니다. 막대는 로그 눈금입니다. 마지막 두 알고리즘은 과정을 볼 수 없습니다.`,
  },
};
