import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type AdviceView, advice, type Player, view } from '#wasm/game';
import { Board } from '../board/Board';
import { ReviewLink } from '../board/Links';
import type { Names } from '../board/types';
import { seatText } from '../board/words';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { NAME_LIMIT } from '../lib/names';
import { focusTable } from '../lib/presses';
import { useStored } from '../lib/stored';
import { library, useUnkept } from '../library/store';
import { reviewLink } from '../review/link';
import { MoveList } from '../table/MoveList';
import { Scoreboard } from '../table/Scoreboard';
import { ActionRow, Button, Notice, Sidebar } from '../table/Table';
import { useSound } from '../table/useSound';
import { useTodayLink } from '../today/useTodayLink';
import {
  afterMove,
  hasScore,
  recordOf,
  SERIES,
  SETTINGS,
  withName,
  withNewGame,
  withoutScore,
  withScoreRestored,
  withSeatsSwapped,
} from './series';

const EITHER = new Intl.ListFormat(document.documentElement.lang, { type: 'disjunction' });

export function GamePage(): JSX.Element {
  const stored = useStored(SERIES);
  const settings = useStored(SETTINGS);
  const unkept = useUnkept();
  const series = stored.value;
  const { coach } = settings.value;
  const game = useMemo(() => view(series.moves), [series.moves]);
  const advised = useMemo(() => (coach && game.turn ? advice(game.moves) : null), [coach, game]);
  const names: Names = [series.people[0].name, series.people[1].name];
  const sound = useSound(game);
  const untouched = !series.moves && !hasScore(series);
  const [hasPlayed] = useState(!untouched);
  const todayLink = useTodayLink(hasPlayed);

  /** Only the press that ends a game keeps it, so neither a reload nor another tab repeats it. */
  function play(column: number): void {
    const meantFor = stored.value.moves;
    // If another tab has moved on, show its position and play nothing on it.
    const isOpen = stored.refresh().value.moves === meantFor;
    if (!isOpen || !view(meantFor).scene.columns[column - 1]?.landing) return;
    stored.update((now) => afterMove(now, view(meantFor + column)));
    const record = recordOf(stored.value);
    if (record) library.keep({ games: [record] });
  }

  return (
    <>
      <Board view={advised?.board ?? game} names={names} controls={sound} onPlay={play} />
      <Sidebar>
        {todayLink}
        <CoachNote advice={advised} />
        {/* Drawn anew when its room changes, so that the last move is in sight. */}
        <MoveList key={`${coach} ${!todayLink}`} history={game.history} names={names} />
        <ActionRow>
          {game.turn ? (
            <a
              class={untouched ? 'button primary' : 'button'}
              data-action="guide"
              href={pageLink('guide')}
            >
              {t('game-guide')}
            </a>
          ) : (
            <ReviewLink href={reviewLink(series)} primary />
          )}
          <Button action="new-game" onPress={() => stored.update(withNewGame)}>
            {t('game-new')}
          </Button>
          <Button action="swap" once onPress={() => stored.update(withSeatsSwapped)}>
            {t('game-swap')}
          </Button>
        </ActionRow>
        <Scoreboard
          wins={[series.people[0].wins, series.people[1].wins]}
          draws={series.draws}
          featured={game.end?.winner ?? game.turn}
          seat={(player) => (
            <SeatName
              player={player}
              name={names[player - 1] ?? ''}
              onName={(name) => stored.update((now) => withName(now, player, name))}
            />
          )}
        >
          <Button
            action={series.erased ? 'restore-score' : 'reset-score'}
            quiet
            disabled={!series.erased && !hasScore(series)}
            onPress={() => stored.update(series.erased ? withScoreRestored : withoutScore)}
          >
            {t(series.erased ? 'game-restore-score' : 'game-reset-score')}
          </Button>
          <button
            type="button"
            class="button quiet coach-switch"
            role="switch"
            aria-checked={coach}
            data-action="coach"
            onClick={() => settings.update(() => ({ coach: !coach }))}
          >
            {t('game-coach')}
          </button>
        </Scoreboard>
        <Notice catalogue="game" problem={stored.problem} unkept={unkept} reviewable={!game.turn} />
      </Sidebar>
    </>
  );
}

/** The coach's one sentence. The element is always there, so that a screen reader hears it fill. */
function CoachNote({ advice }: { advice: AdviceView | null }): JSX.Element {
  const kind = advice?.kind;
  return (
    <p class="note" aria-live="polite" data-coach={kind}>
      {advice &&
        t(`game-coach-${kind}`, {
          cells: advice.cells.join(', '),
          either: EITHER.format(advice.cells),
          stops: EITHER.format(advice.stops),
          columns: EITHER.format(advice.columns.map(String)),
        })}
    </p>
  );
}

/** A name on the scoreboard, which can be typed over. */
function SeatName(props: {
  player: Player;
  name: string;
  onName(name: string): void;
}): JSX.Element {
  const { player, name, onName } = props;
  return (
    <label class="seat-name">
      <input
        type="text"
        value={name}
        maxLength={NAME_LIMIT}
        placeholder={t('board-player', { player })}
        aria-label={t('game-name', { seat: seatText(player) })}
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        data-name={player}
        onInput={(event) => onName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && focusTable()}
      />
      <span class="seat-order">{t(player === 1 ? 'game-first' : 'game-second')}</span>
    </label>
  );
}
