import { Command, CommanderError } from 'commander';
import { messageOf } from '../functions/platform/log.ts';
import { printError } from '../functions/platform/terminal.ts';
import { adminCommand } from './admin/index.ts';
import { consoleCommand } from './console.ts';
import { devCommand } from './dev.ts';
import { doctorCommand } from './doctor.ts';
import { messagesCommand } from './messages.ts';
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
program.addCommand(messagesCommand);
program.addCommand(smokeCommand);
program.addCommand(doctorCommand);
program.addCommand(adminCommand);
program.addCommand(consoleCommand);
throwInsteadOfExiting(program);

/** Commander would end the process after help or a bad flag. A command added with `addCommand` inherits no setting. */
function throwInsteadOfExiting(command: Command): void {
  command.exitOverride();
  command.commands.forEach(throwInsteadOfExiting);
}

/** Runs one command line. A failure is printed and sets `process.exitCode`, so that tests can call this in process. */
export async function runProgram(args: string[]): Promise<void> {
  // Otherwise the AWS SDK prints a long warning about Node versions that it will stop supporting.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already printed its own errors.
    if (!(error instanceof CommanderError)) printError(`turnseal: ${messageOf(error)}`);
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
}
