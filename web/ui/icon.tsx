import type { VNode } from 'preact';

const STROKES = {
  check: 'M5 13l4 4L19 7',
  cross: 'M6 6l12 12M18 6L6 18',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18zm0 4v5l3 2',
  dots: 'M5 12h.1M12 12h.1M19 12h.1',
  up: 'M12 19V5m-6 6l6-6 6 6',
  down: 'M12 5v14m-6-6l6 6 6-6',
  left: 'M19 12H5m6-6l-6 6 6 6',
  right: 'M5 12h14m-6-6l6 6-6 6',
  chevron: 'M6 9l6 6 6-6',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .6-1.5 1-1.5 2M12 17h.1',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4 21a8 6 0 0116 0',
  undo: 'M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  sword: 'M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4',
  shield: 'M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6z',
  hand: 'M8 13V6m4 5V4m4 7V6m4 3v6a7 7 0 01-13 3l-3-5',
  heart: 'M12 20l-7-7a4.5 4.5 0 017-6 4.5 4.5 0 017 6z',
  bolt: 'M13 3L5 14h6l-1 7 9-11h-6z',
  drop: 'M12 3l5 7a6.5 6.5 0 11-10 0z',
  spark: 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-3 2-5l2 2c1-3 0-6 2-9z',
  snow: 'M12 3v18M4 7.5l16 9M20 7.5l-16 9',
  target: 'M12 5a7 7 0 100 14 7 7 0 000-14zm0-3v6m0 8v6M2 12h6m8 0h6',
  crown: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  search: 'M11 4a7 7 0 100 14 7 7 0 000-14zm5 12l5 5',
  mail: 'M3 5h18v14H3zm0 1l9 7 9-7',
  warning: 'M12 4l9 16H3zm0 6v4m0 3h.1',
  bot: 'M5 9h14v10H5zM12 9V5M9 14h.1M15 14h.1',
};

export type IconName = keyof typeof STROKES;

/** A decorative icon, hidden from screen readers. The caller must give text or a label. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
