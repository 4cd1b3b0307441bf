import { computed, effect, signal } from '@preact/signals';
import type { PlayReply, PlayRequest, Step } from 'turnseal/workbench';

type MatchSettings = Omit<PlayRequest, 'steps' | 'botTurns'>;

/** The settings and moves that the author has entered. Its field names are stored in sessionStorage. */
interface Script {
  table: MatchSettings;
  /** Each branch is a full list of turns from the start of the match. */
  branches: Step[][];
  branch: number;
  /** How many turns of the selected branch are played. */
  turn: number;
}

const KEY = 'turnseal.workbench';
const EMPTY_SCRIPT: Script = { table: { options: {}, entrants: [], seed: '1' }, branches: [[]], branch: 0, turn: 0 };
const EMPTY_DRAFT: Omit<Step, 'bots'> = { moves: {}, resigned: [] };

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

export const script = signal<Script>(JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? EMPTY_SCRIPT);

/** The steps of the selected branch. */
export const branchSteps = computed(() => script.value.branches[script.value.branch] ?? []);

/** The server's result of playing the selected branch up to the selected turn. */
export const playReply = signal<PlayReply>();

/** The moves and resignations chosen for the open turn. They are dropped when another turn is shown. */
export const draft = signal(EMPTY_DRAFT);

/** Saves the script and plays it on the server, now and after each change. */
export function startSync(): void {
  effect(() => {
    const current = script.value;
    sessionStorage.setItem(KEY, JSON.stringify(current));
    void play({ ...current.table, steps: branchSteps.value.slice(0, current.turn), botTurns: 0 }).then((reply) => {
      if (script.value !== current) return;
      draft.value = EMPTY_DRAFT;
      playReply.value = reply;
    });
  });
}

/** Starts a new match with these settings, and discards every branch. */
export function restart(table: MatchSettings): void {
  script.value = { ...EMPTY_SCRIPT, table };
}

export function goTo(turn: number, branch = script.value.branch): void {
  script.value = { ...script.value, branch, turn };
}

/** Plays on from the turn that is shown. If later turns exist, they stay in their own branch. */
export async function advance(step: Step, botTurns = 0): Promise<void> {
  const { table, branches, branch, turn } = script.value;
  const branchSoFar = branchSteps.value;
  const from = playReply.value?.frame?.turn ?? 0;
  const { steps } = await play({ ...table, steps: [...branchSoFar.slice(0, from), step], botTurns });
  // If the branch's last step failed, replace it instead of starting a new branch.
  const isAtEnd = from === branchSoFar.length || (from + 1 === branchSoFar.length && turn > from);
  const next = isAtEnd ? branch : branches.length;
  script.value = { table, branches: branches.toSpliced(next, 1, steps), branch: next, turn: steps.length };
}
