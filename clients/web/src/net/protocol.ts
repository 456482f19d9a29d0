// The messages of docs/protocol.md, as far as this client uses them.

export type BySide<T> = Record<string, T>;
export type Status = "waiting" | "playing" | "over";
export type Player = {
  id: string;
  name: string;
  registered?: boolean;
  rating?: number;
  bot?: boolean;
  /** The level of the server's own opponent. */
  computer?: number;
};
export type Seats = BySide<Player | null>;
export type Setup = { position: string; turn: string; hand?: BySide<number> };
export type PlayedMove = { side: string; move: string; captures: string[] };
export type Result = { winner: string | null; reason: string };
export type PieceKind = { symbol: string; name: string; side: string };
export type Topic = {
  title: string;
  text: string;
  example?: { position: string; played: PlayedMove };
};

/** Either `initial_ms` with `increment_ms`, or `per_move_ms` for correspondence. */
export type TimeControl = { initial_ms?: number; increment_ms?: number; per_move_ms?: number };
export type Clock = TimeControl & {
  remaining_ms: BySide<number>;
  running: string | null;
  abort_ms?: number;
};
export type Proposal = "draw" | "takeback" | "rematch";
export type Series = { number: number; score: BySide<number> };
export type RatingPoint = { at_ms: number; rating: number };

export interface Standing {
  player: Player;
  variant: string;
  rating: number;
  provisional: boolean;
  games: number;
  history?: RatingPoint[];
}

export interface Variant {
  id: string;
  name: string;
  family: string;
  size: number;
  sides: [string, string];
  pieces: PieceKind[];
  special: { corners: string[]; throne: string[] };
  start: Setup;
  summary: string;
  rules: string;
}

export interface GameCard {
  game: string;
  variant: string;
  status: Status;
  private: boolean;
  players: Seats;
  created_ms: number;
  result: Result | null;
  clock?: TimeControl;
  rated?: boolean;
  invited?: Player;
  custom?: Variant;
  board?: { position: string; turn: string; ply: number; last: PlayedMove | null };
}

export interface Welcome {
  type: "welcome";
  player: Player;
  token: string;
  variants: Variant[];
  games: string[];
  loopback: boolean;
  chat: boolean;
}

export interface State {
  type: "state";
  game: string;
  seq: number;
  variant: string;
  status: Status;
  ply: number;
  epoch: number;
  turn: string;
  position: string;
  hand?: BySide<number>;
  last: PlayedMove | null;
  players: Seats;
  result: Result | null;
  verdict?: string;
  clock: Clock | null;
  offers?: Partial<Record<Proposal, string>>;
  rated?: boolean;
  rating_change?: BySide<number>;
  invited?: Player;
  series?: Series;
  rematch?: string;
  private?: boolean;
  imported?: boolean;
  custom?: Variant;
  start?: Setup;
  history?: PlayedMove[];
  legal?: string[];
  fatal?: string[];
}

export type Presence = {
  type: "presence";
  game: string;
  online: BySide<boolean>;
  spectators: number;
  gone?: string;
};

export interface Chat {
  type: "chat";
  game: string;
  line: number;
  from: Player;
  text: string;
  channel: "players" | "spectators";
  recent?: boolean;
}

export interface Profile {
  type: "profile";
  player: Player;
  created_ms: number;
  ratings: Standing[];
  games: GameCard[];
  next: string | null;
}

export type Account = { type: "account"; player: Player; token?: string };
export type Challenge = { type: "challenge"; card: GameCard };
export type Records = { type: "records"; text: string; next: string | null };
export type Leaderboard = { type: "leaderboard"; standings: Standing[] };

export interface Lobby {
  type: "lobby";
  totals: { open: number; live: number; online: number };
  open: GameCard[];
  live: GameCard[];
}

export interface Analysis {
  type: "analysis";
  history: PlayedMove[];
  turn: string;
  legal: string[];
  fatal?: string[];
  result: Result | null;
  verdict?: string;
  search?: number;
}

/** From the view of the first of the variant's sides. */
export type Assessment = { score: number; chances: number; win_in?: number };

export interface Evaluation {
  type: "evaluation";
  search: number;
  assessment: Assessment;
  depth: number;
  line: PlayedMove[];
  done: boolean;
}

export interface TurningPoint {
  /** The number of moves before it. */
  ply: number;
  side: string;
  move: string;
  better: string;
  kind: "mistake" | "blunder";
}

export interface Review {
  type: "review";
  game: string;
  positions: number;
  assessments: Assessment[];
  turning_points: TurningPoint[];
  done: boolean;
}

export type ImportedGame = { line: number; game: string; variant: string; moves: number };
export type ImportFault = { line: number; message: string; candidates?: string[] };
export type ImportReport = { games: ImportedGame[]; faults: ImportFault[] };

export type Refusal = { type: "error"; code: string; message: string };
export type Joined = { type: "joined"; game: string; side: string | null };
type Ok = { type: "ok" };

/** For each request: its fields, and its reply. */
export interface Exchanges {
  hello: [{ protocol: 1; name?: string; token?: string }, Welcome];
  rename: [{ name: string }, Ok];
  create: [
    {
      variant: string;
      side?: string;
      private: boolean;
      setup?: Setup;
      key: string;
      clock?: TimeControl;
      rated?: boolean;
      opponent?: string;
      computer?: number;
    },
    Joined,
  ];
  join: [{ game: string }, Joined];
  watch: [{ game: string }, Joined];
  leave: [{ game: string }, Ok];
  move: [{ game: string; ply: number; epoch: number; move: string }, Ok];
  resign: [{ game: string }, Ok];
  seek: [{ variant: string; clock?: TimeControl; rated?: boolean }, Joined];
  offer: [{ game: string; what: Proposal }, Ok];
  accept: [{ game: string; what: Proposal }, Ok];
  decline: [{ game: string; what: Proposal | "challenge" }, Ok];
  claim: [{ game: string; what: "win" | "draw" }, Ok];
  chat: [{ game: string; text: string }, Ok];
  register: [{ name: string; password: string }, Account];
  sign_in: [{ name: string; password: string }, Account];
  sign_out: [object, Ok];
  change_password: [{ password: string; new_password: string }, Ok];
  delete_account: [{ password: string }, Ok];
  profile: [{ player: string; before?: string }, Profile];
  records: [{ player: string; before?: string }, Records];
  leaderboard: [{ variant: string }, Leaderboard];
  tv: [object, { type: "tv"; game: string | null }];
  lobby: [{ subscribe: boolean }, Lobby];
  games: [object, { type: "games"; games: GameCard[] }];
  rules: [{ variant: string }, { type: "rules"; topics: Topic[]; description: Variant }];
  analyse: [{ variant: string; setup?: Setup; moves: string[]; evaluate: boolean }, Analysis];
  review: [{ game: string }, Ok];
  ping: [object, { type: "pong" }];
}

export type Fields<Type extends keyof Exchanges> = Exchanges[Type][0];
export type Reply<Type extends keyof Exchanges> = Exchanges[Type][1] | Refusal;
export type ServerEvent =
  State | Presence | Lobby | Chat | Challenge | Joined | Evaluation | Review;
