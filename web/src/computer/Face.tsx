// The faces of the seven levels: animals of Korean folk tales, on tiles that darken as they get stronger.

import type { JSX } from 'preact';

/** A filled shape, or with a width a line. Only the left half is given, and the right mirrors it. */
type Layer = readonly [colour: string, path: string, width?: number];

const INK = '#2a2026';
const WHITE = '#fffdf8';
const CREAM = '#fbebd0';
const BLUSH = '#ffa99c';
const GOLD = '#ffc933';

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x} ${y - down}a${across} ${down} 0 0 0 0 ${2 * down}a${across} ${down} 0 0 0 0 ${-2 * down}`;

const eye = (x: number, y: number, size: number): Layer[] => [
  [INK, oval(x, y, size)],
  [WHITE, oval(x + size / 4, y - size / 3, size / 6)],
];

const CHICK: Layer[] = [
  ['#f7b928', `M0 19Q-2 10-8 11Q-7 17 0 19${oval(0, 13, 1.8, 5.5)}`],
  ['#ffd84d', oval(0, 36, 20.5, 19)],
  [WHITE, 'M0 51l-6-4-6 4-5-5-5 1Q-19 60 0 60'],
  [BLUSH, oval(-13.5, 38.5, 3, 2)],
  ...eye(-8, 32.5, 2.2),
  ['#f07f1f', 'M0 34l-4 3.2L0 41'],
];

const RABBIT: Layer[] = [
  [WHITE, 'M-3 32C-2 18-5 4-12 4S-18 20-12 33'],
  [BLUSH, 'M-7.5 27C-6 19-8 9-11 9S-12 20-7.5 27'],
  [WHITE, oval(0, 43, 20, 16)],
  ['#ffd0c8', oval(-13.5, 47, 3, 2)],
  ...eye(-8.5, 41, 2.3),
  ['#ee7583', 'M0 44h-2L0 46'],
  [INK, 'M0 47q-2 4-5 1.5M-2.2 50v3.5H0', 1.1],
];

const RACCOON_DOG: Layer[] = [
  ['#57402f', oval(-16, 20, 6.5)],
  [CREAM, oval(-16, 20, 2.8)],
  ['#ad8460', 'M0 18C-14 18-21 26-26 42C-20 53-10 57 0 57'],
  ['#57402f', 'M-4 35C-7 27-17 31-21 43C-15 49-6 45-4 35'],
  [CREAM, oval(0, 47.5, 9, 8) + oval(-9, 26.5, 2.6, 1.2)],
  [WHITE, oval(-10.5, 37, 3.4)],
  ...eye(-10, 37, 2),
  [INK, oval(0, 44, 2.8, 1.8)],
  [INK, 'M0 46v2q-2 3.5-5 1', 1.2],
  ['#3f9448', 'M0 7Q-9 16 0 22'],
  ['#bfe3a8', 'M0 13v9', 1],
];

const FOX: Layer[] = [
  ['#f5863a', 'M0 18h-7Q-14 8-23 6Q-26 18-22 28L-27 39 0 57'],
  ['#5c2c22', 'M-12 19Q-15 14-20 12Q-21 18-19 24'],
  [WHITE, 'M-27 39C-15 36-6 42-3 51H0v7C-10 55-21 48-27 39'],
  [INK, 'M-17 31Q-9 30-6 37Q-14 38-17 31'],
  [WHITE, oval(-10.5, 33.5, 0.4)],
  [INK, oval(0, 52, 3, 2.2)],
  [WHITE, 'M0 22l-1.5 4L0 30'],
];

const OWL: Layer[] = [
  ['#a2744c', 'M0 16C-9 16-15 13-23 7Q-20 15-22 23C-29 44-18 59 0 59'],
  [CREAM, oval(-11, 33, 10.5)],
  ['#f5a31a', oval(-10.5, 33, 6)],
  ...eye(-10.5, 33, 3.3),
  ['#57392a', 'M0 33Q-8 26-21 23L-23 9Q-16 19 0 24'],
  [GOLD, 'M0 34l-3.5 4L0 46'],
  [CREAM, 'M-13 48l3 3 3-3M-3 52l3 3', 1.5],
];

const TIGER: Layer[] = [
  [INK, oval(-18, 15, 6.5)],
  [CREAM, oval(-17.5, 15.5, 3)],
  [WHITE, 'M0 24h-22l-7 16 4 1-2 7 5-1Q-14 59 0 59'],
  ['#f89a26', 'M0 11C-16 11-24 20-24 35Q-20 48 0 48'],
  [INK, 'M0 15h-6M0 19.5h-4.5M0 24h-6M0 15v9', 1.9],
  [INK, 'M-23 26l6 4-7 0M-24 36l9 2-7 2M-15 14l4 6-6-4'],
  [INK, 'M-17 26L-4 31C-6 38-17 37-17 26'],
  ['#ffe680', 'M-14.5 29L-7 32C-9 35-14 34-14.5 29'],
  [INK, oval(-10.5, 31.5, 1, 1.7)],
  ['#6d1520', oval(0, 49, 8.5, 6.5)],
  [WHITE, `${oval(-5.5, 44, 6.5, 4.5)}M-7 47l1.5 6 1.5-6`],
  [INK, 'M0 38h-3.5L0 42'],
  [INK, 'M0 42v4', 1.1],
];

const DRAGON: Layer[] = [
  [GOLD, 'M-8 20Q-11 10-19 5M-12 12l1-7M-15 9l-7 3', 2.8],
  ['#e8503c', 'M0 18h-14l-12-1 5 7-9 3 8 5-7 6 9 1-3 7 10-1 5 12 4-2 4 7'],
  ['#2db5a0', 'M0 15C-12 15-19 21-19 30Q-18 37-12 41V50Q-9 57 0 57'],
  ['#17776f', 'M0 13l-3 7 3 7'],
  [INK, 'M-16 25L-4 31C-7 37-16 35-16 25'],
  ['#ffe680', 'M-14 28L-6.5 31.5C-9 34-13 33-14 28'],
  [INK, oval(-10, 31, 0.5, 2)],
  [WHITE, 'M-3 29Q-8 21-21 19Q-15 26-3 29'],
  ['#5a1020', 'M0 45h-10Q-9 54 0 54'],
  [WHITE, 'M-8.5 46l1.5 6 2-6M-3 47l1.5 2L0 47'],
  ['#8fe3cf', 'M0 37Q-4 35-8 37C-15 39-14 47-7 46.5H0'],
  [INK, oval(-5, 41, 1.4, 0.9)],
  [GOLD, 'M-12 43C-24 40-17 56-27 54', 1.5],
];

const FACES: readonly (readonly [tile: string, layers: Layer[]])[] = [
  ['#b5e2f7', CHICK],
  ['#f5bccd', RABBIT],
  ['#b4dc9c', RACCOON_DOG],
  ['#2c8279', FOX],
  ['#464d9c', OWL],
  ['#8f2430', TIGER],
  ['#171d42', DRAGON],
];

/** A level's face, for the eye alone: its name must stand beside it. face.css makes it 1em wide. */
export function Face({ level }: { level: number }): JSX.Element {
  const [tile, layers = []] = FACES[level - 1] ?? [];
  return (
    <svg class="face" viewBox="-32 0 64 64" aria-hidden="true" data-face={level}>
      <rect x="-32" width="64" height="64" rx="16" fill={tile} />
      {layers.flatMap(([colour, path, width]) =>
        // A thin outline on each shape rounds its corners and hides the seam between the halves.
        [1, -1].map((side) => (
          <path
            key={path + side}
            d={path}
            transform={`scale(${side} 1)`}
            fill={width ? 'none' : colour}
            stroke={colour}
            stroke-width={width ?? 0.8}
          />
        )),
      )}
    </svg>
  );
}
