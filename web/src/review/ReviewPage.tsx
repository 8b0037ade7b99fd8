import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { view } from '#wasm/game';
import { Board } from '../board/Board';
import { PlayLink } from '../board/Links';
import { positionFromAddress } from '../engine/address';
import { type CallOptions, review } from '../engine/client';
import { useAnswer } from '../engine/useAnswer';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { LibraryStore } from '../library/store';
import { Review } from './Review';
import { rememberMistake } from './remember';
import { Waiting } from './Waiting';

const readAddress = (_: string, options: CallOptions) => positionFromAddress(options);

export function ReviewPage(): JSX.Element {
  const address = useAnswer(readAddress, '');
  const reading = address.value;
  const moves = reading && 'moves' in reading ? reading.moves : null;
  const report = useAnswer(review, moves || null);
  const kept = useMemo(
    () => new LibraryStore().refresh().value.games.findLast((game) => game.moves === moves),
    [moves],
  );

  useLayoutEffect(() => {
    if (report.value) rememberMistake(report.value);
  }, [report.value]);

  if (reading && 'error' in reading) return <NoGame cause={reading.error} />;
  if (moves === '') return <NoGame cause={null} />;
  if (report.value) return <Review report={report.value} kept={kept} note={reading?.note} />;
  return (
    <>
      <div class="review-board">
        <Board view={view(moves ?? '')} locked onPlay={() => undefined} />
      </div>
      <div class="review-side">
        <div class="card">
          <Waiting answer={reading ? report : address} text={t('review-working')} />
        </div>
      </div>
    </>
  );
}

function NoGame({ cause }: { cause: string | null }): JSX.Element {
  return (
    <div class="card review-none" role={cause ? 'alert' : undefined}>
      <h2>{t(cause ? 'review-unreadable' : 'review-empty')}</h2>
      <p>{cause ?? t('review-empty-text')}</p>
      <div class="review-actions">
        <a class="button primary" href={pageLink('games')}>
          {t('review-games')}
        </a>
        <PlayLink />
      </div>
    </div>
  );
}
