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
  | "takeBackAdvice"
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
type Side = { name: string; seats: number[]; marks: string[]; score: number; won: boolean };
type Result = {
  verdict: string;
  note: string;
  counted: boolean;
  stays: boolean;
  rematch: string;
  proposed: boolean;
  switches: { label: string; switch: object }[];
};
type Play = {
  title: string;
  stage: string;
  table: unknown;
  sides: Side[];
  rows: { label: string; points: number[]; pictures: (string | null)[] }[];
  can_take_back: boolean;
  rated: boolean;
  resigning: string;
  /** Why this seat has nothing more to do in a game that has no result yet, or never will. */
  out: string;
  called_off: boolean;
  question: { title: string; text: string; claim: number } | null;
  result: Result | null;
};
type Page = {
  type: "page";
  match_id: string;
  turn: number;
  heard: number;
  game: string;
  mode: string;
  module: string | null;
  art: string[];
  tips: { picture: string; text: string }[];
  seat: number;
  seats: Seat[];
  status: string;
  notices: string[];
  play: Play | null;
};
type Postcard = { type: "postcard"; match_id: string; png: string | null };
type FromHost = Page | Postcard | { type: "farewell"; reason: Reason } | { type: "queued" | "beat" };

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
type GameScript<Table = unknown, Draft = unknown> = {
  /** The draft that still makes sense at this table. */
  follow(table: Table, draft: Draft | undefined): Draft;
  /** A move that was planned for now. */
  due?(table: Table, draft: Draft): object | undefined;
  draw(table: Table, draft: Draft, hands: Hands<Draft>): { stage: Child; tray: Child };
};

type Sheet = "help" | "scores" | "takeBack" | "resign" | "result";
type Link = "new" | "connecting" | "unreachable" | "queued" | "seated" | "lost" | Reason;
/** All that is shown. */
type State = {
  words: Words;
  otherLanguage: string;
  name: string;
  link: Link;
  busy: boolean;
  page?: Page;
  script?: GameScript;
  draft?: unknown;
  sheet?: Sheet;
  revealed?: boolean;
  postcard?: Postcard;
  notice?: string;
  /** Why the table has closed, if its game was called off. */
  calledOff?: string;
};
type Actions = {
  join(name: string): void;
  leave(): void;
  switchLanguage(): void;
  open(sheet?: Sheet): void;
  change(draft: unknown): void;
  ask(type: string, details?: object): void;
};
