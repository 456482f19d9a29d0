import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type Planning } from "../board/board.tsx";
import { endsOf, formatPosition } from "../board/position.ts";
import { ChatBox } from "../chat/chat.tsx";
import { MoveList } from "../moves/move_list.tsx";
import { useStepping } from "../moves/use_stepping.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { me, welcome } from "../net/session.ts";
import { Confirm } from "../shell/dialog.tsx";
import { useTitle } from "../shell/router.ts";
import { verdictOf } from "../words/from_server.ts";
import { say, sentences } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import { GameTitle } from "./game_title.tsx";
import { motionOf } from "./motion.ts";
import { describeMove, describeOffer, hasComputer, headline, standingOffers } from "./narration.ts";
import { sceneAfter, sideOf } from "./scene.ts";
import { Seat } from "./seat.tsx";
import { useSounds } from "./sounds.ts";
import { Status } from "./status.tsx";
import { Toolbar } from "./toolbar.tsx";

export function Table({
  feed,
  game,
  variant,
}: {
  feed: Feed;
  game: Game;
  variant: Variant;
}): VNode {
  const mySide = variant.sides.find((side) => game.players[side]?.id === me.value?.id);
  const pending = feed.pending.value;
  // Our own move shows at once. What it captures is for the server to say.
  const moves = useMemo(
    () =>
      pending?.ply === game.ply
        ? [...game.history, { side: game.turn, move: pending.move, captures: [] }]
        : game.history,
    [game, pending],
  );
  const stepping = useStepping(moves.length);
  const scene = useMemo(
    () => sceneAfter(variant, game.start, moves.slice(0, stepping.ply)),
    [variant, moves, stepping.ply],
  );
  const [isFlipped, setFlipped] = useState(false);
  const [sacrifice, setSacrifice] = useState<string | null>(null);
  const draggedPly = useRef(-1);
  if (!stepping.isAtLatest) draggedPly.current = -1;
  useEffect(() => {
    // Plies recur after a takeback, and mean something else.
    draggedPly.current = -1;
    setSacrifice(null);
    if (game.epoch > 0) stepping.goTo(Infinity);
  }, [game.epoch]);
  useSounds(game);
  useTitle(
    say(game.legal ? "web.game.page_title_your_turn" : "web.game.page_title", {
      headline: headline(game, mySide),
      variant: variant.name,
    }),
  );

  const canMove = feed.isCurrent.value && stepping.isAtLatest && !pending;
  const onMove = (move: string, { wasDragged }: { wasDragged: boolean }): void => {
    const isFatal = game.fatal?.includes(move);
    draggedPly.current = wasDragged && !isFatal ? game.ply + 1 : -1;
    isFatal ? setSacrifice(move) : feed.play(move);
  };

  const isWaitingTurn = game.status === "playing" && (!game.legal || pending !== null);
  const planning: Planning | undefined =
    mySide && isWaitingTurn && feed.isCurrent.value && stepping.isAtLatest
      ? {
          isOwn: (symbol) => sideOf(variant, symbol) === mySide,
          isPlacing: (scene.hand[mySide] ?? 0) > 0,
          premove: feed.premove.value,
          onPremove: (move) => {
            feed.premove.value = move;
          },
        }
      : undefined;

  const presence = feed.isCurrent.value ? feed.presence.value : null;
  const near = (mySide === variant.sides[1]) === isFlipped ? 0 : 1;
  const seat = (side: string, place: "top" | "bottom"): VNode => (
    <Seat
      game={game}
      variant={variant}
      scene={scene}
      side={side}
      isOnline={presence?.online[side]}
      place={place}
    />
  );
  const shown: Setup = {
    position: formatPosition(scene.pieces, variant.size),
    turn: moves[stepping.ply]?.side ?? game.turn,
    hand: game.hand && scene.hand,
  };
  const narrated = stepping.isAtLatest ? game.last : moves[stepping.ply - 1];
  const situation = stepping.isAtLatest
    ? say("web.game.spoken_status", {
        headline: headline(game, mySide),
        verdict: verdictOf(game) ?? "",
      })
    : say("web.game.showing_move", { move: stepping.ply, moves: moves.length });

  const news = sentences(
    feed.news.value,
    ...standingOffers(game).map(([what, side]) => describeOffer(what, side, mySide)),
    feed.premove.value && say("web.game.premove_set", { move: feed.premove.value }),
  );
  const hasChat =
    welcome.value?.chat && !game.imported && !hasComputer(game) && game.status !== "waiting";
  const looks = [
    game.status,
    game.clock && "timed",
    hasChat && "with-chat",
    !feed.isCurrent.value && "adrift",
  ];

  return (
    <div class={`table ${looks.filter(Boolean).join(" ")}`}>
      <GameTitle
        game={game}
        variant={variant}
        spectators={presence?.spectators}
        isSeated={mySide !== undefined}
      />
      {seat(variant.sides[near === 0 ? 1 : 0], "top")}
      <Board
        variant={variant}
        pieces={scene.pieces}
        lastMove={moves[stepping.ply - 1]?.move}
        motion={motionOf(moves, stepping, scene, draggedPly.current)}
        isFlipped={isFlipped}
        legal={(canMove && game.legal) || []}
        fatal={(canMove && game.fatal) || []}
        onMove={onMove}
        planning={planning}
      />
      {seat(variant.sides[near], "bottom")}
      <Status
        feed={feed}
        game={game}
        variant={variant}
        mySide={mySide}
        scene={scene}
        stepping={stepping}
      />
      <Toolbar
        feed={feed}
        game={game}
        variant={variant}
        shown={shown}
        mySide={mySide}
        onFlip={() => setFlipped(!isFlipped)}
      />
      {game.status !== "waiting" && (
        <MoveList history={moves} firstSide={game.start.turn} stepping={stepping} />
      )}
      {hasChat && <ChatBox feed={feed} isSeated={mySide !== undefined} />}
      <p class="unseen" role="status">
        {news}
      </p>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {sentences(narrated && describeMove(narrated), situation)}
      </p>
      {sacrifice && canMove && game.fatal?.includes(sacrifice) && (
        <Confirm
          title={say("web.game.sacrifice_title")}
          text={say("web.game.sacrifice_warning", { square: endsOf(sacrifice).to })}
          action={say("web.game.sacrifice")}
          onConfirm={() => feed.play(sacrifice)}
          onClose={() => setSacrifice(null)}
        />
      )}
    </div>
  );
}
