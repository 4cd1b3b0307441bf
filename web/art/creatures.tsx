import type { VNode } from 'preact';
import { box, type Drawing, disc, PAINT, Picture } from './picture.tsx';

const { steel, iron, wood, gold, red, orange, pink, blue, green, violet, white, skin, ink, line } = PAINT;

function eyes(fill: string, y: number, radius = 2): Drawing[number] {
  return [fill, disc(24, y, radius) + disc(40, y, radius)];
}

function glare(fill: string, y: number): Drawing[number] {
  return [fill, `M19 ${y}l10 4-7 3zM45 ${y}l-10 4 7 3z`];
}

function wyrm(hide: string): Drawing {
  return [
    [white, 'M19 22Q7 16 9 3q6 9 17 11zM45 22Q57 16 55 3q-6 9-17 11z'],
    [hide, 'M32 9l15 9 10 12-9 3-5 10-1 14-10 4-10-4-1-14-5-10-9-3 10-12z'],
    glare(gold, 26),
    [line, 'M28 50v3M36 50v3M32 15v8'],
  ];
}

/** Keyed by a word to look for in the monster's name. */
const MONSTERS: Record<string, Drawing> = {
  rat: [
    [pink, disc(15, 18, 10) + disc(49, 18, 10)],
    [iron, 'M14 30c0-18 36-18 36 0 0 10-11 18-18 26-7-8-18-16-18-26z'],
    eyes(red, 33, 2.5),
    [pink, disc(32, 53, 3.5)],
    [line, 'M24 46L9 44M25 50l-13 5M40 46l15-2M39 50l13 5'],
  ],
  bandit: [
    [green, 'M32 4c15 6 22 20 22 34l4 22H6l4-22c0-14 7-28 22-34z'],
    [skin, 'M17 34c0-20 30-20 30 0v6H17z'],
    eyes(ink, 31, 1.5),
    [red, 'M16 37h32c-1 10-9 15-16 21-7-6-15-11-16-21z'],
  ],
  wolf: [
    [iron, 'M11 4l15 12h12L53 4l1 24 5 10-16 10-11 12-11-12L5 38l5-10z'],
    [white, 'M32 34l10 14-10 12-10-12z'],
    glare(gold, 27),
    [ink, 'M28 47h8l-4 5z'],
  ],
  golem: [
    [iron, 'M3 60V44l12-5h34l12 5v16z'],
    [steel, 'M14 14l7-7h22l7 7v34H14z'],
    [orange, box(19, 22, 10, 6) + box(35, 22, 10, 6)],
    [line, 'M22 39h20M27 36v6M37 36v6M34 7l-3 7 4 3'],
  ],
  wraith: [
    [violet, 'M32 3c16 4 21 20 21 32l4 25-11-7-7 8-7-8-7 8-7-8-11 7 4-25C11 23 16 7 32 3z'],
    [ink, 'M32 15c20 8 16 27 0 30-16-3-20-22 0-30z'],
    eyes(white, 30, 3.5),
  ],
  dragon: wyrm(red),
  drake: wyrm(green),
};

const BRUTE: Drawing = [
  [white, 'M16 22L9 6l17 9zM48 22l7-16-17 9z'],
  [green, disc(32, 35, 22)],
  glare(gold, 27),
  [white, 'M21 44h22l-4 7-4-4-3 4-3-4-4 4z'],
];
const PLUMES = [gold, blue, red, green, violet, orange, pink];

export function MonsterArt({ name }: { name: string }): VNode {
  const found = Object.entries(MONSTERS).find(([word]) => name.toLowerCase().includes(word));
  return <Picture drawing={found?.[1] ?? BRUTE} />;
}

export function HeroArt({ seat }: { seat: number }): VNode {
  const plume = PLUMES[seat % PLUMES.length] ?? gold;
  const drawing: Drawing = [
    [plume, 'M29 16C27 3 42-1 53 8c-9-1-15 2-17 9zM8 62q2-13 24-13t24 13z'],
    [steel, 'M15 31c0-23 34-23 34 0v17l-17 8-17-8z'],
    [ink, 'M20 30h24v5h-9v12h-6V35h-9z'],
    [line, 'M32 14v11'],
  ];
  return <Picture drawing={drawing} />;
}

const COATS: Record<string, string> = { leather: wood, 'light-leather': skin, 'runed-robe': violet };

export function ArmourArt({ id }: { id: string }): VNode {
  const coat = 'M23 8q9 9 18 0l17 9-5 14-7-3 2 29H16l2-29-7 3-5-14z';
  const trim: Drawing[number] =
    id === 'runed-robe' ? [gold, 'M32 24l7 11-7 11-7-11z'] : [line, 'M32 13v44M18 44h28M28 22h8M28 29h8M28 36h8'];
  return <Picture drawing={[[COATS[id] ?? white, coat], trim]} />;
}
