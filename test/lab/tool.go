package lab

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
)

// Use runs a client such as Kubectl or Helm against the cluster, and returns its standard output.
func (c *Cluster) Use(ctx context.Context, program Program, args ...string) (string, error) {
	return program.Output(ctx, []string{"HOME=" + c.Dir, "KUBECONFIG=" + c.Kubeconfig}, args...)
}

// Output runs the program with only PATH and env set, so that it finds no cluster of the user's.
func (p Program) Output(ctx context.Context, env []string, args ...string) (string, error) {
	path, err := p.Path(ctx)
	if err != nil {
		return "", err
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env, cmd.Stderr = append([]string{"PATH=" + os.Getenv("PATH")}, env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s %v: %w\n%s", p.name, args, err, &stderr)
	}
	return string(out), err
}
