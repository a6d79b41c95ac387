package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"driftline.dev/driftline/internal/cluster"
	"driftline.dev/driftline/internal/desired"
	"driftline.dev/driftline/internal/diff"
	"driftline.dev/driftline/internal/engine"
	"driftline.dev/driftline/internal/kustomize"
	"driftline.dev/driftline/internal/manifest"
	"driftline.dev/driftline/internal/render"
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
}

// everyOne is the value of --helm and --kubefleet when they name nothing.
const everyOne = "*"

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff (-f FILE | -k DIR | --helm [RELEASE] | --from-context CONTEXT | --kubefleet [PLACEMENT] | --baseline NAME)",
		Short: "Show which fields differ from the desired state, in which cluster, and who changed them",
		Long: `Compare a desired state with live objects, field by field. It needs only get or list.

Exit codes: 0 in sync; 1 something has drifted or is missing; 2 bad input, or something is Unknown.`,
		Example: `  driftline diff -R -f manifests --context 'prod-*'
  driftline diff --helm --all-contexts
  driftline diff --from-context staging --context prod -n shop --kind deploy,cm
  driftline diff -k overlays/prod -o markdown`,
	}
	d, flags := &diffFlags{sourceFlags: addSourceFlags(cmd)}, cmd.Flags()
	out := addOutput(cmd, formatTable, formatWide, formatJSON, formatYAML, formatMarkdown, formatMD)
	flags.StringArrayVarP(&d.files, "filename", "f", nil, "a file or folder of manifests, or - for standard input; repeatable")
	flags.BoolVarP(&d.recursive, "recursive", "R", false, "read the folders of -f recursively")
	flags.StringArrayVarP(&d.kustomizations, "kustomize", "k", nil, "a folder with a kustomization; repeatable")
	flags.StringSliceVar(&d.helm, "helm", nil, "compare with the manifest of each cluster's deployed Helm releases, or of the named `release`")
	flags.StringSliceVar(&d.kubefleet, "kubefleet", nil, "read what a KubeFleet hub found for its placements, or for the named `placement`")
	flags.Lookup("helm").NoOptDefVal, flags.Lookup("kubefleet").NoOptDefVal = everyOne, everyOne
	flags.StringVar(&d.reference, "from-context", "", "compare with the objects of this `context`")
	flags.StringVar(&d.baseline, "baseline", "", "compare what the Baseline of this `name` does, and cut nothing")
	flags.StringSliceVar(&d.selector.Kinds, "kind", nil, "with --from-context, the kinds to compare (default all that people declare)")
	flags.StringVarP(&d.selector.Labels, "selector", "l", "", "compare only the desired objects that have these labels")
	flags.StringArrayVar(&d.ignoreFiles, "ignore-file", nil, "a `file` of ignore rules; repeatable")
	flags.BoolVar(&d.showIgnored, "show-ignored", false, "list the differences that a rule hid")
	flags.Lookup("namespace").Usage = "the namespace of manifests that name none; with --helm, --from-context or --kubefleet, the only one to read; with --baseline, its own"

	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		result, err := d.run(cmd, names)
		if err != nil {
			return err
		}
		if out.markdown() {
			p := printer(cmd.OutOrStdout())
			p.DiffMarkdown(result.Resources, result.Notes, result.Errors)
			err = p.Err()
		} else {
			// The report says what is Unknown, and why.
			remarks := result.Document
			if out.format == formatTable || out.format == formatWide {
				remarks.Errors = nil
			}
			err = out.print(cmd, result, &remarks, func(p *render.Printer, wide bool) { p.Diff(result.Resources, wide || d.baseline != "") })
		}
		switch {
		case err != nil:
			return err
		case len(result.Errors) > 0:
			return exitError(exitUnknown)
		case result.Differs():
			return exitError(exitNo)
		}
		return nil
	}
	return cmd
}

func (d *diffFlags) validate(names []string) error {
	given := slices.DeleteFunc([]bool{len(d.files)+len(d.kustomizations) > 0, d.helm != nil, d.reference != "", d.kubefleet != nil, d.baseline != ""}, func(is bool) bool { return !is })
	switch {
	case len(given) != 1:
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

func (d *diffFlags) run(cmd *cobra.Command, names []string) (*engine.Diff, error) {
	if err := d.validate(names); err != nil {
		return nil, err
	}
	rules, err := desired.ReadRules(d.ignoreFiles)
	if err != nil {
		return nil, err
	}
	fleet, err := d.fleet(cmd)
	if err != nil {
		return nil, err
	}
	if d.baseline != "" {
		return d.runBaseline(cmd.Context(), fleet)
	}
	if d.kubefleet != nil {
		return fleet.KubeFleet(cmd.Context(), named(d.kubefleet, names)), nil
	}
	request := engine.DiffRequest{Namespace: d.chosenNamespace(), Options: diff.Options{Rules: rules, ShowIgnored: d.showIgnored}}
	if request.Desired, err = d.desiredState(cmd, fleet, names); err != nil {
		return nil, err
	}
	return fleet.Diff(cmd.Context(), request), nil
}

func (d *diffFlags) desiredState(cmd *cobra.Command, fleet *engine.Fleet, names []string) (func(context.Context, cluster.Store) (*desired.Set, error), error) {
	selector, err := labels.Parse(d.selector.Labels)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	var set *desired.Set
	switch {
	case d.helm != nil:
		return func(ctx context.Context, store cluster.Store) (*desired.Set, error) {
			set, err := desired.FromHelm(ctx, store, d.chosenNamespace(), named(d.helm, names))
			if err != nil {
				return nil, err
			}
			return set, set.Select(selector)
		}, nil
	case d.reference != "":
		set, err = d.fromReference(cmd.Context(), fleet)
	default:
		if set, err = d.fromFiles(cmd); err == nil {
			err = set.Select(selector)
		}
	}
	return func(context.Context, cluster.Store) (*desired.Set, error) { return set, nil }, err
}

func (d *diffFlags) fromReference(ctx context.Context, fleet *engine.Fleet) (*desired.Set, error) {
	// Beside snapshots the reference may be one of them, or a live cluster.
	found, err := d.find([]string{d.reference})
	if err != nil && len(d.snapshots) > 0 {
		found, err = d.liveSources([]string{d.reference})
	}
	if err != nil || len(found) != 1 {
		return nil, fmt.Errorf("--from-context %q must name exactly one context", d.reference)
	}
	if fleet.Sources = slices.DeleteFunc(fleet.Sources, func(s engine.Source) bool {
		return s.Name == found[0].Name && s.Snapshot == found[0].Snapshot
	}); len(fleet.Sources) == 0 {
		return nil, errors.New("there is no other cluster to compare with the reference: give --context")
	}
	d.selector.Namespace = d.chosenNamespace()
	return fleet.Reference(ctx, found[0], d.selector)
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
