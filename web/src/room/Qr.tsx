import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../lib/messages';

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

function draw(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

/** Black on white in every theme, since many scanners read nothing else. */
export function Qr({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => draw(link), [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('room-qr')} data-qr="">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
