// Generated from src/web/server by `UPDATE_WIRE_TYPES=1 cargo test --lib wire_types`. Do not edit.

export type Account = { name: string, guest: boolean, game: string | null, };

export type AnalysisPage = { rows: Array<[Row, number | null]>, findings: Findings | null, };

export type ArchiveDay = { day: number, date: string, symbol: string, status: string, closed: boolean, };

export type BestMove = { move: string, calls: number, exact: boolean, };

export type BestOf = "one" | "three" | "five" | "seven";

export type BlocksPage = { heading: string, rule: Prose, offer: [string, string] | null, rows: Array<[string, string, Prose]>, unblock: string, };

export type Call = { number: string, eat: number, bite: number, };

export type Card = { digit: number | null, high: boolean | null, };

export type Cell = "in" | "out" | "impossible" | "";

export type Clock = "half_minute" | "minute" | "ten_minutes" | "day";

export type DailyAttempt = { game: string, over: boolean, status: Prose, renews: number | null, };

export type DailyBar = { label: string, days: number, marked: boolean, };

export type DailyPage = { figures: Array<[number, string]>, bars: Array<DailyBar>, reminder: DailyReminder | null, days: Array<ArchiveDay>, back: number, pages: number, words: DailyWords, };

export type DailyReminder = { on: boolean, hour: number, status: Prose, };

export type DailyWords = { distribution: string, today: string, archive: string, note: string, newer: string, older: string, reminder: string, rules: string, hour: string, remind: string, stop: string, };

export type DareLinks = { back: string | null, table: string, dare: string, key: string, };

export type DarePage = { title: Prose, status: Prose, table_title: Prose, table: Array<Prose>, take: string | null, obstacle: Prose | null, close: string | null, share: string | null, dared_back: Array<[string, string, Prose]>, make: string, };

export type DareRequest = { "kind": "make", nonce: string, digits: Digits, secret: string, answering: string | null, }
  | { "kind": "close", dare: string, };

export type Digits = "three" | "four" | "five";

export type Findings = { left: number, numbers: string, chances: Array<[number, number, number, number, number, number, number, number, number, number]>, best: Array<BestMove>, };

export type GameAction = { "kind": "accept", key: string | null, }
  | { "kind": "decline" }
  | { "kind": "fair" }
  | { "kind": "draft", hand: string, }
  | { "kind": "hide", secret: string | null, }
  | { "kind": "play", progress: number, move: string, }
  | { "kind": "quit", progress: number | null, }
  | { "kind": "seen", progress: number, }
  | { "kind": "mark", marks: Array<NoteMark>, }
  | { "kind": "assist", on: boolean, }
  | { "kind": "hint", reveal: boolean, }
  | { "kind": "seal" }
  | { "kind": "rematch" }
  | { "kind": "share", agreed: boolean, }
  | { "kind": "predict", winner: Seat, };

export type GameKind = "duel" | "practice" | "puzzle";

export type GamePage = { game: string, progress: number, kind: GameKind, title: Prose, terms: string, stage: GameStage, seat: Seat | null, awayFromSeat: boolean, sides: Record<Seat, GameSide>, rows: Array<Row>, turn: Turn | null, prompt: string, legal: LegalMoves | null, talk: Prose, clock: [number, number] | null, inChat: boolean, sealed: boolean, betweenGames: boolean, help: boolean, notes: Notes | null, invitation: Invitation | null, key: string | null, tournament: GameTournament | null, gallery: SpectatorInfo | null, end: GameResult | null, };

export type GameResult = { winner: Seat | null, headline: string, verdict: Prose, story: Prose, grid: string | null, daily: boolean, dare: DareLinks | null, ladder: StageResult | null, apart: [string, string] | null, find: boolean, rematch: boolean, declined: boolean, review: boolean, next: NextGame | null, };

export type GameSide = { name: string, cards: Array<Card>, secret: string | null, ready: boolean, dealt: Array<Item>, hand: Array<Item>, wins: number | null, };

export type GameStage = "invited" | "drafting" | "hiding" | "playing" | "over";

export type GameTournament = { name: string, event: string, key: string | null, };

export type HeadToHead = { name: string, wins: number, draws: number, losses: number, };

export type HomePage = { games: Array<ListedGame>, dares: Array<[string, string, Prose]>, search: Prose | null, lobby: Lobby | null, newcomer: boolean, inviting: boolean, daily: DailyAttempt | null, progress: HomeProgress | null, };

export type HomeProgress = { suggested: string, streak: Prose | null, training: HomeTrack, ladder: HomeTrack, achievements: Prose, };

export type HomeTrack = { title: string, status: Prose, start: string, };

export type Invitation = { open: boolean, acceptable: boolean, uneven: boolean, };

export type Item = "double" | "highlow" | "target" | "slash" | "shuffle" | "change";

export type Items = "all" | "none" | "draft";

export type LadderPage = { heading: string, summary: string, shown: string, title: string, introduction: Array<Prose>, stars: Prose, play: string, stages: Array<StageRow>, };

export type LeaderboardPage = { heading: string, own: Array<Prose>, naming: [string, boolean] | null, columns: [string, string, string], rows: Array<[number, string, string, number]>, footnote: Prose | null, };

export type LegalMoves = { pick: boolean, items: Array<Item>, itemsBlocked: string | null, changes: Array<Array<number>>, drafts: Array<Array<Item>>, };

export type LessonPage = { progress: [number, number], learnt: [Row | null, Prose] | null, rows: Array<Row>, cards: Array<Card>, secret: string | null, own: boolean, task: Prose, choices: Array<[string, [number, number] | null]>, };

export type ListedGame = { game: string, title: Prose, terms: string, due: boolean, invited: boolean, };

export type Lobby = { people: Array<LobbyMember>, games: Array<ListedGame>, rated: boolean, };

export type LobbyMember = { id: string, name: string, playing: boolean, };

export type NewDarePage = { title: string, rules: Prose, secret: string, submit: string, own: Array<[string, string, Prose]>, };

export type NewGame = { "kind": "practice", level: string, terms: Terms, }
  | { "kind": "ladder", stage: string, }
  | { "kind": "puzzle", number: number | null, digits: Digits, }
  | { "kind": "daily" }
  | { "kind": "archived", day: number, }
  | { "kind": "dare", dare: string, key: string, }
  | { "kind": "invite", terms: Terms, }
  | { "kind": "challenge", opponent: string | null, terms: Terms, }
  | { "kind": "retry", game: string, };

export type NextGame = { game: string, key: string | null, offered: boolean, yours: boolean, };

export type NoteMark = { digit: number, place: number, present: boolean | null, };

export type Notes = { rows: Array<Array<Cell>>, assist: boolean, left: number | null, };

export type Page = { "page": "home" } & HomePage
  | { "page": "record" } & RecordPage
  | { "page": "leaderboard" } & LeaderboardPage
  | { "page": "blocks" } & BlocksPage
  | { "page": "daily" } & DailyPage
  | { "page": "dare" } & DarePage
  | { "page": "dares" } & NewDarePage
  | { "page": "enter", name: string, guest: boolean, own: boolean, }
  | { "page": "game" } & GamePage
  | { "page": "review" } & ReviewPage
  | { "page": "event" } & TournamentPage
  | { "page": "ladder" } & LadderPage
  | { "page": "lesson" } & LessonPage
  | { "page": "queue" } & QueuePage
  | { "page": "train" } & TrainingPage
  | { "page": "analysis" } & AnalysisPage;

export type Pairing = { names: Record<Seat, string | null>, points: Record<Seat, string> | null, winner: Seat | null, walkover: boolean, live: [string, string] | null, boards: Array<Pairing>, };

export type PastGame = { game: string, outing: Prose, terms: string, ended: number, review: boolean, };

export type Prose = Array<[Style, string]>;

export type QueueAction = { "kind": "find", nonce: string, terms: Terms, }
  | { "kind": "stay" }
  | { "kind": "stop" };

export type QueueLabels = { find: string, stop: string, practice: string, game: string, clock: string, digits: string, items: string, any: string, quick: string, };

export type QueuePage = { lines: Array<Prose>, waiting: boolean, quick: boolean, game: string | null, clocks: Array<[Clock, string]>, digits: Array<[Digits, string]>, items: Array<[Items, string]>, labels: QueueLabels, };

export type RecordAchievement = { name: string, goal: string, earned: number | null, };

export type RecordAchievements = { title: string, rule: Prose, open: string, rows: Array<RecordAchievement>, };

export type RecordPage = { skill: number | null, streak: number, rating: number | null, across: Prose | null, links: [string, string], means: Array<[number, number]>, bots: Array<HeadToHead>, people: Array<HeadToHead>, titles: Array<string>, games: Array<PastGame>, progress: RecordProgress | null, achievements: RecordAchievements, };

export type RecordProgress = { title: string, chart: Array<[number, number]>, labels: [string, string, string], trend: Prose, mistake: Prose, train: [string, string] | null, };

export type Reply = { re: number, ownName?: string, } & ({ "done": Record<symbol, never> }
  | { "busy": Record<symbol, never> }
  | { "welcome": Welcome }
  | { "page": Page }
  | { "signedIn": SignedIn }
  | { "link": string }
  | { "game": string }
  | { "dare": [string, string] }
  | { "note": Prose }
  | { "secretNote": Prose }
  | { "refused": { why: Prose, stale: boolean, } });

export type ReplyBody = { "done": Record<symbol, never> }
  | { "busy": Record<symbol, never> }
  | { "welcome": Welcome }
  | { "page": Page }
  | { "signedIn": SignedIn }
  | { "link": string }
  | { "game": string }
  | { "dare": [string, string] }
  | { "note": Prose }
  | { "secretNote": Prose }
  | { "refused": { why: Prose, stale: boolean, } };

export type Request = { id: number, } & ({ "ask": "ping" }
  | { "ask": "hello", language: string, pass: string | null, }
  | { "ask": "open", route: Route, }
  | { "ask": "guest", name: string, retry: string | null, }
  | { "ask": "deviceLink" }
  | { "ask": "redeem", link: string, retry: string | null, }
  | { "ask": "activity", code: string, instance: string, }
  | { "ask": "signOut", pass: string | null, }
  | { "ask": "remind", at: [number, string] | null, }
  | { "ask": "block", game: string, on: boolean, }
  | { "ask": "showName", on: boolean, }
  | { "ask": "forget" }
  | { "ask": "dare", action: DareRequest, }
  | { "ask": "queue", action: QueueAction, }
  | { "ask": "train", action: TrainingAction, }
  | { "ask": "start", nonce: string, start: NewGame, }
  | { "ask": "game", game: string, deed: GameAction, });

export type RequestBody = { "ask": "ping" }
  | { "ask": "hello", language: string, pass: string | null, }
  | { "ask": "open", route: Route, }
  | { "ask": "guest", name: string, retry: string | null, }
  | { "ask": "deviceLink" }
  | { "ask": "redeem", link: string, retry: string | null, }
  | { "ask": "activity", code: string, instance: string, }
  | { "ask": "signOut", pass: string | null, }
  | { "ask": "remind", at: [number, string] | null, }
  | { "ask": "block", game: string, on: boolean, }
  | { "ask": "showName", on: boolean, }
  | { "ask": "forget" }
  | { "ask": "dare", action: DareRequest, }
  | { "ask": "queue", action: QueueAction, }
  | { "ask": "train", action: TrainingAction, }
  | { "ask": "start", nonce: string, start: NewGame, }
  | { "ask": "game", game: string, deed: GameAction, };

export type ReviewMove = { row: Row, grade: string, verdict: string, effect: string | null, fortune: string | null, bluffed: boolean, better: Prose | null, };

export type ReviewPage = { game: string, title: Prose, terms: string, verdict: Prose, sides: Record<Seat, ReviewSide>, states: Array<ReviewState>, moves: Array<ReviewMove>, worst: number | null, lead: Prose, lesson: Prose | null, retry: string | null, share: ReviewShare | null, };

export type ReviewShare = { key: string | null, agreed: boolean | null, };

export type ReviewSide = { name: string, skill: number | null, luck: string, remarks: Prose, };

export type ReviewState = { secrets: Record<Seat, string | null>, left: Record<Seat, number>, chance: number | null, };

export type Round = { title: string, ties: Array<Pairing>, };

export type Route = { "page": "home" }
  | { "page": "record" }
  | { "page": "leaderboard" }
  | { "page": "blocks", game: string | null, }
  | { "page": "daily", back: number, }
  | { "page": "dare", dare: string, key: string, }
  | { "page": "dares", answering?: string | null, }
  | { "page": "ladder", stage?: string | null, }
  | { "page": "queue" }
  | { "page": "enter", link: string, retry: string | null, }
  | { "page": "game", game: string, key?: string | null, stream?: boolean, }
  | { "page": "review", game: string, key?: string | null, }
  | { "page": "event", event: string, key: string, }
  | { "page": "lesson", made: [number, number] | null, }
  | { "page": "train", theme: string | null, }
  | { "page": "analysis", digits: Digits, items: string, clues: Array<string>, };

export type Row = { by: Seat, hunter: Seat, call: Call | null, item: Item | null, text: string, };

export type Seat = "host" | "guest";

export type SignedIn = { pass: string, accessToken: string | null, };

export type SpectatorInfo = { left: Record<Seat, number>, chance: number | null, predicts: boolean, pick: Seat | null, };

export type StageResult = { verdict: Prose, onward: [string, string | null], again: [string, string] | null, };

export type StageRow = { stage: string, title: string, topic: string, unlocked: boolean, status: [string, string], };

export type Standing = { name: string, points: string, tieBreak: string | null, wins: number, draws: number, losses: number, active: boolean, };

export type Standings = { title: string, rows: Array<Standing>, };

export type Style = "plain" | "strong" | "code" | "time" | "date" | "relative";

export type Terms = { digits?: Digits | null, items?: Items | null, clock?: Clock | null, reply?: boolean | null, fair?: boolean | null, best_of?: BestOf | null };

export type TournamentPage = { name: string, system: string, terms: string, status: Prose, entrants: Array<string> | null, tables: Array<Standings>, round: Round | null, bracket: Array<Round>, upcoming: Array<Round>, };

export type TrainingAction = { "kind": "answer", task: number, attempt: string | null, }
  | { "kind": "next", mode: string, };

export type TrainingLabels = { mode: string, answer: string, giveUp: string, solution: string, next: string, share: string, };

export type TrainingPage = { task: number, title: string, standing: Prose, introduction: Prose | null, question: Prose, rows: Array<Row>, digits: number, options: Array<[string, string]>, mode: string, modes: Array<[string, string]>, labels: TrainingLabels, verdict: TrainingVerdict | null, };

export type TrainingVerdict = { right: boolean, lines: Array<Prose>, consequences: Array<Prose>, steps: Array<Prose>, share: string | null, };

export type Turn = { actor: Seat, step: TurnStep, last: boolean, held: boolean, };

export type TurnStep = "any" | "call" | "pick" | "twice";

export type Welcome = { me: Account | null, guests: boolean, discord: boolean, activity: string | null, version: string, address: string | null, privacy: string | null, };
