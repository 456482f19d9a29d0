import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { CopyLink } from "../shell/copy_link.tsx";
import { urlOf } from "../shell/router.ts";
import { newGameUrl } from "../variants/address.ts";
import type { Feed, Game } from "./feed.ts";
import { Invite } from "./invite.tsx";
import { headline, isPlacing } from "./narration.ts";
import { piecesLeft, type Scene } from "./scene.ts";
import type { Review } from "./use_review.ts";

interface StatusProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  mySide: string | undefined;
  scene: Scene;
  review: Review;
}

function advice({ feed, game, variant, mySide, scene }: StatusProps): string {
  if (feed.pending.value && !feed.isCurrent.value)
    return "Your move will be sent when the connection is back.";
  if (!feed.isCurrent.value) return "The game will carry on when the connection is back.";
  if (!mySide) return "Both seats are taken, so you are watching.";
  if (!game.hand) return game.ply < 2 ? variant.summary : `You play the ${mySide}.`;
  if (piecesLeft(variant, scene, mySide) === 1)
    return "One piece cannot capture, so you cannot win. You may play on or resign.";
  if (isPlacing(game)) return "Placing: take turns to put a piece on an empty square.";
  if (game.last?.side === game.turn) return "Every piece is placed. The last to place moves first.";
  return "Moving: flank an enemy piece on two opposite sides.";
}

function Details(props: StatusProps): VNode {
  const { feed, game, variant, mySide, review } = props;
  if (game.result) {
    return (
      <>
        <p>{game.verdict}</p>
        {game.imported && <CopyLink link={urlOf(`game/${game.game}`)} label="Link to this game" />}
        <div class="buttons">
          <a class={game.imported ? "button" : "button primary"} href={newGameUrl(variant)}>
            New game
          </a>
          {game.ply > 0 && (
            <button type="button" class="button" onClick={() => review.goTo(0)}>
              Replay
            </button>
          )}
        </div>
      </>
    );
  }
  if (!review.isAtLatest) {
    return (
      <button type="button" class="button" onClick={() => review.goTo(Infinity)}>
        Back to the latest move
      </button>
    );
  }
  if (game.status === "playing") return <p>{advice(props)}</p>;
  if (mySide) return <Invite id={game.game} isPrivate={game.private ?? false} />;
  return (
    <>
      <button type="button" class="button primary join" onClick={() => feed.ask("join")}>
        Join
      </button>
      <p>
        You would play {variant.sides.find((side) => !game.players[side])}. {variant.summary}
      </p>
    </>
  );
}

/** What is happening, and the one thing to do about it. */
export function Status(props: StatusProps): VNode {
  const { feed, game, mySide } = props;
  return (
    <section class={`card status${game.legal ? " calls" : ""}`} aria-label="Status">
      <h2>{headline(game, mySide)}</h2>
      <Details {...props} />
      <p class="fault" role="alert">
        {feed.refusal.value?.message}
      </p>
    </section>
  );
}
