import { say } from "../words/say.ts";

function pick(words: string): string {
  const choices = words.split(" ");
  return choices[Math.floor(Math.random() * choices.length)] ?? "";
}

export function guestName(): string {
  return say("web.account.guest_name", {
    quality: pick(say("web.account.guest_name_qualities")),
    creature: pick(say("web.account.guest_name_creatures")),
  });
}
