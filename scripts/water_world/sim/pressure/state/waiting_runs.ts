/** The runs and parcels that have work to do but wait for the work budget, by region. The longest waiting region comes first. */
export class _WaitingRuns extends RefCounted {
  /** By region, then by run: the work that the run stood for when it was held. */
  readonly regions: Dictionary<int, Dictionary<int, int>> = Dictionary<int, Dictionary<int, int>>();
  /** By region, the sum of that and of its parcels' work. */
  readonly work: Dictionary<int, int> = Dictionary<int, int>();
  readonly region_of: Dictionary<int, int> = Dictionary<int, int>();

  hold(region: int, run: int, run_work: int): void {
    if (this.region_of.has(run)) return;
    this.add_work(region, run_work);
    this.regions.get(region).set(run, run_work);
    this.region_of.set(run, region);
  }

  add_work(region: int, more: int): void {
    if (!this.regions.has(region)) this.regions.set(region, Dictionary<int, int>());
    this.work.set(region, int(this.work.get(region, 0)) + more);
  }

  forget(run: int): void {
    if (!this.region_of.has(run)) return;
    const region: int = this.region_of.get(run);
    const held: Dictionary<int, int> = this.regions.get(region);
    this.work.set(region, int(this.work.get(region)) - int(held.get(run)));
    this.region_of.erase(run);
    held.erase(run);
    if (this.work.get(region) > 0) return;
    this.regions.erase(region);
    this.work.erase(region);
  }

  /** Ends a region's wait, and returns its runs. */
  release(region: int): PackedInt32Array {
    const released: PackedInt32Array = PackedInt32Array(this.regions.get(region).keys());
    for (const run of released) this.region_of.erase(run);
    this.regions.erase(region);
    this.work.erase(region);
    return released;
  }
}
