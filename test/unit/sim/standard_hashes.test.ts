import fs from 'node:fs';
import { _Audit } from '../../../scripts/testing/shared/audit';
import { _StandardRuns } from '../../../scripts/testing/shared/standard_runs';
import { caveNoise } from './helpers';

// test/engine/core/standard_hashes_test.gd holds Godot to the same file.
// After changing how liquid flows, rewrite it with: UPDATE_HASHES=1 npm run test:unit -- standard_hashes
const FILE = `${__dirname}/../../standard_hashes.json`;

test('the standard scenes end on the recorded step with the recorded hashes', () => {
  const cave = caveNoise(4)
    .map((value) => (value > 0.15 ? '#' : value < 0 ? '~' : ' '))
    .join('');
  const results = Object.fromEntries(_StandardRuns.names().map((name) => [name, _StandardRuns.outcome(name, cave)]));
  const rows = range(40).map((y) => cave.slice(y * 64, y * 64 + 64));
  if (process.env.UPDATE_HASHES) fs.writeFileSync(FILE, `${JSON.stringify({ cave: rows, results }, null, 2)}\n`);
  expect({ cave: rows, results }).toEqual(JSON.parse(fs.readFileSync(FILE, 'utf8')));
});

test('the hash sees one quantum move', () => {
  const lake = _StandardRuns.scene('lake', '').build();
  const before = _Audit.state_hash(lake);
  lake.add(9, 30, lake.remove(8, 31, 2 ** -24), 0);
  expect(_Audit.state_hash(lake)).not.toBe(before);
});
