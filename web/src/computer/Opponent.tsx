import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { Chooser, levelTitle } from './Chooser';
import type { Pairing } from './match';

interface Props {
  pairing: Pairing;
  suggested: number | null;
  onStart(pairing: Pairing): void;
}

/** Whom the person is playing, as a button that leads to the other levels. */
export function Opponent({ pairing, suggested, onStart }: Props): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const { level, player } = pairing;
  return (
    <>
      <button
        type="button"
        class="button opponent"
        aria-haspopup="dialog"
        data-action="choose"
        data-level={level}
        onClick={() => setChoosing(true)}
      >
        <span class="opponent-title">{levelTitle(level)}</span>
        <span class="opponent-about">{t(`computer-level-${level}-about`)}</span>
        <span class="opponent-side">
          <span class={`stone stone-${player}`} />
          {t(`computer-side-${player}`)}
        </span>
        <span class="opponent-change">{t('computer-change')}</span>
      </button>
      {choosing && (
        <Chooser
          current={pairing}
          suggested={suggested}
          onStart={onStart}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
