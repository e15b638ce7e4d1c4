package main

import (
	judgeOs "os"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
)

// Go's stacks lie in its heap. With a quarter of the memory limit, an endless recursion overflows its
// stack before it passes that limit.
func init() {
	if bytes, err := judgeStrconv.Atoi(judgeOs.Getenv("GOMEMLIMIT")); err == nil {
		judgeDebug.SetMaxStack(bytes / 4)
	}
}
