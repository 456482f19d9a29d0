import type { VNode } from "preact";
import { say } from "../words/say.ts";

interface NameFieldProps {
  initial?: string;
  isRequired?: boolean;
  onChange?(name: string): void;
}

export function NameField({ initial, isRequired, onChange }: NameFieldProps): VNode {
  return (
    <label class="field">
      <span>{say("web.studies.name")}</span>
      <input
        name="name"
        dir="auto"
        required={isRequired}
        defaultValue={initial}
        maxLength={80}
        autocomplete="off"
        onChange={(event) => onChange?.(event.currentTarget.value)}
      />
    </label>
  );
}
