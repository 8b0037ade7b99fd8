import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pasted, Reading } from '#wasm/game';
import { studyAt } from '#wasm/study';
import { statusText } from '../board/words';
import { ask } from '../engine/client';
import { useEngine } from '../engine/useAnswer';
import { t } from '../lib/messages';
import { useModal } from '../lib/useModal';
import { Confirm } from './Confirm';
import { type Extras, extrasIn } from './link';
import { type OpenGame, type ReadGame, useReading } from './useReading';

/** Typing rests this long before the text is read, so that half a move is not shown. */
const REST_MS = 250;
const OTHER_WAYS = ['other_began', 'from_zero'] as const;
type OtherWay = (typeof OTHER_WAYS)[number];

const taken = (pasted: Pasted, way: OtherWay | null): Reading =>
  (way && pasted[way]) || pasted.reading;

interface Props {
  onOpen(game: ReadGame, extras: Extras): void;
  onClose(): void;
}

/** A dialog that takes a position in any notation, and shows what it takes the text to mean. */
export function Paste({ onOpen, onClose }: Props): JSX.Element {
  const dialog = useModal();
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState('');
  const [rested, setRested] = useState('');
  const [way, setWay] = useState<OtherWay | null>(null);
  const pasted = useEngine('readText', rested.trim() ? rested : null).value;
  const close = (): void => dialog.current?.close();
  const open: OpenGame = (game) => {
    const extras = extrasIn(field.current?.value ?? '');
    close();
    onOpen(game, extras);
  };
  const reader = useReading(open);

  useEffect(() => {
    const timer = setTimeout(() => setRested(typed), REST_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function choose(next: OtherWay | null): void {
    reader.forget();
    setWay(next);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const text = field.current?.value ?? '';
    setRested(text);
    reader.read(async (options) => taken(await ask('readText', text, options), way));
  }

  const shown = pasted && taken(pasted, way);
  const meanings = pasted?.meanings ?? [];
  return (
    <dialog ref={dialog} class="paste card" aria-label={t('analysis-paste')} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label>
          {t('analysis-paste-label')}
          <textarea
            ref={field}
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            onInput={({ currentTarget }) => {
              choose(null);
              setTyped(currentTarget.value);
            }}
          />
        </label>
        <Confirm problem={reader.problem} working={reader.working} onCancel={close} />
        {/* After the buttons, which must not move while a finger is on its way to them. */}
        <div class="paste-outcome">
          <div class="paste-reading" role="status">
            {meanings.length > 0 ? (
              <strong>{t('analysis-paste-which')}</strong>
            ) : (
              <>
                {shown && 'moves' in shown && <Understood {...shown} />}
                {shown && 'error' in shown && !reader.problem && <p data-note="">{shown.error}</p>}
              </>
            )}
          </div>
          {meanings.map(({ way: words, moves, setup }) => (
            <button
              key={words}
              type="button"
              class="button paste-meaning"
              onClick={() => open({ moves, setup })}
            >
              <SmallBoard moves={moves} />
              {words}
            </button>
          ))}
          {OTHER_WAYS.filter((other) => pasted?.[other]).map((other) => (
            <label key={other} class="paste-way">
              <input
                type="checkbox"
                name={other}
                checked={way === other}
                onChange={() => choose(way === other ? null : other)}
              />
              {t(`analysis-paste-${other.replace('_', '-')}`)}
            </label>
          ))}
        </div>
      </form>
    </dialog>
  );
}

function Understood({ moves, setup }: ReadGame): JSX.Element {
  const kind = setup > 0 && setup === moves.length ? 'board' : 'moves';
  return (
    <>
      <SmallBoard moves={moves} />
      <p>
        <strong>{statusText(studyAt('', moves).board)}</strong>
        {t(`analysis-paste-${kind}`, { count: moves.length })}
      </p>
    </>
  );
}

function SmallBoard({ moves }: { moves: string }): JSX.Element {
  return (
    <span class="paste-board" aria-hidden="true" data-moves={moves}>
      {studyAt('', moves).board.scene.columns.flatMap(({ cells }) =>
        [...cells]
          .reverse()
          .map(({ name, stone }) => (
            <span key={name} class={stone ? `stone stone-${stone}` : 'paste-hole'} />
          )),
      )}
    </span>
  );
}
