import { render } from 'preact';
import init from '#wasm/game';
import { GamePage } from '../game/GamePage';
import { SeriesStore } from '../game/store';

function start(): void {
  const root = document.getElementById('game');
  if (!root) throw new Error('The page has no place for the game');
  const store = new SeriesStore();
  store.refresh();
  root.replaceChildren();
  render(<GamePage store={store} />, root);
}

function showFailure(error: unknown): void {
  console.error(error);
  document.getElementById('game-loading')?.replaceChildren();
  document.getElementById('game-load-failed')?.removeAttribute('hidden');
}

init().then(start, showFailure);
