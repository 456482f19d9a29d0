import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type Planning } from "../board/board.tsx";
import type { Motion } from "../board/picture.tsx";
import { endsOf, formatPosition } from "../board/position.ts";
import type { PlayedMove, Setup, Variant } from "../net/protocol.ts";
import { me, welcome } from "../net/session.ts";
import { Confirm } from "../shell/dialog.tsx";
import { useTitle } from "../shell/router.ts";
import { ChatBox } from "./chat.tsx";
import type { Feed, Game } from "./feed.ts";
import { GameTitle } from "./game_title.tsx";
import { MoveList } from "./move_list.tsx";
import { describeMove, describeOffer, headline, standingOffers } from "./narration.ts";
import { type Scene, sceneAfter, sideOf } from "./scene.ts";
import { Seat } from "./seat.tsx";
import { useSounds } from "./sounds.ts";
import { Status } from "./status.tsx";
import { Toolbar } from "./toolbar.tsx";
import { type Review, useReview } from "./use_review.ts";

/** One step in either direction is animated; a jump is not. */
function motionOf(
  moves: PlayedMove[],
  { ply, cameFrom }: Review,
  scene: Scene,
  draggedPly: number,
): Motion | undefined {
  const played = Math.abs(ply - cameFrom) === 1 ? moves[Math.min(ply, cameFrom)] : undefined;
  if (!played) return undefined;
  const { from, to } = endsOf(played.move);
  const key = `${cameFrom}>${ply}`;
  if (ply < cameFrom) return from ? { key, from: to, to: from } : undefined;
  // A dragged piece has made its journey already.
  return { key, from: ply === draggedPly ? to : from, to, fallen: scene.fallen };
}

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
  const review = useReview(moves.length);
  const scene = useMemo(
    () => sceneAfter(variant, game.start, moves.slice(0, review.ply)),
    [variant, moves, review.ply],
  );
  const [isFlipped, setFlipped] = useState(false);
  const [sacrifice, setSacrifice] = useState<string | null>(null);
  const draggedPly = useRef(-1);
  if (!review.isAtLatest) draggedPly.current = -1;
  useEffect(() => {
    // Plies recur after a takeback, and mean something else.
    draggedPly.current = -1;
    setSacrifice(null);
    if (game.epoch > 0) review.goTo(Infinity);
  }, [game.epoch]);
  useSounds(game);
  useTitle(`${game.legal ? "● " : ""}${headline(game, mySide)} · ${variant.name}`);

  const canMove = feed.isCurrent.value && review.isAtLatest && !pending;
  const onMove = (move: string, { wasDragged }: { wasDragged: boolean }): void => {
    const isFatal = game.fatal?.includes(move);
    draggedPly.current = wasDragged && !isFatal ? game.ply + 1 : -1;
    isFatal ? setSacrifice(move) : feed.play(move);
  };

  const isWaitingTurn = game.status === "playing" && (!game.legal || pending !== null);
  const planning: Planning | undefined =
    mySide && isWaitingTurn && feed.isCurrent.value && review.isAtLatest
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
    turn: moves[review.ply]?.side ?? game.turn,
    hand: game.hand && scene.hand,
  };
  const narrated = review.isAtLatest ? game.last : moves[review.ply - 1];
  const situation = review.isAtLatest
    ? `${headline(game, mySide)}. ${game.verdict ?? ""}`
    : `Showing move ${review.ply} of ${moves.length}.`;

  const tidings = [
    feed.news.value,
    ...standingOffers(game).map(([what, side]) => describeOffer(what, side, mySide)),
    feed.premove.value && `Premove ${feed.premove.value} is set.`,
  ];
  const hasChat = welcome.value?.chat && !game.imported && game.status !== "waiting";
  const looks = [
    game.status,
    game.clock && "timed",
    hasChat && "with-chat",
    !feed.isCurrent.value && "adrift",
  ];

  return (
    <div class={`table ${looks.filter(Boolean).join(" ")}`}>
      <GameTitle game={game} variant={variant} watchers={presence?.watchers} />
      {seat(variant.sides[near === 0 ? 1 : 0], "top")}
      <Board
        variant={variant}
        pieces={scene.pieces}
        lastMove={moves[review.ply - 1]?.move}
        motion={motionOf(moves, review, scene, draggedPly.current)}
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
        review={review}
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
        <MoveList history={moves} firstSide={game.start.turn} review={review} />
      )}
      {hasChat && <ChatBox feed={feed} isSeated={mySide !== undefined} />}
      <p class="unseen" role="status">
        {tidings.filter(Boolean).join(" ")}
      </p>
      <p
        class="unseen"
        aria-live="polite"
        aria-atomic="true"
      >{`${narrated ? describeMove(narrated) : ""} ${situation}`}</p>
      {sacrifice && canMove && game.fatal?.includes(sacrifice) && (
        <Confirm
          title="Give up this piece?"
          text={`On ${endsOf(sacrifice).to} it will stand between two enemies, and be lost.`}
          action="Move anyway"
          onConfirm={() => feed.play(sacrifice)}
          onClose={() => setSacrifice(null)}
        />
      )}
    </div>
  );
}
