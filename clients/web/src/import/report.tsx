import type { VNode } from "preact";
import type { ImportReport } from "../net/protocol.ts";
import { findVariant } from "../net/session.ts";
import { urlOf } from "../shell/router.ts";
import { counted } from "../shell/words.ts";

const nameOf = (id: string): string => findVariant(id)?.name ?? "Custom rules";

interface ReportProps {
  report: ImportReport;
  onRetry(variant: string): void;
}

export function Report({ report: { games, faults }, onRetry }: ReportProps): VNode {
  return (
    <>
      {faults.length > 0 && (
        <section>
          <h2>Not imported</h2>
          <ul class="card faults">
            {faults.map(({ line, message, candidates = [] }) => (
              <li key={`${line} ${message}`}>
                <p>
                  {line > 0 && <b>Line {line}: </b>}
                  {message}
                </p>
                {candidates.map((id) => (
                  <button key={id} type="button" class="button" onClick={() => onRetry(id)}>
                    {nameOf(id)}
                  </button>
                ))}
              </li>
            ))}
          </ul>
        </section>
      )}
      {games.length > 0 && (
        <section>
          <h2>{counted(games.length, "game")} imported</h2>
          <ul class="card invitations">
            {games.map(({ line, game, variant, moves }) => (
              <li key={line}>
                <a href={urlOf(`game/${game}`)}>
                  <small>Line {line}</small>
                  <span>
                    <bdi>{nameOf(variant)}</bdi>
                    <small>{counted(moves, "move")}</small>
                  </span>
                  <span class="button">Replay</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
