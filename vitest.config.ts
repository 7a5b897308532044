import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // No host and no browser: `npm run test:quick`.
      { test: { name: 'quick', include: ['test/{unit,service,property}/**/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'real',
          include: ['test/{host,page}/**/*.test.ts'],
          globalSetup: 'test/global-setup.ts',
          testTimeout: 120_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
})
