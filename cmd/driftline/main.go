// Command driftline tells whether what runs in Kubernetes clusters matches what was declared.
package main

import (
	"context"
	"os"

	"driftline.dev/driftline/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
