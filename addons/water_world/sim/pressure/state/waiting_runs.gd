# Generated from scripts/water_world/sim/pressure/state/waiting_runs.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The runs and parcels that have work to do but wait for the work budget, by region. The longest waiting region comes first.

## By region, then by run: the work that the run stood for when it was held.
var regions: Dictionary = Dictionary()
## By region, the sum of that and of its parcels' work.
var work: Dictionary = Dictionary()
var region_of: Dictionary = Dictionary()

func hold(region: int, run: int, run_work: int) -> void:
	if region_of.has(run):
		return
	self.add_work(region, run_work)
	regions.get(region).set(run, run_work)
	region_of.set(run, region)

func add_work(region: int, more: int) -> void:
	if not regions.has(region):
		regions.set(region, Dictionary())
	work.set(region, int(work.get(region, 0)) + more)

func forget(run: int) -> void:
	if not region_of.has(run):
		return
	var region: int = region_of.get(run)
	var held: Dictionary = regions.get(region)
	work.set(region, int(work.get(region)) - int(held.get(run)))
	region_of.erase(run)
	held.erase(run)
	if work.get(region) > 0:
		return
	regions.erase(region)
	work.erase(region)

## Ends a region's wait, and returns its runs.
func release(region: int) -> PackedInt32Array:
	var released: PackedInt32Array = PackedInt32Array(regions.get(region).keys())
	for run in released:
		region_of.erase(run)
	regions.erase(region)
	work.erase(region)
	return released
