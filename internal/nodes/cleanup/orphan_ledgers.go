package cleanup

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// The ConfigMaps in which the operator keeps its ledgers have this label, annotation and key.
const (
	LedgerLabel             = "driftline.dev/ledger"
	LedgerSubjectAnnotation = "driftline.dev/cluster"
	LedgerKey               = "ledger.json"
)

// The subject of the ledger of the operator's own cluster, and how the others begin.
const (
	LocalSubject         = "local"
	ClusterSubjectPrefix = "cluster "
	TargetSubjectPrefix  = "target "
)

// ClusterSubject names the ledger of a Cluster that is reached through its kubeconfig Secret.
func ClusterSubject(home pool.ClusterID) string {
	return ClusterSubjectPrefix + home.Namespace + "/" + home.Name
}

// TargetSubject names the ledger of a ClusterTarget. clusterRef may be empty.
func TargetSubject(namespace, name, clusterRef string) string {
	return fmt.Sprintf(TargetSubjectPrefix+"%s/%s of %q", namespace, name, clusterRef)
}

type storedLedger struct {
	orphan.Ledger
	subject string
}

// speaksFor goes by the subject, because what is in a target's ledger is the word of whoever runs that target.
func (l storedLedger) speaksFor(home pool.ClusterID) bool {
	if home == (pool.ClusterID{}) {
		return l.subject == LocalSubject
	}
	return l.subject == ClusterSubject(home) ||
		strings.HasPrefix(l.subject, TargetSubjectPrefix+home.Namespace+"/") && strings.HasSuffix(l.subject, fmt.Sprintf(" of %q", home.Name))
}

// DecodeLedger reads a stored ledger. It refuses one of a later format, which it might misread.
func DecodeLedger(stored string) (l orphan.Ledger, err error) {
	if err = kube.Unmarshal([]byte(stored), &l); err == nil && l.Format != orphan.LedgerFormat {
		err = errors.New("its format needs a newer Driftline")
	}
	return l, err
}

// readLedgers finds none, and no error, where the operator is not installed.
func readLedgers(ctx context.Context, f *fleet.Fleet, source fleet.Source, namespace string) (ledgers []storedLedger, err error) {
	objects, err := f.Objects(ctx, source)
	if err != nil {
		return nil, err
	}
	store := objects.Store
	r, err := store.Resolve(ctx, corev1.SchemeGroupVersion.WithKind("ConfigMap"))
	if errors.Is(err, kube.ErrNotRecorded) || errors.Is(err, kube.ErrAbsent) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	listed, err := store.List(ctx, r, namespace, LedgerLabel)
	for _, data := range listed {
		var stored corev1.ConfigMap
		if err := kube.Unmarshal(data, &stored); err != nil {
			return ledgers, err
		}
		ledger, err := DecodeLedger(stored.Data[LedgerKey])
		if err != nil {
			return ledgers, fmt.Errorf("ConfigMap %s: %w", stored.Name, err)
		}
		ledgers = append(ledgers, storedLedger{ledger, stored.Annotations[LedgerSubjectAnnotation]})
	}
	return ledgers, err
}
