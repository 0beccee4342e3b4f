extends Logger
# Collects the errors and warnings that the engine prints, from any thread.

var _messages = []
var _mutex = Mutex.new()


func _log_error(_function, _file, _line, code, rationale, _editor_notify, _error_type, _script_backtraces):
	# Jolt says this when a busy machine keeps its threads waiting, and then goes on.
	if "exceeded the maximum number of jobs" in code + rationale:
		return
	_mutex.lock()
	_messages.append((code + " " + rationale).strip_edges())
	_mutex.unlock()


# Returns the messages since the last call.
func take():
	_mutex.lock()
	var taken = _messages
	_messages = []
	_mutex.unlock()
	return taken
