import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { canEnd, type GameEnd, type GameRecord, isGame, type ReviewView } from '#wasm/game';
import { Board } from '../board/Board';
import { AnalysisLink, PlayLink } from '../board/Links';
import { positionFromAddress } from '../engine/address';
import type { CallOptions } from '../engine/client';
import { useAnswer, useEngine } from '../engine/useAnswer';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import * as schema from '../lib/schema';
import { seatOf, viewOf } from '../library/games';
import { NO_PRACTICE, newCard, questionKey } from '../library/practice';
import { resultText } from '../library/results';
import { library } from '../library/store';
import { Sidebar } from '../table/Table';
import { Review } from './Review';
import { RoomLine, useRoom } from './RoomLine';
import { TournamentLine, useTournament } from './TournamentLine';
import { Waiting } from './words';

const query = new URLSearchParams(location.search);

/** How the address says that the game ended, if its moves allow that. */
function endInAddress(moves: string): GameEnd | null {
  const named = { by: query.get('end'), winner: Number(query.get('winner')) || null };
  return v.is(schema.GameEnd, named) && canEnd(moves, named.by, named.winner) ? named : null;
}

/** How many moves the address says were there before the players began, if some came after. */
function startInAddress(moves: string): number {
  const start = Number(query.get('start'));
  return v.is(schema.Count, start) && start < moves.length ? start : 0;
}

async function gameInAddress(options: CallOptions) {
  const reading = await positionFromAddress(isGame, options);
  if ('error' in reading) return reading;
  const kept = await library.find(query.get('game'), reading.moves);
  const setup = Math.max(reading.setup, kept?.setup ?? 0);
  const start = Math.max(setup, kept ? (kept.start ?? 0) : startInAddress(reading.moves));
  // A game that both players left is reviewed as unfinished, and not as a draw.
  const isLeft = kept?.ruling && kept.end.by === 'decision';
  const end = isLeft ? null : (kept?.end ?? endInAddress(reading.moves));
  return { ...reading, kept, setup, start, end };
}

/** A game gives one question to come back among the puzzles: the loser's, if they played here. */
async function keepQuestion({ players }: ReviewView, kept: GameRecord): Promise<void> {
  const own = players.filter(({ player }) => seatOf(kept, player).kind === 'person');
  const [question] = own.flatMap(({ question }) => question ?? []);
  if (!question) return;
  const card = newCard(question, 0);
  const { cards } = await library.practice();
  const known = cards.find((other) => questionKey(other) === questionKey(card));
  // Looking at the same game again changes nothing, but the same slip in a later one does.
  if (!known || kept.ended > known.at)
    library.keep({ practice: { ...NO_PRACTICE, cards: [card] } });
}

export function ReviewPage(): JSX.Element {
  const address = useAnswer(gameInAddress, '');
  const game = address.value && 'moves' in address.value ? address.value : null;
  const report = useEngine(
    'review',
    game && game.moves.length > game.start
      ? { moves: game.moves, start: game.start, end: game.end }
      : null,
  );
  const room = useRoom(query.get('room'), game?.moves ?? null);
  const tournament = useTournament(query);
  const tournamentLine = tournament && <TournamentLine {...tournament} />;
  const hasGame = tournament?.news === 'game';
  const news = room ? <RoomLine {...room} /> : hasGame && tournamentLine;
  const notes = (
    <>
      {!hasGame && tournamentLine}
      {game?.kept?.ruling && (
        <p class="hint" data-ruling={game.kept.ruling}>
          {t('review-ruling', { result: resultText(game.kept) })}
        </p>
      )}
    </>
  );

  useLayoutEffect(() => {
    if (report.value && game?.kept) void keepQuestion(report.value, game.kept);
  }, [report.value]);

  if (address.value && 'error' in address.value) return <NoGame cause={address.value.error} />;
  if (game?.moves === '') return <NoGame cause={null} />;
  if (game && game.setup === game.moves.length) return <OnlyBoard moves={game.moves} />;
  if (game && report.value) {
    const { kept, setup } = game;
    return <Review report={report.value} kept={kept} setup={setup} news={news} notes={notes} />;
  }
  const { moves = '', end = null } = game ?? {};
  return (
    <>
      <Board view={viewOf({ moves, end })} locked onPlay={() => undefined} />
      <Sidebar>
        {news}
        {notes}
        <div class="card">
          <p>{t('review-meaning')}</p>
          <Waiting answer={game ? report : address} text={t('review-working')} />
        </div>
      </Sidebar>
    </>
  );
}

function OnlyBoard({ moves }: { moves: string }): JSX.Element {
  return (
    <div class="card table-alone" data-only-board="">
      <h2>{t('review-empty')}</h2>
      <p>{t('review-only-board')}</p>
      <div class="actions">
        <AnalysisLink moves={moves} setup={moves.length} />
      </div>
    </div>
  );
}

function NoGame({ cause }: { cause: string | null }): JSX.Element {
  return (
    <div class="card table-alone" role={cause ? 'alert' : undefined}>
      <h2>{t(cause ? 'review-unreadable' : 'review-empty')}</h2>
      <p>{cause ?? t('review-empty-text')}</p>
      <div class="actions">
        <a class="button primary" href={pageLink('games')}>
          {t('review-games')}
        </a>
        <PlayLink />
      </div>
    </div>
  );
}
