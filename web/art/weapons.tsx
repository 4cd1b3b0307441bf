import type { VNode } from 'preact';
import { box, type Drawing, disc, PAINT, Picture } from './picture.tsx';

const { steel, iron, wood, gold, red, orange, pink, blue, green, violet, white, line } = PAINT;

const hilt: Drawing = [
  [wood, box(29.5, 47, 5, 11)],
  [gold, box(21, 43, 22, 5)],
  [gold, disc(32, 60, 3.5)],
];
const haft: Drawing = [[wood, box(29.5, 6, 5, 58)]];
const sword: Drawing = [[steel, 'M32-2l6 9v37H26V7z'], [line, 'M32 10v28'], ...hilt];
const dagger: Drawing = [
  [steel, 'M32 8c7 10 7 20 5 29H27c-2-9-2-19 5-29z'],
  [red, box(29, 40, 6, 13)],
  [gold, 'M21 34q11 5 22 0v5q-11 5-22 0z'],
  [gold, disc(32, 55, 3.5)],
];

const CLASSIC: Record<string, Drawing> = {
  sword,
  dagger,
  longsword: sword,
  'short-sword': dagger,
  spear: [
    [wood, box(30, 18, 4, 50)],
    [steel, 'M32-5l8 18-8 9-8-9z'],
    [line, 'M32 3v13'],
    [red, box(28, 22, 8, 5)],
  ],
  axe: [...haft, [steel, 'M35 13q9 0 14-7 9 15 0 30-5-8-14-9z'], [iron, box(25, 13, 11, 14)]],
  greataxe: [
    ...haft,
    [steel, 'M35 15q8-1 12-8 10 14 0 28-4-7-12-8zM29 15q-8-1-12-8-10 14 0 28 4-7 12-8z'],
    [iron, box(28, 13, 8, 16)],
  ],
  warhammer: [
    ...haft,
    [iron, box(17, 9, 30, 17)],
    [steel, box(13, 7, 7, 21) + box(44, 7, 7, 21)],
    [gold, disc(32, 17.5, 3.5)],
  ],
  crossbow: [
    [line, 'M8 28l24 14 24-14'],
    [wood, 'M29 12h6v36l3 14H26l3-14z'],
    [iron, 'M7 28q25-28 50 0-25-16-50 0z'],
    [steel, 'M32 0l5 10H27z'],
    [line, 'M32 10v31'],
  ],
  shield: [
    [steel, 'M32 5l23 7v19c0 14-10 23-23 29C19 54 9 45 9 31V12z'],
    [blue, 'M32 11l17 5v15c0 10-7 17-17 22-10-5-17-12-17-22V16z'],
    [gold, 'M32 19l8 12-8 12-8-12z'],
  ],
  katana: [
    [steel, 'M37-4q3 24-2 49h-6q4-24 2-41z'],
    [red, box(29, 47, 6, 19)],
    [line, 'M29 52l6 3-6 3 6 3'],
    [gold, box(24, 44, 16, 4)],
  ],
  'flame-blade': [
    [orange, 'M32-4c3 9 12 11 10 22l4-3c3 12-2 22-7 28H25c-7-8-9-17-6-26l4 4c-2-11 6-15 9-25z'],
    [gold, 'M32 8l5 8v28H27V16z'],
    ...hilt,
  ],
  'storm-staff': [
    [wood, box(30, 22, 4, 44)],
    [violet, disc(32, 13, 12)],
    [gold, 'M34 4l-8 11h5l-1 8 8-12h-5z'],
    [gold, box(27, 25, 10, 4)],
  ],
};

const FAMILY: Record<string, Drawing> = {
  sword: [
    [green, 'M27 4q-8 15 0 29t-2 28h11q10-14 2-28t0-29z'],
    [white, 'M27 4a5.5 3 0 1011 0 5.5 3 0 10-11 0z'],
    [line, 'M24 18h10M29 38h11M29 50h11'],
  ],
  dagger: [
    [pink, 'M32 0c13 10 14 22 9 30l-5 2 4 3c-2 7-4 10-8 13-8-6-11-14-11-22l5-1-4-4c1-9 5-16 10-21z'],
    [line, 'M32 12v50M32 26l6-6M32 36l-6-6'],
  ],
  spear: [
    [wood, box(30, 24, 4, 42)],
    [white, 'M26 24C18 18 17 8 20 3l5 4 2-7 5 5 5-5 2 7 5-4c3 5 2 15-6 21z'],
    [line, 'M29 20l-3-9M35 20l3-9'],
    [blue, box(25, 23, 14, 5) + disc(50, 22, 3) + disc(47, 33, 2)],
  ],
  axe: [
    [white, 'M13 9q19 6 38 0-5 23 0 46-19-6-38 0 5-23 0-46z'],
    [blue, 'M16 20h33v6H16zM16 38h33v6H16z'],
  ],
  warhammer: [
    [gold, box(29, 20, 6, 42)],
    [red, box(16, 8, 32, 19)],
    [line, 'M24 8v19M32 8v19M40 8v19'],
    [gold, box(11, 6, 6, 23) + box(47, 6, 6, 23)],
  ],
  crossbow: [
    [orange, 'M14 34h13l-4 20H11z'],
    [blue, disc(24, 19, 9)],
    [green, 'M7 23h38v14H7z'],
    [gold, box(45, 26, 7, 8)],
    [blue, disc(58, 29, 2.5) + disc(58, 20, 2) + disc(58, 38, 2)],
    [line, 'M33 37q1 8-8 7'],
  ],
  shield: [
    [line, 'M32 30v23a5 5 0 01-10 0M32 8V4'],
    [red, 'M5 34a27 26 0 0154 0q-9-6-18 0-9-6-18 0-9-6-18 0z'],
    [white, 'M32 8q10 9 9 26-9-6-18 0-1-17 9-26z'],
  ],
  katana: [
    [violet, box(30, 28, 4, 36)],
    [violet, disc(32, 18, 12)],
    [white, disc(32, 18, 7.5)],
    [blue, disc(12, 20, 5) + disc(15, 36, 3) + disc(50, 31, 3.5)],
  ],
};

/** The drawing for a custom weapon that has no art. */
const UNKNOWN: Drawing = [[gold, 'M32 6l8 17 18 2-13 13 3 19-16-9-16 9 3-19L6 25l18-2z']];

export function WeaponArt({ id, family }: { id: string; family?: boolean }): VNode {
  const set = family ? FAMILY : CLASSIC;
  const drawing = Object.hasOwn(set, id) ? set[id] : undefined;
  const upright = !drawing || id === 'shield' || (family && id === 'crossbow');
  return <Picture drawing={drawing ?? UNKNOWN} tilted={!upright} />;
}
