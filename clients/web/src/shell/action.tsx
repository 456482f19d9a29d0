import type { VNode } from "preact";
import { Icon, type IconName } from "./icons.tsx";

interface ActionProps {
  icon: IconName;
  label: string;
  isIdle?: boolean;
  onClick(): void;
}

export function Action({ icon, label, isIdle, onClick }: ActionProps): VNode {
  return (
    <button type="button" class="button" aria-disabled={isIdle} onClick={() => isIdle || onClick()}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
