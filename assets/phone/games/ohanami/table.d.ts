// What ohanami/phone.py sends, and what the page keeps of a turn.

export type Card = { number: number; colour: string; suit: string; art: string; name: string };
/** A move as a part of a plan. */
export type Planned = { written: object; text: string; spoken: string };
export type Fit = Planned & {
  above: boolean;
  label: string;
  beside: Record<number, string>;
  after: number[];
};
export type OwnCard = Card & {
  places: (Fit | null)[];
  fitting: string;
  planned: string;
  advice: string;
  discard: string;
  discarding: Planned;
};
/** Lowest first. */
export type Garden = { cards: Card[]; title: string; label: string };
/** A garden, or null for the discard box. */
export type Row = number | null;
export type Rows = Record<number, Row>;
export type Count = { suit: string; count: number; label: string };
export type Rival = {
  seat: number;
  /** All of it in words. */
  label: string;
  gardens: Garden[];
  counts: Count[];
  revealed: (Card & { placed: boolean; discarded: boolean; text: string })[];
};
export type Table = {
  turn: number;
  /** It falls when a move is taken back. */
  step: number;
  picking: boolean;
  cards: OwnCard[];
  picked: number[] | null;
  /** The plan that the host has. */
  plan: Rows | null;
  gardens: Garden[];
  counts: Count[];
  colours: { colour: string; worth: string; when: string; scored: boolean; tip: string }[];
  blossom: { cards: string; points: number; label: string; reached: boolean }[];
  others: Rival[];
  picks: { cards: number[]; move: object }[];
  /** There are none unless it is this seat's turn to place. */
  places: { move: object }[];
  words: Record<
    | "hand"
    | "gardens"
    | "rivals"
    | "discard"
    | "passing"
    | "pickMore"
    | "planned"
    | "ready"
    | "scored"
    | "confirmPick"
    | "confirmPlan"
    | "confirm"
    | "again"
    | "new"
    | "notes"
    | "blossom"
    | "dots"
    | "kept"
    | "held"
    | "skipping"
    | "keys",
    string
  >;
};
export type Draft = {
  turn: number;
  step: number;
  /** Oldest first. */
  chosen: number[];
  rows: Rows;
  /** The host's plan as it was last seen. */
  seen?: string;
  /** The card that a tap on a garden would plan. */
  held?: number;
  /** The card under the mouse. */
  over?: number;
  /** Whether it was the seat's turn to place. */
  called?: boolean;
  /** Whether the notes on scoring cover the gardens. */
  notes?: boolean;
};
/** All that a part of the table is drawn from. */
export type Now = { table: Table; draft: Draft; hands: Hands<Draft> };
