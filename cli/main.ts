#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../functions/platform/log.ts';
import { adminCommand } from './admin.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';
import { smokeCommand } from './smoke.ts';
import { verifyCommand } from './verify.ts';

const program = new Command('turnseal').description('A backend for games in which everyone moves at once.');
program.addCommand(serveCommand);
program.addCommand(simulateCommand);
program.addCommand(verifyCommand);
program.addCommand(smokeCommand);
program.addCommand(adminCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`turnseal: ${messageOf(error)}`);
  process.exitCode = 1;
}
