import { render } from 'preact';
import init from '#wasm/game';
import { Exercise } from '../guide/Exercise';

const hosts = document.querySelectorAll<HTMLElement>('[data-exercise]');

function start(): void {
  for (const host of hosts) {
    host.replaceChildren();
    render(<Exercise name={host.dataset.exercise ?? ''} />, host);
  }
}

/** Without the rules no board can be played, so each exercise shows its picture. */
function showSolutions(error: unknown): void {
  console.error(error);
  for (const host of hosts) {
    host.parentElement?.querySelector('details')?.setAttribute('open', '');
    host.remove();
  }
}

init().then(start, showSolutions);
