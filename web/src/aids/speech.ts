// Which of a device's voices may read, and how a text is written so that it is read rightly.

type Voice = Pick<SpeechSynthesisVoice, 'default' | 'lang' | 'localService' | 'voiceURI'>;

/** Apple lists its robotic and joke voices among the others, and often first. */
const ODD_VOICE = /eloquence|speech\.synthesis\.voice/;

/** A voice of this language that works on the device, so that no text leaves it. */
export function voiceFor<V extends Voice>(voices: readonly V[], language: string): V | undefined {
  // Android writes `ko_KR` for `ko-KR`.
  const local = voices.filter((it) => it.localService && it.lang.split(/[-_]/)[0] === language);
  return (
    local.find((it) => it.default) ?? local.find((it) => !ODD_VOICE.test(it.voiceURI)) ?? local[0]
  );
}

const CELL = /\b([a-g])([1-6])\b/g;
const LETTERS = ['에이', '비', '씨', '디', '이', '에프', '지'];
const DIGITS = '영일이삼사오육칠팔구';

/** Left to itself, a voice may read 1번 as "once", and d3 as English. */
function inKorean(text: string): string {
  const named = (digit: string): string => DIGITS.charAt(Number(digit));
  return text
    .replace(CELL, (_, letter, row) => `${LETTERS['abcdefg'.indexOf(letter)]} ${named(row)}`)
    .replace(/\b\d(?=열|행|번|부|단계)/g, (digit) => `${named(digit)} `)
    .replace(/[×X]/g, '엑스');
}

/** A small a would be read as the article. */
const inEnglish = (text: string): string => text.replace(CELL, (cell) => cell.toUpperCase());

/** The text as a voice should get it. Each of its lines ends in a pause. */
export function spoken(text: string, language: string): string {
  const plain = text
    .trim()
    .replace(/ ?\([+=−]\)/g, '')
    .replace(/ ·/g, ',')
    .replace(/([.!?…]?) *\n\s*/g, (_, stop) => `${stop || '.'} `);
  return language === 'ko' ? inKorean(plain) : inEnglish(plain);
}
