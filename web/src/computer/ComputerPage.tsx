import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameView } from '#wasm/game';
import { Board, type Names } from '../board/Board';
import { ReviewLink } from '../board/Links';
import { MoveList } from '../game/MoveList';
import { Notice } from '../game/Notice';
import { t } from '../lib/messages';
import { useStorage } from '../lib/stored';
import { HINT_STEPS } from './hint';
import { boardOf, computerSide, type Match, momentOf, type Pairing } from './match';
import { Note } from './Note';
import { Opponent } from './Opponent';
import type { MatchStore } from './store';
import { type Hint, useHint } from './useHint';
import { useReply } from './useReply';
import { useSuggestion } from './useSuggestion';

function namesOf(player: number): Names {
  const [person, computer] = [t('computer-you'), t('computer-name')];
  return player === 1 ? [person, computer, 'roles'] : [computer, person, 'roles'];
}

function stateOf({ player, resigned }: Match, { turn, winner }: GameView, failed: boolean): string {
  if (resigned) return 'resigned';
  if (winner) return winner === player ? 'won' : 'lost';
  if (!turn) return 'draw';
  if (turn === player) return 'turn';
  return failed ? 'stuck' : 'thinking';
}

export function ComputerPage({ store }: { store: MatchStore }): JSX.Element {
  const redraw = useStorage(store);
  const match = store.match.value;
  const { level, player } = match;
  const moment = momentOf(match);
  const game = useMemo(() => boardOf(match), [moment]);
  const names = useMemo(() => namesOf(player), [player]);
  const thinking = game.turn === computerSide(match);
  const begun = game.history.some((move) => move.player === player);
  const inPlay = begun && game.turn !== null;

  const hint = useHint(game.turn === player ? moment : null, game);
  const suggested = useSuggestion([...store.library.value.games, ...store.library.unkept]);
  const reply = useReply(thinking ? match : null, (meantFor, column) => {
    store.reply(meantFor, column);
    redraw();
  });

  function play(column: number): void {
    store.play(match, column);
    redraw();
  }

  function start(pairing: Pairing): void {
    store.start(pairing);
    redraw();
  }

  function resign(): void {
    if (inPlay) store.resign(match);
    redraw();
  }

  // Once the person has started a game at another level, the offer would only nag.
  const offered = !game.turn && suggested !== level ? suggested : null;

  return (
    <>
      <Board
        view={game}
        names={names}
        status={t(`computer-status-${stateOf(match, game, reply.failed)}`)}
        marks={hint.shown?.marks}
        locked={thinking}
        replyDue={thinking}
        onPlay={play}
      />
      <div class="game-actions">
        {game.turn ? <HintButton hint={hint} /> : <ReviewLink moves={game.moves} primary />}
        <button
          type="button"
          class="button"
          data-action="resign"
          aria-disabled={!inPlay}
          onClick={resign}
        >
          {t('computer-resign')}
        </button>
        <button type="button" class="button" data-action="new-game" onClick={() => start(match)}>
          {t('game-new')}
        </button>
      </div>
      <Opponent pairing={match} suggested={suggested} onStart={start} />
      <Note
        reply={reply}
        hint={hint}
        resigned={match.resigned}
        suggested={offered}
        onLevel={(other) => start({ level: other, player })}
      />
      <MoveList history={game.history} names={names} />
      <Notice
        catalogue="game"
        problem={store.match.problem}
        unkept={store.library.whyUnkept}
        reviewable={!game.turn}
      />
    </>
  );
}

/** Its words say what the next press gives away. */
function HintButton({ hint }: { hint: Hint }): JSX.Element {
  const next = hint.shown ? (HINT_STEPS[hint.asked] ?? 'move') : 'idea';
  return (
    <button
      type="button"
      class="button"
      data-action="hint"
      aria-disabled={!hint.more}
      onClick={hint.next}
    >
      {t(`computer-hint-${next}`)}
    </button>
  );
}
