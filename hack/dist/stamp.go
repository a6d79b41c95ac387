package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	"sigs.k8s.io/yaml"
)

// stamp identifies a release.
type stamp struct {
	// version has no leading v, as Helm and image tags write it.
	version string
	commit  string
	// date is the commit's, so that building it again gives the same archives.
	date time.Time
}

// tag is the version as Go and krew write it.
func (s stamp) tag() string { return "v" + s.version }

// readStamp takes the version that was asked for, or else the tag of a clean checkout, or else the chart's.
func readStamp(ctx context.Context, root, version string) (stamp, error) {
	checkout := readCheckout(ctx, root)
	if version == "" && !checkout.dirty {
		version = checkout.tag
	}
	if version == "" {
		base, err := chartVersion(root)
		if err != nil {
			return stamp{}, err
		}
		version = base + checkout.prerelease()
	}
	parsed, err := semver.Parse(strings.TrimPrefix(version, "v"))
	if err != nil {
		return stamp{}, fmt.Errorf("version %q is not a semantic version such as v1.2.3: %w", version, err)
	}
	if len(parsed.Build) > 0 {
		return stamp{}, fmt.Errorf("version %q is also the image's tag, which cannot hold a +", version)
	}
	return stamp{parsed.String(), checkout.commit, checkout.date}, nil
}

func chartVersion(root string) (string, error) {
	data, err := os.ReadFile(filepath.Join(root, "deploy", "chart", "Chart.yaml"))
	if err != nil {
		return "", err
	}
	var chart struct {
		Version string `json:"version"`
	}
	err = yaml.Unmarshal(data, &chart)
	return chart.Version, err
}

// checkout is what git knows. It has only a date where there is no git or no repository.
type checkout struct {
	commit, tag, commitCount string
	date                     time.Time
	dirty                    bool
}

func readCheckout(ctx context.Context, root string) checkout {
	git := func(args ...string) string {
		// Naming the folder keeps git from taking an enclosing repository for this one.
		cmd := exec.CommandContext(ctx, "git", append([]string{"--git-dir=.git"}, args...)...)
		cmd.Dir = root
		out, err := cmd.Output()
		if err != nil {
			return ""
		}
		return strings.TrimSpace(string(out))
	}
	date, err := time.Parse(time.RFC3339, git("log", "-1", "--no-show-signature", "--format=%cI"))
	if err != nil {
		return checkout{date: time.Now()}
	}
	return checkout{
		commit:      git("rev-parse", "HEAD"),
		tag:         git("describe", "--tags", "--exact-match", "--match=v[0-9]*"),
		commitCount: git("rev-list", "--count", "HEAD"),
		date:        date.UTC(),
		dirty:       git("status", "--porcelain") != "",
	}
}

// prerelease sorts later commits higher. The g keeps a hash of digits from being a number with a leading zero.
func (c checkout) prerelease() string {
	if c.commit == "" {
		return ""
	}
	suffix := fmt.Sprintf("-dev.%s.g%.7s", c.commitCount, c.commit)
	if c.dirty {
		suffix += ".dirty"
	}
	return suffix
}
