import { z } from 'zod';
import { words } from '../support/games.ts';

export const notation = {
  parse(text) {
    const [, say, aside] = /^say (\S+)(?: \((.+)\))?$/.exec(text) ?? [];
    return say ? { move: { say, ...(aside && { aside }) } } : { error: 'Say one word.' };
  },
  print: ({ say, aside }) => (aside ? `say ${say} (${aside})` : `say ${say}`),
  help: 'say WORD (ASIDE)',
};

/**
 * `words` with amendments, asides, a notation and a report. Each version signs the moves that it parses and the turns
 * that it resolves, and throws on another version's state.
 */
function wordsAt(version) {
  function own(state) {
    if (state.version !== version) throw new Error(`Version ${version} was given a state of ${state.version}`);
    return state;
  }
  return {
    ...words,
    rulesVersion: version,
    schemas: {
      ...words.schemas,
      move: words.schemas.move.extend({ aside: z.string().optional(), parsedBy: z.int().default(version) }),
      amendment: z.object({ secret: z.string() }),
    },
    setup: (options, seats) => ({ state: { ...words.setup(options, seats).state, version, amended: 0 }, events: [] }),
    defaultMove: () => ({ ...words.defaultMove(), parsedBy: version }),
    resolve: (state, moves) => ({ ...words.resolve(own(state), moves), events: [{ resolvedBy: version }] }),
    amend: (state) => ({ state: { ...own(state), amended: state.amended + 1 }, events: [] }),
    view: (state) => ({ ...words.view(own(state)), amended: state.amended }),
    notation,
    report: ({ said }) => said.join('\n'),
    ...(version > 1 && { upgrade: (state) => ({ ...state, version: state.version + 1 }) }),
  };
}

export const VERSIONS = [1, 2, 3].map(wordsAt);
