/**
 * Everything that the page says, in English. Each entry is a whole sentence or label, and another
 * language's catalogue has to have the same type.
 */
import type { Colour, MoveKind, Problem, Tally } from "knight-spirit";
import { formats, type Messages } from "./format";
import { boardProblems, solver } from "./solver/en";

export type Words = typeof words;
export type Trouble = Problem | { code: "stopped" };
export type Problems = Messages<Trouble>;

const { number, plural, counted, list, date } = formats("en-GB");
const moves = counted("move");
const stars = counted("star");
const helped = (assisted: boolean): string => (assisted ? ", with help" : "");

const problems: Problems = {
  ...boardProblems,
  unreadable: () => "That is not a move.",
  "off-board": ({ square }) => `The board has no square ${square}.`,
  "no-knight": ({ square }) => `There is no knight on ${square}.`,
  occupied: ({ square }) => `There is already a knight on ${square}.`,
  "out-of-reach": ({ from }) => `The knight on ${from} can't reach the gap.`,
  stuck: ({ square }) => `The knight on ${square} has nowhere to jump.`,
  ambiguous: ({ square }) => `Choose where the knight on ${square} should land.`,
  solved: () => "This puzzle is already solved.",
  "too-long": () => "This game is too long for another move.",
  unreachable: () => "The goal is unreachable: no moves lead there from here.",
  "too-large": ({ arrangements, limit }) =>
    `This board is too large to solve: it has about ${number(Number(arrangements.toPrecision(3)))} arrangements, and the limit is ${number(limit)}.`,
  "out-of-memory": () => "There is not enough memory to solve this.",
  stopped: () => "The solver could not run. Check your connection, then try again.",
  "no-daily": (problem) => `There is no daily for ${date(problem.date, { dateStyle: "long" })}.`,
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
  thinking: "Thinking…",
  problems,
  unknownProblem: "It can't be read.",
  count: { moves, stars },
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
    daily: (day: string) => `Daily, ${date(day, { day: "numeric", month: "short" })}`,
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
    standard: "Jump knights into the gap until each is on its own side and the centre is empty.",
    picture: "Make the picture: black knights on the dark squares, white on the light ones.",
    other:
      "Bring the black knights to the dark squares, and the white ones to the light. Grey ends empty.",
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
      learnt: "You can make things look worse to make them better.",
    },
    {
      title: "So near",
      idea: "Only two knights start astray, but it is a long way round.",
      learnt: "You know that few strays need not mean few moves: the route is what counts.",
    },
    {
      title: "The great swap",
      idea: "Many knights change sides. Keep the homecomings flowing.",
      learnt: "That was the last chapter, and the puzzle from The 7th Guest. Bravo!",
    },
  ],
  lessons: {
    intros: {
      1: "A knight jumps in an L: two squares one way, then one sideways. Those on green discs can reach the gap.",
      2: "A red diamond marks a stray. The gap shows the colour that it wants.",
      3: "Each jump leaves a new gap. Plan one route that takes it through all the strays.",
      4: "A faded knight is settled. Moving it on its own side is a detour.",
      5: "A stray that moves without getting home makes a shift. Sometimes it has to.",
      6: "The gap must end in the centre, so the knight there goes last.",
      7: "Any knight in the centre is astray, but the gap has to get out.",
      8: "Par is the fewest moves that solve a puzzle. Each mistake costs two more.",
      9: "Par earns three stars, and up to six more moves earn two. Undo is free.",
      10: "Switch on Links to see which strays are a jump apart. It does not count as help.",
    },
    fill: {
      black: "The gap wants black: bring a black stray home.",
      white: "The gap wants white: bring a white stray home.",
    },
    choose: "More than one stray can come home. Which leaves the gap best placed for the rest?",
    last: "Tap the marked knight to jump it home.",
    heading: (square: string) => `The gap is heading for ${square}.`,
    lost: (undos: number) =>
      plural(undos, {
        one: "That leaves the lesson's route. Undo takes it back.",
        other: "You are off the lesson's route. Undo # moves to rejoin it.",
      }),
  },
  reasons: {
    last: "It brings the last stray home.",
    homecoming: "It brings a stray home, and sends the gap on towards the rest.",
    chosen: "It brings a stray home, and not every homecoming here leads on as well.",
    detour: {
      blocked: "No stray can come home yet, so a settled knight makes a detour.",
      trap: "A homecoming now is a trap, so a settled knight makes a detour.",
      open: "A detour by a settled knight is as quick here as a homecoming.",
    },
    shift: {
      blocked: "No stray can come home yet, so one moves and stays astray.",
      trap: "A homecoming now is a trap, so a stray moves and stays astray.",
      open: "Shifting a stray is as quick here as a homecoming.",
    },
    park: {
      blocked: "No stray can come home yet, so a settled knight is parked astray for now.",
      trap: "A homecoming now is a trap, so a settled knight is parked astray for now.",
      open: "Parking a settled knight astray is as quick here as a homecoming.",
    },
  },
  help: {
    jump: (move: string) => `Jump ${move}.`,
    left: (amount: number) => `${moves(amount)} left.`,
    takesBack: "That takes your last move back, so your count of moves falls by one.",
    onPar: "You are on par.",
    offPar: (over: number) => `You are ${moves(over)} off par.`,
    firstHome: (square: string) =>
      `On a shortest way, the stray on ${square} is the next to come home.`,
    adrift: "This has become a long way round.",
    rewind: "Back to my first mistake",
    rewindWithHelp: "Back to my first mistake (counts as help)",
    solution: "Show solution",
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
    jumped: (move: string, kind: MoveKind) => `Jumped ${move}, a ${kind}.`,
    count: (amount: number) => `${moves(amount)} so far.`,
    tookBack: "Jumping straight back is an undo.",
    undone: "Undone.",
    nothingToUndo: "There is nothing to undo.",
    redone: "Redone.",
    nothingToRedo: "There is nothing to redo.",
    restarted: "Restarted.",
    atStart: "This is already the start.",
    rewound: "Gone back to just before your first mistake.",
    switched: "Switched to your other game.",
  },
  standing: {
    puzzle: (name: string, par: number) => `${name}, par ${par}.`,
    result: (earned: number, assisted: boolean) => `${stars(earned)}${helped(assisted)}.`,
    unsolved: "Not solved.",
    begun: "In progress.",
    best: (amount: number) => `Best ${amount}`,
    otherGame: (amount: number) => `Other game (${moves(amount)})`,
    assisted: "Assisted",
    onward: { puzzle: "Skip", archive: "Archive", deal: "New puzzle", levels: "All puzzles" },
  },
  result: {
    isGoal: "This is the goal already.",
    solved: (amount: number, assisted: boolean) => `Solved in ${moves(amount)}${helped(assisted)}.`,
    onPar: (amount: number, assisted: boolean) =>
      `Solved in ${moves(amount)}, on par${helped(assisted)}.`,
    overPar: (amount: number, par: number, assisted: boolean) =>
      `Solved in ${moves(amount)}, par ${par}${helped(assisted)}.`,
    parIs: (par: number, { strays, detours, shifts, parks }: Tally) => {
      if (par === strays) return `Par ${par} is one move for each stray.`;
      const parked = plural(parks, { one: "# park (2 moves)", other: "# parks (2 moves each)" });
      const parts = [
        counted("stray")(strays),
        detours && counted("detour")(detours),
        shifts && counted("shift")(shifts),
        parks && parked,
      ];
      return `Par ${par} is ${list(parts.filter((part) => part !== 0) as string[])}.`;
    },
    firstCounts: (amount: number, assisted: boolean) =>
      `Share and the archive show your first finish: ${moves(amount)}${helped(assisted)}.`,
    shared: (amount: number, par: number, assisted: boolean) =>
      `${moves(amount)}, par ${par}${helped(assisted)}`,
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
    lures: {
      homecoming: "It tempts because it brings a stray home.",
      detour: "It looks harmless, as the knight stays at home.",
      shift: "It tempts because it moves a stray, though not home.",
      park: "It parks a settled knight astray, to be fetched later.",
    },
    opens: {
      detour: "This detour tempts because a stray can then come home.",
      shift: "This shift tempts because another stray can then come home.",
      park: "This park tempts because a stray can then come home.",
    },
    costs: {
      "dead-end": "It is a dead end: the quickest way on is straight back.",
      detours: "The red route that it forces takes two more detours.",
      shifts: "The red route that it forces takes two more shifts.",
      "detour-and-shift": "The red route that it forces takes one more detour and one more shift.",
      park: "The red route that it forces takes one more park, so two more moves.",
      "other-route": "The red route that it forces is two moves longer.",
    },
    better: (move: string) => `The green route, from ${move}, is better.`,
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
    month: (day: string) => date(day, { month: "long", year: "numeric" }),
    weekday: (day: string) => date(day, { weekday: "short" }),
    day: (day: string) => date(day, { weekday: "long", day: "numeric", month: "long" }),
    earlier: "Earlier month",
    later: "Later month",
    spread: "Your first finishes",
    withHelp: "With help",
    about:
      "Everyone gets the same puzzle on a date: easy on Monday, expert on Sunday. Make a move on its day or the next, and finishing it at any time keeps your streak.",
  },
  free: {
    par: (par: number) => `Par ${par}`,
    remarks: {
      easy: "A warm-up.",
      medium: "You can see to the end, if you look.",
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
    removed: "The game was removed.",
    more: "Show more",
  },
  solver,
  embed: { fullGame: "Open the full game" },
  board: {
    name: "Board",
    knight: (square: string, colour: Colour, astray: boolean) =>
      `${square}, ${colour} knight, ${astray ? "astray" : "at home"}.`,
    gap: (square: string, wanted?: Colour) =>
      wanted ? `${square}, empty, wants ${wanted}.` : `${square}, empty, as at the goal.`,
    canJump: (to: string[]) => `Can jump to ${list(to, "disjunction")}.`,
    linked: (to: string[]) => `Linked to ${list(to)}.`,
    marks: {
      hint: "Hint.",
      target: "Marked.",
      best: "Has a best move.",
      landing: "The chosen knight can land here.",
    },
    named: (square: string, colour: Colour) => `${colour} ${square}`,
    jumpers: (knights: string[]) =>
      knights.length > 0 ? `Can jump: ${list(knights)}.` : "No knight can jump.",
    strays: (knights: string[]) => `Astray: ${list(knights)}.`,
    legend: {
      gap: "The gap, and the colour that it wants",
      ready: "Can jump into the gap",
      astray: "A stray: it is not on its own side",
      settled: "Settled on its own side",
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
          "Follow the gap, not the knights. Each jump moves it to where the knight stood, so plan one route that takes it through all the strays. Links draws the jumps between them: a solid line where a stray would land at home.",
      },
      {
        question: "What is par?",
        answer:
          "The fewest moves that solve the puzzle. Each stray needs one move, its homecoming. A detour (a settled knight stays at home) and a shift (a stray stays astray) add one each. A park (a settled knight lands astray) adds two.",
      },
      {
        question: "How do I earn stars?",
        answer:
          "Three at par, two within six moves of it, and one for finishing. Undo, Restart and Links are free.",
      },
      {
        question: "What if I am stuck?",
        answer:
          "Nudge names the next stray to come home. Hint shows the move and why. Both mark your result with a bulb until you finish without help. After a win, Review explains each mistake.",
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
      arrows: "Move round the board, or step through moves",
      enter: "Jump the knight, or choose it and then its square",
      escape: "Let go of a knight, or close a hint",
      jumper: "Go to the next knight that can jump",
      undo: "Undo",
      redo: "Redo",
      restart: "Restart",
      nudge: "Nudge (counts as help)",
      hint: "Hint (counts as help)",
      solution: "Show the solution (counts as help)",
      links: "Links on or off",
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
    about:
      "Every move is saved in this browser. To carry it elsewhere, export a file or copy it as text. Importing keeps the better result of each puzzle, and every unfinished game.",
    export: "Export",
    import: "Import",
    copy: "Copy as text",
    paste: "Paste copied progress here",
    imported: (results: number, games: number) =>
      `Imported ${counted("new or better result")(results)} and ${counted("unfinished game")(games)}.`,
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
    storageRefused: "This browser refuses to store your progress. You can export it in Help.",
    storageFull: "Storage is full, so new moves are not saved. You can export them in Help.",
    unreadable: "Your stored progress can't be opened, so new moves are not saved.",
    setAside: "Set it aside and start anew",
    newVersion: "A new version is ready.",
    update: "Update",
    newDaily: "A new daily is out.",
    playDaily: "Play it",
    keepSafe: "Browsers can clear a site's progress. Install the game, or keep a copy.",
    carryOver: "Played in the browser before? You can carry your progress over.",
    showHow: "Show me how",
  },
};
