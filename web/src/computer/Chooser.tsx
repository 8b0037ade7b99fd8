// Whom the person plays, and the dialog that changes it.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { view } from '#wasm/game';
import type { LevelStanding } from '#wasm/progress';
import { PLAYERS } from '../board/types';
import { colour } from '../board/words';
import { t } from '../lib/messages';
import { useModal } from '../lib/useModal';
import { Button } from '../table/Table';
import { Face } from './Face';
import { LEVELS, type Pairing } from './match';
import { levelTitle } from './words';

interface Props {
  pairing: Pairing;
  /** The position that the present game was played on from, or none. */
  from: string;
  standing: LevelStanding;
  onStart(pairing: Pairing, from: string): void;
}

/** A dialog that sets up the next game. Cancelling leaves the present one as it is. */
function Chooser(props: Props & { onClose(): void }): JSX.Element {
  const { pairing, from, standing, onStart, onClose } = props;
  const dialog = useModal();
  const firstToMove = view(from).turn;
  const [level, setLevel] = useState(pairing.level);
  const [player, setPlayer] = useState(pairing.player);

  return (
    <dialog ref={dialog} class="chooser card" aria-label={t('computer-choose')} onClose={onClose}>
      <form method="dialog" onSubmit={() => onStart({ level, player }, from)}>
        <div class="chooser-options">
          <fieldset class="chooser-levels">
            <legend>{t('computer-levels')}</legend>
            {LEVELS.map((one) => (
              <label key={one} class={one === level ? 'chosen' : undefined}>
                <input
                  type="radio"
                  name="level"
                  value={one}
                  checked={one === level}
                  onChange={() => setLevel(one)}
                />
                <Face level={one} />
                <b>
                  {levelTitle(one)}{' '}
                  {standing.beaten.includes(one) && (
                    <mark data-beaten={one}>{t('computer-beaten')}</mark>
                  )}{' '}
                  {one === standing.suggested && (
                    <mark data-suggested={one}>{t('computer-suggested')}</mark>
                  )}
                </b>
                <small>{t(`computer-level-${one}-about`)}</small>
              </label>
            ))}
          </fieldset>
        </div>
        <fieldset class="chooser-sides">
          <legend class="visually-hidden">{t('computer-who-starts')}</legend>
          {PLAYERS.map((side) => (
            <label key={side} class={side === player ? 'chosen' : undefined}>
              <input
                type="radio"
                name="player"
                value={side}
                checked={side === player}
                onChange={() => setPlayer(side)}
              />
              <b>{t(`computer-starts-${side === firstToMove ? 1 : 2}`)}</b>
            </label>
          ))}
        </fieldset>
        <div class="actions">
          <Button action="cancel" onPress={() => dialog.current?.close()}>
            {t('computer-cancel')}
          </Button>
          <button type="submit" class="button primary" data-action="start">
            {t(from ? 'computer-start-from' : 'computer-start')}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** Whom the person is playing, as a button that leads to the other levels. */
export function Opponent(props: Props): JSX.Element {
  const { pairing, from } = props;
  const [choosing, setChoosing] = useState(false);
  const { level, player } = pairing;
  return (
    <>
      <button
        type="button"
        class="button opponent table-head"
        aria-haspopup="dialog"
        data-action="choose"
        data-level={level}
        onClick={() => setChoosing(true)}
      >
        <Face level={level} />
        <span class="opponent-title">{levelTitle(level)}</span>
        <span class="opponent-about">{t(`computer-level-${level}-about`)}</span>
        <span class="opponent-side">
          <span class={`stone stone-${player}`} />
          {from
            ? t('computer-side-from', { who: colour(player), ply: from.length + 1 })
            : t(`computer-side-${player}`)}
        </span>
        <span class="opponent-change">{t('computer-change')}</span>
      </button>
      {choosing && <Chooser {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}
