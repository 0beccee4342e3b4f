# Generated from scripts/testing/soak/soak.ts by `npm run build`. Do not edit.
extends Node2D
## Plays at random in an endless world of every material, and checks the invariants as it goes.

const _SoakChecks = preload("res://test/compiled/soak/soak_checks.gd")
const _SoakWorld = preload("res://test/compiled/soak/soak_world.gd")

const STEPS_A_ROUND: int = 10

## The first broken invariant, or an empty string.
var problem: String = ""
## The bytes in use and the count of objects at each check.
var memory: PackedFloat64Array = PackedFloat64Array()
var objects: PackedFloat64Array = PackedFloat64Array()
var reactions: int = 0
var loads: int = 0
var unloaded_chunks: int = 0
var verbose: bool = false
var _world: WaterWorld
var _viewer: Node2D = Node2D.new()
var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _checks: _SoakChecks = _SoakChecks.new()
var _saved: PackedByteArray = PackedByteArray()
var _saved_total: float = 0.0

func play(soak_seed: int, steps: int) -> void:
	_random.seed = soak_seed
	_world = _SoakWorld.create(self, _viewer, soak_seed)
	_checks.world = _world
	_world.reacted.connect(_count_reaction)
	_world.chunk_unloaded.connect(_count_unloading)
	_world.load_around_viewers()
	var rounds: int = ceili(float(steps) / STEPS_A_ROUND)
	var check_every: int = clampi(floori(rounds / 20.0), 1, 200)
	for turn in range(1, rounds + 1):
		self._edit()
		self._sometimes()
		# The frame takes the round's last step, and streams.
		_world.step(STEPS_A_ROUND - 1)
		await self.get_tree().process_frame
		if problem == "" and turn % check_every == 0:
			self._check(turn * STEPS_A_ROUND)
		if problem != "":
			return

## The peak of the samples' last third over that of their middle third, by when the whole range has been explored.
static func growth(samples: PackedFloat64Array) -> float:
	var third: int = floori(samples.size() / 3.0)
	var middle: PackedFloat64Array = samples.slice(third, third * 2)
	var last: PackedFloat64Array = samples.slice(third * 2)
	middle.sort()
	last.sort()
	return last[last.size() - 1] / middle[middle.size() - 1]

func _edit() -> void:
	var around: Vector2i = Vector2i(_random.randi_range(-10, 10), _random.randi_range(-6, 6))
	var cell: Vector2i = (_world.point_to_cell(_viewer.position) + around)
	var point: Vector2 = _world.cell_to_point(cell)
	var amount: float = _random.randf_range(0.01, 4.0)
	var liquid: int = maxi(0, _random.randi_range(-3, _SoakWorld.LIQUIDS.size() - 1))
	var choice: int = _random.randi_range(0, 19)
	if not _world.is_cell_loaded(cell):
		return
	if choice < 1:
		_world.destroy_terrain(point, amount * 0.5 * _SoakWorld.TILE)
	elif choice < 2:
		_world.explode(point, amount * 0.75 * _SoakWorld.TILE)
	elif choice < 8:
		self._build(cell, ceili(amount))
	elif choice < 9:
		_world.terrain_layers[0].erase_cell(cell)
	elif choice < 10:
		_world.set_solid(cell, amount > 2.0)
	elif choice < 12:
		_world.reset_solid(cell)
	elif choice < 13:
		_checks.added += _world.add_liquid(cell, amount, liquid)
	elif choice < 16:
		_checks.added += _world.pour(cell, amount, liquid)
	elif choice < 17:
		_checks.removed += _world.remove_liquid(cell, amount)
	elif choice < 19:
		_checks.removed += _world.take(cell, amount * 2.0)
	else:
		_world.splash(point, amount * _SoakWorld.TILE, 1.0)

func _build(cell: Vector2i, length: int) -> void:
	var tile: Vector2i = Vector2i(maxi(0, _random.randi_range(-3, _SoakWorld.MARKS.size())), 0)
	for along in range(length):
		var place: Vector2i = Vector2i(cell.x + along, cell.y)
		if _world.is_cell_loaded(place):
			_world.terrain_layers[0].set_cell(place, 0, tile)

func _sometimes() -> void:
	var choice: int = _random.randi_range(0, 199)
	if choice < 4:
		var cell: Vector2 = Vector2(_random.randi_range(-60, 60), _random.randi_range(-20, 20))
		_viewer.position = (cell * _SoakWorld.TILE)
	elif choice < 6:
		_saved = _world.save_state()
		_saved_total = _world.get_total_amount()
	elif choice < 7 and not _saved.is_empty():
		var result: Error = _world.load_state(_saved)
		if result != Error.OK or _world.get_total_amount() != _saved_total:
			problem = "a save came back changed"
		_checks.restart_accounts()
		loads += 1
	elif choice < 9:
		_world.threaded = not _world.threaded
	elif choice < 11:
		_world.work_budget = 50 if _world.work_budget == 0 else 0

func _check(steps: int) -> void:
	problem = _checks.problem()
	memory.append(OS.get_static_memory_usage())
	# The generator's cache is bounded, but a block caught half surveyed holds hundreds of objects, which would hide a leak.
	_world.generator.set("_caves", null)
	objects.append(Performance.get_monitor(Performance.OBJECT_COUNT))
	if problem != "":
		problem = "step " + str(steps) + ": " + str(problem)
	if not verbose or memory.size() % 10 != 0:
		return
	var used: String = "" + str(OS.get_static_memory_usage() >> 10) + " KiB, " + str(int(objects[objects.size() - 1])) + " objects"
	print("step " + str(steps) + ": " + str(snappedf(_world.get_total_amount(), 0.01)) + " cells of liquid, " + str(used))

func _count_reaction(_cell: Vector2i, _reaction: Resource) -> void:
	reactions += 1

func _count_unloading(_chunk: Vector2i) -> void:
	unloaded_chunks += 1
