import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { SheetWish, Worksheet, Worksheets } from '#wasm/progress';
import { showInAddress } from '../lib/links';
import { AnswerKey } from './AnswerKey';
import { sheetLink, wishFromAddress, wishOf } from './address';
import { Controls } from './Controls';
import { PuzzlePage } from './PuzzlePage';

/** Short enough to copy from a printed sheet. */
const freshSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

export function WorksheetPage({ sheets }: { sheets: Worksheets }): JSX.Element {
  const make = (wish: SheetWish): Worksheet => sheets.sheet(wish, freshSeed());

  function fromAddress(): Worksheet {
    const wish = wishFromAddress();
    const made = make(wish);
    if (wish.seed === null && !made.refusal) showInAddress(sheetLink(made.settings), {});
    return made;
  }

  const [sheet, setSheet] = useState(fromAddress);
  const { settings, pages } = sheet;

  useLayoutEffect(() => {
    const follow = (): void => setSheet(fromAddress());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function change(changed: Partial<SheetWish>): void {
    const wish = { ...wishOf(settings), ...changed };
    let made = make(wish);
    // A theme that lacks the present difficulty opens at its easiest.
    if (made.refusal && 'theme' in changed) made = make({ ...wish, difficulty: null });
    // Back then returns to the sheet before.
    showInAddress(sheetLink(made.settings), {}, 'pushState');
    setSheet(made);
  }

  return (
    <>
      <Controls sheet={sheet} onChange={change} />
      {pages.map((puzzles, index) => (
        <PuzzlePage key={index} settings={settings} page={index + 1} puzzles={puzzles} />
      ))}
      {pages.length > 0 && <AnswerKey settings={settings} pages={pages} />}
    </>
  );
}
