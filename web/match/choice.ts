import { useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { explain } from '../app/failures.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';

interface Edit {
  turn: number;
  move: unknown;
  ready: boolean;
  /** Infinity until the server has answered. */
  revision: number;
}

export interface Choice {
  move: unknown;
  ready: boolean;
  /** Whether the server has yet to acknowledge it. */
  sending: boolean;
  /** Null withdraws the move. */
  send(move: unknown, ready: boolean): void;
}

/** The player's move in the open turn. An edit shows at once, and gives way if it is refused or another device outdoes it. */
export function useChoice(match: Match): Choice {
  const [edit, setEdit] = useState<Edit>();
  const latest = useRef<Edit>(undefined);
  const { turn, you } = match;

  async function store({ move, ready }: Edit): Promise<number> {
    if (move !== null) return (await client.move(match, move, { ready })).revision;
    await client.withdraw(match);
    return Math.max(client.now(), edit?.revision === Infinity ? 0 : (edit?.revision ?? 0));
  }

  function send(move: unknown, ready: boolean): void {
    const sent = { turn, move, ready, revision: Infinity };
    latest.current = sent;
    setEdit(sent);
    store(sent).then(
      (revision) => latest.current === sent && setEdit({ ...sent, revision }),
      (error) => {
        if (latest.current !== sent) return;
        setEdit(undefined);
        toast(explain(error));
      },
    );
  }

  const own = edit?.turn === turn && edit.revision >= (you?.revision ?? 0) ? edit : undefined;
  const { move = null, ready = false } = own ?? you ?? {};
  return { move, ready, sending: own?.revision === Infinity, send };
}
