import { render } from 'preact';
import initRules from '#wasm/game';
import init from '#wasm/study';
import { startCopy } from '../copy/start';
import { Exercise } from '../guide/Exercise';
import { canPlay } from '../lib/browser';
import { t } from '../lib/messages';

const SLOW_MS = 10_000;

const hosts = document.querySelectorAll<HTMLElement>('[data-exercise]');

function start(): void {
  for (const host of hosts) {
    host.replaceChildren();
    render(<Exercise name={host.dataset.exercise ?? ''} />, host);
  }
}

/** Without the rules no board can be played, so each exercise says why and shows its picture. */
function showSolutions(cause: 'old' | 'failed'): void {
  for (const host of hosts) {
    host.parentElement?.querySelector('details')?.setAttribute('open', '');
    const why = document.createElement('p');
    why.textContent = t(`exercise-${cause}`);
    why.dataset.load = cause;
    host.replaceWith(why);
  }
}

if (canPlay()) {
  // The library, which remembers the exercises, checks its records with the rules.
  const rules = initRules();
  void startCopy(rules);
  const slow = setTimeout(() => {
    for (const host of hosts) host.textContent = t('exercise-slow');
  }, SLOW_MS);
  const loaded = Promise.all([init(), rules]).finally(() => clearTimeout(slow));
  loaded.then(start, (error: unknown) => {
    console.error(error);
    showSolutions('failed');
  });
} else {
  showSolutions('old');
}
