import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feed } from "../game/feed.ts";
import type { Chat, Reply } from "../net/protocol.ts";
import { randomKey } from "../net/random_key.ts";
import { me, request } from "../net/session.ts";
import { IconButton } from "../shell/icons.tsx";
import { PlayerLabel } from "../shell/player_name.tsx";
import { recall, remember } from "../shell/storage.ts";
import { useFault } from "../shell/use_fault.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";

/** The lines count as read once this share of their box is on the screen. */
const inView = 0.9;

export const isChatMuted = signal(recall("chat-muted") === "true");

function toggleMute(): void {
  isChatMuted.value = !isChatMuted.value;
  remember("chat-muted", `${isChatMuted.value}`);
}

interface ConversationProps {
  lines: (Pick<Chat, "line" | "from" | "text"> & Partial<Pick<Chat, "channel">>)[];
  prompt: string;
  onSay(text: string, key: string): Promise<Reply<"chat">>;
  /** Left out while the box is hidden. */
  onRead?(): void;
}

function Lines({ lines, onRead }: Pick<ConversationProps, "lines" | "onRead">): VNode {
  const log = useRef<HTMLDivElement>(null);
  // Whoever has scrolled back to read is left there.
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);
  useEffect(() => {
    if (!onRead || !log.current) return;
    const observer = new IntersectionObserver(
      (changes) => changes.some(({ intersectionRatio }) => intersectionRatio >= inView) && onRead(),
      { threshold: inView },
    );
    observer.observe(log.current);
    return () => observer.disconnect();
  }, [lines, onRead]);
  return (
    <div
      ref={log}
      role="log"
      aria-label={say("web.chat.lines")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 20;
      }}
    >
      {lines.map(({ line, from, text, channel = "" }) => (
        <div key={line} class={`said ${channel}${from.id === me.value?.id ? " own" : ""}`}>
          <div class="speaker">
            <PlayerLabel player={{ ...from, rating: undefined }} />
            {channel === "spectators" && <small> {say("web.chat.spectator")}</small>}
          </div>
          <p dir="auto">{text}</p>
        </div>
      ))}
    </div>
  );
}

function Composer({ prompt, onSay }: Pick<ConversationProps, "prompt" | "onSay">): VNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useFault();
  // A line whose answer was lost may have been said, so it goes again under the same key.
  const unconfirmed = useRef<{ text: string; key: string } | null>(null);
  const send = async (): Promise<void> => {
    if (!text.trim()) return;
    setText("");
    const key = unconfirmed.current?.text === text ? unconfirmed.current.key : randomKey();
    unconfirmed.current = null;
    const reply = await onSay(text, key);
    if (reply.type === "error") unconfirmed.current = { text, key };
    setFault(reply.type === "error" ? messageOf(reply) : null);
    // A refused line comes back to be mended, unless the next is already begun.
    if (reply.type === "error") setText((typed) => typed || text);
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <p class="fault" role="alert">
        {fault}
      </p>
      <input
        type="text"
        aria-label={say("web.chat.message")}
        placeholder={prompt}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setFault(null);
        }}
      />
      <IconButton icon="send" label={say("web.chat.send")} onClick={send} />
    </form>
  );
}

export function Conversation({ lines, prompt, onSay, onRead }: ConversationProps): VNode {
  return (
    <section
      class={`card chat${isChatMuted.value ? " muted" : ""}`}
      aria-label={say("web.chat.title")}
    >
      <div class="chat-head">
        <h2>{say("web.chat.title")}</h2>
        <button type="button" class="link" onClick={toggleMute}>
          {isChatMuted.value ? say("web.chat.unmute") : say("web.chat.mute")}
        </button>
      </div>
      {!isChatMuted.value && (
        <>
          <Lines lines={lines} onRead={onRead} />
          <Composer prompt={prompt} onSay={onSay} />
        </>
      )}
    </section>
  );
}

interface ChatBoxProps extends Pick<ConversationProps, "onRead"> {
  feed: Feed;
  isSeated: boolean;
}

export function ChatBox({ feed, isSeated, onRead }: ChatBoxProps): VNode {
  return (
    <Conversation
      lines={feed.chat.value}
      prompt={isSeated ? say("web.chat.player_prompt") : say("web.chat.spectator_prompt")}
      onSay={(text, key) => request("chat", { game: feed.id, text, key })}
      onRead={onRead}
    />
  );
}
