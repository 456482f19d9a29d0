import type { VNode } from "preact";
import { gameAnalysisUrl } from "../analysis/address.ts";
import type { Player, Variant } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { CopyLink } from "../shell/copy_link.tsx";
import { Icon } from "../shell/icons.tsx";
import { PlayerName } from "../shell/player_name.tsx";
import { urlOf } from "../shell/router.ts";
import { newGameUrl } from "../variants/address.ts";
import { FirstMoveCountdown } from "./clock.tsx";
import type { Feed, Game } from "./feed.ts";
import { Invite } from "./invite.tsx";
import { headline, isPlacing } from "./narration.ts";
import { Offers } from "./offers.tsx";
import { piecesLeft, type Scene } from "./scene.ts";
import { SeriesScore } from "./series.tsx";
import type { Stepping } from "./use_stepping.ts";

interface StatusProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  mySide: string | undefined;
  scene: Scene;
  stepping: Stepping;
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

function Ending({ feed, game, variant, mySide, stepping }: StatusProps): VNode {
  const hadOpponent = variant.sides.every((side) => game.players[side]);
  const canOffer = mySide && hadOpponent && !game.rematch && !game.offers?.rematch;
  const isLeading = !game.imported && !game.rematch && !(mySide && hadOpponent);
  return (
    <>
      <p>{game.verdict}</p>
      {game.imported && <CopyLink link={urlOf(`game/${game.game}`)} label="Link to this game" />}
      {canOffer && (
        <button
          type="button"
          class="button primary"
          onClick={() => feed.ask("offer", { what: "rematch" })}
        >
          Rematch
        </button>
      )}
      {game.rematch && (
        <a class="button primary" href={urlOf(`game/${game.rematch}`)}>
          Go to the rematch
        </a>
      )}
      <div class="buttons">
        <a class={isLeading ? "button primary" : "button"} href={newGameUrl(variant)}>
          New game
        </a>
        {game.ply > 0 && (
          <button type="button" class="button" onClick={() => stepping.goTo(0)}>
            Replay
          </button>
        )}
      </div>
      {game.ply > 0 && (
        <div class="buttons">
          <a class="button" href={gameAnalysisUrl(game.game, { ply: stepping.ply })}>
            <Icon name="lens" />
            Analyse
          </a>
          <a
            class="button"
            href={gameAnalysisUrl(game.game, { ply: stepping.ply, isReviewing: true })}
          >
            <Icon name="graph" />
            Review
          </a>
        </div>
      )}
    </>
  );
}

function OpenSeat({ feed, game, variant }: StatusProps): VNode {
  const join = (event: MouseEvent): void => {
    void feed.ask("join", {});
    // The button is about to vanish, and a keyboard's focus must not go with it.
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) document.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus();
  };
  return (
    <>
      <div class="buttons">
        <button type="button" class="button primary join" onClick={join}>
          Join
        </button>
        {game.invited && (
          <button
            type="button"
            class="button"
            onClick={() => feed.ask("decline", { what: "challenge" })}
          >
            Decline
          </button>
        )}
      </div>
      <p>
        You would play {variant.sides.find((side) => !game.players[side])}. {variant.summary}
      </p>
    </>
  );
}

function Reserved({ invited, isMine }: { invited: Player; isMine: boolean }): VNode {
  return (
    <>
      <PlayerName player={invited} />
      <p>
        {isMine
          ? "The game starts when they accept. You may leave this page: the challenge stands."
          : "Only this player may take the seat. Stay to watch."}
      </p>
    </>
  );
}

function Premove({ feed, move }: { feed: Feed; move: string }): VNode {
  return (
    <div class="offer">
      <p>Premove: {move}</p>
      <button
        type="button"
        class="button"
        aria-label="Cancel the premove"
        onClick={() => {
          feed.premove.value = null;
        }}
      >
        Cancel
      </button>
    </div>
  );
}

function Details(props: StatusProps): VNode {
  const { feed, game, mySide, stepping } = props;
  if (game.result) return <Ending {...props} />;
  if (!stepping.isAtLatest) {
    return (
      <button type="button" class="button" onClick={() => stepping.goTo(Infinity)}>
        Back to the latest move
      </button>
    );
  }
  if (feed.premove.value) return <Premove feed={feed} move={feed.premove.value} />;
  if (game.status === "playing") return <p>{advice(props)}</p>;
  if (game.invited && game.invited.id !== me.value?.id)
    return <Reserved invited={game.invited} isMine={mySide !== undefined} />;
  if (mySide) return <Invite id={game.game} isPrivate={game.private ?? false} />;
  return <OpenSeat {...props} />;
}

/** What is happening, and the one thing to do about it. */
export function Status(props: StatusProps): VNode {
  const { feed, game, mySide } = props;
  const abortMs = game.clock?.abort_ms;
  return (
    <section class={`card status${game.legal ? " calls" : ""}`} aria-label="Status">
      <h2>{headline(game, mySide)}</h2>
      <Offers feed={feed} game={game} mySide={mySide} />
      {abortMs !== undefined && <FirstMoveCountdown game={game} ms={abortMs} />}
      <Details {...props} />
      {game.series && <SeriesScore series={game.series} players={game.players} />}
      <p class="fault" role="alert">
        {feed.refusal.value?.message}
      </p>
    </section>
  );
}
