package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// source is an upstream module, pinned by the go.mod in test/lab/tools/<tool>.
// Each has a tool module of its own because their k8s.io versions differ.
type source struct {
	tool   string
	module string
}

var (
	etcdSource       = source{tool: "etcd", module: "go.etcd.io/etcd/server/v3"}
	kubernetesSource = source{tool: "kubernetes", module: "k8s.io/kubernetes"}
	kwokSource       = source{tool: "kwok", module: "sigs.k8s.io/kwok"}
	karpenterSource  = source{tool: "karpenter", module: "sigs.k8s.io/karpenter"}
	clusterAPISource = source{tool: "clusterapi", module: "sigs.k8s.io/cluster-api"}
	helmSource       = source{tool: "helm", module: "helm.sh/helm/v4"}
)

type downloadedModule struct {
	Version string
	Dir     string
}

func (s source) download(ctx context.Context) (downloadedModule, error) {
	var module downloadedModule
	out, err := s.runGo(ctx, "mod", "download", "-json", s.module)
	if err != nil {
		return module, err
	}
	err = json.Unmarshal(out, &module)
	return module, err
}

// glob returns the module's files that match the patterns, each of which must match something.
func (s source) glob(ctx context.Context, patterns ...string) ([]string, error) {
	module, err := s.download(ctx)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, pattern := range patterns {
		matches, err := filepath.Glob(filepath.Join(module.Dir, pattern))
		if err != nil {
			return nil, err
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("%s %s has no file matching %s", s.module, module.Version, pattern)
		}
		files = append(files, matches...)
	}
	return files, nil
}

func (s source) runGo(ctx context.Context, args ...string) ([]byte, error) {
	root, err := RepositoryRoot(ctx)
	if err != nil {
		return nil, err
	}
	return runGo(ctx, filepath.Join(root, "test", "lab", "tools", s.tool), args...)
}

// RepositoryRoot returns the folder of the go.mod that encloses the working directory.
func RepositoryRoot(ctx context.Context) (string, error) {
	out, err := runGo(ctx, ".", "env", "GOMOD")
	if err != nil {
		return "", err
	}
	goMod := strings.TrimSpace(string(out))
	if goMod == os.DevNull {
		return "", errors.New("the lab must be started from inside the Driftline repository")
	}
	return filepath.Dir(goMod), nil
}

func runGo(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOWORK=off")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s in %s: %w\n%s%s", strings.Join(args, " "), dir, err, out, &stderr)
	}
	return out, nil
}
