import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Variant } from "../net/protocol.ts";
import { navigate } from "../shell/router.ts";
import { sideOptions } from "../variants/names.ts";
import { VariantOptions } from "../variants/variant_select.tsx";
import { say } from "../words/say.ts";
import { archiveUrl, type Search } from "./search.ts";

interface FilterProps {
  label: string;
  value: string | undefined;
  onChange(value: string): void;
}

type Options = [value: string, label: string][];

function Select({
  label,
  value = "",
  options = [],
  onChange,
  children,
}: FilterProps & { options?: Options; children?: VNode }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{say("web.archive.any")}</option>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
        {children}
      </select>
    </label>
  );
}

function Day({ label, value, onChange }: FilterProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="date" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** A win or a loss is somebody's, or some side's. */
function resultsFor({ player, side }: Search): string[] {
  return player?.trim() || side ? ["win", "loss", "draw"] : ["draw"];
}

export function SearchForm({ shown, variants }: { shown: Search; variants: Variant[] }): VNode {
  const [draft, setDraft] = useState(shown);
  const sidesOf = (id?: string): string[] => [
    ...new Set(variants.flatMap((variant) => (!id || id === variant.id ? variant.sides : []))),
  ];
  // A choice that another has ruled out is kept, in case that one changes back.
  const side = sidesOf(draft.variant).find((name) => name === draft.side);
  const results = resultsFor({ ...draft, side });
  const search = { ...draft, side, result: results.find((name) => name === draft.result) };
  const bound = (name: keyof Search): Omit<FilterProps, "label"> => ({
    value: search[name],
    onChange: (value: string) => setDraft({ ...draft, [name]: value }),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    navigate(archiveUrl({ ...search, before: undefined }));
  };
  return (
    <form class="card archive-form" onSubmit={submit}>
      <label class="field">
        <span>{say("web.archive.player")}</span>
        <input
          value={search.player}
          placeholder={say("web.archive.anyone")}
          maxLength={100}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => bound("player").onChange(event.currentTarget.value)}
        />
      </label>
      <Select label={say("web.variants.variant")} {...bound("variant")}>
        <VariantOptions variants={variants} />
      </Select>
      <Select
        label={say("web.archive.side")}
        options={sideOptions(sidesOf(draft.variant))}
        {...bound("side")}
      />
      <Select
        label={say("web.archive.result")}
        options={results.map((result) => [result, say("web.archive.outcome", { result })])}
        {...bound("result")}
      />
      <Day label={say("web.archive.since")} {...bound("since")} />
      <Day label={say("web.archive.until")} {...bound("until")} />
      <div class="buttons">
        <a class="button" href={archiveUrl({})}>
          {say("web.archive.clear")}
        </a>
        <button type="submit" class="button primary">
          {say("web.archive.search")}
        </button>
      </div>
    </form>
  );
}
