import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'sqlite',
  schema: ['./db/sqlite/tables.ts', './db/sqlite/journal/table.ts'],
  out: './db/migrations',
});
