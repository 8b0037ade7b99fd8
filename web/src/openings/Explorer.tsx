import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isGame, type Player, view } from '#wasm/game';
import { explore, type OpeningMove, traps } from '#wasm/openings';
import { Board } from '../board/Board';
import { AnalysisLink, LessonLink, PlayOnLink } from '../board/Links';
import { colour } from '../board/words';
import { useEngine, useEngineAtRest } from '../engine/useAnswer';
import { pageLink, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import { SequelButton, useSequel } from '../reason/useSequel';
import { Button, Sidebar } from '../table/Table';

interface Props {
  start: string;
  /** What there is to say of the address. */
  note: string | null;
  links: ComponentChildren;
}

export function Explorer({ start, note, links }: Props): JSX.Element {
  const [moves, setMoves] = useState(start);
  const game = useMemo(() => view(moves), [moves]);
  const scores = useEngine('scores', game.turn ? moves : null);
  const explored = useMemo(
    () =>
      scores.value &&
      explore(
        moves,
        Int8Array.from(scores.value, ({ score }) => score),
      ),
    [scores.value],
  );
  const last = useEngineAtRest('tryMove', moves || null).value;
  const slip = last && !last.kept ? last : null;
  const proved = slip?.reason.grade === 'proof' ? slip.reason : null;
  const [following, follow] = useSequel(moves);
  useLayoutEffect(() => showInAddress(pageLink('openings', moves), {}), [moves]);

  const play = (column: number): void =>
    setMoves((now) => (isGame(now + column) ? now + column : now));

  function words(): ComponentChildren {
    if (scores.failed) return t('openings-failed');
    if (scores.stalled) return t('board-book-stalled');
    if (note && moves === start) return note;
    if (scores.slow) return t('openings-working');
    if (!slip) return game.turn && <Outline moves={explored?.moves ?? []} mover={game.turn} />;
    const { text, lesson } = slip.reason;
    return (
      <>
        <strong>{t('openings-slip', { column: slip.column })}</strong> {text}{' '}
        {lesson && <LessonLink lesson={lesson} />}
      </>
    );
  }

  return (
    <>
      <Board
        view={proved?.board ?? explored?.board ?? game}
        hooks={{ 'data-position': moves }}
        onPlay={play}
        {...following?.board}
      />
      <Sidebar>
        {following?.card ?? (
          <section class="card explorer-card">
            <p aria-live="polite" data-slip={slip ? '' : undefined}>
              {words()}
            </p>
            {(moves || scores.failed) && (
              <div class="actions">
                <Button
                  action="back"
                  disabled={!moves}
                  onPress={() => setMoves((now) => now.slice(0, -1))}
                >
                  {t('openings-back')}
                </Button>
                <Button action="restart" disabled={!moves} onPress={() => setMoves('')}>
                  {t('openings-restart')}
                </Button>
                <SequelButton sequel={slip?.reason.sequel} onStart={follow} />
                {scores.failed && (
                  <Button action="retry" primary onPress={scores.retry}>
                    {t('openings-retry')}
                  </Button>
                )}
              </div>
            )}
          </section>
        )}
        {links}
        <TrapList />
        <div class="actions">
          <AnalysisLink moves={moves} />
          {game.turn && <PlayOnLink moves={moves} />}
        </div>
      </Sidebar>
    </>
  );
}

/** Says what the signs on the board are, and which of the moves are traps. */
function Outline({ moves, mover }: { moves: OpeningMove[]; mover: Player }): JSX.Element {
  const columns = moves.filter(({ is_trap }) => is_trap).map(({ column }) => column);
  return (
    <>
      {t('openings-prompt', { who: colour(mover) })}{' '}
      {columns.length > 0 && (
        <strong data-traps={columns.join('')}>
          {t('openings-trap', { columns: columns.join(', '), count: columns.length })}
        </strong>
      )}
    </>
  );
}

/** Who has walked into a trap with the last of its moves. */
const victim = (moves: string): Player => view(moves).history[moves.length - 1]?.player ?? 1;

function TrapList(): JSX.Element {
  const all = useMemo(
    () => traps().traps.map((trap) => ({ ...trap, player: victim(trap.moves) })),
    [],
  );
  return (
    <section class="card opening-traps">
      <h2>{t('openings-traps')}</h2>
      <ul>
        {all.map(({ moves, lesson, player }) => (
          <li key={moves}>
            <a href={pageLink('openings', moves)} data-trap-line={moves}>
              <span>
                <span class={`stone stone-${player}`} role="img" aria-label={colour(player)} />{' '}
                {t(`lesson-${lesson}`)}
              </span>{' '}
              <small>{[...moves].join('-')}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
