# Generated from scripts/testing/bench/net_bench.ts by `npm run build`. Do not edit.
extends "res://test/compiled/bench/benchmark.gd"
## WaterSync's traffic and time, with the two ends joined directly. The server draws too, as a player who hosts does, so
## its frame without the network is that of playing alone.

const _ClientSide = preload("res://addons/water_world/world/sharing/client_side.gd")
const _ServerSide = preload("res://addons/water_world/world/sharing/server_side.gd")
const _Scene = preload("res://test/compiled/shared/scene.gd")
const _Scenes = preload("res://test/compiled/shared/scenes.gd")
const _Benchmark = preload("res://test/compiled/bench/benchmark.gd")
const _NoiseCaves = preload("res://test/compiled/bench/noise_caves.gd")
const _WorldBench = preload("res://test/compiled/bench/world_bench.gd")

## A collapse is at its busiest in its second second.
const FRAMES: int = 180
## What IP, UDP, ENet and the RPC add to each datagram, and how much one holds.
const HEADERS: int = 64
const DATAGRAM: float = 1350.0

var _server: _ServerSide
var _client: _ClientSide
# The packets for the one client that is played, and the bytes that it has been sent.
var _inbox: Array[PackedByteArray] = []
var _bytes: int = 0
# Every client sees the same, so one's reports serve for all.
var _guests: int = 0

func run() -> void:
	var leak: _Scene = _Scene.box(40, 22).wall(16, 1, 1, 9).wall(1, 11, 16, 1).fill(1, 1, 15, 10)
	await self._measure("a leak on 40 x 22", leak, 8.0, 1)
	await self._measure("a leak on 40 x 22", leak, 0.0, 16)
	await self._measure("a screen of collapsing caves", _NoiseCaves.screenful(), 64.0, 1)
	await self._measure("a screen of collapsing caves", _NoiseCaves.screenful(), 0.0, 16)
	await self._measure("a lake at rest", _Scenes.lake(), -1.0, 1)

# `mark` is in kB/s: 0 for none, and -1 for a scene that must send nothing.
func _measure(scene_name: String, scene: _Scene, mark: float, guests: int) -> void:
	var served: WaterWorld = self._world_of(scene)
	var shown: WaterWorld = self._world_of(scene)
	self._join(served, shown, guests)
	for _frame in range(FRAMES if mark < 0.0 else 0):
		self._time_frame(served, shown)
	var sums: PackedFloat64Array = PackedFloat64Array([0.0, 0.0, 0.0])
	var seconds: PackedFloat64Array = PackedFloat64Array()
	for frame in range(FRAMES):
		if frame % 60 == 0:
			_bytes = 0
		var times: PackedFloat64Array = self._time_frame(served, shown)
		for part in range(sums.size()):
			sums[part] += times[part] / FRAMES
		if frame % 60 == 59:
			seconds.append(_bytes / 1000.0)
	var most: float = _Benchmark.percentile(seconds, 1.0)
	if mark < 0.0:
		self.report_at_most("" + str(scene_name) + ": kB sent", most, 0.0, "")
	if mark > 0.0:
		var by_second: String = "kB in each second: " + str(seconds)
		self.report_at_most("" + str(scene_name) + ": the busiest second, to " + str(mark) + " kB", most / mark, 1.0, by_second)
		var both: String = "" + str(roundi(sums[2])) + " and " + str(roundi(sums[0])) + " us"
		self.report_at_most("  a client's mean frame, to playing alone", sums[2] / sums[0], 1.0, both)
	if mark >= 0.0:
		var added: String = "" + str(snappedf(sums[1] / sums[0], 0.01)) + "x  " + str(roundi(sums[1])) + " us"
		self.report("  what the server adds to that frame, for " + str(guests) + " of them", added)
	served.free()
	shown.free()
	await self.get_tree().process_frame

func _world_of(scene: _Scene) -> WaterWorld:
	var world: WaterWorld = _WorldBench.world_of(self, scene, true)
	(world.get_viewport()).size = Vector2i(scene.width * 8, scene.height * 8)
	world.work_budget = 0
	return world

func _join(served: WaterWorld, shown: WaterWorld, guests: int) -> void:
	_guests = guests
	_inbox.clear()
	served.running = false
	shown._set_mirrored(true)
	_server = _ServerSide.create(served._world)
	_client = _ClientSide.create(shown._world, 1)
	_server.sending.connect(_to_client)
	_client.sending.connect(_to_server)
	_client.look(0.0)
	while _client.share < 1.0:
		self._time_frame(served, shown)
	served.running = true

# Returns the time of playing alone, what serving adds, and a client's time.
func _time_frame(served: WaterWorld, shown: WaterWorld) -> PackedFloat64Array:
	_server.spent_usec = 0
	var start: int = Time.get_ticks_usec()
	self._play(served)
	var middle: int = Time.get_ticks_usec()
	for bytes in _inbox:
		_client.receive(1, bytes)
	_inbox.clear()
	self._play(shown)
	var serving: int = _server.spent_usec
	return PackedFloat64Array([middle - start - serving, serving, Time.get_ticks_usec() - middle])

static func _play(world: WaterWorld) -> void:
	world._loop.frame(1.0 / 60.0)
	_WorldBench.run_view(world._world.presenter.canvas)

func _to_client(peer: int, bytes: PackedByteArray) -> void:
	if peer != 2:
		return
	_inbox.append(bytes)
	_bytes += bytes.size() + HEADERS * ceili(bytes.size() / DATAGRAM)

func _to_server(_peer: int, bytes: PackedByteArray) -> void:
	for guest in range(_guests):
		_server.receive(2 + guest, bytes)
