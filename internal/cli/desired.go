package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/resources/compare"
	"driftline.dev/driftline/internal/resources/desired"
	"driftline.dev/driftline/internal/resources/diff"
	"driftline.dev/driftline/internal/resources/ignore"
	"driftline.dev/driftline/internal/resources/source/kustomize"
)

type diffFlags struct {
	*sourceFlags
	files, kustomizations []string
	recursive             bool
	helm, kubefleet       []string
	reference, baseline   string
	selector              desired.Selector
	ignoreFiles           []string
	showIgnored           bool
	// cache is set by a command that compares again and again.
	cache *compare.Cache
}

// everyOne is the value of --helm and --kubefleet when they name nothing.
const everyOne = "*"

func addDesiredFlags(cmd *cobra.Command, sources *sourceFlags) *diffFlags {
	d, flags := &diffFlags{sourceFlags: sources}, cmd.Flags()
	flags.StringArrayVarP(&d.files, "filename", "f", nil, "a file or folder of manifests, or - for standard input; repeatable")
	flags.BoolVarP(&d.recursive, "recursive", "R", false, "read the folders of -f recursively")
	flags.StringArrayVarP(&d.kustomizations, "kustomize", "k", nil, "a folder with a kustomization; repeatable")
	flags.StringSliceVar(&d.helm, "helm", nil, "compare with the manifest of each cluster's deployed Helm releases, or of the named `release`")
	flags.StringSliceVar(&d.kubefleet, "kubefleet", nil, "read what a KubeFleet hub found for its placements, or for the named `placement`")
	flags.Lookup("helm").NoOptDefVal, flags.Lookup("kubefleet").NoOptDefVal = everyOne, everyOne
	flags.StringVar(&d.reference, "from-context", "", "compare with the objects of this `context`")
	flags.StringSliceVar(&d.selector.Kinds, "kind", nil, "with --from-context, the kinds to compare (default all that people declare)")
	flags.StringVarP(&d.selector.Labels, "selector", "l", "", "compare only the desired objects that have these labels")
	flags.StringArrayVar(&d.ignoreFiles, "ignore-file", nil, "a `file` of ignore rules; repeatable")
	flags.BoolVar(&d.showIgnored, "show-ignored", false, "list the differences that a rule hid")
	return d
}

// sources counts the kinds of desired state that were given.
func (d *diffFlags) sources() int {
	given := []bool{len(d.files)+len(d.kustomizations) > 0, d.helm != nil, d.reference != "", d.kubefleet != nil, d.baseline != ""}
	return len(slices.DeleteFunc(given, func(is bool) bool { return !is }))
}

func (d *diffFlags) validate(names []string) error {
	switch {
	case d.sources() != 1:
		return errors.New("give one source of desired state: -f or -k, --helm, --from-context, --kubefleet, or --baseline")
	case len(names) > 0 && d.helm == nil && d.kubefleet == nil:
		return fmt.Errorf("unexpected argument %q: each file needs its own -f", names[0])
	case len(d.selector.Kinds) > 0 && d.reference == "":
		return errors.New("--kind goes with --from-context")
	case d.kubefleet != nil && (len(d.ignoreFiles) > 0 || d.selector.Labels != ""):
		return errors.New("--ignore-file and --selector do not apply to --kubefleet, which reports KubeFleet's own comparison")
	case d.baseline != "" && (len(d.ignoreFiles)+len(d.snapshots) > 0 || d.selector.Labels != ""):
		return errors.New("--ignore-file, --selector and --snapshot do not apply to --baseline, whose spec says what to compare")
	case slices.Contains(d.files, "-") && slices.Contains(d.snapshots, "-"):
		return errors.New("standard input can serve -f or --snapshot, not both")
	}
	return nil
}

// named merges "--helm=web" with "--helm web", where the name is an argument.
func named(values, arguments []string) []string {
	return slices.DeleteFunc(slices.Concat(values, arguments), func(name string) bool { return name == everyOne })
}

// comparison reads what is in clusters anew on each call. Files are read once, before the first.
type comparison func(context.Context, *fleet.Fleet) (*compare.Result, error)

// prepare takes a reference cluster out of the fleet.
func (d *diffFlags) prepare(cmd *cobra.Command, clusters *fleet.Fleet, names []string) (comparison, error) {
	if d.kubefleet != nil {
		return func(ctx context.Context, clusters *fleet.Fleet) (*compare.Result, error) {
			return compare.KubeFleet(ctx, clusters, named(d.kubefleet, names)), nil
		}, nil
	}
	rules, err := ignore.ReadFiles(d.ignoreFiles)
	if err != nil {
		return nil, err
	}
	selector, err := labels.Parse(d.selector.Labels)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	var set *desired.Set
	var reference fleet.Source
	if d.reference != "" {
		reference, err = d.takeReference(clusters)
	} else if d.helm == nil {
		if set, err = d.fromFiles(cmd); err == nil {
			err = set.Select(selector)
		}
	}
	request := compare.DiffRequest{Namespace: d.chosenNamespace(), Options: diff.Options{Rules: rules, ShowIgnored: d.showIgnored}, Cache: d.cache}
	request.Desired = func(ctx context.Context, store kube.Store) (*desired.Set, error) {
		if d.helm == nil {
			return set, nil
		}
		released, err := desired.FromHelm(ctx, store, d.chosenNamespace(), named(d.helm, names))
		if err != nil {
			return nil, err
		}
		return released, released.Select(selector)
	}
	return func(ctx context.Context, clusters *fleet.Fleet) (*compare.Result, error) {
		if d.reference == "" {
			return compare.Run(ctx, clusters, request), nil
		}
		return compare.DiffWithReference(ctx, clusters, request, reference, d.selector)
	}, err
}

func (d *diffFlags) takeReference(clusters *fleet.Fleet) (fleet.Source, error) {
	// Beside snapshots the reference may be one of them, or a live cluster.
	found, err := d.find([]string{d.reference})
	if err != nil && len(d.snapshots) > 0 {
		found, err = d.liveSources([]string{d.reference})
	}
	if err != nil || len(found) != 1 {
		return fleet.Source{}, fmt.Errorf("--from-context %q must name exactly one context", d.reference)
	}
	if clusters.Sources = slices.DeleteFunc(slices.Clone(clusters.Sources), func(s fleet.Source) bool {
		return s.Name == found[0].Name && s.Snapshot == found[0].Snapshot
	}); len(clusters.Sources) == 0 {
		return fleet.Source{}, errors.New("there is no other cluster to compare with the reference: give --context")
	}
	d.selector.Namespace = d.chosenNamespace()
	return found[0], nil
}

func (d *diffFlags) fromFiles(cmd *cobra.Command) (*desired.Set, error) {
	var objects []manifest.Object
	if len(d.files) > 0 {
		options := manifest.Options{Stdin: cmd.InOrStdin(), Recursive: d.recursive, AllowEmpty: true}
		if err := manifest.Read(d.files, options, func(object manifest.Object) error {
			objects = append(objects, object)
			return nil
		}); err != nil {
			return nil, err
		}
	}
	for _, dir := range d.kustomizations {
		built, err := kustomize.Build(dir)
		if err != nil {
			return nil, err
		}
		objects = append(objects, built...)
	}
	if len(objects) == 0 {
		// Most often a renderer that failed upstream in a pipe, which must not pass for being in sync.
		return nil, fmt.Errorf("%s: the input is empty", strings.Join(slices.Concat(d.files, d.kustomizations), ", "))
	}
	return desired.FromManifests(objects), nil
}
