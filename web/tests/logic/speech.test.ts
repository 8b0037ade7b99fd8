import { expect, test } from 'vitest';
import { spoken, voiceFor } from '../../src/aids/speech';

const voice = (voiceURI: string, lang: string, localService = true, isDefault = false) => ({
  voiceURI,
  lang,
  localService,
  default: isDefault,
});

test('only a voice on the device, and of the language, may read', () => {
  const others = [voice('cloud', 'ko-KR', false, true), voice('konkani', 'kok-IN')];
  expect(voiceFor(others, 'ko')).toBeUndefined();
  expect(voiceFor([...others, voice('android', 'ko_KR')], 'ko')?.voiceURI).toBe('android');
});

test('the default voice comes first, and a joke voice last', () => {
  const joke = voice('com.apple.speech.synthesis.voice.Albert', 'en-US');
  const [plain, chosen] = [voice('plain', 'en-US'), voice('chosen', 'en-GB', true, true)];
  expect(voiceFor([joke, plain, chosen], 'en')).toBe(chosen);
  expect(voiceFor([joke, plain], 'en')).toBe(plain);
  expect(voiceFor([joke], 'en')).toBe(joke);
});

test.for([
  ['ko', '방금 둔 곳은 d3 칸입니다.', '방금 둔 곳은 디 삼 칸입니다.'],
  ['ko', '승리 칸(a1, g6)', '승리 칸(에이 일, 지 육)'],
  ['ko', '4열이면 이기고(+), 1번 돌은 13개', '사 열이면 이기고, 일 번 돌은 13개'],
  [
    'ko',
    '1부 시험 · 1단계 이기기\n× 칸은 피하세요.',
    '일 부 시험, 일 단계 이기기. 엑스 칸은 피하세요.',
  ],
  ['en', 'Good!\nA stone on a1 makes a line.', 'Good! A stone on A1 makes a line.'],
] as const)('in %s, "%s" is spoken as "%s"', ([language, text, expected]) => {
  expect(spoken(text, language)).toBe(expected);
});
