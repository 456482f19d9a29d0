import type { VNode } from "preact";
import { gameAnalysisUrl } from "../analysis/address.ts";
import { FirstMoveCountdown } from "../clock/clock.tsx";
import type { Stepping } from "../moves/use_stepping.ts";
import type { Player, Variant } from "../net/protocol.ts";
import { me } from "../net/session.ts";
import { CopyLink } from "../shell/copy_link.tsx";
import { Icon } from "../shell/icons.tsx";
import { PlayerName } from "../shell/player_name.tsx";
import { urlOf } from "../shell/router.ts";
import { newGameUrl } from "../variants/address.ts";
import { messageOf, summaryOf, verdictOf } from "../words/from_server.ts";
import { say, sentences } from "../words/say.ts";
import type { Feed, Game } from "./feed.ts";
import { Invite } from "./invite.tsx";
import { headline, isPlacing } from "./narration.ts";
import { Offers } from "./offers.tsx";
import { piecesLeft, type Scene } from "./scene.ts";
import { SeriesScore } from "./series.tsx";

interface StatusProps {
  feed: Feed;
  game: Game;
  variant: Variant;
  mySide: string | undefined;
  scene: Scene;
  stepping: Stepping;
}

function advice({ feed, game, variant, mySide, scene }: StatusProps): string {
  if (feed.pending.value && !feed.isCurrent.value) return say("web.game.move_held");
  if (!feed.isCurrent.value) return say("web.game.offline");
  if (!mySide) return say("web.game.seats_taken");
  if (!game.hand)
    return game.ply < 2 ? summaryOf(variant) : say("web.game.your_side", { side: mySide });
  if (piecesLeft(variant, scene, mySide) === 1) return say("web.game.lone_piece");
  if (isPlacing(game)) return say("web.game.placing_advice");
  if (game.last?.side === game.turn) return say("web.game.all_placed");
  return say("web.game.moving_advice");
}

function Ending({ feed, game, variant, mySide, stepping }: StatusProps): VNode {
  const hadOpponent = variant.sides.every((side) => game.players[side]);
  const canOffer = mySide && hadOpponent && !game.rematch && !game.offers?.rematch;
  const isLeading = !game.imported && !game.rematch && !(mySide && hadOpponent);
  return (
    <>
      <p>{verdictOf(game)}</p>
      {game.imported && <CopyLink link={urlOf(`game/${game.game}`)} label={say("web.game.link")} />}
      {canOffer && (
        <button
          type="button"
          class="button primary"
          onClick={() => feed.ask("offer", { what: "rematch" })}
        >
          {say("web.game.rematch")}
        </button>
      )}
      {game.rematch && (
        <a class="button primary" href={urlOf(`game/${game.rematch}`)}>
          {say("web.game.go_to_rematch")}
        </a>
      )}
      <div class="buttons">
        <a class={isLeading ? "button primary" : "button"} href={newGameUrl(variant)}>
          {say("web.game.new_game")}
        </a>
        {game.ply > 0 && (
          <button type="button" class="button" onClick={() => stepping.goTo(0)}>
            {say("web.game.replay")}
          </button>
        )}
      </div>
      {game.ply > 0 && (
        <div class="buttons">
          <a class="button" href={gameAnalysisUrl(game.game, { ply: stepping.ply })}>
            <Icon name="lens" />
            {say("web.game.analyse")}
          </a>
          <a
            class="button"
            href={gameAnalysisUrl(game.game, { ply: stepping.ply, isReviewing: true })}
          >
            <Icon name="graph" />
            {say("web.review.start")}
          </a>
        </div>
      )}
    </>
  );
}

function OpenSeat({ feed, game, variant }: StatusProps): VNode {
  const openSide = variant.sides.find((side) => !game.players[side]) ?? "";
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
          {say("web.game.join")}
        </button>
        {game.invited && (
          <button
            type="button"
            class="button"
            onClick={() => feed.ask("decline", { what: "challenge" })}
          >
            {say("web.game.decline")}
          </button>
        )}
      </div>
      <p>{sentences(say("web.game.open_side", { side: openSide }), summaryOf(variant))}</p>
    </>
  );
}

function Reserved({ invited, isMine }: { invited: Player; isMine: boolean }): VNode {
  return (
    <>
      <PlayerName player={invited} />
      <p>{isMine ? say("web.game.challenge_stands") : say("web.game.reserved_for_another")}</p>
    </>
  );
}

function Premove({ feed, move }: { feed: Feed; move: string }): VNode {
  return (
    <div class="offer">
      <p>{say("web.game.premove", { move })}</p>
      <button
        type="button"
        class="button"
        aria-label={say("web.game.cancel_premove")}
        onClick={() => {
          feed.premove.value = null;
        }}
      >
        {say("web.shell.cancel")}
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
        {say("web.game.back_to_latest")}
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
    <section class={`card status${game.legal ? " calls" : ""}`} aria-label={say("web.game.status")}>
      <h2>{headline(game, mySide)}</h2>
      <Offers feed={feed} game={game} mySide={mySide} />
      {abortMs !== undefined && <FirstMoveCountdown game={game} ms={abortMs} />}
      <Details {...props} />
      {game.series && <SeriesScore series={game.series} players={game.players} />}
      <p class="fault" role="alert">
        {feed.refusal.value && messageOf(feed.refusal.value)}
      </p>
    </section>
  );
}
