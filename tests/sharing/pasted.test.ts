import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeChallenge, encodeChallenge } from '../../src/sharing/code.ts';
import { seal } from '../../src/sharing/envelope.ts';
import { MAX_MESSAGE_LENGTH } from '../../src/sharing/limits.ts';
import { readChallenge } from '../../src/sharing/pasted.ts';
import { anyChallenge, botChallenge, faultOf, SEEDED } from './challenges.ts';

const CODE = encodeChallenge(botChallenge(30));
const linkTo = (code) => `https://example.org/pocket-snake/#run=${code}`;
const broken = (text, width, glue) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(glue);
const faultIn = (text) => faultOf(() => readChallenge(text));

const WRAPPINGS = Object.entries({
  'a bare code': (code) => code,
  'a hash': (code) => `#run=${code}`,
  'a link': linkTo,
  'a message': (code) =>
    `I scored 30 in Pocket Snake. Beat that!\n${linkTo(code)}\n\nSent from my phone`,
  'words after it': (code) => `${code} think you can beat it before the kettle boils`,
  'a full stop': (code) => `Try ${linkTo(code)}.`,
  'quotes and brackets': (code) => `(“<${linkTo(code)}>”),`,
  'bold and italics': (code) => `**_${linkTo(code)}_**`,
  'mail wrapping': (code) => broken(linkTo(code), 72, '\r\n'),
  'mail quoting': (code) => `Sam wrote:\n> > ${broken(linkTo(code), 40, '\n> > ')}\n\nNo way`,
  'soft line breaks': (code) => broken(linkTo(code), 75, '=\n'),
  'zero-width characters': (code) => `\u200e${broken(linkTo(code), 20, '\u200b\u00ad')}\ufeff`,
  padding: (code) => `${code}==`,
  'tracking parameters': (code) => `https://example.org/?fbclid=IwAR0#run=${code}&utm_source=chat`,
  'a redirect': (code) => `https://l.example.com/?u=${encodeURIComponent(linkTo(code))}&h=AT0`,
  'two redirects': (code) => encodeURIComponent(encodeURIComponent(broken(linkTo(code), 50, '\n'))),
  'a stray percent sign': (code) => `100% beatable %E0%A4 ${linkTo(code)}`,
  'a shortened copy first': (code) => `[${linkTo(code.slice(0, 12))}…](${linkTo(code)})`,
});

test.each(WRAPPINGS)('%s opens as the clean code does', (_, wrap) => {
  expect(readChallenge(wrap(CODE))).toEqual(decodeChallenge(CODE));
});

test.each(WRAPPINGS)('%s still tells cut from altered from newer', (_, wrap) => {
  const changed = CODE.slice(0, 60) + (CODE[60] === '0' ? '1' : '0') + CODE.slice(61);
  expect(faultIn(wrap(CODE.slice(0, -20)))).toBe('cut');
  expect(faultIn(wrap(changed))).toBe('altered');
  expect(faultIn(wrap(seal([...Array(60).keys()], 2)))).toBe('newer');
});

test('any code opens with breaks anywhere and any text around it', () => {
  const glue = fc.constantFrom(' ', '\n', '\r\n> ', '\u2060', '%0A', '\u00a0');
  const parts = [
    anyChallenge,
    fc.integer({ min: 1, max: 80 }),
    glue,
    fc.string(),
    fc.string(),
  ] as const;
  const opens = fc.property(...parts, (challenge, width, between, before, after) => {
    const text = `${before} ${broken(encodeChallenge(challenge), width, between)}${after}`;
    expect(readChallenge(text).run).toEqual(challenge.run);
  });
  fc.assert(opens, SEEDED);
});

test('a link that stops anywhere in its code is cut, whatever words follow', () => {
  for (let length = 0; length < CODE.length; length++) {
    const link = linkTo(CODE.slice(0, length));
    expect(faultIn(link)).toBe('cut');
    expect(faultIn(`${link} ${'see if you can beat it '.repeat(12)}`)).toBe('cut');
  }
});

test('a link with any one character changed is altered', () => {
  const changed = (at, other) => faultIn(linkTo(CODE.slice(0, at) + other + CODE.slice(at + 1)));
  const faults = [
    ...[...CODE].map((old, at) => changed(at, old === '7' ? '8' : '7')),
    // A sign in the last place is just punctuation after a cut code.
    ...[...CODE.slice(0, -1)].map((_, at) => changed(at, '*')),
  ];
  expect(new Set(faults)).toEqual(new Set(['altered']));
});

test.each([
  ['nothing', '', 'missing'],
  ['a message alone', 'I scored 30 in Pocket Snake!', 'missing'],
  ['a link to a setup', 'https://example.org/#mode=daily', 'missing'],
  ['a link in lower case', linkTo(CODE).toLowerCase(), 'altered'],
  ['a bare code with a changed start', `x${CODE.slice(1)}`, 'altered'],
  ['a link with a line lost', linkTo(`${CODE.slice(0, 40)}\n${CODE.slice(80)}`), 'cut'],
  ['a whole book', CODE.padEnd(MAX_MESSAGE_LENGTH + 1), 'long'],
])('%s is refused', (_, text, fault) => {
  expect(faultIn(text)).toBe(fault);
});

test('random text only ever gives a refusal', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('#run=', '%', CODE.slice(0, 9)),
  );
  fc.assert(
    fc.property(fc.array(scrap), (scraps) => faultIn(scraps.join('')) !== 'none'),
    SEEDED,
  );
});
