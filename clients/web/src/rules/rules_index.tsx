import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { urlOf, useTitle } from "../shell/router.ts";
import { gamesAmong, sizesOf } from "../variants/games.ts";
import { Preview } from "../variants/preview.tsx";
import { summaryOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import { PieceLegend, SquareLegend } from "./legend.tsx";
import "./rules_index.css";

/** `sizes` is the same game on each board that it is played on, the smallest first. */
function Game({ variant, sizes }: { variant: Variant; sizes: Variant[] }): VNode {
  const largest = sizes.at(-1)?.size ?? variant.size;
  return (
    <li>
      <a class="card" href={urlOf(`rules/${variant.id}`)}>
        <Preview variant={variant} />
        <div>
          <h3>{variant.name}</h3>{" "}
          <small>
            {largest > variant.size
              ? say("web.rules.sizes", { size: variant.size, largest })
              : say("web.rules.size", { size: variant.size })}
          </small>
          <p>{summaryOf(variant)}</p>
        </div>
      </a>
    </li>
  );
}

function Family({ first, variants }: { first: Variant; variants: Variant[] }): VNode {
  const { family } = first;
  const games = gamesAmong(variants).filter((game) => game.family === family);
  return (
    <section class="family">
      <div>
        <h2>{say("web.rules.family", { family })}</h2>
        <p>{say("web.rules.family_note", { family })}</p>
      </div>
      <div class="legends">
        <PieceLegend variant={first} hasNotes />
        <SquareLegend variant={first} hasNotes />
      </div>
      <ul class="rule-books">
        {games.map((game) => (
          <Game key={game.id} variant={game} sizes={sizesOf(game.id)} />
        ))}
      </ul>
    </section>
  );
}

/** What the games have in common, and the way to each one's guide. */
export function RulesIndex({ variants }: { variants: Variant[] }): VNode {
  useTitle(say("web.rules.index_title"));
  const firsts = variants.filter(
    (variant) => variant === variants.find(({ family }) => family === variant.family),
  );
  return (
    <article class="rules-page">
      <div class="greeting">
        <h1>{say("web.rules.index_title")}</h1>
        <p>{say("web.rules.introduction")}</p>
      </div>
      {firsts.map((first) => (
        <Family key={first.family} first={first} variants={variants} />
      ))}
    </article>
  );
}
