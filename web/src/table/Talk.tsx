import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '#wasm/game';

interface Props {
  /** How things stand, which scripts read as `data-phase`. */
  phase: string;
  /** A few words above the rest, after the learner's stone if they have one. */
  label: ComponentChildren;
  learner?: Player | undefined;
  words: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** The card in which a lesson or a trainer speaks to the learner. */
export function Talk({ phase, label, learner, words, children }: Props): JSX.Element {
  return (
    <section class="card talk" data-phase={phase}>
      <p class="talk-label">
        {learner && <span class={`stone stone-${learner}`} />}
        {label}
      </p>
      <p class="talk-words" aria-live="polite">
        {words}
      </p>
      <div class="actions">{children}</div>
    </section>
  );
}
