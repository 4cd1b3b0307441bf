import { Command } from 'commander';
import { print } from '../functions/platform/terminal.ts';

export const messagesCommand = new Command('messages')
  .description('print the words of mail and pushes, as a file to edit for --messages')
  .action(async () => {
    const { ENGLISH } = await import('../functions/features/notifications/wording/catalogue.ts');
    print(JSON.stringify({ en: ENGLISH }, null, 2));
  });
