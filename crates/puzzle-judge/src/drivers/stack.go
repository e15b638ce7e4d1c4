package main

import (
	judgeOs "os"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
)

// Left to itself, Go allows a stack of a gigabyte.
func init() {
	if bytes, err := judgeStrconv.Atoi(judgeOs.Getenv("PUZZLE_JUDGE_STACK")); err == nil {
		judgeDebug.SetMaxStack(bytes)
	}
}
