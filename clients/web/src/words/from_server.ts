// What the server says, by key. Its own English stands in for whatever this catalogue cannot say,
// as when the server is newer than the page.
import { isKey, say, sentences } from "./say.ts";

type Args = Record<string, number | string | { key: string; args?: Args }[]>;

function sayPhrase(key: string, args: Args = {}): string {
  if (!isKey(key)) throw new Error(`The catalogue lacks ${key}`);
  const values = Object.entries(args).map(([name, value]) => [
    name,
    Array.isArray(value) ? sentences(...value.map((one) => sayPhrase(one.key, one.args))) : value,
  ]);
  return say(key, Object.fromEntries(values));
}

function sayOr(english: string, key?: string, args?: Args): string {
  try {
    return key ? sayPhrase(key, args) : english;
  } catch {
    return english;
  }
}

/** Of a refusal, or a fault in an import. */
export function messageOf(fault: { message: string; key?: string; args?: Args }): string {
  return sayOr(fault.message, fault.key, fault.args);
}

export function verdictOf(game: {
  verdict?: string;
  verdict_key?: string;
  verdict_args?: Args;
}): string | undefined {
  return game.verdict && sayOr(game.verdict, game.verdict_key, game.verdict_args);
}

export function summaryOf(variant: {
  summary: string;
  summary_key?: string;
  summary_args?: Args;
}): string {
  return sayOr(variant.summary, variant.summary_key, variant.summary_args);
}

export function topicTitle(topic: { title: string; title_key?: string }): string {
  return sayOr(topic.title, topic.title_key);
}

export function topicText(topic: { text: string; key?: string; args?: Args }): string {
  return sayOr(topic.text, topic.key, topic.args);
}
