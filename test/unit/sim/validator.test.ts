import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { runValidated } from './helpers';

test.each([
  ['a level written behind its back', (net, run) => (net.runs.level[run] -= 0.5), 'without waking it'],
  ['liquid from nowhere', (net, run) => (net.runs.head[run] = net.runs.level[run] += 0.5), 'the ledger says'],
  ['room kept for nothing', (net, run) => (net.runs.brim[run] -= 1), 'wrong room'],
  ['a lost pipe', (net, run) => net.pipes.destroy(net.pipes.pipes_of(run)[0]), 'one pipe for each neighbour'],
  ['a solid that was never cut out', (net) => (net.grid.solid_plane_at(5, 5)[net.grid.index(5, 5)] = 1), 'solid cell'],
])('the validator finds %s', (_, plant, message) => {
  const world = runValidated(_Scenes.basin().build(), 5);
  plant(world.rule.committed(), world.rule.committed().runs.at(5, -10));
  expect([...world.validate()].join()).toContain(message);
});
