import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me, rename, trouble } from "../net/session.ts";
import { Dialog } from "./dialog.tsx";
import { Icon, type IconName } from "./icons.tsx";
import { path, urlOf } from "./router.ts";

function NameDialog({ current, onClose }: { current: string; onClose(): void }): VNode {
  const [name, setName] = useState(current);
  const [fault, setFault] = useState<string | null>(null);
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const refusal = await rename(name);
    refusal ? setFault(refusal) : onClose();
  };
  return (
    <Dialog title="Change your name" onClose={onClose}>
      <form onSubmit={save}>
        <label class="field">
          Name
          <input
            autofocus
            value={name}
            autocomplete="nickname"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="fault" role="alert">
          {fault}
        </p>
        <div class="buttons">
          <button type="submit" class="button primary">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Tool({ page, icon, label }: { page: string; icon: IconName; label: string }): VNode {
  return (
    <a href={urlOf(page)} title={label} aria-current={path.value === page ? "page" : undefined}>
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  );
}

export function Header(): VNode {
  const [isRenaming, setRenaming] = useState(false);
  const name = me.value?.name;
  return (
    <header class="masthead">
      <a class="wordmark" href={urlOf("")}>
        <Icon name="knot" />
        taflhall
      </a>
      <nav aria-label="Tools">
        <Tool page="editor" icon="board" label="Editor" />
        <Tool page="import" icon="upload" label="Import" />
      </nav>
      <div class="connection" role="status">
        {trouble.value && <p>{trouble.value} Reconnecting…</p>}
      </div>
      {name && (
        <button type="button" class="own-name" onClick={() => setRenaming(true)}>
          <bdi>{name}</bdi>
          <span class="unseen">: change your name</span>
          <Icon name="pen" />
        </button>
      )}
      {name && isRenaming && <NameDialog current={name} onClose={() => setRenaming(false)} />}
    </header>
  );
}
