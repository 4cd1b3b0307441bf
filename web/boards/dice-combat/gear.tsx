import type { VNode } from 'preact';
import { ArmourArt } from '../../art/creatures.tsx';
import { WeaponArt } from '../../art/weapons.tsx';
import { Button } from '../../ui/button.tsx';
import type { TableProps } from '../kit/board.ts';
import type { Combat, Fighter } from './events.ts';

type Props = TableProps<'dice-combat'> & { catalogue: NonNullable<Combat['catalogue']> };
type Gear = Fighter['gear'];
type Outfit = Extract<TableProps<'dice-combat'>['move'], { type: 'equip' }>;

export function powerRangeOf({ damage, die = 6 }: Gear['weapon']): string {
  return `${damage + 10}–${damage + 10 * die} power`;
}

export function powerOf(weapon: Gear['weapon']): string {
  const { piercing, imbued } = weapon;
  const traits = [piercing && 'pierces armour', imbued && `+${imbued.damage}\u00a0${imbued.element}`];
  return [powerRangeOf(weapon), ...traits].filter(Boolean).join(', ');
}

function offerOf(weapon: Gear['weapon']): string {
  return weapon.mana ? `${powerOf(weapon)}, +${weapon.mana} mana` : powerOf(weapon);
}

function protectionOf({ base, ward, health, mana }: NonNullable<Gear['armour']>): string {
  const traits = [
    ward !== undefined && `${ward + 10}–${ward + 60} ward`,
    health && `+${health} health`,
    mana && `+${mana} mana`,
  ];
  return [`${base + 10}–${base + 60} armour`, ...traits].filter(Boolean).join(', ');
}

export function Armoury({ catalogue, move, choose }: Props): VNode {
  const outfit = move?.type === 'equip' ? move : undefined;
  function item(
    slot: 'weapon' | 'armour',
    { id, name }: { id: string; name: string },
    art: VNode,
    numbers: string,
  ): VNode {
    // The cast is safe because the catalogue lists only ids that a move accepts. The view types them as plain strings.
    const picked = { type: 'equip', weapon: 'longsword', armour: 'leather', ...outfit, [slot]: id } as Outfit;
    return (
      <Button key={id} class="item" pressed={outfit?.[slot] === id} onPress={choose && (() => choose(picked))}>
        <span class="portrait">{art}</span>
        <span>{name}</span> <small>{numbers}</small>
      </Button>
    );
  }
  return (
    <div class="fitted armoury">
      <h2>Weapon</h2>
      <div class="gear-list">
        {catalogue.weapons.map((weapon) => item('weapon', weapon, <WeaponArt id={weapon.id} />, offerOf(weapon)))}
      </div>
      <h2>Armour</h2>
      <div class="gear-list">
        {catalogue.armours.map((armour) => item('armour', armour, <ArmourArt id={armour.id} />, protectionOf(armour)))}
      </div>
    </div>
  );
}
