import { _Benchmark } from './benchmark';

/** Runs the benchmarks whose file names contain one of the words after `--`, or all of them. */
export class _Runner extends Node {
  async _ready(): Promise<void> {
    const folder: string = 'res://test/compiled/bench';
    const words: PackedStringArray = OS.get_cmdline_user_args();
    let found: boolean = false;
    for (const file of ResourceLoader.list_directory(folder)) {
      let wanted: boolean = words.is_empty();
      for (const word of words) wanted = wanted || file.contains(word);
      if (!wanted || !file.ends_with('_bench.gd')) continue;
      found = true;
      print(file.trim_suffix('_bench.gd'));
      const script: GDScript = load(folder.path_join(file)) as GDScript;
      const benchmark: _Benchmark = script.call('new') as _Benchmark;
      this.add_child(benchmark);
      await benchmark.run();
      benchmark.queue_free();
      await this.get_tree().process_frame;
    }
    if (!found) push_error(`No benchmark's name contains any of ${words}.`);
    this.get_tree().quit();
  }
}
