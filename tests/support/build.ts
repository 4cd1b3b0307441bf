import { execSync } from 'node:child_process';

/** Runs before the `built` project, so that it never tests a stale dist/. */
export default function build() {
  execSync('npm run --silent build:node', { stdio: 'inherit' });
}
