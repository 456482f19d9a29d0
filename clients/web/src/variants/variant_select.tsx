import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";

interface VariantSelectProps {
  variants: Variant[];
  value: string;
  onChange(id: string): void;
}

export function VariantSelect({ variants, value, onChange }: VariantSelectProps): VNode {
  return (
    <div class="field">
      <select
        aria-label="Variant"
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
