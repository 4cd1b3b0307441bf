import type { components } from './schema.gen.ts';

/** Every named schema of openapi.yaml. */
export type Schemas = components['schemas'];

type Parts<Name extends 'BattleRoyale' | 'TurnRoyale' | 'DiceCombat'> = {
  options: Schemas[`${Name}Options`];
  move: Schemas[`${Name}Move`];
  view: Schemas[`${Name}View`];
  event: Schemas[`${Name}Event`];
};

/** The types of each game, by its id. Add a game of your own with `declare module 'turnseal/client'`. */
export interface Games {
  'battle-royale': Parts<'BattleRoyale'>;
  'turn-royale': Parts<'TurnRoyale'>;
  'dice-combat': Parts<'DiceCombat'>;
}

type Part<Game, Name extends 'options' | 'move' | 'view' | 'event'> = Game extends keyof Games
  ? Games[Game][Name]
  : unknown;

export type Move<Game extends string = string> = Part<Game, 'move'>;

export interface Turn<Game extends string = string> extends Omit<Schemas['Turn'], 'moves' | 'events' | 'state'> {
  moves: (Omit<Schemas['Turn']['moves'][number], 'move'> & { move: Move<Game> | null })[];
  events: Part<Game, 'event'>[];
  state: Part<Game, 'view'>;
}

export interface Match<Game extends string = string>
  extends Omit<Schemas['Match'], 'game' | 'options' | 'state' | 'lastTurn' | 'you'> {
  game: Game;
  options: Part<Game, 'options'>;
  /** Null in the lobby. */
  state: Part<Game, 'view'> | null;
  lastTurn: Omit<Turn<Game>, 'state'> | null;
  /** Null for a spectator. */
  you: (Omit<NonNullable<Schemas['Match']['you']>, 'move'> & { move: Move<Game> | null }) | null;
}

export interface Update<Game extends string = string> extends Match<Game> {
  /** Every turn that resolved since the update before, oldest first. Empty in the first update. */
  newTurns: Turn<Game>[];
}

export interface NewMatch<Game extends string> extends Omit<Schemas['NewMatch'], 'game' | 'options'> {
  game: Game;
  options?: Part<Game, 'options'>;
}

export type NewChallenge<Game extends string> = Omit<NewMatch<Game>, 'seats'> & { seats?: number };

/** Narrows a match of any game to one game's moves and views. */
export function isGame<Game extends keyof Games>(match: { game: string }, game: Game): match is Match<Game> {
  return match.game === game;
}
