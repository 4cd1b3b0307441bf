import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../cli/arguments.ts';
import { type Benchmark, type Figure, median } from './figures.ts';

// Loaded lazily, because some need the peers that they compare against to be installed first.
const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark }>> = {
  engine: () => import('./engine.ts'),
  server: () => import('./server.ts'),
  live: () => import('./live.ts'),
  cost: () => import('./cost.ts'),
  'cold-start': () => import('./cold-start.ts'),
  deadlines: () => import('./deadlines.ts'),
  callers: () => import('./callers.ts'),
  guest: () => import('./guest.ts'),
  bots: () => import('./bots.ts'),
  growth: () => import('./growth.ts'),
  scrub: () => import('./scrub.ts'),
  start: () => import('./start.ts'),
  transfer: () => import('./transfer.ts'),
};

interface Result extends Figure {
  benchmark: string;
  runs: number[];
  met?: boolean;
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[benchmarks...]', 'by default, all').choices(Object.keys(BENCHMARKS)))
  .option('--runs <n>', 'how many runs each figure is the median of', wholeNumber(1, 99), 3)
  .option('--json', 'print the figures as JSON')
  .parse();
const { runs, json } = program.opts<{ runs: number; json?: boolean }>();
const chosen = program.args.length > 0 ? program.args : Object.keys(BENCHMARKS);

// Without NODE_ENV, boardgame.io checks after each move that its state can be serialised.
Object.assign(process.env, {
  NODE_ENV: 'production',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
});
if (chosen.includes('engine') || chosen.includes('server')) {
  execSync('npm ci --prefix bench/peer --ignore-scripts --no-audit --loglevel error', {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

const machine = `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`;
const results: Result[] = [];
if (!json) console.log(`${machine}. Each figure is the median of ${runs} runs.`);
for (const [name, load] of Object.entries(BENCHMARKS).filter(([name]) => chosen.includes(name))) {
  const measured = await measure(name, (await load()).default);
  if (!json) console.log([`\n${name}`, ...measured.map(line)].join('\n'));
  results.push(...measured);
}
if (json) console.log(JSON.stringify({ machine, results }, null, 2));

async function measure(benchmark: string, run: Benchmark): Promise<Result[]> {
  const figures: Figure[] = [];
  for (let done = 0; done < runs; done++) figures.push(...(await run()));
  return figures.slice(0, figures.length / runs).map((figure) => {
    const values = figures.filter(({ name }) => name === figure.name).map(({ value }) => value);
    const value = median(values);
    const { atLeast, atMost } = figure;
    const met =
      (atLeast ?? atMost) === undefined ? undefined : value >= (atLeast ?? 0) && value <= (atMost ?? Infinity);
    return { benchmark, ...figure, value, runs: values, met };
  });
}

function line({ name, value, unit, atLeast, atMost, met }: Result): string {
  const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = met === undefined ? '' : `${met ? 'met' : 'MISSED'}: ${target}`;
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  return `  ${name.padEnd(58)}${figure.padStart(9)} ${unit.padEnd(9)}${verdict}`.trimEnd();
}
