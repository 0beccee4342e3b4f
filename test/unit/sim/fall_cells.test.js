import fc from 'fast-check';
import { _FallCells } from '../../../scripts/water_world/sim/pressure/state/fall_cells';

const RUNS = 12;
const TALLEST = 200;
const act = fc.record({ run: fc.nat(RUNS - 1), cell: fc.nat(TALLEST - 1), ends: fc.nat(3).map((roll) => roll === 0) });

test('the pool keeps every fall through growing and packing, and gives back what is released', () => {
  fc.assert(
    fc.property(fc.array(act, { maxLength: 80, size: 'max' }), (acts) => {
      const pool = new _FallCells();
      pool.start.resize(RUNS);
      pool.count.resize(RUNS);
      const expected = range(RUNS).map(() => new Map());
      for (const [turn, { run, cell, ends }] of acts.entries()) {
        if (ends) {
          pool.release(run);
          expected[run].clear();
          continue;
        }
        if (cell >= pool.count[run]) pool.reserve(run, cell + 1, TALLEST);
        pool.amounts[pool.start[run] + cell] = turn + 1;
        pool.speeds[pool.start[run] + cell] = -turn - 1;
        expected[run].set(cell, turn + 1);
      }
      for (const run of range(RUNS)) {
        const held = (values) => [...values.slice(pool.start[run], pool.start[run] + pool.count[run])];
        const amounts = [...range(pool.count[run])].map((cell) => expected[run].get(cell) ?? 0);
        expect(held(pool.amounts)).toEqual(amounts);
        expect(held(pool.speeds).map(Math.abs)).toEqual(amounts);
      }
      for (const run of range(RUNS)) pool.release(run);
      expect(pool.amounts.size()).toBeLessThan(100);
    }),
    { seed: 1 },
  );
});
