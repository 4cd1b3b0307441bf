import { words } from '../../../support/games.ts';

/** `words` with a notation of many lines: each `say WORD` adds a word to the move. */
export const letters = {
  ...words,
  id: 'letters',
  name: 'Letters',
  notation: {
    parse(text) {
      if (text === 'throw') throw new Error('The parser is broken');
      const lines = text.split('\n').filter((line) => line.trim());
      const said = lines.map((line) => /^say (\w+)$/.exec(line)?.[1]);
      return said.length > 0 && said.every(Boolean) ? { move: { say: said.join(' ') } } : { error: 'Expected "say".' };
    },
    print: ({ say }) => say.replace(/(\w+) ?/g, 'say $1\n').trim(),
    help: 'say WORD    <one a line>',
  },
};
