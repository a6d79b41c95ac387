package snapshot

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/manifest"
)

// expand replaces each cluster-info dump or support bundle among paths by the files to read from it.
func (r *reader) expand(paths []string) (expanded []string, err error) {
	for _, root := range paths {
		var files []string
		switch folder := os.DirFS(root); {
		case root == "-":
		case isBundle(folder):
			files, err = r.addBundle(root, bundleFolder+"/")
		case filepath.Base(root) == bundleFolder:
			files, err = r.addBundle(root, "")
		case isClusterInfo(folder):
			files, err = r.addClusterInfo(root)
		}
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			files = []string{root}
		}
		expanded = append(expanded, files...)
	}
	return expanded, nil
}

// filesBeneath returns the YAML and JSON files at any depth, relative to root and with slashes. It follows no link.
func filesBeneath(root string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", root, err)
		}
		if entry.Type().IsRegular() && manifest.HasExtension(file) && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

func (r *reader) addClusterInfo(root string) (paths []string, err error) {
	files, err := filesBeneath(root)
	namespaces := sets.New[string]()
	for _, file := range files {
		full := filepath.Join(root, file)
		// Any other file was put there by the user, and is read as in a plain folder.
		if l := listingInClusterInfo(stepsOf(file)); !l.kind.Empty() {
			r.listings[full] = l
			namespaces.Insert(l.namespace)
		}
		paths = append(paths, full)
	}
	// The dump does not say whether it was given --all-namespaces. Nobody names these two by hand.
	if namespaces.HasAll("kube-public", "kube-node-lease") {
		r.coverage.namespaces = namespaces.Delete("")
	}
	return paths, err
}

// addBundle takes the prefix of the files in which the bundle has the cluster's objects.
func (r *reader) addBundle(root, prefix string) (paths []string, err error) {
	files, err := filesBeneath(root)
	present := sets.New(files...)
	for _, file := range files {
		full := filepath.Join(root, file)
		relative, inside := strings.CutPrefix(file, prefix)
		switch steps := stepsOf(relative); {
		case file == bundleVersionFile:
			r.serverVersion = readBundleVersion(full)
		case !inside:
			r.skipped = append(r.skipped, full)
		case path.Ext(file) == ".yaml" && present.Has(strings.TrimSuffix(file, ".yaml")+".json"): // It is a copy.
		case relative == bundleCustomFolder+"/"+bundleCustomFolder+bundleErrorsSuffix+".json":
			for _, crd := range readBundleErrors(full) {
				r.coverage.failCustom(crd, "the bundle could not collect them; see "+full)
			}
		case len(steps) == 1 && strings.HasSuffix(steps[0], bundleErrorsSuffix):
			if len(readBundleErrors(full)) > 0 {
				r.coverage.failed[kindOfFile(strings.TrimSuffix(steps[0], bundleErrorsSuffix))] = "the bundle could not collect them; see " + full
			}
		default:
			r.listings[full] = listingInBundle(steps)
			paths = append(paths, full)
		}
	}
	return paths, err
}

// readBundleErrors returns what an errors file names: a namespace or a CRD for each error, or "" where it does not say.
func readBundleErrors(file string) []string {
	data := readSmall(file)
	var byName map[string]string
	if kube.Unmarshal(data, &byName) == nil {
		return slices.Sorted(maps.Keys(byName))
	}
	var unnamed []string
	if kube.Unmarshal(data, &unnamed) == nil && len(unnamed) == 0 {
		return nil
	}
	return []string{""}
}

// readBundleVersion returns the API server's version, or "" if the bundle could not ask for it.
func readBundleVersion(file string) string {
	var version struct {
		String string `json:"string"`
	}
	_ = kube.Unmarshal(readSmall(file), &version)
	return version.String
}

// readSmall returns nil for a file that cannot be read, or is larger than any object.
func readSmall(name string) []byte {
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, manifest.MaxObjectBytes+1))
	if err != nil || len(data) > manifest.MaxObjectBytes {
		return nil
	}
	return data
}

// holdsNoObjects reports whether a file of a plain folder, which gave that fault, is something other than a dump.
// An empty file is not: it is what a failed kubectl command leaves.
func holdsNoObjects(file string, fault error) bool {
	if !manifest.IsNotObject(fault) {
		return false
	}
	data := readSmall(file)
	return data != nil && !bytes.Contains(data, []byte("apiVersion"))
}

// afterFile records what a file has listed, or failed to. It returns the faults that end the reading.
func (r *reader) afterFile(file string, fault error) error {
	l, inTree := r.listings[file]
	seen := r.seen
	r.seen = map[listing]bool{}
	switch {
	case r.refused:
		return fault
	case inTree && fault != nil && len(seen) == 0 && l.kind.Empty() && l.crd == "":
		r.skipped = append(r.skipped, file)
	case inTree:
		r.coverage.record(l, seen, fault)
	case fault != nil && !slices.Contains(r.named, file) && holdsNoObjects(file, fault):
		r.skipped = append(r.skipped, file)
	case fault != nil:
		return fault
	default:
		for other := range seen {
			r.coverage.loose.Insert(other.kind)
		}
	}
	return nil
}
