package main

import (
	judgeOs "os"
	judgeRuntime "runtime"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
)

// Left to itself, Go allows a stack of a gigabyte.
func init() {
	if bytes, err := judgeStrconv.Atoi(judgeOs.Getenv("PUZZLE_JUDGE_STACK")); err == nil {
		judgeDebug.SetMaxStack(bytes)
	}
}

var judgeMemory judgeRuntime.MemStats

// The next case is not to be charged for the last one's garbage, if there is much.
func judgeCollect() {
	before := judgeMemory.TotalAlloc
	if judgeRuntime.ReadMemStats(&judgeMemory); judgeMemory.TotalAlloc > before+1<<21 {
		judgeDebug.FreeOSMemory()
	}
}
