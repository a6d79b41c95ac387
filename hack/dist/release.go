package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

const (
	checksumsFile = "checksums.txt"
	// krew wants the manifest named after the plugin.
	manifestFile = "driftline.yaml"
)

var releaseFile = regexp.MustCompile(`^(checksums\.txt|driftline\.yaml|driftline_v.*\.(tar\.gz|zip)|driftline-\d.*\.tgz)$`)

type release struct {
	stamp

	root, out string
	baseURL   string
	platforms []platform

	// Tests replace these two, which take minutes.
	compile      func(ctx context.Context, r release, p platform, binary string) error
	packageChart func(ctx context.Context, r release) error
}

// write ends with the checksums, so a folder that has them is complete.
func (r release) write(ctx context.Context) error {
	if err := r.clear(); err != nil {
		return err
	}
	if err := r.packageChart(ctx, r); err != nil {
		return fmt.Errorf("packaging the chart: %w", err)
	}
	sums := checksums{}
	chart := "driftline-" + r.version + ".tgz"
	data, err := os.ReadFile(filepath.Join(r.out, chart))
	if err != nil {
		return err
	}
	sums.add(chart, data)
	for _, p := range r.platforms {
		if data, err = r.archive(ctx, p); err != nil {
			return fmt.Errorf("%s: %w", p, err)
		}
		sums.add(p.archive(r.tag()), data)
		if err := r.save(p.archive(r.tag()), data); err != nil {
			return err
		}
	}
	if data, err = r.krewManifest(sums); err != nil {
		return err
	}
	sums.add(manifestFile, data)
	if err := r.save(manifestFile, data); err != nil {
		return err
	}
	return r.save(checksumsFile, sums.format())
}

// clear removes an earlier release, which would be published along with this one, and leaves other files alone.
func (r release) clear() error {
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	files, err := os.ReadDir(r.out)
	if err != nil {
		return err
	}
	for _, file := range files {
		if releaseFile.MatchString(file.Name()) {
			if err := os.Remove(filepath.Join(r.out, file.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r release) save(name string, data []byte) error {
	return os.WriteFile(filepath.Join(r.out, name), data, 0o644)
}

func (r release) archive(ctx context.Context, p platform) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "driftline-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, p.binary())
	if err := r.compile(ctx, r, p, binary); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	entries := []entry{{p.binary(), 0o755, program}}
	for _, name := range []string{"LICENSE", "README.md"} {
		data, err := os.ReadFile(filepath.Join(r.root, name))
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry{name, 0o644, data})
	}
	if p.os == "windows" {
		return zipped(entries, r.date)
	}
	return tarGz(entries, r.date)
}

// checksums are SHA-256 sums by file name.
type checksums map[string]string

func (c checksums) add(name string, data []byte) { c[name] = fmt.Sprintf("%x", sha256.Sum256(data)) }

// format gives what sha256sum -c reads.
func (c checksums) format() (out []byte) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		out = fmt.Appendf(out, "%s  %s\n", c[name], name)
	}
	return out
}
