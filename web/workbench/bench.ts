import { useEffect, useState } from 'preact/hooks';
import type { PlayReply, PlayRequest, Step } from 'turnseal/workbench';

type Table = Omit<PlayRequest, 'steps' | 'botTurns'>;

/** All that the author has done. It outlasts a reload of the page. */
interface Work {
  table: Table;
  /** Each is a whole line of play from the set-up. */
  branches: Step[][];
  branch: number;
  /** How many steps of that branch are played. */
  turn: number;
}

export interface Bench extends Work {
  reply?: PlayReply;
  /** Starts again from the set-up. */
  setTable(table: Table): void;
  goTo(turn: number, branch?: number): void;
  /** Plays on from the turn that is shown. If later turns exist, they stay in their own branch. */
  advance(step: Step, botTurns?: number): Promise<void>;
}

const KEY = 'turnseal.workbench';
const FRESH: Work = { table: { options: {}, entrants: [], seed: '1' }, branches: [[]], branch: 0, turn: 0 };

async function play(request: PlayRequest): Promise<PlayReply> {
  try {
    const response = await fetch('/play', { method: 'POST', body: JSON.stringify(request) });
    if (!response.ok) throw new Error(await response.text());
    return await response.json();
  } catch (error) {
    const errors = [{ title: 'The workbench did not answer. Is turnseal dev still running?', stack: String(error) }];
    return { games: [], steps: request.steps, warnings: [], errors };
  }
}

export function useBench(): Bench {
  const [work, setWork] = useState<Work>(() => JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? FRESH);
  const [reply, setReply] = useState<PlayReply>();
  const { table, branches, branch, turn } = work;
  const line = branches[branch] ?? [];

  useEffect(() => {
    let wanted = true;
    void play({ ...table, steps: line.slice(0, turn), botTurns: 0 }).then((answer) => wanted && setReply(answer));
    sessionStorage.setItem(KEY, JSON.stringify(work));
    return () => {
      wanted = false;
    };
  }, [work]);

  async function advance(step: Step, botTurns = 0): Promise<void> {
    const from = reply?.frame?.turn ?? 0;
    const { steps } = await play({ ...table, steps: [...line.slice(0, from), step], botTurns });
    // A last step that failed is replaced, since there is nothing in it to keep.
    const isAtEnd = from === line.length || (from + 1 === line.length && turn > from);
    const next = isAtEnd ? branch : branches.length;
    setWork({ table, branches: branches.toSpliced(next, 1, steps), branch: next, turn: steps.length });
  }

  return {
    ...work,
    reply,
    setTable: (next) => setWork({ ...FRESH, table: next }),
    goTo: (to, other = branch) => setWork({ ...work, branch: other, turn: to }),
    advance,
  };
}
