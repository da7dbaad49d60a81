import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { readExperimentFile } from './read-definition.ts';

const EXPERIMENTS_DIRECTORY = fileURLToPath(new URL('../../../../../experiments/', import.meta.url));

it.each(readdirSync(EXPERIMENTS_DIRECTORY).filter((name) => name.endsWith('.yaml')))(
  'accepts experiments/%s',
  async (name) => {
    const { definition } = await readExperimentFile(EXPERIMENTS_DIRECTORY + name);
    expect(definition.systems.length).toBeGreaterThan(0);
  },
);
