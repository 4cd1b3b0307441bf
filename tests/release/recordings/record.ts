import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { recordDeployment } from '../../../functions/features/operations/deployment.ts';
import { recordErased } from '../../../functions/features/operations/erased-accounts.ts';
import { changeGate, openGate, withTableId } from '../../../functions/features/operations/gate.ts';
import { layoutOf } from '../../../functions/hosts/local/data/layout.ts';
import { scheduleScrub } from '../../../functions/hosts/local/scrub.ts';
import { heartbeat } from '../../../functions/platform/uptime.ts';
import { playerIdOf } from '../../../functions/players/players.ts';
import { exportStore } from '../../../tools/transfer/export.ts';
import { importStore } from '../../../tools/transfer/import.ts';
import { endpoint, storeOnDynamo } from '../../support/dynamo.ts';
import { temporaryFolder } from '../../support/server.ts';
import { ok } from '../../support/world.ts';
import { quietly } from '../../tools/transfer/support.ts';
import { tableWith, writeTable } from './files.ts';
import { NEXT_HEARTBEAT, playOn, serverOn } from './sequel.ts';
import { everything, parts, Script } from './stories.ts';

// Records fixtures that every later release must open. Run it once for a release that has a new kind, format or layout:
//   TURNSEAL_RECORD=stored-0.4 npx vitest run --project record

const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value)}\n`);

/** Writes the story's table, its script, and what that script gives in this release. */
async function record(story, folder) {
  const store = await storeOnDynamo();
  // Both what Lambda stores of an erasure, and what a local server does.
  async function onErased(pass) {
    await recordErased(world.services, playerIdOf(pass));
    await scheduleScrub(world.services, pass);
  }
  const world = await serverOn(store, undefined, { onErased });
  const { table } = world.services;
  await recordDeployment(world.services);
  await openGate(table, store.name);
  await changeGate(table, async (gate) => withTableId(gate, store.name, 'the-id-of-the-table'));

  const script = new Script();
  await story(world, script);
  await heartbeat(world.services, NEXT_HEARTBEAT);
  Object.assign(script, { table: store.name, stoppedAt: world.clock.now() });
  const items = await world.dump();
  writeTable(join(folder, `${story.name}.table.gz`), items);
  writeJson(join(folder, `${story.name}.json`), { script, seen: await playOn(await tableWith(items), script) });
  return { world, script };
}

test('the fixtures are recorded', { timeout: 0 }, async () => {
  const target = join('tests/fixtures', process.env.TURNSEAL_RECORD);
  if (existsSync(target)) throw new Error(`${target} exists. A fixture is never recorded again, so name a new folder.`);
  const draft = await temporaryFolder();
  const { world, script } = await record(everything, draft);
  const [file, data] = [join(draft, 'export.jsonl.gz'), join(draft, 'data')];
  await exportStore({ table: script.table, dynamodbEndpoint: endpoint }, file, quietly(world.clock));
  await importStore({ data }, file, {}, quietly(world.clock));
  rmSync(layoutOf(data).lock, { force: true });
  const { id } = script.matches['ended campaign'];
  writeJson(join(draft, 'replay.json'), ok(await world.anyone.get(`/v1/matches/${id}/replay`)));
  await record(parts, draft);
  cpSync(draft, target, { recursive: true });
});
