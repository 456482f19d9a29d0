import type { VNode } from "preact";
import { analysisUrl, gameAnalysisUrl } from "../analysis/address.ts";
import { PieceIcon, soldierOf } from "../board/pieces.tsx";
import type { SampleGame, Variant } from "../net/protocol.ts";
import { referenceTo } from "../net/session.ts";
import { sideName } from "../variants/names.ts";
import { say } from "../words/say.ts";

/** A server refuses an address with many more. */
const mostLinkedMoves = 600;

function urlOfSample({ game, ply, moves = [], setup }: SampleGame, variant: Variant): string {
  if (game) return gameAnalysisUrl(game, { ply });
  const line = { ply: 0, moves: moves.slice(0, mostLinkedMoves), at: ply };
  return analysisUrl({ variant: referenceTo(variant), ...setup }, [line]);
}

function Players({ sample, variant }: { sample: SampleGame; variant: Variant }): VNode {
  const { players, moves = [] } = sample;
  if (!variant.sides.some((side) => players[side]))
    return <span>{say("web.explorer.nameless", { moves: moves.length })}</span>;
  return (
    <span class="explorer-players">
      {variant.sides.map((side) => (
        <span key={side}>
          <PieceIcon symbol={soldierOf(variant, side)} />
          <span class="unseen">{sideName(side)} </span>
          <bdi>{players[side] || "?"}</bdi>{" "}
        </span>
      ))}
    </span>
  );
}

interface SamplesProps {
  samples: SampleGame[];
  variant: Variant;
  /** The name that a row's move goes by. */
  shownAs(move: string): string;
}

/** Each opens on an analysis board of its own, as it was played, at this position. */
export function Samples({ samples, variant, shownAs }: SamplesProps): VNode {
  return (
    <>
      <h2 class="explorer-head">{say("web.explorer.samples")}</h2>
      <ul class="explorer-samples">
        {samples.map((sample, index) => (
          <li key={index}>
            <a href={urlOfSample(sample, variant)}>
              <b>{sample.move && shownAs(sample.move)} </b>
              <Players sample={sample} variant={variant} />
              <small>
                {" "}
                {sample.result
                  ? say("web.home.result", { winner: sample.result.winner ?? "nobody" })
                  : say("web.explorer.no_result")}{" "}
                <bdi>{sample.date}</bdi>
              </small>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
