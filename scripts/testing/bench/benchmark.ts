/** The base of every benchmark. One in this folder whose file name ends in `_bench` is run by `npm run bench`. */
export class _Benchmark extends Node {
  async run(): Promise<void> {
    await this.get_tree().process_frame;
  }

  /** Prints a figure that has no mark. */
  report(measure: string, figure: string): void {
    print(`  ${measure.rpad(66)} ${figure}`);
  }

  report_at_most(measure: string, ratio: float, mark: float, detail: string): void {
    this._report_mark(measure, ratio, `at most ${mark}`, ratio <= mark, detail);
  }

  report_at_least(measure: string, ratio: float, mark: float, detail: string): void {
    this._report_mark(measure, ratio, `at least ${mark}`, ratio >= mark, detail);
  }

  /** The value that a share of the samples, from 0 to 1, does not exceed. */
  static percentile(samples: PackedFloat64Array, share: float): float {
    const sorted: PackedFloat64Array = samples.duplicate();
    sorted.sort();
    return sorted[mini(floori(share * sorted.size()), sorted.size() - 1)];
  }

  static median(samples: PackedFloat64Array): float {
    return _Benchmark.percentile(samples, 0.5);
  }

  private _report_mark(measure: string, ratio: float, mark: string, met: boolean, detail: string): void {
    const rounded: float = snappedf(ratio, ratio < 0.1 ? 0.0001 : 0.01);
    this.report(measure, `${`${rounded}x`.rpad(9)} ${met ? 'met' : 'MISSED'} (${mark}x)  ${detail}`);
  }
}
