// What the host sends, as common/features/phone writes it, and what a game's script must export.

type Words = Record<
  | "language"
  | "lettering"
  | "title"
  | "welcome"
  | "name"
  | "nameHint"
  | "join"
  | "connecting"
  | "unreachable"
  | "queued"
  | "lost"
  | "back"
  | "takenBack"
  | "again"
  | "leave"
  | "players"
  | "you"
  | "help"
  | "scores"
  | "noScores"
  | "total"
  | "close"
  | "takeBack"
  | "takeBackTitle"
  | "undoes"
  | "withdraw"
  | "welcomeFar"
  | "unreachableFar"
  | "otherBrowser"
  | "whichSeat"
  | "claiming"
  | "left"
  | "closedByItself"
  | "languageLater"
  | "yourTurn"
  | "ifItEnded"
  | "lastMoves"
  | "counting"
  | "skip"
  | "earlier"
  | "onward"
  | "resign"
  | "resignTitle"
  | "cancel"
  | "agree"
  | "refuse"
  | "watch"
  | "result"
  | "postcard"
  | "drawing"
  | "save"
  | "saveHint"
  | "next"
  | Reason,
  string
>;
type Reason = "version" | "code" | "full" | "replaced" | "removed" | "paused" | "closed" | "refused";

type Seat = { name: string; portrait: string; note: string; here: boolean; waited: boolean };
type Side = { name: string; seats: number[]; marks: string[]; note: string; score: number; won: boolean };
type Result = {
  verdict: string;
  note: string;
  /** Whether the game was played to its end, so that there is something to count. */
  counted: boolean;
  /** Whether the host has a window, which shows the count to the room. */
  window: boolean;
  /** How long a table without one stays open. */
  stays: string;
  /** The label for agreeing to the next game. Empty once this seat has. */
  rematch: string;
  proposed: boolean;
  /** The game that has been proposed, unless that is a plain rematch. */
  offer: object | null;
  switches: { label: string; switch: object; proposed: boolean }[];
};
type Question = { title: string; text: string; claim: number };
type Play = {
  title: string;
  stage: string;
  table: unknown;
  sides: Side[];
  rows: { label: string; points: number[]; pictures: (string | null)[] }[];
  log: string[];
  /** The last few things that have happened, as a screen reader says them, and how many there have been. */
  told: string[];
  told_count: number;
  /** What this seat is to do, if the table waits for it. */
  call: string;
  if_it_ended: number[];
  always_projects: boolean;
  take_back: { request: "takeback" | "withdraw"; moves: string[]; notes: string[] } | null;
  /** Whether this seat's own take-back waits for the others. */
  asking: boolean;
  rated: boolean;
  resigning: string;
  /** Why this seat has nothing more to do in a game that has no result yet, or never will. */
  out: string;
  called_off: boolean;
  question: Question | null;
  result: Result | null;
};
type Page = {
  type: "page";
  match_id: string;
  turn: number;
  heard: number;
  game: string;
  language: string;
  mode: string;
  blurb: string;
  module: string | null;
  art: string[];
  tips: { picture: string; text: string }[];
  seat: number;
  seats: Seat[];
  /** Without teams there is one, which has no title. */
  teams: { title: string; seats: number[] }[];
  /** Says under which name this seat is recorded. */
  called: string;
  status: string;
  notices: string[];
  play: Play | null;
};
type Postcard = { type: "postcard"; match_id: string; png: string | null };
type Queue = { type: "queued"; seats: Record<string, string>; claim: number | null };
type FromHost =
  | Page
  | Postcard
  | Queue
  | { type: "earlier"; page: Page }
  | { type: "farewell"; reason: Reason }
  | { type: "beat" };

/** An element as it should be. */
type Spec = { tag: string; props: Record<string, unknown>; children: (Spec | string)[] };
type Child = Spec | string | number | false | null | undefined | Child[];

/** What a game's script may do. A draft is whatever the player has chosen and not yet sent. */
type Hands<Draft> = {
  seats: Seat[];
  busy: boolean;
  change(draft: Draft): void;
  play(move: object): void;
  /** The host plays these when the seat's turn comes, or at once if it has. None withdraws a plan. */
  plan(moves: object[]): void;
  withdraw(): void;
};
type Drawn = {
  stage: Child;
  tray: Child;
  /** The tray's title. */
  hand: string;
  /** A screen reader says each line when it is new. */
  advice: Child[];
  /** Selectors of where the focus goes when its control has gone, the best first. */
  next?: string[];
};
type GameScript<Table = unknown, Draft = unknown> = {
  /** The draft that still makes sense at this table. */
  follow(table: Table, draft: Draft | undefined): Draft;
  draw(table: Table, draft: Draft, hands: Hands<Draft>): Drawn;
};

type Sheet = "help" | "scores" | "takeBack" | "resign" | "result";
type Link = "new" | "connecting" | "unreachable" | "queued" | "seated" | "lost" | "left" | Reason;
/** All that is shown. */
type State = {
  language: string;
  /** The language that the next page will be in. */
  wishedLanguage: string;
  words: Words;
  otherLanguage: string;
  /** Whether the player came by a public link, and so cannot see the host's window. */
  far: boolean;
  name: string;
  link: Link;
  busy: boolean;
  queue?: Queue;
  page?: Page;
  draft?: unknown;
  sheet?: Sheet;
  projecting?: boolean;
  /** Whether the totals of a finished game may be shown. */
  revealed?: boolean;
  rowsCounted?: number;
  /** The last pages of games before this one that the player has yet to read, oldest first. */
  earlier: Page[];
  postcards: Record<string, Postcard>;
  notice?: string;
  /** Why the table has closed, if its game was called off. */
  calledOff?: string;
};
type Actions = {
  join(name: string): void;
  leave(): void;
  claim(seat: number): void;
  switchLanguage(): void;
  open(sheet: Exclude<Sheet, "result">): void;
  openResult(): void;
  skipCount(): void;
  /** Closes the sheet on top, unless that is a question from the table. */
  close(): void;
  project(on: boolean): void;
  change(draft: unknown): void;
  ask(type: string, details?: object): void;
};
