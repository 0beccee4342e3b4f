// A headless server and two clients, as separate processes on the loopback interface, in real time.
import assert from 'node:assert/strict';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { runGodot } from '../../tools/godot/run.mjs';
import { root } from '../../tools/project.mjs';
import { assertClean, emptyProject, runCleanly, writeFiles } from './support/scratch.mjs';

const LOOPBACK = '127.0.0.1';

/** Passes one client's datagrams to a port and back, each way `delay` ms late and a share `loss` not at all. */
async function relay(t, port, { delay, loss }, seed) {
  const [near, far] = [dgram.createSocket('udp4'), dgram.createSocket('udp4')];
  const counts = { port: 0, lost: 0 };
  let [client, state, open] = [0, seed * 7919, true];
  const pass = (socket, data, to) => {
    state = (state * 48271) % 2147483647;
    if (state / 2147483647 < loss) counts.lost += 1;
    else setTimeout(() => open && socket.send(data, to, LOOPBACK), delay);
  };
  near.on('message', (data, from) => {
    client = from.port;
    pass(far, data, port);
  });
  far.on('message', (data) => pass(near, data, client));
  await Promise.all([near, far].map((socket) => once(socket.bind(0, LOOPBACK), 'listening')));
  t.after(() => {
    open = false;
    [near, far].forEach((socket) => socket.close());
  });
  return Object.assign(counts, { port: near.address().port });
}

async function play(t, project, link) {
  const over = path.join(project, `over_${link.delay}`);
  const runs = [];
  function start(role, port) {
    let [output, wake] = ['', () => {}];
    const onOutput = (data) => wake((output += data));
    const run = runGodot(['-s', 'peer.gd', '--', role, port, over], { project, timeout: 120, onOutput });
    runs.push(run);
    const ended = run.then(() => Promise.reject(new Error(`The ${role} ended:\n${output}`)));
    ended.catch(() => {});
    return async (word) => {
      const pattern = new RegExp(`^${word} ?(.*)\\n`, 'm');
      while (!pattern.test(output)) await Promise.race([ended, new Promise((resolve) => (wake = resolve))]);
      return output.match(pattern)[1];
    };
  }
  const server = start('server', 0);
  const port = Number(await server('PORT'));
  const relays = await Promise.all([1, 2].map((seed) => relay(t, port, link, seed)));
  const digger = start('digger', relays[0].port);
  await server('DUG');
  const latecomer = start('latecomer', relays[1].port);
  const results = await Promise.all([server, digger, latecomer].map(async (said) => JSON.parse(await said('RESULT'))));
  fs.writeFileSync(over, '');
  (await Promise.all(runs)).forEach(assertClean);
  return { results, lost: relays[0].lost + relays[1].lost };
}

test('co-op', { concurrency: true }, async (t) => {
  const project = emptyProject(t);
  fs.cpSync(path.join(root, 'addons/water_world'), path.join(project, 'addons/water_world'), { recursive: true });
  const manual = fs.readFileSync(path.join(root, 'docs/co-op.md'), 'utf8');
  writeFiles(project, {
    'peer.gd': fs.readFileSync(path.join(root, 'test/projects/coop/peer.gd')),
    'requests.gd': manual.match(/^## Digging and pouring$[^]*?^```gdscript\n([^]*?)^```/m)[1],
  });
  await runCleanly(['--import'], { project });

  const links = [
    { delay: 0, loss: 0 },
    { delay: 150, loss: 0.05 },
  ];
  const check = (link) => async (t) => {
    const { results, lost } = await play(t, project, link);
    const [server, digger, latecomer] = results;
    t.diagnostic(`${lost} datagrams lost; frames that waited: ${digger.stalled} and ${latecomer.stalled}`);
    assert.equal(lost > 0, link.loss > 0);
    assert.ok(
      server.settled && server.destroyed > 0 && server.reacted > 0 && server.poured === 1,
      JSON.stringify(server),
    );
    assert.deepEqual(digger, { ...server, stalled: digger.stalled });
    assert.deepEqual([latecomer.amounts, latecomer.tiles], [server.amounts, server.tiles]);
    // Showing each packet for five frames would give 0.8. The rest of the margin is for a busy machine.
    assert.ok(digger.stalled < 0.4 && latecomer.stalled < 0.4);
  };
  await Promise.all(
    links.map((link) => t.test(`with ${link.delay} ms each way and ${link.loss * 100}% lost`, check(link))),
  );
});
