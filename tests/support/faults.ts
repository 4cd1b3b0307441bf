export const isWrite = ({ operation }) => ['put', 'update', 'delete'].includes(operation);

/**
 * Runs `scenario` once for each write that it makes through `intercept`, with the fault at that write. Returns how many
 * writes there were. After a kill, nothing more reaches the table; a repeat is what the SDK does when a reply is lost.
 */
export async function atEachWrite(fault, scenario) {
  for (let fatal = 1; ; fatal++) {
    let writes = 0;
    await scenario(async (call, send) => {
      if (writes >= fatal && fault !== 'repeat of') throw new Error('Killed');
      if (!isWrite(call) || ++writes !== fatal) return send();
      if (fault !== 'kill before') await send().catch(() => undefined);
      if (fault === 'repeat of') return send();
      throw new Error('Killed');
    });
    if (writes < fatal) return writes;
  }
}

export const FAULTS = ['kill before', 'kill after', 'repeat of'];

/** Holds the first call that `matches`, until `release()`. `reached` resolves when it is held. */
export function holdAt(matches) {
  const gate = { held: false };
  const released = new Promise((resolve) => Object.assign(gate, { release: resolve }));
  gate.reached = new Promise((reach) => {
    gate.intercept = async (call, send) => {
      if (!gate.held && matches(call)) {
        gate.held = true;
        reach();
        await released;
      }
      return send();
    };
  });
  return gate;
}

export function putOf(prefix) {
  return ({ operation, key }) => operation === 'put' && key.sk.startsWith(prefix);
}

/** The same deployment, in another process. */
export function another(world, intercept) {
  return world.instance({ ...world.settings, intercept });
}
