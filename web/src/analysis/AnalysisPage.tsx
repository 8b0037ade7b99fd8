import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { view as viewOf } from '#wasm/game';
import { Board } from '../board/Board';
import { useStepKeys } from '../board/useStepKeys';
import { positionFromAddress } from '../engine/address';
import { t } from '../lib/messages';
import { AdviceCard } from './AdviceCard';
import { isHiddenInAddress, linkTo, showInAddress } from './address';
import { adviceOn, marksOf } from './advice';
import { Lines } from './Lines';
import { Paste } from './Paste';
import { Scores } from './Scores';
import { Setup } from './Setup';
import { Steps } from './Steps';
import { atPly, movesOf, reaching, type Study, studyOf } from './study';
import { Tools } from './Tools';
import { useAnalysis } from './useAnalysis';
import { useBestLine } from './useBestLine';
import { useReading } from './useReading';

/** What the user is asking about, in the position `moves`. */
interface Interest {
  moves: string;
  chosen?: number | null;
  hovered?: number | null;
  /** Which finding of the chosen column, or of the position. */
  finding?: number;
}

interface Props {
  /** What the address held when the page was opened. */
  start: string;
  /** Why it gave no position, or how it was taken. */
  startNotice: string;
}

export function AnalysisPage({ start, startNotice }: Props): JSX.Element {
  const [study, setStudy] = useState(() => studyOf(start));
  const [hidden, setHidden] = useState(isHiddenInAddress);
  const [form, setForm] = useState<'setup' | 'paste' | null>(null);
  const [notice, setNotice] = useState(startNotice);
  const [lastInterest, setInterest] = useState<Interest>({ moves: start });

  const moves = movesOf(study);
  const view = useMemo(() => viewOf(moves), [moves]);
  const answer = useAnalysis(hidden || form === 'setup' ? null : moves);
  const bestLine = useBestLine(setStudy, () => setNotice(t('analysis-engine-failed')));
  const fromHistory = useReading(
    (found, note) => {
      if (found !== moves) change(() => studyOf(found), note);
      setHidden(isHiddenInAddress());
    },
    (cause) => t('analysis-bad-link', { cause }),
  );

  function change(update: (study: Study) => Study, note = ''): void {
    bestLine.stop();
    fromHistory.forget();
    setNotice(note);
    setStudy(update);
  }

  /** Starts again from another game. The browser's Back button returns to this one. */
  function open(game: string, note?: string): void {
    showInAddress(linkTo(game, hidden), 'pushState');
    change(() => studyOf(game), note);
    setForm(null);
    scrollTo(0, 0);
  }

  function openForm(name: 'setup' | 'paste'): void {
    bestLine.stop();
    setForm(name);
  }

  function toggleHidden(): void {
    bestLine.stop();
    setHidden(!hidden);
  }

  const step = (by: number): void => change((now) => atPly(now, now.ply + by));
  useStepKeys(
    form ? null : step,
    (target, tabbed) => tabbed && target.matches('.board *, .scores *'),
  );

  const link = useMemo(() => linkTo(moves, hidden), [moves, hidden]);
  // A link that was refused stays in the address bar, to be mended, until the board changes.
  const refusedLink = useRef(startNotice && !start ? link : null);
  useLayoutEffect(() => {
    if (link !== refusedLink.current) showInAddress(link, 'replaceState');
  }, [link]);

  useLayoutEffect(() => {
    const follow = (): void => fromHistory.read(positionFromAddress);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  });

  const wasSettingUp = useRef(false);
  useLayoutEffect(() => {
    // The button that had the focus has gone with the form.
    if (wasSettingUp.current) document.querySelector<HTMLElement>('[data-column="4"]')?.focus();
    wasSettingUp.current = form === 'setup';
  }, [form]);

  if (form === 'setup') return <Setup view={view} onOpen={open} onCancel={() => setForm(null)} />;

  const interest = lastInterest.moves === moves ? lastInterest : { moves };
  const { chosen = null, hovered = null, finding = 0 } = interest;
  const column = hovered ?? chosen;
  const shown = column === chosen ? finding : 0;
  const advice = answer.value ? adviceOn(answer.value, column) : undefined;
  const marks = advice ? marksOf(view, advice, advice.findings[shown]) : [];
  const problem = fromHistory.problem || notice;

  return (
    <>
      <p class="analysis-notice" role="alert" data-problem={problem ? '' : undefined}>
        {problem}
      </p>
      <div class="analysis-board">
        <Steps study={study} onStep={step} />
        <Board
          view={view}
          marks={marks}
          onPlay={(played) => change((now) => reaching(now, moves + played))}
        />
        {view.turn && (
          <Scores
            view={view}
            scores={answer.columns}
            hidden={hidden}
            chosen={chosen}
            onChoose={(next) => setInterest({ moves, chosen: next })}
            onHover={(next) => next === hovered || setInterest({ ...interest, hovered: next })}
          />
        )}
      </div>
      <div class="analysis-side">
        <AdviceCard
          answer={answer}
          advice={advice}
          shown={shown}
          hidden={hidden}
          onShowFinding={(next) => setInterest({ ...interest, finding: next })}
          onOverview={() => setInterest({ moves })}
          onReveal={() => {
            // This button is about to go, and its twin among the tools stays.
            document
              .querySelector<HTMLElement>('[data-action="hide"]')
              ?.focus({ preventScroll: true });
            toggleHidden();
          }}
        />
        <Tools
          scene={{ view, marks, scores: answer.columns }}
          link={link.href}
          line={study.line}
          hidden={hidden}
          bestLine={bestLine.state}
          onBestLine={() => (bestLine.state === 'idle' ? bestLine.start(moves) : bestLine.stop())}
          onHide={toggleHidden}
          onSetup={() => openForm('setup')}
          onPaste={() => openForm('paste')}
          onNew={() => open('')}
        />
        <Lines study={study} onGo={(line, ply) => change((now) => ({ ...now, line, ply }))} />
      </div>
      {form === 'paste' && <Paste onOpen={open} onClose={() => setForm(null)} />}
    </>
  );
}
