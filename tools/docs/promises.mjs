// The public API as a list that only grows. Defaults and enum numbers are in it, because saved scenes rely on them.
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../project.mjs';

const FILE = path.join(root, 'test/fixtures/public_api.txt');

export const promisesOf = (classes) =>
  classes.flatMap(({ name, base, properties, methods, signals, constants, enums }) =>
    [
      `extends ${base}`,
      ...properties.map((one) => `var ${one.name}: ${one.type}${one.value ? ` = ${one.value}` : ''}`),
      ...methods.map((one) => `${one.prefix}func ${one.name}${one.rest}`),
      ...signals.map((one) => `signal ${one.name}${one.rest}`),
      ...constants.map((one) => `const ${one.name}`),
      ...enums.flatMap((one) => one.values.map((value, number) => `enum ${one.name}.${value.name} = ${number}`)),
    ].map((member) => `${name} ${member}`),
  );

export const promisedLines = () => fs.readFileSync(FILE, 'utf8').split('\n').filter(Boolean);

export function addPromises(classes) {
  const lines = new Set([...promisedLines(), ...promisesOf(classes)]);
  fs.writeFileSync(FILE, `${[...lines].sort().join('\n')}\n`);
}
