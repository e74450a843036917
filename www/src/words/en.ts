/**
 * Everything that the page says, in English. Each entry is a whole sentence or label, and another
 * language's catalogue has to have the same type.
 */
import type {
  Colour,
  Grade,
  Homecoming,
  Link,
  MoveKind,
  Problem,
  TakeBacks,
  Tally,
} from "knight-spirit";
import { dated, formats, type Messages } from "./format";
import { boardProblems, solver } from "./solver/en";

export type Words = typeof words;
export type Trouble = Problem | { code: "stopped" };
export type Problems = Messages<Trouble>;

const { join, number, plural, counted, list } = formats("en-GB");
const moves = counted("move");
const stars = counted("star");
const helped = (assisted: boolean): string => (assisted ? ", with help" : "");
const leaving = (left?: string): string => (left ? `, and ${left} is left behind` : "");
const takenBack = ({ undos, restarts }: TakeBacks): string =>
  list([
    ...(undos > 0 ? [`${moves(undos)} taken back`] : []),
    ...(restarts > 0 ? [counted("restart")(restarts)] : []),
  ]);
const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const fullDate = dated(({ year, month, day }) => `${day} ${MONTHS[month - 1]} ${year}`);

const problems: Problems = {
  ...boardProblems,
  unreadable: () => "That is not a move.",
  "off-board": ({ square }) => `The board has no square ${square}.`,
  "no-knight": ({ square }) => `There is no knight on ${square}.`,
  occupied: ({ square }) => `There is already a knight on ${square}.`,
  "out-of-reach": ({ from, to }) => `The knight on ${from} can't reach the gap on ${to}.`,
  stuck: ({ square }) => `The knight on ${square} has nowhere to jump.`,
  ambiguous: ({ square }) => `Choose where the knight on ${square} should land.`,
  solved: () => "This puzzle is already solved.",
  "too-long": () => "This game is too long for another move.",
  unreachable: () => "The goal is unreachable: no moves lead there from here.",
  "too-large": ({ arrangements, limit }) =>
    `This board is too large to solve: it has about ${number(Number(arrangements.toPrecision(3)))} arrangements, and the limit is ${number(limit)}.`,
  "out-of-memory": () => "There is not enough memory to solve this.",
  stopped: () => "The solver stopped before it had an answer.",
  "no-daily": (problem) => `There is no daily for ${fullDate(problem.date)}.`,
  "save-too-large": () => "It would take more than the 5 MB that a browser stores.",
  "not-a-save": () => "It is not a Knight Spirit save.",
  "unknown-version": ({ version }) =>
    `It has format version ${version}, which needs a newer release of the game.`,
  damaged: ({ line }) => `Its line ${line} is damaged.`,
  "cut-short": () => "It is cut short.",
  "after-end": ({ line }) => `Its line ${line} comes after the end of the save.`,
};

export const words = {
  product: "Knight Spirit",
  join,
  thinking: "Thinking…",
  tryAgain: "Try again",
  problems,
  unknownProblem: "It can't be read.",
  count: { moves, stars, starsEarned: (earned: number) => `${stars(earned)}.` },
  start: {
    loading: "Setting out the knights…",
    cannotRun:
      "This browser can't run the game. It needs Chrome 111, Firefox 114, Safari 16.4 or later.",
    notLoaded: "The game could not be loaded. Check your connection, then reload the page.",
  },
  lost: {
    title: "This link does not work",
    noSuchPage: "There is no such page.",
    back: "Back to the game",
  },
  sections: {
    name: "Sections",
    levels: "Levels",
    daily: "Daily",
    free: "Free play",
    solver: "Solver",
    help: "Help",
  },
  titles: {
    level: (level: number) => `Level ${level}`,
    chapter: (chapter: number) => `Chapter ${chapter}`,
    daily: dated(({ month, day }) => `Daily, ${day} ${MONTHS[month - 1]?.slice(0, 3)}`),
    free: "Free play",
  },
  figures: {
    Moves: "Moves",
    Par: "Par",
    Mistakes: "Mistakes",
    Solved: "Solved",
    Stars: "Stars",
    Streak: "Streak",
    Longest: "Longest",
  },
  grades: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  rules: {
    standard: "Bring black to the dark squares and white to the light ones. The centre ends empty.",
    picture: "Make the picture: black knights on the dark squares, white on the light ones.",
    other: "Bring black to the dark squares and white to the light ones. Grey ends empty.",
    severalGaps: "Tap a knight, then its square.",
    par: "Par is the fewest moves that can solve it.",
  },
  chapters: [
    {
      title: "First steps",
      idea: "Steer the gap past every stray.",
      learnt: "You can steer the gap. The whole game is one route through all the strays.",
    },
    {
      title: "Chains",
      idea: "Most moves bring a stray home: find the order that links them up.",
      learnt: "You can see a chain: each homecoming leaves the gap where the next one needs it.",
    },
    {
      title: "Detours",
      idea: "Where the chain breaks, move settled knights to lead the gap on.",
      learnt: "You can bridge a broken chain, and you know that each detour costs one move.",
    },
    {
      title: "The wrong side",
      idea: "Some knight has to land on the wrong side first.",
      learnt: "You can put a knight on the wrong side when that shortens the route.",
    },
    {
      title: "So near",
      idea: "Only two knights start astray, but it is a long way round.",
      learnt: "You know that few strays need not mean few moves: the route is what counts.",
    },
    {
      title: "The great swap",
      idea: "Many knights change sides. Bring one home on as many moves as you can.",
      learnt: "That was the last chapter, and the puzzle from The 7th Guest. Bravo!",
    },
  ],
  lessons: {
    intros: {
      1: "The goal: black knights on dark squares, white on light. A knight jumps in an L into the gap. Par is the fewest moves needed.",
      2: "A large knight is a stray: it is not on its own colour. Knights in a frame can jump into the gap.",
      3: "Each jump leaves a new gap. Plan one route that takes it through all the strays.",
      4: "A small knight is settled. Moving it within its own side is a detour.",
      5: "Sometimes a stray has to move before it can come home.",
      6: "The gap must end in the centre, so the knight there goes last.",
      7: "Any knight in the centre is a stray, but the gap has to get out.",
      8: "Now you are on your own. Each mistake costs two moves more than par.",
      9: "Par earns three stars, and up to six more moves earn two. Undo costs no stars.",
      10: "If you are stuck, Nudge names the stray to aim for, and Hint shows the move.",
      11: "Switch on Links, by the move count, to see the chain. It does not count as help.",
    },
    fill: {
      black: "The gap is on a dark square: bring a black stray home.",
      white: "The gap is on a light square: bring a white stray home.",
    },
    choose: "More than one stray can come home. Which leaves the gap best placed for the rest?",
    last: "Tap the framed knight to jump it home.",
    tap: (square: string) => `Tap the framed knight, on ${square}.`,
    lost: (undos: number) =>
      plural(undos, {
        one: "That move makes the route longer. Undo takes it back.",
        other: "You have left the shortest route. Undo # moves to rejoin it.",
      }),
  },
  reasons: {
    last: "It brings the last stray home.",
    chain: (stray: string, followers: string[]) =>
      `${stray} comes home, and then ${list(followers)} can follow.`,
    homeThen: (first: string, { stray, home, moves }: Homecoming) =>
      `${first} comes home. Next is ${stray}, which reaches ${home} in ${moves} moves.`,
    frees: ({ stray, home }: Homecoming) =>
      `It frees ${home}, so that ${stray} can come home next.`,
    leads: ({ stray, home, moves }: Homecoming) =>
      `It leads the gap towards ${home}, so that ${stray} can come home in ${moves} moves.`,
    goesRound: ({ home, moves }: Homecoming) =>
      `The gap then comes round to ${home}, where this knight comes home in ${moves} moves.`,
    makesRoom: (square: string, knight: string) =>
      `It makes room on ${square} for the knight from ${knight}.`,
    goesOn: (via: string, square: string) => `From ${via} this knight can go on to ${square}.`,
  },
  flaws: {
    stalls: (then: string[], idle: number, left?: string) => {
      const stall = idle > 1 ? `no stray can come home for ${idle} moves` : "no stray can follow";
      const start = then.length > 0 ? `It leads on to ${list(then)}, but then` : "After it,";
      return `${start} ${stall}${leaving(left)}.`;
    },
    passesUp: (stray: string) => `It passes up ${stray}, which can come home now.`,
    parks: (square: string) => `It makes a new stray on ${square}, which has to be fetched later.`,
    costsLater: (then: string[], left?: string) =>
      `It starts well, with ${list(then)}, but takes longer to finish${leaving(left)}.`,
    blocks: (knight: string, square: string) => `The knight from ${knight} needs ${square} first.`,
    wrongWay: (to?: string) =>
      to ? `The best route takes that knight to ${to}.` : "The best route never moves that knight.",
  },
  help: {
    jump: (move: string) => `Jump ${move}.`,
    follow: (move: string) => `Follow the route: ${move} is next.`,
    not: (rival: string) => `Not ${rival}.`,
    left: (amount: number) => `${moves(amount)} left.`,
    takesBack: "That takes your last move back, so your count of moves falls by one.",
    takeBack: "Take back your last move.",
    aim: (stray: string, away: number) =>
      away === 1
        ? `Aim for ${stray}. It comes home in 1 move.`
        : `Aim for ${stray}. It comes home in ${away} moves, so not yet.`,
    onPar: "You are on par.",
    offPar: (over: number) => `You are ${moves(over)} off par.`,
    farOverPar: "You are well over par.",
    rewind: "Back to my first mistake",
    rewindWithHelp: "Back to my first mistake (counts as help)",
    solution: "Show solution",
  },
  keys: {
    links: "An arrow is a jump that would bring a stray home.",
    noLinks: "Links shows arrows once a stray can come home next.",
    untangled: "Each line joins two squares that are a jump apart.",
    spokenLinks: (links: Link[]) =>
      links.length > 0 && `Links: ${list(links.map(({ ends }) => ends.join(" to ")))}.`,
  },
  tools: {
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    nudge: "Nudge",
    hint: "Hint",
    countAsHelp: "count as help",
    links: "Links",
    untangle: "Untangle",
  },
  actions: {
    jumped: (move: string, kind: MoveKind) =>
      `Jumped ${move}${kind === "homecoming" ? ", a homecoming" : ""}.`,
    count: (amount: number) => `${moves(amount)} so far.`,
    tookBack: "Jumping straight back is an undo.",
    undone: "Undone.",
    nothingToUndo: "There is nothing to undo.",
    redone: "Redone.",
    redoneWithHelp: "Those moves had help, so this game counts as assisted again.",
    nothingToRedo: "There is nothing to redo.",
    restarted: "Restarted.",
    atStart: "This is already the start.",
    rewound: "You are back just before your first mistake.",
    switched: "Switched to your other game.",
  },
  standing: {
    puzzle: (name: string, par: number) => `${name}, par ${par}.`,
    result: (earned: number, assisted: boolean) => `${stars(earned)}${helped(assisted)}.`,
    unsolved: "Not solved.",
    late: "Too late for the streak.",
    begun: "In progress.",
    best: (amount: number) => `Best ${amount}`,
    otherGame: (amount: number) => `Other game (${moves(amount)})`,
    assisted: "Assisted",
    next: { puzzle: "Skip", archive: "Archive", deal: "New puzzle", levels: "All puzzles" },
  },
  result: {
    isGoal: "This is the goal already.",
    solved: (amount: number, assisted: boolean) => `Solved in ${moves(amount)}${helped(assisted)}.`,
    onPar: (amount: number, assisted: boolean) =>
      `Solved in ${moves(amount)}, on par${helped(assisted)}.`,
    overPar: (amount: number, par: number, assisted: boolean) =>
      `Solved in ${moves(amount)}, par ${par}${helped(assisted)}.`,
    perfect: "Perfect: not a move was wasted.",
    tryWithoutHelp: "Solve it without help to lose the bulb.",
    mistakes: (amount: number) =>
      `${counted("mistake")(amount)} cost you ${moves(2 * amount)}. Review shows where.`,
    tries: (takeBacks: TakeBacks) => `${takenBack(takeBacks) || "First try"}.`,
    firstStays: (amount: number, assisted: boolean) =>
      `Share and the archive show your first finish: ${moves(amount)}${helped(assisted)}.`,
    bestStays: (amount: number) =>
      `These stars are not kept: your finish in ${moves(amount)} had no help, so it stays your best.`,
    notSaved: "This result could not be saved. Help says why, and can export it.",
    streak: (days: number) => `Streak: ${counted("day")(days)}.`,
    late: "It is too late for the streak.",
    tomorrow: (grade: Grade) => `Tomorrow's daily is ${grade}, and comes at midnight.`,
    shared: (amount: number, par: number | undefined, assisted: boolean, takeBacks?: TakeBacks) =>
      [
        moves(amount),
        par !== undefined && `par ${par}`,
        assisted && "with help",
        takeBacks && (takenBack(takeBacks) || "first try"),
      ]
        .filter(Boolean)
        .join(", "),
    review: "Review",
    share: "Share",
    next: "Next",
  },
  steps: {
    moves: "Moves",
    move: (index: number, total: number, move: string) => `Move ${index} of ${total}: ${move}.`,
    mistake: (move: string) => `${move}? A mistake.`,
    solved: "Solved.",
    back: "Back",
    next: "Next",
    close: "Close",
  },
  review: {
    best: (index: number, move: string) => `Move ${index}, ${move}, is best.`,
    mistake: (index: number, move: string) => `Move ${index}, ${move}, is a mistake.`,
    kinds: {
      homecoming: "It is a homecoming: a stray lands at home.",
      detour: "It is a detour: a settled knight stays at home.",
      shift: "It is a shift: a stray stays astray.",
      park: "It is a park: a settled knight lands astray.",
    },
    better: (move: string) => `${move} is better, in amber.`,
    parIs: (par: number, { strays, detours, shifts, parks }: Tally) => {
      if (par === strays) return `Par ${par} is one move for each stray.`;
      const parked = plural(parks, { one: "# park (2 moves)", other: "# parks (2 moves each)" });
      const parts = [
        counted("stray")(strays),
        detours ? counted("detour")(detours) : [],
        shifts ? counted("shift")(shifts) : [],
        parks ? parked : [],
      ];
      return `Par ${par} is ${list(parts.flat())}.`;
    },
    back: "Back to the game",
    toMistake: "Mistake",
    nextMistake: "Next mistake",
    retry: "Retry",
    retryFromHere: "Retry from here",
    countsAsHelp: "as help",
  },
  chapterEnd: {
    complete: (chapter: number) => `Chapter ${chapter} complete!`,
    reached: (chapter: number) => `End of chapter ${chapter}`,
    left: (levels: number) =>
      plural(levels, {
        one: "One level is still open. Come back to it any time.",
        other: "# levels are still open. Come back to them any time.",
      }),
    next: (title: string) => `Next chapter: ${title}`,
    toDaily: "Play today's daily",
    offers: "Or try something different",
  },
  shelf: {
    groups: {
      small: { title: "Small boards", idea: "One gap and a few knights, to plan in your head." },
      picture: { title: "Pictures", idea: "The full board, to a goal worth making." },
      classic: { title: "Classics", idea: "Swap the colours, as people have for five centuries." },
    },
    puzzles: {
      guarini: {
        title: "Guarini's puzzle",
        history:
          "Swap the colours. Paolo Guarini of Forlì put this puzzle in a chess manuscript in 1512.",
      },
      "six-knights": {
        title: "Six knights",
        history:
          "Swap the colours. This is Guarini's puzzle with one more row, now set in courses on algorithms.",
      },
      "11th-hour": {
        title: "The 11th Hour",
        history: "Swap the colours. This is from the computer game The 11th Hour, of 1995.",
      },
      "7th-guest": {
        title: "The 7th Guest",
        history:
          "Swap the colours. This is the bathroom puzzle of The 7th Guest, a hit on CD-ROM in 1993.",
      },
      fork: { title: "Tuning fork" },
      lantern: { title: "Lantern" },
      tower: { title: "Tower" },
      boat: { title: "Boat" },
      key: { title: "Key" },
      trident: { title: "Trident" },
      mushroom: { title: "Mushroom" },
      tree: { title: "Tree" },
      stairs: { title: "Stairs" },
      rocket: { title: "Rocket" },
      cat: { title: "Cat" },
      pyramid: { title: "Pyramid" },
      plus: { title: "Plus" },
      arrow: { title: "Arrow" },
      heart: { title: "Heart" },
      smile: { title: "Smile" },
      house: { title: "House" },
      diamond: { title: "Diamond" },
      ring: { title: "Ring" },
      "letter-k": { title: "Letter K" },
      hourglass: { title: "Hourglass" },
      cross: { title: "Cross" },
      alien: { title: "Alien" },
      chequer: { title: "Chequer" },
    },
  },
  archive: {
    title: "Dailies",
    month: dated(({ year, month }) => `${MONTHS[month - 1]} ${year}`),
    weekdays: WEEKDAYS.map((name) => name.slice(0, 3)),
    day: dated(({ month, day, weekday }) => `${WEEKDAYS[weekday]} ${day} ${MONTHS[month - 1]}`),
    earlier: "Earlier month",
    later: "Later month",
    spread: "Your first finishes",
    withHelp: "With help",
    saveStreak: (days: number) =>
      `Play yesterday's daily today to keep your streak of ${counted("day")(days)}`,
    lateKey: "A dashed day was begun too late to count for the streak.",
    about:
      "Everyone gets the same puzzle on a date: easy on Monday, expert on Sunday. To keep your streak, start a daily on its day or the next. You can finish it later.",
  },
  free: {
    par: (par: number) => `Par ${par}`,
    remarks: {
      easy: "A warm-up.",
      medium: "Short enough to plan in full.",
      hard: "A route that takes some finding.",
      expert: "Longer than any daily.",
    },
    exact: "Choose an exact par",
  },
  unfinished: {
    title: "Unfinished games",
    standing: (played: number, par?: number) =>
      par === undefined ? `${moves(played)} in` : `Par ${par}, ${moves(played)} in`,
    remove: "Remove this game",
    removed: (games: number) =>
      plural(games, { one: "The game was removed.", other: "# games were removed." }),
    more: "Show more",
  },
  solver,
  embed: {
    fullGame: "Open the full game",
    noNewTabs: "This frame may not open a new tab. The full game is at this address:",
  },
  board: {
    name: "Board",
    knight: (square: string, colour: Colour, astray: boolean) =>
      `${square}, ${colour} knight, ${astray ? "astray" : "at home"}.`,
    gap: (square: string, wanted?: Colour) =>
      wanted ? `${square}, empty, wants ${wanted}.` : `${square}, empty, as at the goal.`,
    canJump: (to: string[]) => `Can jump to ${list(to, "disjunction")}.`,
    marks: {
      hint: "Hint.",
      target: "Tap this.",
      aim: "The stray to aim for.",
      best: "Has a best move.",
      landing: "The chosen knight can land here.",
    },
    named: (square: string, colour: Colour) => `${colour} ${square}`,
    jumpers: (knights: string[]) =>
      knights.length > 0 ? `Can jump: ${list(knights)}.` : "No knight can jump.",
    strays: (knights: string[]) => `Astray: ${list(knights)}.`,
    legend: {
      gap: "The gap. Its square's colour says what it wants.",
      landing: "The chosen knight can land here.",
      astray: "A stray: it is not on its own colour.",
      settled: "Settled on its own colour.",
      canJump: "This knight can jump.",
    },
  },
  manual: {
    title: "How to play",
    goal: "The goal",
    goalPicture: "The goal: black at the top right, white at the bottom left",
    jumping:
      "A knight jumps in an L: two squares one way, then one sideways. Tap it to move it. Either colour may move at any time, and nothing is captured.",
    questions: [
      {
        question: "How do I find the right move?",
        answer:
          "Follow the gap, not the knights. Each jump moves it to where the knight stood, so plan one route that takes it through all the strays. Links draws the jumps that would bring a stray home.",
      },
      {
        question: "How do I earn stars?",
        answer:
          "Three at par, two within six moves of it, and one for finishing. Undo, Restart and Links cost no stars.",
      },
      {
        question: "What if I am stuck?",
        answer:
          "Nudge names the stray to aim for. Hint shows the move and says why. Both mark your result with a bulb until you finish without help. After a win, Review explains each mistake.",
      },
      {
        question: "What if there are several gaps?",
        answer: "Tap a knight and then the square where it should land, or drag it there.",
      },
      {
        question: "What is Untangle?",
        answer:
          "On a small board, it moves the squares so that those a jump apart lie side by side. You can play on in that view, and it does not count as help.",
      },
    ],
    settings: "Settings",
    language: "Language",
    languageFailed:
      "That language could not be loaded. Check your connection, then reload the page.",
    translated: "Chinese and Korean are model-translated.",
    sound: "Sound and vibration",
    shortcuts: "Single-key shortcuts",
    keyboard: "Keys in a game",
    keys: {
      arrows: "Move around the board, or step through moves",
      enter: "Jump the knight, or choose it and then its square",
      escape: "Let go of a knight, or close a hint",
      jumper: "Go to the next knight that can jump",
      undo: "Undo",
      redo: "Redo",
      restart: "Restart",
      nudge: "Nudge (counts as help)",
      hint: "Hint (counts as help)",
      solution: "Show the solution (counts as help)",
      links: "Links or Untangle on or off",
      next: "Skip, or go on after a win",
      help: "This page",
    },
    learn: "Watch the solver search",
    manual: "Manual",
    source: "Source code",
    licences: "Licences",
  },
  saves: {
    title: "Your progress",
    areSaved: "Every move is saved in this browser.",
    setAside: "Set the unreadable save aside",
    about:
      "To carry your progress elsewhere, export a file or copy it as text. Importing keeps the better result of each puzzle, and every unfinished game.",
    export: "Export",
    import: "Import",
    copy: "Copy as text",
    paste: "Paste copied progress here",
    imported: (results: number, games: number) =>
      `Imported ${counted("new or better result")(results)} and ${counted("unfinished game")(games)}.`,
    streakDays: (days: number) =>
      plural(days, {
        one: "One more daily counts for your streak.",
        other: "# more dailies count for your streak.",
      }),
    notSaved: "This could not be saved, and will be gone when you close or reload the page.",
    nothingNew: "That save holds no better result and no unfinished game that you lack.",
    notImported: "Nothing was imported.",
    aboutInstalling:
      "Safari clears a site's progress after seven days without a visit, unless the game is installed: choose Share, then Add to Home Screen. The installed game starts empty there, so copy your progress first and paste it in.",
    install: "Install the game",
    copySetAside: (index: number) => `Copy unreadable save ${index}, which was set aside`,
  },
  copying: {
    outcome: "Copying",
    copied: "Copied.",
    byHand: "Copying is not allowed here, so select and copy this:",
  },
  notices: {
    dismiss: "Dismiss",
    refused: "This browser refuses to store your progress. You can export it in Help.",
    full: "Storage is full, so new moves are not saved. You can export your progress in Help.",
    unreadable: "Your stored progress can't be opened, so new moves are not saved.",
    setAside: "Set it aside and start anew",
    newVersion: "A new version is ready.",
    update: "Update",
    newDaily: "A new daily is out.",
    playDaily: "Play it",
    keepSafe: "Install the game to keep your progress safe.",
    carryOver: "Played in the browser before? You can carry your progress over.",
    showHow: "Show me how",
  },
};
