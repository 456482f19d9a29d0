import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { say } from "../words/say.ts";

interface VariantSelectProps {
  variants: Variant[];
  value: string;
  onChange(id: string): void;
}

export function VariantSelect({ variants, value, onChange }: VariantSelectProps): VNode {
  return (
    <div class="field">
      <select
        aria-label={say("web.variants.variant")}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {variants.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
