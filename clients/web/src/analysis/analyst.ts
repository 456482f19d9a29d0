import { effect, signal, untracked } from "@preact/signals";
import { disconnected, isPassing } from "../net/link.ts";
import type { Analysis, Fields, Refusal } from "../net/protocol.ts";
import { isOnline, listen, request } from "../net/session.ts";
import { recall, remember } from "../shell/storage.ts";
import type { Line } from "./address.ts";
import type { Study } from "./study.ts";
import { grow, movesTo, pathTo, type TreeNode } from "./tree.ts";

/** Longer than the gap between quick presses of an arrow key. */
const steppingPauseMs = 250;
export const retryMs = 3000;

/** The visitor's choice for their own boards, which is remembered. */
const wantsEvaluations = signal(recall("evaluation") !== "off");

export type Origin = Pick<Fields<"analyse">, "variant" | "setup">;

/** Asks the server about whichever position a study shows, and keeps the answers in its tree. */
export class Analyst {
  /** Why the current position has no evaluation, or no moves either. */
  readonly refusal = signal<Refusal | null>(null);
  /** Asks for evaluations even while they are switched off. */
  readonly insists = signal(false);
  #search: { id: number | undefined; node: TreeNode } | null = null;
  #timer = 0;
  /** Rises whenever what was being asked stops being wanted. */
  #round = 0;

  constructor(
    readonly study: Study,
    readonly origin: Origin,
    readonly isEvaluating = wantsEvaluations,
  ) {}

  toggleEvaluation(): void {
    this.isEvaluating.value = !this.isEvaluating.value;
    if (this.isEvaluating === wantsEvaluations)
      remember("evaluation", wantsEvaluations.value ? "on" : "off");
  }

  /** Returns the function that stops following. */
  follow(): () => void {
    const stopListening = listen((event) => {
      if (event.type === "evaluation" && event.search === this.#search?.id)
        this.#search.node.evaluation.value = event;
    });
    const stopAsking = effect(() => {
      const node = this.study.current.value;
      const isWanted = this.isEvaluating.value || this.insists.value;
      this.refusal.value = null;
      if (isOnline.value) untracked(() => this.#arrive(node, isWanted));
      return () => {
        this.#round++;
        clearTimeout(this.#timer);
      };
    });
    return () => {
      stopListening();
      stopAsking();
    };
  }

  /** Adds a line whose moves are known only by name, or gives the reason why not. */
  async replay({ ply, moves, at }: Line): Promise<Refusal | null> {
    const from = this.study.gamePosition(ply);
    const reply = await request("analyse", {
      ...this.origin,
      moves: [...movesTo(from), ...moves],
      evaluate: false,
    });
    if (reply.type === "error") return reply;
    const end = grow(from, reply.history.slice(from.ply));
    if (at !== undefined) this.study.showPly(from.ply + at, pathTo(end));
    return null;
  }

  #arrive(node: TreeNode, wantsEvaluation: boolean): void {
    // The end of a line may be a move just made, whose captures cannot wait.
    const isUrgent = !node.facts.value && (node.children.length === 0 || node.ply === 0);
    if (isUrgent) void this.#examine(node, wantsEvaluation);
    else this.#timer = setTimeout(() => this.#examine(node, wantsEvaluation), steppingPauseMs);
  }

  async #examine(node: TreeNode, wantsEvaluation: boolean): Promise<void> {
    const round = this.#round;
    const evaluate = wantsEvaluation && !node.evaluation.value?.done && !node.facts.value?.result;
    if (!evaluate && node.facts.value) return;
    const refusal = await this.#ask(node, evaluate);
    if (round !== this.#round) return; // asking again would end a newer search
    if (refusal && evaluate && !node.facts.value) await this.#ask(node, false);
    if (round !== this.#round || refusal === disconnected) return;
    this.refusal.value = refusal;
    if (refusal && isPassing(refusal))
      this.#timer = setTimeout(() => this.#examine(node, wantsEvaluation), retryMs);
  }

  async #ask(node: TreeNode, evaluate: boolean): Promise<Refusal | null> {
    const reply = await request("analyse", { ...this.origin, moves: movesTo(node), evaluate });
    if (reply.type === "error") return reply;
    this.#learn(node, reply);
    return null;
  }

  #learn(node: TreeNode, { history, search, ...facts }: Analysis): void {
    for (const [index, step] of pathTo(node).entries()) step.confirm(history[index] ?? step.played);
    this.#search = { id: search, node };
    node.facts.value = facts;
  }
}
