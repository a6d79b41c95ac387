// Package lab runs real Kubernetes control planes and controllers as plain
// processes on loopback. Only the nodes are simulated, by KWOK.
//
// A [Lab] is one etcd and any number of clusters stored in it. A [Cluster] is
// an API server and the [Component] values its caller picks. Tests reach both
// through package labtest.
package lab

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"sync"
)

// Lab is an etcd and the clusters that share it. It is safe for concurrent use.
type Lab struct {
	// Dir holds all data, kubeconfigs and logs. Stop removes it.
	Dir string

	etcd    *Process
	etcdURL string

	mu       sync.Mutex
	clusters []*Cluster
}

// Start starts a lab with no clusters. The context bounds start-up only.
func Start(ctx context.Context) (*Lab, error) {
	dir, err := os.MkdirTemp("", "driftline-lab-")
	if err != nil {
		return nil, err
	}
	l := &Lab{Dir: dir}
	if err := l.startEtcd(ctx); err != nil {
		return nil, errors.Join(err, l.Stop())
	}
	return l, nil
}

// Stop ends every process of the lab and removes its files.
func (l *Lab) Stop() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, cluster := range l.clusters {
		cluster.Stop()
	}
	if l.etcd != nil {
		l.etcd.Kill()
	}
	return os.RemoveAll(l.Dir)
}

func (l *Lab) startEtcd(ctx context.Context) error {
	path, err := etcdProgram.Path(ctx)
	if err != nil {
		return err
	}
	clientPort, err := FreePort()
	if err != nil {
		return err
	}
	peerPort, err := FreePort()
	if err != nil {
		return err
	}
	l.etcdURL = "http://" + loopback(clientPort)
	peerURL := "http://" + loopback(peerPort)
	l.etcd = newProcess(l.Dir, Command{
		Name: "etcd",
		Path: path,
		Args: []string{
			"--data-dir=" + filepath.Join(l.Dir, "etcd"),
			"--listen-client-urls=" + l.etcdURL,
			"--advertise-client-urls=" + l.etcdURL,
			"--listen-peer-urls=" + peerURL,
			"--initial-advertise-peer-urls=" + peerURL,
			"--initial-cluster=default=" + peerURL,
			"--unsafe-no-fsync",
			"--log-level=warn",
		},
		Ready: answersOK(http.DefaultClient, l.etcdURL+"/health"),
	})
	return l.etcd.Start(ctx)
}
