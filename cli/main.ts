#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../functions/platform/log.ts';
import { printError } from '../functions/platform/terminal.ts';
import { adminCommand } from './admin.ts';
import { devCommand } from './dev.ts';
import { doctorCommand } from './doctor.ts';
import { newCommand } from './new.ts';
import { openApiCommand } from './openapi.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';
import { smokeCommand } from './smoke.ts';
import { verifyCommand } from './verify.ts';

const program = new Command('turnseal').description('A backend for games in which everyone moves at once.');
program.addCommand(serveCommand);
program.addCommand(newCommand);
program.addCommand(devCommand);
program.addCommand(simulateCommand);
program.addCommand(verifyCommand);
program.addCommand(openApiCommand);
program.addCommand(smokeCommand);
program.addCommand(doctorCommand);
program.addCommand(adminCommand);

try {
  await program.parseAsync();
} catch (error) {
  printError(`turnseal: ${messageOf(error)}`);
  process.exitCode = 1;
}
