// Command lab starts a cluster with a Karpenter rollout to look at, and keeps
// it until interrupted. With -build it only builds the lab's programs.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"driftline.dev/driftline/test/lab"
)

const instructions = `
The lab is running. In another terminal, from the repository:

  export KUBECONFIG=%s
  export PATH="$PWD/bin:%s:$PATH"

  driftline status          # api rolls, a PDB holds web, a budget holds batch
  driftline explain web
  driftline wait web --settle 5s

Free the two held pools, or start another rollout:

  kubectl -n shop patch pdb db --type merge -p '{"spec":{"minAvailable":0}}'
  kubectl patch nodepool batch --type merge -p '{"spec":{"disruption":{"budgets":[{"nodes":"1"}]}}}'
  kubectl patch nodepool steady --type merge -p '{"spec":{"template":{"spec":{"expireAfter":"168h"}}}}'

Logs are in %s. Ctrl-C stops everything and removes them.
`

func main() {
	buildOnly := flag.Bool("build", false, "build the lab's programs and exit")
	flag.Parse()
	log.SetLogger(logr.Discard())

	err := lab.Build(context.Background())
	if err == nil && !*buildOnly {
		err = serve()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}

func serve() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	l, err := lab.Start(ctx)
	if err != nil {
		return err
	}
	if err := setUp(ctx, l); err != nil && ctx.Err() == nil {
		return errors.Join(err, l.Stop())
	}
	<-ctx.Done()
	return l.Stop()
}

func setUp(ctx context.Context, l *lab.Lab) error {
	kubectl, err := lab.Kubectl.Path(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "lab: starting Kubernetes, KWOK and Karpenter")
	cluster, err := l.NewCluster(ctx, "lab", lab.Workloads, lab.Karpenter)
	if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "lab: creating pools and starting a rollout")
	if err := startRollout(ctx, cluster); err != nil {
		return fmt.Errorf("%w\n%s", err, cluster.LogTails())
	}
	fmt.Printf(instructions, cluster.Kubeconfig, filepath.Dir(kubectl), cluster.Dir)
	return nil
}
