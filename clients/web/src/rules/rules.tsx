import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Picture } from "../board/picture.tsx";
import { soldierOf } from "../board/pieces.tsx";
import { applyMove, endsOf, type Point, parsePosition, placeOf } from "../board/position.ts";
import { unit } from "../board/surfaces.tsx";
import type { Topic, Variant } from "../net/protocol.ts";
import { findVariant, isOnline, referenceTo, request } from "../net/session.ts";
import { Dialog } from "../shell/dialog.tsx";
import { DeadEnd } from "../shell/notice.tsx";
import { useTitle } from "../shell/router.ts";
import { newGameUrl } from "../variants/address.ts";
import { messageOf, summaryOf, topicText, topicTitle } from "../words/from_server.ts";
import { say } from "../words/say.ts";

/** The corner of the board in which an example is played, just after its move. */
function Diagram({
  variant,
  example,
}: {
  variant: Variant;
  example: NonNullable<Topic["example"]>;
}): VNode {
  const { played } = example;
  const before = parsePosition(example.position);
  const { pieces, fallen } = applyMove(before, played, soldierOf(variant, played.side));
  const { from, to } = endsOf(played.move);
  const centre = (square: string): Point => {
    const { x, y } = placeOf(square, variant.size, false);
    return { x: (x + 0.5) * unit, y: (y + 0.5) * unit };
  };
  const reach = [...before.keys(), to].flatMap((square) => {
    const { x, y } = placeOf(square, variant.size, false);
    return [x + 1, variant.size - y];
  });
  const [start, end] = [centre(from ?? to), centre(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(dx, dy) - 46;
  return (
    <Picture
      variant={variant}
      pieces={new Map([...pieces, ...fallen])}
      lastMove={played.move}
      crop={Math.max(5, ...reach)}
    >
      {from && (
        <path
          class="arrow"
          d={`M0 0H${tip}m-20-20l20 20l-20 20`}
          transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        />
      )}
      {[...fallen.keys()].map(centre).map(({ x, y }) => (
        <path key={`${x} ${y}`} class="cross" d={`M${x - 26} ${y - 26}l52 52m0-52l-52 52`} />
      ))}
    </Picture>
  );
}

function RulesGuide({
  variant,
  heading: Heading,
}: {
  variant: Variant;
  heading: "h2" | "h3";
}): VNode {
  const [topics, setTopics] = useState<Topic[] | string>([]);
  useEffect(() => {
    void request("rules", { variant: referenceTo(variant) }).then((reply) =>
      setTopics((known) =>
        reply.type === "rules" ? reply.topics : known.length > 0 ? known : messageOf(reply),
      ),
    );
  }, [variant.rules, isOnline.value]);

  if (typeof topics === "string") return <p class="fault">{topics}</p>;
  return (
    <div class="guide">
      {topics.map((topic) => (
        <section key={topic.title}>
          {topic.example && <Diagram variant={variant} example={topic.example} />}
          <div>
            <Heading>{topicTitle(topic)}</Heading>
            <p>{topicText(topic)}</p>
          </div>
        </section>
      ))}
    </div>
  );
}

export function RulesDialog({ variant, onClose }: { variant: Variant; onClose(): void }): VNode {
  return (
    <Dialog title={say("web.rules.title", { variant: variant.name })} isWide onClose={onClose}>
      <RulesGuide variant={variant} heading="h3" />
    </Dialog>
  );
}

function KnownRules({ variant }: { variant: Variant }): VNode {
  useTitle(say("web.rules.title", { variant: variant.name }));
  return (
    <article class="rules-page">
      <div class="rules-lead">
        <div>
          <h1>{say("web.rules.title", { variant: variant.name })}</h1>
          <p>{summaryOf(variant)}</p>
          <a class="button primary" href={newGameUrl(variant)}>
            {say("web.rules.start_game")}
          </a>
        </div>
        <Picture variant={variant} pieces={parsePosition(variant.start.position)} hasCoordinates />
      </div>
      <RulesGuide variant={variant} heading="h2" />
    </article>
  );
}

export function RulesPage({ id }: { id: string }): VNode {
  const variant = findVariant(id);
  return variant ? (
    <KnownRules variant={variant} />
  ) : (
    <DeadEnd title={say("web.rules.unknown_title")} text={say("web.rules.unknown")} />
  );
}
