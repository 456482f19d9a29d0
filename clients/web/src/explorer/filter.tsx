import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { me } from "../net/identity.ts";
import type { Variant } from "../net/protocol.ts";
import { sideOptions } from "../variants/names.ts";
import { say } from "../words/say.ts";

const sources = ["all", "server", "archives", "mine", "player"];

/** It outlasts the panel, and the page. */
const chosen = signal({ source: "all", player: "", side: "" });

const isOfOnePlayer = (source: string): boolean => source === "mine" || source === "player";

/** Null while it lacks a player. */
export function filterQuery({ sides }: Variant): Record<string, string> | null {
  const { source, side } = chosen.value;
  if (!isOfOnePlayer(source)) return source === "all" ? {} : { source };
  const player = source === "mine" ? me.value?.id : chosen.value.player.trim();
  if (!player) return null;
  return sides.includes(side) ? { player, side } : { player };
}

export function Filter({ variant }: { variant: Variant }): VNode {
  const { source, player, side } = chosen.value;
  const change =
    (name: keyof typeof chosen.value) =>
    (event: { currentTarget: { value: string } }): void => {
      chosen.value = { ...chosen.value, [name]: event.currentTarget.value };
    };
  return (
    <div class="explorer-filter">
      <select aria-label={say("web.explorer.sources")} value={source} onChange={change("source")}>
        {sources.map((source) => (
          <option key={source} value={source}>
            {say("web.explorer.source", { source })}
          </option>
        ))}
      </select>
      {source === "player" && (
        <input
          aria-label={say("web.archive.player")}
          placeholder={say("web.archive.player")}
          defaultValue={player}
          maxLength={100}
          autocapitalize="off"
          enterkeyhint="search"
          spellcheck={false}
          onChange={change("player")}
        />
      )}
      {isOfOnePlayer(source) && (
        <select
          aria-label={say("web.archive.side")}
          value={variant.sides.includes(side) ? side : ""}
          onChange={change("side")}
        >
          <option value="">{say("web.explorer.both_sides")}</option>
          {sideOptions(variant.sides).map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
