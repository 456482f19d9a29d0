import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { recall, remember } from "../shell/storage.ts";
import type { Game } from "./feed.ts";

type Note = [hertz: number, afterSeconds: number, lastsSeconds: number];

const tunes = {
  move: [[330, 0, 0.07]],
  capture: [
    [330, 0, 0.07],
    [196, 0.09, 0.14],
  ],
  start: [
    [392, 0, 0.25],
    [587, 0.12, 0.4],
  ],
  end: [
    [587, 0, 0.3],
    [494, 0.14, 0.3],
    [392, 0.28, 0.6],
  ],
  warning: [
    [880, 0, 0.12],
    [880, 0.16, 0.12],
    [880, 0.32, 0.2],
  ],
} satisfies Record<string, Note[]>;

const volume = 0.12;

export const isMuted = signal(recall("muted") === "true");

export function toggleMute(): void {
  isMuted.value = !isMuted.value;
  remember("muted", `${isMuted.value}`);
}

let audio: AudioContext | null = null;

// Browsers allow sound only after a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  });
}

function sound(notes: Note[]): void {
  if (!audio || isMuted.value) return;
  for (const [frequency, after, lasts] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + lasts);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}

export function soundWarning(): void {
  sound(tunes.warning);
}

/** Sounds each change to the game, but not the state in which it was found. */
export function useSounds({ status, ply, last }: Game): void {
  const heard = useRef({ status, ply });
  useEffect(() => {
    const before = heard.current;
    heard.current = { status, ply };
    if (status !== before.status) sound(status === "over" ? tunes.end : tunes.start);
    else if (ply > before.ply) sound(last?.captures.length ? tunes.capture : tunes.move);
  }, [status, ply]);
}
