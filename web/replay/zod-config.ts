import { config } from 'zod';

// Zod would otherwise try to compile its schemas, which the content security policy forbids. This must run before
// any schema is made.
config({ jitless: true });
