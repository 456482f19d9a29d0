// The messages of docs/protocol.md, as far as this client uses them.

export type BySide<T> = Record<string, T>;
export type Status = "waiting" | "playing" | "over";
export type Player = { id: string; name: string };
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
  custom?: Variant;
  board?: { position: string; turn: string; ply: number; last: PlayedMove | null };
}

export interface Welcome {
  type: "welcome";
  player: Player;
  token: string;
  variants: Variant[];
  loopback: boolean;
}

export interface State {
  type: "state";
  game: string;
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
  watchers: number;
};

export interface Lobby {
  type: "lobby";
  totals: { open: number; live: number; online: number };
  open: GameCard[];
  live: GameCard[];
}

export type ImportedGame = { line: number; game: string; variant: string; moves: number };
export type ImportFault = { line: number; message: string; candidates?: string[] };
export type ImportReport = { games: ImportedGame[]; faults: ImportFault[] };

export type Refusal = { type: "error"; code: string; message: string };
type Joined = { type: "joined"; game: string; side: string | null };
type Ok = { type: "ok" };

/** For each request: its fields, and its reply. */
export interface Exchanges {
  hello: [{ protocol: 1; name?: string; token?: string }, Welcome];
  rename: [{ name: string }, Ok];
  create: [
    { variant: string; side?: string; private: boolean; setup?: Setup; key: string },
    Joined,
  ];
  join: [{ game: string }, Joined];
  watch: [{ game: string }, Joined];
  leave: [{ game: string }, Ok];
  move: [{ game: string; ply: number; epoch: number; move: string }, Ok];
  resign: [{ game: string }, Ok];
  lobby: [{ subscribe: boolean }, Lobby];
  games: [object, { type: "games"; games: GameCard[] }];
  rules: [{ variant: string }, { type: "rules"; topics: Topic[]; description: Variant }];
  ping: [object, { type: "pong" }];
}

export type Fields<Type extends keyof Exchanges> = Exchanges[Type][0];
export type Reply<Type extends keyof Exchanges> = Exchanges[Type][1] | Refusal;
export type ServerEvent = State | Presence | Lobby;
