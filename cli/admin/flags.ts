import { type Command, Option } from 'commander';
import type { StaffFlags } from '../../tools/admin/staff.ts';
import { httpUrl } from '../arguments.ts';
import { commandWithGames } from '../game-flags.ts';

export type { StaffFlags };

/** A command that works on a server's data. */
export function staffCommand(name: string): Command {
  return commandWithGames(name)
    .addOption(
      new Option('--data <dir>', "a local server's data").default('.turnseal').conflicts(['table', 'dynamodbEndpoint']),
    )
    .option('--table <name>', 'a deployed table, reached with your AWS credentials')
    .option('--region <name>', "the table's region (default: your AWS profile's)")
    .option('--dynamodb-endpoint <url>', 'a DynamoDB emulator that a local server uses', httpUrl)
    .option('--by <name>', 'who the audit log names (default: your user on this machine)');
}
